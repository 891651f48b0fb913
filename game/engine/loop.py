"""The fixed-step loop. It stamps input apart from steps and frames, and decides when to draw."""

import gc
import time
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import chain

from game.core.match import MS, SECOND
from game.engine.canvas import Canvas, record
from game.engine.clock import Clock
from game.engine.display import Display
from game.engine.display_list import DisplayList
from game.engine.inputs import Input, Pointer, Release
from game.engine.poller import Poller
from game.engine.scene import Scene, Stack, Transition

STEP_NS = SECOND // 120
MOST_STEPS = 8  # after a stall, the rest are dropped
_GC_THRESHOLD = 50_000  # high, so that `_collect` nearly always comes first
_GC_SPARE_THRESHOLD = 3_000
HOLDING_POLL_NS = 150_000  # the system adds about 50 µs to each sleep
_RIVAL_NS = 8 * MS  # in a race, drawing waits this long after a press, so that a close rival is timed exactly
_SLOW_PRESENT_NS = 4 * MS
_LEAD_NS = 8 * MS  # a frame that will wait for the display starts this long before the refresh


class OverlayScene(Scene):
    """Stands above every scene, for what belongs to the whole program."""

    def intercept(self, given: Input) -> bool:
        """Tells whether it took the input."""
        return False


@dataclass
class _RunningTransition:
    transition: Transition
    old: DisplayList
    start_ns: int | None = None  # it starts after its first frame, which loads the new scene's pictures

    def share(self, now: int) -> float:
        return 0 if self.start_ns is None else (now - self.start_ns) / (self.transition.seconds * SECOND)


@dataclass
class _Frame:
    scene: Scene
    items: DisplayList
    loading: Iterator[None] | None = None


class Loop:
    def __init__(self, display: Display, clock: Clock) -> None:
        self.display = display
        self.clock = clock
        self.poller = Poller(display, clock)
        self.stack = Stack()
        self.overlay = OverlayScene()
        self.transitions = self.previews = True
        gc.set_threshold(_GC_THRESHOLD)
        self.frame_ns: int | None = None  # the time between frames, in place of the display's own
        self.ambient_ns = SECOND // (30 if display.output.accelerated else 15)  # while the picture drifts
        self.idle_ns = SECOND // 10  # while it is still
        self._stepped_ns = self._drawn_ns = self._shown_ns = self._input_ns = clock.now()
        self._base: Scene | None = None
        self._version: Hashable = None
        self._scenes: DisplayList = ()  # the last frame, without a transition or a notice
        self._transition: _RunningTransition | None = None
        self._coming: _Frame | None = None  # recorded, but short of some pictures
        self._preloading: Iterator[None] | None = None
        self._was_animating = self._was_holding = self._was_changing = False

    def turn(self) -> None:
        """One round: read input, step, and then draw, work or sleep."""
        began_ns = time.perf_counter_ns()  # slices are measured in real time, whatever the clock
        self._poll()
        self._step()
        scene = self.stack.top
        if scene is None:
            return
        holding = self._holds(scene)
        if holding == gc.isenabled():
            (gc.disable if holding else gc.enable)()
        if self._coming and (self._coming.scene is not scene or scene.racing):
            self._coming.scene.dirty, self._coming = True, None
        wait = 0 if self._coming else self._until_frame(scene, holding)
        if wait <= 0:
            self._advance(self._coming or self._record(), began_ns)
            if scene is self.stack.top and not (self._coming or self._holds(scene)):
                self.work()  # one slice, even where frames leave no time to spare
        elif holding:
            self.clock.sleep(HOLDING_POLL_NS)
        elif not self.work():
            self.clock.sleep(min(wait, scene.poll_ns))

    @property
    def preparing(self) -> bool:
        """Whether the last frame stays up until the next has its pictures."""
        return self._coming is not None

    def present(self) -> None:
        """Records a frame and shows it at once, if it differs from the last."""
        self._show(self._record())

    def _record(self) -> _Frame:
        scene, display = self.stack.scenes[-1], self.display
        self._drawn_ns, version = self.clock.now(), scene.version
        if scene.dirty or display.stale or version != self._version:
            self._preloading = self._preload(scene)
        scene.dirty = self.overlay.dirty = False
        self._version, self._was_animating = version, scene.animating or self.overlay.animating
        self._follow_transition(scene)
        self._scenes = record(self.stack.draw)
        return _Frame(scene, self._scenes + record(self._draw_above))

    def _advance(self, frame: _Frame, began_ns: int) -> None:
        """Makes a slice of the frame's new pictures, and shows it if it has them all. A race cannot wait."""
        self._coming = None
        self.display.output.allow_stand_ins(not frame.scene.starts_race)
        if not frame.scene.racing:
            frame.loading = frame.loading or self.display.prepare(frame.items, began_ns)
            if next(frame.loading, False) is None:
                self._coming = frame
                return
        self._show(frame)

    def _show(self, frame: _Frame) -> None:
        scene, self._coming = frame.scene, None
        self._was_changing = frame.items != self.display.shown
        self.display.show(frame.items, wait=not scene.racing)
        self._shown_ns = self.clock.now()
        if self._transition and self._transition.start_ns is None:
            self._transition.start_ns = self._shown_ns
        self._was_holding = scene.holding
        self._poll()  # what was pressed while presenting came before the picture
        if scene is self.stack.top:
            scene.presented(self._shown_ns)

    def _draw_above(self, canvas: Canvas) -> None:
        if running := self._transition:
            running.transition.draw(canvas, running.old, running.share(self._drawn_ns))
        self.overlay.draw(canvas)

    def work(self) -> bool:
        """One slice of spare-time work. Tells whether there is more."""
        scene = self.stack.scenes[-1]
        # After a change the old list of pictures is out of date. The next frame starts a new one.
        loading = self._preloading is not None and not scene.dirty and scene.version == self._version
        refining = self.display.refine()  # it comes first, since preloading drops the jobs of others
        if self._preloading and loading and not refining and next(self._preloading, False) is False:
            self._preloading = None
        busy = scene.work() | self.overlay.work() | refining | loading
        return busy or _collect(self._was_animating) or self.display.output.stock()

    def _preload(self, scene: Scene) -> Iterator[None]:
        for paint in chain(scene.upcoming(), chain([scene.draw], scene.previews()) if self.previews else ()):
            items = record(paint)
            yield
            yield from self.display.output.preload(items)
            yield

    def _follow_transition(self, scene: Scene) -> None:
        base = self.stack.base
        if base is not self._base:
            wanted = self.transitions and self._base and not base.reduced_motion and base.transition
            self._base = base
            self._transition = _RunningTransition(wanted, self._scenes) if wanted else None
        # Nothing may hide a card that is being timed, or the question of an overlay.
        if self._transition and (
            self._transition.share(self._drawn_ns) >= 1 or scene.holding or scene.racing or scene.overlay
        ):
            self._transition = None

    def _poll(self) -> None:
        self._listen()
        for given in self.poller.poll():
            if not self.overlay.intercept(given) and (scene := self.stack.top):
                scene.handle(given)
            if (scene := self.stack.top) and not (_is_passive(given) and scene.holding):
                # In a race only a new `version` is drawn, since even an unchanged frame blinds the poll.
                scene.dirty, self._input_ns = scene.dirty or not scene.racing, self.poller.polled_ns
            self._listen()

    def _listen(self) -> None:
        if scene := self.stack.top:
            self.poller.listen_for(scene.typing, scene.typing_box)

    def _step(self) -> None:
        now = self.poller.polled_ns
        self._stepped_ns = max(self._stepped_ns, now - MOST_STEPS * STEP_NS)
        while self._stepped_ns + STEP_NS <= now and (scene := self.stack.top):
            self._stepped_ns += STEP_NS
            scene.step()
            self.overlay.step()

    def _holds(self, scene: Scene) -> bool:
        unready = self._preloading or self._was_animating or self.display.output.drafted
        return scene.holding and (scene.racing or not unready)

    def _postpones(self, scene: Scene) -> bool:
        """Whether a frame of a race waits until it closes, since presenting would blind the poll too long."""
        slow = (self.display.quickest_present_ns or 0) > _SLOW_PRESENT_NS
        return slow and not (scene.urgent or scene.dirty or self.display.stale or not self._was_holding)

    def _until_frame(self, scene: Scene, holding: bool) -> int:
        now, changed = self.clock.now(), scene.version != self._version
        frame = SECOND // self.display.refresh_rate if self.frame_ns is None else self.frame_ns
        if holding:
            if not (changed or scene.dirty or self.display.stale or not self._was_holding):
                return SECOND
            if scene.racing and self._postpones(scene):
                return SECOND
            return self._input_ns + min(frame, _RIVAL_NS) - now if scene.racing else 0
        if changed or self.display.stale:
            return 0
        if not (scene.dirty or self.overlay.dirty or self._was_animating or self._transition):
            return self._drawn_ns + max(frame, self.ambient_ns if self._was_changing else self.idle_ns) - now
        if self.display.output.waits:
            # Presenting sets the pace. Starting late keeps short the time in which no press is stamped.
            return max(self._drawn_ns + frame * 9 // 10, self._shown_ns + frame - _LEAD_NS) - now
        return self._drawn_ns + frame - now


def _collect(animating: bool) -> bool:
    """Collects garbage if it is due, so that no frame has to. Old objects are slow, and wait for a lull."""
    young, middle, old = gc.get_count()
    if due := young > _GC_SPARE_THRESHOLD:
        gc.collect(2 if old >= 10 and not animating else int(middle >= 3))
    return due


def _is_passive(given: Input) -> bool:
    return isinstance(given, Release) or (isinstance(given, Pointer) and given.kind != "down")
