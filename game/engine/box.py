"""Rectangles in the canvas's 1920×1080 units."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

_new = tuple.__new__  # twice as quick as calling the class, and a frame makes thousands of boxes


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return _new(Box, (centre[0] - w / 2, centre[1] - h / 2, w, h))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def moved(self, dx: float, dy: float) -> "Box":
        return _new(Box, (self.x + dx, self.y + dy, self.w, self.h))

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return _new(Box, (self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy))

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return _new(Box, (self.x + left, self.y + top, self.w - left - right, self.h - top - bottom))

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """The part of this box given in fractions of its size."""
        return _new(Box, (self.x + x * self.w, self.y + y * self.h, w * self.w, h * self.h))

    def columns(self, count: int, gap: float = 0, widest: float | None = None) -> list["Box"]:
        """Equal columns, centred if `widest` leaves room over."""
        w = min((self.w - gap * (count - 1)) / max(count, 1), widest or self.w)
        left = self.x + (self.w - w * count - gap * (count - 1)) / 2
        return [_new(Box, (left + index * (w + gap), self.y, w, self.h)) for index in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float | None = None) -> list["Box"]:
        """Equal rows from the top."""
        h = min((self.h - gap * (count - 1)) / max(count, 1), tallest or self.h)
        return [_new(Box, (self.x, self.y + index * (h + gap), self.w, h)) for index in range(count)]

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def covers(self, other: "Box") -> bool:
        return self.holds((other.x, other.y)) and self.holds((other.right, other.bottom))

    def meets(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


SCREEN = Box(0, 0, 1920, 1080)
