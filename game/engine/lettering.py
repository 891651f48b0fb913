"""Sets a line of plain text on the graphics card, from a texture for each glyph.

A new line then costs no rasterising and no upload, so it is as quick at 4K as at 1080p.
"""

import math
import string
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise, product
from typing import TypeAlias

import pygame
from pygame import Rect, Surface, Vector2
from pygame._sdl2.video import Texture

from game.engine import fonts, typeset
from game.engine.strokes import Pixel, Recipe

_LARGEST_EXACT = 60  # in pixels. Larger type is shrunk from the next of a few sizes, and is a little softer
_SIZE_STEP = 1.15
_RULER = 1000  # advances are measured at one size, large enough that rounding does not add up
_STAMPS = 12  # copies of the letters, in a ring, that make an outline
_USUAL = string.digits + string.ascii_letters + ".,:!?+−-'’/%·()…"
_LARGEST_USUAL = 120  # in units

Flatten: TypeAlias = Callable[[Pixel, Iterable[Callable[[], object]]], Texture]


def usual_glyphs(scale: float) -> Iterator[Recipe]:
    """Those that most screens need, at a scale of pixels to units."""
    sizes = {_drawn_at(round(size * scale)) for size in range(typeset.SMALLEST, _LARGEST_USUAL)}
    for pixels in sorted(sizes):
        for bold in (True, False):
            yield from (Recipe(glyph_picture, (character, pixels, bold)) for character in _USUAL)


def measure_usual_pairs() -> Iterator[object]:
    """Most pairs of letters in any text, so that a new line need not measure them."""
    for bold in (True, False):
        yield from (_advance(pair, bold) for pair in product(string.ascii_lowercase + " ", repeat=2))
        yield from (_advance(pair, bold) for pair in product(string.digits + ". ", repeat=2))


def glyph_picture(character: str, pixels: int, bold: bool) -> Surface:
    """White, and cut to its ink."""
    ink = _ink(character, pixels, bold)
    picture = Surface(ink.size, pygame.SRCALPHA)
    whole = fonts.sized(fonts.FONTS[bold], pixels).render(character, True, "white")
    picture.blit(whole, (min(0, ink.x + 1) - ink.x, -ink.y))  # an overhang starts at the picture's edge
    return picture


def set_line(line: typeset.Line, glyph: Callable[[Recipe], Texture], flatten: Flatten) -> Texture:
    """What `typeset.line_picture` makes, to within a few pixels."""
    text, pixels, bold, colour, squeeze, outline = line
    drawn_at = _drawn_at(pixels)
    shrink = pixels / drawn_at
    advances = (_advance(pair, bold) * pixels * squeeze for pair in pairwise(text + " "))
    overhang = max(0, -_ink(text[0], drawn_at, bold).x - 1) * shrink
    *lefts, width = accumulate(advances, initial=overhang)
    letters = []
    for character, left in zip(text, lefts, strict=True):
        if not character.isspace():
            x, y, w, h = _ink(character, drawn_at, bold)
            place = (round(left) + x * shrink * squeeze, y * shrink, w * shrink * squeeze, h * shrink)
            letters.append((glyph(Recipe(glyph_picture, (character, drawn_at, bold))), place))
    size = max(1, math.ceil(width)), max(1, math.ceil(_height() * pixels))
    if not outline:
        return flatten(size, [lambda: _stamp(letters, colour)])
    white, reach = flatten(size, [lambda: _stamp(letters, "white")]), typeset.outline_width(pixels)
    face = Rect((round(reach * squeeze), 0), size)
    ring = (Vector2(reach, 0).rotate(360 * turn / _STAMPS) for turn in range(_STAMPS))
    rim = [(white, (face.x + x * squeeze, y, *size)) for x, y in ring]
    steps = [lambda: _stamp(rim, outline), lambda: _stamp([(white, (*face,))], colour)]
    return flatten((size[0] + 2 * face.x, size[1]), steps)


def _stamp(copies: Iterable[tuple[Texture, tuple[float, ...]]], colour: str) -> None:
    tint = pygame.Color(colour)
    for texture, place in copies:
        texture.color = tint
        texture.draw(None, place)


def _drawn_at(pixels: int) -> int:
    size = min(pixels, _LARGEST_EXACT)
    while size < pixels:
        size = round(size * _SIZE_STEP)
    return max(1, size)


@cache
def _height() -> float:
    """Of a line, as a share of the type size."""
    return fonts.sized(fonts.FONTS[False], _RULER).size("A")[1] / _RULER


@lru_cache(maxsize=8192)
def _ink(character: str, pixels: int, bold: bool) -> Rect:
    """Where a glyph lies, from the pen at the top of the line. A clear rim keeps it smooth when shrunk."""
    font = fonts.sized(fonts.FONTS[bold], pixels)
    left, right, bottom, top, _advance = font.metrics(character)[0] or (0, 0, 0, 0, 0)
    return Rect(left, font.get_ascent() - top, right - left, top - bottom).inflate(2, 2)


@lru_cache(maxsize=8192)
def _advance(pair: tuple[str, str], bold: bool) -> float:
    """From a letter to the next, with kerning, as a share of the type size."""
    ruler = fonts.sized(fonts.FONTS[bold], _RULER)
    first, second = pair
    return (ruler.size(f" {first}{second} ")[0] - ruler.size(f" {second} ")[0]) / _RULER
