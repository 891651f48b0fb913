"""Movement that eases in and out, and the timeline that a screen keeps it on."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from game.core.match import SECOND
from game.engine.box import Point
from game.engine.clock import Clock

Ease: TypeAlias = Callable[[float], float]


def linear(share: float) -> float:
    return share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def slowing(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


@dataclass
class Tween:
    """Read at drawing time, so a frame between two steps shows the moment between them."""

    timeline: "Timeline"
    start_ns: int
    end_ns: int
    ease: Ease = smooth

    @property
    def started(self) -> bool:
        return self.timeline.now() >= self.start_ns

    @property
    def done(self) -> bool:
        return self.timeline.now() >= self.end_ns

    @property
    def value(self) -> float:
        """From 0 to 1."""
        now = self.timeline.now()
        if now >= self.end_ns:
            return 1
        return self.ease((now - self.start_ns) / (self.end_ns - self.start_ns)) if now > self.start_ns else 0

    def between(self, start: float, end: float) -> float:
        return start + (end - start) * self.value

    def along(self, start: Point, end: Point, arc: float = 0) -> Point:
        """A point on the way, lifted by up to `arc`."""
        lift = arc * math.sin(math.pi * min(1, self.value))
        return self.between(start[0], end[0]), self.between(start[1], end[1]) - lift

    def then(self, seconds: float, delay: float = 0, ease: Ease = smooth) -> "Tween":
        """A tween that starts when this one ends."""
        return self.timeline.tween(seconds, delay, ease, after_ns=self.end_ns)

    def when_done(self, action: Callable[[], object]) -> None:
        """Runs the action once, when this tween ends or is skipped."""
        self.timeline.call_after(self, action)


class Timeline:
    """A screen's tweens and timers."""

    def __init__(self, clock: Clock, reduced_motion: Callable[[], bool] = bool) -> None:
        self._clock = clock
        self._reduced_motion = reduced_motion
        self._tweens: list[Tween] = []
        self._timers: list[tuple[Tween, Callable[[], object]]] = []
        self._preview_ns: int | None = None

    def now(self) -> int:
        return self._preview_ns or self._clock.now()

    def moments(self) -> list[int]:
        """A few times to come, which between them show what the running tweens will bring."""
        middles = sorted({(each.start_ns + each.end_ns) // 2 for each in self._tweens if not each.started})
        ends = [each.end_ns for each in self._tweens if not each.done]
        return [*middles[:: len(middles) // 4 + 1], max(ends)] if ends else []

    @contextmanager
    def preview(self, t_ns: int) -> Iterator[None]:
        """Inside it, the tweens read as they will at that time."""
        self._preview_ns = t_ns
        try:
            yield
        finally:
            self._preview_ns = None

    @property
    def running(self) -> bool:
        return any(not tween.done for tween in self._tweens)

    def tween(self, seconds: float, delay: float, ease: Ease, after_ns: int = 0) -> Tween:
        start = max(after_ns, self.now()) + round(delay * SECOND)
        tween = Tween(self, start, start + (0 if self._reduced_motion() else round(seconds * SECOND)), ease)
        self._tweens = [*(each for each in self._tweens if not each.done), tween]
        return tween

    def call_in(self, seconds: float, action: Callable[[], object]) -> None:
        due = self.now() + round(seconds * SECOND)
        self.call_after(Tween(self, due, due), action)

    def call_after(self, tween: Tween, action: Callable[[], object]) -> None:
        self._timers.append((tween, action))
        self._sort_timers()

    def pop_due(self) -> Callable[[], object] | None:
        """The earliest action whose time has come."""
        return self._timers.pop(0)[1] if self._timers and self._timers[0][0].done else None

    def skip(self) -> bool:
        """Brings every tween to its end, and tells whether any was running."""
        running = [tween for tween in self._tweens if not tween.done]
        for tween in running:
            tween.start_ns = tween.end_ns = 0
        self._sort_timers()
        return bool(running)

    def skip_timers(self) -> None:
        """Makes every timer due."""
        for tween, _action in self._timers:
            tween.start_ns = tween.end_ns = 0

    def _sort_timers(self) -> None:
        self._timers.sort(key=lambda timer: timer[0].end_ns)


SETTLED = Tween(Timeline(Clock()), 0, 0)
