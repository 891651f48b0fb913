"""Swallows stray presses: those that were meant for the screen before, or made twice to be sure."""

from collections.abc import Callable

from game.core.match import SECOND
from game.engine.clock import Clock
from game.engine.inputs import Press


class PressGuard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rules: list[tuple[int, Callable[[Press], bool]]] = []

    def ignore(self, seconds: float, which: Callable[[Press], bool] = lambda _press: True) -> None:
        """No scene gets such a press for this long."""
        now = self._clock.now()
        self._rules = [
            *(rule for rule in self._rules if rule[0] > now),
            (now + round(seconds * SECOND), which),
        ]

    def blocks(self, press: Press) -> bool:
        return any(press.t_ns < until_ns and which(press) for until_ns, which in self._rules)
