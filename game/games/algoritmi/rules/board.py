"""The board: its squares, the pawns on them, and what they score."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.games.algoritmi.rules.card import SLOTS, Answer, Pair

FIRST_BONUS = 1
BLANKS = 6

# These never depend on the secret, or they would give it away.
READY_MADE: tuple[Answer, ...] = (
    *(("white",) * (SLOTS - count) + ("black",) * count for count in range(SLOTS + 1)),
    *((colour,) * SLOTS for colour in ("violet", "yellow")),
    *(tuple("red" if slot == place else "white" for slot in range(SLOTS)) for place in range(SLOTS)[::-1]),
    *((colour,) * SLOTS for colour in ("red", "green", "blue")),
)


@dataclass(frozen=True)
class Pawn:
    seat: int
    answer: Answer


def squares(pawns: Sequence[Pawn]) -> list[Answer | None]:
    """The ready-made answers, then those built, then blanks. There is always a blank left."""
    built = list(dict.fromkeys(pawn.answer for pawn in pawns if pawn.answer not in READY_MADE))
    return [*READY_MADE, *built, *[None] * max(1, BLANKS - len(built))]


def winnings(pawns: Sequence[Pawn], answer: Answer, points: int) -> dict[int, int]:
    """The points of each seat that was right, in placing order."""
    right = [pawn.seat for pawn in pawns if pawn.answer == answer]
    return {seat: points + (FIRST_BONUS if seat == right[0] else 0) for seat in right}


def solved_at(seat: int, pairs: Sequence[Pair], played: Sequence[Sequence[Pawn]]) -> int | None:
    """The first test, counted from 1, from which every pawn of this seat was right."""
    hits = [Pawn(seat, pair.answer) in pawns for pair, pawns in zip(pairs, played, strict=True)]
    misses = [number for number, hit in enumerate(hits, 1) if not hit]
    first = max(misses, default=0) + 1
    return first if first <= len(hits) else None
