"""Before a show's round, everyone bets on which of a few players will score most in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.chance import Stream
from game.core.match import Event

_LARGE_TABLE = 5  # a round pays more from here on, so a bet does too


class BetsOpened(Event, frozen=True, tag="bets_opened"):
    runners: Sequence[int]


class BetsClosed(Event, frozen=True, tag="bets_closed"):
    bets: Sequence[int | None]


@dataclass(frozen=True)
class Odds:
    """Players are given by their seat in the round, and a bet by its place among the runners."""

    runners: Sequence[int]  # whom one can bet on, from the left
    points: Sequence[int]  # everyone's, before the round

    @classmethod
    def drawn(cls, seed: int, turn: int, points: Sequence[int], count: int) -> "Odds":
        """The players take turns at being runners."""
        order = Stream(seed, "runners").shuffled(range(len(points)))
        return cls(sorted({order[(turn * count + step) % len(order)] for step in range(count)}), points)

    def prize(self, bet: int) -> int:
        """An outsider pays more than the favourite."""
        own = self.points[self.runners[bet]]
        return 1 + (len(self.points) >= _LARGE_TABLE) + sum(self.points[each] > own for each in self.runners)

    def is_doubled(self, seat: int) -> bool:
        """For those in the lower half of the standings."""
        return 2 * sum(other > self.points[seat] for other in self.points) >= len(self.points)

    def winnings(self, seat: int, bet: int | None, scores: Sequence[int]) -> int:
        """Runners who tie for the best score all pay. A lost bet costs nothing."""
        if bet is None or scores[self.runners[bet]] < max(scores[each] for each in self.runners):
            return 0
        return self.prize(bet) * (1 + self.is_doubled(seat))

    def hunch(self, stream: Stream) -> int:
        """A bot's bet. It leans towards those who have done well."""
        return stream.weighted(range(len(self.runners)), [1 + self.points[each] for each in self.runners])
