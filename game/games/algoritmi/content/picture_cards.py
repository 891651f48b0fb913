"""Cards for a child who cannot read: one column, and one thing that happens to it."""

from game.core.chance import Stream
from game.games.algoritmi.content.endless import card_of
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import EMPTY, RAINBOW, WHITE
from game.games.algoritmi.rules.blocks import Block
from game.games.algoritmi.rules.card import SLOTS, Card, Column, Pair

_TESTS = 4


def picture_card(stream: Stream) -> Card:
    """Every test shows the rule at work, and changes the answer."""
    first, second, *others = stream.shuffled(RAINBOW)
    # Each step, with how many balls a test has.
    step, count = stream.choice(
        (
            (Block("fall"), 2),
            (Block("rise"), 2),
            (Block("mirror"), SLOTS),
            (Block("paint", (second,)), 2),
            (Block("recolour", (first, second)), SLOTS),
            (Block("keep", (first,)), SLOTS),
        )
    )
    program = (Block("take", ("1",)), step)
    pairs: list[Pair] = []
    while len(pairs) < _TESTS:
        column: Column = tuple(
            stream.shuffled([first, *stream.sample(others, count - 1), *[WHITE] * (SLOTS - count)])
        )
        answer = blocks.run(program, (column, EMPTY))
        # If one ball kept its floor from test to test, the rule would seem to be about that floor.
        varied = all(
            each.answer != answer and each.test[0].index(first) != column.index(first) for each in pairs[-1:]
        )
        if answer != column and varied and all(column != each.test[0] for each in pairs):
            pairs.append(Pair((column, EMPTY), answer))
    return card_of(program, "easy", tuple(pairs))
