"""A replay joined to the clock, and the viewer's controls."""

from collections import deque
from typing import TYPE_CHECKING, Any

from game.core.controllers import Controller
from game.core.language import _
from game.core.match import SECOND, Action
from game.core.mode import AnyMode
from game.core.record import Replay
from game.core.runner import Runner
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, click_of, command_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.session import MatchSession

if TYPE_CHECKING:
    from game.ui.match_scene import AnyMatchScene


class Playback(MatchSession[Any, Any, Any, Any]):
    """A replay. No bot runs, and nothing is stored or logged."""

    watching = True
    LONGEST_WAIT_NS = 4 * SECOND  # a long think is cut short

    def __init__(self, context: AppContext, mode: AnyMode, replay: Replay) -> None:
        super().__init__(context, Runner(mode, replay.setup, replay.dealt, None), None)
        self.halted = False  # by the viewer
        self._total = len(replay.actions)
        self._waiting = deque(replay.actions)

    @property
    def progress(self) -> float:
        return 1 - len(self._waiting) / self._total

    def advance(self, clock_ns: int, held: tuple[type[Action], ...]) -> None:
        while self.running and self._waiting:
            now = self.time_at(clock_ns)
            if now < min(self._waiting[0].t_ns, self.runner.match.now + self.LONGEST_WAIT_NS):
                return
            self._origin_ns -= max(0, self._waiting[0].t_ns - now)
            self._play_next()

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
            self._play_next()

    def _play_next(self) -> None:
        timed = self._waiting.popleft()
        self.runner.apply(timed.t_ns, timed.action)

    def _assign(self) -> list[Controller | None]:
        return [None] * len(self.setup.seats)

    def steer(self, scene: "AnyMatchScene", given: Input) -> None:
        command, click = command_of(given), click_of(given)
        if command == "back" or (click and self.over):
            scene.leave()
        elif command in ("accept", "pause") or click:
            self.halt(not self.halted, scene.clock_ns)
        elif command == "right":
            scene.skip()
            self.step(scene.clock_ns)

    def draw_controls(self, canvas: Canvas) -> None:
        bar = Box(0, 1022, 1920, 58)
        canvas.panel(bar, theme.NIGHT, 1)
        canvas.panel(Box(0, bar.y, bar.w * self.progress, 5), theme.GOLD, 1)
        toggle = _("Resume") if self.halted else _("Pause")
        entries = [("accept", toggle), ("→", _("Step")), ("back", _("Back"))]
        parts.hints(canvas, self.context, entries, bar.trimmed(60, 6, 60, 0))
