"""The workshop's blocks, and what each one does. An empty slot counts as white."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.core.language import N_
from game.games.algoritmi.rules.algorithms.columns import (
    BLACK,
    RAINBOW,
    WHITE,
    balls,
    blend,
    hung,
    piled,
    rolled,
    traded,
    zipped,
)
from game.games.algoritmi.rules.card import COLOURS, SLOTS, Answer, CardType


@dataclass(frozen=True)
class Kind:
    name: str
    title: str  # marked with N_, as is `sentence`
    sentence: str  # its fields are {first} and {second}, the block's values
    type: CardType
    work: Callable[..., Answer]  # of both columns, or of the column so far; then the block's values
    choices: tuple[tuple[str, ...], ...] = ()
    starts: bool = False  # it reads the test, so it comes first


_SIDES = ("1", "2")
_PAINTS = tuple(colour for colour in COLOURS if colour != WHITE)
_SWAPS = {"ends": (3, 1, 2, 0), "middle": (0, 2, 1, 3), "neighbours": (1, 0, 3, 2)}
_ROLLS = {"down": 1, "up": -1, "halfway": 2}
_SORTED = (*RAINBOW, BLACK, WHITE)

VALUES = {
    "black": N_("black"),
    "white": N_("white"),
    "red": N_("red"),
    "green": N_("green"),
    "blue": N_("blue"),
    "violet": N_("violet"),
    "yellow": N_("yellow"),
    "any": N_("any but white"),
    "1": N_("column 1"),
    "2": N_("column 2"),
    "both": N_("both columns"),
    "ends": N_("top and bottom"),
    "middle": N_("the middle two"),
    "neighbours": N_("1 with 2, and 3 with 4"),
    "down": N_("one floor down"),
    "up": N_("one floor up"),
    "halfway": N_("two floors down"),
}


def _floors(one: Answer, two: Answer, side: str = "1") -> list[tuple[str, str]]:
    """Each floor, with the ball of column `side` first."""
    return list(zip(one, two, strict=True) if side == "1" else zip(two, one, strict=True))


def _count(one: Answer, two: Answer, colour: str, side: str) -> Answer:
    found = balls({"1": one, "2": two, "both": one + two}[side])
    return piled(BLACK for ball in found if colour in (ball, "any"))


def _difference(one: Answer, two: Answer) -> Answer:
    return piled([BLACK] * abs(len(balls(one)) - len(balls(two))))


def _overlay(one: Answer, two: Answer, side: str) -> Answer:
    return tuple(back if front == WHITE else front for front, back in _floors(one, two, side))


def _mask(one: Answer, two: Answer, side: str) -> Answer:
    return tuple(WHITE if other == WHITE else ball for ball, other in _floors(one, two, side))


def _matches(one: Answer, two: Answer) -> Answer:
    return tuple(left if left == right else WHITE for left, right in _floors(one, two))


def _loners(one: Answer, two: Answer) -> Answer:
    return tuple(found[0] if len(found := balls(floor)) == 1 else WHITE for floor in _floors(one, two))


def _mix(one: Answer, two: Answer) -> Answer:
    return tuple(blend(*floor) or BLACK for floor in _floors(one, two))


def _halves(one: Answer, two: Answer, side: str) -> Answer:
    return one[:2] + two[2:] if side == "1" else two[:2] + one[2:]


def _highest(column: Answer) -> Answer:
    top = next((slot for slot, ball in enumerate(column) if ball != WHITE), SLOTS)
    return hung(column[: top + 1])


_STARTS = (
    Kind(
        "take",
        N_("Take"),
        N_("Take {first}."),
        "position",
        lambda one, two, side: one if side == "1" else two,
        (_SIDES,),
    ),
    Kind(
        "count",
        N_("Count"),
        N_("Count the balls in {second} (colour: {first}), and stack that many black ones, four at most."),
        "arithmetic",
        _count,
        (("any", *_PAINTS), ("both", *_SIDES)),
    ),
    Kind(
        "difference",
        N_("Difference"),
        N_("Stack a black ball for each ball that one column has more than the other."),
        "arithmetic",
        _difference,
    ),
    Kind(
        "overlay",
        N_("Overlay"),
        N_("Take {first}, and fill its gaps from the other column."),
        "position",
        _overlay,
        (_SIDES,),
    ),
    Kind(
        "mask",
        N_("Stencil"),
        N_("Take the balls of {first} that have a ball beside them."),
        "position",
        _mask,
        (_SIDES,),
    ),
    Kind(
        "matches",
        N_("Matches"),
        N_("Keep a colour wherever both columns have it on the same floor."),
        "colour",
        _matches,
    ),
    Kind("loners", N_("Loners"), N_("Take each ball that is alone on its floor."), "position", _loners),
    Kind(
        "mix",
        N_("Mix"),
        N_(
            "Mix each floor: red and blue make violet, yellow and blue green, other different colours black. "
            "One colour, alone or twice, stays."
        ),
        "colour",
        _mix,
    ),
    Kind(
        "zip",
        N_("Zip"),
        N_(
            "Take balls from the tops of the columns in turn, column 1 first. "
            "Skip gaps, and fill from the top."
        ),
        "position",
        zipped,
    ),
    Kind(
        "halves",
        N_("Halves"),
        N_("Take the top half of {first} and the bottom half of the other column."),
        "position",
        _halves,
        (_SIDES,),
    ),
)
_STEPS = (
    Kind("mirror", N_("Flip"), N_("Turn it upside down."), "position", lambda column: column[::-1]),
    Kind(
        "shift",
        N_("Shift"),
        N_("Roll it {first}: what drops off one end comes back at the other."),
        "position",
        lambda column, way: rolled(column, _ROLLS[way]),
        (tuple(_ROLLS),),
    ),
    Kind(
        "fall",
        N_("Fall"),
        N_("Let the balls fall to the bottom."),
        "position",
        lambda column: piled(balls(column)),
    ),
    Kind(
        "rise",
        N_("Rise"),
        N_("Let the balls float to the top."),
        "position",
        lambda column: hung(balls(column)),
    ),
    Kind(
        "swap",
        N_("Swap places"),
        N_("Swap these floors: {first}."),
        "position",
        lambda column, which: tuple([column[slot] for slot in _SWAPS[which]]),
        (tuple(_SWAPS),),
    ),
    Kind("highest", N_("Highest"), N_("Keep only the highest ball."), "position", _highest),
    Kind(
        "sort",
        N_("Sort"),
        N_("Sort it from the top: red, yellow, green, blue, violet, black, white."),
        "colour",
        lambda column: tuple(sorted(column, key=_SORTED.index)),
    ),
    Kind(
        "invert",
        N_("Invert"),
        N_("Turn white into black, and every other colour into white."),
        "colour",
        lambda column: tuple([BLACK if ball == WHITE else WHITE for ball in column]),
    ),
    Kind(
        "keep",
        N_("Keep"),
        N_("Keep only one colour: {first}."),
        "colour",
        lambda column, colour: tuple([ball if ball == colour else WHITE for ball in column]),
        (_PAINTS,),
    ),
    Kind(
        "paint",
        N_("Paint"),
        N_("Paint all but the white balls {first}."),
        "colour",
        lambda column, colour: tuple([WHITE if ball == WHITE else colour for ball in column]),
        (_PAINTS,),
    ),
    Kind(
        "recolour",
        N_("Recolour"),
        N_("Turn {first} into {second}."),
        "colour",
        lambda column, old, new: tuple([new if ball == old else ball for ball in column]),
        (COLOURS, COLOURS),
    ),
    Kind(
        "trade",
        N_("Swap colours"),
        N_("Swap two colours: {first} and {second}."),
        "colour",
        traded,
        (COLOURS, COLOURS),
    ),
)
KINDS = {kind.name: kind for kind in (*(replace(each, starts=True) for each in _STARTS), *_STEPS)}
