"""Keeps track of each guest's seat: at the table, waiting for the next round, or asked back."""

from collections.abc import Sequence

from game.app.phones import seating
from game.app.phones.claims import Claims
from game.app.phones.room import Guest, Room
from game.app.phones.seating import JOIN, NAME, TYPING, seat_of
from game.core.controls import Phone
from game.core.language import _, speaking
from game.core.match import MAX_SEATS, Seat
from game.core.phone_screen import Button, PhoneScreen, Tap, notice
from game.core.seating import among
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.match_scene import AnyMatchScene, MatchScene
from game.ui.phones import Table
from game.ui.screen import Screen


def open_screens(context: AppContext) -> list[Screen]:
    """From the top down."""
    return [scene for scene in reversed(context.loop.stack.scenes) if isinstance(scene, Screen)]


class GuestSeats:
    def __init__(self, context: AppContext, room: Room) -> None:
        self._context, self._room = context, room
        self.latest: dict[Phone, Seat] = {}
        self.match: AnyMatchScene | None = None
        self._seated_at: dict[Phone, Table] = {}  # so that one whom the host takes off a table stays off
        self._greeted: set[Guest] = set()
        self._claims = Claims(context, room, self._give_back)
        self._given_up: set[Phone] = set()  # the spare seats of guests who got their old ones back

    @property
    def table(self) -> Table | None:
        return top.table if isinstance(top := self._context.loop.stack.top, Screen) else None

    def of(self, guest: Guest) -> Seat:
        if guest.phone not in self.latest:
            seat = seating.as_known(seating.first_seat(guest), self._context.store.players)
            seated = next((each for each in self._line_up if each.control == guest.phone), None)
            # A table settles clashes itself, since there a phone may take over a seat at the keyboard.
            others = self._guests_but(guest) if self.table and not self.match else self._others(guest)
            self.latest[guest.phone] = seated or among(seat, others)
        return self.latest[guest.phone]

    def seat_at(self, table: Table) -> None:
        for phone in self._given_up:
            if (index := seat_of(phone, table.seats)) is not None:
                table.change(index, None)
        for phone, guest in self._room.guests.items():
            waits = guest.online and self._seated_at.get(phone) is not table
            if waits and seat_of(phone, table.seats) is None:
                table.sit(self.of(guest))
                if (index := seat_of(phone, table.seats)) is not None:
                    self._context.log.write(self._context.loop.poller.polled_ns, seating.PhoneJoined(index))
                    self._context.audio.play("join")
            if (index := seat_of(phone, table.seats)) is not None:
                self.latest[phone], self._seated_at[phone] = table.seats[index], table

    def step(self) -> None:
        if table := self.table:
            self.seat_at(table)
        for guest in self._room.guests.values():
            if guest not in self._greeted and self._is_next(guest):
                self._context.tell(_("{name} joins at the next round.").format(name=self.of(guest).name))
            self._greeted.add(guest)
        if not isinstance(self._context.loop.stack.top, MatchScene | Dialog | None):
            self._claims.ask_host(table)

    def screen(self, guest: Guest) -> PhoneScreen:
        """For a guest who is not playing a match."""
        table, others, screens = self.table, self._others(guest), open_screens(self._context)
        vacant = self._claims.open_to(guest, others)
        if table and (index := seat_of(guest.phone, table.seats)) is not None:
            screen = seating.form(table.seats[index], others, vacant, _("You are in!"))
        elif table and self._seated_at.get(guest.phone) is table:
            screen = notice(_("Sitting out"), buttons=[Button(JOIN, _("Join in"), look="primary")])
        elif own := screens[0].phone_screen(guest.phone):
            return own
        elif self._is_next(guest):
            screen = seating.form(self.of(guest), others, vacant, _("You join at the next round"))
        elif (table or self.match) and seat_of(guest.phone, self._line_up) is None:
            screen = notice(_("Just watching"), _("You get a seat as soon as there is one."), "host/think")
        else:
            below = (each.phone_screen(guest.phone) for each in screens)
            screen = next(filter(None, below), None) or notice(_("Look at the big screen"))
        return self._claims.offer(guest, screen, others)

    def take(self, guest: Guest, tap: Tap) -> bool:
        """Tells whether the tap was about the guest's seat."""
        if tap.action == JOIN:
            self._seated_at.pop(guest.phone, None)
        elif not seating.is_of_form(tap):
            return False
        elif not (other := seating.meant_by(tap, others := self._others(guest))):
            self._edit(guest, others, tap)
        elif other in self._claims.open_to(guest, others):
            self._claims.make(guest, other)
        elif tap.action == NAME:
            with speaking(guest.language):
                text = _("Someone here is already called {name}. Choose another name.")
            self._room.complain(guest, text.format(name=other.name))
        return True

    def _edit(self, guest: Guest, others: Sequence[Seat], tap: Tap) -> None:
        table, players = self.table, self._context.store.players
        if table and (index := seat_of(guest.phone, table.seats)) is not None:
            table.change(index, seat := seating.edited(table.seats[index], others, tap, players))
        elif self._is_next(guest):
            self.latest[guest.phone] = seat = seating.edited(self.of(guest), others, tap, players)
        else:
            return
        if tap.action != TYPING:
            self._context.audio.play(f"voice{seat.avatar}")

    def _give_back(self, guest: Guest, seat: Seat) -> None:
        assert isinstance(seat.control, Phone)
        self._given_up.add(guest.phone)
        self._room.hand_over(seat.control, guest)
        self.latest[guest.phone] = seat
        self._context.tell(_("Welcome back, {name}!").format(name=seat.name))

    @property
    def _next_table(self) -> Table | None:
        if self.table and not self.match:
            return None
        return next(filter(None, (each.next_table for each in open_screens(self._context))), None)

    @property
    def _line_up(self) -> Sequence[Seat]:
        """The seats of the party, the set-up or the match."""
        table = self._next_table or self.table
        return table.seats if table else self.match.setup.seats if self.match else ()

    def _guests_but(self, guest: Guest) -> list[Seat]:
        phones = (phone for phone in self._room.guests if phone != guest.phone)
        return [self.latest[phone] for phone in phones if phone in self.latest]

    def _others(self, guest: Guest) -> list[Seat]:
        """Those who have a seat, and those who wait for one."""
        seats = self._line_up
        seated = {seat.control for seat in seats}
        guests = [] if self.table and not self.match else self._guests_but(guest)
        waiting = [each for each in guests if each.control not in seated]
        return [each for each in (*seats, *waiting) if each.control != guest.phone]

    def _is_next(self, guest: Guest) -> bool:
        """Whether the guest waits for a seat that the next round has room for."""
        if not (table := self._next_table):
            return False
        return seat_of(guest.phone, table.seats) is None and len(table.seats) < MAX_SEATS
