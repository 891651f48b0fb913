"""One card of a run, and how a run's cards are kept in its record."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.core.match import Summary
from game.games.obake.rules.card import Item
from game.games.obake.rules.decks import Deck

VERSION = 1  # of a run's summary
PENALTY_MS = 3000
RIGHT, WRONG, BLIND, TIMED_OUT = _RESULTS = ("right", "wrong", "blind", "timed out")


class Lap(NamedTuple):
    kind: str
    piece: str  # whose key was the answer
    ms: int
    result: str = RIGHT
    items: tuple[Item, ...] = ()  # what the card showed; older records lack this
    pressed: str = ""  # the piece whose key was pressed

    @property
    def right(self) -> bool:
        return self.result == RIGHT

    @property
    def cost(self) -> int:
        return self.ms if self.right else self.ms + PENALTY_MS


def pace(laps: Sequence[Lap]) -> list[int]:
    """The run's time as each card was cleared."""
    return [ms for ms, lap in zip(accumulate(lap.cost for lap in laps), laps, strict=True) if lap.right]


class RunSummary(Summary, frozen=True):
    version: int
    splits: tuple[int, ...]
    unranked: str | None
    seed: int
    date: str | None  # of a daily run
    shown: int  # how many cards were turned
    took_ms: int  # with the waits
    # The laps are packed into strings, so that reading thousands of summaries stays quick.
    kinds: str
    laps: str
    before_pause: int = 0  # how many splits were run while a paused run still counted
    cards: str = ""  # for each lap, a digit for the piece that was pressed and two for each item
    clock: tuple[int, ...] = ()  # the splits with the waits, and without the penalties


def pack(laps: Sequence[Lap], deck: Deck) -> tuple[str, str]:
    """A summary's `kinds` and `laps`."""
    kinds = sorted({lap.kind for lap in laps})
    packed = (
        f"{kinds.index(lap.kind)},{deck.pieces.index(lap.piece)},{lap.ms},{_RESULTS.index(lap.result)}"
        for lap in laps
    )
    return " ".join(kinds), " ".join(packed)


def pack_cards(laps: Sequence[Lap], deck: Deck) -> str:
    """A summary's `cards`. The pressed piece counts from 1, so that 0 stands for none."""
    return " ".join(
        str(("", *deck.pieces).index(lap.pressed))
        + "".join(f"{deck.colours.index(colour)}{deck.pieces.index(shape)}" for colour, shape in lap.items)
        for lap in laps
    )


def _with_card(lap: Lap, packed: str, deck: Deck) -> Lap:
    pressed, *digits = map(int, packed)
    pairs = zip(digits[::2], digits[1::2], strict=True)
    items = tuple(Item(deck.colours[colour], deck.pieces[shape]) for colour, shape in pairs)
    return lap._replace(items=items, pressed=("", *deck.pieces)[pressed])


def unpack(summary: RunSummary | None, deck: Deck) -> list[Lap]:
    """No laps from a summary that this version cannot read."""
    if summary is None or summary.version != VERSION:
        return []
    kinds = summary.kinds.split()
    try:
        rows = [map(int, lap.split(",")) for lap in summary.laps.split()]
        laps = [
            Lap(kinds[kind], deck.pieces[piece], ms, _RESULTS[result]) for kind, piece, ms, result in rows
        ]
        cards = summary.cards.split() or ["0"] * len(laps)
        return [_with_card(lap, packed, deck) for lap, packed in zip(laps, cards, strict=True)]
    except (LookupError, ValueError):
        return []
