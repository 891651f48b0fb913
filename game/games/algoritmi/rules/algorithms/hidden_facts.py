"""Rules whose story tells how they work. The puzzle is the fact that they hide."""

from collections.abc import Callable, Sequence
from itertools import permutations, product

from game.core.chance import Stream
from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    BLANK,
    BLUE,
    EMPTY,
    GREEN,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    balls,
    traded,
)
from game.games.algoritmi.rules.algorithms.rule import Case, Idea, Rule
from game.games.algoritmi.rules.card import SLOTS, Answer, Column, Pair, Test

_CLASHES = ((RED, VIOLET), (GREEN, BLUE))
_NECKLACES = [
    order
    for order in permutations((GREEN, RED, BLUE, VIOLET))
    if all(abs(order.index(first) - order.index(second)) > 1 for first, second in _CLASHES)
]


def _ring(start: Answer, first_swap: int) -> list[Answer]:
    """Only gems that clash can change places, so the two swaps take turns."""
    ring = [start]
    for step in range(3):
        ring.append(traded(ring[-1], *_CLASHES[(first_swap + step) % 2]))
    return ring


_RINGS = [_ring(start, swap) for start in _NECKLACES for swap in range(2)]
_WEEKS = [(*first, *second[:3]) for first, second in product(_RINGS, _RINGS) if second[0] not in first]


def scheherazade(case: Case) -> Answer | None:
    day = case.balls.count(BLACK)
    return case.secret[day - 1] if day == len(case.earlier) + 1 <= len(case.secret) else None


def _day(stream: Stream) -> Test:
    day = stream.between(1, 7)
    one, two = ((*EMPTY, *[BLACK] * count)[-SLOTS:] for count in (day, day - SLOTS))
    return one, two


SCHEHERAZADE = Rule(
    "scheherazade",
    Idea(N_("A new order of four gems each day, mostly by one swap."), scheherazade, _WEEKS),
    Idea(
        N_("Four orders of four gems, round and round."),
        scheherazade,
        [(*ring, *ring[:3]) for ring in _RINGS],
    ),
    _day,
    memory=True,
)


def cannonballs(case: Case) -> Column:
    odd, tenths = case.secret
    left, right = (sum(tenths if ball == odd else 10 for ball in balls(pan)) for pan in (case.one, case.two))
    return BLANK if left == right else case.one if left > right else case.two


def _pans(stream: Stream) -> Test:
    count, pile = stream.choice((1, 1, 2)), stream.shuffled(RAINBOW)
    return (*EMPTY, *pile[:count])[-SLOTS:], (*EMPTY, *pile[-count:])[-SLOTS:]


def _four_cleared(pairs: Sequence[Pair]) -> bool:
    cleared = {ball for (one, two), answer in pairs[:-1] if answer == BLANK for ball in balls(one + two)}
    return len(cleared) == 4 and pairs[-1].answer != BLANK


CANNONBALLS = Rule(
    "cannonballs",
    Idea(
        N_("The heavier column, where one colour is light or heavy."),
        cannonballs,
        [*product(RAINBOW, (9, 11))],
    ),
    Idea(N_("The heavier column, where one colour is heavy."), cannonballs, [*product(RAINBOW, (11,))]),
    _pans,
    suits=_four_cleared,
)

_BERTHS = [
    (side, range(top, top + length))
    for side in (0, 1)
    for length in (2, 3)
    for top in range(SLOTS - length + 1)
]


def _splashes(case: Case, hits: Callable[[int, int], bool]) -> Answer:
    return tuple(
        WHITE if BLACK not in floor else RED if hits(floor.index(BLACK), slot) else BLUE
        for slot, floor in enumerate(case.floors)
    )


def submarine(case: Case) -> Answer:
    column, depths = case.secret
    return _splashes(case, lambda side, slot: side == column and slot in depths)


def _salvo(stream: Stream) -> Test:
    aims = stream.shuffled([stream.choice((0, 1, None)), *(stream.below(2) for _shot in range(SLOTS - 1))])
    one, two = (tuple(BLACK if aim == side else None for aim in aims) for side in (0, 1))
    return one, two


SUBMARINE = Rule(
    "submarine",
    Idea(N_("A black ball turns red on certain slots, and blue elsewhere."), submarine, _BERTHS),
    Idea(
        N_("A black ball turns red in one column, and blue in the other."),
        submarine,
        [(side, range(SLOTS)) for side in (0, 1)],
    ),
    _salvo,
    suits=lambda pairs: {RED, BLUE} <= set(pairs[-1].answer),
)

RULES = (SCHEHERAZADE, CANNONBALLS, SUBMARINE)
