"""Spares a frame the wait for new art: a small white copy stands in until the exact picture is made."""

from collections.abc import Iterator
from concurrent.futures import wait

from pygame._sdl2.video import Renderer, Texture

from game.core.match import SECOND
from game.engine import sprites
from game.engine.display_list import DisplayList, Item
from game.engine.sheets import Step
from game.engine.strokes import Layer, Pixel, Recipe
from game.engine.texture_painter import WHITE, TexturePainter

_SIZE = (192, 192)


class StandInPainter(TexturePainter):
    """An item or a layer that was made with a stand-in is a draft, and `refine` makes it again."""

    def __init__(self, renderer: Renderer, size: Pixel) -> None:
        super().__init__(renderer, size)
        self.allows_stand_ins = True
        self._stand_ins: dict[str, Texture] = {}  # by the art's name
        self._drafts: set[Item | Layer] = set()
        self._stand_ins_used = 0

    @property
    def drafted(self) -> bool:
        return bool(self._drafts)

    def refine(self, shown: DisplayList) -> Iterator[None]:
        """Makes the drafts of a frame exact, pausing after each slice, and forgets the others."""
        wanted = tuple(filter(self._drafts.__contains__, shown))
        for draft in self._drafts.difference(wanted):
            self._forget(draft)
        return self._start(self._load(wanted, [None] * len(wanted), None))

    def release(self) -> None:
        super().release()
        self._stand_ins.clear()
        self._drafts.clear()

    def _usual(self) -> Iterator[object]:
        for name in sprites.names():
            recipe = Recipe(sprites.sprite_picture, (sprites.Sprite(name, _SIZE, WHITE),))
            job = self._start_job(recipe)
            while not wait([job], self.slice_ns / SECOND).done:
                yield None
            self._stand_ins[name] = self._adopt(job.result(), recipe)
            yield None
        yield from super()._usual()

    def _forget(self, draft: Item | Layer) -> None:
        self._drafts.remove(draft)
        if isinstance(draft, Layer):
            self._layers.drop(draft)
        else:
            self._known.pop(draft, None)
            self._older.pop(draft, None)

    def _learn(self, item: Item) -> list[Step]:
        was_draft, before = bool(self._drafts) and item in self._drafts, self._stand_ins_used
        if was_draft:
            self._older.pop(item, None)
        steps = super()._learn(item)
        if self._stand_ins_used > before:
            self._drafts.add(item)
        elif was_draft:
            self._drafts.remove(item)
        return steps

    def _make_layer(self, layer: Layer) -> Texture:
        before = self._stand_ins_used
        texture = super()._make_layer(layer)
        if self._stand_ins_used > before and not layer.screen:  # a scene that fades out is soon gone
            self._drafts.add(layer)
        return texture

    def _tinted(self, source: Recipe | Layer) -> tuple[Texture, str]:
        if isinstance(source, Layer):
            if source in self._drafts and self._ahead:
                self._forget(source)
            self._stand_ins_used += source in self._drafts
        elif isinstance(sprite := source.arguments[0], sprites.Sprite):
            due = self.allows_stand_ins and not self._ahead
            if due and source not in self._sprites and sprite.name in self._stand_ins:
                self._stand_ins_used += 1
                tint = sprite.tint if sprites.takes_tint(sprite.name) else None
                return self._stand_ins[sprite.name], tint or WHITE
        return super()._tinted(source)
