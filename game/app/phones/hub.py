"""Joins the room to the screens: it works out what each phone shows, and where each touch goes."""

import secrets
from collections import deque
from functools import partial

from msgspec import structs

from game.app.game_scenes import scenes_of
from game.app.phones import seating
from game.app.phones.addresses import EVERYWHERE, Listen
from game.app.phones.guest_seats import GuestSeats, open_screens
from game.app.phones.link import ServerProcess
from game.app.phones.messages import Page
from game.app.phones.room import PAUSE, Guest, Room, StartServer, Touch
from game.app.phones.seating import seat_of
from game.core.controls import Phone
from game.core.errors import Illegal
from game.core.language import _, speaking
from game.core.match import MS, SECOND, Event, Seat
from game.core.phone_screen import AnyPhonePad, Button, Buttons, PhoneScreen, Tap, notice
from game.core.seating import with_avatar
from game.ui import parts
from game.ui.context import AppContext
from game.ui.match_scene import AnyMatchScene, MatchScene
from game.ui.phones import Table
from game.ui.screen import Screen

GO_ON = "go-on"
_NEW_SCREEN = 900 * MS  # a touch this soon was meant for the screen before
_AWAY = 3 * SECOND  # a reload takes less than this
_EMPTY = 120 * SECOND  # at the title screen, a room that has been empty this long closes


class RoomOpened(Event, frozen=True, tag="room_opened"):
    url: str


def open_room(context: AppContext, start_server: StartServer | None = None) -> "Hub":
    """The room that is open, or else a new one."""
    if not isinstance(context.phones, Hub):
        listen = Listen(*context.listen or EVERYWHERE)
        context.phones = Hub(context, Room(listen, start_server or ServerProcess))
    return context.phones


class Hub:
    def __init__(self, context: AppContext, room: Room) -> None:
        self.room = room
        self._context, self._stack = context, context.loop.stack
        self._announced = False
        self._seats = GuestSeats(context, room)
        self._missed: set[Phone] = set()  # the big screen has said that these are away
        self._waited_for: dict[Phone, object] = {}  # the pause menu that a phone's absence opened
        self._top: object = None
        self._top_since_ns = 0
        self._match: AnyMatchScene | None = None
        self._match_name = ""
        self._pads: dict[Phone, AnyPhonePad] = {}
        self._version: object = None
        self._outdated: deque[Guest] = deque()

    @property
    def url(self) -> str:
        return self.room.url if self.room.port else ""

    @property
    def settled_ns(self) -> int:
        return self.room.settled_ns

    def is_online(self, phone: Phone) -> bool:
        return self.room.is_online(phone)

    def away_ns(self, phone: Phone) -> int:
        return self.room.away_ns(phone)

    def seat(self, guest: Guest) -> Seat:
        return self._seats.of(guest)

    def close(self) -> None:
        self._context.phones = None
        self.room.close()

    def seat_guests(self, table: Table) -> None:
        self._seats.seat_at(table)

    def step(self) -> None:
        for touch in self.room.poll(self._now):
            self._follow_stack()
            self._take(touch)
        if self.room.failure:
            self.close()
            self._context.tell(self.trouble())
            return
        if self.url and not self._announced:
            self._announced = True
            self._context.log.write(self._now, RoomOpened(self.url))
        self._follow_stack()
        self._seats.step()
        self._handle_absences()
        self._refresh_one()

    def trouble(self) -> str:
        return _("The room for phones cannot be kept open ({cause})").format(cause=self.room.failure)

    @property
    def _now(self) -> int:
        return self._context.loop.poller.polled_ns

    @property
    def _screens(self) -> list[Screen]:
        return open_screens(self._context)

    @property
    def _running(self) -> AnyMatchScene | None:
        """The match, if it is being played now."""
        match = self._match
        return match if match and match is self._stack.top and not match.session.over else None

    def _leads(self, guest: Guest) -> bool:
        """The first phone that has a seat and is online can start and pause."""
        table = self._seats.table
        seats = self._match.setup.seats if self._match else table.seats if table else None
        present = (each for each in self.room.guests.values() if each.online)
        seated = (each for each in present if seats is None or seat_of(each.phone, seats) is not None)
        return guest is next(seated, None)

    def _follow_stack(self) -> None:
        top = [(each, each.go_on_label) for each in self._screens[:1]]
        if top == self._top:
            return
        self._top, self._top_since_ns = top, self._now
        matches = (each for each in self._screens if isinstance(each, MatchScene))
        match = next((each for each in matches if not each.session.watching), None)
        if match is self._match:
            return
        self._match, self._match_name, self._pads = match, secrets.token_hex(4), {}
        self._seats.match = match
        if match and (make_pad := scenes_of(match.session.mode).phone):
            for index, seat in enumerate(match.setup.seats):
                if isinstance(seat.control, Phone):
                    self._pads[seat.control] = make_pad(match.setup, index)
                    self._seats.latest[seat.control] = seat

    def _handle_absences(self) -> None:
        for phone, pad in self._pads.items():
            away_ns, match, name = self.away_ns(phone), self._running, self._seats.latest[phone].name
            left = away_ns > _AWAY and phone in self.room.seen_ns
            if (
                self.is_online(phone)
                and (menu := self._waited_for.pop(phone, None))
                and menu is self._stack.top
            ):
                self._screens[0].go_on()
            elif match and left and pad.is_waited_for and phone not in self._waited_for:
                match.pause(_("Waiting for the phone of {name}.").format(name=name))
                self._waited_for[phone] = self._stack.top
            elif match and left and not pad.is_waited_for and phone not in self._missed:
                self._missed.add(phone)
                self._context.tell(_("The phone of {name} is away.").format(name=name))
        self._missed = {phone for phone in self._missed if not self.is_online(phone)}
        if len(self._stack.scenes) == 1 and all(self.away_ns(phone) > _EMPTY for phone in self.room.guests):
            self.close()

    def _refresh_one(self) -> None:
        """One phone a step, and while the picture holds only after a change, so that no poll is delayed."""
        top = self._stack.top
        if not self._outdated and top:
            version = top, self._match and self._match.changes
            stale = version != self._version or not top.holding
            self._version = version
            self._outdated += (each for each in self.room.guests.values() if stale or not each.shown)
        if self._outdated and (guest := self._outdated.popleft()).online and self._screens:
            with speaking(guest.language):
                page = self._page(guest)
            deadline_ns, match = page.screen.deadline_ns, self._match
            self.room.show(guest, page, (deadline_ns - match.now) // MS if deadline_ns and match else None)

    def _page(self, guest: Guest) -> Page:
        seat = self.seat(guest)
        return Page(
            self._screen(guest),
            with_avatar(seat, seat.avatar).name,  # an animal's name is in the phone's language
            seat.avatar,
            parts.colour_of(seat),
            next((each.place for each in self._screens if each.place), "fair"),
            self._match_name,
            seating.is_named(seat),
            self._running is not None and self._leads(guest),
            self._context.settings.colour_aid,
        )

    def _screen(self, guest: Guest) -> PhoneScreen:
        top, pad = self._screens[0], self._pads.get(guest.phone)
        if pad and isinstance(top, MatchScene) and top is self._match:
            screen = pad.screen(top.view_of(pad.seat))
        elif pad:
            screen = top.phone_screen(guest.phone) or notice(_("Paused"), art="host/think")
        else:
            screen = self._seats.screen(guest)
        if not (top.go_on_label and self._leads(guest)):
            return screen
        ready = self._now >= self._top_since_ns + _NEW_SCREEN
        go_on = Buttons((Button(GO_ON, _(top.go_on_label), enabled=ready, look="primary"),))
        return structs.replace(screen, controls=(*screen.controls, go_on))

    def _take(self, touch: Touch) -> None:
        guest, tap, match = touch.guest, touch.tap, self._match
        if not self._screens:
            return
        top = self._screens[0]
        top.dirty |= not top.holding
        if tap.action == PAUSE:
            if match and match is top:
                match.pause(_("{name} paused the game.").format(name=self.seat(guest).name))
        elif tap.action == GO_ON:
            if self._screen(guest).offers(GO_ON):
                self._context.audio.play("accept")
                top.go_on()
        elif match and match is top and (pad := self._pads.get(guest.phone)):
            match.when_settled(touch.t_ns, partial(self._act, match, pad, guest, tap))
        elif self._seats.take(guest, tap):
            self._outdated.append(guest)  # even while a match holds its picture
        else:
            top.phone_tapped(guest.phone, tap)

    def _act(self, match: AnyMatchScene, pad: AnyPhonePad, guest: Guest, tap: Tap, t_ns: int) -> None:
        view = match.session.view(pad.seat)
        # The match may have moved on since the phone was sent its screen.
        if not pad.screen(view).offers(tap.action) or (action := pad.action(view, tap)) is None:
            return
        try:
            match.session.apply(t_ns, action)
        except Illegal:
            # A refused action changes nothing, so it can be tried again for the reason in the guest's words.
            # Only that phone is told, since the reason may give a secret away.
            with speaking(guest.language):
                try:
                    match.session.apply(t_ns, action)
                except Illegal as refusal:
                    self.room.complain(guest, str(refusal))
