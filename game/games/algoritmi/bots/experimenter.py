"""A careful solver. It sets a level's par, and plays the lab as a bot."""

from collections.abc import Hashable, Sequence
from math import fsum

from game.core.chance import Stream
from game.core.match import SECOND, BotLevel, Timed
from game.core.mode import Thinking
from game.games.algoritmi.bots import lab_rivals, rivals
from game.games.algoritmi.bots.rivals import Rival
from game.games.algoritmi.rules.algorithms.columns import BLANK
from game.games.algoritmi.rules.algorithms.draws import scattered
from game.games.algoritmi.rules.algorithms.rule import Draw
from game.games.algoritmi.rules.card import Pair, Test
from game.games.algoritmi.rules.lab.rule import BALLS, mixed
from game.games.algoritmi.rules.lab.types import (
    AskExam,
    Experiment,
    GiveUp,
    LabAction,
    LabPhase,
    LabView,
    Predict,
)

_IN_MIND = 40  # the heaviest rivals, which an experiment is chosen to split
_CHOICES: dict[BotLevel, int] = {"easy": 2, "normal": 6, "hard": 20}  # tests that it thinks of each time
_PATIENCE = 30  # experiments
_SURE = 0.02  # the share of the weight that may still disagree

# A person builds small tests, since they cannot read much from a crowded one.
_SIMPLE = scattered(BALLS, 2, 5)
_PAR_CHOICES = 6
_PAR_CHECKS = 24  # tests that tell a wrong rival from the rule in other words
_PAR_MOST = 9


def most_telling(field: Sequence[Rival], tests: Sequence[Test]) -> Thinking[tuple[Test, float]]:
    """The test on which the rivals disagree most, and the share of their weight outside the largest camp."""
    doubts = []
    for test in tests:
        weights = list((yield from rivals.forecast(field[:_IN_MIND], (), test)).values())
        doubts.append(1 - weights[0] / fsum(weights) if weights else 1)
        yield
    return tests[doubts.index(max(doubts))], max(doubts)


def experiments_needed(own: Rival, opening: Pair, draw: Draw, stream: Stream) -> Thinking[int]:
    """How many small tests it takes to leave the wrong rivals next to no weight, without knowing the rule."""
    checks = [(test := draw(stream), own.answer((), test)) for _ in range(_PAR_CHECKS)]
    pairs = [opening]
    field: list[Rival] = []
    while len(pairs) <= _PAR_MOST:
        if len(pairs) <= 2:  # a second pair brings in the longer programs
            field = yield from lab_rivals.fitting(pairs, own)
        else:
            field = yield from lab_rivals.keep(
                field, lambda it: it.answer((), pairs[-1].test) == pairs[-1].answer
            )
        wrong = yield from lab_rivals.keep(
            field[: 4 * _IN_MIND], lambda it: any(it.answer((), test) != answer for test, answer in checks)
        )
        if fsum(it.weight for it in wrong) <= _SURE * fsum(it.weight for it in field):
            break
        # It tries small tests first, and then ones like the opening.
        tests = [(_SIMPLE if len(pairs) <= 3 else draw)(stream) for _ in range(_PAR_CHOICES)]
        test, _doubt = yield from most_telling(field, tests)
        pairs.append(Pair(test, own.answer((), test) or BLANK))
    return len(pairs) - 1


class Experimenter:
    def __init__(self, seat: int, level: BotLevel, stream: Stream) -> None:
        self._seat, self._choices, self._stream = seat, _CHOICES[level], stream

    def question(self, view: LabView) -> Hashable | None:
        return (view.phase, view.entries) if view.phase in (LabPhase.EXPERIMENTING, LabPhase.EXAM) else None

    def plan(self, view: LabView) -> Thinking[Timed[LabAction] | None]:
        stream = self._stream.fork(len(view.entries), view.phase.name)
        action = yield from self._decide(view, stream)
        return Timed(view.since + int(stream.uniform(2, 3.5) * SECOND), action)

    def _decide(self, view: LabView, stream: Stream) -> Thinking[LabAction]:
        field = yield from lab_rivals.fitting(view.pairs)
        if view.asked:
            answers = yield from rivals.forecast(field[:_IN_MIND], (), view.asked)
            return Predict(self._seat, next(iter(answers), BLANK))
        if not field or view.summary.experiments >= _PATIENCE:
            return GiveUp(self._seat)
        shown = {pair.test for pair in view.pairs}
        tests = [test for _ in range(self._choices) if (test := mixed(most=5)(stream)) not in shown]
        if tests:
            test, doubt = yield from most_telling(field, tests)
            if doubt > _SURE or len(shown) == 1:
                return Experiment(self._seat, test)
        return AskExam(self._seat)
