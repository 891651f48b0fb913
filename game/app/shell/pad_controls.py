"""Rebinding a pad's buttons. The choice holds for every pad."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app import catalogue
from game.core.controllers import Cap
from game.core.controls import GAME_BUTTONS, PadButton
from game.core.language import _
from game.core.layouts import ONE, Layout
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Page
from game.ui.widgets import Button, Chooser, Spot

_PANEL = Box(100, 330, 1720, 380)
_NAMES, _BUTTONS = Box(130, 370, 1660, 120), Box(130, 500, 1660, 140)
_ADVICE = Box(100, 740, 1720, 110)
_LAYOUTS_BOX = Box(460, 150, 1000, 84)


def layout_chooser(
    layouts: Sequence[Layout], shown: Layout, show: Callable[[Layout], None]
) -> Chooser[Layout]:
    return Chooser(_LAYOUTS_BOX, _("Layout"), [Choice(each, _(each.title)) for each in layouts], shown, show)


class PadControls(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._layouts = [layout for layout in catalogue.layouts() if layout is not ONE]
        self.layout = self._layouts[0]
        self._asked: int | None = None  # the slot that waits for its new button

    def heading(self) -> str:
        return _("Pad buttons")

    def build(self) -> None:
        cells = _BUTTONS.columns(len(self.layout.buttons), 14)
        slots = [
            Spot(
                Box.around(cell.centre, 130), partial(self._ask, at), partial(self._paint_button, at), key=at
            )
            for at, cell in enumerate(cells)
        ]
        reset = Button(Box(710, 900, 500, 88), _("Default buttons"), self._reset, "undo")
        self.menu.set([layout_chooser(self._layouts, self.layout, self._show), *slots, reset])

    def handle(self, given: Input) -> None:
        if self._asked is None:
            super().handle(given)
        elif click_of(given) or (isinstance(given, Press) and not given.repeat):
            pressed = given.control if isinstance(given, Press) else None
            if isinstance(pressed, PadButton) and pressed.name in GAME_BUTTONS:
                self._rebind(self._asked, pressed.name)
            self._asked = None

    def _ask(self, slot: int) -> None:
        self._asked = slot

    def _show(self, layout: Layout) -> None:
        self.layout = layout
        self.build()

    def _rebind(self, slot: int, name: str) -> None:
        """If the button is in use, its slot gets this slot's old button."""
        buttons = list(self.layout.pad_buttons(self.context.settings.buttons))
        if name in buttons:
            buttons[buttons.index(name)] = buttons[slot]
        buttons[slot] = name
        self.context.settings.buttons[self.layout.name] = buttons
        self.context.default_keys = False
        self.context.store.save_settings()
        self.sound("accept")

    def _reset(self) -> None:
        self.context.settings.buttons.pop(self.layout.name, None)
        self.context.store.save_settings()

    def hints(self) -> list[parts.Hint]:
        return super().hints() if self._asked is None else [("pause", _("Cancel"))]

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, theme.PANEL, 36, border=theme.EDGE, shadow=10)
        names = self.layout.slot_names()
        for name, box in zip(names, _NAMES.columns(len(names), 14), strict=True):
            canvas.text(name, box, 30, theme.PAPER, bold=True, wrap=True)
        if self._asked is None:
            canvas.text(_("These buttons hold for every pad."), _ADVICE, 36, outline=theme.NIGHT)
        else:
            canvas.text(_("Press the new button on a pad"), _ADVICE, 52, theme.GOLD, outline=theme.NIGHT)

    def _paint_button(self, slot: int, canvas: Canvas, box: Box, focused: bool) -> None:
        name = self.layout.pad_buttons(self.context.settings.buttons)[slot]
        button = PadButton(self.context.loop.poller.pads.last_used, name)
        if focused:
            canvas.panel(box.inset(-9), theme.GOLD, box.h, border=theme.PAPER, width=4)
        cap = Cap("?" if slot == self._asked else self.context.label(button), round=True)
        parts.keycap(canvas, cap, box, theme.GOLD if focused else theme.PAPER)
