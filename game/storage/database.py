"""The SQLite file of the records: opening it, migrating it, and what to do when it is damaged."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from game.core.errors import Refusal
from game.core.language import ngettext
from game.storage import documents, files, rescue
from game.storage.lock import locked

T = TypeVar("T")
Row: TypeAlias = Sequence[Any]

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
COLUMNS = "game, board, player, finished, ended_at, replay, result, summary"
INSERT = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"

# A UnicodeError comes from an error message that quotes a damaged schema.
_TROUBLE = (sqlite3.Error, OSError, UnicodeError)


class Database:
    def __init__(self, path: Path, is_sound: Callable[[Row], bool], warn: Callable[[str], None]) -> None:
        """`is_sound` judges a row of `COLUMNS` from a damaged file."""
        self.path = path
        self._is_sound = is_sound
        self._warn = warn
        self._checked_for_rescue = False

    def attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool = False) -> T | None:
        """Does the work, in a new file if the old one proves damaged. Trouble becomes a warning."""
        if not writing:
            with suppress(Refusal, *_TROUBLE):
                if self._checked_for_rescue or not self._files_to_rescue():
                    self._checked_for_rescue = True
                    return self._do(work, writing)
        try:
            # Without the lock we might set aside the sound file that another copy has just begun.
            with locked(self.path.parent):
                try:
                    return self._rescue_and_do(work, writing)
                except _TROUBLE as error:
                    if not self._is_damage(error):
                        raise
                if documents.put_aside(self.path, self._warn):
                    self._checked_for_rescue = False
                    return self._rescue_and_do(work, writing)
        except Refusal as refusal:
            self._warn(str(refusal))
        except _TROUBLE as error:
            self._warn(documents.cannot_save(error) if writing else f"{self.path}: {files.cause(error)}")
        return None

    def stamp(self) -> object:
        """Differs after any change to the file, since its header counts them."""
        with suppress(OSError), self.path.open("rb") as file:
            return self.path.stat().st_mtime_ns, file.read(100)
        return None

    def _rescue_and_do(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        if not self._checked_for_rescue:
            self._checked_for_rescue = True
            for damaged in self._files_to_rescue():
                self._rescue(damaged)
        return self._do(work, writing)

    def _do(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T | None:
        if not writing and not files.exists(self.path):
            return None
        with self._open(writing) as database:
            return work(database) if database else None

    def _is_damage(self, error: Exception) -> bool:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_ERROR:
            # Either our query is wrong, which is no fault of the file's, or its table is not ours.
            try:
                self._do(lambda database: database.execute(f"SELECT id, {COLUMNS} FROM matches"), True)
            except sqlite3.Error as again:
                return getattr(again, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or isinstance(error, UnicodeError)

    def _files_to_rescue(self) -> list[Path]:
        def done(database: sqlite3.Connection) -> set[str]:
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'rescued'").fetchall():
                return set()
            return {name for (name,) in database.execute("SELECT file FROM rescued")}

        damaged = sorted(
            each for each in self.path.parent.glob(f"{self.path.name}.damaged*") if each.is_file()
        )
        known = self._do(done, writing=False) if damaged else None
        return [each for each in damaged if _identity(each) not in (known or ())]

    def _rescue(self, damaged: Path) -> None:
        """Copies the readable rows that the records lack, and puts everything in the order of play."""
        try:
            found = set(map(tuple, rescue.surviving_rows(damaged.read_bytes(), MIGRATIONS[0][0], "matches")))
        except OSError:
            return
        rows = [row[1:] for row in sorted(found, key=itemgetter(0)) if self._is_sound(row[1:])]

        def merge(database: sqlite3.Connection) -> int:
            database.text_factory = rescue.forgiving_text
            present = set(database.execute(f"SELECT {COLUMNS} FROM matches"))
            if missing := [row for row in rows if row not in present]:
                database.executemany(INSERT, missing)
                database.execute(f"CREATE TEMP TABLE merged AS SELECT {COLUMNS} FROM matches ORDER BY id")
                database.execute("DELETE FROM matches")
                database.execute("INSERT INTO matches SELECT NULL, * FROM merged ORDER BY ended_at, rowid")
            database.execute("CREATE TABLE IF NOT EXISTS rescued (file TEXT NOT NULL)")
            database.execute("INSERT INTO rescued VALUES (?)", [_identity(damaged)])
            return len(missing)

        if count := self._do(merge, writing=True):
            text = ngettext(
                "{count} record was rescued from {file}.", "{count} records were rescued from {file}.", count
            )
            self._warn(text.format(count=count, file=damaged.name))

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
            for number, statements in enumerate(MIGRATIONS[max(0, version) :], version + 1):
                for statement in statements:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {number}")
            yield database
            database.execute("COMMIT")


def _identity(damaged: Path) -> str:
    # A player may delete a damaged file, and a later one would then get its name.
    status = damaged.stat()
    return f"{damaged.name!a} {status.st_size} {int(status.st_mtime)}"
