"""The scene that every screen builds on: a menu, tweens, timers and sound."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from game.core.controls import Phone
from game.core.match import SECOND
from game.core.phone_screen import PhoneScreen, Tap
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, click_of, command_of
from game.engine.scene import OnFinish, R, R_co, Scene, Transition
from game.engine.typeset import width_of
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.menu import Menu
from game.ui.phones import Table
from game.ui.tween import Ease, Timeline, Tween, smooth


class Screen(Scene[R_co]):
    place: str | None = None  # whose tune plays; None leaves the tune as it is
    transition: Transition | None = transitions.FADE

    table: Table | None = None  # guests' phones take seats here while the screen is on top
    go_on_label = ""  # marked with N_. If given, the first phone has a button for `go_on`

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.menu = Menu(self.sound)
        self._timeline = Timeline(context.loop.clock, lambda: context.settings.reduced_motion)

    @property
    def clock_ns(self) -> int:
        return self.context.loop.clock.now()

    @property
    def animating(self) -> bool:
        return self._timeline.running

    @property
    def reduced_motion(self) -> bool:
        return self.context.settings.reduced_motion

    @property
    def unsaved(self) -> bool:
        """Whether closing the window should ask first."""
        return False

    @property
    def next_table(self) -> Table | None:
        """Where guests who come while other screens lie over this one will be seated."""
        return None

    def enter(self) -> None:
        self._come_to_top()

    def resume(self) -> None:
        self._come_to_top()

    def _come_to_top(self) -> None:
        if self.place:
            self.context.audio.tune(self.place)
        self.build()

    def build(self) -> None:
        """Fills `self.menu`. It runs again on coming back, since the language may have changed."""

    def handle(self, given: Input) -> None:
        if not self.menu.handle(given) and command_of(given) == "back":
            self.back()

    def go_on(self) -> None:
        """Works the main button."""
        if button := next((each for each in self.menu.widgets if each.primary), None):
            button.accept()

    def phone_screen(self, phone: Phone) -> PhoneScreen | None:
        """What a guest's phone shows outside a match. None leaves that to the screens below."""
        return None

    def phone_tapped(self, phone: Phone, tap: Tap) -> None:
        """A touch on a control of `phone_screen`."""

    def back(self) -> None:
        self.sound("back")
        self.finish()

    def step(self) -> None:
        while self.context.loop.stack.top is self and (action := self._timeline.pop_due()):
            action()
            self.dirty = True

    def push(self, scene: Scene[R], then: OnFinish[R] | None = None) -> None:
        self.context.loop.stack.push(scene, then)

    def finish(self, outcome: R_co | None = None) -> None:
        self.context.loop.stack.finish(self, outcome)

    def sound(self, name: str) -> None:
        self.context.audio.play(name)

    def previews(self) -> Iterable[Paint]:
        yield from (partial(self._draw_at, t_ns) for t_ns in self._timeline.moments())
        yield from self.menu.previews(self.draw)

    def preview(self, change: Callable[[], object]) -> Paint:
        """The screen as `change` would leave it. That may only assign attributes and fill the menu."""

        def paint(canvas: Canvas) -> None:
            before = [(state, state.copy()) for state in (vars(self), vars(self.menu))]
            try:
                change()
                self.draw(canvas)
            finally:
                for state, saved in before:
                    state.update(saved)

        return paint

    def _draw_at(self, t_ns: int, canvas: Canvas) -> None:
        with self._timeline.preview(t_ns):
            self.draw(canvas)

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self._timeline.call_in(seconds, action)

    def tween(self, seconds: float, delay: float = 0, ease: Ease = smooth) -> Tween:
        """Starts a movement. With reduced motion it jumps to its end, after its delay."""
        self.dirty = True
        return self._timeline.tween(seconds, delay, ease)

    def skip(self) -> bool:
        """Brings every tween to its end, and tells whether any was running."""
        return self._timeline.skip()

    def sway(self, period: float, phase: float = 0) -> float:
        """From -1 to 1 and back, for idle motion."""
        if self.reduced_motion:
            return 0
        return math.sin(math.tau * (self.clock_ns / SECOND / period + phase))


class Page(Screen[R_co]):
    """A menu screen: a dimmed backdrop, a heading, a way back for the mouse, and hints along the foot."""

    place: str = "fair"
    BODY = Box(100, 150, 1720, 830)
    _BACK = Box(40, 34, 84, 84)

    def heading(self) -> str:
        return ""

    def hints(self) -> list[parts.Hint]:
        return parts.usual_hints()

    def paint(self, canvas: Canvas) -> None:
        """What lies between the backdrop and the menu."""

    def handle(self, given: Input) -> None:
        if (click := click_of(given)) and self._BACK.holds(click):
            self.back()
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        self._paint_ground(canvas)
        canvas.text(self.heading(), Box(160, 26, 1600, 100), 68, theme.GOLD, bold=True, outline=theme.INK)
        self.paint(canvas)
        self.menu.draw(canvas)
        parts.hints(canvas, self.context, self.hints())

    def _paint_ground(self, canvas: Canvas) -> None:
        canvas.backdrop(self.place)
        canvas.dim(0.35 if self.place == "fair" else 0.6)
        if self.place == "stage" and (
            heading := self.heading()
        ):  # a plate keeps it clear of the curtain's trim
            plate = Box.around((960, 76), min(1640, width_of(heading, 68, True) + 100), 108)
            canvas.panel(plate, theme.NIGHT, 54, border=theme.GOLD)
        canvas.panel(self._BACK, theme.RAISED, 42, border=theme.EDGE, shadow=6)
        canvas.art("icons/left", self._BACK.inset(20), theme.PAPER)
