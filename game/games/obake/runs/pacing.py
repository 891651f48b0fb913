"""A run held against the runner's book: ahead or behind, gold splits, and where the ghost is."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from game.games.obake.rules import laps
from game.games.obake.rules.run import SpeedrunMatch
from game.games.obake.runs.history import Book, segments, total


class Split(NamedTuple):
    time_ms: int | None  # this run's, or the personal best's for a split still to come
    done: bool = False
    delta_ms: int | None = None  # negative is ahead
    gaining: bool = False  # on the personal best, within this split
    gold: bool = False


class Pacing:
    def __init__(self, book: Book, match: SpeedrunMatch) -> None:
        """`book` holds the attempts before this one."""
        self.book = book
        self.match = match
        self.attempt = len(book.attempts) + 1
        self.best_ms = book.best.time_ms if book.best else None
        self._golds = book.golds
        self._best = book.best.splits if book.best else []
        pace = laps.pace(book.laps(book.best)) if book.best else []
        self._pace = [0, *pace] if len(pace) == match.category.cards else []

    @property
    def splits(self) -> list[Split]:
        own, best = self.match.splits, self._best
        rows = [Split(best[index] if best else None) for index in range(len(self._golds))]
        for index, spent in enumerate(segments(own)):
            delta = own[index] - best[index] if best else None
            gaining = bool(best) and spent < segments(best)[index]
            # A first time is a record too, but there is no glory in it.
            gold = self._golds[index] is not None and self.golds[index] != self._golds[index]
            rows[index] = Split(own[index], True, delta, gaining, gold)
        return rows

    @property
    def golds(self) -> Sequence[int | None]:
        """With this run's splits counted in."""
        golds = list(self._golds)
        for index, spent in enumerate([] if self.match.unranked else segments(self.match.splits)):
            golds[index] = min(spent, golds[index] or spent)
        return golds

    @property
    def sum_of_best(self) -> int | None:
        return total(self.golds)

    @property
    def best_possible(self) -> int | None:
        """The final time if every split from here equals its gold."""
        match, done = self.match, len(self.match.splits)
        if match.over:
            return match.time_ms
        gold, rest = self._golds[done], total(self._golds[done + 1 :])
        if gold is None or rest is None:
            return None
        return max(match.time_ms, (match.splits[-1] if done else 0) + gold) + rest

    @property
    def delta_ms(self) -> int | None:
        """Against the personal best after as many cards."""
        return self.match.time_ms - self._pace[self.match.cleared] if self._pace and self.match.laps else None

    @property
    def leads(self) -> list[int]:
        """How far ahead of the personal best the runner was as each card was cleared."""
        return list(map(sub, self._pace[1:], laps.pace(self.match.laps)))

    @property
    def ghost(self) -> float | None:
        """How many cards the personal best had cleared in this run's time so far."""
        pace, now = self._pace, self.match.time_ms
        if not pace:
            return None
        cleared = bisect_right(pace, now) - 1
        if cleared >= len(pace) - 1:
            return cleared
        return cleared + (now - pace[cleared]) / (pace[cleared + 1] - pace[cleared])

    @property
    def is_record(self) -> bool:
        match = self.match
        return match.over and not match.unranked and (self.best_ms is None or match.time_ms < self.best_ms)
