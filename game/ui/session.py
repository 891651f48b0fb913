"""Joins a live match to the clock."""

from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from game.core.codec import WrongField, decode, encode
from game.core.controllers import Controller
from game.core.match import A, Action, E, Pause, Resume, Timed, V
from game.core.options import O
from game.core.record import Record
from game.core.runner import Runner
from game.storage.event_log import EventLog, MatchResumed
from game.storage.journal import Journal
from game.ui.context import AppContext

T = TypeVar("T")


class MatchSession(Generic[O, A, E, V]):
    """A live match. Its time starts with its first picture, and stands still while it is paused."""

    watching = False

    def __init__(self, context: AppContext, runner: Runner[O, A, E, V], journal: Journal | None) -> None:
        """Without a journal the match is neither stored nor logged."""
        self.context = context
        self.runner = runner  # it holds the secrets, so a game's scenes use `view` instead
        self.mode, self.setup = runner.mode, runner.setup
        self.record: Record | None = None  # once it has ended; None if it is not kept
        self.again = False  # the players asked to start over
        self.restartable = True  # a party's round is not
        self.controllers = self._assign()
        self.journal = journal
        self.resumed = bool(journal and journal.path.exists())  # it was begun before, and left
        self.abandoned = False  # the players chose to leave it unfinished
        self._log = EventLog(None, context.tell)  # until it begins
        self._origin_ns = 0
        self._stopped_at: int | None = 0
        self._begun = self._closed = False
        self._views: dict[int | None, tuple[int, V]] = {}
        runner.listeners.append(lambda event: self._log.write(self._origin_ns + runner.match.now, event))

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    @property
    def over(self) -> bool:
        return self.runner.match.over

    def view(self, seat: int | None = None) -> V:
        """What the room may know, or with a seat what that player may."""
        count = len(self.runner.actions)
        if seat not in self._views or self._views[seat][0] != count:
            self._views[seat] = count, self.runner.match.view(seat)
        return self._views[seat][1]

    def time_at(self, clock_ns: int) -> int:
        """The match's time at a reading of the clock."""
        since = clock_ns - self._origin_ns if self._stopped_at is None else self._stopped_at
        return max(since, self.runner.match.now)

    def catch_up(self, after_each: Callable[[], object] = lambda: None) -> None:
        """Plays the journal's actions, and pauses, which puts a live card back. Raises `Refusal`."""
        assert self.journal
        self.runner.catch_up(self.journal.replay.actions, after_each)
        if not self.over:
            self.runner.apply(self.runner.match.now, Pause())
            after_each()

    def stored_notes(self, kind: type[T]) -> T | None:
        """The notes that a resumed match was left with."""
        try:
            return decode(self.journal and self.journal.notes, kind)
        except WrongField:
            return None

    def begin(self, clock_ns: int) -> None:
        if self._begun:
            return
        match = self.runner.match
        self._begun, self._origin_ns, self._stopped_at = True, clock_ns - match.now, None
        if self.journal:
            self._log = self.context.log
            self.journal.write(self.runner.actions)
        self._log.match_started(clock_ns, self.setup, self.controllers)
        if self.resumed and self.journal:
            self._log.write(clock_ns, MatchResumed(len(self.journal.replay.actions), match.scores))
            if not self.over:
                self.apply(clock_ns, Resume())

    def save(self, notes: object, coming: Timed[A] | None = None) -> None:
        """Brings the journal up to date."""
        if self.journal and self._begun and not self._closed:
            self.journal.write(self.runner.actions, encode(notes), coming)

    def advance(self, clock_ns: int, held: tuple[type[Action], ...]) -> None:
        if self.running:
            self.runner.advance(self.time_at(clock_ns), held)

    def apply(self, clock_ns: int, action: A | Pause | Resume) -> None:
        self.runner.apply(self.time_at(clock_ns), action)

    def pause(self, clock_ns: int) -> None:
        if self.running and not self.over:
            self._stopped_at = self.time_at(clock_ns)
            self.apply(clock_ns, Pause())

    def resume(self, clock_ns: int) -> None:
        self.controllers = self._assign()  # keys may have been rebound meanwhile
        if self._begun and self._stopped_at is not None:
            self._origin_ns, self._stopped_at = clock_ns - self._stopped_at, None
            if not self.over:
                self.apply(clock_ns, Resume())

    def close(self) -> None:
        """Stores the match, and only then announces its end. An unfinished one is left to be resumed."""
        journal = self.journal
        if journal is None or self._closed:
            return
        self._closed = True
        try:
            if self.over or (self._begun and self.mode.keeps_attempts):
                self.record = self.context.store.keep(self.runner, journal)
            elif self._begun:
                journal.write(self.runner.actions)
            if self.over and self.record:
                self._log.match_ended(self.context.loop.clock.now(), self.record)
            elif self.abandoned:
                journal.abandon(self.mode)
        finally:
            if not (self.over and journal.party):  # that one is ours until the party has its points
                journal.release()

    def _assign(self) -> list[Controller | None]:
        return self.context.controllers(self.mode.bindings(self.setup.options), self.setup.seats)


AnySession: TypeAlias = MatchSession[Any, Any, Any, Any]
