"""Slots that the player fills with balls, by keyboard, mouse or pad: a test card, or an answer."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.controllers import Cap
from game.core.language import _
from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Pointer, Press, click_of
from game.games.algoritmi.rules.algorithms.columns import RED, WHITE
from game.games.algoritmi.rules.card import COLOURS
from game.games.algoritmi.scenes import balls, board
from game.games.algoritmi.scenes.picker import colour_keys, digit_of
from game.ui import parts, theme
from game.ui.screen import Screen
from game.ui.widgets import Spot

_KEYS = colour_keys(lambda _key: True)
_RIGHT_BUTTON = 3


class _Slot(Spot):
    """Enter sends the whole card, and a click paints this slot."""

    def __init__(self, box: Box, send: Callable[[], object], dab: Callable[[], object]) -> None:
        super().__init__(box, send, _paint_cursor, sound="tick")
        self._dab = dab

    def click(self, at: Point) -> str:
        self._dab()
        return "pop"


def _paint_cursor(canvas: Canvas, box: Box, focused: bool) -> None:
    if focused:
        canvas.disc(box.centre, box.w / 2 + 5, None, border=theme.INK, width=10)
        canvas.disc(box.centre, box.w / 2 + 3, None, border=theme.GOLD, width=6)


class Builder:
    """Its `widgets` go into the screen's menu, so that the arrows lead from the slots to the buttons."""

    def __init__(
        self, screen: Screen, places: Sequence[Box], palette: Box, gap: str | None, send: Callable[[], object]
    ) -> None:
        self.slots: list[str | None] = [gap] * len(places)
        self.widgets = [_Slot(box, send, partial(self._dab, index)) for index, box in enumerate(places)]
        self._screen, self._palette, self._gap = screen, palette, gap
        self._colours = [gap if colour == WHITE else colour for colour in COLOURS]
        self._cells = palette.inset(16, 14).columns(len(COLOURS), 6)
        self._brush: str | None = RED
        self._typed: list[int] = []  # the slots that digits have filled since the last `rewind`

    @property
    def cursor(self) -> int | None:
        focused = self._screen.menu.focused
        return next((index for index, widget in enumerate(self.widgets) if widget is focused), None)

    def clear(self) -> None:
        self.fill([self._gap] * len(self.slots))

    def fill(self, slots: Sequence[str | None]) -> None:
        self.slots, self._typed = list(slots), []
        self._focus(0)

    def rewind(self) -> None:
        """A typist starts the next card from the top. Anyone else stays on the slot that they changed."""
        if self._typed:
            self.fill(self.slots)

    def handle(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            return self._point(given)
        if not isinstance(given, Press):
            return False
        cursor, digit = self.cursor, digit_of(given)
        if digit in _KEYS:
            index = cursor or 0
            self._brush = self._colours[COLOURS.index(_KEYS[digit])]
            self._typed.append(index)
            self._set(index, self._brush, (index + 1) % len(self.slots))
        elif digit == "0":
            self.clear()
            self._screen.sound("whoosh")
        elif cursor is not None and given.command == "erase":
            index = self._typed.pop() if self._typed else cursor
            self._set(index, self._gap, index)
        elif cursor is not None and given.command in ("next", "previous"):
            step = -1 if given.shift or given.command == "previous" else 1
            place = self._colours.index(self.slots[cursor]) + step
            self._set(cursor, self._colours[place % len(COLOURS)], cursor)
        else:
            if given.command in ("up", "down", "left", "right"):
                self._typed = []
            return False
        return True

    def _point(self, pointer: Pointer) -> bool:
        for index, widget in enumerate(self.widgets):
            if pointer.kind == "down" and pointer.button == _RIGHT_BUTTON and widget.box.holds(pointer.at):
                self._set(index, self._gap, index)
                return True
        for colour, cell in zip(self._colours, self._cells, strict=True):
            if click_of(pointer) and cell.holds(pointer.at):
                self._brush = colour
                self._screen.sound("tick")
                return True
        return False

    def _dab(self, index: int) -> None:
        self.slots[index] = self._gap if self.slots[index] == self._brush else self._brush

    def _set(self, index: int, colour: str | None, then: int) -> None:
        self.slots[index] = colour
        self._focus(then)
        self._screen.sound("pop")

    def _focus(self, index: int) -> None:
        self._screen.menu.focus_on(self.widgets[index].key)

    def hints(self) -> list[parts.Hint]:
        if self._screen.context.on_pad:
            return [("move", _("Move")), ("next", _("Change")), ("erase", _("Erase"))]
        return [("move", _("Move")), ("1–7", _("Colours")), ("0", _("Clear"))]

    def draw_palette(self, canvas: Canvas) -> None:
        context, cursor = self._screen.context, self.cursor
        # A pad has no brush, so the palette shows where the slot's ball lies among the colours.
        lit = self.slots[cursor] if context.on_pad and cursor is not None else self._brush
        board.cloth(canvas, self._palette)
        for digit, colour, cell in zip(_KEYS, self._colours, self._cells, strict=True):
            side = min(cell.w, cell.h - 44)
            well = Box.around((cell.centre[0], cell.y + 6 + side / 2), side)
            if colour == lit:
                canvas.panel(cell.inset(-3, -2), theme.GOLD, 22, border=theme.PAPER, width=3)
            canvas.disc(well.centre, side / 2, balls.GROOVE, border=theme.INK, width=2)
            balls.ball(canvas, colour, well.inset(7), context.settings.colour_aid)
            if not context.on_pad:
                cap = Box.around((cell.centre[0], cell.bottom - 22), 44, 36)
                parts.keycap(canvas, Cap(digit), cap, theme.MUTED)
