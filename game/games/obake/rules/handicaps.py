"""Keep it close: handicaps that follow the score."""

from collections.abc import Sequence

from game.core.match import MAX_HANDICAP_MS, Seat
from game.core.seating import has_junior

_BESIDE_A_JUNIOR_MS = 1700  # what the others start with
# For each card of a lead. The first part goes when the lead goes. The second adds up card by card,
# and so finds the gap between the players.
_WHILE_AHEAD_MS, _LASTING_MS = 250, 50
_ROUNDED_TO_MS = 50


class Handicaps:
    def __init__(self, seats: Sequence[Seat], keep_close: bool) -> None:
        self._keep_close = keep_close
        opening = _BESIDE_A_JUNIOR_MS if keep_close and has_junior(seats) else 0
        self._lasting: list[float] = [max(seat.handicap_ms, 0 if seat.junior else opening) for seat in seats]
        self.ms = tuple(map(round, self._lasting))
        if keep_close:
            self.follow([0] * len(seats))

    def follow(self, cards: Sequence[float]) -> None:
        """`cards` holds each seat's score, counted in cards."""
        if self._keep_close:
            self._lasting = _raised(self._lasting, cards, _LASTING_MS)
            exact = _raised(self._lasting, cards, _WHILE_AHEAD_MS)
            self.ms = tuple(round(each / _ROUNDED_TO_MS) * _ROUNDED_TO_MS for each in exact)


def _raised(handicaps: Sequence[float], cards: Sequence[float], ms_a_card: int) -> list[float]:
    """Only differences matter, so the smallest becomes 0."""
    raised = [handicap + ms_a_card * score for handicap, score in zip(handicaps, cards, strict=True)]
    return [min(each - min(raised), MAX_HANDICAP_MS) for each in raised]
