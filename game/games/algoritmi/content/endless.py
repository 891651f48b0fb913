"""Invents cards from the workshop's blocks, for players who know the printed ones."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.language import N_
from game.core.mode import Thinking, run_to_end
from game.games.algoritmi.content import fresh
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import BLANK
from game.games.algoritmi.rules.blocks import Program
from game.games.algoritmi.rules.card import Card, Difficulty, Pair, usual_points

_MOVES = ("mirror", "shift", "fall", "rise", "swap")
_DYES = ("recolour", "trade", "invert", "paint")
_PLAIN_JOINS = ("overlay", "halves", "mask", "zip")
_JOINS = (*_PLAIN_JOINS, "matches", "loners", "mix")
_COUNTS = ("count", "difference")

# Each shape gives the kinds allowed for each block in turn.
_SHAPES: dict[Difficulty, Sequence[tuple[Sequence[str], ...]]] = {
    "easy": (
        (("take",), (*_MOVES, "sort", "highest")),
        (("take",), (*_DYES, "keep")),
        (("count",), ("paint", "rise")),
    ),
    "normal": (
        (_JOINS, _MOVES),
        (_PLAIN_JOINS, _DYES),
        (("take",), _MOVES, ("recolour", "trade")),
        (_COUNTS, ("invert", "highest", "rise")),
    ),
    "hard": (
        (_JOINS, _MOVES, ("recolour", "trade")),
        (_JOINS, ("fall", "rise"), ("mirror", "shift")),
        (_COUNTS, ("highest",), ("mirror", "shift", "invert")),
    ),
}
_TESTS = {"easy": 4, "normal": 5, "hard": 6}

# A name hints at one block: the first, unless that only takes a column.
_NAMES = {
    "count": N_("The Stocktaker"),
    "difference": N_("More or Less"),
    "overlay": N_("Mind the Gaps"),
    "mask": N_("Bring a Friend"),
    "matches": N_("Birds of a Feather"),
    "loners": N_("The Hermits"),
    "mix": N_("Wet Paint"),
    "zip": N_("Your Turn, My Turn"),
    "halves": N_("The Mermaid"),
    "mirror": N_("Handstand"),
    "shift": N_("The Escalator"),
    "fall": N_("Heavy Going"),
    "rise": N_("Balloons"),
    "swap": N_("Musical Chairs"),
    "highest": N_("King of the Hill"),
    "sort": N_("Spring Cleaning"),
    "invert": N_("The Negative"),
    "keep": N_("The Fussy Eater"),
    "paint": N_("School Uniform"),
    "recolour": N_("The Chameleon"),
    "trade": N_("Fancy Dress"),
}


def invent(stream: Stream, difficulty: Difficulty) -> Card:
    """A fair card of two or three blocks. Its texts are English; see `blocks.explanation`."""
    return run_to_end(invent_in_slices(stream, difficulty))


def invent_in_slices(stream: Stream, difficulty: Difficulty) -> Thinking[Card]:
    while True:
        yield
        shape = stream.choice(_SHAPES[difficulty])
        program = tuple(stream.choice(blocks.variants(stream.choice(kinds))) for kinds in shape)
        if not _lively(program, fresh.sample_pairs(program, fresh.draw_for(program, stream), stream)):
            continue
        pairs = yield from fresh.tests_for(program, _TESTS[difficulty], stream, searches=2)
        if pairs and _lively(program, pairs[:-1]) and BLANK not in (pairs[0].answer, pairs[-1].answer):
            return card_of(program, difficulty, pairs)


def card_of(program: Program, difficulty: Difficulty, pairs: tuple[Pair, ...]) -> Card:
    return Card(
        number=0,
        rule=None,
        name=name_of(program),
        difficulty=difficulty,
        type=blocks.type_of(program),
        explanation=blocks.explain(program, "en"),
        pairs=pairs,
        points=usual_points(len(pairs)),
        blocks=blocks.to_text(program),
    )


def name_of(program: Program) -> str:
    return next(_NAMES[block.kind] for block in program if block.kind in _NAMES)


def _lively(program: Program, pairs: Sequence[Pair]) -> bool:
    """The answers vary, and every step makes a difference to at least two in five."""
    varied = len({pair.answer for pair in pairs}) >= min(4, len(pairs))
    return varied and all(
        5 * blocks.misses(part, pairs) >= 2 * len(pairs) for part in blocks.shortened(program)
    )
