"""A knock-out: bouts of one card on the full keys. The winner stays on, and the others join the queue."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.match import MS, SECOND, Setup
from game.games.obake.rules.card import Card
from game.games.obake.rules.events import BoutBegan, ObakeEvent
from game.games.obake.rules.match import READY_TIME, ObakeMatch
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.views import Outcome, TableView

# These keep the longest wait of eight players under 45 s, even if nobody answers and one is a junior.
_CHANGE_PLACES, _NEXT_UP, _VERDICT_TIME = 2500 * MS, 600 * MS, 1500 * MS


def bout_size(seats: int, shared_keys: bool) -> int:
    """Three on one keyboard are cramped, so they play only where the queue would be too long."""
    return 3 if seats > (5 if shared_keys else 3) else 2


class KnockOutMatch(ObakeMatch):
    """`playing` is in the order of the keyboard's places."""

    time_out_ns = 4 * SECOND

    def __init__(self, setup: Setup[TableOptions], cards: Sequence[Card], spares: Sequence[Card]) -> None:
        super().__init__(setup, cards, spares)
        size = bout_size(len(setup.seats), setup.options.shared_keys)
        self.playing, self.queue = self.playing[:size], self.playing[size:]
        self._ready_ns = _CHANGE_PLACES if setup.options.shared_keys else READY_TIME

    def view(self, seat: int | None) -> TableView:
        return replace(super().view(seat), queue=self.queue)

    def _verdict_ns(self, outcome: Outcome) -> int:
        return _VERDICT_TIME

    def _next(self, t_ns: int) -> list[ObakeEvent]:
        assert self.outcome
        if not self.pile:
            return super()._next(t_ns)
        stays = [attempt.seat for attempt in self.outcome.ranking[:1]]
        queue = [*self.queue, *(seat for seat in self.playing if seat not in stays)]
        self.playing = tuple(seat if seat in stays else queue.pop(0) for seat in self.playing)
        self.queue = tuple(queue)
        events = self._announce_double(t_ns)
        if self.setup.options.shared_keys or not events:
            self._get_ready(t_ns, _CHANGE_PLACES if self.setup.options.shared_keys else _NEXT_UP)
        return [BoutBegan(), *events]
