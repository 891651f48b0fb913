"""Small white pictures, packed in rows on a few large textures, so that the card draws many in one go."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias

from pygame import Color, FRect, Rect, Surface
from pygame._sdl2.video import Texture

from game.engine.strokes import Pixel

Step: TypeAlias = Callable[[], object]

_SIDE, _MOST = 1024, 64  # a sheet's side in pixels, and how many are kept
_SIZE_STEP = 1.15


class Stamp(NamedTuple):
    """Where a picture lies."""

    sheet: Texture
    source: Rect


class Pieces(NamedTuple):
    """Parts of sheets that are drawn in one colour. Each list has an entry for each part."""

    sheets: Sequence[Texture]
    sources: Sequence[Rect]
    places: Sequence[FRect]

    def stretched(self, wide: float, high: float) -> "Pieces":
        places = [FRect(x * wide, y * high, w * wide, h * high) for x, y, w, h in self.places]
        return Pieces(self.sheets, self.sources, places)

    def step(self, x: int, y: int, tint: Color) -> Step:
        sheets, sources, places = self
        if len(places) == 1:
            return partial(_draw_one, sheets[0], sources[0], places[0].move(x, y), tint)
        return partial(_draw_all, set(sheets), sheets, sources, [each.move(x, y) for each in places], tint)


def _draw_one(sheet: Texture, source: Rect, place: FRect, tint: Color) -> None:
    sheet.color, sheet.alpha = tint, tint.a
    sheet.draw(source, place)


def _draw_all(
    used: set[Texture], sheets: Sequence[Texture], sources: Sequence[Rect], places: list[FRect], tint: Color
) -> None:
    for sheet in used:
        sheet.color, sheet.alpha = tint, tint.a
    deque(map(Texture.draw, sheets, sources, places), 0)  # twice as quick as a loop


class Sheets:
    def __init__(self, new_texture: Callable[[Pixel], Texture]) -> None:
        self._new_texture = new_texture
        self._last: Texture | None = None
        self._row = Rect(0, 0, 0, 0)  # the filled part of the last sheet's lowest row
        self._begun = 0
        self.stamps_made = 0

    @property
    def full(self) -> bool:
        return self._begun > _MOST

    def clear(self) -> None:
        """A sheet is freed once no stamp on it is in use."""
        self._last, self._begun = None, 0

    def add(self, picture: Surface) -> Stamp:
        rimmed = Surface((picture.width + 2, picture.height + 2), picture.get_flags(), picture)
        rimmed.blit(picture, (1, 1))  # so that smoothing takes nothing from its neighbours
        place = rimmed.get_rect(topleft=self._row.topright)
        if place.right > _SIDE:
            place.topleft = self._row.bottomleft
        if not (self._last and self._last.get_rect().contains(place)):
            self._last = self._new_texture((max(_SIDE, place.w), max(_SIDE, place.h)))
            self._begun += 1
            place.topleft = 0, 0
        self._row = self._row.union(place) if place.x else place
        self._last.update(rimmed.premul_alpha_ip(), tuple(place))  # pygame misplaces it if given a Rect
        self.stamps_made += 1
        return Stamp(self._last, place.inflate(-2, -2))


@cache
def stepped_size(pixels: int, largest_exact: int) -> int:
    """The size to make a stamp at. A large one is shrunk from the next of a few, and is a little softer."""
    size = min(pixels, largest_exact)
    while size < pixels:
        size = round(size * _SIZE_STEP)
    return max(1, size)


@lru_cache(maxsize=1024)
def faded(colour: str, alpha: int = 255) -> Color:
    """What to multiply a premultiplied texture by."""
    return Color(0).lerp(colour, alpha / 255)
