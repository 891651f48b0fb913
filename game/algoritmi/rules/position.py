"""Rules that move balls about."""

from game.algoritmi.card import SLOTS, Answer, Column, Test
from game.algoritmi.rules.columns import (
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
    is_ball,
    piled,
    rolled,
    zipped,
)
from game.algoritmi.rules.draws import all_different, any_of, both, scattered, sides, some, stack
from game.algoritmi.rules.rule import Case, Idea, Rule
from game.core.chance import Stream
from game.core.language import N_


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


def roadworks(case: Case) -> Answer:
    return zipped(case.one, case.two) if case.secret == 1 else zipped(case.two, case.one)


def _two_from_each(case: Case) -> Column:
    first, second = (case.one, case.two) if case.secret == 1 else (case.two, case.one)
    return first[0], second[0], first[1], second[1]


def _lanes(stream: Stream) -> Test:
    cars = stream.shuffled((BLACK, *RAINBOW))
    left, right = stream.choice(((2, 2), (3, 3), (2, 3), (4, 2), (1, 3), (4, 1), (1, 4)))
    return (*cars[:left], *EMPTY)[:SLOTS], (*cars[-right:], *EMPTY)[:SLOTS]


ROADWORKS = Rule(
    "roadworks",
    Idea(N_("The columns take turns to send their highest ball."), roadworks, (1, 2)),
    Idea(N_("Read the top two floors across."), _two_from_each, (1, 2)),
    _lanes,
)


def class_photo(case: Case) -> Column:
    return tuple(front or back for front, back in case.floors)


CLASS_PHOTO = Rule(
    "class_photo",
    Idea(N_("Column 2 shows through the empty slots of column 1."), class_photo),
    Idea(
        N_("Column 2 shows through the empty slots and white balls of column 1."),
        lambda case: [front if is_ball(front) else back for front, back in case.floors],
    ),
    sides(some((WHITE, RED, GREEN, BLUE), 1, 3), all_different(*RAINBOW)),
)


def _called(case: Case) -> int | None:
    called = balls(case.two)
    return case.one.index(called[0]) if len(called) == 1 and called[0] in case.one else None


def queue(case: Case) -> Column | None:
    place = _called(case)
    return None if place is None else (case.one[place], *case.one[:place], *case.one[place + 1 :])


def _swap_with_first(case: Case) -> Column | None:
    place = _called(case)
    if place is None:
        return None
    line = list(case.one)
    line[0], line[place] = line[place], line[0]
    return tuple(line)


QUEUE = Rule(
    "queue",
    Idea(N_("The colour in column 2 jumps to the top of column 1."), queue),
    Idea(N_("The colour in column 2 changes places with the top of column 1."), _swap_with_first),
    sides(all_different(*RAINBOW), some(RAINBOW, 1, 1)),
)


def big_wheel(case: Case) -> Answer:
    return rolled(hung(case.one), case.secret * case.two.count(BLACK))


BIG_WHEEL = Rule(
    "big_wheel",
    Idea(N_("Column 1 rolls one floor for each black ball in column 2."), big_wheel, (1, -1)),
    Idea(N_("Column 1 always rolls one floor."), lambda case: rolled(hung(case.one), case.secret), (1, -1)),
    sides(all_different(*RAINBOW), stack([BLACK], 1, 4)),
)


def echo(case: Case) -> Column:
    side: int = case.secret
    return case.earlier[-1].test[side] if case.earlier else EMPTY


ECHO = Rule(
    "echo",
    Idea(N_("One column of the test before."), echo, (0, 1)),
    Idea(
        N_("One column of the first test, again and again."),
        lambda case: case.earlier[0].test[case.secret] if case.earlier else EMPTY,
        (0, 1),
    ),
    both(some((RED, GREEN, BLUE, YELLOW), 3, 4)),
    memory=True,
)


def _alone(case: Case) -> Column:
    return tuple(dancers[0] if len(dancers := balls(floor)) == 1 else None for floor in case.floors)


def wallflowers(case: Case) -> Answer:
    return piled(balls(_alone(case)))


WALLFLOWERS = Rule(
    "wallflowers",
    Idea(N_("Full floors vanish, and the other balls fall."), wallflowers),
    Idea(N_("Full floors vanish, and the other balls stay."), _alone),
    scattered(RAINBOW, 4, 6),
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
    CLASS_PHOTO,
    QUEUE,
    BIG_WHEEL,
    ECHO,
    WALLFLOWERS,
    RAILWAY,
    BANANA_SKINS,
    PARCEL,
)
