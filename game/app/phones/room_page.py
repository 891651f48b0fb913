"""The screen with the QR code, where the host sees who has come and looks after the room."""

from collections.abc import Iterable
from functools import partial

from game.app.phones.hub import open_room
from game.app.phones.qr import draw_qr
from game.app.phones.room import Guest
from game.app.phones.seating import seat_of
from game.core.controls import Phone
from game.core.language import _
from game.core.match import MAX_SEATS, SECOND
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import confirm
from game.ui.menu import Widget
from game.ui.phones import Table
from game.ui.screen import Page, Screen
from game.ui.widgets import Button, Spot

NO_VISIT = 20 * SECOND

_CARD = Box(100, 150, 760, 710)
_CODE = Box.around((_CARD.centre[0], _CARD.y + 316), 570)
_SIDE = Box(900, 150, 920, 710)
_SLOTS = [box for row in _SIDE.trimmed(30, 226, 30, 30).rows(4, 16) for box in row.columns(2, 16)]
_BUTTONS = Box(100, 888, 1720, 96)


class RoomPage(Page[bool]):
    def __init__(self, context: AppContext, table: Table, below: Screen | None = None) -> None:
        """The first phone can work the main button of the screen `below` from here too."""
        super().__init__(context)
        self.table: Table = table
        self.hub = open_room(context)
        self._below = below
        self.go_on_label = below.go_on_label if below else ""
        self._opened_ns = self.clock_ns
        self._built_for: object = None

    @property
    def version(self) -> object:
        room = self.hub.room
        guests = [(self.hub.seat(guest), guest.online) for guest in room.guests.values()]
        return self.hub.url, room.locked, guests, self._nobody_came

    @property
    def _nobody_came(self) -> bool:
        return not self.hub.room.visited and self.clock_ns >= self._opened_ns + NO_VISIT

    def heading(self) -> str:
        return _("Scan to join!")

    def go_on(self) -> None:
        self.finish()
        if self._below:
            self._below.go_on()

    def step(self) -> None:
        if self.context.phones is not self.hub:
            self.finish()
        elif self.version != self._built_for:
            self.build()

    def build(self) -> None:
        room, self._built_for = self.hub.room, self.version
        widgets: list[Widget] = [
            Spot(box, partial(self._ask_to_remove, guest), partial(self._paint_guest, guest), key=guest.phone)
            for guest, box in zip(room.guests.values(), _SLOTS, strict=False)
        ]
        other, lock, close, done = _BUTTONS.columns(4, 20)
        locking = _("Unlock the room") if room.locked else _("Lock the room")
        widgets += [
            Button(other, _("Another address"), room.next_address, "redo", enabled=len(room.hosts) > 1),
            Button(lock, locking, partial(room.lock, not room.locked), "eye_closed", key="lock"),
            Button(close, _("Close the room"), self._ask_to_close, "exit"),
            Button(done, _("Done"), self.finish, "check", key="done", primary=True),
        ]
        self.menu.set(widgets, None if self.menu.focused else "done")

    def previews(self) -> Iterable[Paint]:
        return [*super().previews(), self._paint_advice]

    def _ask_to_remove(self, guest: Guest) -> None:
        question = _("Remove {name} from the room?").format(name=self.hub.seat(guest).name)
        confirm(self.context, question, _("Back"), _("Remove"), partial(self._remove, guest.phone))

    def _remove(self, phone: Phone) -> None:
        self.hub.room.remove(phone)
        self._unseat(phone)

    def _ask_to_close(self) -> None:
        if self.hub.room.guests:
            confirm(self.context, _("Send every phone away?"), _("Back"), _("Close the room"), self._close)
        else:
            self._close()

    def _close(self) -> None:
        self.hub.close()
        for phone in self.hub.room.guests:
            self._unseat(phone)

    def _unseat(self, phone: Phone) -> None:
        if (index := seat_of(phone, self.table.seats)) is not None:
            self.table.change(index, None)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_CARD, theme.PAPER, 44, border=theme.GOLD, width=6, shadow=12)
        if url := self.hub.url:
            draw_qr(canvas, _CODE, url)
            canvas.text(url.removeprefix("http://"), _CARD.trimmed(24, 612, 24, 24), 46, theme.INK, bold=True)
        else:
            canvas.art("host/think", _CODE.inset(90))
        canvas.panel(_SIDE, theme.PANEL, 44, border=theme.EDGE, shadow=12)
        if self._nobody_came:
            self._paint_advice(canvas)
            return
        text = _("Join this computer's Wi-Fi, and point your camera at the code. No app is needed.")
        if self.hub.room.locked:
            text = _("The room is locked. Only those who are in it can come back.")
        canvas.text(text, _SIDE.trimmed(40, 24, 40, 500), 40, wrap=True)
        for box in _SLOTS[len(self.hub.room.guests) : MAX_SEATS]:
            canvas.panel(box, theme.NIGHT, box.h / 2, border=theme.RAISED, width=3)
            canvas.art("icons/phone", Box.around(box.centre, 52), theme.RAISED)

    def _paint_advice(self, canvas: Canvas) -> None:
        title = _("No phone has got through yet")
        canvas.text(title, _SIDE.trimmed(40, 24, 40, 600), 46, theme.GOLD, bold=True)
        lines = (
            _("Put the phone on the same Wi-Fi as this computer, and turn off its VPN."),
            _("Guest Wi-Fi often keeps devices apart. Put this computer on a phone's hotspot instead."),
            _("Let Three Wits through this computer's firewall."),
            _("If this computer has several networks, try another address."),
        )
        for line, box in zip(lines, _SIDE.trimmed(100, 120, 40, 24).rows(4, 8), strict=True):
            canvas.art("icons/star", Box.around((box.x - 38, box.centre[1]), 34), theme.PLAYERS[0])
            canvas.text(line, box, 34, align="left", wrap=True)

    def _paint_guest(self, guest: Guest, canvas: Canvas, box: Box, focused: bool) -> None:
        parts.name_tag(
            canvas, self.hub.seat(guest), box, lit=focused, mood=None if guest.online else "losing"
        )
        if not guest.online:
            canvas.panel(box, theme.NIGHT, box.h / 2, alpha=0.45)
        if focused:
            canvas.disc((box.right - 16, box.y + 12), 22, theme.BAD, border=theme.INK, width=3)
            canvas.art("icons/cross", Box.around((box.right - 16, box.y + 12), 24), theme.INK)
