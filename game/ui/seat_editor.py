"""Changes one seat: who sits in it, their avatar, what they play with and their handicap."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.core import seating
from game.core.controls import PadButton, Phone, pad_of
from game.core.language import _
from game.core.match import BOT_LEVELS, MAX_HANDICAP_MS, MAX_NAME, Seat
from game.core.options import Choice
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.storage.players import Player
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.entry import TextEntry
from game.ui.menu import Widget
from game.ui.screen import Screen
from game.ui.widgets import Button, Chooser, off_and_on

_BOX = Box.around(SCREEN.centre, 1360, 880).moved(0, -24)
_HANDICAPS = (*range(0, 500, 50), *range(500, 1500, 100), *range(1500, MAX_HANDICAP_MS + 1, 250))


def role_of(seat: Seat) -> str:
    if seat.bot:
        return _(seating.LEVEL_NAMES[seat.bot])
    if isinstance(seat.control, Phone):
        return _("Phone")
    pad = pad_of(seat.control)
    return _("Keyboard") if pad is None else _("Pad {number}").format(number=pad + 1)


def ask_name(
    screen: Screen[object], title: str, seat: Seat, others: Sequence[Seat], then: Callable[[Seat], None]
) -> None:
    """`then` gets the renamed seat. A name that has played here before brings that player back."""

    def named(name: str | None) -> None:
        if name is None:
            return
        name = name or seating.default_name(seat.avatar)
        known = None if seat.bot else screen.context.store.players.named(name)
        if any(other.name == (known.name if known else name) for other in others):
            screen.context.tell(_("{name} is already at the table.").format(name=name))
        elif known and known.name != seat.name:
            then(known.seat(others, seat.control))
        elif not known:
            then(replace(seat, name=name))

    screen.push(TextEntry(screen.context, title, seat.name, MAX_NAME, selected=True), named)


class SeatEditor(Screen[Seat]):
    """Its outcome is the seat as changed, or None if it was removed."""

    overlay = True

    def __init__(
        self, context: AppContext, seat: Seat, others: Sequence[Seat], handicaps: bool, removable: bool
    ) -> None:
        super().__init__(context)
        self.seat = seat
        self._others, self._handicaps, self._removable = others, handicaps, removable
        self._unknown = context.store.players.newcomer(others)  # the one choice that is nobody yet

    def build(self) -> None:
        seat = self.seat
        name, player, avatar, role, junior, handicap = _BOX.trimmed(500, 50, 60, 220).rows(6, 16)
        remove, done = Box(name.x, _BOX.bottom - 140, name.w, 88).columns(2, 24)
        free = sorted(
            set(range(len(seating.AVATARS))) - {other.avatar for other in self._others} | {seat.avatar}
        )
        avatars = [Choice(each, seating.default_name(each)) for each in free]
        widgets: list[Widget] = [
            Button(name, _("Change name"), self._rename, "speech"),
            self._players(player),
            Chooser(
                avatar,
                _("Avatar"),
                avatars,
                seat.avatar,
                lambda each: self._set(seating.with_avatar(seat, each)),
            ),
            Chooser(
                role, _("Played by"), [Choice(each, role_of(each)) for each in self._roles()], seat, self._set
            ),
        ]
        if not seat.bot:
            hint = _("For a child: mistakes cost no points, and timers run longer.")
            widgets.append(
                Chooser(
                    junior, _("Junior"), off_and_on(), seat.junior, self._set_junior, key="junior", hint=hint
                )
            )
        if self._handicaps:
            hint = _("Added to this player's times. Give it to the stronger one.")
            delays = [
                Choice(ms, f"+{ms} ms" if ms else _("None")) for ms in sorted({*_HANDICAPS, seat.handicap_ms})
            ]
            widgets.append(
                Chooser(handicap, _("Handicap"), delays, seat.handicap_ms, self._set_handicap, hint=hint)
            )
        widgets.append(Button(remove, _("Remove"), self.finish, "cross", enabled=self._removable))
        widgets.append(Button(done, _("Done"), lambda: self.finish(self.seat), "check", primary=True))
        self.menu.set(widgets)

    def _players(self, box: Box) -> Chooser[str]:
        known = {each.name: each for each in self.context.store.players.absent(self._others)}
        if self.seat.name not in known:
            self._unknown = Player(self.seat.name, self.seat.avatar, self.seat.handicap_ms, self.seat.junior)
        players = {self._unknown.name: self._unknown} | known
        choices = [Choice(name, name) for name in players]
        hint = _("Played here before? Pick yourself, and your records go on.")
        return Chooser(
            box, _("Player"), choices, self.seat.name, lambda name: self._become(players[name]), hint=hint
        )

    def _become(self, player: Player) -> None:
        self._set(player.seat(self._others, self.seat.control))

    def _roles(self) -> list[Seat]:
        own = pad_of(self.seat.control)
        taken = {pad_of(other.control) for other in self._others}
        pads = [pad for pad in self.context.pads if pad not in taken and pad != own]
        controls = [
            self.seat.control,
            *([] if seating.uses_keyboard(self.seat) or self.seat.bot else [None]),
            *(PadButton(pad) for pad in pads),
        ]
        people = [
            replace(self.seat, bot=None, control=each)
            for each in sorted(controls, key=lambda each: (pad_of(each) is not None, pad_of(each) or 0))
        ]
        return [*people, *(replace(self.seat, bot=level, control=None, junior=False) for level in BOT_LEVELS)]

    def _set(self, seat: Seat) -> None:
        self.seat = seat
        self.build()

    def _set_junior(self, junior: bool) -> None:
        self._set(replace(self.seat, junior=junior))

    def _set_handicap(self, ms: int) -> None:
        self._set(replace(self.seat, handicap_ms=ms))

    def _rename(self) -> None:
        ask_name(self, _("Your name"), self.seat, self._others, self._set)

    def back(self) -> None:
        self.sound("back")
        self.finish(self.seat)

    def draw(self, canvas: Canvas) -> None:
        colour = parts.colour_of(self.seat)
        face = Box(_BOX.x + 80, _BOX.y + 110, 340, 340)
        canvas.panel(_BOX, theme.PANEL, 44, border=colour, width=5, shadow=14)
        canvas.glow(face.inset(-60), colour, 0.4)
        parts.avatar(canvas, self.seat, face)
        if self.menu.focused:
            hint = Box(_BOX.x + 40, _BOX.bottom - 210, _BOX.w - 80, 56)
            canvas.text(self.menu.focused.hint, hint, 30, theme.MUTED)
        canvas.text(self.seat.name, Box(_BOX.x + 30, face.bottom + 20, 440, 90), 60, colour, bold=True)
        self.menu.draw(canvas)
        parts.hints(canvas, self.context, parts.usual_hints())
