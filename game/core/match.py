"""A match is its set-up, its deal and a list of timed actions."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import Meta, Struct

from game.core.awards import Award
from game.core.controls import Control
from game.core.errors import Illegal
from game.core.options import O

# Times are whole nanoseconds since the match began, with pauses left out.
MS = 1_000_000
SECOND = 1_000 * MS

BotLevel: TypeAlias = Literal["easy", "normal", "hard"]
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)
# Each is a picture under assets/art/hats.
Hat: TypeAlias = Literal[
    "chef", "cone", "cowboy", "halo", "jester", "nightcap", "pirate", "propeller", "viking", "wizard"
]
MAX_SEATS = 8
MAX_NAME = 16
MAX_HANDICAP_MS = 3000
MAX_FIGURE = 10**9
_FINALE_STAKES = 3


def whole_seconds(left_ns: int) -> int:
    """As a countdown shows them: rounded up, and never below 0."""
    return max(0, -(-left_ns // SECOND))


@dataclass(frozen=True)
class Seat:
    name: str
    bot: BotLevel | None = None  # None for a person
    avatar: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] = 0
    handicap_ms: Annotated[int, Meta(ge=0, le=MAX_HANDICAP_MS)] = 0
    control: Control | None = None  # the key or pad button that the person joined with
    junior: bool = False  # a child: mistakes cost nothing, and timers run longer
    crowned: bool = False  # in a party: the champion of the last one
    hat: Hat | None = None  # in a party: the last one that they won


@dataclass(frozen=True)
class Rival:
    """Someone who has played the same deal, as a race knows them."""

    name: str  # empty if only their challenge code is known
    figure: Annotated[int, Meta(ge=0, le=MAX_FIGURE)] | None  # the lower the better; None if they gave up
    pace: tuple[Annotated[int, Meta(ge=0, le=MAX_FIGURE)], ...] = ()  # their figure after each card


@dataclass(frozen=True)
class Setup(Generic[O]):
    """`Mode.setup` makes one."""

    game: str  # the mode's name
    seed: int
    seats: tuple[Seat, ...]
    options: O
    seed_chosen: bool = False  # then nothing in the data folder may change the deal
    slow: bool = False  # the accessibility setting: timers run longer
    rules_version: int = 1  # a replay keeps the version that it was played under
    rival: Rival | None = None  # in a race, which sets no record
    head_starts: tuple[int, ...] = ()  # in a show's finale: each seat's points from the evening so far

    @property
    def stakes(self) -> int:
        """How many times each point counts."""
        return _FINALE_STAKES if self.head_starts else 1

    def paced(self, span_ns: int) -> int:
        """How long a timer runs in this match."""
        if self.slow:
            return span_ns * 2
        return span_ns * 3 // 2 if any(seat.junior for seat in self.seats) else span_ns


class Action(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    """Something that the host does, such as turning a card. A subclass's `tag` is its name in replays."""


class SeatAction(Action, frozen=True):
    """Something that a player does."""

    seat: int


# The host may do these two at any moment, in any mode. No time passes between them.
class Pause(Action, frozen=True, tag="pause"):
    pass


class Resume(Action, frozen=True, tag="resume"):
    pass


class Event(Struct, frozen=True, tag_field="event"):
    """Something that the room saw happen. It is logged, so a subclass's `tag` and fields are a promise."""


class Cue(Event, frozen=True):
    """An event for scenes alone, which the log leaves out."""


class Summary(Struct, frozen=True):
    """Facts that a match's record keeps, for statistics and progress."""


A = TypeVar("A", bound=Action)
A_co = TypeVar("A_co", bound=Action, covariant=True)
E = TypeVar("E", bound=Event)
V = TypeVar("V")


@dataclass(frozen=True)
class Timed(Generic[A_co]):
    t_ns: int
    action: A_co


class Match(ABC, Generic[O, A, E, V]):
    """The rules of one match, typed by its options, actions, events and view.

    They never read a clock, a key or a file.
    """

    def __init__(self, setup: Setup[O]) -> None:
        self.setup = setup
        self.now = 0
        self.over = False
        self.scores = list(setup.head_starts) or [0] * len(setup.seats)
        # Slow work of the host's, such as setting an exam. The runner gives it slices, as it does a bot.
        self.work: Iterator[None] | None = None

    def apply(self, t_ns: int, action: A | Pause | Resume) -> Sequence[E]:
        """Takes one action and tells what happened, or raises `Illegal` and changes nothing."""
        if self.over:
            raise Illegal("the match is over")
        if t_ns < self.now:
            raise Illegal("time cannot run backwards")
        if isinstance(action, SeatAction) and not 0 <= action.seat < len(self.setup.seats):
            raise Illegal(f"there is no seat {action.seat}")
        if isinstance(action, Pause | Resume):
            events = self._pause(t_ns) if isinstance(action, Pause) else ()
        else:
            events = self._apply(t_ns, action)
        self.now = t_ns
        return events

    @abstractmethod
    def _apply(self, t_ns: int, action: A) -> Sequence[E]: ...

    def _pause(self, t_ns: int) -> Sequence[E]:
        return ()

    @abstractmethod
    def due(self) -> Timed[A] | None:
        """The next deadline: what the host will do, and when, unless a player acts first."""

    @abstractmethod
    def view(self, seat: int | None) -> V:
        """All that this seat may know now, or with None all that the room may know.

        It is frozen, and shares nothing with the match that a later action changes.
        """

    def preview(self, timed: Timed[A]) -> V:
        """The room's view as it will be after this action, so that its picture can be made ahead."""
        copy = deepcopy(self)
        copy.apply(max(timed.t_ns, self.now), timed.action)
        return copy.view(None)

    def standings(self) -> list[tuple[int, ...]]:
        """For each seat a key that sorts the better result higher, tie-breaks included."""
        return [(score,) for score in self.scores]

    def places(self) -> list[int]:
        """Each seat's place from 1. Equal results share a place."""
        standings = self.standings()
        return [1 + sum(other > own for other in standings) for own in standings]

    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places()) if place == 1]

    def winning_team(self) -> Sequence[int]:
        """Its seats, in a match of teams that one has won. It is named after the first."""
        return ()

    def summary(self) -> Summary:
        return Summary()

    def feats(self, seat: int) -> Mapping[Award, float]:
        """What this seat did towards a party's awards. No value is below 0."""
        return {}

    def hats(self) -> Mapping[int, Hat]:
        """By seat: what its winner wears for the rest of a party."""
        return {}

    def right_ranks(self, seat: int) -> Sequence[int]:
        """For each of this seat's right answers, how many were right before it."""
        return ()

    def cards_seen(self) -> Sequence[int]:
        """The numbers of the cards that this match has spoilt for the rest of a party."""
        return ()

    def fair_handicaps(self) -> Sequence[int]:
        """For each seat, the milliseconds that would have evened out this match. Empty if none is known."""
        return ()


# For code that serves every mode alike.
AnySetup: TypeAlias = Setup[Any]
AnyMatch: TypeAlias = Match[Any, Any, Any, Any]
