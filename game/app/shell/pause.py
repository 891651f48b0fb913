"""The pause menu."""

from functools import partial

from game.core.controls import Phone
from game.core.language import N_, _
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, PadChanged, command_of
from game.ui import parts, theme
from game.ui.context import AppContext, PauseChoice
from game.ui.dialog import confirm
from game.ui.phones import FixedTable
from game.ui.screen import Screen
from game.ui.session import AnySession
from game.ui.widgets import Button

_BOX = Box.around(SCREEN.centre, 860, 820).moved(0, -20)


class PauseMenu(Screen[PauseChoice]):
    """Its outcome is "again", "quit", or None to go on."""

    overlay = True
    go_on_label = N_("Resume")

    def __init__(self, context: AppContext, session: AnySession, reason: str) -> None:
        super().__init__(context)
        self.reason = reason
        self._session = session

    def build(self) -> None:
        launcher = self.context.launcher
        entries = [
            (_("Resume"), partial(self.finish), "play"),
            (_("Rules"), partial(launcher.show_rules, self._session.setup), "book"),
            (_("Settings"), partial(launcher.open_settings), "gear"),
            (
                _("Start again"),
                partial(self._ask, _("Start this match again?"), _("Start again"), "again"),
                "undo",
            ),
            (_("Quit match"), partial(self._ask, _("Quit this match?"), _("Quit"), "quit"), "exit"),
        ]
        if not self._session.restartable:
            del entries[3]
        if any(isinstance(seat.control, Phone) for seat in self._session.setup.seats):
            table = FixedTable(self._session.setup.seats)
            entries.insert(1, (_("Use phones"), partial(launcher.open_room, table, self), "phone"))
        rows = _BOX.trimmed(110, 240, 110, 50).rows(len(entries), 20)
        self.menu.set(Button(row, *entry) for row, entry in zip(rows, entries, strict=True))

    def go_on(self) -> None:
        self.finish()

    def handle(self, given: Input) -> None:
        if command_of(given) == "pause":
            self.back()
        elif isinstance(given, PadChanged) and given.connected:
            self.reason = _("Pad {number} is connected.").format(number=given.pad + 1)
        else:
            super().handle(given)

    def _ask(self, question: str, answer: str, wish: PauseChoice) -> None:
        confirm(self.context, question, _("Keep playing"), answer, partial(self.finish, wish))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_BOX, theme.PANEL, 44, border=theme.EDGE, width=5, shadow=14)
        canvas.text(_("Paused"), Box(_BOX.x, _BOX.y + 30, _BOX.w, 110), 76, theme.GOLD, bold=True)
        note = self.reason or _(self._session.mode.title)
        room = Box(_BOX.x + 40, _BOX.y + 136, _BOX.w - 80, 88)
        canvas.text(note, room, 34, theme.PAPER if self.reason else theme.MUTED, wrap=True)
        self.menu.draw(canvas)
        parts.hints(canvas, self.context, parts.usual_hints())
