"""`--phones N`: shows the room until that many phones have come."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.app.phones import seating
from game.app.phones.room_page import RoomPage
from game.core.controls import Phone
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Seat
from game.core.seating import AWAITED_PHONE, among, default_name
from game.ui.context import AppContext

_OPENING_SECONDS = 60


class _ReservedSeats:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self._reserved = tuple(seats)
        self.seats = list(seats)

    @property
    def missing(self) -> int:
        return sum(seat.control == AWAITED_PHONE for seat in self.seats)

    def sit(self, seat: Seat) -> None:
        if (index := seating.seat_of(AWAITED_PHONE, self.seats)) is not None:
            avatar = self.seats[index].avatar
            name = seat.name if seating.is_named(seat) else default_name(avatar)
            self.seats[index] = replace(seat, name=name, avatar=avatar)

    def change(self, index: int, seat: Seat | None) -> None:
        if seat is None:
            freed = self._reserved[index]
            assert isinstance(freed.control, Phone)
            seat = among(freed, [*self.seats[:index], *self.seats[index + 1 :]])
        self.seats[index] = seat


class _Gathering(RoomPage):
    """Its outcome is True once everyone has come."""

    table: _ReservedSeats

    def heading(self) -> str:
        return _("Scan to join! Still to come: {count}").format(count=self.table.missing)

    def step(self) -> None:
        if self.table.missing:
            super().step()
        else:
            self.finish(True)


def gather(context: AppContext, seats: Sequence[Seat], then: Callable[[Sequence[Seat]], object]) -> None:
    """Fills each seat of `AWAITED_PHONE` with a guest. Raises `Refusal` if the room cannot open."""
    table = _ReservedSeats(seats)
    page = _Gathering(context, table)
    page.hub.room.wait_until_open(_OPENING_SECONDS)
    if page.hub.room.failure:
        page.hub.close()
        raise Refusal(page.hub.trouble())
    context.loop.stack.push(page, lambda complete: then(table.seats) if complete else None)
