"""What the two painters share: making pictures a slice at a time, and keeping each under its recipe."""

import os
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter_ns
from typing import Generic, TypeVar
from weakref import WeakSet

from pygame import Surface

from game.core.match import MS, SECOND
from game.engine import sprites
from game.engine.cache import Cache, P
from game.engine.display_list import DisplayList, Item
from game.engine.strokes import Layer, Pixel, Planner, Recipe, Stroke, Unfinished

S = TypeVar("S")  # a step of painting

FULL_HD = (1920, 1080)
_MOST_SLICES = 2000  # an item that needs more pictures than a cache holds would never be ready
_MOST_NEW_STEPS, _MOST_NEW_PICTURES = 300, 20  # after this many, items that are no longer shown are forgotten

_workers = ThreadPoolExecutor(max(2, min(4, (os.cpu_count() or 1) - 1)), "rasteriser")


class Painter(ABC, Generic[P, S]):
    """Paints display lists at one size. Everything that it keeps can be made again from its recipe."""

    slice_ns = MS  # after this long, a slice starts no further picture
    small_panel = 0  # up to this many pixels, a panel is quicker to keep whole than to piece together

    def __init__(self, size: Pixel) -> None:
        self.size = size
        self._planner = Planner(size, self._measure, self.small_panel)
        screen = max(size[0] * size[1], FULL_HD[0] * FULL_HD[1])
        # Apart, so that a run of small pictures cannot push out a backdrop, nor the reverse.
        self._sprites: Cache[Recipe, P] = Cache(3 * screen, self._make)
        self._backdrops: Cache[Recipe, P] = Cache(2 * screen + 1000, self._make)
        self._layers: Cache[Layer, P] = Cache(screen * 4 // 3, self._make_layer)
        self.pictures_made = 0
        self._jobs: dict[Recipe, Future[Surface]] = {}
        self._slice_ends_ns: int | None = None  # None outside a slice, where nothing is left unfinished
        self._made_before_slice = self._made_before_forgetting = self._new_steps = 0
        self._ahead = False  # this slice is for a frame that is not due yet
        self._owes_picture = False  # this slice makes one even if it is late, so that loading gets on
        self._known: dict[Item, list[S]] = {}
        self._prepared: tuple[DisplayList, list[list[S] | None]] = (), []
        self._loading: WeakSet[Generator[None]] = WeakSet()

    def prepare(self, items: DisplayList, began_ns: int) -> Iterator[None]:
        """Makes what the next frame needs, pausing after each slice. The workers share out its art.

        The first slice counts from when the work on the frame began, by `perf_counter_ns`.
        """
        found = list(map(self._known.get, items))
        self._prepared = items, found
        return self._start(self._load(items, found, began_ns))

    def preload(self, items: DisplayList) -> Iterator[None]:
        """Like `prepare`, but one picture at a time, so that a frame finds a worker free."""
        yield from self._start(self._load(items, list(map(self._known.get, items)), None))
        while self._jobs:  # left over from lists that were given up
            recipe, job = next(iter(self._jobs.items()))
            if wait([job], self.slice_ns / SECOND).done:
                del self._jobs[recipe]
            yield

    def release(self) -> None:
        # SDL frees a window's textures with it. One that a paused loader still held would be freed twice.
        for loading in list(self._loading):
            loading.close()
        wait([job for job in self._jobs.values() if not job.cancel()])
        for kept in (self._sprites, self._backdrops, self._layers, self._planner, self._known, self._jobs):
            kept.clear()
        self._prepared = (), []

    def _start(self, loading: Generator[None]) -> Iterator[None]:
        self._loading.add(loading)
        return loading

    def _load(
        self, items: DisplayList, found: list[list[S] | None], frame_began_ns: int | None
    ) -> Generator[None]:
        """Fills the gaps in `found`, which holds the steps of each item."""
        missing = [index for index, steps in enumerate(found) if steps is None]
        together = frame_began_ns is not None
        awaited: dict[int, Future[Surface] | None] = {}
        for _slice in range(_MOST_SLICES):
            ends_ns = self._slice_ends_ns = (frame_began_ns or perf_counter_ns()) + self.slice_ns
            self._made_before_slice, unfinished = self.pictures_made, False
            self._owes_picture, self._ahead, frame_began_ns = not frame_began_ns, not together, None
            try:
                for index in missing:
                    if (job := awaited.get(index)) and not job.done():
                        unfinished = True
                    else:
                        try:
                            found[index] = self._learn(items[index])
                        except Unfinished as cause:
                            unfinished, awaited[index] = True, cause.job
                    if self._out_of_time() or (unfinished and (self._slice_is_over() or not together)):
                        break
                if not (unfinished or self._out_of_time()):
                    return
            finally:
                self._slice_ends_ns, self._ahead = None, False
            missing = [index for index in missing if found[index] is None]
            if (left_ns := ends_ns - perf_counter_ns()) > 0:
                wait(self._jobs.values(), left_ns / SECOND)
            yield

    def _out_of_time(self) -> bool:
        """A slice that makes no picture is never cut short."""
        return self.pictures_made > self._made_before_slice and self._slice_is_over()

    def _may_make(self) -> bool:
        return not (self._out_of_time() if self._owes_picture else self._slice_is_over())

    def _slice_is_over(self) -> bool:
        return self._slice_ends_ns is not None and perf_counter_ns() > self._slice_ends_ns

    def _learn(self, item: Item) -> list[S]:
        steps = self._known[item] = self._steps(self._planner.plan((item,)))
        self._new_steps += len(steps)
        return steps

    def _frame(self, items: DisplayList) -> list[list[S]]:
        """The steps of each item. What `prepare` has not made is made here, however long it takes."""
        (prepared, found), self._prepared = self._prepared, ((), [])
        if prepared is not items:
            found = list(map(self._known.get, items))
        frame = [self._learn(items[index]) if steps is None else steps for index, steps in enumerate(found)]
        # Steps hold on to their pictures, even those that a cache has dropped.
        if (
            self._new_steps > _MOST_NEW_STEPS
            or self.pictures_made > self._made_before_forgetting + _MOST_NEW_PICTURES
        ):
            self._keep_only(dict(zip(items, frame, strict=True)))
            self._new_steps, self._made_before_forgetting = 0, self.pictures_made
        return frame

    def _keep_only(self, shown: dict[Item, list[S]]) -> None:
        self._known = shown

    def _picture(self, source: Recipe | Layer) -> P:
        if isinstance(source, Layer):
            return self._layers.get(source)
        return (self._backdrops if source.make is sprites.backdrop else self._sprites).get(source)

    def _measure(self, recipe: Recipe) -> Pixel:
        picture = self._sprites.get(recipe)
        return picture.width, picture.height

    def _make(self, recipe: Recipe) -> P:
        sliced, job = self._slice_ends_ns is not None, self._jobs.get(recipe)
        if sliced and recipe.threaded and not job:
            job = self._jobs[recipe] = self._start_job(recipe)
        if sliced and job and not job.done():
            raise Unfinished(job)
        if not self._may_make():
            raise Unfinished
        picture = self._adopt(job.result() if job else self._rasterise(recipe), recipe)
        self._jobs.pop(recipe, None)
        self.pictures_made += 1
        return picture

    def _start_job(self, recipe: Recipe) -> Future[Surface]:
        return _workers.submit(self._rasterise, recipe)

    def _make_layer(self, layer: Layer) -> P:
        steps = self._steps(layer.strokes)
        for item in layer.screen:
            steps += self._known.get(item) or self._learn(item)
        if not self._may_make():
            raise Unfinished
        self.pictures_made += 1
        # It may have to make again what a cache has dropped. Cut short, it would start over for ever.
        ends_ns, self._slice_ends_ns = self._slice_ends_ns, None
        try:
            return self._flatten(layer, steps)
        finally:
            self._slice_ends_ns = ends_ns

    def _rasterise(self, recipe: Recipe) -> Surface:
        """It may run on a worker."""
        return recipe.make(*recipe.arguments)

    @abstractmethod
    def _adopt(self, pixels: Surface, recipe: Recipe) -> P:
        """The picture that is kept for some pixels."""

    @abstractmethod
    def _steps(self, strokes: Iterable[Stroke]) -> list[S]:
        """How to paint some strokes. It makes their pictures."""

    @abstractmethod
    def _flatten(self, layer: Layer, steps: list[S]) -> P: ...
