"""What the two painters share: planning strokes, and keeping each picture under its recipe."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic

from game.engine import sprites
from game.engine.cache import Cache, P
from game.engine.display_list import DisplayList
from game.engine.strokes import Clip, Image, Layer, Pixel, Planner, Recipe, Stroke

FULL_HD = (1920, 1080)


class Painter(ABC, Generic[P]):
    """Paints display lists at one size. Everything that it keeps can be made again from its recipe."""

    def __init__(self, size: Pixel) -> None:
        self.size = size
        self._planner = Planner(size, self._measure)
        screen = max(size[0] * size[1], FULL_HD[0] * FULL_HD[1])
        # Apart, so that a run of small pictures cannot push out a backdrop, nor the reverse.
        self._sprites: Cache[Recipe, P] = Cache(4 * screen, self._rasterise)
        self._backdrops: Cache[Recipe, P] = Cache(2 * screen + 1000, self._rasterise)
        self._layers: Cache[Layer, P] = Cache(2 * screen, self._flatten)

    @property
    def pictures_made(self) -> int:
        return self._sprites.misses + self._backdrops.misses + self._layers.misses

    def preload(self, items: DisplayList) -> Iterator[None]:
        """Makes the pictures that the items need, pausing after each item that needed a new one."""
        for item in items:
            before = self.pictures_made
            self._preload(self._planner.plan((item,)))
            if self.pictures_made != before:
                yield

    def release(self) -> None:
        for cache in (self._sprites, self._backdrops, self._layers):
            cache.clear()

    def _plan_frame(self, items: DisplayList) -> list[Stroke]:
        self._planner.next_frame()
        return self._planner.plan(items)

    def _preload(self, strokes: Iterable[Stroke]) -> None:
        for _area, shape in strokes:
            if isinstance(shape, Image):
                self._ready(shape)
            elif isinstance(shape, Clip):
                self._preload(shape.strokes)

    def _ready(self, image: Image) -> P:
        """The picture that is drawn for an image."""
        return self._picture(image.source)

    def _picture(self, source: Recipe | Layer) -> P:
        if isinstance(source, Layer):
            return self._layers.get(source)
        return (self._backdrops if source.make is sprites.backdrop else self._sprites).get(source)

    def _measure(self, recipe: Recipe) -> Pixel:
        picture = self._sprites.get(recipe)
        return picture.width, picture.height

    @abstractmethod
    def _rasterise(self, recipe: Recipe) -> P: ...

    @abstractmethod
    def _flatten(self, layer: Layer) -> P: ...
