"""Lab rules that must be taken apart, one experiment at a time."""

from collections.abc import Callable, Iterable, Sequence

from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    VIOLET,
    YELLOW,
    balls,
    hung,
    piled,
    rolled,
)
from game.games.algoritmi.rules.algorithms.rule import Case
from game.games.algoritmi.rules.card import SLOTS, Column
from game.games.algoritmi.rules.lab.rule import BALLS, MANY, further, mixed, rule


def _warnings(counts: Iterable[int]) -> Column:
    return tuple((None, BLUE, GREEN, RED)[min(3, count)] for count in counts)


def _mines_near(column: Column, slot: int) -> int:
    return column[max(0, slot - 1) : slot + 2].count(BLACK)


@rule(
    N_("The Minefield"),
    "arithmetic",
    N_(
        "Count the black balls that touch each slot of column 1, corners too: 0 stays empty, 1 is "
        "blue, 2 green, more red."
    ),
    lambda case: _warnings(_mines_near(case.two, slot) for slot in range(SLOTS)),
    lambda case: _warnings(_mines_near(case.one, n) + _mines_near(case.two, n) for n in range(SLOTS)),
    draw=mixed(BLACK, BLACK, fewest=1, most=2),
)
def mines(case: Case) -> Column:
    return _warnings(
        _mines_near(case.one, slot) + _mines_near(case.two, slot) - (ball == BLACK)
        for slot, ball in enumerate(case.one)
    )


@rule(
    N_("The Secret Code"),
    "colour",
    N_(
        "Each ball in column 2 moves all of column 1 on by one colour: "
        "red, yellow, green, blue, violet, and red again. Black stays black."
    ),
    lambda case: [further(ball, any(case.two)) for ball in case.one],
    lambda case: [further(left, bool(right)) for left, right in case.floors],
    lambda case: [further(ball, len(set(balls(case.two)))) for ball in case.one],
    draw=MANY,
)
def cipher(case: Case) -> Column:
    return tuple(further(ball, len(balls(case.two))) for ball in case.one)


def _lamps(lit: Callable[[str], object]) -> Column:
    return tuple(colour if lit(colour) else None for colour in (BLUE, RED, GREEN, YELLOW))


@rule(
    N_("On, Off, On"),
    "arithmetic",
    N_(
        "There are four lamps, from the top: blue, red, green and yellow. All start off, and every "
        "ball flicks the switch of its own colour."
    ),
    lambda case: _lamps(case.balls.count),
    lambda case: _lamps(lambda colour: case.balls.count(colour) == 1),
    lambda case: _lamps(lambda colour: (colour in case.one) != (colour in case.two)),
)
def switches(case: Case) -> Column:
    return _lamps(lambda colour: case.balls.count(colour) % 2)


def _popped(row: Iterable[str], chain: bool = True) -> Column:
    left: list[str] = []
    settled = 0  # without a chain reaction, the balls before a pop are safe
    for ball in row:
        if left[settled:][-1:] == [ball]:
            left.pop()
            settled = 0 if chain else len(left)
        else:
            left.append(ball)
    return tuple(left)


@rule(
    N_("Bubble Trouble"),
    "colour",
    N_(
        "Line up the balls of column 1 and then column 2. Two of a colour next to each other pop, "
        "and the line closes up and may pop again. The answer is the first four left."
    ),
    lambda case: _popped(case.balls, chain=False),
    lambda case: _popped(balls(case.one)) + _popped(balls(case.two)),
    lambda case: [ball for ball in case.balls if case.balls.count(ball) == 1],
    draw=mixed(fewest=3, most=4),
)
def bubbles(case: Case) -> Column:
    return _popped(case.balls)


def _ranked(case: Case, crowd: Sequence[str | None]) -> Column:
    return tuple(ball and (None, RED, YELLOW, GREEN, BLUE)[min(4, crowd.count(ball))] for ball in case.one)


@rule(
    N_("The Family Reunion"),
    "arithmetic",
    N_("Each ball of column 1 counts its colour on the card: 1 shows as red, 2 yellow, 3 green, more blue."),
    lambda case: _ranked(case, case.one),
    lambda case: [left and (YELLOW if left in case.two else RED) for left in case.one],
)
def reunion(case: Case) -> Column:
    return _ranked(case, case.balls)


def _records(column: Column, beats: Callable[[int, list[int]], bool]) -> Column:
    ranks = [BALLS.index(ball) if ball else -1 for ball in column]
    return tuple(
        ball if beats(ranks[slot], [-1, *ranks[:slot]]) else None for slot, ball in enumerate(column)
    )


@rule(
    N_("The Record Breaker"),
    "colour",
    N_(
        "A ball of column 2 stays only if it beats every ball above it. "
        "From the weakest: red, yellow, green, blue, violet, black."
    ),
    lambda case: _records(case.two, lambda rank, above: rank > above[-1]),
    lambda case: _records(case.two, lambda rank, above: rank >= max(above)),
    draw=MANY,
)
def records(case: Case) -> Column:
    return _records(case.two, lambda rank, above: rank > max(above))


def _abacus(total: int) -> Column:
    fours, ones = divmod(total, 4)
    return piled([BLUE] * fours + [YELLOW] * ones)


@rule(
    N_("The Times Table"),
    "arithmetic",
    N_("Multiply the numbers of balls in the two columns. Blue is worth four, and yellow one."),
    lambda case: _abacus(len(case.balls)),
    lambda case: _abacus(max(len(balls(case.one)), len(balls(case.two)))),
)
def times(case: Case) -> Column:
    return _abacus(len(balls(case.one)) * len(balls(case.two)))


def _looked_up(case: Case, unknown: Callable[[str], str | None]) -> Column:
    meanings = dict(case.floors[::-1])
    return tuple(word and meanings.get(word, unknown(word)) for word in case.two)


@rule(
    N_("The Phrase Book"),
    "colour",
    N_(
        "The card is its own phrase book. Find each ball of column 2 in column 1, from the top, "
        "and write down what stands beside it there. A colour that is not in column 1 becomes black."
    ),
    lambda case: _looked_up(case, lambda _word: None),
    lambda case: [word and (word if word in case.one else BLACK) for word in case.two],
    lambda case: [word and dict(case.floors).get(word, BLACK) for word in case.two],
    draw=mixed(fewest=3, most=4),
)
def phrase_book(case: Case) -> Column:
    return _looked_up(case, lambda _word: BLACK)


def _drifted(case: Case, arrivals: Callable[[list[str]], str | None], sides: int = 2) -> Column:
    floors: list[list[str]] = [[] for _floor in range(SLOTS)]
    for slot, floor in enumerate(case.floors):
        for ball in balls(floor[:sides]):
            floors[min(SLOTS - 1, max(0, slot + (ball == BLUE) - (ball == RED)))].append(ball)
    return tuple(arrivals(floor) if len(floor) > 1 else next(iter(floor), None) for floor in floors)


@rule(
    N_("Hot and Cold"),
    "position",
    N_(
        "Red rises a floor and blue sinks one, if they can. Then the two columns merge: "
        "a floor with one ball shows it, and one with more shows black."
    ),
    lambda case: _drifted(case, lambda _crowd: BLACK, 1),
    lambda case: _drifted(case, lambda crowd: crowd[0] if len(set(crowd)) == 1 else BLACK),
    lambda case: [BLACK if left and right else left or right for left, right in case.floors],
    draw=mixed(RED, BLUE, fewest=1, most=2),
)
def drift(case: Case) -> Column:
    return _drifted(case, lambda _crowd: BLACK)


def _merged(row: Sequence[str], again: bool) -> Column:
    pile: list[str | None] = []
    made = False  # the top of the pile has just been merged
    for ball in reversed(row):
        pile.append(ball)
        merging = again or not made
        made = False
        while merging and len(pile) > 1 and pile[-1] == pile[-2]:
            pile[-2:], made, merging = [further(pile[-1], 1)], True, again
    return piled(balls(pile[::-1]))


@rule(
    N_("The Alchemist"),
    "colour",
    N_(
        "Column 1 falls. From the bottom up, two of a colour that meet melt into one ball "
        "of the next colour, which may melt again: red, yellow, green, blue, violet, red. "
        "Two blacks make a black."
    ),
    lambda case: _merged(balls(case.one), again=False),
    lambda case: piled(balls(case.one)),
    lambda case: piled(balls(case.one)) if BLACK in case.one else _merged(balls(case.one), again=True),
    lambda case: piled(balls(case.one)) if VIOLET in case.one else _merged(balls(case.one), again=True),
    draw=mixed(RED, RED, YELLOW, fewest=1, most=2),
)
def alchemist(case: Case) -> Column:
    return _merged(balls(case.one), again=True)


def _run(case: Case, program: Iterable[str | None]) -> Column:
    column = hung(case.one)
    for order in program:
        if order == RED:
            column = column[::-1]
        elif order == BLUE:
            column = rolled(column, 1)
        elif order == YELLOW:
            column = (column[1], column[0], *column[2:])
    return column


@rule(
    N_("The Little Computer"),
    "position",
    N_(
        "Column 2 is a program, run from the top. Red turns column 1 over, "
        "blue rolls it down a floor, and yellow swaps its top two slots."
    ),
    lambda case: _run(case, case.two[::-1]),
    lambda case: _run(case, dict.fromkeys(case.two)),
    lambda case: _run(case, balls(case.two)[:1]),
    lambda case: _run(case, (order for order in case.two if order != YELLOW)),
    lambda case: _run(case, (order for order in case.two if order != BLUE)),
    draw=mixed(RED, BLUE, YELLOW, fewest=1, most=3),
)
def computer(case: Case) -> Column:
    return _run(case, case.two)


def _trend(left: str | None, right: str | None) -> str | None:
    if not (left and right):
        return None
    return YELLOW if left == right else GREEN if BALLS.index(right) > BALLS.index(left) else RED


@rule(
    N_("Higher or Lower"),
    "colour",
    N_(
        "Colours count up like a rainbow, from red to violet, and black is highest. "
        "A full floor shows green if it goes up from left to right, red if down, and yellow if level. "
        "Any other floor stays empty."
    ),
    lambda case: [left and right and (YELLOW if left == right else GREEN) for left, right in case.floors],
    lambda case: [None if BLACK in floor else _trend(*floor) for floor in case.floors],
    draw=MANY,
)
def trend(case: Case) -> Column:
    return tuple(_trend(*floor) for floor in case.floors)


RULES = (
    mines,
    cipher,
    switches,
    bubbles,
    reunion,
    records,
    times,
    phrase_book,
    drift,
    alchemist,
    computer,
    trend,
)
