"""Cards whose rule a room can see: one column, and one to three things that happen to it."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.games.algoritmi.content.endless import card_of
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import EMPTY, RAINBOW, WHITE
from game.games.algoritmi.rules.blocks import Block
from game.games.algoritmi.rules.card import SLOTS, Card, Column, Difficulty, Pair

_TESTS = 4


def picture_card(
    stream: Stream, difficulty: Difficulty = "easy", rule: int | None = None, junior: bool = False
) -> Card:
    """Every test shows each of the rule's steps at work. The last has one ball more than the others."""
    first, second, third, *others = stream.shuffled(RAINBOW)
    move = stream.choice((Block("mirror"), Block("shift", ("down",)), Block("shift", ("up",))))
    settle = Block(stream.choice(("fall", "rise")))
    dye, bleach = Block("recolour", (first, second)), Block("recolour", (third, WHITE))
    keep = Block("keep", (first,))
    # Each rule's steps, with how many balls the last test has.
    rules: dict[Difficulty, Sequence[tuple[tuple[Block, ...], int]]] = {
        "easy": (
            ((Block("fall"),), 3),
            ((Block("rise"),), 3),
            ((Block("mirror"),), SLOTS),
            ((dye,), SLOTS),
            ((keep,), SLOTS),
            *([((Block("paint", (second,)),), 3)] if junior else []),  # every answer has the same colour
        ),
        "normal": (((move, dye), SLOTS), ((dye, move), SLOTS), ((settle, dye), 3), ((bleach, settle), SLOTS)),
        "hard": (((move, dye, bleach), SLOTS), ((bleach, settle, dye), SLOTS), ((settle, move, dye), 3)),
    }
    choices = rules[difficulty]
    steps, most = stream.choice(choices) if rule is None else choices[rule % len(choices)]
    program = (Block("take", ("1",)), *steps)
    pairs: list[Pair] = []
    while len(pairs) < _TESTS:
        last = len(pairs) == _TESTS - 1
        count = most if last else most - 1
        # An adult's last test has the rule's colour twice, which no earlier one has shown.
        ruled = [first] * (2 if last and not junior and {dye, keep} & set(steps) else 1)
        rest = stream.sample([third, *others], count - len(ruled))
        column: Column = tuple(stream.shuffled([*ruled, *rest, *[WHITE] * (SLOTS - count)]))
        answer = blocks.run(program, (column, EMPTY))
        # If one ball kept its floor from test to test, the rule would seem to be about that floor.
        varied = all(
            each.answer != answer and each.test[0].index(first) != column.index(first) for each in pairs[-1:]
        )
        needed = all(blocks.run(part, (column, EMPTY)) != answer for part in blocks.shortened(program))
        if needed and varied and all(column != each.test[0] for each in pairs):
            pairs.append(Pair((column, EMPTY), answer))
    return card_of(program, difficulty, tuple(pairs))
