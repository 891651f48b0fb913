"""Sorted words in a few long strings. A list of millions would take ten times the memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import overload

_BLOCK = 512  # words
_SLICE = 2000


@dataclass(frozen=True)
class Packed(Sequence[str]):
    blocks: tuple[str, ...]  # words with spaces between; every block but the last is full
    size: int

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(str.split, self.blocks))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        places = range(self.size)[index]
        if isinstance(places, int):
            return self.blocks[places // _BLOCK].split()[places % _BLOCK]
        if places.step != 1:
            return list(self)[index]
        words = " ".join(self.blocks[places.start // _BLOCK : places.stop // _BLOCK + 1]).split()
        return words[places.start % _BLOCK :][: len(places)]


class Packer:
    """Sorts words and drops repeats. Piles by first letters let it sort a little at a time."""

    def __init__(self) -> None:
        self._piles: dict[bytes, bytearray] = defaultdict(bytearray)
        self._blocks: list[str] = []
        self._waiting: list[str] = []  # sorted, but too few for a block
        self.added = 0

    def add(self, words: Iterable[str]) -> None:
        piles = self._piles
        for word in words:
            spelt = (word + " ").encode()
            piles[spelt[:3]] += spelt
            self.added += 1

    def sort(self) -> Iterator[int]:
        """Sorts pile after pile, and now and then yields how many more words it has sorted."""
        count = 0
        for start in sorted(self._piles):
            pile = self._piles.pop(start).decode().split()
            words = self._waiting + sorted(set(pile))
            full = len(words) // _BLOCK * _BLOCK
            self._blocks += (" ".join(words[first : first + _BLOCK]) for first in range(0, full, _BLOCK))
            self._waiting = words[full:]
            count += len(pile)
            if count >= _SLICE:
                yield count
                count = 0

    def packed(self) -> Packed:
        """The words, once `sort` has run to its end."""
        size = len(self._blocks) * _BLOCK + len(self._waiting)
        return Packed((*self._blocks, " ".join(self._waiting)), size)
