"""Keeps the pictures that were used last, within a budget of pixels."""

import ctypes
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from pygame import Surface
from pygame._sdl2.video import Texture

from game.core.system import SYSTEM

K = TypeVar("K", bound=Hashable)
P = TypeVar("P", Surface, Texture)

_OVERHEAD = 256  # what an entry costs apart from its pixels
# By glibc's numbers: the free bytes that it keeps, the largest block that it reuses, and how many heaps.
_ALLOCATOR = {-1: 8_000_000, -3: 3_000_000, -8: 1}


class Cache(Generic[K, P]):
    def __init__(self, budget: int, make: Callable[[K], P]) -> None:
        self._budget = budget
        self._make: Callable[[K], P] = make
        self._spent = 0
        self._pictures: OrderedDict[K, P] = OrderedDict()

    def __contains__(self, key: K) -> bool:
        return key in self._pictures

    def drop(self, key: K) -> None:
        if key in self._pictures:
            self._spent -= _cost(self._pictures.pop(key))

    def get(self, key: K) -> P:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = self._make(key)
        self._spent += _cost(picture)
        while self._spent > self._budget and len(self._pictures) > 1:
            self._spent -= _cost(self._pictures.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self._spent = 0


def reuse_freed_memory() -> None:
    """Linux would take back each large surface's pages. Getting new ones costs more than drawing on them."""
    if SYSTEM == "linux":
        with suppress(OSError, AttributeError):
            for setting, value in _ALLOCATOR.items():
                ctypes.CDLL(None).mallopt(setting, value)


def _cost(picture: Surface | Texture) -> int:
    return picture.width * picture.height + _OVERHEAD
