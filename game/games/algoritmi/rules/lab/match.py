"""The rules of one level of the lab."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import Match, Setup, Timed
from game.core.mode import Thinking
from game.games.algoritmi.rules.card import COLOURS, SLOTS, Answer, Pair, Test, is_answer
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.rule import without_white
from game.games.algoritmi.rules.lab.types import (
    EXAM_TESTS,
    HINT_COSTS,
    WRONG_COST,
    AskExam,
    AskHint,
    Entry,
    ExamStarted,
    Experiment,
    GiveUp,
    HintGiven,
    HintKind,
    LabAction,
    LabEvent,
    LabOptions,
    LabPhase,
    LabSummary,
    LabView,
    LevelEnded,
    PairShown,
    Predict,
    Preparing,
    SetTests,
    Source,
    stars_for,
)

# It chooses an exam from the pairs that were shown.
Examiner: TypeAlias = Callable[[Sequence[Pair]], Thinking[tuple[Test, ...]]]

_PREPARING = (LabPhase.FINDING_HINT, LabPhase.SETTING_EXAM)


class Lab(Match[LabOptions, LabAction, LabEvent, LabView]):
    def __init__(self, setup: Setup[LabOptions], level: Level, examiner: Examiner | None = None) -> None:
        """A replay needs no examiner, since its `SetTests` actions hold the tests."""
        super().__init__(setup)
        self.level = level
        self.phase = LabPhase.EXPERIMENTING
        self.entries = [Entry(level.opening_pair, "opening")]
        self.exam: list[Test] = []  # the tests that are still to be answered
        self._secret = level.secret
        self._examiner = examiner
        self._chosen: tuple[Test, ...] = ()
        self._experiments = self._hints = 0
        self._solved = False
        self._checked(level.opening, new=False)

    @property
    def _next_hint(self) -> HintKind:
        return list(HINT_COSTS)[min(self._hints, len(HINT_COSTS) - 1)]

    def due(self) -> Timed[LabAction] | None:
        return Timed(self.now, SetTests(self._chosen)) if self._chosen and not self.over else None

    def view(self, seat: int | None) -> LabView:
        return LabView(
            phase=self.phase,
            since=self.now,
            entries=tuple(self.entries),
            summary=self.summary(),
            next_hint=self._next_hint,
            type=self.level.type if self._hints > 0 or self.over else None,
            name=self.level.name if self._hints > 1 or self.over else None,
            asked=self.exam[0] if self.exam else None,
            passed=EXAM_TESTS - len(self.exam) if self.phase is LabPhase.EXAM else 0,
            solution=self.level if self.over else None,
        )

    def summary(self) -> LabSummary:
        return LabSummary(
            level=self.level.number,
            day=self.setup.options.day,
            solved=self._solved,
            experiments=self._experiments,
            par=self.level.par,
            stars=self.scores[0],
            first_try=self.level.first_try,
            hints=self._hints,
            failed_exams=sum(entry.missed for entry in self.entries),
            raced=bool(self.setup.rival),
        )

    def _apply(self, t_ns: int, action: LabAction) -> list[LabEvent]:
        free = self.phase is LabPhase.EXPERIMENTING
        match action:
            case Experiment(_seat, test) if free:
                return [self._show(self._checked(test), "experiment", 1)]
            case AskHint() if free:
                return self._prepare(LabPhase.FINDING_HINT) if self._next_hint == "test" else [self._hint()]
            case AskExam() if free:
                return self._prepare(LabPhase.SETTING_EXAM)
            case SetTests(tests) if self.phase in _PREPARING:
                return self._set([self._checked(test) for test in tests])
            case Predict(_seat, answer) if self.phase is LabPhase.EXAM:
                return self._mark(answer)
            case GiveUp() if free:
                return [self._end(solved=False)]
        raise Illegal(_("That cannot be done now"))

    def _checked(self, test: Test, new: bool = True) -> Test:
        if not all(len(column) == SLOTS and set(column) <= {*COLOURS, None} for column in test):
            raise Illegal(_("A test is two columns of four slots"))
        test = without_white(test)
        if new and any(entry.pair.test == test for entry in self.entries):
            raise Illegal(_("That test is on the blackboard already"))
        return test

    def _show(self, test: Test, source: Source, cost: int, guess: Answer | None = None) -> PairShown:
        pair = Pair(test, self._secret.answer(test))
        self.entries.append(Entry(pair, source, guess))
        self._experiments += cost
        return PairShown(*pair, source, guess, self._experiments)

    def _hint(self) -> HintGiven:
        kind = self._next_hint
        self._hints += 1
        self._experiments += HINT_COSTS[kind]
        return HintGiven(kind, self._experiments)

    def _prepare(self, phase: LabPhase) -> list[LabEvent]:
        def choose(examiner: Examiner) -> Thinking[None]:
            self._chosen = yield from examiner([entry.pair for entry in self.entries])

        self.phase = phase
        self.work = choose(self._examiner) if self._examiner else None
        return [Preparing()]

    def _set(self, tests: list[Test]) -> list[LabEvent]:
        if not len(tests) == len(set(tests)) == EXAM_TESTS:
            raise Illegal(_('"{field}" is missing or wrong').format(field="tests"))
        self._chosen, self.work = (), None
        if self.phase is LabPhase.FINDING_HINT:
            self.phase = LabPhase.EXPERIMENTING
            return [self._hint(), self._show(tests[0], "hint", 0)]
        self.phase, self.exam = LabPhase.EXAM, tests
        return [ExamStarted()]

    def _mark(self, answer: Answer) -> list[LabEvent]:
        if not is_answer(answer):
            raise Illegal(_("An answer is four balls"))
        test = self.exam.pop(0)
        right = answer == self._secret.answer(test)
        shown = self._show(test, "exam", 0 if right else WRONG_COST, answer)
        if not right:
            self.phase, self.exam = LabPhase.EXPERIMENTING, []
        return [shown, self._end(solved=True)] if right and not self.exam else [shown]

    def _end(self, solved: bool) -> LevelEnded:
        self.phase, self.over, self._solved = LabPhase.ENDED, True, solved
        self.scores[0] = stars_for(self._experiments, self.level.par) if solved else 0
        return LevelEnded(solved, self._experiments, self.level.par, self.scores[0])
