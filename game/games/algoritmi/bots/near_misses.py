"""The small ways in which a person gets a rule wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from game.core.language import N_, _
from game.games.algoritmi.rules.algorithms.columns import WHITE, balls, piled, rolled, traded
from game.games.algoritmi.rules.blocks import value_label
from game.games.algoritmi.rules.card import COLOURS, Answer, Test


def _same_test(test: Test) -> Test:
    return test


def _same_answer(answer: Answer) -> Answer:
    return answer


@dataclass(frozen=True)
class Twist:
    sentence: str  # marked with N_; it follows the rule's own description
    weight: float
    before: Callable[[Test], Test] = _same_test
    after: Callable[[Answer], Answer] = _same_answer
    colours: tuple[str, ...] = ()

    def describe(self) -> str:
        fields = zip(("first", "second"), map(value_label, self.colours), strict=False)
        return _(self.sentence).format(**dict(fields))


def _flipped(test: Test) -> Test:
    return test[0][::-1], test[1][::-1]


def _upside_down(answer: Answer) -> Answer:
    return answer[::-1]


def _recounted(answer: Answer, more: int) -> Answer:
    """A stack one ball taller or shorter. Any other answer is not a count, and stays."""
    pile = balls(answer)
    if len(set(pile)) != 1 or answer != piled(pile):
        return answer
    return piled(pile[:1] * (len(pile) + more))


STRAIGHT = Twist("", 1.0)
_TWISTS = (
    Twist(N_("But the two columns change places first."), 0.1, before=lambda test: (test[1], test[0])),
    Twist(N_("But the test is read upside down."), 0.05, before=_flipped),
    Twist(N_("But the answer is upside down."), 0.05, after=_upside_down),
    Twist(N_("But top and bottom are the other way round."), 0.05, _flipped, _upside_down),
    Twist(N_("But everything ends one floor higher."), 0.02, after=partial(rolled, down=-1)),
    Twist(N_("But everything ends one floor lower."), 0.02, after=partial(rolled, down=1)),
    Twist(N_("But a stack has one ball more."), 0.02, after=partial(_recounted, more=1)),
    Twist(N_("But a stack has one ball fewer."), 0.02, after=partial(_recounted, more=-1)),
    *(
        Twist(
            N_("But two colours are swapped: {first} and {second}."),
            0.004 if WHITE in colours else 0.002,
            after=partial(traded, first=colours[0], second=colours[1]),
            colours=colours,
        )
        for colours in combinations(COLOURS, 2)
    ),
)
# Those that misread the test, and those that change only the answer.
TEST_TWISTS = [twist for twist in _TWISTS if twist.before is not _same_test]
ANSWER_TWISTS = [twist for twist in _TWISTS if twist.before is _same_test]
