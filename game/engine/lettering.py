"""Sets a line of plain text on the graphics card, from sheets of glyphs.

A new line then costs no rasterising and no upload, so it is as quick at 4K as at 1080p.
"""

import math
import string
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise, product, repeat
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2
from pygame._sdl2.video import Texture

from game.engine import fonts, shaping, typeset
from game.engine.strokes import Pixel

_LARGEST_EXACT = 60  # in pixels. Larger type is shrunk from the next of a few sizes, and is a little softer
_SIZE_STEP = 1.15
_RULER = 1000  # advances are measured at one size, large enough that rounding does not add up
_STAMPS = 12  # copies of the letters, in a ring, that make an outline
_USUAL = string.digits + string.ascii_letters + " .,:!?+−-'’/%·()…→“”×äöçğışüÄÖÇİŞÜ"
_LARGEST_USUAL = {True: 140, False: 64}  # in units, for bold and for plain
_SHEET, _MOST_SHEETS = 1024, 48  # a sheet's side is in pixels

Step: TypeAlias = Callable[[], object]
Flatten: TypeAlias = Callable[[Pixel, Iterable[Step]], Texture]


class Glyph(NamedTuple):
    sheet: Texture
    source: Rect
    ink: Rect  # from the pen at the top of the line


class SetLine(NamedTuple):
    """What `typeset.line_picture` makes without an outline, to within a few pixels."""

    size: Pixel
    sheets: Sequence[Texture]  # these three have an entry for each letter
    sources: Sequence[Rect]
    places: Sequence[FRect]

    def step(self, area: tuple[float, float, int, int], colour: str, alpha: int = 255) -> Step:
        """How to draw it stretched over an area."""
        x, y, w, h = area
        if (w, h) == self.size:
            places = list(map(FRect.move, self.places, repeat((x, y))))
        else:
            wide, high = w / self.size[0], h / self.size[1]
            places = [FRect(x + a * wide, y + b * high, c * wide, d * high) for a, b, c, d in self.places]
        tint, used = faded(colour, alpha), set(self.sheets)

        def draw() -> None:
            for sheet in used:
                sheet.color, sheet.alpha = tint, alpha
            deque(map(Texture.draw, self.sheets, self.sources, places), 0)  # twice as quick as a loop

        return draw


class Lettering:
    """Glyphs lie in rows on a few large textures, so that the card draws a line in one go."""

    def __init__(self, new_sheet: Callable[[Pixel], Texture]) -> None:
        self._new_sheet = new_sheet
        self._faces: dict[tuple[int, bool], dict[str, Glyph]] = {}
        self._sheets: list[Texture] = []
        self._row = Rect(0, 0, 0, 0)  # the filled part of the last sheet's lowest row
        self.set_line = lru_cache(2048)(self._set_line)
        self.glyphs_made = 0

    def clear(self) -> None:
        self._faces.clear()
        self._sheets.clear()
        self.set_line.cache_clear()

    def stock(self, scale: float) -> Iterator[object]:
        """Makes what most screens need, at a scale of pixels to units, and pauses after each piece."""
        for bold in (True, False):
            yield from (_advance(pair, bold) for pair in product(_USUAL, repeat=2))
        for size, bold in product(range(typeset.SMALLEST, _LARGEST_USUAL[True]), (True, False)):
            pixels = _drawn_at(round(size * scale))
            if size <= _LARGEST_USUAL[bold]:
                yield from (self._glyphs(character, pixels, bold) for character in _USUAL)

    def _set_line(self, text: str, pixels: int, bold: bool, squeeze: float) -> SetLine | None:
        """None for text that needs shaping or another font."""
        if not shaping.is_plain(text, bold):
            return None
        drawn_at = _drawn_at(pixels)
        high = pixels / drawn_at
        wide, stride = high * squeeze, pixels * squeeze
        sheets, sources, inks = zip(*self._glyphs(text, drawn_at, bold), strict=True)
        advances = [_advance(pair, bold) * stride for pair in pairwise(text + " ")]
        *lefts, width = accumulate(advances, initial=max(0, -inks[0].x - 1) * high)
        places = [
            FRect(round(left) + x * wide, y * high, w * wide, h * high)
            for left, (x, y, w, h) in zip(lefts, inks, strict=True)
        ]
        size = max(1, math.ceil(width)), max(1, math.ceil(_height() * pixels))
        return SetLine(size, sheets, sources, places)

    def _glyphs(self, text: str, pixels: int, bold: bool) -> list[Glyph]:
        if len(self._sheets) > _MOST_SHEETS:
            self.clear()
        face = self._faces.setdefault((pixels, bold), {})
        for character in set(text).difference(face):
            face[character] = self._add(*_glyph_picture(character, pixels, bold))
        return [face[character] for character in text]

    def _add(self, picture: Surface, ink: Rect) -> Glyph:
        place = picture.get_rect(topleft=self._row.topright)
        if place.right > _SHEET:
            place.topleft = self._row.bottomleft
        if not (self._sheets and self._sheets[-1].get_rect().contains(place)):
            self._sheets.append(self._new_sheet((max(_SHEET, place.w), max(_SHEET, place.h))))
            place.topleft = 0, 0
        self._row = self._row.union(place) if place.x else place
        self._sheets[-1].update(picture, tuple(place))  # pygame misplaces it if given a Rect
        self.glyphs_made += 1
        return Glyph(self._sheets[-1], place.inflate(-2, -2), ink)


@lru_cache(maxsize=1024)
def faded(colour: str, alpha: int) -> Color:
    """What to multiply a premultiplied texture by."""
    return Color(0).lerp(colour, alpha / 255)


def outlined(letters: SetLine, line: typeset.Line, outline: str, flatten: Flatten) -> Texture:
    """As one picture, since it takes many copies of the letters."""
    (w, h), reach = letters.size, typeset.outline_width(line.pixels)
    white, left = flatten((w, h), [letters.step((0, 0, w, h), "white")]), round(reach * line.squeeze)

    def stamp() -> None:
        white.color = Color(outline)
        for turn in range(_STAMPS):
            x, y = Vector2(reach, 0).rotate(360 * turn / _STAMPS)
            white.draw(None, (left + x * line.squeeze, y, w, h))
        white.color = Color(line.colour)
        white.draw(None, (left, 0, w, h))

    return flatten((w + 2 * left, h), [stamp])


def _glyph_picture(character: str, pixels: int, bold: bool) -> tuple[Surface, Rect]:
    """White, premultiplied and cut to its ink, and where that lies.

    One clear rim keeps it smooth when it is shrunk. A second keeps its neighbours on the sheet out.
    """
    font = fonts.sized(fonts.FONTS[bold], pixels)
    left, right, bottom, top, _advance = font.metrics(character)[0] or (0, 0, 0, 0, 0)
    ink = Rect(left, font.get_ascent() - top, right - left, top - bottom).inflate(2, 2)
    picture = Surface((ink.w + 2, ink.h + 2), pygame.SRCALPHA)
    if right > left:
        # An overhang starts at the edge of what the font renders.
        picture.blit(font.render(character, True, "white"), (min(0, left) - ink.x + 1, 1 - ink.y))
    return picture.premul_alpha_ip(), ink


@cache
def _drawn_at(pixels: int) -> int:
    size = min(pixels, _LARGEST_EXACT)
    while size < pixels:
        size = round(size * _SIZE_STEP)
    return max(1, size)


@cache
def _height() -> float:
    """Of a line, as a share of the type size."""
    return fonts.sized(fonts.FONTS[False], _RULER).size("A")[1] / _RULER


@lru_cache(maxsize=32768)
def _advance(pair: tuple[str, str], bold: bool) -> float:
    """From a letter to the next, with kerning, as a share of the type size."""
    ruler = fonts.sized(fonts.FONTS[bold], _RULER)
    first, second = pair
    return (ruler.size(f" {first}{second} ")[0] - ruler.size(f" {second} ")[0]) / _RULER
