"""Paints with SDL's renderer, so that the graphics card does the scaling, turning and blending.

Textures hold premultiplied alpha. Otherwise the colour of clear pixels would bleed into scaled edges.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from time import perf_counter_ns

import pygame
from pygame import Color, Rect, Surface, Vector2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.engine import display_list, lettering, panels, sprites, typeset
from game.engine.box import SCREEN, Point
from game.engine.display_list import DisplayList, Item
from game.engine.painter import Painter
from game.engine.panel_pieces import PanelPieces
from game.engine.sheets import Sheets, Step, faded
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
    Unfinished,
)

_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD = 2, 6, 1  # SDL's numbers for them
_OVER = (_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD)
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(_OVER, _OVER)
WHITE = "#ffffff"
_OF_ONE_COLOUR = (sprites.glow, panels.dot)  # these are made in white, and take their first argument's colour
_BAND = 250_000  # pixels that are sent to the card at a time


class TexturePainter(Painter[Texture, Step]):
    """Each item becomes a few calls of the renderer, so that painting it again takes no thought."""

    def __init__(self, renderer: Renderer, size: Pixel) -> None:
        super().__init__(size)
        self._renderer = renderer
        self._uploads: dict[Recipe, tuple[Texture, int]] = {}  # those under way, and the next row of each
        self.sheets = Sheets(self._new_texture)
        self._lettering, self._panels = lettering.Lettering(self.sheets), PanelPieces(self.sheets)
        self._older: dict[Item, list[Step]] = {}  # what was known before the last forgetting
        self._unwanted: dict[Item, list[Step]] = {}  # and before the one before; freed in spare time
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
        if self.sheets.full:
            self._clear_sheets()

    def _clear_sheets(self) -> None:
        for kept in (self.sheets, self._lettering, self._panels):
            kept.clear()

    def release(self) -> None:
        super().release()
        self._clear_sheets()
        for kept in (self._uploads, self._older, self._unwanted):
            kept.clear()
        self._stock = self._usual()

    def stock(self) -> bool:
        """Makes a slice of what most screens need. Tells whether there is more."""
        ends_ns = perf_counter_ns() + self.slice_ns
        self._unwanted.clear()
        return any(perf_counter_ns() > ends_ns for _made in self._stock)

    def _usual(self) -> Iterator[object]:
        yield from self._panels.stock()
        yield from self._lettering.stock(self.size[0] / SCREEN.w)

    def _letters(self, line: typeset.Line) -> lettering.SetLine | None:
        return self._lettering.set_line(line.text, line.pixels, line.bold, line.squeeze)

    def _measure(self, recipe: Recipe) -> Pixel:
        first = recipe.arguments[0]
        if isinstance(first, sprites.Sprite):
            return sprites.size_of(first)
        if isinstance(first, typeset.Line) and not first.outline and (letters := self._letters(first)):
            return letters.size
        return super()._measure(recipe)

    def _make(self, recipe: Recipe) -> Texture:
        line = recipe.arguments[0]
        if not (isinstance(line, typeset.Line) and line.outline and (letters := self._letters(line))):
            return super()._make(recipe)
        if not self._may_make():
            raise Unfinished
        self.pictures_made += 1
        return lettering.outlined(letters, line, line.outline, self._painted)

    def _keep_only(self, shown: dict[Item, list[Step]]) -> None:
        """A card has the memory to keep the rest a while longer, so that what was loaded ahead is there."""
        self._unwanted, self._older, self._known = self._older, self._known, shown

    def _learn(self, item: Item) -> list[Step]:
        # Confetti is new in every frame, so it is neither planned nor remembered.
        if type(item) is display_list.Polygon and _is_convex_quad(item.points):
            scale = self.size[0] / SCREEN.w
            corners = [(x * scale, y * scale) for x, y in item.points]
            return [partial(self._fill, item.colour, self._renderer.fill_quad, *corners)]
        if older := self._older.pop(item, None):
            self._known[item] = older
            return older
        return super()._learn(item)

    def _image(self, image: Image, x: int, y: int, w: int, h: int) -> list[Step]:
        source = image.source
        first = None if isinstance(source, Layer) else source.arguments[0]
        if isinstance(first, typeset.Line) and not first.outline and (letters := self._letters(first)):
            return [letters.step(x, y, (w, h), faded(first.colour, image.alpha))]
        if isinstance(first, panels.Style) and not first.drop:  # a shadow would show through a faded panel
            return self._panels.steps(first, x, y, w, h, image.alpha)
        texture, tint = self._tinted(source)
        if image.alpha == 255 and not image.angle and tint == WHITE:
            return [partial(texture.draw, None, Rect(x, y, w, h))]
        place = Rect((x + w // 2 - image.size[0] // 2, y + h // 2 - image.size[1] // 2), image.size)
        return [partial(_draw_image, texture, place, -image.angle, faded(tint, image.alpha))]

    def _tinted(self, source: Recipe | Layer) -> tuple[Texture, str]:
        """A texture, and the colour to multiply it by."""
        if isinstance(source, Recipe) and source.make in _OF_ONE_COLOUR:
            colour, *others = source.arguments
            return self._picture(Recipe(source.make, (WHITE, *others))), str(colour)
        return self._picture(source), WHITE

    def _steps(self, strokes: Iterable[Stroke], dx: int = 0, dy: int = 0) -> list[Step]:
        steps: list[Step] = []
        for (x, y, w, h), shape in strokes:
            x, y = x + dx, y + dy
            if type(shape) is Image:  # by far the most common, and quicker to tell so than by `match`
                steps += self._image(shape, x, y, w, h)
                continue
            match shape:
                case PiecedPanel():
                    steps += self._panels.steps(shape.style, x, y, w, h)
                case Polygon():
                    steps.append(self._polygon(shape, x, y, (w, h)))
                case Segment():
                    steps.append(self._segment(shape, x, y))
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
        texture = self._sprites.get(Recipe(_cross_section, (thickness,)))
        return partial(_draw_segment, texture, faded(colour), start, end, side)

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
            texture, first = self._new_texture(pixels.size, bool(pixels.get_flags() & pygame.SRCALPHA)), 0
        rows = max(1, _BAND // pixels.width)
        for top in range(first, pixels.height, rows):
            if top > first and recipe.threaded and self._slice_is_over():
                self._uploads = {key: begun for key, begun in self._uploads.items() if key in self._jobs}
                self._uploads[recipe] = texture, top
                raise Unfinished
            band = pixels.get_rect().clip(0, top, pixels.width, rows)
            texture.update(pixels.subsurface(band), tuple(band))  # pygame misplaces it if given a Rect
        return texture

    def _new_texture(self, size: Pixel, blended: bool = True) -> Texture:
        texture = Texture(self._renderer, size, static=True, scale_quality=SCALEQUALITY_LINEAR)
        if blended:
            texture.blend_mode = _PREMULTIPLIED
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


def _draw_image(texture: Texture, place: Rect, angle: float, tint: Color) -> None:
    texture.color, texture.alpha = tint, tint.a
    texture.draw(None, place, angle)
    texture.color, texture.alpha = (255, 255, 255), 255


def _draw_segment(texture: Texture, tint: Color, start: Vector2, end: Vector2, side: Vector2) -> None:
    texture.color = tint
    texture.draw_quad(start - side, end - side, end + side, start + side)


def _is_convex_quad(corners: tuple[Point, ...]) -> bool:
    """Whether it has four corners, and the diagonal that SDL splits it along lies inside it."""
    if len(corners) != 4:
        return False
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    across, down = cx - ax, cy - ay
    return (across * (by - ay) - down * (bx - ax)) * (across * (dy - ay) - down * (dx - ax)) <= 0


def _cross_section(thickness: int) -> Surface:
    """A slice across a line, with a clear pixel on each side to smooth its edges."""
    picture = Surface((1, thickness + 2), pygame.SRCALPHA)
    picture.fill(WHITE, (0, 1, 1, thickness))
    return picture


def _filled(polygon: Polygon, size: Pixel) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(picture, polygon.colour, polygon.corners)
    return picture
