"""Codes as columns of an array, so that one call gives the clues of thousands of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.games.arti_eksi.rules.clue import Clue
from game.games.arti_eksi.rules.codes import DIGITS
from game.games.arti_eksi.rules.spelling import letters

Columns: TypeAlias = NDArray[np.unsignedinteger[Any]]  # a row for each place, a column for each code
Keys: TypeAlias = NDArray[np.uint8]  # clues, as `Space.key` numbers them

_WORDS_AT_ONCE = 4096
_LONGEST_TAIL = 7
_PAST_UNICODE = 0x110000


class Space(ABC):
    def __init__(self, length: int) -> None:
        self.length = length
        self.win = self.key(Clue(length, 0))  # the largest key

    def key(self, clue: Clue) -> int:
        return clue.plus * (self.length + 1) + clue.minus

    def clues(self, guesses: Columns, secrets: Columns) -> Keys:
        """A row of keys for each guess, with a column for each secret."""
        kind = np.result_type(guesses, secrets)
        guesses, secrets = guesses.astype(kind, copy=False), secrets.astype(kind, copy=False)
        if guesses.shape[1] > secrets.shape[1]:  # numpy is fast along the last axis, and clues are mutual
            return self.clues(secrets, guesses).T
        plus, shared = self._compare(guesses[:, :, None], secrets[:, None, :])
        return plus * np.uint8(self.length) + shared

    @abstractmethod
    def _compare(self, guesses: Columns, secrets: Columns) -> tuple[Keys, Keys]:
        """How many symbols are in the right place, and how many are shared."""

    @abstractmethod
    def encode(self, codes: Sequence[str]) -> Columns: ...

    @abstractmethod
    def decode(self, columns: Columns) -> list[str]: ...

    def neighbours(self, code: str) -> list[str]:
        """Legal guesses one small change away, where those are cheap to list."""
        return []


class NumberSpace(Space):
    """Below a number's digits stand two more rows, with a bit for each digit that it uses."""

    def _compare(self, guesses: Columns, secrets: Columns) -> tuple[Keys, Keys]:
        low, high = (np.bitwise_count(guesses[row] & secrets[row]) for row in (-2, -1))
        return _matches(guesses[: self.length], secrets[: self.length]), low + high

    def encode(self, codes: Sequence[str]) -> Columns:
        digits = np.frombuffer("".join(codes).encode(), np.uint8) - np.uint8(ord("0"))
        return _with_digit_bits(digits.reshape(-1, self.length).T)

    def decode(self, columns: Columns) -> list[str]:
        return ["".join(map(str, digits)) for digits in columns[: self.length].T.tolist()]

    def neighbours(self, code: str) -> list[str]:
        order = code + "".join(digit for digit in DIGITS if digit not in code)
        swapped = (
            order[:a] + order[b] + order[a + 1 : b] + order[a] + order[b + 1 :]
            for a, b in combinations(range(len(DIGITS)), 2)
            if a < self.length
        )
        return [digits[: self.length] for digits in swapped if digits[0] != "0"]

    def blocks(self) -> Iterator[Columns]:
        """Every number, in rising order."""
        fixed = max(1, self.length - _LONGEST_TAIL)
        tails = _arrangements(len(DIGITS) - fixed, self.length - fixed)
        for head in permutations(range(len(DIGITS)), fixed):
            if head[0]:
                yield _with_digit_bits(_behind(head, tails))


class WordSpace(Space):
    """A letter is its code point. One of several code points gets a number past the end of Unicode."""

    def __init__(self, length: int) -> None:
        super().__init__(length)
        self._joined: dict[str, int] = {}

    def _compare(self, guesses: Columns, secrets: Columns) -> tuple[Keys, Keys]:
        plus = _matches(guesses, secrets)
        shared = np.zeros_like(plus)
        for place, letter in enumerate(guesses):
            # The third e of a guess is shared if the secret has more than two.
            earlier = (guesses[:place] == letter).sum(axis=0, dtype=np.uint8)
            shared += (_matches([letter] * self.length, secrets) > earlier).view(np.uint8)
        return plus, shared

    def encode(self, codes: Sequence[str]) -> Columns:
        text = "".join(codes)
        if len(text) == len(codes) * self.length:
            points = np.frombuffer(text.encode("utf-32-le"), "<u4")
        else:
            points = np.array([self._number(letter) for code in codes for letter in letters(code)], "<u4")
        points = points.reshape(-1, self.length)
        return np.ascontiguousarray(points.T, np.min_scalar_type(points.max(initial=0)))

    def decode(self, columns: Columns) -> list[str]:
        joined = list(self._joined)
        return [
            "".join(
                chr(point) if point < _PAST_UNICODE else joined[point - _PAST_UNICODE] for point in points
            )
            for points in columns.T.tolist()
        ]

    def _number(self, letter: str) -> int:
        if len(letter) == 1:
            return ord(letter)
        return self._joined.setdefault(letter, _PAST_UNICODE + len(self._joined))

    def blocks(self, words: Sequence[str]) -> Iterator[Columns]:
        for start in range(0, len(words), _WORDS_AT_ONCE):
            yield self.encode(words[start : start + _WORDS_AT_ONCE])


def _matches(these: Columns | list[Columns], those: Columns) -> Keys:
    total: Keys = (these[0] == those[0]).view(np.uint8)
    for place in range(1, len(those)):
        total += (these[place] == those[place]).view(np.uint8)
    return total


def _with_digit_bits(digits: Columns) -> Columns:
    used = np.bitwise_or.reduce(np.uint16(1) << digits, axis=0)
    columns = np.empty((len(digits) + 2, digits.shape[1]), np.uint8)
    columns[:-2], columns[-2], columns[-1] = digits, used & 255, used >> 8
    return columns


def _arrangements(symbols: int, length: int) -> Columns:
    """Every row of `length` different numbers below `symbols`, in order."""
    if length == 0:
        return np.empty((0, 1), np.uint8)
    tails = _arrangements(symbols - 1, length - 1)
    return np.hstack([_behind((first,), tails) for first in range(symbols)])


def _behind(head: tuple[int, ...], tails: Columns) -> Columns:
    """`head` above each tail, which is renumbered to skip the head's digits."""
    columns = np.empty((len(head) + len(tails), tails.shape[1]), np.uint8)
    columns[: len(head)] = np.array(head)[:, None]
    rest = columns[len(head) :]
    rest[:] = tails
    for digit in sorted(head):
        rest += (rest >= digit).view(np.uint8)
    return columns
