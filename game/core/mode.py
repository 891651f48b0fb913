"""A mode describes itself once. The menus, the command line and the party all read this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from game.core.chance import Stream
from game.core.errors import WrongOption
from game.core.language import _
from game.core.match import Action, Json, Match, Options, Seat, Setup
from game.core.record import PlayerData

T = TypeVar("T")

# Slow work in slices: it yields every millisecond or two, and returns its result.
Thinking: TypeAlias = Generator[None, None, T]


def run_to_end(thinking: Thinking[T]) -> T:
    """Runs sliced work to its end at once."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Bot(Protocol):
    def plan(self, view: Any) -> Action | Thinking[Action | None] | None:
        """The bot's next action and its time. It is asked again whenever its view changes.

        The plan depends on the view and the bot's stream alone, so it is the same at any frame rate.
        """


@dataclass(frozen=True)
class Choice:
    value: Json
    label: str  # already translated


@dataclass(frozen=True)
class Option:
    """One row of the set-up screen."""

    key: str
    label: str  # already translated, as is `hint`
    choices: tuple[Choice, ...]
    hint: str = ""


@dataclass(frozen=True)
class Flag:
    """One option of `play`. `read` turns its text into entries of the mode's options."""

    name: str
    metavar: str
    help: str
    read: Callable[[str], Options]


@dataclass(frozen=True)
class Lesson:
    """One illustrated rules card. The mode's scene package draws the picture for `key`."""

    key: str  # unique among all modes; it is remembered once seen
    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class KeyBindings:
    """The keys that each person needs: a layout of `game.core.layouts`, and each slot's action."""

    layout: str
    actions: tuple[str, ...]


class Mode(ABC):
    name: str
    title: str  # marked with N_, as is `tagline`
    tagline: str
    place: str  # the backdrop and the tune: a name under assets/art/places
    seats: range
    usual_seats = 2
    rules_version = 1
    defaults: Options
    flags: tuple[Flag, ...] = ()
    has_handicaps = False
    keeps_attempts = False  # whether an abandoned match is recorded too

    @abstractmethod
    def menu(self, options: Options, seats: Sequence[Seat], player_data: PlayerData) -> list[Option]:
        """The rows that the set-up screen offers, given the choices so far."""

    def validate(self, options: Options, seats: Sequence[Seat]) -> dict[str, Json]:
        """Fills in defaults, or raises `WrongOption`. A mode extends this with its own checks."""
        if len(seats) not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            raise WrongOption(
                _("{game} seats {allowed}, not {count}").format(
                    game=_(self.title),
                    allowed=f"{fewest}–{most}" if fewest < most else fewest,
                    count=len(seats),
                )
            )
        return {**self.defaults, **options}

    @abstractmethod
    def deal(self, setup: Setup, player_data: PlayerData) -> Json:
        """The match's cards and secrets as plain JSON. This is where files are read."""

    @abstractmethod
    def start(self, setup: Setup, dealt: Json, player_data: PlayerData | None) -> Match:
        """A match at time 0. A replay has no shelf: the set-up and the deal must be enough."""

    @abstractmethod
    def bot(self, setup: Setup, seat: int, stream: Stream, player_data: PlayerData) -> Bot: ...

    @abstractmethod
    def lessons(self, options: Options) -> list[Lesson]:
        """How to play: the basic card first, then one for each further rule in force."""

    def hand(self, options: Options) -> KeyBindings | None:
        """None where whoever has the turn uses the whole keyboard."""
        return None

    def board(self, setup: Setup) -> str:
        return ""

    def trial(self, options: Options) -> Options | None:
        """Options for a very short unscored match, behind a lesson's Try button."""
        return None

    def score_text(self, score: int) -> str:
        return str(score)
