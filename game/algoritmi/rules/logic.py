"""Rules that are logic gates, one on each floor."""

from game.algoritmi.card import Answer, Column, Test
from game.algoritmi.rules.columns import BLACK, GREEN, RAINBOW, VIOLET, WHITE, YELLOW, hung, traded
from game.algoritmi.rules.draws import any_of, both, sides, some
from game.algoritmi.rules.rule import Case, Idea, Rule
from game.core.chance import Stream
from game.core.language import N_


def negate(case: Case) -> Answer:
    return traded(hung(case.one), BLACK, WHITE)


NOT = Rule(
    "not",
    Idea(N_("Column 1, with black and white swapped."), negate),
    Idea(N_("Column 1, upside down."), lambda case: case.one[::-1]),
    sides(some([BLACK], 1, 3, WHITE)),
)


def snap(case: Case) -> Column:
    return tuple(left if left == right else None for left, right in case.floors)


def _hands(stream: Stream) -> Test:
    one = any_of(*RAINBOW[:4])(stream)
    return one, tuple(card if stream.chance(0.3) else stream.choice(RAINBOW[:4]) for card in one)


SNAP = Rule(
    "snap",
    Idea(N_("Only a floor with two of a colour keeps it."), snap),
    Idea(
        N_("A ball of column 1 stays if column 2 has its colour anywhere."),
        lambda case: [card if card in case.two else None for card in case.one],
    ),
    _hands,
)


def two_switches(case: Case) -> Column:
    return tuple(YELLOW if floor.count(BLACK) == 1 else None for floor in case.floors)


TWO_SWITCHES = Rule(
    "two_switches",
    Idea(N_("A floor with exactly one black ball turns yellow."), two_switches),
    Idea(
        N_("A floor with any black ball turns yellow."),
        lambda case: [YELLOW if BLACK in floor else None for floor in case.floors],
    ),
    both(some([BLACK], 1, 3, WHITE)),
)

_TRIO = (GREEN, VIOLET, YELLOW)


def _missing(left: str | None, right: str | None) -> str:
    return next(colour for colour in _TRIO if colour not in (left, right))


def musketeers(case: Case) -> Column | None:
    if not set(case.one + case.two) <= set(_TRIO):
        return None
    return tuple(left if left == right else _missing(left, right) for left, right in case.floors)


MUSKETEERS = Rule(
    "musketeers",
    Idea(N_("Two colours call for the third, and two alike stay."), musketeers),
    Idea(
        N_("Two colours call for the third, and two alike vanish."),
        lambda case: [None if left == right else _missing(left, right) for left, right in case.floors],
    ),
    both(any_of(*_TRIO)),
)

RULES = (NOT, SNAP, TWO_SWITCHES, MUSKETEERS)
