"""Rules about colours."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, permutations

from game.core.chance import Stream
from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    BLUE,
    GREEN,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    balls,
    blend,
)
from game.games.algoritmi.rules.algorithms.draws import all_different, any_of, both, sides, some, spread
from game.games.algoritmi.rules.algorithms.rule import Case, Idea, Rule
from game.games.algoritmi.rules.card import SLOTS, Column, Test


def torch(case: Case) -> Column:
    return tuple(thing if lamp == YELLOW else BLACK for thing, lamp in case.floors)


def _one_torch(case: Case) -> Column | None:
    if YELLOW not in case.two:
        return None
    return tuple(thing if slot == case.two.index(YELLOW) else BLACK for slot, thing in enumerate(case.one))


TORCH = Rule(
    "torch",
    Idea(N_("Column 1 shows beside yellow, and is black elsewhere."), torch),
    Idea(N_("Column 1 shows beside the highest yellow ball only."), _one_torch),
    sides(all_different(RED, GREEN, BLUE, VIOLET), some([YELLOW], 1, 3)),
)


def _soaked(case: Case, reach: int) -> Column | None:
    if BLACK not in case.two:
        return None
    height = case.two.index(BLACK)
    return tuple(BLUE if 0 < height - slot <= reach else ball for slot, ball in enumerate(case.one))


def umbrella(case: Case) -> Column | None:
    return _soaked(case, SLOTS)


UMBRELLA = Rule(
    "umbrella",
    Idea(N_("Column 1 turns blue above the black ball."), umbrella),
    Idea(N_("Column 1 turns blue just one floor above the black ball."), lambda case: _soaked(case, 1)),
    sides(all_different(RED, GREEN, VIOLET, YELLOW), some([BLACK], 1, 1)),
)


def _commonest(case: Case) -> str | None:
    poll = Counter(case.balls).most_common(2)
    return poll[0][0] if poll and (len(poll) == 1 or poll[0][1] > poll[1][1]) else None


def fashion(case: Case) -> Column | None:
    craze = _commonest(case)
    return None if craze is None else tuple(BLACK if coat == BLACK else craze for coat in case.one)


FASHION = Rule(
    "fashion",
    Idea(N_("Column 1 takes the commonest colour, but black stays black."), fashion),
    Idea(N_("The commonest colour fills the answer."), lambda case: [_commonest(case)] * SLOTS),
    sides(all_different(BLACK, RED, GREEN, BLUE, YELLOW), any_of(RED, GREEN, BLUE, YELLOW)),
)

_PIGMENTS = {
    WHITE: set[str](),
    RED: {RED},
    YELLOW: {YELLOW},
    BLUE: {BLUE},
    VIOLET: {RED, BLUE},
    GREEN: {YELLOW, BLUE},
    BLACK: {RED, YELLOW, BLUE},
}
_PAINTS = {frozenset(pigments): paint for paint, pigments in _PIGMENTS.items()}


def palette(case: Case) -> Column | None:
    mixed = tuple(
        _PAINTS.get(frozenset(_PIGMENTS[left or WHITE] | _PIGMENTS[right or WHITE]))
        for left, right in case.floors
    )
    return None if None in mixed else mixed


def _pots(stream: Stream) -> Test:
    mixes = ((RED, BLUE), (YELLOW, BLUE), (VIOLET, YELLOW), (GREEN, RED))
    plain = [(paint, other) for paint in RAINBOW for other in (paint, None)]
    floors = stream.sample(mixes, 2) + stream.sample(plain, 2)
    one, two = zip(*(stream.shuffled(floor) for floor in stream.shuffled(floors)), strict=True)
    return one, two


PALETTE = Rule(
    "palette",
    Idea(N_("Mix the two paints on each floor. Red, yellow and blue together make black."), palette),
    Idea(
        N_("Mix blue with red or yellow. Otherwise column 1 wins."),
        lambda case: [blend(left, right) or left for left, right in case.floors],
    ),
    _pots,
)


def odd_socks(case: Case) -> Column | None:
    drawer = case.balls
    odd = [[sock for sock in floor if drawer.count(sock or WHITE) == 1] for floor in case.floors]
    return None if any(len(floor) > 1 for floor in odd) else tuple(next(iter(floor), None) for floor in odd)


def _laundry(stream: Stream) -> Test:
    colours, odd = stream.shuffled(RAINBOW), stream.between(1, 2)
    return spread(stream, colours[:odd] + colours[odd : odd + stream.between(2, 3)] * 2)


ODD_SOCKS = Rule(
    "odd_socks",
    Idea(N_("Only a colour that appears once stays."), odd_socks),
    Idea(
        N_("A ball of column 1 stays if column 2 lacks its colour."),
        lambda case: [None if sock in case.two else sock for sock in case.one],
    ),
    _laundry,
)

_NEXT_LIGHT: dict[str | None, str] = {GREEN: YELLOW, YELLOW: RED, RED: GREEN}


def traffic_lights(case: Case) -> Column:
    return tuple(_NEXT_LIGHT.get(light, light) if car == BLACK else light for light, car in case.floors)


def _one_stuck(case: Case) -> Column:
    changes = zip(case.one, traffic_lights(case), strict=True)
    return tuple(before if before == case.secret else after for before, after in changes)


TRAFFIC_LIGHTS = Rule(
    "traffic_lights",
    Idea(N_("Beside black, green turns yellow, yellow red, and red green."), traffic_lights),
    Idea(
        N_("Traffic lights change beside black, but one colour never does."), _one_stuck, tuple(_NEXT_LIGHT)
    ),
    sides(any_of(RED, YELLOW, GREEN), some([BLACK], 2, 3)),
)


def _sorted_in(case: Case, weather: Sequence[str]) -> Column | None:
    crayons = balls(case.one)
    if BLACK in crayons:
        return None
    return tuple(sorted(crayons, key=RAINBOW.index)) if set(weather) <= set(case.two) else case.one


def rainbow(case: Case) -> Column | None:
    return _sorted_in(case, (YELLOW, BLUE))


def _sky(stream: Stream) -> Column:
    weather = stream.choice(((YELLOW, BLUE), (YELLOW, BLUE), (YELLOW, None), (BLUE, None)))
    return tuple(stream.shuffled((*weather, stream.choice(weather), None)))


RAINBOW_ORDER = Rule(
    "rainbow",
    Idea(N_("Sort column 1 like a rainbow if column 2 has both yellow and blue."), rainbow),
    Idea(
        N_("Sort column 1 like a rainbow if column 2 has one certain colour."),
        lambda case: _sorted_in(case, [case.secret]),
        (YELLOW, BLUE),
    ),
    sides(all_different(*RAINBOW), _sky),
)


def chickenpox(case: Case) -> Column:
    return tuple(
        RED if RED in (beside, *case.one[max(0, slot - 1) : slot + 2]) else child
        for slot, (child, beside) in enumerate(case.floors)
    )


def _classroom(stream: Stream) -> Test:
    ill = stream.choice((1, 1, 2))
    return spread(stream, [RED] * ill + [stream.choice((GREEN, BLUE, YELLOW)) for _child in range(8 - ill)])


CHICKENPOX = Rule(
    "chickenpox",
    Idea(N_("A ball of column 1 turns red if it touches a red one."), chickenpox),
    Idea(
        N_("A ball of column 1 turns red if a red one is on its floor."),
        lambda case: [RED if RED in floor else floor[0] for floor in case.floors],
    ),
    _classroom,
)

_BEASTS = (RED, GREEN, BLUE)
_BOUTS = [frozenset(pairwise((*order, order[0]))) for order in (_BEASTS, _BEASTS[::-1])]
_PECKING_ORDERS = [frozenset({(a, b), (b, c), (a, c)}) for a, b, c in permutations(_BEASTS)]


def dragons(case: Case) -> Column:
    return tuple(
        left if (left, right) in case.secret else right if (right, left) in case.secret else None
        for left, right in case.floors
    )


DRAGONS = Rule(
    "dragons",
    Idea(N_("Each floor is a duel, and each colour beats one other."), dragons, _BOUTS),
    Idea(N_("Each floor is a duel, and one colour beats both others."), dragons, _PECKING_ORDERS),
    both(any_of(*_BEASTS)),
)


def _survivors(case: Case, farmer: str | None) -> Column | None:
    if sorted(case.balls) != sorted((BLUE, RED, YELLOW, GREEN)) or not all(map(balls, case.floors)):
        return None
    eaten = {
        food
        for bank in (balls(case.one), balls(case.two))
        for eater, food in ((RED, YELLOW), (YELLOW, GREEN))
        if eater in bank and food in bank and farmer not in bank
    }
    return tuple(None if (who := balls(floor)[0]) in eaten else who for floor in case.floors)


def river(case: Case) -> Column | None:
    return _survivors(case, farmer=BLUE)


def _banks(stream: Stream) -> Test:
    party = stream.shuffled((BLUE, RED, YELLOW, GREEN))
    one, two = zip(*(stream.shuffled((who, None)) for who in party), strict=True)
    return one, two


RIVER = Rule(
    "river",
    Idea(N_("In a column without blue, red eats yellow and yellow eats green."), river),
    Idea(N_("In any column, red eats yellow and yellow eats green."), lambda case: _survivors(case, None)),
    _banks,
    suits=lambda pairs: all(
        any(food not in answer for _test, answer in pairs[:-1]) for food in (YELLOW, GREEN)
    ),
)

RULES = (
    TORCH,
    UMBRELLA,
    FASHION,
    PALETTE,
    ODD_SOCKS,
    TRAFFIC_LIGHTS,
    RAINBOW_ORDER,
    CHICKENPOX,
    DRAGONS,
    RIVER,
)
