"""One round: a card's tests in their order of play, and what each seat made of them."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec import Struct

from game.core.errors import Refusal
from game.core.language import _
from game.games.algoritmi.rules.board import Pawn, solved_at
from game.games.algoritmi.rules.card import Card, Difficulty, Pair
from game.games.algoritmi.rules.options import MAX_ROUNDS
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.summary import CardResult
from game.games.algoritmi.rules.view import Phase, RoundView

# A fresh or invented card is made when its round begins, so that a long game starts as fast as a short one.
Make: TypeAlias = Literal["fresh", "invented", "picture"] | None
MakeCard: TypeAlias = Callable[[int], Generator[None, None, Card]]  # for the round with this index


class DealtRound(Struct, frozen=True, omit_defaults=True):
    make: Make
    key: str | None  # how the records name the card; None for an invented one
    gamemaster: int | None
    card: StoredCard | None = None  # the card to play, or the one to give fresh tests
    difficulty: Difficulty | None = None  # of a card to invent
    first_try: bool | None = None  # only in the puzzle book
    rule: int | None = None  # of a picture card, unless it is left to chance


def check_deal(dealt: Sequence[DealtRound], seats: int) -> None:
    """The deal may come from a damaged replay."""
    wrong = _('"{field}" is missing or wrong')
    if not 0 < len(dealt) <= MAX_ROUNDS:
        raise Refusal(wrong.format(field="dealt"))
    if any(each.gamemaster not in (None, *range(seats if seats > 1 else 0)) for each in dealt):
        raise Refusal(wrong.format(field="gamemaster"))


@dataclass
class Round:
    card: Card
    key: str | None
    gamemaster: int | None
    first_try: bool | None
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

    def solved(self, seat: int) -> int | None:
        return solved_at(seat, self.pairs, self.played) if self.finished else None

    def result(self, seats: int) -> CardResult:
        return CardResult(self.key, self.card.number, len(self.pile), tuple(map(self.solved, range(seats))))

    def view(self, number: int, phase: Phase, announce: bool) -> RoundView:
        face_up: Sequence[Pair] = ()
        if phase is Phase.CHOOSING:
            face_up = self.pile
        elif phase in (Phase.PLACING, Phase.PICKING, Phase.WAITING, Phase.GEARS):
            face_up = [self.pile[self.answered]]
        elif phase is Phase.SCORING:
            face_up = self.pairs[-1:]
        return RoundView(
            number,
            self.card.front(announce),
            self.gamemaster,
            self.pairs,
            tuple(self.played),
            tests=tuple(pair.test for pair in face_up),
            solution=self.card if self.finished and phase in (Phase.EXPLAINING, Phase.DEALING) else None,
            first_try=self.first_try,
        )


def clockwise(seats: int, first: int, gamemaster: int | None) -> tuple[int, ...]:
    return tuple(seat for step in range(seats) if (seat := (first + step) % seats) != gamemaster)
