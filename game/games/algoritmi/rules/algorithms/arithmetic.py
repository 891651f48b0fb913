"""Rules that count."""

from collections import Counter
from itertools import pairwise, permutations

from game.core.chance import Stream
from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    BLANK,
    BLUE,
    GREEN,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    balls,
    only_at,
    piled,
    tower,
)
from game.games.algoritmi.rules.algorithms.draws import (
    all_different,
    both,
    scattered,
    sides,
    some,
    spread,
    stack,
)
from game.games.algoritmi.rules.algorithms.rule import Case, Idea, Rule
from game.games.algoritmi.rules.card import SLOTS, Answer, Column, Test


def lift(case: Case) -> Answer | None:
    floor = case.one.count(BLACK)
    return only_at(SLOTS - floor, RED) if floor else None


def _lift_to_highest(case: Case) -> Answer | None:
    return only_at(case.one.index(BLACK), RED) if BLACK in case.one else None


LIFT = Rule(
    "lift",
    Idea(N_("The black balls in column 1 count the red ball's floor."), lift),
    Idea(N_("The red ball stops beside the highest black ball."), _lift_to_highest),
    sides(some([BLACK], 1, 4, WHITE), stack([RED], 1, 1)),
)


def add(case: Case) -> Answer | None:
    return tower(case.balls.count(BLACK))


SUM = Rule(
    "sum",
    Idea(N_("Add the black balls of both columns."), add),
    Idea(
        N_("Count the floors that have a black ball."),
        lambda case: tower(sum(BLACK in floor for floor in case.floors)),
    ),
    scattered([BLACK], 1, 4, WHITE),
)


def tug_of_war(case: Case) -> Answer | None:
    lead = case.one.count(RED) - case.two.count(BLUE)
    return tower(abs(lead), RED if lead > 0 else BLUE)


TUG_OF_WAR = Rule(
    "tug_of_war",
    Idea(N_("The bigger team, red or blue, shows how many more it has."), tug_of_war),
    Idea(
        N_("Take one red ball away for each blue one."),
        lambda case: tower(max(0, case.one.count(RED) - case.two.count(BLUE)), RED),
    ),
    sides(some([RED], 1, 4), some([BLUE], 1, 4)),
)


def _one_share(case: Case) -> Answer:
    return piled([VIOLET] * (len(case.balls) // 2))


def twins(case: Case) -> Answer:
    share = _one_share(case)
    return (RED, *share[1:]) if len(case.balls) % 2 else share


TWINS = Rule(
    "twins",
    Idea(N_("Halve the number of balls. One left over shows as red at the top."), twins),
    Idea(N_("Halve the number of balls, rounding down."), _one_share),
    scattered([VIOLET], 2, 8),
)


def pirates(case: Case) -> Answer | None:
    return tower(len(case.balls) % case.secret, YELLOW)


def _one_coin_each(case: Case) -> Answer | None:
    coins = len(case.balls)
    return tower(coins - case.secret if coins >= case.secret else coins, YELLOW)


_CREWS = (3, 4)
PIRATES = Rule(
    "pirates",
    Idea(N_("Share the balls out evenly, and show what is left over."), pirates, _CREWS),
    Idea(N_("Take the same number of balls away, once."), _one_coin_each, _CREWS),
    scattered([YELLOW], 2, 8),
    suits=lambda pairs: any(answer == BLANK for _test, answer in pairs[:-1]),
)

_SWEETS = (RED, GREEN, BLUE)
_PRICES = [dict(zip(_SWEETS, prices, strict=True)) for prices in permutations(range(3))]


def sweet_shop(case: Case) -> Answer | None:
    return tower(sum(case.secret.get(sweet, 0) for sweet in case.balls), YELLOW)


def _each_kind_once(case: Case) -> Answer | None:
    return tower(sum(case.secret.get(sweet, 0) for sweet in set(case.balls)), YELLOW)


SWEET_SHOP = Rule(
    "sweet_shop",
    Idea(N_("Each colour has a price. Add up the bill."), sweet_shop, _PRICES),
    Idea(N_("Each colour has a price, which is paid only once."), _each_kind_once, _PRICES),
    scattered(_SWEETS, 2, 4),
    suits=lambda pairs: any(len(set(balls(one + two))) == 1 for (one, two), _bill in pairs[:-1]),
)


def bus(case: Case) -> Answer | None:
    aboard = len(balls(case.earlier[-1].answer)) if case.earlier else case.secret
    staying = aboard - len(balls(case.two))
    return tower(staying + len(balls(case.one)), BLUE) if staying >= 0 else None


BUS = Rule(
    "bus",
    Idea(N_("Start from the last answer, add column 1 and take away column 2."), bus, (1, 2)),
    Idea(N_("Count the balls in column 1, in blue."), lambda case: tower(len(balls(case.one)), BLUE)),
    sides(stack([BLUE], 1, 3), stack([BLUE], 0, 3)),
    memory=True,
)


def goldilocks(case: Case) -> Answer | None:
    bowls = Counter(case.balls)
    if len(bowls) != 3 or len(set(bowls.values())) != 3:
        return None
    colour, size = bowls.most_common()[1]
    return tower(size, colour)


def _the_pair(case: Case) -> Answer | None:
    pairs = [colour for colour, size in Counter(case.balls).items() if size == 2]
    return tower(2, pairs[0]) if len(pairs) == 1 else BLANK


def _bowls(stream: Stream) -> Test:
    sizes = stream.choice(((1, 2, 3), (1, 2, 4), (1, 2, 5), (1, 3, 4), (1, 3, 4)))
    bowls = zip(stream.sample(RAINBOW[:4], 3), sizes, strict=True)
    return spread(stream, [colour for colour, size in bowls for _ball in range(size)])


GOLDILOCKS = Rule(
    "goldilocks",
    Idea(N_("Stack the colour that has neither the most balls nor the fewest."), goldilocks),
    Idea(N_("Stack the colour that has exactly two balls."), _the_pair),
    _bowls,
)


def _land_masses(case: Case, corners_join: bool) -> Answer | None:
    # With two columns, an island can only carry on from the floor above.
    count, above = 0, set[int]()
    for floor in case.floors:
        land = {side for side, ball in enumerate(floor) if ball == GREEN}
        count += bool(land) and not (above if corners_join else above & land)
        above = land
    return tower(count, GREEN)


def islands(case: Case) -> Answer | None:
    return _land_masses(case, corners_join=False)


ISLANDS = Rule(
    "islands",
    Idea(N_("Count the green patches. Corners do not join them."), islands),
    Idea(N_("Count the green patches. Corners join them."), lambda case: _land_masses(case, True)),
    scattered([GREEN], 3, 6, BLUE),
)


def _in_place(case: Case) -> int:
    return len(balls(left for left, right in case.floors if left == right))


def safe(case: Case) -> Answer:
    exact, shared = _in_place(case), len(set(balls(case.one)) & set(case.two))
    return piled([YELLOW] * (shared - exact) + [GREEN] * exact)


SAFE = Rule(
    "safe",
    Idea(N_("Green for each colour on the same floor in both columns, yellow if on another."), safe),
    Idea(N_("Green for each floor with two of a colour."), lambda case: tower(_in_place(case), GREEN)),
    both(all_different(BLACK, *RAINBOW)),
)


def _tally_with_fives(case: Case) -> Column:
    fives, ones = divmod(len(case.balls), 5)
    return (VIOLET,) * fives + (RED,) * ones


def roman(case: Case) -> Column:
    return (RED, VIOLET) if len(case.balls) == 4 else _tally_with_fives(case)


ROMAN = Rule(
    "roman",
    Idea(N_("Write the number of balls as a Roman numeral."), roman),
    Idea(N_("Count the balls: violet for five, red for one."), _tally_with_fives),
    scattered([BLACK], 1, 8),
    suits=lambda pairs: sum(VIOLET in answer for _test, answer in pairs[:-1]) >= 3,
)


def binary(case: Case) -> Answer | None:
    worths = (8, 4, 2, 1)
    total = sum(worth * len(balls(floor)) for worth, floor in zip(worths, case.floors, strict=True))
    return tuple(YELLOW if total & worth else WHITE for worth in worths) if total < 2**SLOTS else None


def _carried_once(case: Case) -> Column:
    counts = [*(len(balls(floor)) for floor in case.floors), 0]
    return tuple(YELLOW if here == 1 or below == 2 else None for here, below in pairwise(counts))


BINARY = Rule(
    "binary",
    Idea(N_("Add the columns as binary numbers."), binary),
    Idea(N_("Two balls on a floor become one on the floor above, but only once."), _carried_once),
    both(some([YELLOW], 1, 3, WHITE)),
)


RULES = (LIFT, SUM, TUG_OF_WAR, TWINS, PIRATES, SWEET_SHOP, BUS, GOLDILOCKS, ISLANDS, SAFE, ROMAN, BINARY)
