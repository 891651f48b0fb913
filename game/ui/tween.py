"""Movement that eases in and out."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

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

    clock: Clock
    start_ns: int
    end_ns: int
    ease: Ease = smooth

    @property
    def started(self) -> bool:
        return self.clock.now() >= self.start_ns

    @property
    def done(self) -> bool:
        return self.clock.now() >= self.end_ns

    @property
    def value(self) -> float:
        """From 0 to 1."""
        now = self.clock.now()
        if now >= self.end_ns:
            return 1
        return self.ease((now - self.start_ns) / (self.end_ns - self.start_ns)) if now > self.start_ns else 0

    def between(self, start: float, end: float) -> float:
        return start + (end - start) * self.value

    def along(self, start: Point, end: Point, arc: float = 0) -> Point:
        """A point on the way, lifted by up to `arc`."""
        lift = arc * math.sin(math.pi * min(1, self.value))
        return self.between(start[0], end[0]), self.between(start[1], end[1]) - lift


SETTLED = Tween(Clock(), 0, 0)
