"""What a canvas records: a picture as a list of values, in 1920×1080 units.

Equal lists look the same, so comparing two of them tells whether there is anything new to show.
"""

import math
from typing import NamedTuple, TypeAlias

from game.engine.box import Box, Point
from game.engine.typeset import Fit


class Backdrop(NamedTuple):
    place: str


class Art(NamedTuple):
    name: str
    box: Box
    tint: str | None
    pattern: str | None
    angle: float
    zoom: float
    alpha: float


class Panel(NamedTuple):
    box: Box
    fill: str | None
    radius: float
    border: str | None
    width: float
    shadow: float
    alpha: float


class Glow(NamedTuple):
    box: Box
    colour: str
    alpha: float


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    colour: str


class Text(NamedTuple):
    text: str
    fit: Fit
    box: Box  # where the fitted text lies
    align: float  # 0 is left and 1 is right
    bold: bool
    colour: str
    outline: str | None
    alpha: float
    zoom: float


class Dim(NamedTuple):
    alpha: float


class Cover(NamedTuple):
    """Draws nothing. It tells the text audit that what lies below is hidden on purpose."""

    box: Box


class Clip(NamedTuple):
    items: "DisplayList"
    box: Box


class Group(NamedTuple):
    items: "DisplayList"
    origin: Point
    move: Point
    zoom: Point
    angle: float
    alpha: float

    def place(self, point: Point) -> Point:
        """Where a point of the group ends up."""
        x, y = (point[0] - self.origin[0]) * self.zoom[0], (point[1] - self.origin[1]) * self.zoom[1]
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return (
            self.origin[0] + self.move[0] + x * cos + y * sin,
            self.origin[1] + self.move[1] - x * sin + y * cos,
        )

    def bounds(self, box: Box) -> Box:
        """The upright box around where a box of the group ends up."""
        corners = [self.place((x, y)) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


Item: TypeAlias = Backdrop | Art | Panel | Glow | Line | Polygon | Text | Dim | Cover | Clip | Group
DisplayList: TypeAlias = tuple[Item, ...]
