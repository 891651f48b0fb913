"""Turns a display list into strokes: the few kinds of shape that a painter draws, in pixels."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias, assert_never

from pygame import Rect, Surface

from game.engine import display_list, panels, sprites, typeset
from game.engine.box import SCREEN, Box, Point
from game.engine.display_list import DisplayList, Item

Pixel: TypeAlias = tuple[int, int]
Area: TypeAlias = tuple[int, int, int, int]  # x, y, width and height

_BAR = 6  # a panel this many times as wide as high may be growing, so it is pieced together too
_SLOW_RADIUS = 100  # corners beyond this many pixels are worth handing to a worker
_FLEETING = (display_list.Group, display_list.Clip, display_list.Polygon)  # seldom the same twice


class Unfinished(Exception):
    """The slice has run out, or a worker has yet to finish this job."""

    def __init__(self, job: Future[Surface] | None = None) -> None:
        self.job = job


class Recipe(NamedTuple):
    """How to rasterise a picture. It is also the picture's key in a cache."""

    make: Callable[..., Surface]
    arguments: tuple[Hashable, ...]
    threaded: bool = False  # most of its time goes into SVG, which lets other threads run


@dataclass(frozen=True, eq=False)  # hashing its strokes in every frame would be slow
class Layer:
    """Strokes that are painted into one picture, so that they can be scaled, turned and faded together."""

    size: Pixel
    strokes: "Strokes" = ()
    screen: DisplayList = ()  # in their place, a whole frame. The painter knows most of its items already


class Image(NamedTuple):
    """A picture, stretched to `size` and turned, in the middle of the stroke's area."""

    source: Recipe | Layer
    size: Pixel
    angle: float
    alpha: int


class PiecedPanel(NamedTuple):
    """It is pieced together from its corners and sides."""

    style: panels.Style


class Segment(NamedTuple):
    start: Pixel
    end: Pixel
    colour: str
    thickness: int


class Polygon(NamedTuple):
    corners: tuple[Pixel, ...]
    colour: str


class Shade(NamedTuple):
    """Multiplies what lies below by a colour."""

    red: int
    green: int
    blue: int


class Clip(NamedTuple):
    strokes: "Strokes"


Shape: TypeAlias = Image | PiecedPanel | Segment | Polygon | Shade | Clip
# An area holds all that its shape touches, and the shape's own pixels count from the area's corner.
Stroke: TypeAlias = tuple[Area, Shape]
Strokes: TypeAlias = tuple[Stroke, ...]


class Planner:
    """`measure` tells the size of a recipe's picture, which the painter rasterises and keeps."""

    def __init__(self, size: Pixel, measure: Callable[[Recipe], Pixel], small_panel: int) -> None:
        self._small_panel = small_panel
        self._whole = (0, 0, *size)
        self._scale = size[0] / SCREEN.w
        self._measure = measure
        self._planned = lru_cache(4096)(lambda item: tuple(self._strokes(item)))
        self._layered = lru_cache(256)(self._layer)

    def clear(self) -> None:
        self._planned.cache_clear()
        self._layered.cache_clear()

    def plan(self, items: DisplayList) -> list[Stroke]:
        """Raises `Unfinished`, but only when all the art that is missing has gone to the workers."""
        strokes: list[Stroke] = []
        awaited = None
        for item in items:
            try:
                strokes += self._strokes(item) if type(item) in _FLEETING else self._planned(item)
            except Unfinished as unfinished:
                if (awaited := unfinished.job) is None:
                    raise
        if awaited:
            raise Unfinished(awaited)
        return strokes

    def _strokes(self, item: Item) -> Iterable[Stroke]:
        match item:
            case display_list.Panel():  # the commonest come first
                return self._panel(item)
            case display_list.Text():
                return self._text(item)
            case display_list.Art():
                name, box, tint, pattern, angle, zoom, alpha = item
                sprite = sprites.Sprite(name, self._size(box), tint, pattern, bool(angle))
                recipe = Recipe(sprites.sprite_picture, (sprite,), True)
                return self._image(recipe, self._measure(recipe), box.centre, (zoom, zoom), angle, alpha)
            case display_list.Polygon():
                scale = self._scale
                area, corners = _around([(round(x * scale), round(y * scale)) for x, y in item.points], 1)
                return [(area, Polygon(corners, item.colour))]
            case display_list.Line():
                return self._line(item)
            case display_list.Group():
                return self._group(item)
            case display_list.Glow(box, colour, alpha):
                recipe = Recipe(sprites.glow, (colour,), True)
                return self._image(recipe, self._size(box), box.centre, (1, 1), 0, alpha)
            case display_list.Clip(inner, box):
                x, y = self._pixel((box.x, box.y))
                return [((x, y, *self._size(box)), Clip(_moved(self.plan(inner), -x, -y)))]
            case display_list.Backdrop(place):
                size = self._whole[2:]
                return [(self._whole, Image(Recipe(sprites.backdrop, (place, size), True), size, 0, 255))]
            case display_list.Dim(alpha):
                level = round(255 * (1 - alpha))
                return [(self._whole, Shade(level, level, min(255, level + 20)))]
            case display_list.Cover():
                return []
            case _:
                assert_never(item)

    def _text(self, text: display_list.Text) -> Iterator[Stroke]:
        fit, box, scale = text.fit, text.box, self._scale
        top = box.y + typeset.first_middle(fit.size) - typeset.middle(fit.size)
        for index, line in enumerate(fit.lines):
            if line:
                style = (round(fit.size * scale), text.bold, text.colour, fit.squeeze, text.outline)
                recipe = Recipe(typeset.line_picture, (typeset.Line(line, *style),))
                size = self._measure(recipe)
                w, h = size[0] / scale, size[1] / scale
                x = box.x + (box.w - w) * text.align + w / 2
                y = top + index * fit.size * typeset.LEADING + h / 2
                yield from self._image(recipe, size, (x, y), (text.zoom, text.zoom), 0, text.alpha)

    def _panel(self, panel: display_list.Panel) -> list[Stroke]:
        box, scale = panel.box, self._scale
        w, h = self._size(box)
        if w < 2 or h < 2 or panel.alpha <= 0:
            return []
        radius = max(1, min(round(panel.radius * scale), w // 2, h // 2))
        line = min(radius, max(1, round(panel.width * scale))) if panel.border else 0
        style = panels.Style(panel.fill, radius, panel.border, line, round(panel.shadow * scale))
        area = (*self._pixel((box.x, box.y)), w, h + style.drop)
        if panel.alpha >= 1 and (w * h > self._small_panel or w > _BAR * h):
            return [(area, PiecedPanel(style))]
        recipe = Recipe(panels.picture, (style, (w, h)), radius > _SLOW_RADIUS)
        return [(area, Image(recipe, area[2:], 0, _byte(panel.alpha)))]

    def _line(self, line: display_list.Line) -> Iterator[Stroke]:
        thickness = max(1, round(line.width * self._scale))
        points = [self._pixel(point) for point in line.points]
        for ends in pairwise(points):
            area, (start, end) = _around(list(ends), thickness + 2)
            yield area, Segment(start, end, line.colour, thickness)
        if thickness > 4 and len(points) > 1:  # round the joints and the ends
            size = (thickness, thickness)
            dot = Image(Recipe(panels.dot, (line.colour, thickness)), size, 0, 255)
            inset = (thickness - 1) // 2
            yield from (((x - inset, y - inset, *size), dot) for x, y in points)

    def _group(self, group: display_list.Group) -> Iterable[Stroke]:
        if group.zoom == (1, 1) and not group.angle and group.alpha >= 1:
            return _moved(self.plan(group.items), *self._pixel(group.move))
        if not (found := self._layered(group.items)):
            return []
        layer, centre = found
        return self._image(layer, layer.size, group.place(centre), group.zoom, group.angle, group.alpha)

    def _layer(self, items: DisplayList) -> tuple[Layer, Point] | None:
        """The items as one picture, and where its centre lies."""
        if items and isinstance(items[0], display_list.Backdrop):
            return Layer(self._whole[2:], screen=items), SCREEN.centre
        if not (strokes := self.plan(items)):
            return None
        rect = Rect(strokes[0][0]).unionall([area for area, _shape in strokes]).inflate(4, 4)
        layer = Layer(rect.size, _moved(strokes, -rect.x, -rect.y))
        return layer, (rect.centerx / self._scale, rect.centery / self._scale)

    def _image(
        self, source: Recipe | Layer, size: Pixel, centre: Point, zoom: Point, angle: float, alpha: float
    ) -> list[Stroke]:
        w, h = size = round(size[0] * zoom[0]), round(size[1] * zoom[1])
        if w < 1 or h < 1 or alpha <= 0:
            return []
        if angle:
            cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
            w, h = math.ceil(w * cos + h * sin) + 4, math.ceil(w * sin + h * cos) + 4
        x, y = self._pixel(centre)
        return [((x - w // 2, y - h // 2, w, h), Image(source, size, angle, _byte(alpha)))]

    def _pixel(self, point: Point) -> Pixel:
        return round(point[0] * self._scale), round(point[1] * self._scale)

    def _size(self, box: Box) -> Pixel:
        return max(1, round(box.w * self._scale)), max(1, round(box.h * self._scale))


def _byte(alpha: float) -> int:
    return round(255 * min(1, alpha))


def _moved(strokes: Iterable[Stroke], dx: int, dy: int) -> Strokes:
    if not (dx or dy):
        return tuple(strokes)
    return tuple([((x + dx, y + dy, w, h), shape) for (x, y, w, h), shape in strokes])


def _around(pixels: list[Pixel], margin: int) -> tuple[Area, tuple[Pixel, ...]]:
    """The area around some pixels, and where they lie in it."""
    xs, ys = zip(*pixels, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    area = left, top, max(xs) - left + margin, max(ys) - top + margin
    return area, tuple([(x - left, y - top) for x, y in pixels])
