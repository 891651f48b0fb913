"""A program of blocks: one that reads the test, then steps that change the column."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from game.core.errors import Refusal
from game.core.language import LANGUAGES, _, in_language, join_sentences, language
from game.games.algoritmi.rules.algorithms.columns import hung
from game.games.algoritmi.rules.block_kinds import KINDS as KINDS
from game.games.algoritmi.rules.block_kinds import VALUES
from game.games.algoritmi.rules.card import Answer, Card, CardType, Pair, Test

MAX_BLOCKS = 6


class Block(NamedTuple):
    kind: str
    values: tuple[str, ...] = ()


Program: TypeAlias = tuple[Block, ...]


@cache
def variants(kind: str) -> tuple[Block, ...]:
    """Every block of a kind that does something, each once."""
    return tuple(
        Block(kind, values)
        for values in product(*KINDS[kind].choices)
        if len(set(values)) == len(values) and (kind != "trade" or values[0] < values[1])
    )


def default(kind: str) -> Block:
    return variants(kind)[0]


def value_label(value: str) -> str:
    return _(VALUES[value])


def label(block: Block, code: str | None = None) -> str:
    code = code or language()
    words = (in_language(code, VALUES[value]) for value in block.values)
    fields = dict(zip(("first", "second"), words, strict=False))
    return in_language(code, KINDS[block.kind].sentence).format(**fields)


def explain(program: Program, code: str | None = None) -> str:
    return join_sentences((label(block, code) for block in program), code)


def explanation(card: Card) -> str:
    """Any card's explanation in the display language. An author's own words are left alone."""
    try:
        program = parse(card.blocks or "")
    except Refusal:
        return _(card.explanation)
    # The likeliest languages come first, since the catalogue of any other has to be read from the disk.
    codes = (language(), *LANGUAGES)
    written = not card.explanation or any(card.explanation == explain(program, code) for code in codes)
    return explain(program) if written else card.explanation


def type_of(program: Program) -> CardType:
    types = {KINDS[block.kind].type for block in program}
    return "arithmetic" if "arithmetic" in types else "colour" if "colour" in types else "position"


def to_text(program: Program) -> str:
    return " | ".join(" ".join((block.kind, *block.values)) for block in program)


def parse(text: str) -> Program:
    parts = text.split("|", MAX_BLOCKS)
    if len(parts) > MAX_BLOCKS:
        raise Refusal(_("a card has at most {most} blocks").format(most=MAX_BLOCKS))
    program = tuple(_block(part) for part in parts)
    if not KINDS[program[0].kind].starts:
        starts = ", ".join(name for name, kind in KINDS.items() if kind.starts)
        raise Refusal(_("the first block must be one of: {blocks}").format(blocks=starts))
    for block in program[1:]:
        if KINDS[block.kind].starts:
            raise Refusal(_("the block {block} can only come first").format(block=block.kind))
    return program


def _block(text: str) -> Block:
    name, *values = text.lower().replace("color", "colour").split() or [""]
    if name not in KINDS:
        fault = _("there is no block named {block}; the blocks are: {blocks}")
        raise Refusal(fault.format(block=repr(name[:40]), blocks=", ".join(KINDS)))
    choices = KINDS[name].choices
    if len(values) != len(choices) or any(
        v not in allowed for v, allowed in zip(values, choices, strict=True)
    ):
        form = " ".join((name, *("/".join(allowed) for allowed in choices)))
        raise Refusal(_("the block {block} is written like this: {form}").format(block=name, form=form))
    return Block(name, tuple(values))


def begin(block: Block, test: Test) -> Answer:
    return KINDS[block.kind].work(hung(test[0]), hung(test[1]), *block.values)


def step(block: Block, column: Answer) -> Answer:
    return KINDS[block.kind].work(column, *block.values)


def trace(program: Program, test: Test) -> list[Answer]:
    """The column after each block."""
    columns = [begin(program[0], test)]
    for block in program[1:]:
        columns.append(step(block, columns[-1]))
    return columns


def run(program: Program, test: Test) -> Answer:
    return trace(program, test)[-1]


def shortened(program: Program) -> list[Program]:
    """The program without each of its steps in turn."""
    return [program[:place] + program[place + 1 :] for place in range(1, len(program))]


def misses(program: Program, pairs: Sequence[Pair]) -> int:
    return sum(run(program, test) != answer for test, answer in pairs)
