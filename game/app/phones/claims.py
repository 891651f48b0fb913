"""A guest in another browser asks for their old seat, and the host decides on the big screen."""

from collections.abc import Callable, Sequence

from msgspec import structs

from game.app.phones.room import Guest, Room
from game.core.controls import Phone
from game.core.language import _, speaking
from game.core.match import SECOND, Seat
from game.core.options import Choice
from game.core.phone_screen import Button, Buttons, PhoneScreen, Picture, Text
from game.core.seating import AWAITED_PHONE
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.phones import Table

CLAIM = "claim-"
_AFTER_REFUSAL = 20 * SECOND  # so that nobody can keep the question on the big screen
_UNNOTICED = 10 * SECOND  # a phone may have left this long before its socket is given up
_MOST_BUTTONS = 2  # any other seat is asked for by its name or its animal


class Claims:
    def __init__(self, context: AppContext, room: Room, granted: Callable[[Guest, Seat], object]) -> None:
        self._context, self._room, self._granted = context, room, granted
        self._wanted: dict[Guest, Seat] = {}
        self._barred_until_ns: dict[Guest, int] = {}

    def open_to(self, guest: Guest, seats: Sequence[Seat]) -> list[Seat]:
        """The seats that this guest may ask for."""
        barred = self._context.loop.clock.now() < self._barred_until_ns.get(guest, 0)
        return [] if barred else [seat for seat in seats if self._is_vacant(seat)]

    def make(self, guest: Guest, seat: Seat) -> None:
        self._wanted[guest] = seat

    def offer(self, guest: Guest, screen: PhoneScreen, seats: Sequence[Seat]) -> PhoneScreen:
        """Adds a button for each seat, or says that the host has been asked."""
        if wanted := self._wanted.get(guest):
            text = _("The host will be asked to give you the seat of {name}.").format(name=wanted.name)
            return structs.replace(screen, info=(*screen.info, Text(text, "quiet")))
        # Someone who was here beside a seat's own phone is hardly that player.
        met = {phone for phone, t_ns in self._room.seen_ns.items() if t_ns > guest.came_ns + _UNNOTICED}
        likely = [seat for seat in self.open_to(guest, seats) if guest.came_ns and seat.control not in met]
        buttons = tuple(
            Button(
                f"{CLAIM}{seat.avatar}",
                _("I am {name}").format(name=seat.name),
                (Picture(f"avatars/{seat.avatar}"),),
            )
            for seat in likely[:_MOST_BUTTONS]
        )
        return structs.replace(screen, controls=(Buttons(buttons), *screen.controls)) if buttons else screen

    def ask_host(self, table: Table | None) -> None:
        """About the oldest claim, if there is one."""
        self._wanted = {guest: seat for guest, seat in self._wanted.items() if self._stands(guest, seat)}
        if not self._wanted:
            return
        guest, seat = next(iter(self._wanted.items()))

        def answered(agreed: bool | None) -> None:
            del self._wanted[guest]
            if not agreed:
                self._barred_until_ns[guest] = self._context.loop.clock.now() + _AFTER_REFUSAL
                with speaking(guest.language):
                    self._room.complain(guest, _("The host did not give you that seat."))
            elif self._stands(guest, seat):
                self._granted(guest, seat)

        title = _("Is {name} back on another phone?").format(name=seat.name)
        text = _("A phone asks for this seat and its points. The old phone will lose them.")
        choices = [Choice(False, _("Not now")), Choice(True, _("Give the seat"))]
        self._context.guard.ignore(1)  # a press that was meant for the screen below must not answer
        dialog = Dialog(self._context, title, text, choices)
        dialog.table = table  # guests who are typing keep their forms
        self._context.loop.stack.push(dialog, answered)

    def _stands(self, guest: Guest, seat: Seat) -> bool:
        return self._room.guests.get(guest.phone) is guest and self._is_vacant(seat)

    def _is_vacant(self, seat: Seat) -> bool:
        phone = seat.control
        return isinstance(phone, Phone) and phone != AWAITED_PHONE and not self._room.is_online(phone)
