"""Paints with the processor, for a machine with no graphics card.

Pixels are most of the cost, and few of them change in most frames, so it repaints only those.
"""

from collections.abc import Iterable
from itertools import chain, zip_longest

import pygame
from pygame import Rect, Surface

from game.core.match import MS
from game.engine import panels, sprites
from game.engine.cache import Cache
from game.engine.display_list import DisplayList
from game.engine.painter import Painter
from game.engine.strokes import (
    Clip,
    Image,
    Layer,
    PiecedPanel,
    Pixel,
    Polygon,
    Recipe,
    Segment,
    Shade,
    Stroke,
)

_MOST_PATCHES = 100  # beyond this, one patch around them all is quicker
_MOST_SMOOTHED = 500_000  # smoothing more pixels than this would take much of a frame


class SurfacePainter(Painter[Surface, Stroke]):
    slice_ns = 4 * MS
    small_panel = 30_000

    def __init__(self, size: Pixel) -> None:
        super().__init__(size)
        self.surface = Surface(size)
        self._shown: list[Stroke] = []
        # While one scene covers another, the lower is kept painted here, so that a fade only blends the two.
        self._covered: tuple[Surface, list[Stroke]] | None = None
        self._transformed: Cache[Image, Surface] = Cache(1920 * 1080, self._transform)

    def paint(self, items: DisplayList) -> list[Rect]:
        """Brings `surface` up to date, and tells which parts of it changed."""
        strokes = list(chain.from_iterable(self._frame(items)))
        top = next((index for index in range(len(strokes) - 1, 0, -1) if self._is_screen(strokes[index])), 0)
        if not top:
            self._covered = None
        else:
            lower, painted = self._covered or (Surface(self.size), [])
            self._repaint(lower, painted, strokes[:top])
            self._covered = lower, strokes[:top]
            if not _is_backdrop(strokes[top]):
                self.surface.blit(lower)
                self._draw(self.surface, strokes[top:])
                self._shown = strokes
                return [self.surface.get_rect()]
        before, self._shown = self._shown, strokes[top:]
        return self._repaint(self.surface, before, self._shown)

    def _is_screen(self, stroke: Stroke) -> bool:
        """Whether it is a backdrop, or a whole scene that is fading."""
        area, shape = stroke
        return area[2:] == self.size and type(shape) is Image and (_is_backdrop(stroke) or _is_scene(shape))

    def _repaint(self, surface: Surface, before: list[Stroke], strokes: list[Stroke]) -> list[Rect]:
        patches = _patches(_changed(before, strokes), surface.get_rect())
        areas = [area for area, _shape in strokes]
        for patch in patches:
            surface.set_clip(patch)
            if not (strokes and _is_backdrop(strokes[0])):
                surface.fill("black")
            self._draw(surface, [strokes[index] for index in patch.collidelistall(areas)])
        surface.set_clip(None)
        return patches

    def release(self) -> None:
        """For good. A painter from the start is never collected, so it must let go of its own surface too."""
        super().release()
        self._transformed.clear()
        self.surface, self._shown, self._covered = Surface((1, 1)), [], None

    def _draw(self, target: Surface, strokes: Iterable[Stroke], dx: int = 0, dy: int = 0) -> None:
        for (x, y, w, h), shape in strokes:
            x, y = x + dx, y + dy
            match shape:
                case Image():
                    picture = self._ready(shape)
                    corner = (x + w // 2 - picture.width // 2, y + h // 2 - picture.height // 2)
                    if shape.angle:  # rounding must not let it spill out of its area
                        _blit(target, picture, corner, shape.alpha, Rect(x, y, w, h))
                    else:
                        _blit(target, picture, corner, shape.alpha)
                case Polygon(corners, colour):
                    pygame.draw.polygon(target, colour, [(x + across, y + down) for across, down in corners])
                case PiecedPanel(style):
                    panels.paint(target, (x, y, w, h - style.drop), style)
                case Segment(start, end, colour, thickness):
                    straight = start[0] == end[0] or start[1] == end[1]
                    draw = pygame.draw.line if straight else pygame.draw.aaline
                    draw(target, colour, (x + start[0], y + start[1]), (x + end[0], y + end[1]), thickness)
                case Shade():
                    target.fill(shape, special_flags=pygame.BLEND_RGB_MULT)
                case Clip(inner):
                    outer = target.get_clip()
                    if clip := outer.clip(x, y, w, h):
                        target.set_clip(clip)
                        self._draw(target, inner, x, y)
                        target.set_clip(outer)

    def _ready(self, image: Image) -> Surface:
        """The picture that is drawn for an image."""
        picture = self._picture(image.source)
        if image.angle or image.size != picture.size:
            return self._transformed.get(Image(image.source, image.size, round(image.angle) % 360, 255))
        return picture

    def _transform(self, image: Image) -> Surface:
        picture = self._picture(image.source)
        if image.size != picture.size:
            smooth = picture.width * picture.height <= _MOST_SMOOTHED
            picture = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(
                picture, image.size
            )
        return pygame.transform.rotozoom(picture, image.angle, 1) if image.angle else picture

    def _adopt(self, pixels: Surface, recipe: Recipe) -> Surface:
        return pixels

    def _steps(self, strokes: Iterable[Stroke]) -> list[Stroke]:
        steps = list(strokes)
        for _area, shape in steps:
            if isinstance(shape, Image):
                self._ready(shape)
            elif isinstance(shape, Clip):
                self._steps(shape.strokes)
        return steps

    def _flatten(self, layer: Layer, steps: list[Stroke]) -> Surface:
        if layer.screen and steps == self._shown:
            return self.surface.copy()
        picture = Surface(layer.size, 0 if layer.screen else pygame.SRCALPHA)
        self._draw(picture, steps)
        return picture


def _is_backdrop(stroke: Stroke) -> bool:
    (x, y, _w, _h), shape = stroke
    if type(shape) is not Image or x or y:
        return False
    return isinstance(shape.source, Recipe) and shape.source.make is sprites.backdrop


def _is_scene(image: Image) -> bool:
    return isinstance(image.source, Layer) and bool(image.source.screen)


def _blit(target: Surface, picture: Surface, corner: Pixel, alpha: int, within: Rect | None = None) -> None:
    before = picture.get_alpha()
    if alpha < 255:
        picture.set_alpha(alpha)
    if within:
        target.blit(picture, within, within.move(-corner[0], -corner[1]))
    else:
        target.blit(picture, corner)
    if alpha < 255:
        picture.set_alpha(before)


def _changed(before: list[Stroke], after: list[Stroke]) -> set[Stroke]:
    changed = set(before) ^ set(after)
    kept_before, kept_after = ([each for each in frame if each not in changed] for frame in (before, after))
    if kept_before != kept_after:  # what lay below may now lie on top
        swaps = (pair for pair in zip_longest(kept_before, kept_after) if pair[0] != pair[1])
        changed.update(stroke for pair in swaps for stroke in pair if stroke)
    return changed


def _patches(changed: set[Stroke], whole: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for area, _shape in changed:
        patch = whole.clip(area)
        while (met := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(met))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
