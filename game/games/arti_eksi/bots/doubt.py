"""The measure of a guess: how much doubt it leaves. Whole numbers only, so every machine agrees.

With n secrets possible the doubt is log2(n) + 2 bits, and after the winning guess it is 0. The two bits
are Larmouth's price for the turn that it takes to name a secret that is already known.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.core.mode import Thinking
from game.games.arti_eksi.bots.spaces import Columns, Keys, Space

Whole: TypeAlias = NDArray[np.int64]

_FRACTION = 16
BIT = 1 << _FRACTION
LARGEST_SAMPLE = 4096
CELLS_AT_ONCE = 100_000


def bits(counts: ArrayLike) -> Whole:
    """log2 in units of 1/BIT, by repeated squaring. 0 counts as 1."""
    fraction, exponent = np.frexp(np.maximum(counts, 1).astype(np.float64))  # exact
    mantissa = (fraction * 2**31).astype(np.int64)
    logarithm: Whole = exponent.astype(np.int64) - 1
    for _ in range(_FRACTION):
        mantissa = mantissa * mantissa >> 30
        carry = mantissa >> 31
        logarithm = logarithm * 2 + carry
        mantissa >>= carry
    return logarithm


def doubt(sizes: ArrayLike) -> Whole:
    """The doubt in a set of each size, summed over its secrets."""
    total: Whole = np.asarray(sizes, np.int64) * (bits(sizes) + 2 * BIT)
    return total


_DOUBT = doubt(np.arange(LARGEST_SAMPLE + 1))


def part_sizes(keys: Keys, win: int) -> Whole:
    """For each row of keys, how many there are of each. The win comes last."""
    cells = keys + np.arange(len(keys))[:, None] * (win + 1)
    return np.bincount(cells.ravel("K"), minlength=len(keys) * (win + 1)).reshape(-1, win + 1)


def doubt_left(keys: Keys, win: int) -> Whole:
    """For each guess's row of keys, the doubt after it, summed over the secrets."""
    left: Whole = _DOUBT.take(part_sizes(keys, win)[:, :win]).sum(axis=1)
    return left


def batches(space: Space, guesses: Columns, secrets: Columns) -> list[Columns]:
    """The guesses in runs that each take about a millisecond to try on all the secrets."""
    step = max(1, CELLS_AT_ONCE // (secrets.shape[1] + space.win))
    return [guesses[:, start : start + step] for start in range(0, guesses.shape[1], step)]


def ranked(space: Space, guesses: Columns, secrets: Columns) -> Thinking[Columns]:
    """The guesses, from the one that leaves the least doubt. Equals keep their order."""
    scores = []
    for batch in batches(space, guesses, secrets):
        scores.append(doubt_left(space.clues(batch, secrets), space.win))
        yield
    return guesses.take(np.argsort(np.concatenate(scores), kind="stable"), axis=1)
