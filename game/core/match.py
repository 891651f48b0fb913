"""A match is its set-up, a seed and a list of timed actions."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from game.core.errors import Illegal

Json: TypeAlias = Any
Options: TypeAlias = Mapping[str, Json]

# Times are whole nanoseconds since the match began, with pauses left out.
MS = 1_000_000
SECOND = 1_000 * MS

# The host may do these two at any moment, in any mode. No time passes between them.
PAUSE = "pause"
RESUME = "resume"

BOT_LEVELS = ("easy", "normal", "hard")
MAX_SEATS = 8
MAX_NAME = 16
MAX_HANDICAP_MS = 3000


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None  # one of BOT_LEVELS, or None for a person
    avatar: int = 0
    handicap_ms: int = 0
    control: str | None = None  # the key or pad button that the person joined with


@dataclass(frozen=True)
class Setup:
    game: str
    seed: int
    seats: tuple[Seat, ...]
    options: Options = field(default_factory=dict)
    seed_chosen: bool = False  # then nothing in the data folder may change the deal
    slow: bool = False  # the accessibility setting: timers run longer

    def paced(self, span_ns: int) -> int:
        """How long a timer runs in this match."""
        return span_ns * 2 if self.slow else span_ns


@dataclass(frozen=True)
class Action:
    t_ns: int
    kind: str
    seat: int | None = None  # None for an act of the host
    data: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True)
class Event:
    """Something that happened. It goes into the event log, so its fields are a promise."""

    name: str
    t_ns: int
    fields: Mapping[str, Json] = field(default_factory=dict)


class Cue(Event):
    """An event for scenes alone, which the log leaves out."""


class Match(ABC):
    """The rules of one match. They never read a clock, a key or a file."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.now = 0
        self.over = False
        self.scores = [0] * len(setup.seats)

    def apply(self, action: Action) -> list[Event]:
        """Takes one action and tells what happened, or raises `Illegal` and changes nothing."""
        if self.over:
            raise Illegal("the match is over")
        if action.t_ns < self.now:
            raise Illegal("time cannot run backwards")
        if action.seat is not None and not 0 <= action.seat < len(self.setup.seats):
            raise Illegal(f"there is no seat {action.seat}")
        events = self._apply(action)
        self.now = action.t_ns
        return events

    @abstractmethod
    def _apply(self, action: Action) -> list[Event]: ...

    @abstractmethod
    def due(self) -> Action | None:
        """The next deadline: what the host will do, and when, unless a player acts first."""

    @abstractmethod
    def view(self, seat: int) -> Hashable | None:
        """What a player in this seat can see, frozen, or None when they have nothing to decide."""

    def standings(self) -> list[tuple[int, ...]]:
        """For each seat a key that sorts the better result higher, tie-breaks included."""
        return [(score,) for score in self.scores]

    def places(self) -> list[int]:
        """Each seat's place from 1. Equal results share a place."""
        standings = self.standings()
        return [1 + sum(other > own for other in standings) for own in standings]

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places()) if place == 1]

    def summary(self) -> dict[str, Json]:
        """Facts to keep in the match's record, for statistics, progress and awards."""
        return {}
