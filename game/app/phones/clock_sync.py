"""Works out how far a phone's clock is from the game's."""

from collections import deque
from typing import NamedTuple

from game.core.match import MS, SECOND

WINDOW = 10 * SECOND  # clocks drift, so older trips are forgotten
_COARSEST_TICK = 2 * MS  # a browser rounds its clock, so a trip may seem to take a little less than nothing


class _Trip(NamedTuple):
    ended_ns: int
    out_ns: int  # the way out, plus the offset
    back_ns: int  # the way back, minus the offset


class Stamp(NamedTuple):
    t_ns: int  # on the game's clock
    within_ns: int


class ClockSync:
    """The quickest trips each way give the offset. Half their sum bounds its error."""

    def __init__(self) -> None:
        self._trips: deque[_Trip] = deque()
        self._out_ns = self._back_ns = 0

    def add(self, sent_ns: int, phone_ns: int, received_ns: int) -> None:
        """One ping: when it left, the phone's clock on answering, and when the answer came."""
        trip = _Trip(received_ns, phone_ns - sent_ns, received_ns - phone_ns)
        if min(self._out_ns + trip.back_ns, trip.out_ns + self._back_ns) < -_COARSEST_TICK:
            self._trips.clear()  # no steady clock could give this, so the phone's has stopped or jumped
        self._trips.append(trip)
        while self._trips[0].ended_ns < received_ns - WINDOW:
            self._trips.popleft()
        self._out_ns = min(each.out_ns for each in self._trips)
        self._back_ns = min(each.back_ns for each in self._trips)

    def stamp(self, phone_ns: int) -> Stamp | None:
        """None before the first trip."""
        if not self._trips:
            return None
        offset, bound = (self._out_ns - self._back_ns) // 2, (self._out_ns + self._back_ns) // 2
        return Stamp(phone_ns - offset, max(0, bound))
