"""Ways to draw a rule's tests."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.core.chance import Stream
from game.games.algoritmi.rules.algorithms.columns import EMPTY
from game.games.algoritmi.rules.algorithms.rule import Draw
from game.games.algoritmi.rules.card import SLOTS, Column, Test

Side: TypeAlias = Callable[[Stream], Column]


def sides(one: Side, two: Side = lambda stream: EMPTY) -> Draw:
    return lambda stream: (one(stream), two(stream))


def both(side: Side) -> Draw:
    return sides(side, side)


def any_of(*slots: str | None) -> Side:
    return lambda stream: tuple(stream.choice(slots) for _ in range(SLOTS))


def all_different(*slots: str | None) -> Side:
    return lambda stream: tuple(stream.sample(slots, SLOTS))


def _strewn(stream: Stream, pile: Sequence[str], room: int, gap: str | None) -> Column:
    return tuple(stream.shuffled([*pile, *[gap] * (room - len(pile))]))


def _handful(stream: Stream, colours: Sequence[str], fewest: int, most: int) -> list[str]:
    return [stream.choice(colours) for _ in range(stream.between(fewest, most))]


def some(colours: Sequence[str], fewest: int, most: int, gap: str | None = None) -> Side:
    """Balls anywhere in a column, with `gap` in the other slots."""
    return lambda stream: _strewn(stream, _handful(stream, colours, fewest, most), SLOTS, gap)


def stack(colours: Sequence[str], fewest: int, most: int) -> Side:
    return lambda stream: (*EMPTY, *_handful(stream, colours, fewest, most))[-SLOTS:]


def spread(stream: Stream, pile: Sequence[str], gap: str | None = None) -> Test:
    """These very balls, anywhere on the card."""
    slots = _strewn(stream, pile, 2 * SLOTS, gap)
    return slots[:SLOTS], slots[SLOTS:]


def scattered(colours: Sequence[str], fewest: int, most: int, gap: str | None = None) -> Draw:
    return lambda stream: spread(stream, _handful(stream, colours, fewest, most), gap)
