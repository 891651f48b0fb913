"""Rules that move balls about."""

from collections.abc import Callable, Iterable

from game.core.chance import Stream
from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    BLUE,
    EMPTY,
    GREEN,
    RAINBOW,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    balls,
    hung,
    piled,
    rolled,
    zipped,
)
from game.games.algoritmi.rules.algorithms.draws import all_different, any_of, both, sides, some, stack
from game.games.algoritmi.rules.algorithms.rule import Case, Idea, Rule
from game.games.algoritmi.rules.card import SLOTS, Answer, Column, Test


def bat(case: Case) -> Column:
    return case.two[::-1]


BAT = Rule(
    "bat",
    Idea(N_("Column 2, upside down."), bat),
    Idea(
        N_("Column 2, with its top and bottom balls swapped."),
        lambda case: (case.two[3], case.two[1], case.two[2], case.two[0]),
    ),
    both(any_of(*RAINBOW)),
)


def newton(case: Case) -> Column:
    column = list(hung(case.one))
    for _pass in range(SLOTS - 1):
        for slot in range(SLOTS - 1):
            if column[slot] != GREEN and column[slot + 1] == WHITE:
                column[slot : slot + 2] = WHITE, column[slot]
    return tuple(column)


def _tree(stream: Stream) -> Column:
    top = stream.choice((RED, YELLOW))
    return top, *stream.sample((WHITE, WHITE, stream.choice((RED, YELLOW)), GREEN), SLOTS - 1)


NEWTON = Rule(
    "newton",
    Idea(N_("The balls of column 1 fall, except green ones."), newton),
    Idea(N_("All the balls of column 1 fall."), lambda case: piled(balls(case.one))),
    sides(_tree),
)


def _in_turn(case: Case) -> Answer:
    return zipped(case.one, case.two)


def roadworks(case: Case) -> Column:
    one, two = (tuple(car for car in lane if car != RED) for lane in (case.one, case.two))
    return *[RED] * case.balls.count(RED), *zipped(one, two)


def _lanes(stream: Stream) -> Test:
    cars = stream.shuffled((BLACK, *RAINBOW))
    left, right = stream.choice(((2, 2), (3, 3), (2, 3), (3, 2), (4, 2), (1, 3), (4, 1), (1, 4)))
    return (*cars[:left], *EMPTY)[:SLOTS], (*cars[-right:], *EMPTY)[:SLOTS]


ROADWORKS = Rule(
    "roadworks",
    Idea(N_("Red goes first. Then the columns take turns to send their highest ball."), roadworks),
    Idea(N_("The columns take turns to send their highest ball."), _in_turn),
    _lanes,
)


def _recast(case: Case, stand_ins: Iterable[str | None]) -> Column:
    waiting = iter(stand_ins)
    return tuple(next(waiting, None) if actor == GREEN else actor for actor in case.one)


def understudies(case: Case) -> Column:
    return _recast(case, (actor for actor in balls(case.two) if actor != GREEN))


def _cast(stream: Stream) -> Test:
    ill, well = stream.between(1, 2), (BLACK, RED, BLUE, VIOLET, YELLOW)
    stage = stream.shuffled([GREEN] * ill + stream.sample(well, SLOTS - ill))
    return tuple(stage), all_different(GREEN, *well)(stream)


UNDERSTUDIES = Rule(
    "understudies",
    Idea(N_("Each green ball of column 1 gives way to the next other colour of column 2."), understudies),
    Idea(
        N_("Each green ball of column 1 gives way to the next ball of column 2."),
        lambda case: _recast(case, case.two),
    ),
    _cast,
)


def _served(case: Case, move: Callable[[Column], Column]) -> Column | None:
    """For each colour called, `move` rearranges the pile from the top down to that colour."""
    pile = case.one
    for called in balls(case.two):
        if called not in pile:
            return None
        depth = pile.index(called) + 1
        pile = move(pile[:depth]) + pile[depth:]
    return pile


def pancakes(case: Case) -> Column | None:
    return _served(case, lambda lifted: lifted[::-1])


def _breakfast(stream: Stream) -> Test:
    pile = all_different(*RAINBOW)(stream)
    return pile, (*stream.sample(pile[1:], stream.choice((1, 1, 2))), *EMPTY)[:SLOTS]


PANCAKES = Rule(
    "pancakes",
    Idea(N_("Turn column 1 over from the top down to each colour in column 2."), pancakes),
    Idea(
        N_("Each colour in column 2 jumps to the top of column 1."),
        lambda case: _served(case, lambda lifted: lifted[-1:] + lifted[:-1]),
    ),
    _breakfast,
    # Nobody can know in which order two calls are served before they have seen it.
    suits=lambda pairs: len(balls(pairs[-1].test[1])) <= max(len(balls(test[1])) for test, _ in pairs[:-1]),
)


def big_wheel(case: Case) -> Answer:
    return rolled(hung(case.one), -case.two.count(BLACK))


BIG_WHEEL = Rule(
    "big_wheel",
    Idea(N_("Column 1 rolls up one floor for each black ball in column 2."), big_wheel),
    Idea(N_("Column 1 always rolls up one floor."), lambda case: rolled(hung(case.one), -1)),
    sides(all_different(*RAINBOW), some([BLACK], 1, 4)),
)


def _fuller(test: Test) -> Column | None:
    one, two = (len(balls(column)) for column in test)
    return None if one == two else test[0] if one > two else test[1]


def sloth(case: Case) -> Column | None:
    if _fuller((case.one, case.two)) is None:
        return None  # a draw would leave the next test without an answer
    return _fuller(case.earlier[-1].test) if case.earlier else EMPTY


SLOTH = Rule(
    "sloth",
    Idea(N_("The fuller column of the test before."), sloth),
    Idea(
        N_("One column of the test before, always the same."),
        lambda case: case.earlier[-1].test[case.secret] if case.earlier else EMPTY,
        (0, 1),
    ),
    both(stack((RED, GREEN, VIOLET, YELLOW), 1, 4)),
    memory=True,
)


def _squeezed_in(case: Case, gaps_give: bool) -> Column | None:
    if case.two.count(BLACK) != 1:
        return None
    place = case.two.index(BLACK)
    pushed = list(case.one[place:])
    if gaps_give and None in pushed:
        pushed.remove(None)
    return *case.one[:place], BLACK, *pushed


def bed(case: Case) -> Column | None:
    return _squeezed_in(case, gaps_give=True)


BED = Rule(
    "bed",
    Idea(N_("Black squeezes into column 1, and pushes the balls down as far as a gap."), bed),
    Idea(
        N_("Black squeezes into column 1, and pushes everything below it down."),
        lambda case: _squeezed_in(case, gaps_give=False),
    ),
    sides(all_different(None, *RAINBOW), some([BLACK], 1, 1)),
)


def railway(case: Case) -> Column | None:
    track, passed = 0, []
    for floor in case.floors:
        if floor[track] == BLACK:
            track = 1 - track
        passed.append(floor[track])
    return None if BLACK in passed else tuple(passed)


def _tracks(stream: Stream) -> Test:
    tracks = [list(all_different(*RAINBOW)(stream)) for _side in range(2)]
    track = 0
    for slot in sorted(stream.sample(range(SLOTS), stream.between(1, 2))):
        # Now and then the buffer is on the track that the train is not on.
        side = track if stream.chance(0.8) else 1 - track
        tracks[side][slot], track = BLACK, 1 - side
    return tuple(tracks[0]), tuple(tracks[1])


RAILWAY = Rule(
    "railway",
    Idea(N_("Go down column 1, and change columns at each black ball in the way."), railway),
    Idea(
        N_("Column 1, with each black ball replaced by its neighbour."),
        lambda case: [right if left == BLACK else left for left, right in case.floors],
    ),
    _tracks,
)


def _slips(case: Case, again: bool) -> Column:
    stairs, slipped = list(case.one), False
    for step in range(SLOTS - 1):
        slipped = case.two[step] == YELLOW and (again or not slipped)
        if slipped:
            stairs[step], stairs[step + 1] = stairs[step + 1], stairs[step]
    return tuple(stairs)


def banana_skins(case: Case) -> Column:
    return _slips(case, again=True)


def _skins(stream: Stream) -> Column:
    steps = stream.sample(range(SLOTS - 1), stream.choice((1, 1, 2, 2, 3)))
    return tuple(YELLOW if step in steps else None for step in range(SLOTS))


BANANA_SKINS = Rule(
    "banana_skins",
    Idea(N_("A ball beside yellow slips down a floor, and may slip again."), banana_skins),
    Idea(N_("A ball beside yellow slips down a floor, once."), lambda case: _slips(case, again=False)),
    sides(all_different(RED, GREEN, BLUE, VIOLET), _skins),
)


def parcel(case: Case) -> Column | None:
    passes_to, route = dict(case.floors), [case.one[0]]
    while len(route) < SLOTS:
        route.append(passes_to.get(route[-1]))
    return tuple(route) if len(set(balls(route))) == SLOTS else None


def _first_pass(case: Case) -> Column:
    return case.one[0], case.two[0], *(ball for ball in case.one[1:] if ball != case.two[0])


def _circle(stream: Stream) -> Test:
    friends = stream.sample(RAINBOW, SLOTS)
    one, two = zip(*stream.shuffled(zip(friends, friends[1:] + friends[:1], strict=True)), strict=True)
    return one, two


PARCEL = Rule(
    "parcel",
    Idea(N_("From the top of column 1, each colour leads to the one beside it."), parcel),
    Idea(N_("Read the top floor across, then the rest of column 1."), _first_pass),
    _circle,
)

RULES = (
    BAT,
    NEWTON,
    ROADWORKS,
    UNDERSTUDIES,
    PANCAKES,
    BIG_WHEEL,
    SLOTH,
    BED,
    RAILWAY,
    BANANA_SKINS,
    PARCEL,
)
