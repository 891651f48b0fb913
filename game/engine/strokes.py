"""A frame as a list of strokes, so that only what differs from the last frame is painted.

Pixels are most of a frame's cost, and in most frames few of them change.
"""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

import pygame
from pygame import Rect, Surface

Area: TypeAlias = tuple[int, ...]  # x, y, width and height in pixels
Pixel: TypeAlias = tuple[int, int]

_MOST_PATCHES = 100  # beyond this, one patch around them all is quicker


class Stroke(NamedTuple):
    area: Area  # all that it can touch
    clip: Area
    paint: Callable[..., None]  # called with the surface and the arguments
    arguments: tuple[Any, ...]  # a picture among them is equal only to itself


def repaint(surface: Surface, before: list[Stroke], strokes: list[Stroke]) -> None:
    """The surface must still show `before`."""
    areas = [Rect(stroke.area).clip(stroke.clip) for stroke in strokes]
    for patch in _patches(_changed(before, strokes)):
        for index in patch.collidelistall(areas):
            surface.set_clip(patch.clip(strokes[index].clip))
            strokes[index].paint(surface, *strokes[index].arguments)
    surface.set_clip(None)


def _changed(before: list[Stroke], after: list[Stroke]) -> set[Stroke]:
    changed = set(before) ^ set(after)
    kept_before, kept_after = ([each for each in frame if each not in changed] for frame in (before, after))
    if kept_before != kept_after:  # what lay below may now lie on top
        swaps = (pair for pair in zip_longest(kept_before, kept_after) if pair[0] != pair[1])
        changed.update(stroke for pair in swaps for stroke in pair if stroke)
    return changed


def _patches(changed: set[Stroke]) -> list[Rect]:
    patches: list[Rect] = []
    for stroke in changed:
        patch = Rect(stroke.area).clip(stroke.clip)
        while (met := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(met))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def around(pixels: tuple[Pixel, ...], margin: int) -> Area:
    xs, ys = zip(*pixels, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin


def picture(surface: Surface, source: Surface, corner: Pixel, alpha: int) -> None:
    if alpha == 255:
        surface.blit(source, corner)
        return
    before = source.get_alpha()
    source.set_alpha(alpha)
    surface.blit(source, corner)
    source.set_alpha(before)


def segment(surface: Surface, start: Pixel, end: Pixel, colour: str, thickness: int) -> None:
    straight = start[0] == end[0] or start[1] == end[1]
    (pygame.draw.line if straight else pygame.draw.aaline)(surface, colour, start, end, thickness)
    for joint in (start, end) if thickness > 4 else ():
        pygame.draw.aacircle(surface, colour, joint, thickness // 2)


def polygon(surface: Surface, pixels: tuple[Pixel, ...], colour: str) -> None:
    pygame.draw.polygon(surface, colour, pixels)


def veil(surface: Surface, level: int) -> None:
    surface.fill((level, level, min(255, level + 20)), special_flags=pygame.BLEND_RGB_MULT)
