"""The event log: JSON Lines for scripts and stream overlays, each flushed as it is written."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from game.core import layouts
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Cue, Event, Setup
from game.core.record import Record
from game.storage import documents, files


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

    def write(self, event: Event, origin_ns: int = 0) -> None:
        """`origin_ns` is the clock's reading at the match's time 0."""
        if self._file is None or isinstance(event, Cue):
            return
        try:
            self._file.write(
                documents.encode({"event": event.name, "t_ns": origin_ns + event.t_ns, **event.fields})
            )
            self._file.flush()
        except OSError as error:
            self._warn(self._trouble(error))
            self.close()

    def match_started(self, t_ns: int, setup: Setup, hands: Sequence[Mapping[str, str]]) -> None:
        seats = []
        for seat, hand in zip(setup.seats, hands, strict=True):
            codes = {action: layouts.scancode_of(control) for action, control in hand.items()}
            keys = {action: code for action, code in codes.items() if code is not None}
            seats.append({"name": seat.name, "bot": seat.bot is not None, "keys": keys})
        self.write(Event("match_started", t_ns, {"game": setup.game, "seed": setup.seed, "seats": seats}))

    def match_ended(self, t_ns: int, record: Record) -> None:
        replay = record.replay and str(record.replay)
        self.write(Event("match_ended", t_ns, {"scores": record.scores, "replay": replay}))

    def close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None

    def _trouble(self, error: OSError) -> str:
        return _("{file}: the event log cannot be written ({cause})").format(
            file=self._path, cause=files.cause(error)
        )
