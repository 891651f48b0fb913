"""What every screen is handed."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.core.chance import fresh_seed
from game.core.layouts import Bindings
from game.core.match import Options, Seat, Setup
from game.engine.audio import Audio
from game.engine.loop import Loop
from game.storage.event_log import EventLog
from game.storage.settings import Settings
from game.storage.store import Store

if TYPE_CHECKING:
    from game.ui.session import MatchSession


class Launcher(Protocol):
    """The shell's screens, for those below it that may not import them."""

    def set_up(self, game: str, options: Options | None = None) -> None:
        """Opens a mode's set-up screen."""

    def play(
        self,
        setup: Setup,
        then: Callable[["MatchSession | None"], object] | None = None,
        *,
        teach: bool = True,
        results: bool = True,
        keep: bool = True,
        known: Container[str] | None = None,
    ) -> None:
        """Unseen rules cards, the match, its results, and again for as long as the players like.

        `then` gets the last match, or None if none began. Without `keep` it is neither stored nor logged.
        `known` holds the rules cards to leave out, in place of those that this machine has shown.
        """

    def watch(self, replay: Path) -> None:
        """Plays a replay back, or says why it cannot."""

    def pause(self, play: "MatchSession", reason: str, then: Callable[[str | None], object]) -> None:
        """The pause menu. Its outcome is "again", "quit", or None to go on."""

    def show_rules(self, setup: Setup) -> None:
        """Every rules card for this match."""

    def open_settings(self) -> None:
        """The settings, which lead on to the controls and the keyboard test."""


@dataclass
class AppContext:
    loop: Loop
    store: Store
    audio: Audio
    log: EventLog
    launcher: Launcher = field(init=False)
    default_keys: bool = False  # a match started from the command line, until a key is rebound
    windowed: bool = False  # --windowed was given, so a party stays in its window
    seed: int | None = None  # chosen on the command line
    on_pad: bool = False  # whether the last press came from a pad, which decides the hints

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def keys(self) -> Bindings:
        return {} if self.default_keys else self.settings.keys

    @property
    def pads(self) -> list[int]:
        return self.loop.poller.pads.connected

    def setup(self, game: str, seats: Sequence[Seat], options: Options) -> Setup:
        """A set-up with a new seed. A chosen seed gives the same match whatever the settings are."""
        if self.seed is not None:
            return Setup(game, self.seed, tuple(seats), options, seed_chosen=True)
        return Setup(game, fresh_seed(), tuple(seats), options, slow=self.settings.slow_timers)

    def label(self, control: str) -> str:
        return self.loop.poller.labels.of(control)

    def tell(self, message: str) -> None:
        """Shows a notice at the top of the screen for a few seconds."""
        self.store.warn(message)
