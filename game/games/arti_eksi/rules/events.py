"""What the room sees happen."""

from enum import StrEnum, auto
from typing import TypeAlias

from game.core.match import Cue, Event


class Ending(StrEnum):
    """How a game of the duel ended."""

    FOUND = auto()
    DRAWN = auto()  # both found it on equal turns, or the sheet is full
    RESIGNED = auto()
    TIMED_OUT = auto()
    FALSE_ALARM = auto()  # a check was called, and found nothing
    FORFEIT = auto()
    VOID = auto()


class ClueWritten(Event, frozen=True, tag="clue"):
    seat: int | None  # who guessed; None for the house
    guess: str
    plus: int
    minus: int


class DuelGameEnded(Event, frozen=True, tag="game_ended"):
    secrets: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    ending: Ending


class SecretRevealed(Event, frozen=True, tag="game_ended"):
    """The end of a game against the computer's secret."""

    secrets: tuple[None, ...]  # no seat keeps one
    secret: str
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class GameBegan(Cue, frozen=True):
    pass


class SecretKept(Cue, frozen=True):
    seat: int


class ClueAsked(Cue, frozen=True):
    pass


class WrongClueFound(Cue, frozen=True):
    pass


class VotedToVoid(Cue, frozen=True):
    pass


class TimeRanOut(Cue, frozen=True):
    seat: int
    on_secret: bool = False  # while choosing a secret, and not while guessing


class Claimed(Cue, frozen=True):
    seat: int


DuelEvent: TypeAlias = (
    ClueWritten
    | DuelGameEnded
    | GameBegan
    | SecretKept
    | ClueAsked
    | WrongClueFound
    | VotedToVoid
    | TimeRanOut
)
SoloEvent: TypeAlias = ClueWritten | SecretRevealed
RaceEvent: TypeAlias = ClueWritten | SecretRevealed | GameBegan | Claimed | TimeRanOut
