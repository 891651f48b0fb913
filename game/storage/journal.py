"""A match in progress, as a file that only grows: its set-up and deal, and then a line for each action.

A copy of the game holds a lock on each journal that it is using. The system frees it after a kill.
"""

import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.core.codec import Json, decode, encode
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Action, Timed
from game.core.mode import AnyMode
from game.core.record import Replay
from game.storage import documents, files
from game.storage.replays import action_json, read_action, replay_from, replay_json
from game.storage.seats import rename_in

VERSION = 1


class _Header(Struct):
    version: int
    match: Json  # a replay without actions
    party: Json = None


class Recorded(Struct, frozen=True):
    """The match is going into the records, as it stands after this many actions."""

    ended_at: Annotated[float, Meta(ge=0)]
    actions: int


class Journal:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        from filelock import FileLock  # slow to import, and most commands save nothing

        self.path = path
        self.replay: Replay  # as far as the file had it when it was begun or read
        self.party: Json = None  # the party whose round it is, as it stood before the round
        self.declined = False  # the players have left it, so it is no longer offered
        self.notes: Json = None  # what the players have jotted down
        self.recorded: list[Recorded] = []
        self._warn = warn
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._actions = 0  # how many are written or waiting
        self._waiting = b""
        self._size = 0  # of the whole lines in the file
        self._failed = False
        self._unsynced = False
        self._syncing: threading.Thread | None = None

    def write(
        self, actions: Sequence[Timed[Action]], notes: Json = None, coming: Timed[Action] | None = None
    ) -> None:
        """Appends the actions that are new, and the notes if they changed. It is quick when nothing is.

        `coming` will happen while nothing may be written, such as turning a card. A reader takes it as done.
        """
        lines = [action_json(timed) for timed in actions[self._actions :]]
        self._actions = len(actions)
        if coming:
            lines.append({"coming": action_json(coming)})
        if notes is not None and notes != self.notes:
            self.notes = notes
            lines.append({"notes": notes})
        if lines or (self._waiting and not self._failed):
            self._append(lines)

    def sync_in_background(self) -> None:
        """A written line outlives a kill. Outliving a power cut takes a wait that no frame should make."""
        if self._unsynced and not (self._syncing and self._syncing.is_alive()):
            self._unsynced, self._syncing = False, threading.Thread(target=self._sync)
            self._syncing.start()

    def mark_recorded(self, ended_at: float) -> None:
        """Comes before the record is added, so that after a kill we can tell whether it was."""
        self.recorded.append(Recorded(ended_at, self._actions))
        self._append([{"recorded": encode(self.recorded[-1])}])

    def mark_declined(self, declined: bool) -> None:
        if declined != self.declined:
            self.declined = declined
            self._append([{"declined": declined}])

    def release(self) -> None:
        """Leaves the match to be resumed, by this copy of the game or another."""
        if self._syncing:
            self._syncing.join()
        if self._unsynced:
            self._unsynced = False
            self._sync()
        self._lock.release()

    def abandon(self, mode: AnyMode) -> None:
        """The players do not want to go on. A match that has only one try is kept all the same."""
        if mode.has_one_try(self.replay.setup.options):
            self.mark_declined(True)
            self.release()
        else:
            self.discard()

    def discard(self) -> None:
        self._unsynced = False
        if self._syncing:
            self._syncing.join()  # Windows cannot delete an open file
        with suppress(OSError):
            self.path.unlink()
        self._lock.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()

    def set_aside(self, fault: object) -> None:
        """For a journal that cannot be played at all."""
        if documents.put_aside(self.path, self._warn, fault):
            self.discard()
        self.release()

    def _begin(self, replay: Replay, party: Json) -> None:
        self.replay, self.party = replace(replay, actions=()), party
        self._waiting = documents.encode(encode(_Header(VERSION, replay_json(self.replay), party)))

    def _append(self, lines: Sequence[Json]) -> None:
        self._waiting += b"".join(map(documents.encode, lines))
        try:
            if not self._lock.is_locked:
                files.make_folder(self.path.parent)
                self._lock.acquire()
            with self.path.open("ab") as file:
                if file.tell() > self._size:  # a kill or a full disk tore the last line
                    file.truncate(self._size)
                file.write(self._waiting)
        except OSError as error:
            if not self._failed:
                self._warn(documents.cannot_save(error))
            self._failed = True
            return
        self._size += len(self._waiting)
        self._waiting, self._failed, self._unsynced = b"", False, True

    def _rename(self, old: str, new: str) -> None:
        # A journal that is damaged, or that another copy is playing, keeps the old name.
        with suppress(OSError, Refusal, ValueError, LookupError, TypeError), self._lock:
            first, _newline, rest = files.read_bytes(self.path, documents.MAX_BYTES).partition(b"\n")
            header = documents.parse(first.decode("utf-8-sig"))
            seated = rename_in(header["match"]["seats"], old, new)
            if rename_in(header["party"] and header["party"]["players"], old, new) or seated:
                files.write_atomically(self.path, documents.encode(header) + rest)

    def _sync(self) -> None:
        with suppress(OSError), self.path.open("r+b") as file:
            os.fsync(file.fileno())

    def _claim(self, modes: Mapping[str, AnyMode]) -> bool:
        """Locks the file and reads it. Tells whether there is a match to go on with."""
        try:
            self._lock.acquire()
        except OSError:  # another copy is playing it, or the folder is read-only
            return False
        try:
            lines = files.read_bytes(self.path, documents.MAX_BYTES).split(b"\n")[:-1]
            if lines:
                self._read(lines, modes)
                return True
            self.discard()  # a kill came before the first line was whole
        except (documents.Damaged, ValueError) as fault:
            self.set_aside(fault)
        except Refusal as refusal:
            if files.exists(self.path):
                self._warn(str(refusal))
                self.release()
            else:
                self.discard()  # another copy has just finished it
        return False

    def _read(self, lines: Sequence[bytes], modes: Mapping[str, AnyMode]) -> None:
        first = documents.parse(lines[0].decode("utf-8-sig"))
        if documents.take(first, "version", int) > VERSION:
            raise documents.too_new(self.path)
        header, actions = decode(first, _Header), list[Timed[Action]]()
        try:
            self.replay, self.party = replay_from(header.match, modes), header.party
        except documents.TooNew:
            raise documents.too_new(self.path) from None
        except Refusal as refusal:
            raise documents.Damaged(str(refusal)) from None
        self._size, mode, coming = len(lines[0]) + 1, modes[self.replay.setup.game], []
        for number, line in enumerate(lines[1:], 2):
            try:
                entry = documents.parse(line.decode()) if line.strip() else None
                if entry and "notes" in entry:
                    self.notes = entry["notes"]
                elif entry and "recorded" in entry:
                    self.recorded.append(decode(entry["recorded"], Recorded))
                elif entry and "declined" in entry:
                    self.declined = decode(entry["declined"], bool)
                elif entry and "coming" in entry:
                    coming = [read_action(mode, entry["coming"], len(actions) + 1)]
                elif entry is not None:
                    actions.append(read_action(mode, entry, len(actions) + 1))
                    coming = []
            except (ValueError, Refusal):
                # Every later action builds on the lost one, so the match goes on from here.
                place = _("line {line}").format(line=number)
                documents.replace_damaged(
                    self.path, b"\n".join([*lines[: number - 1], b""]), [place], self._warn
                )
                break
            self._size += len(line) + 1
        self.replay, self._actions = replace(self.replay, actions=(*actions, *coming)), len(actions)


class Journals:
    """The folder of unfinished matches."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self._warn = warn

    def begin(self, replay: Replay, party: Json = None) -> Journal:
        """Nothing reaches the disk until the first `write`."""
        name = f"{time.time_ns():020}-{replay.setup.game}-{secrets.token_hex(4)}.jsonl"
        journal = Journal(self.folder / name, self._warn)
        journal._begin(replay, party)
        return journal

    def claim(self, path: Path, modes: Mapping[str, AnyMode]) -> Journal | None:
        """The journal, to be released or discarded later. None if it is gone, damaged or in use."""
        journal = Journal(path, self._warn)
        return journal if journal._claim(modes) else None

    def rename(self, old: str, new: str) -> None:
        with suppress(OSError):
            for path in list(self.folder.glob("*.jsonl")):
                Journal(path, self._warn)._rename(old, new)

    def unfinished(self, modes: Mapping[str, AnyMode]) -> Iterator[Journal]:
        """Those that no copy of the game is playing, newest first. Each is claimed only for its turn."""
        try:
            paths = sorted(self.folder.glob("*.jsonl"), reverse=True)
        except OSError:
            return
        for path in paths:
            if journal := self.claim(path, modes):
                try:
                    yield journal
                finally:
                    journal.release()
