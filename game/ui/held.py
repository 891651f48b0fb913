"""The host's actions that count from the moment when they are on screen, such as turning a card.

When one is due, the view after it is painted and presented first, and then it gets that time.
"""

from typing import Any, Generic, NamedTuple

from game.core.errors import Illegal
from game.core.match import A, Action, Timed, V
from game.ui.session import MatchSession


class _Preview(NamedTuple, Generic[V]):
    due: Timed[Action]
    after: int  # the number of actions played when it was made
    view: V


class HeldActions(Generic[A, V]):
    def __init__(self, session: MatchSession[Any, A, Any, V], kinds: tuple[type[Action], ...]) -> None:
        self._session, self._runner, self._kinds = session, session.runner, kinds
        self._preview: _Preview[V] | None = None
        self.shown: Timed[A] | None = None  # it is on screen, but waits for the phones' earlier touches

    def upcoming(self) -> Timed[A] | None:
        if not self._kinds or self._session.watching or not self._session.running or self._runner.thinking:
            return None
        due = None if self.shown else self._runner.upcoming()
        return due if due and isinstance(due.action, self._kinds) else None

    def due(self, clock_ns: int) -> Timed[A] | None:
        due = self.upcoming()
        return due if due and due.t_ns <= self._session.time_at(clock_ns) else None

    def view_after(self, due: Timed[A]) -> V:
        played = len(self._runner.actions)
        if not self._preview or (self._preview.due, self._preview.after) != (due, played):
            try:
                self._preview = _Preview(due, played, self._runner.match.preview(due))
            except Illegal:  # an earlier touch has come meanwhile, and the action is no longer due
                self._preview = _Preview(due, played, self._session.view())
        return self._preview.view

    def apply_shown(self, clock_ns: int) -> None:
        shown, self.shown = self.shown, None
        if shown and (due := self.due(clock_ns)) and due.action == shown.action:
            self._session.apply(clock_ns, due.action)
