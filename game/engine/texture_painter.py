"""Paints with SDL's renderer, so that the graphics card does the scaling, turning and blending.

Textures hold premultiplied alpha. Otherwise the colour of clear pixels would bleed into scaled edges.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from time import perf_counter_ns
from typing import TypeAlias

import pygame
from pygame import Rect, Surface, Vector2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.engine import display_list, lettering, panels, shaping, sprites, typeset
from game.engine.box import SCREEN, Point
from game.engine.cache import Cache
from game.engine.display_list import DisplayList, Item
from game.engine.painter import Painter
from game.engine.strokes import (
    Clip,
    Image,
    LargePanel,
    Layer,
    Pixel,
    Polygon,
    Recipe,
    Segment,
    Shade,
    Stroke,
    Unfinished,
    panel_recipe,
)

Step: TypeAlias = Callable[[], object]

_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD = 2, 6, 1  # SDL's numbers for them
_OVER = (_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD)
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(_OVER, _OVER)
_GLYPH_PIXELS = 24_000_000
_LARGEST_USUAL_RADIUS = 100
_BAND = 250_000  # pixels that are sent to the card at a time


class TexturePainter(Painter[Texture, Step]):
    """Each item becomes a few calls of the renderer, so that painting it again takes no thought."""

    def __init__(self, renderer: Renderer, size: Pixel) -> None:
        super().__init__(size)
        self._renderer = renderer
        self._uploads: dict[Recipe, tuple[Texture, int]] = {}  # those under way, and the next row of each
        self._glyphs: Cache[Recipe, Texture] = Cache(_GLYPH_PIXELS, self._make)
        self._stock = self._usual()

    def paint(self, items: DisplayList, area: Rect, bars: str) -> None:
        """Paints the whole window: the items in `area`, and bars around it."""
        renderer, frame = self._renderer, self._frame(items)
        renderer.draw_color = bars
        renderer.clear()
        renderer.set_viewport(area)
        for steps in frame:
            for step in steps:
                step()
        renderer.set_viewport(None)

    def release(self) -> None:
        super().release()
        self._uploads.clear()
        self._glyphs.clear()
        self._stock = self._usual()

    def preload(self, items: DisplayList) -> Iterator[None]:
        return super().preload((*items, *_other_poses(items)))

    def stock(self) -> bool:
        """Makes a slice of the glyphs and corners that most screens need. Tells whether there are more."""
        ends_ns = perf_counter_ns() + self.slice_ns
        return any(perf_counter_ns() > ends_ns for _made in self._stock)

    def _usual(self) -> Iterator[object]:
        yield from map(self._glyphs.get, lettering.usual_glyphs(self.size[0] / SCREEN.w))
        yield from lettering.measure_usual_pairs()
        yield from map(panels.white_disc, range(1, _LARGEST_USUAL_RADIUS))

    def _make(self, recipe: Recipe) -> Texture:
        line = recipe.arguments[0]
        if not (isinstance(line, typeset.Line) and shaping.is_plain(line.text, line.bold)):
            return super()._make(recipe)
        if not self._may_make():
            raise Unfinished
        texture = lettering.set_line(line, self._glyphs.get, self._painted)
        self.pictures_made += 1
        return texture

    def _learn(self, item: Item) -> list[Step]:
        # Confetti is new in every frame, so it is neither planned nor remembered.
        if type(item) is display_list.Polygon and _is_convex_quad(item.points):
            scale = self.size[0] / SCREEN.w
            corners = [(x * scale, y * scale) for x, y in item.points]
            return [partial(self._fill, item.colour, self._renderer.fill_quad, *corners)]
        return super()._learn(item)

    def _steps(self, strokes: Iterable[Stroke], dx: int = 0, dy: int = 0) -> list[Step]:
        steps: list[Step] = []
        for (x, y, w, h), shape in strokes:
            x, y = x + dx, y + dy
            if type(shape) is Image:  # by far the most common, and quicker to tell so than by `match`
                texture = self._picture(shape.source)
                if shape.alpha == 255 and not shape.angle:
                    steps.append(partial(texture.draw, None, Rect(x, y, w, h)))
                else:
                    steps.append(partial(_draw_image, texture, shape, (x + w // 2, y + h // 2)))
                continue
            match shape:
                case Polygon():
                    steps.append(self._polygon(shape, x, y, (w, h)))
                case Segment():
                    steps.append(self._segment(shape, x, y))
                case LargePanel(style):
                    steps += self._panel(style, x, y, w, h)
                case Shade():
                    steps.append(partial(self._shade, shape, Rect(x, y, w, h)))
                case Clip(inner):
                    # A viewport is the only clipping that pygame offers. It also moves the origin.
                    cut = Rect(max(0, x), max(0, y), w + min(0, x), h + min(0, y))
                    if cut.w > 0 and cut.h > 0:
                        steps.append(partial(self._clip, cut, self._steps(inner, x - cut.x, y - cut.y)))
        return steps

    def _shade(self, shade: Shade, rect: Rect) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_MOD
        self._fill(shade, self._renderer.fill_rect, rect)
        self._renderer.draw_blend_mode = pygame.BLENDMODE_NONE

    def _fill(self, colour: Shade | str, fill: Callable[..., None], *shape: Rect | Point) -> None:
        self._renderer.draw_color = colour
        fill(*shape)

    def _clip(self, rect: Rect, steps: list[Step]) -> None:
        outer = self._renderer.get_viewport()
        if clip := outer.clip(rect.move(outer.topleft)):
            self._renderer.set_viewport(clip)
            for step in steps:
                step()
            self._renderer.set_viewport(outer)

    def _panel(self, style: panels.Style, x: int, y: int, w: int, h: int) -> list[Step]:
        """Stretches the middle of a panel that is little more than its corners."""
        r, foot = style.radius, style.radius + style.drop
        short = h < 4 * r + foot  # a button is kept at its full height, and takes three pieces
        size = (2 * r + 3, h - style.drop if short else 2 * r + 3)
        draw = self._sprites.get(panel_recipe(size, style)).draw
        tall = ((0, r, y, r), (r + 1, 1, y + r, h - r - foot), (r + 3, foot, y + h - foot, foot))
        wide = ((0, r, x, r), (r + 1, 1, x + r, w - 2 * r), (r + 3, r, x + w - r, r))
        return [
            partial(draw, Rect(from_x, from_y, from_w, from_h), Rect(to_x, to_y, to_w, to_h))
            for from_y, from_h, to_y, to_h in (((0, h, y, h),) if short else tall)
            for from_x, from_w, to_x, to_w in wide
        ]

    def _segment(self, segment: Segment, x: int, y: int) -> Step:
        (x1, y1), (x2, y2), colour, thickness = segment
        if x1 == x2 or y1 == y2:
            inset = (thickness - 1) // 2
            if y1 == y2:
                rect = Rect(x + min(x1, x2), y + y1 - inset, abs(x2 - x1) + 1, thickness)
            else:
                rect = Rect(x + x1 - inset, y + min(y1, y2), thickness, abs(y2 - y1) + 1)
            return partial(self._fill, colour, self._renderer.fill_rect, rect)
        start, end = Vector2(x + x1 + 0.5, y + y1 + 0.5), Vector2(x + x2 + 0.5, y + y2 + 0.5)
        side = (end - start).normalize().rotate(90) * (thickness / 2 + 1)
        texture = self._sprites.get(Recipe(_cross_section, (thickness, colour)))
        return partial(texture.draw_quad, start - side, end - side, end + side, start + side)

    def _polygon(self, polygon: Polygon, x: int, y: int, size: Pixel) -> Step:
        if _is_convex_quad(polygon.corners):
            corners = [(x + across, y + down) for across, down in polygon.corners]
            return partial(self._fill, polygon.colour, self._renderer.fill_quad, *corners)
        return partial(self._sprites.get(Recipe(_filled, (polygon, size))).draw, None, Rect((x, y), size))

    def _rasterise(self, recipe: Recipe) -> Surface:
        picture = super()._rasterise(recipe)
        if not picture.get_flags() & pygame.SRCALPHA:
            return picture
        padded = picture.get_pitch() != 4 * picture.width  # which `premul_alpha` gets wrong
        return (picture.copy() if padded else picture).premul_alpha_ip()

    def _adopt(self, pixels: Surface, recipe: Recipe) -> Texture:
        """A large picture from a worker is sent over several slices."""
        if recipe in self._uploads:
            texture, first = self._uploads.pop(recipe)
        else:
            texture = Texture(self._renderer, pixels.size, static=True, scale_quality=SCALEQUALITY_LINEAR)
            first = 0
            if pixels.get_flags() & pygame.SRCALPHA:
                texture.blend_mode = _PREMULTIPLIED
        rows = max(1, _BAND // pixels.width)
        for top in range(first, pixels.height, rows):
            if top > first and recipe.threaded and self._slice_is_over():
                self._uploads = {key: begun for key, begun in self._uploads.items() if key in self._jobs}
                self._uploads[recipe] = texture, top
                raise Unfinished
            band = pixels.get_rect().clip(0, top, pixels.width, rows)
            texture.update(pixels.subsurface(band), tuple(band))  # pygame misplaces it if given a Rect
        return texture

    def _flatten(self, layer: Layer, steps: list[Step]) -> Texture:
        return self._painted(layer.size, steps)

    def _painted(self, size: Pixel, steps: Iterable[Step]) -> Texture:
        renderer = self._renderer
        texture = Texture(renderer, size, target=True, scale_quality=SCALEQUALITY_LINEAR)
        texture.blend_mode = _PREMULTIPLIED
        renderer.target = texture
        try:
            renderer.draw_color = (0, 0, 0, 0)
            renderer.clear()
            for step in steps:
                step()
        finally:
            renderer.target = None
        return texture


def _other_poses(items: DisplayList) -> Iterator[Item]:
    for item in items:
        if type(item) is display_list.Art:
            yield from (item._replace(name=pose) for pose in sprites.poses(item.name))
        elif type(item) is display_list.Group:
            yield from _other_poses(item.items)


def _draw_image(texture: Texture, image: Image, centre: Pixel) -> None:
    (w, h), alpha = image.size, image.alpha
    texture.color, texture.alpha = (alpha, alpha, alpha), alpha
    texture.draw(None, (centre[0] - w // 2, centre[1] - h // 2, w, h), -image.angle)
    texture.color, texture.alpha = (255, 255, 255), 255


def _is_convex_quad(corners: tuple[Point, ...]) -> bool:
    """Whether it has four corners, and the diagonal that SDL splits it along lies inside it."""
    if len(corners) != 4:
        return False
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    across, down = cx - ax, cy - ay
    return (across * (by - ay) - down * (bx - ax)) * (across * (dy - ay) - down * (dx - ax)) <= 0


def _cross_section(thickness: int, colour: str) -> Surface:
    """A slice across a line, with a clear pixel on each side to smooth its edges."""
    picture = Surface((1, thickness + 2), pygame.SRCALPHA)
    picture.fill(colour, (0, 1, 1, thickness))
    return picture


def _filled(polygon: Polygon, size: Pixel) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(picture, polygon.colour, polygon.corners)
    return picture
