"""Joins a match to the clock: live, or played back from a replay."""

from collections import deque
from collections.abc import Container
from dataclasses import replace

from game.core import layouts
from game.core.match import PAUSE, RESUME, SECOND, Action
from game.core.mode import Mode
from game.core.record import Record, Replay
from game.core.runner import Runner
from game.storage.event_log import EventLog
from game.ui.context import AppContext


class MatchSession:
    """A live match. Its time starts with its first picture, and stands still while it is paused."""

    watching = False

    def __init__(self, context: AppContext, runner: Runner, keep: bool = True) -> None:
        self.context = context
        self.runner = runner
        self.record: Record | None = None  # once it has ended; None if it is not kept
        self.again = False  # the players asked to start over
        self.restartable = True  # a party's round is not
        self.hands = self._assign()
        self._keep = keep
        self._log = context.log if keep else EventLog(None, context.tell)
        self._origin_ns = 0
        self._stopped_at: int | None = 0
        self._begun = self._closed = False
        runner.listeners.append(lambda event: self._log.write(event, self._origin_ns))

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def time_at(self, clock_ns: int) -> int:
        """The match's time at a reading of the clock."""
        since = clock_ns - self._origin_ns if self._stopped_at is None else self._stopped_at
        return max(since, self.runner.match.now)

    def begin(self, clock_ns: int) -> None:
        if not self._begun:
            self._begun, self._origin_ns, self._stopped_at = True, clock_ns, None
            self._log.match_started(clock_ns, self.runner.setup, self.hands)

    def advance(self, clock_ns: int, held: Container[str]) -> None:
        if self.running:
            self.runner.advance(self.time_at(clock_ns), held)

    def apply(self, action: Action, clock_ns: int) -> None:
        self.runner.apply(replace(action, t_ns=self.time_at(clock_ns)))

    def pause(self, clock_ns: int) -> None:
        if self.running and not self.runner.match.over:
            self._stopped_at = self.time_at(clock_ns)
            self.apply(Action(0, PAUSE), clock_ns)

    def resume(self, clock_ns: int) -> None:
        self.hands = self._assign()  # keys may have been rebound meanwhile
        if self._begun and self._stopped_at is not None:
            self._origin_ns, self._stopped_at = clock_ns - self._stopped_at, None
            if not self.runner.match.over:
                self.apply(Action(0, RESUME), clock_ns)

    def close(self) -> None:
        """Stores the match, and only then announces its end."""
        over = self.runner.match.over
        if self._keep and not self._closed and (over or (self._begun and self.runner.mode.keeps_attempts)):
            self._closed = True
            self.record = self.context.store.keep(self.runner)
            if over:
                self._log.match_ended(self.context.loop.clock.now(), self.record)

    def _assign(self) -> list[dict[str, str]]:
        setup = self.runner.setup
        return layouts.assign(self.runner.mode.hand(setup.options), setup.seats, self.context.keys)


class Playback(MatchSession):
    """A replay. No bot runs, and nothing is stored or logged."""

    watching = True
    LONGEST_WAIT_NS = 4 * SECOND  # a long think is cut short

    def __init__(self, context: AppContext, mode: Mode, replay: Replay) -> None:
        super().__init__(context, Runner(mode, replay.setup, replay.dealt, None), keep=False)
        self.total = len(replay.actions)
        self.halted = False  # by the viewer
        self._waiting = deque(replay.actions)

    def advance(self, clock_ns: int, held: Container[str]) -> None:
        while self.running and self._waiting:
            now = self.time_at(clock_ns)
            if now < min(self._waiting[0].t_ns, self.runner.match.now + self.LONGEST_WAIT_NS):
                return
            self._origin_ns -= max(0, self._waiting[0].t_ns - now)
            self.runner.apply(self._waiting.popleft())

    def pause(self, clock_ns: int) -> None:
        self._stopped_at = self.time_at(clock_ns)

    def resume(self, clock_ns: int) -> None:
        if self._begun and not self.halted:
            self._origin_ns, self._stopped_at = clock_ns - self.time_at(clock_ns), None

    def halt(self, halted: bool, clock_ns: int) -> None:
        self.halted = halted
        (self.pause if halted else self.resume)(clock_ns)

    def step(self, clock_ns: int) -> None:
        """Halts, and plays one action."""
        self.halt(True, clock_ns)
        if self._waiting:
            self.runner.apply(self._waiting.popleft())

    def _assign(self) -> list[dict[str, str]]:
        return [{} for _seat in self.runner.setup.seats]
