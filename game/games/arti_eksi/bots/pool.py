"""A set of codes, kept in blocks that each take a millisecond or less to work through."""

from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.arti_eksi.bots.spaces import Columns, Space
from game.games.arti_eksi.rules.clue import Line

BLOCK = 30_000  # smaller blocks are joined until they hold this many codes


class Pool:
    def __init__(self, space: Space, blocks: list[Columns]) -> None:
        self.space = space
        self._blocks = blocks
        self.size = sum(block.shape[1] for block in blocks)

    @classmethod
    def gather(cls, space: Space, pieces: Iterable[Columns]) -> "Thinking[Pool]":
        blocks: list[Columns] = []
        waiting: list[Columns] = []
        for piece in pieces:
            waiting.append(piece)
            if sum(part.shape[1] for part in waiting) >= BLOCK:
                blocks.append(np.hstack(waiting))
                waiting = []
            yield
        return cls(space, [*blocks, np.hstack(waiting)] if waiting else blocks)

    def fitting(self, line: Line) -> "Thinking[Pool]":
        """The codes that would have given this line's clue."""
        space = self.space
        if min(line.clue) < 0 or sum(line.clue) > space.length:
            return Pool(space, [])
        guess, key = space.encode([line.guess]), space.key(line.clue)
        kept = (block.compress(space.clues(guess, block)[0] == key, axis=1) for block in self._blocks)
        return (yield from Pool.gather(space, kept))

    def parts(self, guess: str) -> Thinking[NDArray[np.int64]]:
        """For each clue's key, how many of the codes would give it."""
        column = self.space.encode([guess])
        sizes = np.zeros(self.space.win + 1, np.int64)
        for block in self._blocks:
            sizes += np.bincount(self.space.clues(column, block)[0], minlength=len(sizes))
            yield
        return sizes

    def sample(self, count: int, stream: Stream) -> Thinking[Columns]:
        """One code from each of `count` equal stretches, or every code. The pool must not be empty."""
        count = min(count, self.size)
        edges = np.arange(count + 1, dtype=np.int64) * self.size // count
        picks = edges[:-1] + _scatter(count, stream) % np.diff(edges)
        taken, start = [], 0
        for block in self._blocks:
            first, last = np.searchsorted(picks, (start, start + block.shape[1]))
            taken.append(block.take(picks[first:last] - start, axis=1))
            start += block.shape[1]
            if len(taken) % 16 == 1:
                yield
        return np.hstack(taken)

    def draw(self, stream: Stream, avoid: Collection[str] = ()) -> Thinking[str | None]:
        """Any code but those to avoid."""
        if not self.size:
            return None
        codes = self.space.decode((yield from self.sample(len(avoid) + 1, stream)))
        fresh = [code for code in codes if code not in avoid]
        return stream.choice(fresh) if fresh else None


def _scatter(count: int, stream: Stream) -> NDArray[np.int64]:
    """Many large numbers from one draw, by SplitMix64: numpy does not promise to keep its own sequences."""
    mixed = (np.arange(count, dtype=np.uint64) + np.uint64(stream.below(2**53))) * 0x9E3779B97F4A7C15
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB
    return np.asarray((mixed ^ mixed >> 31) >> 1, np.int64)
