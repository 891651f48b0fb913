"""Lets whoever has the turn pick a square or build an answer, by keyboard, mouse or pad."""

from collections.abc import Callable, Container, Sequence

from game.core import layouts
from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Pointer, Press, click_of
from game.games.algoritmi.rules.board import Pawn, squares
from game.games.algoritmi.rules.card import COLOURS, SLOTS, Answer
from game.games.algoritmi.scenes import balls
from game.games.algoritmi.scenes import board as felt
from game.ui import parts, theme
from game.ui.menu import DIRECTIONS, Menu, Widget
from game.ui.widgets import Spot, plate

PANEL = Box(1432, 478, 464, 414)
TITLE = Box(PANEL.x + 18, PANEL.y + 8, PANEL.w - 36, 48)
_KEYS = Box(PANEL.x + 16, PANEL.y + 60, 350, 36)
_GRID = Box(_KEYS.x, PANEL.y + 104, _KEYS.w, 228)
_DRAFT = Box(PANEL.right - 86, _GRID.y - 7, 70, _GRID.h + 14)
PLACE_BUTTON = Box(PANEL.x + 18, PANEL.bottom - 66, PANEL.w - 36, 50)
CELLS = [row.columns(len(COLOURS)) for row in _GRID.rows(SLOTS)]

_DIGITS = "1234567890"
_KEYPAD_ONE = 89  # SDL's scancode; the others follow it in the order of _DIGITS


def colour_keys(claimed: Container[str]) -> dict[str, str]:
    """The digit for each colour. One that is a player's own key in a race is passed over."""
    free = [digit for digit in _DIGITS if layouts.key(layouts.SCANCODES[digit]) not in claimed]
    return dict(zip(free, COLOURS, strict=False))


def _digit(press: Press) -> str | None:
    scancode = layouts.scancode_of(press.control) or 0
    for first in (layouts.SCANCODES["1"], _KEYPAD_ONE):
        if first <= scancode < first + len(_DIGITS):
            return _DIGITS[scancode - first]
    return None


class Picker:
    def __init__(
        self,
        pawns: Sequence[Pawn],
        keys: dict[str, str],
        place: Callable[[Answer], object],
        sound: Callable[[str], None],
    ) -> None:
        self.draft = ["white"] * SLOTS
        self.row: int | None = None  # None on the board, a slot in the builder, or SLOTS on its button
        self._keys = keys
        self._place = place
        self._sound = sound
        self._squares = squares(pawns)
        self._taken = list(dict.fromkeys(self._squares.index(pawn.answer) for pawn in pawns))
        self._board = Menu(sound, lambda: None)
        spots = (self._spot(index, box) for index, box in enumerate(felt.places(len(self._squares))))
        # On a blank, so that a stray Enter places nothing.
        self._board.set(spots, self._squares.index(None))

    def _spot(self, index: int, box: Box) -> Widget:
        answer = self._squares[index]
        action = (lambda: self._go(0)) if answer is None else (lambda: self._place(answer))
        return Spot(box, action, lambda *_unused: None, key=index, sound="tick")

    def handle(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            return self._point(given)
        if not isinstance(given, Press):
            return False
        if colour := self._keys.get(_digit(given) or ""):
            row = self.row if self.row is not None and self.row < SLOTS else 0
            self._paint(row, colour, row + 1)
        elif given.command in ("next", "previous") and self._taken:
            self._to_pawn(-1 if given.shift or given.command == "previous" else 1)
        elif self.row is None:
            return self._board.handle(given)
        else:
            return self._build(self.row, given)
        return True

    def _build(self, row: int, press: Press) -> bool:
        dx, dy = DIRECTIONS.get(press.command or "", (0, 0))
        if press.command == "accept" and row == SLOTS:
            self._place(tuple(self.draft))
        elif press.command == "accept" or dy:
            self._go((row + (dy or 1)) % (SLOTS + 1))
        elif press.command == "back" or (dx and row == SLOTS):
            self._go(None)
        elif dx:
            self._paint(row, COLOURS[(COLOURS.index(self.draft[row]) + dx) % len(COLOURS)], row)
        elif press.command == "erase":
            self._paint(max(0, row - 1), "white", max(0, row - 1))
        else:
            return False
        return True

    def _point(self, pointer: Pointer) -> bool:
        if click := click_of(pointer):
            if PLACE_BUTTON.holds(click):
                self._place(tuple(self.draft))
                return True
            for row, cells in enumerate(CELLS):
                for colour, cell in zip(COLOURS, cells, strict=True):
                    if cell.holds(click):
                        self._paint(row, colour, row + 1)
                        return True
        # Only a click takes a half-built answer's focus away: a desk gets knocked.
        if click and felt.BOARD.holds(click):
            self.row = None
        return self.row is None and self._board.handle(pointer)

    def _to_pawn(self, step: int) -> None:
        focus = self._board.focused.key if self._board.focused and self.row is None else None
        index = self._taken.index(focus) + step if focus in self._taken else 0
        self._board.set(self._board.widgets, self._taken[index % len(self._taken)])
        self._go(None)

    def _go(self, row: int | None) -> None:
        self.row = row
        self._sound("move")

    def _paint(self, row: int, colour: str, then: int) -> None:
        self.draft[row], self.row = colour, then
        self._sound("pop")

    def hints(self, on_pad: bool) -> list[parts.Hint]:
        digits = [] if on_pad else list(self._keys)
        typing = [(f"{digits[0]}–{digits[-1]}", _("Colours"))] if digits else []
        copying = [("next", _("Copy"))] if self._taken else []
        if self.row is None:
            on_blank = self._board.focused and self._board.focused.key in self._blanks()
            accept = _("Build") if on_blank else _("Place pawn")
            return [("move", _("Move")), ("accept", accept), *typing, *copying]
        accept = _("Place pawn") if self.row == SLOTS else _("Next ball")
        return [("move", _("Change")), ("accept", accept), *typing, ("back", _("Board"))]

    def _blanks(self) -> list[int]:
        return [index for index, answer in enumerate(self._squares) if answer is None]

    def draw(self, canvas: Canvas, seat: Seat, aid: bool, on_pad: bool) -> None:
        colour = parts.colour_of(seat)
        if self.row is None and self._board.focused:
            felt.cursor(canvas, self._board.focused.box, colour)
        builder(canvas, seat, self._keys, aid, on_pad)
        if self.row is not None and self.row < SLOTS:
            line = Box(_GRID.x - 5, CELLS[self.row][0].y - 2, _GRID.w + 10, CELLS[0][0].h + 4)
            canvas.panel(line, None, line.h / 2, border=theme.GOLD, width=4)
        for chosen, cells in zip(self.draft, CELLS, strict=True):
            canvas.disc(cells[COLOURS.index(chosen)].centre, 26, None, border=theme.PAPER)
        balls.column(canvas, self.draft, balls.answer_column(_DRAFT), aid)
        ink = plate(canvas, PLACE_BUTTON, self.row == SLOTS)
        canvas.text(_("Place pawn"), PLACE_BUTTON.inset(12, 0), 32, ink, bold=True)


def builder(canvas: Canvas, seat: Seat, keys: dict[str, str], aid: bool, on_pad: bool) -> None:
    """The part of the panel that stays still during a turn."""
    digits = () if on_pad else tuple(keys)
    canvas.layer(
        ("builder", seat, aid, digits),
        PANEL.inset(-10),
        lambda canvas: _paint_panel(canvas, seat, digits, aid),
    )


def _paint_panel(canvas: Canvas, seat: Seat, digits: Sequence[str], aid: bool) -> None:
    colour = parts.colour_of(seat)
    canvas.panel(PANEL, theme.PANEL, 30, border=colour, width=6, shadow=8)
    balls.answer_card(canvas, (), _DRAFT, aid)
    parts.avatar(canvas, seat, Box(TITLE.x, TITLE.y + 2, TITLE.h, TITLE.h))
    canvas.text(seat.name, TITLE.trimmed(left=56, right=60), 34, colour, align="left", bold=True)
    for digit, box in zip(digits, _KEYS.columns(len(COLOURS)), strict=False):
        parts.keycap(canvas, digit, box.inset(6, 0), theme.MUTED)
    for cells in CELLS:
        groove = Box(_GRID.x, cells[0].y + 3, _GRID.w, cells[0].h - 6)
        canvas.panel(groove, theme.EDGE, groove.h / 2)
        for ball, cell in zip(COLOURS, cells, strict=True):
            balls.ball(canvas, ball, Box.around(cell.centre, 42), aid)
