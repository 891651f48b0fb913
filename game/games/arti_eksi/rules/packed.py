"""Sorted words of one length in a single string. A list of millions would take ten times the memory."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import overload


@dataclass(frozen=True)
class Packed(Sequence[str]):
    text: str
    length: int

    def __len__(self) -> int:
        return len(self.text) // self.length

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        text, length = self.text, self.length
        starts = range(0, len(text), length)[index]
        if isinstance(starts, range):
            return [text[start : start + length] for start in starts]
        return text[starts : starts + length]


class Packer:
    """Takes words a batch at a time, and never holds more than one initial's as separate strings."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._piles: dict[str, list[str]] = defaultdict(list)

    def add(self, words: Iterable[str]) -> None:
        batch = defaultdict(list)
        for word in words:
            if len(word) == self._length and word.isalpha():
                batch[word[0]].append(word)
        for initial, pile in batch.items():
            self._piles[initial].append("".join(pile))

    def packed(self) -> Packed:
        piles = (Packed("".join(self._piles[initial]), self._length) for initial in sorted(self._piles))
        return Packed("".join("".join(sorted(set(pile[:]))) for pile in piles), self._length)
