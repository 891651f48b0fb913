"""Buttons, choosers and sliders."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from game.core.language import _
from game.core.options import OFF_ON, Choice
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.engine.typeset import width_of
from game.ui import theme
from game.ui.menu import Widget

T = TypeVar("T")


def plate(canvas: Canvas, box: Box, focused: bool, primary: bool = False) -> str:
    """The ground of a widget. Returns the colour for text on it."""
    radius = min(26, box.h / 2.6)
    if focused:
        canvas.panel(box.inset(-4), theme.GOLD, radius + 4, border=theme.PAPER, width=5, shadow=8)
        return theme.INK
    canvas.panel(box, theme.RAISED, radius, border=theme.GOLD if primary else theme.EDGE, width=3, shadow=6)
    return theme.GOLD if primary else theme.PAPER


class Spot(Widget):
    """Anything that can be chosen and draws itself: `paint(canvas, box, focused)`."""

    def __init__(
        self,
        box: Box,
        action: Callable[[], object],
        paint: Callable[[Canvas, Box, bool], None],
        *,
        key: Hashable = None,
        hint: str = "",
        enabled: bool = True,
        sound: str = "accept",
    ) -> None:
        super().__init__(box, key, hint, enabled)
        self._action = action
        self._paint = paint
        self._sound = sound

    def accept(self) -> str:
        self._action()
        return self._sound

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._paint(canvas, self.box, focused)


class Button(Spot):
    """`icon` is a name under assets/art/icons."""

    def __init__(
        self,
        box: Box,
        label: str,
        action: Callable[[], object],
        icon: str | None = None,
        *,
        primary: bool = False,
        key: Hashable = None,
        hint: str = "",
        enabled: bool = True,
        sound: str = "accept",
    ) -> None:
        super().__init__(box, action, self._face, key=key, hint=hint, enabled=enabled, sound=sound)
        self.label = label
        self._icon = icon
        self.primary = primary

    def _face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        _button(canvas, box, self.label, self._icon, focused, self.primary, self.enabled)


@kept
def _button(
    canvas: Canvas, box: Box, label: str, icon: str | None, focused: bool, primary: bool, enabled: bool
) -> None:
    colour = plate(canvas, box, focused, primary)
    colour = colour if enabled else theme.EDGE
    size = max(28, min(46, round(box.h * 0.44)))
    room = box.inset(min(18, box.w / 10), 0)
    if icon:
        side = min(size * 1.2, box.h - 16)
        lead = side + 12 if label else side
        left = max(room.x, room.centre[0] - (lead + width_of(label, size, True)) / 2)
        canvas.art(f"icons/{icon}", Box(left, box.y, side, box.h), colour)
        room = Box(left + lead, room.y, room.right - left - lead, room.h)
    canvas.text(label, room, size, colour, align="left" if icon else "centre", bold=True)


class Chooser(Widget, Generic[T]):
    """A row that steps through choices. With an empty label it is all value."""

    listed = True

    def __init__(
        self,
        box: Box,
        label: str,
        choices: Sequence[Choice[T]],
        value: object,
        change: Callable[[T], object],
        *,
        key: Hashable = None,
        hint: str = "",
    ) -> None:
        super().__init__(box, key, hint)
        self.label = label
        self._choices = choices
        self._index = next((index for index, choice in enumerate(choices) if choice.value == value), 0)
        self._change = change
        self._field = (box.part(0.46, 0, 0.54, 1) if label else box).inset(8, 0)

    @property
    def value(self) -> T:
        return self._choices[self._index].value

    def turn(self, step: int) -> str:
        return self._pick((self._index + step) % len(self._choices))

    def accept(self) -> str:
        return self.turn(1)

    def click(self, at: Point) -> str:
        return self.turn(-1 if self._field.x <= at[0] < self._field.x + min(90, self._field.w / 3) else 1)

    def _pick(self, index: int) -> str:
        if index == self._index:
            return "refuse"
        self._index = index
        self._change(self.value)
        return "tick"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colour = plate(canvas, self.box, focused)
        room = Box(self.box.x + 24, self.box.y, self._field.x - self.box.x - 28, self.box.h)
        canvas.text(self.label, room, 32, colour, align="left")
        if len(self._choices) > 1:
            for name, x in (("left", self._field.x + 18), ("right", self._field.right - 18)):
                arrow = Box.around((x, self.box.centre[1]), 28)
                canvas.art(f"icons/{name}", arrow, theme.INK if focused else theme.MUTED)
        self._draw_value(canvas, self._field.inset(38, 0), theme.INK if focused else theme.GOLD)

    def _draw_value(self, canvas: Canvas, box: Box, colour: str) -> None:
        canvas.text(self._choices[self._index].label, box, 32, colour, bold=True)


class Slider(Chooser[int]):
    """Choices from least to most, shown as bars. The first is none at all."""

    def turn(self, step: int) -> str:
        return self._pick(min(max(self._index + step, 0), len(self._choices) - 1))

    def accept(self) -> str:
        return super().turn(1)

    def click(self, at: Point) -> str:
        bars = self._bars(self._field.inset(38, 0))
        return self._pick(sum(at[0] >= bar.x for bar in bars)) if at[0] >= self._field.x else "move"

    def _bars(self, box: Box) -> list[Box]:
        return box.inset(8, box.h * 0.28).columns(len(self._choices) - 1, 8)

    def _draw_value(self, canvas: Canvas, box: Box, colour: str) -> None:
        for index, bar in enumerate(self._bars(box)):
            canvas.panel(bar, colour if index < self._index else None, 7, border=colour, width=2)


def off_and_on() -> list[Choice[bool]]:
    return [Choice(value, _(label)) for value, label in OFF_ON.items()]
