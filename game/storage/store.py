"""The player's data folder. Nothing is created in it until there is something to save."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import platformdirs

from game.core.codec import Json, encode
from game.core.errors import Refusal
from game.core.mode import AnyMode
from game.core.record import Alike, Record, Replay
from game.core.runner import AnyRunner, restore
from game.storage import documents, files, settings
from game.storage.journal import Journal, Journals, Recorded
from game.storage.line_ups import LineUps
from game.storage.lock import locked
from game.storage.parties import Parties
from game.storage.players import Players
from game.storage.records import Records, storable_time
from game.storage.replays import replay_bytes
from game.storage.settings import Settings

T = TypeVar("T")

_DAY_S = 24 * 3600


class Store:
    """The `PlayerData` that dealers consult, and the place where results are kept."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or platformdirs.user_data_path("three-wits", appauthor=False)).absolute()
        self.records = Records(self.folder / "records.sqlite3", self.folder / "replays", self.warn)
        self.journals = Journals(self.folder / "unfinished", self.warn)
        self.line_ups = LineUps(self.records)
        self.players = Players(self)
        self.parties = Parties(self.folder, self.warn)
        self._warnings: list[str] = []
        self._settings_file = documents.Document(
            self.folder / "settings.json", settings.VERSION, settings.read_settings, self.warn
        )
        self._settings_as_loaded: dict[str, object] = {}

    def warn(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.append(message)

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        return warnings

    @cached_property
    def settings(self) -> Settings:
        loaded = self._settings_file.load() or Settings()
        self._settings_as_loaded = encode(loaded)
        return loaded

    def save_settings(self) -> None:
        """Writes what changed here over what is on the disk, which another copy may have changed."""
        current = encode(self.settings)
        changed = {name: value for name, value in current.items() if value != self._settings_as_loaded[name]}
        if not changed:
            return
        try:
            with locked(self.folder):
                on_disk = encode(self._settings_file.load() or self.settings)
                if self._settings_file.save(on_disk | changed):
                    self._settings_as_loaded = current
        except TimeoutError as error:
            self.warn(documents.cannot_save(error))

    def history(
        self,
        game: str | None = None,
        *,
        board: str | None = None,
        player: str | None = None,
        attempts: bool = False,
        last: int | None = None,
    ) -> list[Record]:
        wanted = {"game": game, "board": board, "player": player, "finished": None if attempts else True}
        return self.records.find(wanted, last)

    def summaries(self, game: str, kind: type[T]) -> Sequence[Alike[T]]:
        return self.records.summaries(game, kind)

    def keep(
        self, runner: AnyRunner, journal: Journal | None = None, ended_at: float | None = None
    ) -> Record:
        """Stores a match, finished or abandoned. The record's `replay` is None unless all of it is safe."""
        match, setup = runner.match, runner.setup
        ended_at = storable_time(time.time() if ended_at is None else ended_at)
        earlier = self.recorded(journal) if journal else None
        if journal:
            journal.write(runner.actions)
            journal.mark_recorded(ended_at)
        record = Record(
            setup.game,
            runner.mode.board(setup),
            ended_at,
            tuple(seat.name for seat in setup.seats),
            tuple(match.scores),
            tuple(match.winners()) if match.over else (),
            _as_stored(setup.options),
            _as_stored(match.summary()),
            match.over,
            self.keep_replay(runner.replay()) if match.over else None,
        )
        # A resumed match is one match, so its record takes the place of the one made when it was left.
        if not self.records.add(record, earlier.ended_at if earlier else None):
            return replace(record, replay=None)
        if journal and match.over and not journal.party:  # a party has yet to save its points
            journal.discard()
        return record

    def unfinished(self, modes: Mapping[str, AnyMode]) -> list[Journal]:
        """The matches that can be resumed, newest first. Each must be claimed again before it is played.

        What a kill kept out of the records goes in first: a finished match, or an attempt that counts.
        """
        found = []
        for journal in self.journals.unfinished(modes):
            mode = modes[journal.replay.setup.game]
            try:
                runner, left_at = restore(mode, journal.replay, None), journal.path.stat().st_mtime
            except (Refusal, OSError) as fault:
                journal.set_aside(fault)
                continue
            done = runner.match.over and not journal.party
            if runner.match.over or mode.keeps_attempts:
                mark = self.recorded(journal)
                if not mark or mark.actions != len(runner.actions):
                    self.keep(runner, journal, left_at)
                elif done:
                    journal.discard()
            if journal.declined and time.time() > left_at + mode.one_try_days * _DAY_S:
                journal.discard()
            elif not done:
                found.append(journal)
        return found

    def abandon(self, unfinished: Journal, modes: Mapping[str, AnyMode]) -> None:
        """For one of `unfinished`."""
        if journal := self.journals.claim(unfinished.path, modes):
            journal.abandon(modes[journal.replay.setup.game])

    def recorded(self, journal: Journal) -> Recorded | None:
        """How far the journal's match had got when it last went into the records, if it ever did."""
        game = journal.replay.setup.game
        marks = reversed(journal.recorded)
        return next(
            (mark for mark in marks if self.records.count({"game": game, "ended_at": mark.ended_at})), None
        )

    def keep_replay(self, replay: Replay, folder: str = "replays") -> Path | None:
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{replay.setup.game}-{secrets.token_hex(4)}.json"
        path = self.folder / folder / name
        try:
            files.write_atomically(path, replay_bytes(replay))
        except OSError as error:
            self.warn(documents.cannot_save(error))
            return None
        return path


def _as_stored(value: object) -> Json:
    """With lists for tuples, so that a new record equals the one that is read back."""
    return json.loads(json.dumps(encode(value)))
