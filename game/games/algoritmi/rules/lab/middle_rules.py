"""Lab rules in which one part of the card works on another."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    RED,
    balls,
)
from game.games.algoritmi.rules.algorithms.rule import Case
from game.games.algoritmi.rules.card import SLOTS, Column
from game.games.algoritmi.rules.lab.rule import FEW, MANY, as_read, mixed, rule


def _passed(case: Case, line: Sequence[int], steps: int = 1) -> Column:
    """`line` gives the order of the eight slots, in which column 1 is 0 to 3."""
    slots = case.one + case.two
    wearers = [place for place in line if slots[place]]
    hats = {place: slots[wearers[(index - steps) % len(wearers)]] for index, place in enumerate(wearers)}
    return tuple(map(hats.get, range(SLOTS)))


_LIKE_A_BOOK = (0, 4, 1, 5, 2, 6, 3, 7)


@rule(
    N_("Pass the Hat"),
    "colour",
    N_(
        "Read the balls like a book. Each passes its colour on to the next, and the last to the first. "
        "The answer is column 1 afterwards."
    ),
    lambda case: _passed(case, range(SLOTS)),
    lambda case: _passed(case, range(2 * SLOTS)),
    lambda case: _passed(case, _LIKE_A_BOOK, -1),
    draw=MANY,
)
def hats(case: Case) -> Column:
    return _passed(case, _LIKE_A_BOOK)


def _hanging(case: Case, corners_hold: bool) -> Column:
    held, kept = {0, 1}, []
    for floor in case.floors:
        here = {side for side, ball in enumerate(floor) if ball}
        held = here if (held and corners_hold) or held & here else set()
        kept.append(floor[min(held)] if held else None)
    return tuple(kept)


@rule(
    N_("The Chandelier"),
    "position",
    N_(
        "Only balls that hang from the ceiling by a chain of touching balls stay, and corners do not hold. "
        "Each floor shows its leftmost one."
    ),
    lambda case: _hanging(case, corners_hold=True),
    lambda case: [left or right for left, right in case.floors],
)
def chandelier(case: Case) -> Column:
    return _hanging(case, corners_hold=False)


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
    N_(
        "The card is a belt that runs up column 1 and down column 2. It turns until a red ball, "
        "if there is one, is at the top left. The answer is column 1 then."
    ),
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


RULES = (hats, chandelier, sandwich, sushi, typist, tunnel, dance, knight)
