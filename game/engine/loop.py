"""The fixed-step loop. Input is stamped apart from both the steps and the frames."""

import gc

from game.core.match import SECOND
from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.display import Display
from game.engine.inputs import Input
from game.engine.poller import Poller
from game.engine.scene import Scene, Stack

STEP_NS = SECOND // 120
MOST_STEPS = 8  # after a stall, the rest are dropped
HOLDING_POLL_NS = 150_000  # the system adds about 50 µs to each sleep


class OverlayScene(Scene):
    """Stands above every scene, for what belongs to the whole program."""

    def intercept(self, given: Input) -> bool:
        """Tells whether it took the input."""
        return False


class Loop:
    def __init__(self, display: Display, clock: Clock) -> None:
        self.display = display
        self.clock = clock
        self.poller = Poller(display, clock)
        self.stack = Stack()
        self.overlay = OverlayScene()
        self.frame_ns = SECOND // 60
        self._stepped_ns = self._drawn_ns = clock.now()

    def turn(self) -> None:
        """One round: read input, step, and then draw, work or sleep."""
        self._poll()
        self._step()
        scene = self.stack.top
        if scene is None:
            return
        holding = scene.holding
        if holding == gc.isenabled():
            (gc.disable if holding else gc.enable)()
        wait = self._until_frame(scene, holding)
        if wait <= 0:
            self.present()
            if scene is self.stack.top and not scene.holding:
                self.work()  # one slice, even where frames leave no time to spare
        elif holding:
            self.clock.sleep(HOLDING_POLL_NS)
        elif not self.work():
            self.clock.sleep(min(wait, scene.poll_ns))

    def present(self) -> None:
        scene = self.stack.scenes[-1]
        self._drawn_ns = self.clock.now()
        scene.dirty = self.overlay.dirty = False
        self.display.draw(self.draw)
        self.display.flip()
        shown_ns = self.clock.now()
        self._poll()  # what was pressed during the flip came before the picture
        if scene is self.stack.top:
            scene.presented(shown_ns)

    def draw(self, canvas: Canvas) -> None:
        self.stack.draw(canvas)
        self.overlay.draw(canvas)

    def work(self) -> bool:
        return self.stack.scenes[-1].work() | self.overlay.work()

    def _poll(self) -> None:
        self._listen()
        for given in self.poller.poll():
            if not self.overlay.intercept(given) and (scene := self.stack.top):
                scene.handle(given)
            self._listen()

    def _listen(self) -> None:
        self.poller.listen_for(scene.typing if (scene := self.stack.top) else None)

    def _step(self) -> None:
        now = self.poller.polled_ns
        self._stepped_ns = max(self._stepped_ns, now - MOST_STEPS * STEP_NS)
        while self._stepped_ns + STEP_NS <= now and (scene := self.stack.top):
            self._stepped_ns += STEP_NS
            scene.step()
            self.overlay.step()

    def _until_frame(self, scene: Scene, holding: bool) -> int:
        if holding:
            return 0 if scene.dirty or self.display.stale else SECOND
        moving = self._drawn_ns < max(scene.moving_until_ns, self.overlay.moving_until_ns)
        if moving or scene.dirty or self.overlay.dirty or self.display.stale:
            return self._drawn_ns + self.frame_ns - self.clock.now()
        if scene.ambient_fps:
            return self._drawn_ns + max(self.frame_ns, SECOND // scene.ambient_fps) - self.clock.now()
        return SECOND
