"""What screens know of the phones. `game.app.phones` does the work, and is loaded only for an open room."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.core.controls import Phone
from game.core.match import Seat


class Table(Protocol):
    """A line-up that guests may join. A screen offers one as its `table`."""

    @property
    def seats(self) -> Sequence[Seat]: ...

    def sit(self, seat: Seat) -> None:
        """Seats a guest if there is room. The table may change the avatar, if that is taken."""

    def change(self, index: int, seat: Seat | None) -> None:
        """None removes the seat."""


class FixedTable(NamedTuple):
    """The seats of a match that is under way."""

    seats: Sequence[Seat]

    def sit(self, seat: Seat) -> None:
        pass

    def change(self, index: int, seat: Seat | None) -> None:
        pass


class Phones(Protocol):
    @property
    def url(self) -> str:
        """Empty until the room listens."""

    @property
    def settled_ns(self) -> int:
        """No touch that is still to come can have an earlier time."""

    def is_online(self, phone: Phone) -> bool: ...

    def away_ns(self, phone: Phone) -> int:
        """For how long. One that has never come counts from when the room opened."""

    def seat_guests(self, table: Table) -> None:
        """Seats those who are waiting. It happens by itself while the top screen has a table."""

    def step(self) -> None: ...

    def close(self) -> None: ...


def is_away(phones: Phones | None, seat: Seat) -> bool:
    return isinstance(seat.control, Phone) and not (phones and phones.is_online(seat.control))
