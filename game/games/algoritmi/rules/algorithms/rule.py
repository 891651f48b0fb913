"""What a rule is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game.core.chance import Stream
from game.games.algoritmi.rules.algorithms.columns import balls, hung
from game.games.algoritmi.rules.card import Answer, Column, Pair, Test


class Case(NamedTuple):
    """All that a rule may look at."""

    one: Column
    two: Column
    secret: Any  # the rule's parameters: each rule has its own shape
    earlier: Sequence[Pair]

    @property
    def balls(self) -> list[str]:
        return balls(self.one + self.two)

    @property
    def floors(self) -> list[tuple[str | None, str | None]]:
        return list(zip(self.one, self.two, strict=True))


# It returns slots from the top down, or None for a test that the rule says nothing about.
Working: TypeAlias = Callable[[Case], Iterable[str | None] | None]
Draw: TypeAlias = Callable[[Stream], Test]


@dataclass(frozen=True)
class Idea:
    """One way to answer tests."""

    gist: str  # marked with N_
    working: Working
    secrets: Sequence[object] = (None,)

    def answer(self, secret: object, earlier: Sequence[Pair], test: Test) -> Answer | None:
        slots = self.working(Case(test[0], test[1], secret, earlier))
        return None if slots is None else hung(slots)


@dataclass(frozen=True)
class Rule:
    id: str
    whole: Idea
    half: Idea  # what someone who has seen only part of the rule would believe
    draw: Draw  # a candidate test; those that the rule cannot answer are drawn again
    memory: bool = False  # the order of the tests matters
    suits: Callable[[Sequence[Pair]], bool] = lambda pairs: True  # what the card's text promises
