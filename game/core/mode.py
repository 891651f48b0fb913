"""A mode is one way to play a game. The menus, the command line and the party all read it."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from game.core.chance import Stream
from game.core.codec import Json
from game.core.errors import WrongOption
from game.core.language import _
from game.core.layouts import KeyBindings
from game.core.match import A, A_co, E, Match, Seat, Setup, Timed, V
from game.core.options import Declared, Flag, O, OptionRow, flags_of, read_options, rows_of
from game.core.record import PlayerData

T = TypeVar("T")
D = TypeVar("D")
V_contra = TypeVar("V_contra", contravariant=True)

# Slow work in slices: it yields every millisecond or two, and returns its result.
Thinking: TypeAlias = Generator[None, None, T]


def run_to_end(thinking: Thinking[T]) -> T:
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


class Bot(Protocol[V_contra, A_co]):
    """A bot gets its seat's view and its own stream of chance, and nothing else."""

    def question(self, view: V_contra) -> Hashable | None:
        """The part of the view that the bot must answer, or None when it has nothing to decide.

        `plan` is called again whenever this changes, and only then.
        """

    def plan(self, view: V_contra) -> Timed[A_co] | Thinking[Timed[A_co] | None] | None:
        """The bot's next action and its time, which are the same at any frame rate."""


@dataclass(frozen=True)
class Lesson:
    """One illustrated rules card. The mode's scenes draw the picture for `key`."""

    key: str  # unique among all modes; it is remembered once seen
    title: str
    lines: tuple[str, ...]
    large_picture: bool = False  # for a child: the picture is wide, and each line is a few words


class Mode(ABC, Generic[O, D, A, E, V]):
    """Typed by its options and its deal, and by its match's actions, events and view."""

    name: str
    title: str  # marked with N_, as is `tagline`
    tagline: str
    place: str  # the backdrop and the tune: a name under assets/art/places
    seats: range
    usual_seats = 2
    defaults: O
    junior_choices: Mapping[str, Json] = {}  # the rows that the set-up screen changes when a junior sits down
    deal_type: type[D]
    action_type: object  # the union that A stands for, to read replays with
    rules_version = 1  # raise it when a rule changes, and keep the old rule for `setup.rules_version`
    has_handicaps = False
    one_try_days = 2  # how long a match with one try waits after it was left; longer than any daily deal
    needs_phones = False  # every person must have one
    keeps_attempts = False  # whether an abandoned match is recorded too

    def setup(
        self, seed: int, seats: Sequence[Seat], options: O, *, seed_chosen: bool = False, slow: bool = False
    ) -> Setup[O]:
        """Raises `WrongOption`."""
        options = self.validate(options, seats)
        return Setup(self.name, seed, tuple(seats), options, seed_chosen, slow, self.rules_version)

    def validate(self, options: O, seats: Sequence[Seat]) -> O:
        """Raises `WrongOption`. A mode extends this to check options together, or to derive one."""
        if len(seats) not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            raise WrongOption(
                _("{game} seats {allowed}, not {count}").format(
                    game=_(self.title),
                    allowed=f"{fewest}–{most}" if fewest < most else fewest,
                    count=len(seats),
                )
            )
        return read_options(options, {})

    def upgrade(self, stored: Mapping[str, Json]) -> Mapping[str, Json]:
        """The rows' values that the settings remember, with those of an older version in today's terms."""
        return stored

    def menu(self, options: O, seats: Sequence[Seat], player_data: PlayerData) -> list[OptionRow]:
        """The rows that the set-up screen offers, given the choices so far."""
        adapted = (self.adapt(row, options, seats, player_data) for row in rows_of(options))
        return [row for row in adapted if row]

    def adapt(
        self, offered: OptionRow, options: O, seats: Sequence[Seat], player_data: PlayerData
    ) -> OptionRow | None:
        """Changes a row whose choices or hint depend on something else. None hides it."""
        return offered

    def flags(self) -> list[Declared[Flag]]:
        return flags_of(self.defaults)

    def read_flag(self, flag: Flag, text: str) -> object:
        """A mode extends this for a flag that names a file, since rules touch none."""
        return flag.read(text)

    def load_collection(self, options: O, player_data: PlayerData) -> Iterable[float]:
        """As `load`, for the player's own files. The set-up screen begins on them in its spare time."""
        return ()

    def load(self, options: O) -> Iterable[float]:
        """Reads a long file in slices before `deal`, and yields the share done. It raises nothing."""
        return ()

    @abstractmethod
    def deal(self, setup: Setup[O], player_data: PlayerData) -> D:
        """The match's cards and secrets, which its replay keeps. This is where files are read."""

    @abstractmethod
    def start(self, setup: Setup[O], dealt: D, player_data: PlayerData | None) -> Match[O, A, E, V]:
        """A match at time 0. A replay has no player data: the set-up and the deal must be enough."""

    @abstractmethod
    def bot(self, setup: Setup[O], seat: int, stream: Stream) -> Bot[V, A]: ...

    @abstractmethod
    def lessons(self, options: O) -> list[Lesson]:
        """How to play: the basic card first, then one for each further rule in force."""

    def brief_lessons(self, setup: Setup[O]) -> list[Lesson]:
        """For a show, where a whole room reads from the sofa: best one sentence on each card."""
        return self.lessons(setup.options)

    def bindings(self, options: O) -> KeyBindings | None:
        """None where whoever has the turn uses the whole keyboard."""
        return None

    def advice(self, options: O, on_pad: bool) -> str:
        """When to press, in a few words beside a player's key before a party's round."""
        return ""

    def board(self, setup: Setup[O]) -> str:
        """A name for the matches whose records compare with this one's."""
        return ""

    def again(self, options: O) -> O:
        """The options for another match like this one, without what held only for its day."""
        return options

    def has_one_try(self, options: O) -> bool:
        """Whether the same people, dealt the same again, go on where they left off, as on a daily code."""
        return False

    def identity(self, dealt: D) -> object:
        """What two deals with one try must share to be the same."""
        return dealt

    def trial(self, options: O) -> O | None:
        """Options for a very short unscored match, behind a lesson's Try button."""
        return None

    def score_text(self, score: int) -> str:
        return str(score)


AnyMode: TypeAlias = Mode[Any, Any, Any, Any, Any]
