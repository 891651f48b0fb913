"""A scene, and the stack that scenes live on."""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from game.core.match import MS
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint, record
from game.engine.display_list import DisplayList
from game.engine.inputs import Input
from game.engine.poller import Typing

# What a scene ends with. A scene that names no type gives its callback only an `object`.
if TYPE_CHECKING:
    import typing_extensions  # a default needs Python 3.13, but only mypy reads it

    R_co = typing_extensions.TypeVar("R_co", covariant=True, default=object)
else:
    R_co = TypeVar("R_co", covariant=True)
R = TypeVar("R")

# Gets a scene's outcome, or None if the player backed out.
OnFinish: TypeAlias = Callable[[R | None], object]


class Transition(NamedTuple):
    """`draw(canvas, old, share)` paints over the new scene. `old` is the last frame before it."""

    seconds: float
    draw: Callable[[Canvas, DisplayList, float], None]


class Scene(Generic[R_co]):
    """A scene says what its picture is. The loop decides when to draw it."""

    overlay = False  # drawn over a still, dimmed picture of the scene below
    transition: Transition | None = None  # how it comes into view
    typing_box = Box(660, 480, 600, 120)  # an input method shows its candidates beside this
    poll_ns = 8 * MS  # the longest sleep between two polls

    def __init__(self) -> None:
        self.dirty = True  # the stack, a timer or a tween has changed it since it was last drawn
        self.on_finish: OnFinish[R_co] | None = None  # set while it is on the stack

    @property
    def animating(self) -> bool:
        """While true, it is drawn at the display's own rate."""
        return False

    @property
    def reduced_motion(self) -> bool:
        return False

    @property
    def version(self) -> Hashable:
        """A cheap token of state that changes without input. A new value is drawn at once."""
        return None

    @property
    def holding(self) -> bool:
        """While true, input is polled every 0.2 ms, and only a press or a new `version` causes a frame.

        Unless the scene is `racing`, its animations end and its `upcoming` pictures are loaded first.
        """
        return False

    @property
    def racing(self) -> bool:
        """Whether presses are being timed, so that a frame must not wait for the display."""
        return False

    @property
    def urgent(self) -> bool:
        """Whether a race cannot go on without its next frame. Where presenting is slow, the others wait."""
        return False

    @property
    def starts_race(self) -> bool:
        """Whether presses will be timed from its next frame, whose art must therefore be exact."""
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
        """Draws the whole picture, and changes nothing."""

    def upcoming(self) -> Iterable[Paint]:
        """Pictures that may be needed next, the most urgent first. They are loaded in spare time."""
        return ()

    def previews(self) -> Iterable[Paint]:
        """Its own picture later in an animation, or after a move of the focus. Loaded like `upcoming`."""
        return ()

    def presented(self, t_ns: int) -> None:
        """The picture that was last drawn has been on the screen since this time."""


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._suspended: set[Scene] = set()
        self._below: DisplayList | None = None  # the picture under the top scene, if that is an overlay

    @property
    def top(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    @property
    def base(self) -> Scene:
        """The highest scene that fills the screen."""
        return next((scene for scene in reversed(self.scenes) if not scene.overlay), self.scenes[0])

    def push(self, scene: Scene[R], then: OnFinish[R] | None = None) -> None:
        """`then` gets the scene's outcome."""
        if (below := self.top) and below not in self._suspended:
            self._suspended.add(below)
            below.suspend()
        self.scenes.append(scene)
        scene.on_finish = then
        self._below = None
        scene.enter()

    def finish(self, scene: Scene[R], outcome: R | None = None) -> None:
        """Takes off a scene and any above it. The one below resumes, unless `then` covers it again."""
        if scene not in self.scenes:
            return
        then = scene.on_finish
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
        if self._below is None:
            self._below = record(self._draw_below, covered=True)
        canvas.replay(self._below)
        self.scenes[-1].draw(canvas)

    def _draw_below(self, canvas: Canvas) -> None:
        for scene in self.scenes[self.scenes.index(self.base) : -1]:
            scene.draw(canvas)
            canvas.dim()

    def _pop(self) -> None:
        scene = self.scenes.pop()
        scene.on_finish = None
        self._suspended.discard(scene)
        self._below = None
        scene.exit()
