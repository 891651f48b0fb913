"""Who sat in each recorded match.

A record has only names, and a bot may share a person's. Its replay tells them apart, so each replay's
seats are read once, and the table `bots` keeps the answer.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.core import seating
from game.core.codec import decode
from game.core.match import MAX_SEATS, Seat
from game.storage.database import Row
from game.storage.records import BAD_ROW, Records, read_result, storable
from game.storage.seats import is_name

_TABLE = "TABLE IF NOT EXISTS bots (replay TEXT PRIMARY KEY, seats INTEGER) WITHOUT ROWID"
_JOINED = "matches LEFT JOIN bots USING (replay)"
_NAMES = "CASE WHEN json_valid(result) THEN json_extract(result, '$[0]') END"
_JSON = json.JSONDecoder()
_SLICE = 1000  # replays or records
_HEAD = 8192  # bytes; a replay's seats come before its cards and actions


class Rivalry(NamedTuple):
    """The matches in which one player finished ahead of another, behind them, and level."""

    rival: str
    won: int
    lost: int
    drawn: int


class LineUps:
    def __init__(self, records: Records) -> None:
        self._records = records

    def read_replays(self) -> Iterator[float]:
        """Notes the bots of the replays not yet read, newest first. It yields the share done."""
        query = f"SELECT id, replay FROM {_JOINED} WHERE replay NOT NULL AND bots.replay IS NULL"
        unread = list(dict.fromkeys(self._records.query(query, [], lambda row: str(row[0]), setup=_setup)))
        unread.reverse()
        for first in range(0, len(unread), _SLICE):
            rows = [(name, _bot_mask(self._seats(name))) for name in unread[first : first + _SLICE]]

            def write(database: sqlite3.Connection, rows: list[tuple[str, int | None]] = rows) -> bool:
                database.execute(f"CREATE {_TABLE}")
                database.executemany("INSERT OR IGNORE INTO bots VALUES (?, ?)", rows)
                return True

            if not self._records.database.attempt(write, writing=True):
                return
            yield (first + len(rows)) / len(unread)

    def people(self) -> list[Seat]:
        """Each person in the records as they last sat, the last to play first."""
        query = (
            f"SELECT max(id), {_NAMES} AS names, seats, replay FROM {_JOINED}"
            " WHERE names NOT NULL GROUP BY names, seats ORDER BY 1 DESC"
        )

        def build(row: Row) -> tuple[list[str], int | None, str | None]:
            return msgspec.convert([json.loads(row[0]), *row[1:]], tuple[list[str], int | None, str | None])

        found: dict[str, Seat] = {}
        unsure: dict[str, Seat] = {}
        for names, bots, replay in self._records.query(query, [], build, setup=_setup):
            for index, name in enumerate(names):
                if name in found or not (name and is_name(name)) or _is_bot(bots, index):
                    continue
                if bots is not None and replay:
                    seats = self._seats(replay)
                    seat = seats[index] if index < len(seats) else Seat(name)
                    found[name] = Seat(name, None, seat.avatar, seat.handicap_ms, seat.control, seat.junior)
                elif not seating.is_default_name(name):  # with no replay to ask, an animal may be a bot
                    unsure[name] = Seat(name, None, index % MAX_SEATS)
        return [*found.values(), *(seat for name, seat in unsure.items() if name not in found)]

    def mention(self, name: str) -> bool:
        query = "SELECT id, 1 FROM matches WHERE instr(result, ?) LIMIT 1"
        return bool(self._records.query(query, [json.dumps(name)], bool))

    def rivalries(self, name: str) -> list[Rivalry]:
        """Against each other person, the most played first. Call `read_replays` before."""
        query = (
            f"SELECT id, result, seats, count(*) FROM {_JOINED} WHERE finished"
            " AND instr(result, ?1) AND NOT instr(result, '[[' || ?1 || ']') GROUP BY result, seats"
        )
        won, lost, drawn = Counter[str](), Counter[str](), Counter[str]()

        def build(row: Row) -> tuple[int, dict[str, tuple[bool, int]]]:
            names, scores, winners, _options = read_result(row[0])
            people = (index for index in range(len(names)) if not _is_bot(row[1], index))
            return row[2], {names[index]: (index in winners, scores[index]) for index in people}

        for count, results in self._records.query(query, [json.dumps(name)], build, setup=_setup):
            if own := results.pop(name, None):
                for rival, other in results.items():
                    (won if own > other else lost if own < other else drawn)[rival] += count
        return [
            Rivalry(each, won[each], lost[each], drawn[each])
            for each, _n in (won + lost + drawn).most_common()
        ]

    def rename(self, old: str, new: str, report: Callable[[float], object]) -> bool:
        """Renames a person in every record, or in none. Replays, and bots of that name, stay as they are.

        `report` is told the share done.
        """
        if not self.mention(old):
            return True
        for _share in self.read_replays():
            pass

        @cache
        def renamed(names: tuple[str, ...], bots: int | None) -> tuple[object, str]:
            now = [
                new if name == old and not _is_bot(bots, seat) else name for seat, name in enumerate(names)
            ]
            return storable(now[0]), json.dumps(now, separators=(",", ":"))

        def write(database: sqlite3.Connection) -> bool:
            _setup(database)
            query = f"SELECT id, CAST(result AS BLOB), seats FROM {_JOINED} WHERE instr(result, ?)"
            rows = database.execute(query, [json.dumps(old)]).fetchall()
            for start in range(0, len(rows), _SLICE):
                report(start / len(rows))
                changed = []
                for number, stored, bots in rows[start : start + _SLICE]:
                    with suppress(*BAD_ROW):  # a damaged row stays as it is
                        result = stored.decode()
                        names, end = _JSON.raw_decode(result, 1)  # the names come first
                        first, listed = renamed(tuple(names), bots)
                        changed.append((first, f"[{listed}{result[end:]}", number))
                database.executemany("UPDATE matches SET player = ?, result = ? WHERE id = ?", changed)
            return True

        self._records.replaced += 1
        return bool(self._records.database.attempt(write, writing=True))

    def _seats(self, replay: str) -> tuple[Seat, ...]:
        """Empty if the replay is gone or damaged."""
        return _seats_of(self._records.replays / replay)


def _seats_of(path: Path) -> tuple[Seat, ...]:
    try:
        if not path.is_file():
            return ()
        with path.open("rb") as file:
            rest = file.read(_HEAD).decode(errors="ignore").partition('"seats":')[2]
        return decode(_JSON.raw_decode(rest.lstrip())[0], tuple[Seat, ...])[:MAX_SEATS]
    except (OSError, ValueError, RecursionError):
        return ()


def _setup(database: sqlite3.Connection) -> None:
    """An empty stand-in, so that reading never has to write to the file."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'bots'").fetchall():
        database.execute(f"CREATE TEMP {_TABLE}")


def _bot_mask(seats: tuple[Seat, ...]) -> int | None:
    return sum(1 << index for index, seat in enumerate(seats) if seat.bot) if seats else None


def _is_bot(mask: int | None, seat: int) -> bool:
    return bool(mask and mask >> seat & 1)
