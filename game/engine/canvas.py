"""Draws in 1920×1080 units at the window's own resolution, and caches what it has rasterised."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import pairwise
from typing import Literal, TypeAlias

import pygame
from pygame import Rect, Surface

from game.core.language import language
from game.engine import panels, sprites, strokes, typeset
from game.engine.audit import Mark
from game.engine.box import SCREEN, Box, Point
from game.engine.cache import Cache

Paint: TypeAlias = Callable[["Canvas"], None]
Align: TypeAlias = Literal["left", "centre", "right"]
Level: TypeAlias = Literal["top", "centre", "bottom"]

_SHARE = {"left": 0, "top": 0, "centre": 0.5, "right": 1, "bottom": 1}
_WORTH_KEEPING = 160_000  # a filled panel up to this area is quicker to copy than to paint


class Canvas:
    """Colours are "#rrggbb", alpha runs from 0 to 1, and angles are degrees anticlockwise."""

    def __init__(self, surface: Surface, audit: bool = False) -> None:
        self.surface = surface
        self.scale = surface.width / SCREEN.w
        self.marks: list[Mark] = []
        self.covered = False  # an overlay will be drawn over this picture
        self.noting = audit  # whether text leaves marks now
        self._strokes: list[strokes.Stroke] | None = None
        self._audit = audit
        self._corner = (0, 0)  # where this surface lies on the screen, in pixels
        pixels = max(surface.width * surface.height, 1920 * 1080)
        # Apart, so that a run of small pictures cannot push out a backdrop, nor the reverse.
        self._sprites = Cache(4 * pixels)
        self._layers = Cache(5 * pixels)
        self._backdrops = Cache(2 * pixels + 1000)
        self._layer_marks: dict[Hashable, list[Mark]] = {}

    def offstage(self) -> "Canvas":
        """A canvas that shows nothing but fills the same caches, to make pictures ready ahead."""
        twin = copy(self)
        twin.surface, twin.marks, twin._strokes = Surface((1, 1)), [], None
        return twin

    def record(self, paint: Paint) -> list[strokes.Stroke]:
        """What `paint` would draw."""
        self._strokes = []
        try:
            paint(self)
            return self._strokes
        finally:
            self._strokes = None

    def backdrop(self, place: str) -> None:
        rect = self._rect(SCREEN)
        self._blit(self._backdrops.get(place, lambda: sprites.backdrop(place, rect.size)), rect, 1)

    def art(
        self,
        name: str,
        box: Box,
        tint: str | None = None,
        *,
        angle: float = 0,
        zoom: float = 1,
        alpha: float = 1,
        pattern: str | None = None,
    ) -> None:
        """`assets/art/<name>.svg`, as large as fits the box. Animate `zoom`, never the box's size."""
        size, turn = self._size(box), round(angle) % 360
        picture = self._sprites.get(
            (name, size, tint, pattern), lambda: sprites.art(name, size, tint, pattern)
        )
        if turn:
            upright = picture
            picture = self._sprites.get(
                (name, size, tint, pattern, turn), lambda: pygame.transform.rotozoom(upright, turn, 1)
            )
        self._place(picture, box.centre, (zoom, zoom), 0, alpha)

    def panel(
        self,
        box: Box,
        fill: str | None,
        radius: float = 24,
        *,
        border: str | None = None,
        width: float = 4,
        shadow: float = 0,
        alpha: float = 1,
    ) -> None:
        """A rounded rectangle. `shadow` is how far below it the shadow falls."""
        rect = self._rect(box)
        if rect.w < 2 or rect.h < 2:
            return
        r = max(1, min(round(radius * self.scale), rect.w // 2, rect.h // 2))
        line = min(r, max(1, round(width * self.scale))) if border else 0
        style = panels.Style(fill, r, border, line, round(shadow * self.scale))
        if alpha >= 1 and (fill is None or box.w * box.h > _WORTH_KEEPING):
            self._stroke((*rect.topleft, rect.w, rect.h + style.drop), panels.paint, tuple(rect), style)
        else:
            self._blit(
                self._sprites.get((rect.size, style), lambda: panels.picture(rect.size, style)), rect, alpha
            )
        if self.noting and fill and alpha > 0.85:
            self.marks[:] = [mark for mark in self.marks if not box.covers(mark.box)]

    def disc(
        self, centre: Point, radius: float, fill: str | None, *, border: str | None = None, width: float = 4
    ) -> None:
        self.panel(Box.around(centre, 2 * radius), fill, radius, border=border, width=width)

    def glow(self, box: Box, colour: str, alpha: float = 1) -> None:
        """A soft oval of light, or of shadow."""
        size = self._size(box)
        picture = self._sprites.get(("glow", size, colour), lambda: sprites.glow(size, colour))
        self._place(picture, box.centre, (1, 1), 0, alpha)

    def line(self, points: Sequence[Point], colour: str, width: float = 4) -> None:
        thickness = max(1, round(width * self.scale))
        for ends in pairwise(map(self._pixel, points)):
            self._stroke(strokes.around(ends, thickness + 2), strokes.segment, *ends, colour, thickness)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        pixels = tuple(map(self._pixel, points))
        self._stroke(strokes.around(pixels, 1), strokes.polygon, pixels, colour)

    def text(
        self,
        text: str,
        box: Box,
        size: float = 36,
        colour: str = "#fff6e0",
        *,
        align: Align = "centre",
        level: Level = "centre",
        bold: bool = False,
        wrap: bool = False,
        outline: str | None = None,
        alpha: float = 1,
        zoom: float = 1,
    ) -> Box:
        """Fits the text into the box, shrinking it if it must, and tells where it went."""
        fit = typeset.fit(text, max(1, round(box.w)), round(box.h), size, bold, wrap)
        left = box.x + (box.w - fit.width) * _SHARE[align]
        used = Box(left, box.y + (box.h - fit.height) * _SHARE[level], fit.width, fit.height)
        for index, line in enumerate(fit.lines):
            if line:
                picture = self._line((line, round(fit.size * self.scale), bold, colour, fit.squeeze, outline))
                w, h = picture.width / self.scale, picture.height / self.scale
                middle = used.y + typeset.first_middle(fit.size) + index * fit.size * typeset.LEADING
                centre = (
                    box.x + (box.w - w) * _SHARE[align] + w / 2,
                    middle - typeset.middle(fit.size) + h / 2,
                )
                self._place(picture, centre, (zoom, zoom), 0, alpha)
        if self.noting and text.strip() and alpha > 0.3:
            self.marks.append(Mark(text, used.inset(0, fit.size * 0.12), fit.size, fit.clipped))
        return used

    def dim(self, alpha: float = 0.6) -> None:
        """Darkens all that has been drawn. It is slow, so it belongs in a layer or under an overlay."""
        self._stroke((0, 0, *self.surface.size), strokes.veil, round(255 * (1 - alpha)))
        self.marks.clear()

    def layer(
        self,
        key: Hashable,
        box: Box,
        paint: Paint,
        *,
        centre: Point | None = None,
        zoom: float | Point = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Paints within `box` once for each key, and then shows the copy, moved to `centre` if given.

        A layer as large as `SCREEN` is opaque.
        """
        key = (key, box, language())

        def make() -> Surface:
            rect = self._rect(box)
            inner = self.offstage()
            inner.surface = Surface((max(1, rect.w), max(1, rect.h)), 0 if box == SCREEN else pygame.SRCALPHA)
            inner._corner = (rect.x + self._corner[0], rect.y + self._corner[1])
            inner.noting = self._audit
            paint(inner)
            if self._audit:
                self._layer_marks[key] = inner.marks
            return inner.surface

        picture = self._layers.get(key, make)
        if centre is None and zoom == 1 and not angle:
            self._blit(picture, self._rect(box), alpha)
            if self.noting and alpha > 0.3:
                self.marks.extend(self._layer_marks[key])
        else:
            self._place(
                picture, centre or box.centre, zoom if isinstance(zoom, tuple) else (zoom, zoom), angle, alpha
            )

    @contextmanager
    def clip(self, box: Box) -> Iterator[None]:
        before, first = self.surface.get_clip(), len(self.marks)
        self.surface.set_clip(before.clip(self._rect(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)
            self.marks[first:] = [mark for mark in self.marks[first:] if box.holds(mark.box.centre)]

    def _line(self, recipe: tuple[str, int, bool, str, float, str | None]) -> Surface:
        return self._sprites.get(recipe, lambda: typeset.line_picture(*recipe))

    def _place(self, picture: Surface, centre: Point, zoom: Point, angle: float, alpha: float) -> None:
        if alpha <= 0:
            return
        if zoom != (1, 1):
            size = (round(picture.width * zoom[0]), round(picture.height * zoom[1]))
            if min(size) < 1:
                return
            # Smoothing a large picture would take most of a frame, and it is moving anyway.
            large = picture.width * picture.height > 100_000
            picture = (pygame.transform.scale if large else pygame.transform.smoothscale)(picture, size)
        if angle:
            picture = pygame.transform.rotate(picture, angle)
        self._blit(picture, picture.get_rect(center=self._pixel(centre)), alpha)

    def _blit(self, picture: Surface, rect: Rect, alpha: float) -> None:
        if alpha > 0:
            corner = rect.topleft
            self._stroke(
                (*corner, *picture.size), strokes.picture, picture, corner, round(255 * min(1, alpha))
            )

    def _stroke(self, area: strokes.Area, paint: Callable[..., None], *arguments: Hashable) -> None:
        if self._strokes is None:
            paint(self.surface, *arguments)
        else:
            self._strokes.append(strokes.Stroke(area, tuple(self.surface.get_clip()), paint, arguments))

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) - self._corner[0], round(point[1] * self.scale) - self._corner[1]

    def _size(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.w * self.scale)), max(1, round(box.h * self.scale))

    def _rect(self, box: Box) -> Rect:
        return Rect(self._pixel((box.x, box.y)), self._size(box))
