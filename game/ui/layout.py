"""Rows, columns and grids that size their children. Each returns its children's boxes, so they nest."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.engine import typeset
from game.engine.box import Box
from game.engine.canvas import SHARES, Align, Level


class Weight(NamedTuple):
    """A share of the room that the other children leave."""

    share: float = 1


class Content(NamedTuple):
    """As long as what it holds. Where room is short, every `Content` shrinks by the same factor."""

    length: float


Size: TypeAlias = float | Weight | Content  # a plain number is a fixed length

FILL = Weight()


def text_width(text: str, size: float, bold: bool = False, padding: float = 0) -> Content:
    return Content(typeset.width_of(text, size, bold) + 2 + 2 * padding)


def row(box: Box, sizes: Sequence[Size], gap: float = 0, align: Align = "centre") -> list[Box]:
    return [Box(box.x + x, box.y, w, box.h) for x, w in _spans(box.w, sizes, gap, SHARES[align])]


def column(box: Box, sizes: Sequence[Size], gap: float = 0, level: Level = "top") -> list[Box]:
    return [Box(box.x, box.y + y, box.w, h) for y, h in _spans(box.h, sizes, gap, SHARES[level])]


def grid(box: Box, columns: Sequence[Size] | int, rows: Sequence[Size] | int, gap: float = 0) -> list[Box]:
    """Cells in reading order. A count in place of sizes gives that many equal parts."""
    widths, heights = ([FILL] * each if isinstance(each, int) else each for each in (columns, rows))
    return [cell for line in column(box, heights, gap) for cell in row(line, widths, gap)]


def _spans(room: float, sizes: Sequence[Size], gap: float, align: float) -> list[tuple[float, float]]:
    """The start and length of each child."""
    fixed = sum(size for size in sizes if not isinstance(size, tuple))
    content = sum(size.length for size in sizes if isinstance(size, Content))
    weights = sum(size.share for size in sizes if isinstance(size, Weight))
    free = max(0, room - gap * (len(sizes) - 1) - fixed)
    shrink, spare = min(1, free / content) if content else 1, max(0, free - content)
    spans, start = [], 0 if weights else spare * align
    for size in sizes:
        if isinstance(size, Weight):
            length = spare * size.share / weights if weights else 0
        else:
            length = size.length * shrink if isinstance(size, Content) else size
        spans.append((start, length))
        start += length + gap
    return spans
