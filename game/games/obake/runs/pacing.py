"""A run held against the runner's history: ahead or behind, gold splits, and where the ghost is."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from game.core.match import Rival
from game.games.obake.rules import laps
from game.games.obake.rules.views import RunView
from game.games.obake.runs import medals
from game.games.obake.runs.history import RunHistory, segments, total


class Split(NamedTuple):
    time_ms: int | None  # this run's, or the personal best's for a split still to come
    done: bool = False
    delta_ms: int | None = None  # negative is ahead
    gaining: bool = False  # on the personal best, within this split
    gold: bool = False


class Pacing:
    def __init__(self, history: RunHistory, run: RunView, rival: Rival | None = None) -> None:
        """`history` holds the attempts before this one. A rival, if there is one, is the ghost."""
        self.history = history
        self.run = run
        self.attempt = len(history.attempts) + 1
        self.best_ms = history.best.time_ms if history.best else None
        self._golds = history.golds
        self._best = history.best.splits if history.best else ()
        self._pace = history.best_pace
        self.rival, category = rival, history.board.category
        if rival and rival.figure is not None:
            # A challenge code has only the final time, so that ghost keeps an even pace.
            even = [rival.figure * card // category.cards for card in range(1, category.cards + 1)]
            self._pace = [0, *(rival.pace if len(rival.pace) == category.cards else even)]
            self._best = tuple(self._pace[end] for end in category.ends)
        # The next medal is one to race for only where this run could earn it.
        self.medal = (
            medals.next_after(category, self.best_ms) if history.board.has_records and not rival else None
        )

    @property
    def splits(self) -> list[Split]:
        own, best = self.run.splits, self._best
        rows = [Split(best[index] if best else None) for index in range(len(self._golds))]
        for index, spent in enumerate(segments(own)):
            delta = own[index] - best[index] if best else None
            gaining = bool(best) and spent < segments(best)[index]
            # The first time ever set for a split is not shown as gold.
            gold = self._golds[index] is not None and self.golds[index] != self._golds[index]
            rows[index] = Split(own[index], True, delta, gaining, gold)
        return rows

    @property
    def golds(self) -> Sequence[int | None]:
        """With this run's splits counted in."""
        golds = list(self._golds)
        for index, spent in enumerate([] if self.run.unranked else segments(self.run.splits)):
            golds[index] = min(spent, golds[index] or spent)
        return golds

    @property
    def sum_of_best(self) -> int | None:
        return total(self.golds)

    @property
    def best_possible(self) -> int | None:
        """The final time if every split from here equals its gold."""
        run, done = self.run, len(self.run.splits)
        if run.over:
            return run.time_ms
        gold, rest = self._golds[done], total(self._golds[done + 1 :])
        if gold is None or rest is None:
            return None
        return max(run.time_ms, (run.splits[-1] if done else 0) + gold) + rest

    @property
    def delta_ms(self) -> int | None:
        """Against the ghost, as LiveSplit's delta with a split on every card.

        It is the gap at the last cleared card, until the wait for the next card has made that gap worse.
        """
        if not self._pace:
            return None
        last = -leads[-1] if (leads := self.leads) else None
        if self.run.cleared + 1 >= len(self._pace):
            return last
        live = self.run.time_ms - self._pace[self.run.cleared + 1]
        return live if live > (last or 0) else last

    @property
    def leads(self) -> list[int]:
        """How far ahead of the personal best the runner was as each card was cleared."""
        return list(map(sub, self._pace[1:], laps.pace(self.run.laps)))

    @property
    def ghost(self) -> float | None:
        """How many cards the personal best had cleared in this run's time so far."""
        pace, now = self._pace, self.run.time_ms
        if not pace:
            return None
        cleared = bisect_right(pace, now) - 1
        if cleared >= len(pace) - 1:
            return cleared
        return cleared + (now - pace[cleared]) / (pace[cleared + 1] - pace[cleared])

    @property
    def medal_share(self) -> float:
        """How much of the run is done by now at the next medal's pace."""
        return min(1, self.run.time_ms / self.medal.time_ms) if self.medal else 0

    @property
    def new_medal(self) -> medals.Medal | None:
        """The medal that this run has just earned."""
        won = self.is_record and self.medal and self.run.time_ms <= self.medal.time_ms
        return medals.earned(self.history.board.category, self.run.time_ms) if won else None

    @property
    def is_record(self) -> bool:
        run = self.run
        return run.over and not run.unranked and (self.best_ms is None or run.time_ms < self.best_ms)
