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
    TurnAnnounced,
)

TURNS = 2
LAST_STAKE = 20  # the very last door pays this to the dry, and takes it from the soaked
_ANNOUNCEMENTS = 2500 * MS, 4500 * MS  # before each turn


class LastDoorMatch(BucketMatch):
    def __init__(self, setup: Setup[BucketOptions], dealt: BucketDeal) -> None:
        super().__init__(setup, BucketDeal(dealt.turns[:TURNS]))
        self._seat_tricksters()

    @property
    def _factor(self) -> int:
        return self.setup.stakes

    @property
    def _decisive(self) -> bool:
        return self._index == TURNS - 1

    def due(self) -> Timed[BucketAction]:
        usual = super().due()
        return Timed(usual.t_ns + _ANNOUNCEMENTS[self._index] * (self._step is Step.STARTING), usual.action)

    def _begin_turn(self, t_ns: int) -> Sequence[BucketEvent]:
        if self._step is Step.STARTING or len(self._past) == len(self._turns):
            return super()._begin_turn(t_ns)
        self._index, self._step, self._since_ns = len(self._past), Step.STARTING, t_ns
        self._bucket = self._claim = self._trick = None
        return [TurnAnnounced()]

    def _gains(self, picks: tuple[int | None, ...]) -> list[int]:
        """Picking no door costs as much as a soaking, or a leader would stay away."""
        gains, trickster = super()._gains(picks), self._turn.trickster
        if not self._decisive:
            return gains
        for seat, pick in enumerate(picks):
            spared = self.setup.seats[seat].junior and self.scores[seat] < max(self.scores)
            if pick not in (None, self._wet_door):
                gains[seat] += LAST_STAKE
            elif seat != trickster and not spared:
                gains[seat] = -min(LAST_STAKE, max(0, self.scores[seat]))
        return gains

    def _spill(self, t_ns: int, trick: Trick) -> Sequence[BucketEvent]:
        events = super()._spill(t_ns, trick)
        self._seat_tricksters()
        return events

    def _seat_tricksters(self) -> None:
        """The turns to come go to the lowest player who has not had one. A tie is settled by lot."""
        played = len(self._past)
        drawn = Stream(self.setup.seed, "last place", played).shuffled(self._seats)
        had_a_turn = {trick.trickster for trick in self._past}
        last = min(drawn, key=lambda seat: (seat in had_a_turn, self.scores[seat]))
        self._turns = (
            *self._turns[:played],
            *(replace(turn, trickster=last) for turn in self._turns[played:]),
        )
