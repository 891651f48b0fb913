"""Lab rules of one idea, which a few experiments show."""

from collections import Counter
from itertools import accumulate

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
    piled,
)
from game.games.algoritmi.rules.algorithms.draws import scattered
from game.games.algoritmi.rules.algorithms.rule import Case
from game.games.algoritmi.rules.card import SLOTS, Column
from game.games.algoritmi.rules.lab.rule import as_read, mixed, rule


@rule(
    N_("Mind the Gaps"),
    "position",
    N_("The answer is column 1, but wherever it has a gap, the ball beside the gap steps in."),
    lambda case: [right or left for left, right in case.floors],
    lambda case: [None if left and right else left or right for left, right in case.floors],
)
def gaps(case: Case) -> Column:
    return tuple(left or right for left, right in case.floors)


@rule(
    N_("The Car Park"),
    "arithmetic",
    N_("Each floor has a light: green if it is empty, yellow if there is room for one more, red if full."),
    lambda case: [RED if all(floor) else YELLOW if any(floor) else None for floor in case.floors],
    lambda case: [RED if all(floor) else YELLOW if floor[0] else GREEN for floor in case.floors],
)
def car_park(case: Case) -> Column:
    return tuple((GREEN, YELLOW, RED)[len(balls(floor))] for floor in case.floors)


@rule(
    N_("Wet Paint"),
    "colour",
    N_("Each ball of column 1 drips down, and fills the gaps below it with its own colour."),
    lambda case: [ball or above for ball, above in zip(case.one, (None, *case.one), strict=False)],
    lambda case: accumulate(case.one, lambda above, ball: above or ball),
)
def drip(case: Case) -> Column:
    return tuple(accumulate(case.one, lambda above, ball: ball or above))


@rule(
    N_("The Shoelace"),
    "position",
    N_("Zigzag down the card: the top slot of column 1, the next of column 2, then 1 again, then 2."),
    lambda case: [floor[slot % 2] or floor[1 - slot % 2] for slot, floor in enumerate(case.floors)],
)
def shoelace(case: Case) -> Column:
    return tuple(floor[slot % 2] for slot, floor in enumerate(case.floors))


@rule(
    N_("The Paintbox"),
    "arithmetic",
    N_("Count the different colours on the card, and stack that many black balls. Four is the most."),
    lambda case: piled([BLACK] * len(case.balls)),
    lambda case: piled([BLACK] * len(set(balls(case.one)))),
    draw=mixed(fewest=1, most=4),
)
def paintbox(case: Case) -> Column:
    return piled([BLACK] * len(set(case.balls)))


def _stamped(case: Case, inks: list[str]) -> Column:
    return tuple(ball and next(iter(inks), ball) for ball in case.one)


@rule(
    N_("The Rubber Stamp"),
    "colour",
    N_("Column 1 keeps its shape, but takes the colour of the highest ball in column 2, if there is one."),
    lambda case: _stamped(case, balls(case.two)[::-1]),
    lambda case: _stamped(case, balls(case.two[:1])),
    lambda case: [left and (right or left) for left, right in case.floors],
)
def stamp(case: Case) -> Column:
    return _stamped(case, balls(case.two))


@rule(
    N_("The Picture Frame"),
    "position",
    N_("Only the four corners count. Read them clockwise, starting from the top left."),
    lambda case: (case.one[0], case.two[0], case.one[3], case.two[3]),
)
def corners(case: Case) -> Column:
    return case.one[0], case.two[0], case.two[3], case.one[3]


@rule(
    N_("The Guest List"),
    "colour",
    N_("A ball of column 1 gets in only if its colour is somewhere in column 2."),
    lambda case: [left if left == right else None for left, right in case.floors],
    lambda case: [right and left for left, right in case.floors],
)
def guest_list(case: Case) -> Column:
    return tuple(ball if ball in case.two else None for ball in case.one)


@rule(
    N_("The Tape Measure"),
    "position",
    N_("A yellow tape stretches from the highest ball on the card down to the lowest."),
    lambda case: [YELLOW if any(floor) else None for floor in case.floors],
    lambda case: [YELLOW if any(map(any, case.floors[: slot + 1])) else None for slot in range(SLOTS)],
    draw=scattered(RAINBOW, 1, 3),
)
def tape(case: Case) -> Column:
    used = [any(floor) for floor in case.floors]
    return tuple(YELLOW if any(used[: slot + 1]) and any(used[slot:]) else None for slot in range(SLOTS))


@rule(
    N_("Still Water"),
    "position",
    N_(
        "The two highest balls of column 2 stand on the shore, and the bottom half is their reflection. "
        "A missing ball leaves a gap."
    ),
    lambda case: (*case.two[:2], *case.two[1::-1]),
)
def pond(case: Case) -> Column:
    first, second = (*balls(case.two), None, None)[:2]
    return first, second, second, first


@rule(
    N_("Roll Call"),
    "colour",
    N_(
        "The answer lists the colours missing from the card, in this order: red, yellow, green, blue, violet."
    ),
    lambda case: [colour for colour in RAINBOW if colour not in case.one],
    lambda case: [colour for colour in RAINBOW[:4] if colour not in case.balls],
)
def roll_call(case: Case) -> Column:
    return tuple(colour for colour in RAINBOW if colour not in case.balls)


@rule(
    N_("Full House"),
    "position",
    N_("A floor with two balls is cleared away. The balls that are left fall into one stack."),
    lambda case: piled(balls(left or right for left, right in case.floors)),
    lambda case: piled(balls(left for left, right in case.floors if not right)),
)
def full_house(case: Case) -> Column:
    return piled(balls(left or right for left, right in case.floors if not (left and right)))


@rule(
    N_("The Collector"),
    "colour",
    N_("Go down column 1 and then column 2, and pick up each colour that you do not have yet."),
    lambda case: case.balls,
    lambda case: dict.fromkeys(as_read(case)),
    lambda case: dict.fromkeys(balls(case.one)),
)
def collector(case: Case) -> Column:
    return tuple(dict.fromkeys(case.balls))


@rule(
    N_("The Wormhole"),
    "position",
    N_("The answer is column 1, but a violet ball shows what lies at the opposite end of column 2."),
    lambda case: [right if left == VIOLET else left for left, right in case.floors],
    lambda case: [None if ball == VIOLET else ball for ball in case.one],
    draw=mixed(VIOLET, fewest=3),
)
def wormhole(case: Case) -> Column:
    return tuple(far if ball == VIOLET else ball for ball, far in zip(case.one, case.two[::-1], strict=True))


@rule(
    N_("The Photocopier"),
    "arithmetic",
    N_(
        "List the balls of column 1 from the top. Any that has a ball beside it is listed twice. "
        "The answer is the first four."
    ),
    lambda case: balls(case.one),
    lambda case: balls(ball for ball in case.one for _copy in range(2)),
    lambda case: balls(case.one)[:1] * bool(any(case.two)) + balls(case.one),
)
def photocopier(case: Case) -> Column:
    return tuple(balls(left for left, right in case.floors for _copy in range(2 if right else 1)))


def _afloat(case: Case, depth: int) -> Column:
    return piled([*balls(case.one), *[WHITE] * depth])


@rule(
    N_("High Tide"),
    "position",
    N_("Column 1 sinks to the bottom. Each blue ball in column 2 then lifts it a floor, even off the card."),
    lambda case: _afloat(case, BLUE in case.two),
    lambda case: _afloat(case, len(balls(case.two))),
    lambda case: _afloat(case, case.balls.count(BLUE)),
    draw=mixed(BLUE),
)
def tide(case: Case) -> Column:
    return _afloat(case, case.two.count(BLUE))


@rule(
    N_("Eeny, Meeny"),
    "position",
    N_("Read the balls like a book, skipping the gaps, and pick every second one."),
    lambda case: balls(case.two),
    lambda case: case.balls[1::2],
)
def eeny(case: Case) -> Column:
    return tuple(as_read(case)[1::2])


def _winner(case: Case, rivals: slice) -> Column:
    (colour, votes), *others = Counter(case.balls).most_common() or [(WHITE, 0)]
    return piled([colour] * (votes - sum(count for _colour, count in others[rivals])))


@rule(
    N_("Election Night"),
    "arithmetic",
    N_("The commonest colour wins. Its stack shows how far it is ahead of the runner-up."),
    lambda case: _winner(case, slice(0)),
    lambda case: _winner(case, slice(None)),
    lambda case: piled(balls(_winner(case, slice(1)))[:1]),
    draw=mixed(fewest=2, most=3),
)
def election(case: Case) -> Column:
    return _winner(case, slice(1))


@rule(
    N_("Friends in High Places"),
    "position",
    N_("The slots of column 1 that have a ball beside them jump the queue to the top. The rest follow."),
    lambda case: balls(left for left, _right in sorted(case.floors, key=lambda floor: not floor[1])),
    lambda case: [left for left, right in case.floors if right],
)
def queue(case: Case) -> Column:
    return tuple(left for left, _right in sorted(case.floors, key=lambda floor: not floor[1]))


def _lit(case: Case, draughts: Column) -> Column:
    slots = zip(case.one, (*case.one[1:], None), draughts, strict=True)
    return tuple(ball or (YELLOW if below and not draught else None) for ball, below, draught in slots)


@rule(
    N_("Birthday Candles"),
    "position",
    N_(
        "The answer is column 1, with a yellow flame in each gap just above a ball. A ball beside the"
        " gap blows that flame out."
    ),
    lambda case: _lit(case, (None,) * SLOTS),
    lambda case: _lit(case, (*case.two[1:], None)),
    lambda case: case.one if any(case.two) else _lit(case, case.two),
    draw=scattered((RED, GREEN, BLUE, VIOLET), 2, 5),
)
def candles(case: Case) -> Column:
    return _lit(case, case.two)


RULES = (
    *(gaps, car_park, drip, shoelace, paintbox, stamp, corners, guest_list, tape, pond, roll_call),
    *(full_house, collector, wormhole, photocopier, tide, eeny, election, queue, candles),
)
