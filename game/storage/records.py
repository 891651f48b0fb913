"""The records of past matches, in one SQLite file that several copies of the game can share."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.core.errors import Refusal
from game.core.record import Record
from game.storage import documents, files
from game.storage.lock import locked

T = TypeVar("T")

# Each entry brings the file from one `user_version` to the next. A released entry never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            board TEXT NOT NULL,
            player TEXT NOT NULL,
            finished INTEGER NOT NULL,
            ended_at REAL NOT NULL,
            replay TEXT,
            result TEXT NOT NULL,
            summary TEXT NOT NULL
        )""",
        "CREATE INDEX by_board ON matches (game, board, player)",
    ),
)

_BROKEN = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_TROUBLE = (sqlite3.Error, OSError, ValueError, TypeError, RecursionError)
LATEST = 32_000_000_000  # about the year 3000, past which Windows cannot show a date


class Records:
    def __init__(self, path: Path, replays: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._replays = replays
        self._warn = warn

    def add(self, record: Record) -> bool:
        """Tells whether the record is safely on the disk."""
        result = [record.names, record.scores, record.winners, record.options]
        row = (
            record.game,
            _storable(record.board),
            _storable(record.names[0]),
            record.finished,
            record.ended_at,
            # By name alone, so that the data folder can be moved.
            record.replay and record.replay.name,
            json.dumps(result, separators=(",", ":")),
            json.dumps(record.summary, separators=(",", ":")),
        )
        insert = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
        return bool(self._attempt(lambda database: database.execute(insert, row), writing=True))

    def find(self, wanted: Mapping[str, object], last: int | None = None, skip: int = 0) -> list[Record]:
        """Oldest first, the `last` records (but for the newest `skip`) whose columns are as `wanted`."""
        columns = "game, board, ended_at, finished, replay, result, summary"
        return self.select(columns, wanted, self._record, last, skip)

    def count(self, wanted: Mapping[str, object]) -> int:
        return sum(self.select("count(*)", wanted, lambda row: int(row[0])))

    def boards(self, game: str) -> list[tuple[str, str]]:
        """Each player and board that has a record, the last played first."""
        query = (
            "SELECT player, board FROM matches WHERE game = ? GROUP BY board, player ORDER BY max(id) DESC"
        )
        found = self._attempt(lambda database: database.execute(query, [game]).fetchall())
        return [(str(player), str(board)) for player, board in found or ()]

    def select(
        self,
        columns: str,
        wanted: Mapping[str, object],
        build: Callable[[Sequence[Any]], T],
        last: int | None = None,
        skip: int = 0,
        from_id: int = 0,
    ) -> list[T]:
        """`columns` and the keys of `wanted` are SQL from our own code. A value of None matches all."""
        tests = {column: value for column, value in wanted.items() if value is not None}
        where = " AND ".join(["id >= ?", *(f"{column} = ?" for column in tests)])
        query = f"SELECT {columns} FROM matches WHERE {where} ORDER BY id DESC LIMIT ? OFFSET ?"
        values = [from_id, *map(_storable, tests.values()), -1 if last is None else last, skip]
        found = self._attempt(lambda database: list(map(build, database.execute(query, values))))
        return found[::-1] if found else []

    def _record(self, row: Sequence[Any]) -> Record:
        game, board, ended_at, finished, replay, result, summary = row
        names, scores, winners, options = json.loads(result)
        record = Record(
            game,
            board,
            float(ended_at),
            tuple(names),
            tuple(scores),
            tuple(winners),
            options,
            json.loads(summary),
            bool(finished),
            self._replays / replay if replay else None,
        )
        if not _sound(record):
            raise ValueError("a record is damaged")
        return record

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool = False) -> T | None:
        """Does the work, in a new file if the old one proves damaged. Trouble becomes a warning."""
        if not writing:
            with suppress(Refusal, *_TROUBLE):
                return self._do(work, writing)
        # Without the lock we might set aside the sound file that another copy has just begun.
        with locked(self.path.parent):
            return self._insist(work, writing)

    def _do(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        if not writing and not files.exists(self.path):
            return None
        with self._open(writing) as database:
            return work(database) if database else None

    def _insist(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        for _try in range(2):
            try:
                return self._do(work, writing)
            except Refusal as refusal:
                self._warn(str(refusal))
                return None
            except _TROUBLE as error:
                # An error without SQLite's code comes from a row that cannot be decoded.
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
                if isinstance(error, OSError) or code not in _BROKEN:
                    cause = files.cause(error)
                    self._warn(documents.cannot_save(cause) if writing else f"{self.path}: {cause}")
                    return None
                if not documents.put_aside(self.path, self._warn):
                    return None
        return None

    @contextmanager
    def _open(self, writing: bool) -> Iterator[sqlite3.Connection | None]:
        if writing:
            files.make_folder(self.path.parent)
        with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as database:
            # Taking the lock first stops two copies from both migrating.
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise documents.too_new(self.path)
            if version == 0 and not writing:
                yield None
                return
            for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                for statement in statements:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {number}")
            yield database
            database.execute("COMMIT")


def _storable(value: object) -> object:
    # A file name that is not UTF-8 holds lone surrogates, which SQLite refuses.
    return value.encode("utf-8", "backslashreplace").decode() if isinstance(value, str) else value


def _sound(record: Record) -> bool:
    return (
        0 < len(record.names) == len(record.scores)
        and all(isinstance(text, str) for text in (record.game, record.board, *record.names))
        and all(isinstance(number, int) for number in (*record.scores, *record.winners))
        and all(0 <= seat < len(record.names) for seat in record.winners)
        and 0 <= record.ended_at < LATEST
        and isinstance(record.options, dict)
        and isinstance(record.summary, dict)
    )
