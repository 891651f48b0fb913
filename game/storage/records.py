"""The records of past matches. A row that cannot be read is skipped, and stays in the file."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.language import ngettext
from game.core.record import Alike, Record
from game.storage.database import COLUMNS, INSERT, Database, Row
from game.storage.rescue import forgiving_text

T = TypeVar("T")

LATEST = 32_000_000_000  # about the year 3000, past which Windows cannot show a date
BAD_ROW = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_SPARE_ROWS = 100  # asked for beyond those wanted, to stand in for damaged ones
_NAMED_ROWS = 5  # a warning lists no more


def storable_time(seconds: float) -> float:
    """A wrong clock must not make what is stored unreadable."""
    return min(max(seconds, 0), LATEST - 1)


class Records:
    def __init__(self, path: Path, replays: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self.replaced = 0  # how many times stored rows were replaced or changed
        self.replays = replays
        self._warn = warn
        self.database = Database(path, self._is_sound, warn)
        self._skipped: set[int] = set()
        self._summaries: dict[tuple[str, type], tuple[object, list[Alike[Any]]]] = {}

    def add(self, record: Record, replacing: float | None = None) -> bool:
        """Tells whether the record is safely on the disk.

        It takes the place of the same game's abandoned attempt that ended at the time `replacing`.
        """
        result = [record.names, record.scores, record.winners, record.options]
        row = (
            record.game,
            storable(record.board),
            storable(record.names[0]),
            record.finished,
            record.ended_at,
            # By name alone, so that the data folder can be moved.
            record.replay and record.replay.name,
            json.dumps(result, separators=(",", ":")),
            json.dumps(record.summary, separators=(",", ":")),
        )

        def write(database: sqlite3.Connection) -> bool:
            if replacing is not None:
                self.replaced += 1
                attempt = "game = ? AND board = ? AND player = ? AND NOT finished AND ended_at = ?"
                database.execute(f"DELETE FROM matches WHERE {attempt}", [*row[:3], replacing])
            database.execute(INSERT, row)
            return True

        return bool(self.database.attempt(write, writing=True))

    def find(self, wanted: Mapping[str, object], last: int | None = None, skip: int = 0) -> list[Record]:
        """Oldest first, the `last` records (but for the newest `skip`) whose columns are as `wanted`."""
        return self.select(COLUMNS, wanted, self._record, last, skip)

    def count(self, wanted: Mapping[str, object]) -> int:
        return sum(self.select("count(*)", wanted, lambda row: int(row[0])))

    def boards(self, game: str) -> list[tuple[str, str]]:
        """Each player and board that has a record, the last played first."""
        query = (
            "SELECT max(id), player, board FROM matches WHERE game = ? GROUP BY board, player ORDER BY 1 DESC"
        )
        return self.query(query, [game], lambda row: msgspec.convert(row, tuple[str, str]))

    def summaries(self, game: str, kind: type[T]) -> Sequence[Alike[T]]:
        """See `PlayerData.summaries`. Each distinct row is decoded once, until a record is added."""
        stamp = self.database.stamp()
        if (game, kind) not in self._summaries or self._summaries[game, kind][0] != stamp:
            self._summaries[game, kind] = stamp, self._group(game, kind)
        return self._summaries[game, kind][1]

    def select(
        self,
        columns: str,
        wanted: Mapping[str, object],
        build: Callable[[Row], T],
        last: int | None = None,
        skip: int = 0,
        from_id: int = 0,
    ) -> list[T]:
        """`columns` and the keys of `wanted` are SQL from our own code. A value of None matches all.

        A row for which `build` raises is skipped.
        """
        tests = {column: value for column, value in wanted.items() if value is not None}
        where = " AND ".join(["id >= ?", *(f"{column} = ?" for column in tests)])
        # For the last few, reading back from the end is quicker than sorting all that the index finds.
        table = "matches" if last is None else "matches NOT INDEXED"
        query = f"SELECT id, {columns} FROM {table} WHERE {where} ORDER BY id DESC LIMIT ? OFFSET ?"
        values = [from_id, *map(storable, tests.values()), -1 if last is None else last + _SPARE_ROWS, skip]
        return self.query(query, values, build, last)[::-1]

    def _group(self, game: str, kind: type[T]) -> list[Alike[T]]:
        decoder = msgspec.json.Decoder(kind)

        def grouped(database: sqlite3.Connection) -> Iterator[Row]:
            # SQL would sort the long texts to group them, which takes twice as long.
            groups: dict[tuple[str, str], tuple[int, list[float]]] = {}
            query = (
                "SELECT id, result, summary, ended_at FROM matches NOT INDEXED"
                " WHERE game = ? AND ended_at >= 0 AND ended_at < ?"
            )
            for row_id, result, summary, ended_at in database.execute(query, [game, LATEST]):
                if (group := groups.get((result, summary))) is None:
                    group = groups[result, summary] = row_id, []
                group[1].append(ended_at)
            return ((row_id, *texts, times) for texts, (row_id, times) in groups.items())

        names_in = cache(lambda result: read_result(result)[0])

        def build(row: Row) -> Alike[T] | None:
            result, summary, times = row
            names = names_in(result)
            try:
                return Alike(names, decoder.decode(summary), len(times), min(times), max(times))
            except msgspec.ValidationError:
                return None  # a summary of another shape is no damage

        found = filter(None, self._read(grouped, build))
        return sorted(found, key=lambda each: each.first_at)

    def query(
        self,
        query: str,
        values: Sequence[object],
        build: Callable[[Row], T],
        most: int | None = None,
        setup: Callable[[sqlite3.Connection], None] = lambda _database: None,
    ) -> list[T]:
        """The query's first column is the row's id, which `build` does not get."""

        def rows(database: sqlite3.Connection) -> Iterable[Row]:
            setup(database)
            return database.execute(query, values)

        return self._read(rows, build, most)

    def _read(
        self,
        fetch: Callable[[sqlite3.Connection], Iterable[Row]],
        build: Callable[[Row], T],
        most: int | None = None,
    ) -> list[T]:
        bad: set[int] = set()

        def good(rows: Iterable[Row]) -> Iterator[T]:
            for row in rows:
                try:
                    yield build(row[1:])
                except BAD_ROW:
                    bad.add(row[0])

        def read(database: sqlite3.Connection) -> list[T]:
            with suppress(sqlite3.OperationalError):
                return list(islice(good(fetch(database)), most))
            database.text_factory = forgiving_text  # slower, but text that is no UTF-8 does not stop it
            return list(islice(good(fetch(database)), most))

        found = self.database.attempt(read)
        self._tell_skipped(sorted(bad - self._skipped))
        return found or []

    def _tell_skipped(self, rows: Sequence[int]) -> None:
        if rows:
            self._skipped.update(rows)
            text = ngettext(
                "{file}: {count} damaged record is skipped (row {rows}).",
                "{file}: {count} damaged records are skipped (rows {rows}).",
                len(rows),
            )
            listed = ", ".join(map(str, rows[:_NAMED_ROWS])) + "…" * (len(rows) > _NAMED_ROWS)
            self._warn(text.format(file=self.path.name, count=len(rows), rows=listed))

    def _record(self, row: Row) -> Record:
        game, board, player, finished, ended_at, replay, result, summary = row
        names, scores, winners, options = read_result(result)
        summary = json.loads(summary)
        if not (
            all(isinstance(text, str) for text in (game, board, player))
            and isinstance(finished, int)
            and 0 <= ended_at < LATEST
            and isinstance(summary, dict)
        ):
            raise ValueError("a record is damaged")
        path = self.replays / replay if replay else None
        return Record(game, board, ended_at, names, scores, winners, options, summary, bool(finished), path)

    def _is_sound(self, row: Row) -> bool:
        try:
            self._record(row)
        except BAD_ROW:
            return False
        return True


_Result = tuple[tuple[str, ...], tuple[int, ...], tuple[int, ...], dict[str, object]]


def read_result(text: str) -> _Result:
    """A match's names, scores, winners and options."""
    result: _Result = msgspec.convert(json.loads(text), _Result)
    names, scores, winners, _options = result
    if not (0 < len(names) == len(scores) and all(0 <= seat < len(names) for seat in winners)):
        raise ValueError("a record is damaged")
    return result


def storable(value: object) -> object:
    # A file name that is not UTF-8 holds lone surrogates, which SQLite refuses.
    return value.encode("utf-8", "backslashreplace").decode() if isinstance(value, str) else value
