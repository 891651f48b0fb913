"""Sets a line of plain text on the graphics card, from sheets of glyphs.

A new line then costs no rasterising and no upload, so it is as quick at 4K as at 1080p.
"""

import math
import string
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise, product, repeat
from typing import NamedTuple, TypeAlias

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2
from pygame._sdl2.video import Texture

from game.engine import fonts, shaping, typeset
from game.engine.sheets import Pieces, Sheets, Step, faded, stepped_size
from game.engine.strokes import Pixel

_LARGEST_EXACT = 60  # type size, in pixels
_RULER = 1000  # advances are measured at one size, large enough that rounding does not add up
_STAMPS = 12  # copies of the letters, in a ring, that make an outline
_USUAL = string.digits + string.ascii_letters + " .,:!?+−-'’/%·()…→“”×äöçğışüÄÖÇİŞÜ"
_KANA = "".join(map(chr, (*range(0x3041, 0x3094), *range(0x30A1, 0x30F5)))) + "ー・、。"
# What is kept in stock: the characters, whether bold, and up to which size in units.
_STOCK = ((_USUAL, True, 140), (_USUAL, False, 64), (_KANA, True, 44), (_KANA, False, 36))

Flatten: TypeAlias = Callable[[Pixel, Iterable[Step]], Texture]


class SetLine(NamedTuple):
    """What `typeset.line_picture` makes without an outline, to within a few pixels."""

    size: Pixel
    letters: Pieces

    def step(self, x: int, y: int, size: Pixel, tint: Color) -> Step:
        """How to draw it stretched to a size."""
        if size == self.size:
            return self.letters.step(x, y, tint)
        return self.letters.stretched(size[0] / self.size[0], size[1] / self.size[1]).step(x, y, tint)


class Lettering:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets = sheets
        self._glyph = lru_cache(None)(self._make_glyph)
        self.set_line = lru_cache(2048)(self._set_line)

    def clear(self) -> None:
        self._glyph.cache_clear()
        self.set_line.cache_clear()

    def stock(self, scale: float) -> Iterator[object]:
        """Makes what most screens need, at a scale of pixels to units, and pauses after each piece."""
        for characters, bold, largest in _STOCK:
            for size in range(typeset.SMALLEST, largest + 1):
                pixels = stepped_size(round(size * scale), _LARGEST_EXACT)
                yield from (self._glyph(character, pixels, bold) for character in characters)
        # Measuring comes last, since opening so many sizes has closed the fonts that measure.
        for characters, bold, _largest in _STOCK:
            following = _USUAL if characters is _USUAL else " "  # kana have too many pairs
            yield from (_advance(pair, bold) for pair in product(characters, following))
            yield from (typeset.width_of(character, 1, bold) for character in characters)

    def _set_line(self, text: str, pixels: int, bold: bool, squeeze: float) -> SetLine | None:
        """None for text that needs shaping or another font."""
        if not shaping.is_plain(text, bold):
            return None
        drawn_at = stepped_size(pixels, _LARGEST_EXACT)
        high = pixels / drawn_at
        wide, stride = high * squeeze, pixels * squeeze
        sheets, sources, inks = zip(*map(self._glyph, text, repeat(drawn_at), repeat(bold)), strict=True)
        advances = [_advance(pair, bold) * stride for pair in pairwise(text + " ")]
        *lefts, width = accumulate(advances, initial=max(0, -inks[0].x - 1) * high)
        places = [
            FRect(round(left) + x * wide, y * high, w * wide, h * high)
            for left, (x, y, w, h) in zip(lefts, inks, strict=True)
        ]
        size = max(1, math.ceil(width)), max(1, math.ceil(_height() * pixels))
        return SetLine(size, Pieces(sheets, sources, places))

    def _make_glyph(self, character: str, pixels: int, bold: bool) -> tuple[Texture, Rect, Rect]:
        """Its stamp, and where its ink lies from the pen at the top of the line."""
        font = fonts.sized(fonts.FONTS[bold], pixels)
        left, right, bottom, top, _advance = font.metrics(character)[0] or (0, 0, 0, 0, 0)
        # A clear rim keeps it smooth when it is shrunk.
        ink = Rect(left, font.get_ascent() - top, right - left, top - bottom).inflate(2, 2)
        picture = Surface(ink.size, pygame.SRCALPHA)
        if right > left:  # an overhang starts at the edge of what the font renders
            picture.blit(font.render(character, True, "white"), (min(0, left) - ink.x, -ink.y))
        return *self._sheets.add(picture), ink


def outlined(letters: SetLine, line: typeset.Line, outline: str, flatten: Flatten) -> Texture:
    """As one picture, since it takes many copies of the letters."""
    (w, h), reach = letters.size, typeset.outline_width(line.pixels)
    white, left = flatten((w, h), [letters.step(0, 0, (w, h), faded("white"))]), round(reach * line.squeeze)

    def stamp() -> None:
        white.color = Color(outline)
        for turn in range(_STAMPS):
            x, y = Vector2(reach, 0).rotate(360 * turn / _STAMPS)
            white.draw(None, (left + x * line.squeeze, y, w, h))
        white.color = Color(line.colour)
        white.draw(None, (left, 0, w, h))

    return flatten((w + 2 * left, h), [stamp])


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
