"""Phones' presses arrive late and out of order, but a match takes its actions in time order."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Generic, TypeVar

from game.core.match import MS

T = TypeVar("T")

LONGEST_HOLD = 500 * MS


def settled_until(now_ns: int, reports_ns: Iterable[int]) -> int:
    """The moment up to which every phone has reported its touches. Nobody is waited for very long."""
    return max(now_ns - LONGEST_HOLD, min([now_ns, *reports_ns]))


class PressOrder(Generic[T]):
    """Holds things until their moment has settled. Those of one moment keep their order."""

    def __init__(self) -> None:
        self._held: list[tuple[int, int, T]] = []
        self._numbers = count()

    def hold(self, t_ns: int, thing: T) -> None:
        heapq.heappush(self._held, (t_ns, next(self._numbers), thing))

    def release(self, settled_ns: int) -> Iterator[tuple[int, T]]:
        while self._held and self._held[0][0] <= settled_ns:
            t_ns, _number, thing = heapq.heappop(self._held)
            yield t_ns, thing
