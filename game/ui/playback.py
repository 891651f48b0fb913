"""A replay joined to the clock, and the viewer's controls."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.core.controllers import Controller
from game.core.language import _
from game.core.match import MS, SECOND, Action
from game.core.mode import AnyMode
from game.core.record import Replay
from game.core.runner import Runner
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Command, Input, Pointer, Wheel, click_of, command_of
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.session import MatchSession

if TYPE_CHECKING:
    from game.ui.match_scene import AnyMatchScene

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4)
TRACK = Box(24, 1006, 1872, 30)  # where the mouse takes hold of the progress bar
_BAR = Box(0, 1022, 1920, 58)
_JUMPS = 10  # so many jumps cross the whole replay
_DRAG_GAP_NS = 60 * MS  # going back plays the match again, so a drag does not do it at every move


@dataclass
class Viewer:
    """The state of the controls, which outlasts a rewind."""

    halted: bool = False
    speed: float = 1
    dragging: bool = False
    sought_ns: int = 0


class Playback(MatchSession[Any, Any, Any, Any]):
    """A replay. No bot runs, and nothing is stored or logged.

    A scene cannot undo an event. So to go back, it finishes with a new `Playback` as its outcome, and
    a new scene catches up with that one.
    """

    watching = True
    LONGEST_WAIT_NS = 4 * SECOND  # a long think is cut short

    def __init__(
        self, context: AppContext, mode: AnyMode, replay: Replay, viewer: Viewer | None = None, goal: int = 0
    ) -> None:
        """`catch_up` plays the first `goal` actions."""
        super().__init__(context, Runner(mode, replay.setup, replay.dealt, None), None)
        self.viewer = viewer or Viewer()
        self._replay, self._goal = replay, goal
        self._time_ns = 0  # the match's time, as of `_clock_ns`
        self._clock_ns: int | None = None  # None while the replay stands still

    @property
    def played(self) -> int:
        return len(self.runner.actions)

    @property
    def running(self) -> bool:
        return self._clock_ns is not None

    def time_at(self, clock_ns: int) -> int:
        passed = 0 if self._clock_ns is None else round((clock_ns - self._clock_ns) * self.viewer.speed)
        return max(self._time_ns + passed, self.runner.match.now)

    def begin(self, clock_ns: int) -> None:
        if not self._begun:
            self._begun = True
            self.resume(clock_ns)

    def advance(self, clock_ns: int, held: tuple[type[Action], ...]) -> None:
        while self.running and self.played < len(self._replay.actions):
            now, due = self.time_at(clock_ns), self._replay.actions[self.played].t_ns
            if now < min(due, self.runner.match.now + self.LONGEST_WAIT_NS):
                return
            self._time_ns += max(0, due - now)
            self._play_next()

    def catch_up(self, after_each: Callable[[], object] = lambda: None) -> None:
        while self.played < self._goal:
            self._play_next()
            after_each()

    def pause(self, clock_ns: int) -> None:
        self._time_ns, self._clock_ns = self.time_at(clock_ns), None

    def resume(self, clock_ns: int) -> None:
        self.pause(clock_ns)
        if self._begun and not (self.viewer.halted or self.viewer.dragging):
            self._clock_ns = clock_ns

    def steer(self, scene: "AnyMatchScene", given: Input) -> None:
        self.pause(scene.clock_ns)  # so that a change of speed counts from now
        if isinstance(given, Pointer) and (
            self.viewer.dragging or (click_of(given) and TRACK.holds(given.at))
        ):
            self._drag(scene, given)
        elif isinstance(given, Wheel):
            self._obey(scene, "right" if given.steps > 0 else "left")
        elif click := click_of(given):
            clicked = next((command for box, command, _hint in self._buttons() if box.holds(click)), None)
            if clicked == "down" and self.viewer.speed == SPEEDS[0]:
                self.viewer.speed = SPEEDS[-1]  # the one button must reach every speed
            else:
                self._obey(scene, clicked or ("back" if self.over else "accept"))
        else:
            self._obey(scene, command_of(given))
        self.resume(scene.clock_ns)
        scene.dirty = True  # a scene that holds its picture still is not drawn again for the mouse

    def draw_controls(self, canvas: Canvas) -> None:
        canvas.panel(_BAR, theme.NIGHT, 1)
        lane = Box(TRACK.x, _BAR.y, TRACK.w, 8)
        done = lane._replace(w=lane.w * self.played / len(self._replay.actions))
        canvas.panel(lane, theme.RAISED, 4)
        canvas.panel(done, theme.GOLD, 4)
        canvas.disc((done.right, lane.centre[1]), 11, theme.PAPER)
        for box, _command, hint in self._buttons():
            parts.hints(canvas, self.context, [hint], box)

    def _buttons(self) -> list[tuple[Box, Command, parts.Hint]]:
        speed = self.viewer.speed
        hints: dict[Command, parts.Hint] = {
            "previous": ("previous", _("Rewind")),
            "left": ("←", _("Step back")),
            "accept": ("accept", _("Resume") if self.viewer.halted else _("Pause")),
            "right": ("→", _("Step")),
            "next": ("next", _("Jump ahead")),
            "down": ("↑↓", _("Speed") + (f" 1/{1 / speed:g}" if speed < 1 else f" ×{speed:g}")),
            "back": ("back", _("Back")),
        }
        shares = [layout.Weight(share) for share in (1.15, 1, 1, 0.8, 1.1, 1.1, 0.9)]
        boxes = layout.row(_BAR.trimmed(20, 12, 20, 0), shares)
        return [(box, *entry) for box, entry in zip(boxes, hints.items(), strict=True)]

    def _obey(self, scene: "AnyMatchScene", command: Command | None) -> None:
        viewer, jump = self.viewer, max(1, len(self._replay.actions) // _JUMPS)
        match command:
            case "back":
                scene.leave()
            case "accept" | "pause":
                viewer.halted = not viewer.halted
            case "up" | "down":
                place = SPEEDS.index(viewer.speed) + (1 if command == "up" else -1)
                viewer.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
            case "left":
                viewer.halted = True
                self._seek(scene, self.played - 1)
            case "right" if not self.over:
                viewer.halted = True
                scene.skip()
                self._play_next()
            case "previous":
                self._seek(scene, self.played - jump)
            case "next" if not self.over:
                self._seek(scene, self.played + jump)

    def _drag(self, scene: "AnyMatchScene", pointer: Pointer) -> None:
        moving = pointer.kind == "move"
        self.viewer.dragging = pointer.kind == "down" or (moving and pointer.button == 1)
        if not moving or (self.viewer.dragging and scene.clock_ns >= self.viewer.sought_ns + _DRAG_GAP_NS):
            self._seek(scene, round((pointer.at[0] - TRACK.x) / TRACK.w * len(self._replay.actions)))
            self.viewer.sought_ns = scene.clock_ns

    def _seek(self, scene: "AnyMatchScene", goal: int) -> None:
        """It stops short of the last action, after which the scene would leave."""
        self._goal = min(max(goal, 0), len(self._replay.actions) - 1)
        if self._goal < self.played:
            scene.finish(Playback(self.context, self.mode, self._replay, self.viewer, self._goal))
        elif self._goal > self.played:
            scene.catch_up()

    def _play_next(self) -> None:
        timed = self._replay.actions[self.played]
        self.runner.apply(timed.t_ns, timed.action)

    def _assign(self) -> list[Controller | None]:
        return [None] * len(self.setup.seats)
