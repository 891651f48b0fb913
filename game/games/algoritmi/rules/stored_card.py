"""A card in the shape of its JSON, which `deal algoritmi` prints and a replay keeps."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.games.algoritmi.rules.card import (
    COLOURS,
    LONGEST,
    MAX_NUMBER,
    MAX_POINTS,
    SLOTS,
    TESTS,
    Card,
    CardType,
    Difficulty,
    Pair,
)

_FULL = Meta(min_length=SLOTS, max_length=SLOTS)
_Ball: TypeAlias = Annotated[str, Meta(pattern=rf"^({'|'.join(COLOURS)})\Z")]
_Column: TypeAlias = Annotated[tuple[_Ball | None, ...], _FULL]


class StoredTest(Struct, frozen=True):
    columns: tuple[_Column, _Column]
    answer: Annotated[tuple[_Ball, ...], _FULL]
    points: Annotated[int, Meta(ge=0, le=MAX_POINTS)]


class StoredCard(Struct, frozen=True, kw_only=True):
    """Decoding refuses whatever a card file could not hold."""

    number: Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
    rule: Annotated[str, Meta(max_length=LONGEST["rule"])] | None = None
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST["name"])]
    difficulty: Difficulty
    type: CardType
    story: Annotated[str, Meta(max_length=LONGEST["story"])] | None = None
    note: Annotated[str, Meta(max_length=LONGEST["note"])] | None = None
    explanation: Annotated[str, Meta(max_length=LONGEST["explanation"])] | None = None
    tests: Annotated[tuple[StoredTest, ...], Meta(min_length=TESTS[0], max_length=TESTS[-1])]
    choose_first: bool = False
    blocks: Annotated[str, Meta(max_length=LONGEST["blocks"])] | None = None
    author: Annotated[str, Meta(max_length=LONGEST["author"])] | None = None

    @staticmethod
    def of(card: Card) -> "StoredCard":
        return StoredCard(
            number=card.number,
            rule=card.rule,
            name=card.name,
            difficulty=card.difficulty,
            type=card.type,
            story=card.story,
            note=card.note,
            explanation=card.explanation,
            tests=tuple(
                StoredTest(*pair, worth) for pair, worth in zip(card.pairs, card.points, strict=True)
            ),
            choose_first=card.choose_first,
            blocks=card.blocks,
            author=card.author,
        )

    def to_card(self) -> Card:
        return Card(
            number=self.number,
            rule=self.rule,
            name=self.name,
            difficulty=self.difficulty,
            type=self.type,
            story=self.story,
            note=self.note,
            explanation=self.explanation or "",
            pairs=tuple(Pair(test.columns, test.answer) for test in self.tests),
            points=tuple(test.points for test in self.tests),
            choose_first=self.choose_first,
            blocks=self.blocks,
            author=self.author,
        )
