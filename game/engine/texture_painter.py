"""Paints with SDL's renderer, so that the graphics card does the scaling, turning and blending.

Textures hold premultiplied alpha. Otherwise the colour of clear pixels would bleed into scaled edges.
"""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface, Vector2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.engine import panels
from game.engine.display_list import DisplayList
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
)

_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD = 2, 6, 1  # SDL's numbers for them
_OVER = (_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD)
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(_OVER, _OVER)


class TexturePainter(Painter[Texture]):
    def __init__(self, renderer: Renderer, size: Pixel) -> None:
        super().__init__(size)
        self._renderer = renderer

    def paint(self, items: DisplayList, area: Rect, bars: str) -> None:
        """Paints the whole window: the items in `area`, and bars around it."""
        renderer, strokes = self._renderer, self._plan_frame(items)
        renderer.draw_color = bars
        renderer.clear()
        renderer.set_viewport(area)
        self._draw(strokes)
        renderer.set_viewport(None)

    def _draw(self, strokes: Iterable[Stroke], dx: int = 0, dy: int = 0) -> None:
        for (x, y, w, h), shape in strokes:
            x, y = x + dx, y + dy
            if type(shape) is Image:  # by far the most common, and quicker to tell so than by `match`
                texture = self._picture(shape.source)
                if shape.alpha == 255 and not shape.angle:
                    texture.draw(None, (x, y, w, h))
                else:
                    _draw_image(texture, shape, (x + w // 2, y + h // 2))
                continue
            match shape:
                case Segment():
                    self._segment(shape, x, y)
                case Polygon():
                    self._polygon(shape, x, y, (w, h))
                case LargePanel(style):
                    self._panel(style, x, y, w, h)
                case Shade():
                    self._renderer.draw_blend_mode = pygame.BLENDMODE_MOD
                    self._renderer.draw_color = shape
                    self._renderer.fill_rect((x, y, w, h))
                    self._renderer.draw_blend_mode = pygame.BLENDMODE_NONE
                case Clip(inner):
                    # A viewport is the only clipping that pygame offers. It also moves the origin.
                    outer = self._renderer.get_viewport()
                    if clip := outer.clip(outer.x + x, outer.y + y, w, h):
                        self._renderer.set_viewport(clip)
                        self._draw(inner, outer.x + x - clip.x, outer.y + y - clip.y)
                        self._renderer.set_viewport(outer)

    def _panel(self, style: panels.Style, x: int, y: int, w: int, h: int) -> None:
        """Stretches the middle of a panel that is little more than its corners."""
        r, foot = style.radius, style.radius + style.drop
        short = h < 4 * r + foot  # a button is kept at its full height, and takes three pieces
        size = (2 * r + 3, h - style.drop if short else 2 * r + 3)
        texture = self._sprites.get(Recipe(panels.picture, (size, style)))
        tall = ((0, r, y, r), (r + 1, 1, y + r, h - r - foot), (r + 3, foot, y + h - foot, foot))
        for from_y, from_h, to_y, to_h in ((0, h, y, h),) if short else tall:
            texture.draw((0, from_y, r, from_h), (x, to_y, r, to_h))
            texture.draw((r + 1, from_y, 1, from_h), (x + r, to_y, w - 2 * r, to_h))
            texture.draw((r + 3, from_y, r, from_h), (x + w - r, to_y, r, to_h))

    def _segment(self, segment: Segment, x: int, y: int) -> None:
        (x1, y1), (x2, y2), colour, thickness = segment
        if x1 == x2 or y1 == y2:
            inset = (thickness - 1) // 2
            self._renderer.draw_color = colour
            if y1 == y2:
                self._renderer.fill_rect((x + min(x1, x2), y + y1 - inset, abs(x2 - x1) + 1, thickness))
            else:
                self._renderer.fill_rect((x + x1 - inset, y + min(y1, y2), thickness, abs(y2 - y1) + 1))
            return
        start, end = Vector2(x + x1 + 0.5, y + y1 + 0.5), Vector2(x + x2 + 0.5, y + y2 + 0.5)
        side = (end - start).normalize().rotate(90) * (thickness / 2 + 1)
        texture = self._sprites.get(Recipe(_cross_section, (thickness, colour)))
        texture.draw_quad(start - side, end - side, end + side, start + side)

    def _polygon(self, polygon: Polygon, x: int, y: int, size: Pixel) -> None:
        if _is_convex_quad(polygon.corners):  # such as confetti, which changes shape every frame
            self._renderer.draw_color = polygon.colour
            self._renderer.fill_quad(*[(x + across, y + down) for across, down in polygon.corners])
        else:
            self._sprites.get(Recipe(_filled, (polygon, size))).draw(None, (x, y, *size))

    def _rasterise(self, recipe: Recipe) -> Texture:
        picture = recipe.make(*recipe.arguments)
        texture = Texture(self._renderer, picture.size, static=True, scale_quality=SCALEQUALITY_LINEAR)
        if picture.get_flags() & pygame.SRCALPHA:
            texture.blend_mode = _PREMULTIPLIED
            picture = picture.copy().premul_alpha_ip()  # the copy has no padding, which `premul_alpha` needs
        texture.update(picture)
        return texture

    def _flatten(self, layer: Layer) -> Texture:
        renderer = self._renderer
        texture = Texture(renderer, layer.size, target=True, scale_quality=SCALEQUALITY_LINEAR)
        texture.blend_mode = _PREMULTIPLIED
        target, viewport = renderer.target, renderer.get_viewport()
        renderer.target = texture
        try:
            renderer.draw_color = (0, 0, 0, 0)
            renderer.clear()
            self._draw(layer.strokes)
        finally:
            renderer.target = target
            renderer.set_viewport(viewport)
        return texture


def _draw_image(texture: Texture, image: Image, centre: Pixel) -> None:
    (w, h), alpha = image.size, image.alpha
    texture.color, texture.alpha = (alpha, alpha, alpha), alpha
    texture.draw(None, (centre[0] - w // 2, centre[1] - h // 2, w, h), -image.angle)
    texture.color, texture.alpha = (255, 255, 255), 255


def _is_convex_quad(corners: tuple[Pixel, ...]) -> bool:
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
