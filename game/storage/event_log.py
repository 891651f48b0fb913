"""The event log: JSON Lines for scripts and stream overlays, each flushed as it is written."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct

from game.core.codec import encode
from game.core.controllers import Controller
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import AnySetup, Cue, Event
from game.core.record import Record
from game.storage import documents, files


class LoggedSeat(Struct, frozen=True):
    name: str
    bot: bool
    keys: dict[str, int]  # each action's scancode


class MatchStarted(Event, frozen=True, tag="match_started"):
    game: str
    seed: int
    seats: list[LoggedSeat]


class MatchResumed(Event, frozen=True, tag="match_resumed"):
    actions: int  # how many had been played
    scores: list[int]


class MatchEnded(Event, frozen=True, tag="match_ended"):
    scores: tuple[int, ...]
    replay: str | None


class EventLog:
    def __init__(self, path: Path | None, warn: Callable[[str], None]) -> None:
        """With no path, events go nowhere."""
        self._warn = warn
        self._path = path
        self._file: BinaryIO | None = None
        if path:
            try:
                files.make_folder(path.parent)
                self._file = path.open("wb")
            except OSError as error:
                raise Refusal(self._trouble(error)) from None

    def write(self, t_ns: int, event: Event) -> None:
        if self._file is None or isinstance(event, Cue):
            return
        fields = encode(event)
        try:
            self._file.write(documents.encode({"event": fields["event"], "t_ns": t_ns, **fields}))
            self._file.flush()
        except OSError as error:
            self._warn(self._trouble(error))
            self.close()

    def match_started(self, t_ns: int, setup: AnySetup, controllers: Sequence[Controller | None]) -> None:
        seats = [
            LoggedSeat(seat.name, seat.bot is not None, controller.scancodes() if controller else {})
            for seat, controller in zip(setup.seats, controllers, strict=True)
        ]
        self.write(t_ns, MatchStarted(setup.game, setup.seed, seats))

    def match_ended(self, t_ns: int, record: Record) -> None:
        self.write(t_ns, MatchEnded(record.scores, str(record.replay) if record.replay else None))

    def close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None

    def _trouble(self, error: OSError) -> str:
        return _("{file}: the event log cannot be written ({cause})").format(
            file=self._path, cause=files.cause(error)
        )
