"""Seeded streams that give the same draws on every machine and Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Draws named by a seed and labels, such as `Stream(seed, "cards")`.

    Everything is built on `random()` and plain arithmetic: Python promises to keep only that
    method's sequence, and `log` and `exp` may differ in their last bit between platforms.
    """

    def __init__(self, *labels: object) -> None:
        self._name = "/".join(map(str, labels))
        digest = hashlib.sha256(self._name.encode()).digest()
        self.random = random.Random(int.from_bytes(digest[:16], "big")).random

    def fork(self, *labels: object) -> "Stream":
        """An independent stream, the same whatever has been drawn from this one."""
        return Stream(self._name, *labels)

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def normal(self, mean: float = 0.0, deviation: float = 1.0) -> float:
        """Nearly normal, as the sum of twelve even draws."""
        total = 0.0
        for _ in range(12):  # `sum` rounds differently from Python 3.12 on
            total += self.random()
        return mean + deviation * (total - 6)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        bounds, total = [], 0.0
        for weight in weights:
            total += weight
            bounds.append(total)
        mark = self.random() * total
        return next((item for item, bound in zip(items, bounds, strict=True) if mark < bound), items[-1])

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        return self.shuffled(items)[:count]


def fresh_seed() -> int:
    return random.SystemRandom().randrange(10**9)


def seed_or_fresh(chosen: int | None) -> int:
    return fresh_seed() if chosen is None else chosen
