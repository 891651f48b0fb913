"""Smooth rounded rectangles, from four corners and some bars."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.sprites import from_svg

SHADOW, SHADOW_ALPHA = "#0d0a22", 100
_CLEAR = "#00000000"


class Style(NamedTuple):
    """Lengths are pixels."""

    fill: str | None
    radius: int
    border: str | None = None
    width: int = 0
    drop: int = 0


def picture(style: Style, size: tuple[int, int]) -> Surface:
    surface = Surface((size[0], size[1] + style.drop), pygame.SRCALPHA)
    paint(surface, (0, 0, *size), style)
    return surface


def dot(colour: str, side: int) -> Surface:
    circle = f'<circle cx="1" cy="1" r="1" fill="{colour}"/>'
    return from_svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2">{circle}</svg>', (side, side)
    )


def paint(target: Surface, rect: tuple[int, ...], style: Style) -> None:
    fill, r, border, width, drop = style
    x, y, w, h = rect
    if drop:
        # Only the strip that shows is blended: the rest would lie under the panel.
        target.blit(_shadow(w, r, drop), (x, y + h - r))
    bars: list[tuple[str, tuple[int, int, int, int]]] = []
    if fill:
        bars += [(fill, (x + r, y, w - 2 * r, h))]
        bars += [(fill, (left, y + r, r, h - 2 * r)) for left in (x, x + w - r)]
    if border:
        bars += [(border, (x + r, top, w - 2 * r, width)) for top in (y, y + h - width)]
        bars += [(border, (left, y + r, width, h - 2 * r)) for left in (x, x + w - width)]
    bounds = target.get_rect()
    for colour, bar in bars:
        target.fill(colour, bounds.clip(bar))  # `fill` would shift a bar that starts off the surface
    disc = _disc(r, fill, border, width)
    for right in (0, 1):
        for low in (0, 1):
            target.blit(disc, (x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r))


@lru_cache(maxsize=16)  # a large panel is painted again for every patch that changes on it
def _shadow(width: int, radius: int, drop: int) -> Surface:
    shadow = Surface((width, radius + drop), pygame.SRCALPHA)
    paint(shadow, (0, -radius, width, 2 * radius + drop), Style(SHADOW, radius))
    shadow.fill((255, 255, 255, SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return shadow


@lru_cache(maxsize=128)
def _disc(radius: int, fill: str | None, border: str | None, width: int) -> Surface:
    disc = _coloured(radius, border or fill or _CLEAR)
    if border and width < radius:
        if fill:
            disc.blit(_coloured(radius - width, fill), (width, width))
        else:
            disc.blit(_coloured(radius - width, "#000000"), (width, width), None, pygame.BLEND_RGBA_SUB)
    return disc


def _coloured(radius: int, colour: str) -> Surface:
    disc = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    disc.fill(colour)
    disc.blit(white_disc(radius), special_flags=pygame.BLEND_RGBA_MIN)
    return disc


@lru_cache(maxsize=128)
def white_disc(radius: int) -> Surface:
    """Every corner is coloured from one of these, since SVG is slow."""
    disc = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    disc.fill((255, 255, 255, 0))
    disc.blit(dot("#ffffff", 2 * radius), special_flags=pygame.BLEND_RGBA_MAX)
    return disc
