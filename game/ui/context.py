"""What every screen is handed."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from game.core.chance import fresh_seed
from game.core.codec import Json
from game.core.controllers import Controller, assign
from game.core.controls import Control
from game.core.game import AnyMatchPlan
from game.core.layouts import KeyBindings, Rebound
from game.core.match import AnySetup, Seat, Setup
from game.core.mode import Mode
from game.core.options import O
from game.engine.audio import Audio
from game.engine.loop import Loop
from game.storage.event_log import EventLog
from game.storage.journal import Journal
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.phones import Phones, Table
from game.ui.press_guard import PressGuard

if TYPE_CHECKING:
    from game.ui.screen import Screen
    from game.ui.session import AnySession

PauseChoice: TypeAlias = Literal["again", "quit"]


class Launcher(Protocol):
    """The shell's screens, for those below it that may not import them."""

    def open_options(self, mode: Mode[O, Any, Any, Any, Any], options: O | None = None) -> None:
        """Opens a mode's set-up screen, with the options of last time unless others are given."""

    def play(
        self,
        setup: AnySetup,
        then: Callable[["AnySession | None"], object] | None = None,
        *,
        teach: bool = True,
        results: bool = True,
        keep: bool = True,
        known: Container[str] | None = None,
        hands_free: bool = False,
        party: Json = None,
    ) -> None:
        """Unseen rules cards, the match, its results, and again for as long as the players like.

        `then` gets the last match, or None if none began. Without `keep` it is neither stored nor logged.
        `known` holds the rules cards to leave out, in place of those that this machine has shown.
        With `hands_free` the rules cards are brief, and turn once everyone is ready.
        `party` is the saved form of the party whose round this is, which is kept with the match.
        """

    def resume(
        self,
        unfinished: Journal,
        then: Callable[["AnySession | None"], object] | None = None,
        *,
        results: bool = True,
    ) -> None:
        """Goes on with one of `Store.unfinished`, as `play` would have."""

    def watch(self, replay: Path) -> None:
        """Plays a replay back, or says why it cannot."""

    def challenge(self, session: "AnySession") -> None:
        """Offers a finished solo match as a code and a file for a friend to race, or says why it cannot."""

    def pause(self, session: "AnySession", reason: str, then: Callable[[PauseChoice | None], object]) -> None:
        """The pause menu. Its outcome is None to go on."""

    def show_rules(self, setup: AnySetup) -> None:
        """Every rules card for this match."""

    def open_room(self, table: Table, below: "Screen") -> None:
        """Opens the room for phones if it is not open, and shows its QR code."""

    def open_settings(self) -> None:
        """The settings, which lead on to the controls and the keyboard test."""


@dataclass
class AppContext:
    loop: Loop
    store: Store
    audio: Audio
    log: EventLog
    launcher: Launcher = field(init=False)
    guard: PressGuard = field(init=False)
    default_keys: bool = False  # a match started from the command line, until a key is rebound
    windowed: bool = False  # --windowed was given, so a party stays in its window
    seed: int | None = None  # chosen on the command line
    on_pad: bool = False  # whether the last press came from a pad, which decides the hints
    phones: Phones | None = None  # while a room is open
    listen: tuple[str, int] | None = None  # where a room listens, if not in the usual place
    said: set[str] = field(default_factory=set)  # the host's lines so far, which it never repeats

    def __post_init__(self) -> None:
        self.guard = PressGuard(self.loop.clock)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def keys(self) -> Rebound:
        return {} if self.default_keys else self.settings.keys

    @property
    def pads(self) -> list[int]:
        return self.loop.poller.pads.connected

    def setup(self, mode: Mode[O, Any, Any, Any, Any], seats: Sequence[Seat], options: O) -> Setup[O]:
        """A set-up with a new seed, or `WrongOption`. A chosen seed ignores the settings."""
        if self.seed is not None:
            return mode.setup(self.seed, seats, options, seed_chosen=True)
        return mode.setup(fresh_seed(), seats, options, slow=self.settings.slow_timers)

    def play_alone(self, plan: AnyMatchPlan) -> None:
        """For whoever played last, with no results screen."""
        seats = [self.store.players.last().seat()]
        self.launcher.play(self.setup(plan.mode, seats, plan.options), results=False)

    def controllers(self, bindings: KeyBindings | None, seats: Sequence[Seat]) -> list[Controller | None]:
        if bindings and not self.default_keys:
            layout, buttons = bindings.layout, bindings.layout.pad_buttons(self.settings.buttons)
            if buttons != layout.buttons:
                bindings = replace(bindings, layout=replace(layout, buttons=buttons))
        return assign(bindings, seats, self.keys, self.label)

    def label(self, control: Control) -> str:
        return self.loop.poller.labels.of(control)

    def tell(self, message: str) -> None:
        """Shows a notice at the top of the screen for a few seconds."""
        self.store.warn(message)
