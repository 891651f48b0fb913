"""What the room sees happen."""

from typing import TypeAlias

from game.core.choosing import Answered, Offered, Picked
from game.core.match import Cue, Event
from game.games.algoritmi.rules.board import Pawn
from game.games.algoritmi.rules.card import Answer
from game.games.algoritmi.rules.view import Phase


class RoundStarted(Event, frozen=True, tag="round_started"):
    card: int
    gamemaster: int | None


class Scored(Event, frozen=True, tag="test_scored"):
    pawns: tuple[Pawn, ...]
    answer: Answer
    points: int
    scores: tuple[int, ...]


class PhaseEntered(Cue, frozen=True):
    """It also comes with each new turn."""

    phase: Phase


class TurnedUp(Cue, frozen=True):
    """The next test lies face up."""


class TurnClaimed(Cue, frozen=True):
    seat: int


class PawnPlaced(Cue, frozen=True):
    seat: int


class TimedOut(Cue, frozen=True):
    seats: tuple[int, ...]  # they place no pawn on this test


AlgoritmiEvent: TypeAlias = (
    RoundStarted
    | Scored
    | PhaseEntered
    | TurnedUp
    | TurnClaimed
    | PawnPlaced
    | TimedOut
    | Offered
    | Picked
    | Answered
)
