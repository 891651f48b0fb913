"""Rules that are logic gates, one on each floor."""

from collections.abc import Callable

from game.core.chance import Stream
from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    GREEN,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    balls,
    hung,
    traded,
)
from game.games.algoritmi.rules.algorithms.draws import any_of, both, sides, some
from game.games.algoritmi.rules.algorithms.rule import Case, Idea, Rule
from game.games.algoritmi.rules.card import SLOTS, Answer, Column, Test


def negate(case: Case) -> Answer:
    return traded(hung(case.one), BLACK, WHITE)


NOT = Rule(
    "not",
    Idea(N_("Column 1, with black and white swapped."), negate),
    Idea(N_("Column 1, upside down."), lambda case: case.one[::-1]),
    sides(some([BLACK], 1, 3, WHITE)),
)


def _matches(case: Case) -> Column:
    return tuple(left if left == right else None for left, right in case.floors)


def snap(case: Case) -> Column:
    matches = _matches(case)
    return tuple(next(iter(balls(matches[slot:])), None) for slot in range(SLOTS))


def _hands(stream: Stream) -> Test:
    one = any_of(*RAINBOW[:4])(stream)
    return one, tuple(card if stream.chance(0.2) else stream.choice(RAINBOW[:4]) for card in one)


SNAP = Rule(
    "snap",
    Idea(N_("Two of a colour on a floor take it, and the unmatched floors above."), snap),
    Idea(N_("Only a floor with two of a colour keeps it."), _matches),
    _hands,
)


def _flicked(case: Case, changes: Callable[[int], object]) -> Column:
    flicks = (case.two[max(0, slot - 1) : slot + 2].count(RED) for slot in range(SLOTS))
    lamps = hung(case.one)
    return tuple(
        other if changes(count) else lamp
        for lamp, other, count in zip(lamps, traded(lamps, BLACK, YELLOW), flicks, strict=True)
    )


def electrician(case: Case) -> Column:
    return _flicked(case, lambda flicks: flicks % 2)


ELECTRICIAN = Rule(
    "electrician",
    Idea(N_("Each red ball swaps black and yellow within one floor of it."), electrician),
    Idea(
        N_("Black and yellow swap within one floor of a red ball, but only once."),
        lambda case: _flicked(case, bool),
    ),
    sides(any_of(BLACK, YELLOW), some([RED], 1, 2)),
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

RULES = (NOT, SNAP, ELECTRICIAN, MUSKETEERS)
