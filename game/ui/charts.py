"""Small charts for a dark ground."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import median
from typing import NamedTuple, TypeAlias

from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.engine.typeset import width_of
from game.ui import theme

Label: TypeAlias = Callable[[float], str]

MOST_POINTS = 60
_TICK_ROOM = 42  # the least height for each labelled line


class Column(NamedTuple):
    value: float
    colour: str
    icon: str | None = None  # drawn on top, so that colour is not the only sign


@dataclass(frozen=True)
class Scale:
    """Maps values to heights within a box."""

    box: Box
    low: float
    high: float

    def y(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.box.bottom - self.box.h * min(1, max(0, share))


def ticks(low: float, high: float, most: int) -> list[float]:
    """From 2 to `most` round, evenly spaced values that span `low` to `high`."""
    high = max(high, low + 1)
    unit = 10 ** math.floor(math.log10((high - low) / most))
    for step in (unit * factor for factor in (1, 2, 5, 10, 20, 50, 100)):
        first, last = math.floor(low / step), math.ceil(high / step)
        if last - first < most:
            return [step * index for index in range(first, last + 1)]
    return [low, high]


def axis(canvas: Canvas, box: Box, low: float, high: float, label: Label) -> Scale:
    """Draws labelled level lines, and tells where the values go."""
    room = box.inset(0, 16)
    marks = ticks(low, high, max(3, min(7, int(room.h // _TICK_ROOM) + 1)))
    width = max(width_of(label(mark), 28) for mark in marks) + 2
    scale = Scale(room.trimmed(left=width + 12), marks[0], marks[-1])
    for mark in marks:
        y = scale.y(mark)
        canvas.line([(scale.box.x, y), (scale.box.right, y)], theme.RAISED, 2)
        canvas.text(label(mark), Box(box.x, y - 20, width, 40), 28, theme.MUTED, align="right")
    return scale


def columns(canvas: Canvas, scale: Scale, entries: Sequence[Column], places: int = 0) -> list[Box]:
    """One column for each entry, from the left of room for `places`. Returns each one's full-height slot."""
    count = max(len(entries), places, 1)
    slots = scale.box.columns(count, min(10, scale.box.w / count / 4), 90)[: len(entries)]
    _columns(canvas, scale, tuple(entries), tuple(slots))
    return slots


@kept
def _columns(canvas: Canvas, scale: Scale, entries: tuple[Column, ...], slots: tuple[Box, ...]) -> None:
    for slot, entry in zip(slots, entries, strict=True):
        top = min(scale.y(entry.value), slot.bottom - 4)
        if slot.w < 4:
            canvas.line([(slot.x, top), (slot.x, slot.bottom)], entry.colour, 1)
        else:
            canvas.panel(Box(slot.x, top, slot.w, slot.bottom - top), entry.colour, min(8, slot.w / 2))
    for slot, entry in zip(slots, entries, strict=True):
        if entry.icon and slot.w > 3:  # any closer, and the icons would hide the columns
            side = min(22, slot.w * 1.25)  # no wider than a column and its gap, so that neighbours stay whole
            badge = Box.around((slot.centre[0], max(slot.y + 6, scale.y(entry.value) - side / 2 - 5)), side)
            canvas.disc(badge.centre, min(15, slot.w * 0.66), theme.NIGHT)
            canvas.art(f"icons/{entry.icon}", badge, entry.colour)


def dashes(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    count = 2 * max(1, round(math.dist(start, end) / 24)) + 1
    points = [
        (start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count)
        for step in range(count + 1)
    ]
    for first in range(0, count, 2):
        canvas.line(points[first : first + 2], colour, 2)


def swings(canvas: Canvas, box: Box, values: Sequence[float], below: str, above: str) -> None:
    """Columns that rise or hang from a line at zero."""
    scale = Scale(box, min(0, *values), max(1, *values))
    zero = scale.y(0)
    for slot, value in zip(box.columns(len(values), min(8, box.w / len(values) / 4)), values, strict=True):
        top, bottom = sorted((zero, scale.y(value)))
        canvas.panel(Box(slot.x, top, slot.w, bottom - top), below if value < 0 else above, 5)
    canvas.line([(box.x, zero), (box.right, zero)], theme.PAPER, 2)


def bar(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    """A level bar on its track."""
    radius = min(14, box.h / 2)
    canvas.panel(box, theme.NIGHT, radius)
    if share > 0:
        canvas.panel(box._replace(w=max(2 * radius, box.w * min(1, share))), colour, radius)


def thinned(values: Sequence[float]) -> list[tuple[float, float]]:
    """Up to `MOST_POINTS` groups: the median of each, and the lowest so far. The last is one value."""
    earlier, count = len(values) - 1, min(len(values), MOST_POINTS) - 1
    groups = [values[earlier * place // count : earlier * (place + 1) // count] for place in range(count)]
    groups += [values[-1:]] if values else []
    return list(zip(map(median, groups), accumulate(map(min, groups), min), strict=True))


def trend(canvas: Canvas, box: Box, values: Sequence[float], label: Label) -> None:
    """Results from oldest to newest, where lower is better, over a gold line of the best so far."""
    usual, best = zip(*thinned(values), strict=True)
    # One dreadful result would flatten the rest, so it sits at the top edge.
    high = min(max(usual), max(2 * median(usual), usual[-1]))
    margin = (high - best[-1] or high) / 20
    scale = axis(canvas, box, max(0, best[-1] - margin), high + margin, label)
    plot = scale.box.inset(14, 0)
    across = [
        plot.x + plot.w * (place / (len(usual) - 1) if usual[1:] else 0.5) for place in range(len(usual))
    ]
    points = [(x, scale.y(value)) for x, value in zip(across, usual, strict=True)]
    canvas.line(points, theme.EDGE, 3)
    steps = zip(across, [*across[1:], across[-1]], best, strict=True)
    canvas.line([(x, scale.y(value)) for left, right, value in steps for x in (left, right)], theme.GOLD, 4)
    for point, value, lowest in zip(points, usual, best, strict=True):
        canvas.disc(point, 7 if len(points) < 30 else 5, theme.GOLD if value == lowest else theme.MUTED)
    canvas.disc(points[-1], 12, theme.GOLD if usual[-1] == best[-1] else theme.MUTED, border=theme.PAPER)
