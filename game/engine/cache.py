"""Keeps the pictures that were used last, within a budget of pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_OVERHEAD = 256  # what an entry costs apart from its pixels


class Cache:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._spent = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = make()
        self._spent += _cost(picture)
        while self._spent > self._budget and len(self._pictures) > 1:
            self._spent -= _cost(self._pictures.popitem(last=False)[1])
        return picture


def _cost(picture: Surface) -> int:
    return picture.width * picture.height + _OVERHEAD
