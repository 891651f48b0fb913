"""The parts of Algoritmi: balls, tests, answers and the algorithm card."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

COLOURS = ("black", "white", "red", "green", "blue", "violet", "yellow")
DIFFICULTIES = ("easy", "normal", "hard")
TYPES = ("arithmetic", "position", "colour")
SLOTS = 4

# Slots run from top to bottom. None is a slot left out, which an answer never has.
Column: TypeAlias = tuple[str | None, ...]
Test: TypeAlias = tuple[Column, Column]
Answer: TypeAlias = tuple[str, ...]


class Pair(NamedTuple):
    test: Test
    answer: Answer


def usual_points(tests: int) -> tuple[int, ...]:
    """1, 2, then 3 each, and 5 for the last."""
    return (*(min(place, 3) for place in range(1, tests)), 5)


@dataclass(frozen=True)
class Card:
    number: int
    rule: str | None  # None for a home-made card
    name: str  # the texts are as the card's file has them; they go through `_` when shown
    difficulty: str
    type: str
    explanation: str
    pairs: tuple[Pair, ...]
    points: tuple[int, ...]  # by order of play
    story: str | None = None
    note: str | None = None
    choose_first: bool = False  # the round's first player picks the opening test
    blocks: str | None = None  # the workshop program behind a built or invented card, as text
    author: str | None = None
