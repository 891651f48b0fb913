"""A spoken clue while its giver enters it."""

from collections.abc import Callable
from functools import partial

from game.games.arti_eksi.rules.clue import Clue
from game.games.arti_eksi.scenes import keypad
from game.ui.menu import Widget

PLUS, MINUS = 0, 1


class Answer:
    def __init__(self, length: int) -> None:
        self.clue: Clue | None = None  # nothing yet, so that a stray Enter cannot say SIFIR
        self.side = PLUS  # which count the next digit is
        self._length = length

    def choose(self, side: int, count: int) -> None:
        plus, minus = self.clue or (0, 0)
        self.clue = Clue(count, minus) if side == PLUS else Clue(plus, count)
        self.side = MINUS if side == PLUS else PLUS

    def keys(self, choose: Callable[[int, int], object]) -> list[Widget]:
        return [
            keypad.Key(
                box,
                f"{'+−'[side]}{count}",
                partial(choose, side, count),
                (side, count),
                self.clue is not None and self.clue[side] == count,
            )
            for side, row in enumerate(keypad.KEYS.rows(2, 12))
            for count, box in enumerate(row.columns(self._length + 1, 8))
        ]
