"""The last door: the bucket as the end of a show's finale. Whoever is last hides it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.chance import Stream
from game.core.match import MS, Setup, Timed
from game.games.obake.rules.bucket import (
    BucketAction,
    BucketDeal,
    BucketEvent,
    BucketMatch,
    BucketOptions,
    Step,
    Trick,
)

TURNS = 2
_ANNOUNCEMENT = 3500 * MS
_RUNNING = 1300 * MS  # after a splash, on top of the usual time


class LastDoorMatch(BucketMatch):
    def __init__(self, setup: Setup[BucketOptions], dealt: BucketDeal) -> None:
        super().__init__(setup, BucketDeal(dealt.turns[:TURNS]))
        self._seat_tricksters()

    @property
    def _factor(self) -> int:
        return self.setup.stakes

    def due(self) -> Timed[BucketAction]:
        usual, longer = super().due(), {Step.STARTING: _ANNOUNCEMENT, Step.SPILLED: _RUNNING}
        return Timed(usual.t_ns + longer.get(self._step, 0), usual.action)

    def _spill(self, t_ns: int, trick: Trick) -> Sequence[BucketEvent]:
        events = super()._spill(t_ns, trick)
        self._seat_tricksters()
        return events

    def _seat_tricksters(self) -> None:
        """The turns to come go to the player in last place. A tie is settled by lot."""
        played = len(self._past)
        drawn = Stream(self.setup.seed, "last place", played).shuffled(self._seats)
        last = min(drawn, key=self.scores.__getitem__)
        self._turns = (
            *self._turns[:played],
            *(replace(turn, trickster=last) for turn in self._turns[played:]),
        )
