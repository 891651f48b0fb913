"""Turns SVG art into pixels: plain, tinted or patterned."""

import io
import math
import os
import re
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_float
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from game.core.paths import ASSETS

BODY, SHADE, HIGHLIGHT, DETAIL = "#ff00ff", "#aa00aa", "#ff88ff", "#00ffff"
_WHOLE = 'width="1920" height="1080" viewBox="0 0 1920 1080"'  # how every backdrop opens
_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)"')
_RIM = 2  # of padded art
_DARK_INK, _LIGHT_INK = "#2b2140", "#fff6e0"


class Sprite(NamedTuple):
    """A piece of art, as large as fits a size in pixels."""

    name: str
    size: tuple[int, int]
    tint: str | None = None
    pattern: str | None = None
    padded: bool = False  # with a clear rim, which keeps its edges smooth when it is turned


@cache
def _source(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def names() -> list[str]:
    """Of all the art but the backdrops."""
    found = sorted((ASSETS / "art").glob("*/*.svg"))
    return [f"{path.parent.name}/{path.stem}" for path in found if path.parent.name != "places"]


@cache
def takes_tint(name: str) -> bool:
    return BODY in _source(name)


@cache
def _drawn_size(name: str) -> tuple[float, float]:
    w, h = _SIZE.findall(_source(name))[0]
    return float(w), float(h)


@lru_cache(maxsize=1024)
def size_of(sprite: Sprite) -> tuple[int, int]:
    """That of its picture, without rasterising it."""
    w, h = _drawn_size(sprite.name)
    # SDL reckons in single precision and rounds up.
    scale, rim = c_float(min(sprite.size[0] / w, sprite.size[1] / h)).value, 2 * _RIM * sprite.padded
    return math.ceil(c_float(w * scale).value) + rim, math.ceil(c_float(h * scale).value) + rim


def mix(one: str, other: str, amount: float) -> str:
    """The colour that lies `amount` of the way from one to the other."""
    red, green, blue, _alpha = Color(one).lerp(other, min(1, max(0, amount)))
    return f"#{red:02x}{green:02x}{blue:02x}"


def _is_dark(colour: str) -> bool:
    return Color(colour).grayscale().r < 70


def from_svg(svg: str, size: tuple[int, int]) -> Surface:
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1])))
    # Blits are several times quicker between surfaces whose channels are in the same order.
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


def _recoloured(name: str, body: str, shade: str, highlight: str, detail: str) -> str:
    svg = _source(name)
    for placeholder, colour in ((BODY, body), (SHADE, shade), (HIGHLIGHT, highlight), (DETAIL, detail)):
        svg = svg.replace(placeholder, colour)
    return svg


def art(name: str, size: tuple[int, int], tint: str | None = None, pattern: str | None = None) -> Surface:
    """The largest picture that fits `size`. A pattern is a tile of art laid over the tinted parts."""
    if tint is None:
        return from_svg(_source(name), size)
    detail = _LIGHT_INK if _is_dark(tint) else _DARK_INK
    picture = from_svg(
        _recoloured(name, tint, mix(tint, "#1a1230", 0.22), mix(tint, "#ffffff", 0.3), detail), size
    )
    if pattern:
        # The tinted parts are whatever differs between a white copy and a black one.
        white, black = (_recoloured(name, flat, flat, flat, detail) for flat in ("#ffffff", "#000000"))
        mask = from_svg(white, size)
        mask.blit(from_svg(black, size), special_flags=pygame.BLEND_RGB_SUB)
        mask.blit(_tiled(pattern, picture.size), special_flags=pygame.BLEND_RGB_MULT)
        bright = Color(tint).grayscale().r > 135
        picture.blit(mask, special_flags=pygame.BLEND_RGB_SUB if bright else pygame.BLEND_RGB_ADD)
    return picture


def sprite_picture(sprite: Sprite) -> Surface:
    picture = art(sprite.name, sprite.size, sprite.tint, sprite.pattern)
    if not sprite.padded:
        return picture
    padded = Surface((picture.width + 2 * _RIM, picture.height + 2 * _RIM), pygame.SRCALPHA)
    padded.blit(picture, (_RIM, _RIM))
    return padded


def backdrop(place: str, size: tuple[int, int]) -> Surface:
    """Rasterised in bands, one for each core, since it is most of the time that entering a place takes."""
    svg, (width, height) = _source(f"places/{place}"), size
    rows, unit = -(-height // min(os.cpu_count() or 1, 8)), 1920 / width

    def band(top: int) -> Surface:
        frame = f'width="{width}" height="{rows}" viewBox="0 {top * unit} 1920 {rows * unit}"'
        return pygame.image.load(io.BytesIO(svg.replace(_WHOLE, frame, 1).encode()), "band.svg")

    picture, tops = Surface(size), range(0, height, rows)
    with ThreadPoolExecutor() as pool:
        for top, pixels in zip(tops, pool.map(band, tops), strict=True):
            pixels.set_alpha(None)  # so that it is copied, not blended
            picture.blit(pixels, (0, top))
    return picture


def _tiled(pattern: str, size: tuple[int, int]) -> Surface:
    side = max(10, round(max(size) / 7))
    tile = from_svg(_source(pattern), (side, side))
    sheet = Surface(size)
    sheet.fblits((tile, (x, y)) for x in range(0, size[0], side) for y in range(0, size[1], side))
    return sheet


def glow(colour: str) -> Surface:
    """Small, since it is smooth enough to be stretched to any size."""
    stops = "".join(
        f'<stop offset="{offset}%" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (35, 0.72), (65, 0.26), (85, 0.06), (100, 0))
    )
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><defs><radialGradient id="g" '
        f'gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}</radialGradient></defs>'
        '<rect width="100" height="100" fill="url(#g)"/></svg>'
    )
    return from_svg(svg, (128, 128))
