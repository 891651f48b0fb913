"""One round: a card's tests in their order of play, and what each seat made of them."""

from dataclasses import dataclass, field

from game.games.algoritmi.rules.board import Pawn, solved_at
from game.games.algoritmi.rules.card import Card, Pair


@dataclass
class Round:
    card: Card
    key: str | None  # how the records name the card; None for an invented one
    gamemaster: int | None
    guessers: tuple[int, ...]  # clockwise from the seat that opens the round
    pile: list[Pair]
    played: list[tuple[Pawn, ...]] = field(default_factory=list)  # the pawns of each answered test

    @property
    def answered(self) -> int:
        return len(self.played)

    @property
    def pairs(self) -> tuple[Pair, ...]:
        """Those that lie on the table."""
        return tuple(self.pile[: self.answered])

    @property
    def finished(self) -> bool:
        return self.answered == len(self.pile)

    def turn_order(self) -> list[int]:
        """For the coming test: the first place moves one seat on with each test."""
        first = self.answered % len(self.guessers)
        return [*self.guessers[first:], *self.guessers[:first]]

    def hits(self, seat: int) -> list[bool]:
        return [Pawn(seat, pair.answer) in pawns for pair, pawns in zip(self.pairs, self.played, strict=True)]

    def solved(self, seat: int) -> int | None:
        return solved_at(self.hits(seat)) if self.finished else None


def clockwise(seats: int, first: int, gamemaster: int | None) -> tuple[int, ...]:
    return tuple(seat for step in range(seats) if (seat := (first + step) % seats) != gamemaster)
