"""Invented lab rules: a program of blocks, and perhaps one more step that only some tests get."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.core.errors import Refusal
from game.core.language import N_, _, join_sentences
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import BLACK, BLUE, GREEN, RED, VIOLET, YELLOW, balls
from game.games.algoritmi.rules.blocks import Block, Program
from game.games.algoritmi.rules.card import Answer, Test


class Condition(NamedTuple):
    sentence: str  # marked with N_; the step's own sentence follows it
    holds: Callable[[Test], bool]


def _has(colour: str) -> Callable[[Test], bool]:
    return lambda test: colour in test[0] or colour in test[1]


CONDITIONS: Mapping[str, Condition] = {
    RED: Condition(N_("Is there a red ball on the card?"), _has(RED)),
    YELLOW: Condition(N_("Is there a yellow ball on the card?"), _has(YELLOW)),
    GREEN: Condition(N_("Is there a green ball on the card?"), _has(GREEN)),
    BLUE: Condition(N_("Is there a blue ball on the card?"), _has(BLUE)),
    VIOLET: Condition(N_("Is there a violet ball on the card?"), _has(VIOLET)),
    BLACK: Condition(N_("Is there a black ball on the card?"), _has(BLACK)),
    "odd": Condition(
        N_("Is the number of balls on the card odd?"), lambda test: len(balls(test[0] + test[1])) % 2 == 1
    ),
    "fuller": Condition(
        N_("Does column 1 have more balls than column 2?"),
        lambda test: len(balls(test[0])) > len(balls(test[1])),
    ),
    "twins": Condition(
        N_("Does any floor have two of a colour?"),
        lambda test: any(left and left == right for left, right in zip(*test, strict=True)),
    ),
}

STARTS = tuple(
    block
    for kind in ("take", "overlay", "mask", "loners", "zip", "halves")
    for block in blocks.variants(kind)
)
STEPS = (
    *(Block(kind) for kind in ("mirror", "fall", "rise", "sort", "invert")),
    *(Block("shift", (way,)) for way in ("down", "up")),
)


class Recipe(NamedTuple):
    program: Program
    condition: str
    extra: Block  # the step for the tests that meet the condition

    def answer(self, test: Test) -> Answer:
        column = blocks.run(self.program, test)
        return blocks.step(self.extra, column) if CONDITIONS[self.condition].holds(test) else column

    def explain(self) -> str:
        question, step = _(CONDITIONS[self.condition].sentence), blocks.label(self.extra)
        ending = _("{question} Then do one more thing. {step}").format(question=question, step=step)
        return join_sentences((blocks.explain(self.program), ending))

    @property
    def text(self) -> str:
        """Such as "take 1 | mirror if red": the condition belongs to the last block."""
        return f"{blocks.to_text((*self.program, self.extra))} if {self.condition}"


def parse(text: str) -> Recipe:
    """Raises `Refusal`."""
    steps, _if, condition = text.rpartition(" if ")
    if condition not in CONDITIONS or "|" not in steps:
        raise Refusal(_("there is no rule named {rule}").format(rule=repr(text[:60])))
    *program, extra = blocks.parse(steps)
    return Recipe(tuple(program), condition, extra)
