"""A card of the puzzle book. Its story can be held back, and the lab's exam can end it early."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from msgspec import structs

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import Setup, Timed
from game.core.mode import Thinking
from game.games.algoritmi.rules.actions import AlgoritmiAction, AskExam, SetExam, TellStory
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.board import Pawn
from game.games.algoritmi.rules.card import EXAM_TESTS, SLOTS, Card, Pair, is_answer
from game.games.algoritmi.rules.events import AlgoritmiEvent
from game.games.algoritmi.rules.match import Algoritmi
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.round import DealtRound
from game.games.algoritmi.rules.summary import AlgoritmiSummary
from game.games.algoritmi.rules.view import Phase, TableView

# From a card and the pairs that were shown. It gives none if it finds too few new tests.
Examiner: TypeAlias = Callable[[Card, Sequence[Pair]], Thinking[tuple[Pair, ...]]]


class Puzzle(Algoritmi):
    """An exam's tests go on top of the pile, and are played like any others."""

    def __init__(
        self, setup: Setup[AlgoritmiOptions], dealt: Sequence[DealtRound], examiner: Examiner | None
    ) -> None:
        super().__init__(setup, dealt)
        self._examiner = examiner
        self._story_held = setup.options.hold_story
        self._examined = False  # a card has one exam
        self._chosen: tuple[Pair, ...] | None = None
        self._exam = range(0)  # the places in the pile of an exam that is under way

    @property
    def _offers_exam(self) -> bool:
        if self.phase is not Phase.PLACING or self._examined:
            return False
        card, answered = self.round.card, self.round.answered
        any_order = not RULES[card.rule].memory if card.rule in RULES else bool(card.blocks)
        return any_order and 0 < answered <= len(card.pairs) - EXAM_TESTS

    def due(self) -> Timed[AlgoritmiAction] | None:
        return super().due() if self._chosen is None else Timed(self.now, SetExam(self._chosen))

    def view(self, seat: int | None) -> TableView:
        view = super().view(seat)
        shown = view.round
        if shown is None:
            return view
        if self._story_held and shown.card.story and not shown.solution:
            shown = replace(shown, card=replace(shown.card, story=None, story_held=True))
        if self._exam:  # the blackboard keeps no room for the tests that a passed exam spares
            shown = replace(shown, card=replace(shown.card, points=shown.card.points[: self._exam.stop]))
        playing = self.round.answered - (self.phase is Phase.SCORING)
        number = self._exam.index(playing) + 1 if playing in self._exam else None
        return replace(view, round=shown, offers_exam=self._offers_exam, exam_test=number)

    def summary(self) -> AlgoritmiSummary:
        summary = super().summary()
        paused = self.setup.options.keep_place and bool(self.rounds) and not self.round.finished
        return structs.replace(
            summary, cards=tuple(structs.replace(it, paused=paused) for it in summary.cards)
        )

    def _apply(self, t_ns: int, action: AlgoritmiAction) -> list[AlgoritmiEvent]:
        match action:
            case TellStory():
                self._story_held = False
                return []
            case AskExam() if self._offers_exam:
                self._examined, self.queue = True, []
                self.work = self._choose_exam(self._examiner) if self._examiner else None
                return self._enter(Phase.SETTING_EXAM, t_ns, None)
            case SetExam(pairs) if self.phase is Phase.SETTING_EXAM:
                return self._begin_exam(t_ns, pairs)
        return super()._apply(t_ns, action)

    def _choose_exam(self, examiner: Examiner) -> Thinking[None]:
        self._chosen = yield from examiner(self.round.card, self.round.pairs)

    def _begin_exam(self, t_ns: int, pairs: tuple[Pair, ...]) -> list[AlgoritmiEvent]:
        whole = all(is_answer(answer) and {*map(len, test)} == {SLOTS} for test, answer in pairs)
        if not whole or len(pairs) not in (0, EXAM_TESTS):
            raise Illegal(_('"{field}" is missing or wrong').format(field="pairs"))
        self._chosen = self.work = None
        first, points = self.round.answered, self.round.card.points
        self._exam = range(first, first + len(pairs))
        # Its last test is worth all that the card had left.
        worth = (*[0] * (len(pairs) - 1), sum(points[first:])) if pairs else ()
        self._splice(first, first, pairs, worth)
        return self._turn_up(t_ns)

    def _splice(self, start: int, stop: int, pairs: Sequence[Pair] = (), worth: Sequence[int] = ()) -> None:
        now = self.round
        now.pile[start:stop] = pairs
        now.card = replace(now.card, points=(*now.card.points[:start], *worth, *now.card.points[stop:]))

    def _clear(self, t_ns: int) -> list[AlgoritmiEvent]:
        now = self.round
        if self._exam and Pawn(0, now.pairs[-1].answer) not in self.pawns:
            self._splice(now.answered, self._exam.stop)
            self._exam = range(0)
        elif self._exam and now.answered == self._exam.stop:
            self._splice(now.answered, len(now.pile))
        return super()._clear(t_ns)
