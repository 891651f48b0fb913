"""With few secrets left, counts the guesses that each good move really takes to find them all."""

import numpy as np
from numpy.typing import NDArray

from game.core.mode import Thinking
from game.games.arti_eksi.bots.doubt import CELLS_AT_ONCE, batches, doubt_left
from game.games.arti_eksi.bots.spaces import Columns, Keys, Space

LARGEST_POOL = 300
MOST_MOVES = 24
WORK = 12_000_000  # cells of the clue table, after which no further move is played out
DEEPEST = 12


def best(space: Space, guesses: Columns, secrets: Columns) -> Thinking[Columns]:
    """The one of the leading guesses that needs the fewest turns over all the secrets."""
    count = secrets.shape[1]
    moves = np.hstack([secrets, guesses])
    rows = []
    for batch in batches(space, moves, secrets):
        rows.append(space.clues(batch, secrets))
        yield
    endgame = _Endgame(np.vstack(rows), space.win)
    totals: dict[int, int] = {}
    shapes = set()
    for move in range(count, moves.shape[1]):
        if move % 64 == 0:
            yield
        # Guesses that make parts of the same sizes are mostly relabellings of one another.
        shape = np.bincount(endgame.keys[move]).tobytes()
        if shape in shapes or (totals and endgame.keys[move].min() == endgame.keys[move].max()):
            continue
        shapes.add(shape)
        totals[move] = yield from endgame.turns_with(move, np.arange(count))
        if totals[move] <= 2 * count or len(totals) == MOST_MOVES or endgame.work > WORK:
            break  # had any guess a total of 2n − 1, it would have led
    return moves[:, [min(totals, key=totals.__getitem__)]]


class _Endgame:
    """The clue of each move for each secret. The first moves are the secrets themselves."""

    def __init__(self, keys: Keys, win: int) -> None:
        self.keys = keys
        self.win = win
        self.work = 0
        self._known: dict[bytes, int] = {}

    def turns_with(self, move: int, secrets: NDArray[np.intp], depth: int = 1) -> Thinking[int]:
        """Turns, summed over the secrets, when `move` is followed by the guesses that leave least doubt."""
        keys = self.keys[move, secrets]
        total = len(secrets)
        for key, size in enumerate(np.bincount(keys)[: self.win].tolist()):
            if size > 2 and depth < DEEPEST:
                total += yield from self._turns(secrets[keys == key], depth + 1)
            else:
                total += size * (size + 1) // 2  # naming them one by one
        return total

    def _turns(self, secrets: NDArray[np.intp], depth: int) -> Thinking[int]:
        name = secrets.tobytes()
        if name not in self._known:
            move = yield from self._greedy(secrets)
            self._known[name] = yield from self.turns_with(move, secrets, depth)
        return self._known[name]

    def _greedy(self, secrets: NDArray[np.intp]) -> Thinking[int]:
        cells = len(secrets) + self.win
        step = CELLS_AT_ONCE // cells
        scores = []
        for start in range(0, len(self.keys), step):
            scores.append(doubt_left(self.keys[start : start + step, secrets], self.win))
            yield
        self.work += cells * len(self.keys)
        return int(np.concatenate(scores).argmin())
