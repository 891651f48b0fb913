"""Lab rules in which one part of the card works on another."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    VIOLET,
    YELLOW,
    balls,
)
from game.games.algoritmi.rules.algorithms.rule import Case
from game.games.algoritmi.rules.card import SLOTS, Column
from game.games.algoritmi.rules.lab.rule import FEW, MANY, as_read, mixed, rule


def _stronger(case: Case, order: Sequence[str]) -> Column:
    return tuple(min(balls(floor), key=order.index, default=None) for floor in case.floors)


@rule(
    N_("The Pecking Order"),
    "colour",
    N_("On each floor the stronger ball wins. From the strongest: green, black, red, violet, yellow, blue."),
    lambda case: [left or right for left, right in case.floors],
    lambda case: _stronger(case, (GREEN, RED, BLACK, VIOLET, YELLOW, BLUE)),
    lambda case: _stronger(case, (GREEN, BLACK, RED, YELLOW, VIOLET, BLUE)),
    lambda case: _stronger(case, (BLACK, GREEN, RED, VIOLET, YELLOW, BLUE)),
    lambda case: _stronger(case, (GREEN, BLACK, VIOLET, RED, YELLOW, BLUE)),
    lambda case: _stronger(case, (GREEN, BLACK, RED, VIOLET, BLUE, YELLOW)),
    draw=MANY,
)
def pecking(case: Case) -> Column:
    return _stronger(case, (GREEN, BLACK, RED, VIOLET, YELLOW, BLUE))


def _surrounded(case: Case, reach: int, gaps_too: bool) -> Column:
    def colour(slot: int) -> str | None:
        above, below = case.two[max(0, slot - reach) : slot], case.two[slot + 1 : slot + 1 + reach]
        return next((ball for ball in balls(above) if ball in below), None)

    return tuple((colour(slot) or ball) if ball or gaps_too else None for slot, ball in enumerate(case.one))


@rule(
    N_("The Sandwich"),
    "colour",
    N_("The answer is column 1. But two of a colour in column 2 paint all the floors between them."),
    lambda case: _surrounded(case, 1, True),
    lambda case: _surrounded(case, SLOTS, False),
    draw=FEW,
)
def sandwich(case: Case) -> Column:
    return _surrounded(case, SLOTS, True)


def _belt(case: Case, stops: Callable[[str | None], object]) -> Column:
    ring = case.one + case.two[::-1]
    start = next((place for place, dish in enumerate(ring) if stops(dish)), 0)
    return (ring + ring)[start : start + SLOTS]


@rule(
    N_("The Sushi Belt"),
    "position",
    N_("The card is a belt that turns clockwise until a red ball is at the top left. Then read column 1."),
    lambda case: _belt(case, bool),
    lambda case: case.one[case.one.index(RED) :] if RED in case.one else case.one,
    lambda case: _belt(case, lambda dish: dish == RED and RED in case.one),
    draw=mixed(RED, fewest=3, most=5),
)
def sushi(case: Case) -> Column:
    return _belt(case, lambda dish: dish == RED)


def _typed(keys: Iterable[str], erases: int = 1) -> Column:
    line: list[str] = []
    for key in keys:
        line = line[: max(0, len(line) - erases)] if key == BLACK else [*line, key]
    return tuple(line)


@rule(
    N_("The Typist"),
    "position",
    N_("Type the balls in as you would read a book. Black is the backspace key: it rubs out the last one."),
    lambda case: _typed(as_read(case), 0),
    lambda case: _typed(as_read(case), 8),
    lambda case: _typed(case.balls),
    draw=mixed(BLACK, fewest=3, most=5),
)
def typist(case: Case) -> Column:
    return _typed(as_read(case))


def _tunnels(case: Case, dark: Callable[[int], object]) -> Column:
    passed = accumulate(int(bool(ball)) for ball in case.two)
    return tuple(BLACK if dark(count) else ball for ball, count in zip(case.one, passed, strict=True))


@rule(
    N_("The Mountain Road"),
    "position",
    N_(
        "Drive down column 1. One ball in column 2 takes you into a black tunnel, and the next one out again."
    ),
    lambda case: _tunnels(case, bool),
    lambda case: _tunnels(case, lambda count: count == 1),
    lambda case: [BLACK if right else left for left, right in case.floors],
    draw=MANY,
)
def tunnel(case: Case) -> Column:
    return _tunnels(case, lambda count: count % 2)


def _danced(case: Case, move: Callable[[list[str | None]], list[str | None]]) -> Column:
    dancers = iter(move([left for left, right in case.floors if right]))
    return tuple(next(dancers) if right else left for left, right in case.floors)


@rule(
    N_("The Barn Dance"),
    "position",
    N_("The slots of column 1 that have a partner beside them reverse their order. The others stand still."),
    lambda case: _danced(case, lambda row: row[1:] + row[:1]),
    lambda case: _danced(case, lambda row: row[-1:] + row[:-1]),
    lambda case: _danced(case, lambda row: row[::-1] if len(row) == 2 else row),
    draw=MANY,
)
def dance(case: Case) -> Column:
    return _danced(case, lambda row: row[::-1])


def _captured(case: Case, reaches: Sequence[int]) -> Column:
    knights = [slot for slot, ball in enumerate(case.two) if ball]
    return tuple(
        None if any(slot - knight in reaches for knight in knights) else ball
        for slot, ball in enumerate(case.one)
    )


@rule(
    N_("The Knight"),
    "position",
    N_("Each ball in column 2 is a chess knight: it captures the ball of column 1 two floors up or down."),
    lambda case: _captured(case, (2,)),
    lambda case: _captured(case, (-2,)),
    lambda case: _captured(case, (-3, -2, 2, 3)),
)
def knight(case: Case) -> Column:
    return _captured(case, (-2, 2))


RULES = (pecking, sandwich, sushi, typist, tunnel, dance, knight)
