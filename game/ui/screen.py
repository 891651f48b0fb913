"""The scene that every screen builds on: a menu, tweens, timers and sound."""

import math
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

from game.core.match import SECOND
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, click_of, command_of
from game.engine.scene import Scene
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import Menu
from game.ui.tween import Ease, Tween, smooth


class Screen(Scene):
    place: str | None = None  # whose tune plays; None leaves the tune as it is

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.menu = Menu(self.sound, self.redraw)
        self._tweens: list[Tween] = []
        self._timers: list[tuple[int, Callable[[], object]]] = []
        self._chores: deque[Paint] = deque()

    @property
    def clock_ns(self) -> int:
        return self.context.loop.clock.now()

    @property
    def unsaved(self) -> bool:
        """Whether closing the window should ask first."""
        return False

    def enter(self) -> None:
        self._take_stage()

    def resume(self) -> None:
        self._take_stage()

    def _take_stage(self) -> None:
        if self.place:
            self.context.audio.tune(self.place)
        self.build()

    def build(self) -> None:
        """Fills `self.menu`. It runs again on coming back, since the language may have changed."""

    def handle(self, given: Input) -> None:
        if not self.menu.handle(given) and command_of(given) == "back":
            self.back()

    def back(self) -> None:
        self.sound("back")
        self.finish()

    def step(self) -> None:
        while self._timers and self._timers[0][0] <= self.clock_ns and self.context.loop.stack.top is self:
            self._timers.pop(0)[1]()
            self.redraw()

    def work(self) -> bool:
        if self._chores:
            self._chores.popleft()(self.context.loop.display.offstage())
        return bool(self._chores)

    def push(self, scene: Scene, then: Callable[[Any], object] | None = None) -> None:
        self.context.loop.stack.push(scene, then)

    def finish(self, outcome: object = None) -> None:
        self.context.loop.stack.finish(self, outcome)

    def redraw(self) -> None:
        self.dirty = True

    def sound(self, name: str) -> None:
        self.context.audio.play(name)

    def prepare(self, paint: Paint) -> None:
        """Runs `paint` unseen in spare time, so that its art, text and layers are ready when wanted."""
        self._chores.append(paint)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self._timers.append((self.clock_ns + round(seconds * SECOND), action))
        self._timers.sort(key=lambda timer: timer[0])

    def tween(self, seconds: float, delay: float = 0, ease: Ease = smooth) -> Tween:
        """Starts a movement and redraws until it ends. With reduced motion it jumps, after its delay."""
        start = self.clock_ns + round(delay * SECOND)
        length = 0 if self.context.settings.reduced_motion else round(seconds * SECOND)
        tween = Tween(self.context.loop.clock, start, start + length, ease)
        self._tweens = [*(each for each in self._tweens if not each.done), tween]
        self.moving_until_ns = max(self.moving_until_ns, tween.end_ns)
        self.redraw()
        return tween

    def skip(self) -> bool:
        """Brings every tween to its end, and tells whether any was running."""
        running = [tween for tween in self._tweens if not tween.done]
        for tween in running:
            tween.start_ns = tween.end_ns = 0
        self.moving_until_ns = 0
        self.redraw()
        return bool(running)

    def sway(self, period: float, phase: float = 0) -> float:
        """From -1 to 1 and back, for idle motion. Set `ambient_fps` to see it."""
        if self.context.settings.reduced_motion:
            return 0
        return math.sin(math.tau * (self.clock_ns / SECOND / period + phase))


class Page(Screen):
    """A menu screen: a dimmed backdrop, a heading, a way back for the mouse, and hints along the foot."""

    place: str = "fair"
    BODY = Box(100, 150, 1720, 830)
    _BACK = Box(40, 34, 84, 84)

    def heading(self) -> str:
        return ""

    def hints(self) -> list[parts.Hint]:
        return parts.usual_hints()

    def scenery(self) -> Hashable:
        """All that `paint_scenery` depends on, apart from the language."""
        return None

    def paint_scenery(self, canvas: Canvas) -> None:
        """What never moves. It is painted once, onto the backdrop."""

    def paint(self, canvas: Canvas) -> None:
        """What lies between the backdrop and the menu."""

    def handle(self, given: Input) -> None:
        if (click := click_of(given)) and self._BACK.holds(click):
            self.back()
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer((self.place, type(self).paint_scenery, self.scenery()), SCREEN, self._paint_ground)
        canvas.text(self.heading(), Box(160, 26, 1600, 100), 68, theme.GOLD, bold=True, outline=theme.INK)
        self.paint(canvas)
        self.menu.draw(canvas)
        parts.hints(canvas, self.context, self.hints())

    def _paint_ground(self, canvas: Canvas) -> None:
        canvas.backdrop(self.place)
        canvas.dim(0.35 if self.place == "fair" else 0.6)
        canvas.panel(self._BACK, theme.RAISED, 42, border=theme.EDGE, shadow=6)
        canvas.art("icons/left", self._BACK.inset(20), theme.PAPER)
        self.paint_scenery(canvas)
