"""Draws a panel on the graphics card from white discs, so that a new size or colour needs no picture."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from pygame import Color, FRect, Rect

from game.engine import panels
from game.engine.sheets import Pieces, Sheets, Stamp, Step, faded, stepped_size
from game.engine.strokes import Area, Pixel

_LARGEST_EXACT = 80  # radius, in pixels
_LARGEST_USUAL = 330
_MIDDLE = 3  # pixels between a stamp's corners. The one in their middle is stretched
_USUAL_GAPS = ((0, 0), (_MIDDLE, 0), (_MIDDLE, _MIDDLE))  # a disc, a pill and a rounded box

# Along one axis: where a piece starts on the stamp and its length there, then the same in the panel.
_Span: TypeAlias = tuple[int, int, int, int]


class PanelPieces:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets = sheets
        self._stamp = lru_cache(None)(self._make_stamp)
        self._coats = lru_cache(1024)(self._make_coats)

    def clear(self) -> None:
        self._stamp.cache_clear()
        self._coats.cache_clear()

    def stock(self) -> Iterator[object]:
        for radius in range(1, _LARGEST_USUAL):
            yield from (self._stamp(stepped_size(radius, _LARGEST_EXACT), 0, gaps) for gaps in _USUAL_GAPS)

    def steps(self, style: panels.Style, x: int, y: int, w: int, h: int, alpha: int = 255) -> list[Step]:
        """`h` includes the shadow."""
        return [pieces.step(x, y, tint) for pieces, tint in self._coats(style, w, h - style.drop, alpha)]

    def _make_coats(self, style: panels.Style, w: int, h: int, alpha: int) -> list[tuple[Pieces, Color]]:
        """The shadow, the border and the fill, each drawn over the last."""
        fill, radius, border, width, drop = style
        coats = []
        if drop:
            strip = self._rounded((0, drop, w, h), radius, hidden=h - radius - drop)
            coats.append((strip, faded(panels.SHADOW, panels.SHADOW_ALPHA)))
        if border:
            line = 0 if fill and alpha == 255 else width  # an opaque fill hides the rest
            coats.append((self._rounded((0, 0, w, h), radius, line), faded(border, alpha)))
        if fill and min(w, h) > 2 * width:
            inside = width, width, w - 2 * width, h - 2 * width
            coats.append((self._rounded(inside, max(1, radius - width)), faded(fill, alpha)))
        return coats

    def _rounded(self, area: Area, radius: int, line: int = 0, hidden: int = 0) -> Pieces:
        """Filled, or only a `line` around. The `hidden` rows at the top are left out."""
        x, y, w, h = area
        corner = radius if line else stepped_size(radius, _LARGEST_EXACT)
        gaps = _gap(w, radius), _gap(h, radius) if hidden <= 0 else _MIDDLE
        sheet, source = self._stamp(corner, line, gaps)
        if radius == 1 and all(gaps) and not (line or hidden > 0):  # its corners are as good as square
            return Pieces([sheet], [source.inflate(-4, -4)], [FRect(area)])
        columns = _spans(source.x, corner, gaps[0], x, radius, w)
        rows = _spans(source.y, corner, gaps[1], y, radius, h)
        if hidden > 0:
            rows = [(source.y + corner + 1, 1, y + hidden, h - radius - hidden), rows[-1]]
        spans = [(column, row) for row in rows for column in columns]
        if gaps[0] and gaps[1] and not line:  # the row between the corners is solid, so it takes one piece
            middle = rows[-2]
            spans = [each for each in spans if each[1] is not middle]
            spans.append(((*columns[1][:2], x, w), middle))
        sources = [Rect(column[0], row[0], column[1], row[1]) for column, row in spans]
        places = [FRect(column[2], row[2], column[3], row[3]) for column, row in spans]
        return Pieces([sheet] * len(places), sources, places)

    def _make_stamp(self, radius: int, line: int, gaps: Pixel) -> Stamp:
        style = panels.Style(None, radius, "#ffffff", line) if line else panels.Style("#ffffff", radius)
        return self._sheets.add(panels.picture(style, (2 * radius + gaps[0], 2 * radius + gaps[1])))


def _gap(length: int, radius: int) -> int:
    return _MIDDLE if length > 2 * radius + 1 else 0


def _spans(source: int, corner: int, gap: int, start: int, radius: int, length: int) -> list[_Span]:
    if not gap:
        return [(source, 2 * corner, start, length)]
    return [
        (source, corner, start, radius),
        (source + corner + 1, 1, start + radius, length - 2 * radius),
        (source + corner + gap, corner, start + length - radius, radius),
    ]
