"""What can be done to a card. Each edit returns a new card that a file can hold."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from game.core.errors import Refusal
from game.core.language import LANGUAGES, _
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.blocks import KINDS, MAX_BLOCKS, Block, Program
from game.games.algoritmi.rules.card import LONGEST, MAX_POINTS, SLOTS, TESTS, Card, Pair, usual_points

T = TypeVar("T")
TextField: TypeAlias = Literal["name", "explanation", "story", "note", "author"]

ANSWER = 2  # the answer's place after a test's two columns
BLANK_PAIR = Pair(((None,) * SLOTS, (None,) * SLOTS), ("white",) * SLOTS)
FIRST_BLOCK = Block("take", ("1",))
_USUAL_TESTS = 4


class Slot(NamedTuple):
    test: int
    column: int
    row: int


def blank() -> Card:
    """It gets its number, and must get a name, when it is saved."""
    pairs = (BLANK_PAIR,) * _USUAL_TESTS
    return Card(0, None, "", "easy", "position", "", pairs, usual_points(len(pairs)))


def program_of(card: Card) -> Program:
    """Empty where the answers are painted by hand."""
    try:
        return blocks.parse(card.blocks) if card.blocks and not card.rule else ()
    except Refusal:
        return ()


def ball_at(card: Card, slot: Slot) -> str | None:
    test, answer = card.pairs[slot.test]
    return (*test, answer)[slot.column][slot.row]


def paint(card: Card, slot: Slot, colour: str | None) -> Card:
    """None rubs a ball out, which in an answer leaves it white."""
    if slot.column == ANSWER and program_of(card):
        raise Refusal(_("The blocks fill in the answers. Paint the test instead."))
    test, answer = card.pairs[slot.test]
    if slot.column == ANSWER:
        answer = _put(answer, slot.row, colour or "white")
    else:
        first, second = _put(test, slot.column, _put(test[slot.column], slot.row, colour))
        test = first, second
    return _with_pairs(card, _put(card.pairs, slot.test, Pair(test, answer)), card.points)


def add_test(card: Card) -> Card:
    if len(card.pairs) == TESTS[-1]:
        raise Refusal(_("A card has 3 to 7 tests."))
    return _with_pairs(card, (*card.pairs, BLANK_PAIR), (*card.points, card.points[-1]))


def remove_test(card: Card, index: int) -> Card:
    if len(card.pairs) == TESTS[0]:
        raise Refusal(_("A card has 3 to 7 tests."))
    return _with_pairs(card, _without(card.pairs, index), _without(card.points, index))


def move_test(card: Card, index: int, to: int) -> Card:
    """The points stay where they are, since they go by the order of play."""
    return replace(card, pairs=_swapped(card.pairs, index, to))


def step_points(card: Card, index: int, step: int) -> Card:
    return replace(card, points=_put(card.points, index, min(max(card.points[index] + step, 0), MAX_POINTS)))


def write(card: Card, field: TextField, text: str) -> Card:
    """An explanation that is left empty is written from the blocks again."""
    text = text[: LONGEST[field]]
    match field:
        case "name":
            return replace(card, name=text.strip() or card.name)
        case "explanation":
            return replace(card, explanation=text or blocks.explain(program_of(card)))
        case "story":
            return replace(card, story=text or None)
        case "note":
            return replace(card, note=text or None)
        case "author":
            return replace(card, author=text or None)


def with_program(card: Card, program: Program) -> Card:
    """With no blocks, the answers stay as they are and can be painted."""
    written = [blocks.explain(program_of(card), code) for code in LANGUAGES]
    card = replace(
        card,
        rule=None,
        blocks=blocks.to_text(program) or None,
        type=blocks.type_of(program) if program else card.type,
        explanation=blocks.explain(program) if card.explanation in ("", *written) else card.explanation,
    )
    return _with_pairs(card, card.pairs, card.points)


def add_block(card: Card, block: Block) -> Card:
    """A starting block takes the first one's place, and a step goes last."""
    program = program_of(card) or (FIRST_BLOCK,)
    if KINDS[block.kind].starts:
        return with_program(card, _put(program, 0, block))
    if len(program) == MAX_BLOCKS:
        raise Refusal(_("The machine is full. Take a block out first."))
    return with_program(card, (*program, block))


def remove_block(card: Card, index: int) -> Card:
    """The steps cannot stand without the first block, so they go with it."""
    return with_program(card, _without(program_of(card), index) if index else ())


def move_block(card: Card, index: int, to: int) -> Card:
    return with_program(card, _swapped(program_of(card), index, to))


def turn_value(card: Card, index: int, which: int) -> Card:
    """The next choice for one of a block's values, passing over the one that its other value has."""
    program = program_of(card)
    kind, values = program[index]
    choices = [each for each in KINDS[kind].choices[which] if each not in _without(values, which)]
    value = choices[(choices.index(values[which]) + 1) % len(choices) if values[which] in choices else 0]
    return with_program(card, _put(program, index, Block(kind, _put(values, which, value))))


def _with_pairs(card: Card, pairs: Sequence[Pair], points: tuple[int, ...]) -> Card:
    if program := program_of(card):
        pairs = [Pair(test, blocks.run(program, test)) for test, _answer in pairs]
    usual = card.points == usual_points(len(card.pairs))
    return replace(card, pairs=tuple(pairs), points=usual_points(len(pairs)) if usual else points)


def _put(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: Sequence[T], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


def _swapped(items: Sequence[T], one: int, other: int) -> tuple[T, ...]:
    return _put(_put(items, one, items[other]), other, items[one])
