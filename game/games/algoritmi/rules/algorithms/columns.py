"""What rules and blocks do to a column. A white ball and an empty slot both count as no ball."""

from collections.abc import Iterable
from itertools import zip_longest

from game.games.algoritmi.rules.card import COLOURS, SLOTS, Answer, Column

BLACK, WHITE, RED, GREEN, BLUE, VIOLET, YELLOW = COLOURS
RAINBOW = (RED, YELLOW, GREEN, BLUE, VIOLET)
EMPTY: Column = (None,) * SLOTS
BLANK: Answer = (WHITE,) * SLOTS

_BLENDS = {frozenset((RED, BLUE)): VIOLET, frozenset((YELLOW, BLUE)): GREEN}


def balls(slots: Iterable[str | None]) -> list[str]:
    return [slot for slot in slots if slot is not None and slot != WHITE]


def hung(slots: Iterable[str | None]) -> Answer:
    """The first four slots from the top down, white where there is nothing."""
    return (*(slot or WHITE for slot in slots), *BLANK)[:SLOTS]


def piled(pile: Iterable[str]) -> Answer:
    """The balls, in their order, resting on the bottom."""
    return (*BLANK, *pile)[-SLOTS:]


def tower(height: int, colour: str = BLACK) -> Answer | None:
    """A number as a stack of balls, if a column can hold it."""
    return piled([colour] * height) if 0 <= height <= SLOTS else None


def only_at(slot: int, colour: str) -> Answer:
    return tuple(colour if place == slot else WHITE for place in range(SLOTS))


def rolled(column: Answer, down: int) -> Answer:
    """What leaves at the bottom comes back at the top."""
    cut = -down % SLOTS
    return column[cut:] + column[:cut]


def traded(column: Answer, first: str, second: str) -> Answer:
    return tuple([second if ball == first else first if ball == second else ball for ball in column])


def zipped(first: Column, second: Column) -> Answer:
    return hung(balls(ball for both in zip_longest(balls(first), balls(second)) for ball in both))


def blend(left: str | None, right: str | None) -> str | None:
    """Two paints mixed, or None where the game has no such colour."""
    paints = frozenset(balls((left, right)))
    return _BLENDS.get(paints) if len(paints) > 1 else next(iter(paints), WHITE)
