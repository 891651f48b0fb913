"""One runner's attempts on one board, and the records that follow from them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from operator import itemgetter, lt, sub
from typing import NamedTuple

import msgspec

from game.core.record import Record
from game.games.obake.rules import laps
from game.games.obake.rules.category import GAME, Board
from game.games.obake.rules.laps import Lap, RunSummary
from game.storage.records import LATEST, Records

_LONGEST_MS = 10**10
_decode = msgspec.json.Decoder(RunSummary).decode


class Attempt(NamedTuple):
    """What the records need of a run. The rest is looked up by `row`."""

    row: int
    ended_at: float
    splits: tuple[int, ...]  # the time at the end of each split that was reached
    time_ms: int | None  # None if it was abandoned
    unranked: str | None
    seed: int
    date: str | None  # of a daily run
    took_ms: int
    counted: tuple[int, ...]  # the splits that can be golds
    clock: tuple[int, ...] = ()  # the splits by the clock, which older records lack


def segments(splits: Sequence[int]) -> list[int]:
    """The time spent within each split."""
    return list(map(sub, splits, [0, *splits]))


def played_boards(records: Records) -> list[tuple[str, Board]]:
    """Each runner's boards, the last played first."""
    found = ((runner, Board.read(text)) for runner, text in records.boards(GAME))
    return [(runner, board) for runner, board in found if board]


class RunHistory:
    def __init__(self, records: Records, runner: str, board: Board, attempts: Sequence[Attempt]) -> None:
        self.runner = runner
        self.board = board
        self.attempts = attempts  # oldest first
        self._records = records

    @classmethod
    def open(cls, records: Records, runner: str, board: Board) -> "RunHistory":
        """Opening the same history again reads just the new records, unless one was replaced."""
        count, known = len(board.category.sizes), _last_read(records, runner, board, records.replaced)
        wanted = {"game": GAME, "board": str(board), "player": runner}

        def read(from_id: int) -> list[Attempt]:
            build = partial(_attempt, count)
            found = records.select("id, ended_at, finished, summary", wanted, build, from_id=from_id)
            return [attempt for attempt in found if attempt]

        # The last known attempt is read again, to see that the file is still the same one.
        if known and (newer := read(known[-1].row))[:1] == known[-1:]:
            known += newer[1:]
        else:
            known[:] = read(0)
        return cls(records, runner, board, tuple(known))

    def before(self, seed: int) -> "RunHistory":
        """The history as it stood when the run with this seed began."""
        last = max((place for place, each in enumerate(self.attempts) if each.seed == seed), default=None)
        return RunHistory(self._records, self.runner, self.board, self.attempts[:last])

    @cached_property
    def finished(self) -> list[Attempt]:
        return [each for each in self.attempts if each.time_ms is not None]

    @cached_property
    def ranked(self) -> list[Attempt]:
        """The finished runs that may set a record."""
        return [each for each in self.finished if not each.unranked]

    @cached_property
    def times(self) -> list[int]:
        return [each.splits[-1] for each in self.ranked]

    @property
    def trend(self) -> list[int]:
        """The times that compare. Drills and bots' runs compare with one another."""
        return self.times if self.board.has_records else [each.splits[-1] for each in self.finished]

    @cached_property
    def best(self) -> Attempt | None:
        """The personal best. To tie it is not to beat it."""
        return self.ranked[self.times.index(min(self.times))] if self.ranked else None

    def on_day(self, date: str) -> Attempt | None:
        return next((each for each in self.ranked if each.date == date), None)

    @cached_property
    def golds(self) -> list[int | None]:
        """The best time within each split. As in LiveSplit, abandoned attempts count."""
        counted = [each.counted for each in self.attempts]
        golds: list[int | None] = []
        for split in range(len(self.board.category.sizes)):
            counted = [one for one in counted if len(one) > split]
            ends, starts = map(itemgetter(split), counted), map(itemgetter(split - 1), counted)
            golds.append(min(map(sub, ends, starts) if split else ends, default=None))
        return golds

    @property
    def sum_of_best(self) -> int | None:
        return total(self.golds)

    def record(self, attempt: Attempt) -> Record | None:
        return next(iter(self._records.find({"id": attempt.row})), None)

    def laps(self, attempt: Attempt) -> list[Lap]:
        record = self.record(attempt)
        return laps.unpack(record.summary_as(RunSummary), self.board.category.referee.deck) if record else []

    @cached_property
    def best_pace(self) -> list[int]:
        """The personal best's time after each number of cards, from none. Empty if that is not known."""
        pace = laps.pace(self.laps(self.best)) if self.best else []
        return [0, *pace] if len(pace) == self.board.category.cards else []


def total(times: Sequence[int | None]) -> int | None:
    return None if None in times else sum(ms or 0 for ms in times)


@lru_cache(maxsize=16)  # the records screen opens every runner's history of a board
def _last_read(_records: Records, _runner: str, _board: Board, _replaced: int) -> list[Attempt]:
    return []


def _attempt(count: int, row: Sequence[object]) -> Attempt | None:
    """None for a summary that this version cannot read. It stays in the file."""
    number, ended_at, finished, text = row
    if not (isinstance(number, int) and isinstance(ended_at, float) and isinstance(text, str)):
        return None
    try:
        run = _decode(text)
    except msgspec.ValidationError:
        return None
    splits = run.splits
    sound = (
        run.version == laps.VERSION
        and (len(splits) == count if finished else len(splits) < count)
        and all(map(lt, (0, *splits), (*splits, _LONGEST_MS)))
        and 0 <= run.took_ms < _LONGEST_MS
        and 0 <= ended_at < LATEST
    )
    if not sound:
        return None
    time_ms = splits[-1] if finished else None
    counted = splits[: run.before_pause] if run.unranked else splits
    return Attempt(
        number, ended_at, splits, time_ms, run.unranked, run.seed, run.date, run.took_ms, counted, run.clock
    )
