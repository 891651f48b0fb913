"""A scene, and the stack that scenes live on."""

from collections.abc import Callable
from typing import Any

from game.core.match import MS
from game.engine.box import SCREEN
from game.engine.canvas import Canvas
from game.engine.inputs import Input
from game.engine.poller import Typing


class Scene:
    overlay = False  # drawn over a still, dimmed picture of the scene below
    poll_ns = 8 * MS  # the longest sleep between two polls
    ambient_fps = 0  # how often to redraw for idle motion

    def __init__(self) -> None:
        self.dirty = True
        self.moving_until_ns = 0  # it is redrawn every frame until then

    @property
    def holding(self) -> bool:
        """While true, input is polled as fast as is useful, and only `dirty` causes a frame."""
        return False

    @property
    def typing(self) -> Typing:
        """What `Typed` inputs the scene wants now."""
        return None

    def enter(self) -> None:
        """It has been put on the stack."""

    def exit(self) -> None:
        """It has been taken off the stack."""

    def suspend(self) -> None:
        """Another scene has covered it."""

    def resume(self) -> None:
        """It is on top again."""

    def handle(self, given: Input) -> None:
        """Takes one input."""

    def step(self) -> None:
        """One fixed step of logic."""

    def work(self) -> bool:
        """A millisecond or two of slow work, in spare time. Tells whether there is more."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draws the whole picture."""

    def presented(self, t_ns: int) -> None:
        """The picture that was last drawn reached the screen at this time."""


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._then: dict[Scene, Callable[[Any], object] | None] = {}
        self._suspended: set[Scene] = set()
        self._changes = 0

    @property
    def top(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    def push(self, scene: Scene, then: Callable[[Any], object] | None = None) -> None:
        """`then` gets the scene's outcome."""
        if (below := self.top) and below not in self._suspended:
            self._suspended.add(below)
            below.suspend()
        self.scenes.append(scene)
        self._then[scene] = then
        self._changes += 1
        scene.enter()

    def finish(self, scene: Scene, outcome: object = None) -> None:
        """Takes off a scene and any above it. The one below resumes, unless `then` covers it again."""
        if scene not in self.scenes:
            return
        then = self._then[scene]
        while scene in self.scenes:
            self._pop()
        if then:
            then(outcome)
        if (below := self.top) and below in self._suspended:
            self._suspended.remove(below)
            below.dirty = True
            below.resume()

    def clear(self) -> None:
        while self.scenes:
            self._pop()

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas, len(self.scenes) - 1)

    def _draw(self, canvas: Canvas, depth: int) -> None:
        def paint_below(canvas: Canvas) -> None:
            canvas.covered = True
            self._draw(canvas, depth - 1)
            canvas.dim()

        if self.scenes[depth].overlay and depth:
            canvas.layer(("below", self._changes, depth), SCREEN, paint_below)
        self.scenes[depth].draw(canvas)

    def _pop(self) -> None:
        scene = self.scenes.pop()
        del self._then[scene]
        self._suspended.discard(scene)
        self._changes += 1
        scene.exit()
