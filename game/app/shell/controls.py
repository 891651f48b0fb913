"""Rebinding keys."""

from collections.abc import Sequence
from functools import partial

from game.app import catalogue
from game.app.shell import bindings
from game.app.shell.pad_controls import PadControls, layout_chooser
from game.core.controllers import Cap
from game.core.controls import Key
from game.core.language import _
from game.core.layouts import Layout
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import confirm
from game.ui.menu import Widget
from game.ui.screen import Page, Screen
from game.ui.widgets import Button, Spot

_PANEL = Box(100, 260, 1720, 600)


class Controls(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.layout = catalogue.layouts()[0]
        self._captions: list[tuple[str, Box]] = []

    def heading(self) -> str:
        return _("Controls")

    def build(self) -> None:
        keys, names = bindings.bound(self.context, self.layout), self.layout.slot_names()
        widgets: list[Widget] = [layout_chooser(catalogue.layouts(), self.layout, self._show)]
        self._captions = []
        for place, cells in enumerate(self._cells(len(keys), names)):
            widgets += [
                Spot(
                    cell,
                    partial(self._ask, place, slot),
                    partial(self._paint_key, place, keys[place][slot]),
                    key=(place, slot),
                )
                for slot, cell in enumerate(cells)
            ]
        reset, pad = Box(448, 900, 1024, 88).columns(2, 24)
        widgets.append(Button(reset, _("Default keys"), self._reset, "undo"))
        widgets.append(Button(pad, _("Pad buttons"), lambda: self.push(PadControls(self.context)), "pad"))
        self.menu.set(widgets)

    def _cells(self, places: int, names: Sequence[str]) -> list[list[Box]]:
        """Where each player's keys go. It also lays out the captions."""
        inside = _PANEL.inset(30, 20)
        if len(names) == 1:
            cards = [cell for row in inside.rows(2) for cell in row.columns(places // 2)]
            self._captions = [
                (bindings.player_name(at), card.part(0, 0.1, 1, 0.22)) for at, card in enumerate(cards)
            ]
            return [[Box.around(card.moved(0, 30).centre, 190, 110)] for card in cards]
        head, *rows = inside.rows(places + 1, 12, 130)
        self._captions += zip(names, head.trimmed(left=230).columns(len(names), 14), strict=True)
        self._captions += [
            (bindings.player_name(place), row._replace(w=210)) for place, row in enumerate(rows)
        ]
        return [row.trimmed(230, 6, 0, 6).columns(len(names), 14) for row in rows]

    def _show(self, layout: Layout) -> None:
        self.layout = layout
        self.build()

    def _reset(self) -> None:
        self.context.settings.keys.pop(self.layout.name, None)
        self.context.store.save_settings()
        self.build()

    def _ask(self, place: int, slot: int) -> None:
        self.push(KeyPrompt(self.context, self._describe(place, slot)), partial(self._bind, place, slot))

    def _describe(self, place: int, slot: int) -> str:
        return f"{bindings.player_name(place)} · {self.layout.slot_names()[slot]}"

    def _bind(self, place: int, slot: int, control: Key | None) -> None:
        if control is None:
            return
        rebind = partial(bindings.rebind, self.context, self.layout, place, slot, control)
        taken = bindings.owner(bindings.bound(self.context, self.layout), control)
        if taken is None or taken == (place, slot):
            rebind()
            return
        self.sound("refuse")
        title = _("{key} is taken").format(key=self.context.label(control))
        text = _("It belongs to {owner}.").format(owner=self._describe(*taken))
        confirm(self.context, title, _("Cancel"), _("Swap the two"), rebind, text)

    def upcoming(self) -> list[Paint]:
        layouts = catalogue.layouts()
        at = layouts.index(self.layout)
        return [self.preview(partial(self._show, layouts[(at + step) % len(layouts)])) for step in (1, -1)]

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, theme.PANEL, 36, border=theme.EDGE, shadow=10)
        for caption, box in self._captions:
            canvas.text(caption, box, 30, theme.PAPER, bold=True, wrap=True)

    def _paint_key(self, place: int, control: Key, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            canvas.panel(box.inset(-9), theme.GOLD, 30, border=theme.PAPER, width=4)
        parts.keycap(
            canvas, Cap(self.context.label(control)), box, theme.PAPER if focused else theme.PLAYERS[place]
        )


class KeyPrompt(Screen[Key]):
    """Its outcome is the key pressed, or None for Esc."""

    overlay = True

    def __init__(self, context: AppContext, slot: str) -> None:
        super().__init__(context)
        self._slot = slot
        self._complaint = ""

    def handle(self, given: Input) -> None:
        if click_of(given) or (isinstance(given, Press) and given.command == "back"):
            self.back()
        elif isinstance(given, Press) and isinstance(given.control, Key) and not given.repeat:
            if given.control in bindings.RESERVED:
                self._complaint = _("{key} cannot be a game key.").format(
                    key=self.context.label(given.control)
                )
                self.sound("refuse")
            else:
                self.sound("accept")
                self.finish(given.control)

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(SCREEN.centre, 1000, 380)
        canvas.panel(box, theme.PANEL, 40, border=theme.GOLD, width=5, shadow=14)
        title, slot, complaint = box.inset(40, 36).rows(3)
        canvas.text(_("Press the new key"), title, 60, theme.GOLD, bold=True)
        canvas.text(self._slot, slot, 44)
        canvas.text(self._complaint, complaint, 36, theme.BAD)
        parts.hints(canvas, self.context, [("back", _("Cancel"))])
