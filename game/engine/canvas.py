"""What scenes draw on. It only records a display list, so drawing is cheap and touches no pixels."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, wraps
from typing import Any, Concatenate, Literal, ParamSpec, TypeAlias

from game.core.language import language
from game.engine import display_list, typeset
from game.engine.box import SCREEN, Box, Point
from game.engine.display_list import DisplayList, Item

Paint: TypeAlias = Callable[["Canvas"], None]
Align: TypeAlias = Literal["left", "centre", "right"]
Level: TypeAlias = Literal["top", "centre", "bottom"]
A = ParamSpec("A")

SHARES = {"left": 0, "top": 0, "centre": 0.5, "right": 1, "bottom": 1}
_UNCHANGED = nullcontext()
_new = tuple.__new__  # twice as quick as calling an item's class


def record(paint: Paint, covered: bool = False) -> DisplayList:
    canvas = Canvas(covered)
    paint(canvas)
    return tuple(canvas.items)


def kept(paint: Callable[Concatenate["Canvas", A], None]) -> Callable[Concatenate["Canvas", A], None]:
    """Replays what a function drew, when its arguments recur. It may read only them and the language."""

    @lru_cache(maxsize=512)
    def recorded(_language: str, /, *arguments: Any, **keywords: Any) -> DisplayList:
        return record(lambda canvas: paint(canvas, *arguments, **keywords))

    look_up: Callable[..., DisplayList] = recorded

    @wraps(paint)
    def replay(canvas: Canvas, /, *arguments: A.args, **keywords: A.kwargs) -> None:
        canvas.items += look_up(language(), *arguments, **keywords)

    return replay


class Canvas:
    """Lengths are 1920×1080 units, colours "#rrggbb", alpha 0 to 1, and angles degrees anticlockwise."""

    def __init__(self, covered: bool = False) -> None:
        self.covered = covered  # an overlay will be drawn over this picture
        self.items: list[Item] = []

    def backdrop(self, place: str) -> None:
        self.items.append(display_list.Backdrop(place))

    def art(
        self,
        name: str,
        box: Box,
        tint: str | None = None,
        *,
        angle: float = 0,
        zoom: float = 1,
        alpha: float = 1,
        pattern: str | None = None,
    ) -> None:
        """`assets/art/<name>.svg`, as large as fits the box. Animate `zoom`, never the box's size."""
        self.items.append(_new(display_list.Art, (name, box, tint, pattern, angle, zoom, alpha)))

    def panel(
        self,
        box: Box,
        fill: str | None,
        radius: float = 24,
        *,
        border: str | None = None,
        width: float = 4,
        shadow: float = 0,
        alpha: float = 1,
    ) -> None:
        """A rounded rectangle. `shadow` is how far below it the shadow falls."""
        self.items.append(_new(display_list.Panel, (box, fill, radius, border, width, shadow, alpha)))

    def disc(
        self, centre: Point, radius: float, fill: str | None, *, border: str | None = None, width: float = 4
    ) -> None:
        self.panel(Box.around(centre, 2 * radius), fill, radius, border=border, width=width)

    def glow(self, box: Box, colour: str, alpha: float = 1) -> None:
        """A soft oval of light, or of shadow."""
        self.items.append(_new(display_list.Glow, (box, colour, alpha)))

    def line(self, points: Sequence[Point], colour: str, width: float = 4) -> None:
        self.items.append(_new(display_list.Line, (tuple(points), colour, width)))

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self.items.append(_new(display_list.Polygon, (tuple(points), colour)))

    def text(
        self,
        text: str,
        box: Box,
        size: float = 36,
        colour: str = "#fff6e0",
        *,
        align: Align = "centre",
        level: Level = "centre",
        bold: bool = False,
        wrap: bool = False,
        outline: str | None = None,
        alpha: float = 1,
        zoom: float = 1,
    ) -> Box:
        """Fits the text into the box, shrinking it if it must, and tells where it went."""
        item = _fitted(text, box, size, colour, align, level, bold, wrap, outline, alpha, zoom)
        self.items.append(item)
        return item.box

    def dim(self, alpha: float = 0.6) -> None:
        """Darkens all that has been drawn."""
        self.items.append(display_list.Dim(alpha))

    def cover(self, box: Box) -> None:
        """Tells the text audit that a pop-up in this box hides the text below it on purpose."""
        self.items.append(display_list.Cover(box))

    def replay(self, items: DisplayList) -> None:
        """Draws what was recorded earlier."""
        self.items += items

    @contextmanager
    def clip(self, box: Box) -> Iterator[None]:
        first = len(self.items)
        yield
        self.items[first:] = [display_list.Clip(tuple(self.items[first:]), box)]

    def group(
        self,
        origin: Point = SCREEN.centre,
        *,
        move: Point = (0, 0),
        zoom: float | Point = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> AbstractContextManager[None]:
        """What is drawn inside is scaled and turned about `origin`, then moved and faded, as one picture."""
        zoom = zoom if isinstance(zoom, tuple) else (zoom, zoom)
        if move == (0, 0) and zoom == (1, 1) and not angle and alpha >= 1:
            return _UNCHANGED
        return self._grouped(origin, move, zoom, angle, alpha)

    @contextmanager
    def _grouped(self, origin: Point, move: Point, zoom: Point, angle: float, alpha: float) -> Iterator[None]:
        first = len(self.items)
        yield
        self.items[first:] = [display_list.Group(tuple(self.items[first:]), origin, move, zoom, angle, alpha)]


@lru_cache(maxsize=2048)  # most text is the same from frame to frame
def _fitted(
    text: str,
    box: Box,
    size: float,
    colour: str,
    align: Align,
    level: Level,
    bold: bool,
    wrap: bool,
    outline: str | None,
    alpha: float,
    zoom: float,
) -> display_list.Text:
    fit = typeset.fit(text, max(1, round(box.w)), round(box.h), size, bold, wrap)
    left, top = box.x + (box.w - fit.width) * SHARES[align], box.y + (box.h - fit.height) * SHARES[level]
    used = Box(left, top, fit.width, fit.height)
    return display_list.Text(text, fit, used, SHARES[align], bold, colour, outline, alpha, zoom)
