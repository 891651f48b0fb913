"""A set of widgets with one focus, worked by arrows, pad or mouse."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from game.engine.box import Box, Point
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Pointer, Press, Wheel

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Widget:
    """`key` lets the focus survive a rebuild. Each handler returns the sound to play, or None to decline."""

    primary = False  # the screen's main button
    listed = False  # it keeps left and right to itself, so up and down must reach every column

    def __init__(self, box: Box, key: Hashable = None, hint: str = "", enabled: bool = True) -> None:
        self.box = box
        self.key = box if key is None else key
        self.hint = hint
        self.enabled = enabled

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """Draws the widget."""

    def accept(self) -> str | None:
        return None

    def turn(self, step: int) -> str | None:
        """Left or right."""
        return None

    def click(self, at: Point) -> str | None:
        return self.accept()


class Menu:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self._sound = sound

    def set(self, widgets: Iterable[Widget], focus: Hashable = None) -> None:
        """The focus goes to the key given, or else stays on its key, or else goes to the nearest widget."""
        before = self.focused
        self.widgets = list(widgets)
        usable = self._usable()
        wanted = before.key if focus is None and before else focus
        self.focused = next((widget for widget in usable if widget.key == wanted), None) or min(
            usable, key=lambda widget: _apart(before.box, widget.box) if before else 0, default=None
        )

    @property
    def focus(self) -> Hashable:
        """The key of the widget that has the focus, or None."""
        return self.focused.key if self.focused else None

    @property
    def hint(self) -> str:
        return self.focused.hint if self.focused else ""

    def focus_on(self, key: Hashable) -> None:
        self.set(self.widgets, key)

    def handle(self, given: Input) -> bool:
        """Tells whether the menu took the input."""
        sound = None
        if isinstance(given, Pointer):
            over = next((widget for widget in self._usable()[::-1] if widget.box.holds(given.at)), None)
            if over and given.kind == "down" and given.button == 1:
                self.focused = over
                sound = over.click(given.at)
            elif over and given.kind == "move":
                sound = self._focus(over)
        elif self.focused is None:
            return False
        elif isinstance(given, Wheel):
            sound = self.focused.turn(1 if given.steps > 0 else -1)
        elif isinstance(given, Press) and given.command == "accept":
            sound = self.focused.accept()
        elif isinstance(given, Press) and given.command in DIRECTIONS:
            dx, dy = DIRECTIONS[given.command]
            sound = (self.focused.turn(dx) if dx else None) or self._focus(
                self._towards(self.focused, dx, dy)
            )
        if sound is None:
            return False
        self._sound(sound)
        return True

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if widget is not self.focused:
                widget.draw(canvas, False)
        if self.focused:
            self.focused.draw(canvas, True)

    def previews(self, draw_screen: Paint) -> Iterator[Paint]:
        """The screen with the focus one move away, and then each widget as it looks with the focus."""
        start = self.focused
        near = [
            self._towards(start, *way) for way in DIRECTIONS.values() if start and start in self._usable()
        ]
        for widget in dict.fromkeys(filter(None, near)):
            yield partial(self._draw_focused_on, widget, draw_screen)
        for widget in self._usable():
            yield partial(widget.draw, focused=True)

    def _draw_focused_on(self, widget: Widget, draw_screen: Paint, canvas: Canvas) -> None:
        before, self.focused = self.focused, widget
        try:
            draw_screen(canvas)
        finally:
            self.focused = before

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _focus(self, widget: Widget | None) -> str | None:
        if widget is None or widget is self.focused:
            return None
        self.focused = widget
        return "move"

    def _towards(self, start: Widget, dx: int, dy: int) -> Widget | None:
        """The nearest widget that way, preferring one in line. Past the edge it comes round."""

        def ahead(widget: Widget) -> float:
            (x, y), (to_x, to_y) = start.box.centre, widget.box.centre
            return (to_x - x) * dx + (to_y - y) * dy

        def cost(widget: Widget) -> float:
            across, down = _gaps(start.box, widget.box)
            along, aside = (across, down) if dx else (down, across)
            return (
                (along if ahead(widget) > 0 else ahead(widget))
                + 4 * aside
                + _apart(start.box, widget.box) / 50
            )

        usable = self._usable()
        following = usable.index(start) + dy
        if dy and start.listed and 0 <= following < len(usable) and (dy > 0 or usable[following].listed):
            return usable[following]
        clear = [each for each in usable if _gaps(start.box.inset(2), each.box)[0 if dx else 1] > 0]
        return min([each for each in clear if ahead(each) > 0] or clear, key=cost, default=None)


def _gaps(one: Box, other: Box) -> Point:
    across = max(0, one.x - other.right, other.x - one.right)
    return across, max(0, one.y - other.bottom, other.y - one.bottom)


def _apart(one: Box, other: Box) -> float:
    return abs(one.centre[0] - other.centre[0]) + abs(one.centre[1] - other.centre[1])
