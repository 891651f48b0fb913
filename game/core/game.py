"""A game describes itself once, as the `GAME` of its package. The app knows nothing else about it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Generic

from msgspec import Struct

from game.core.awards import Award
from game.core.challenge import Challenge
from game.core.layouts import Layout
from game.core.match import Seat
from game.core.mode import AnyMode, Mode
from game.core.options import O, Options
from game.core.record import PlayerData
from game.core.rivals import AnyContest


@dataclass(frozen=True)
class PartyTable:
    """What a round may depend on."""

    seats: Sequence[Seat]
    cards_seen: Sequence[int] = ()  # from `Match.cards_seen`
    keep_close: bool = False  # the host asked for handicaps that follow the score
    taught: Sequence[str] = ()  # the keys of the rules cards that the party has seen
    seed: int = 0  # the party's, for a choice that must hold all evening
    earlier: int = 0  # the rounds of this game that the party has played

    @property
    def has_junior(self) -> bool:
        return any(seat.junior for seat in self.seats)


class AnyMatchPlan(Struct, frozen=True):
    """A base class, because mypy would not check the arguments where it expects `MatchPlan[Any]`."""

    mode: AnyMode
    options: Options


class MatchPlan(AnyMatchPlan, Generic[O], frozen=True):
    mode: Mode[O, Any, Any, Any, Any]
    options: O


@dataclass(frozen=True, eq=False)
class PartyRound:
    key: str  # its name in a saved party, unique among all games
    title: str  # marked with N_
    plan: Callable[[PartyTable], AnyMatchPlan]
    blurb: str = ""  # marked with N_: the host of a show introduces it with this
    seconds: int = 180  # about how long it takes
    suits: Callable[[PartyTable], bool] = lambda _table: True  # a usual show leaves it out otherwise
    social: bool = False  # it is about the people in the room; a show alternates these with the others
    crowd_opener: bool = False  # with four adults or more, it comes in place of its game's first puzzle


class PartyRounds(Struct, frozen=True):
    choices: tuple[PartyRound, ...]  # all that a playlist may hold
    opening: tuple[PartyRound, ...]  # a usual party teaches the game with these
    later: tuple[PartyRound, ...]  # and then goes round these
    final: PartyRound | None = None  # for the two leaders
    # Those were the classic style. A show goes round these as far as they suit the table.
    show: tuple[PartyRound, ...] = ()
    burst: PartyRound | None = None  # a show's finale, if this game is the show's first
    last_leg: PartyRound | None = None  # it follows the burst at once, and ends the finale


class Verb(Struct, frozen=True):
    """The first word of a command."""

    name: str
    summary: str
    takes_game: bool = True  # the game's name follows it, as in `deal obake`
    translated: bool = True  # False where programs read the replies


JUDGE = Verb("judge", "referee the cards or guesses on standard input", translated=False)
SOLVE = Verb("solve", "give the master's next guess for each line of standard input", translated=False)
DEAL = Verb("deal", "print a deck")


class Command(Struct, frozen=True):
    verb: Verb
    module: str  # it has `configure(parser)` and `run(arguments)`, and is imported only when chosen


class Importer(Struct, frozen=True):
    """A kind of file that players bring. Its functions raise `Refusal`."""

    title: str  # marked with N_, such as "a card (.tmx)"
    suffixes: tuple[str, ...]
    describe: Callable[[Path], str]  # one line for `check`
    adopt: Callable[[Path, PlayerData], str] | None = None  # keeps a dropped file, and says so
    play: Callable[[Path], AnyMatchPlan] | None = None  # a match for one, offered once it is kept
    claims: Callable[[Path], bool] = lambda _path: True  # where another kind has the same suffix
    # As `Mode.load`, before `adopt`.
    load: Callable[[Path, PlayerData], Iterable[float]] = lambda _path, _player_data: ()


class Features(Struct, frozen=True, eq=False):
    """The parts of a game that need its rules."""

    modes: tuple[AnyMode, ...]  # a tab for each on its set-up screen; its stall opens the first
    party: PartyRounds
    unlisted_modes: tuple[AnyMode, ...] = ()  # the game's own screens lead to these
    awards: tuple[Award, ...] = ()
    layouts: tuple[Layout, ...] = ()
    importers: tuple[Importer, ...] = ()
    contest: AnyContest | None = None  # how a friend's solo game is raced
    challenge: Challenge | None = None  # on the Today screen

    @property
    def all_modes(self) -> tuple[AnyMode, ...]:
        return *self.modes, *self.unlisted_modes


class Game(Struct, frozen=True, eq=False, dict=True):
    """Enough for the title screen and `--help`. The rest is slow to import, so it is loaded on first use."""

    name: str
    package: str  # holds `features.FEATURES`
    title: str  # marked with N_, as is `tagline`
    tagline: str
    stall: str  # its picture on the title screen, under assets/art
    scenes: str  # "module:name" of its `GameScenes`, apart from its features so that rules need no pygame
    commands: tuple[Command, ...] = ()
    credits: tuple[str, ...] = ()  # marked with N_
    bests: str = ""  # "module:name" of a function that yields each `Best`, given the store and a name

    @cached_property
    def features(self) -> Features:
        features: Features = resolve_name(f"{self.package}.features:FEATURES")
        return features

    @property
    def modes(self) -> tuple[AnyMode, ...]:
        return self.features.modes

    @property
    def party(self) -> PartyRounds:
        return self.features.party
