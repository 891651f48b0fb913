"""The parts of Algoritmi: balls, tests, answers and the algorithm card."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.core.language import N_

Difficulty: TypeAlias = Literal["easy", "normal", "hard"]
CardType: TypeAlias = Literal["arithmetic", "position", "colour"]

COLOURS = ("black", "white", "red", "green", "blue", "violet", "yellow")
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
TYPES: tuple[CardType, ...] = get_args(CardType)
SLOTS = 4
TESTS = range(3, 8)  # on one card
EXAM_TESTS = 3
MAX_NUMBER = 99_999
MAX_POINTS = 99
CHOOSE_FIRST_NOTE = N_("The first player chooses the opening test.")
# The most characters in each text.
LONGEST = {"name": 80, "story": 800, "note": 400, "explanation": 800, "author": 40, "rule": 60, "blocks": 800}

# Slots run from top to bottom. None is a slot left out, which an answer never has.
Column: TypeAlias = tuple[str | None, ...]
Test: TypeAlias = tuple[Column, Column]
Answer: TypeAlias = tuple[str, ...]


class Pair(NamedTuple):
    test: Test
    answer: Answer


class TestSlot(NamedTuple):
    """Where a ball lies in a test."""

    column: int
    slot: int


class Trace(NamedTuple):
    """What a rule does to the balls of one pair."""

    origins: tuple[TestSlot | None, ...]  # of each of the answer's balls, where it comes from the test
    used: frozenset[TestSlot]  # the test's balls that make a difference


def is_answer(balls: Answer) -> bool:
    return len(balls) == SLOTS and all(ball in COLOURS for ball in balls)


def usual_points(tests: int) -> tuple[int, ...]:
    """1, 2, then 3 each, and 5 for the last."""
    return (*(min(place, 3) for place in range(1, tests)), 5)


@dataclass(frozen=True)
class CardFront:
    """What is read out before the first test. It gives away neither the rule nor an answer."""

    number: int
    name: str
    story: str | None
    note: str | None
    points: tuple[int, ...]
    choose_first: bool
    invented: bool
    difficulty: Difficulty | None  # None while it is kept secret, as is `type`
    type: CardType | None
    story_held: bool = False  # it has one, which the player keeps back as a hint


@dataclass(frozen=True)
class Card:
    number: int
    rule: str | None  # None for a home-made card
    name: str  # the texts are as the card's file has them; they go through `_` when shown
    difficulty: Difficulty
    type: CardType
    explanation: str
    pairs: tuple[Pair, ...]
    points: tuple[int, ...]  # by order of play
    story: str | None = None
    note: str | None = None
    choose_first: bool = False  # the round's first player picks the opening test
    blocks: str | None = None  # the workshop program behind a built or invented card, as text
    author: str | None = None

    def front(self, announce: bool = True) -> CardFront:
        return CardFront(
            self.number,
            self.name,
            self.story,
            self.note,
            self.points,
            self.choose_first,
            invented=bool(self.blocks and not self.number),
            difficulty=self.difficulty if announce else None,
            type=self.type if announce else None,
        )
