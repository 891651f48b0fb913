"""Lets whoever has the turn pick a square or build an answer, by keyboard, mouse or pad."""

from collections.abc import Callable, Sequence

from game.core.controllers import Cap
from game.core.controls import SCANCODES, Key, us_key
from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.engine.inputs import Input, Pointer, Press, click_of
from game.games.algoritmi.rules.board import Pawn, squares
from game.games.algoritmi.rules.card import COLOURS, SLOTS, Answer
from game.games.algoritmi.scenes import balls, board
from game.ui import parts, theme
from game.ui.menu import DIRECTIONS, Menu, Widget
from game.ui.screen import Screen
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


def colour_keys(is_free: Callable[[Key], bool]) -> dict[str, str]:
    """The digit for each colour. One that is a player's own key in a race is passed over."""
    free = [digit for digit in _DIGITS if is_free(us_key(digit))]
    return dict(zip(free, COLOURS, strict=False))


def digit_of(press: Press) -> str | None:
    scancode = press.control.scancode if isinstance(press.control, Key) else 0
    for first in (SCANCODES["1"], _KEYPAD_ONE):
        if first <= scancode < first + len(_DIGITS):
            return _DIGITS[scancode - first]
    return None


class Picker:
    def __init__(
        self,
        screen: Screen,
        seat: Seat,
        pawns: Sequence[Pawn],
        keys: dict[str, str],
        place: Callable[[Answer], object],
    ) -> None:
        self.draft = ["white"] * SLOTS
        self.row: int | None = None  # None on the board, a slot in the builder, or SLOTS on its button
        self._keys = keys
        self._place = place
        self._seat = seat
        self._context, self._sound = screen.context, screen.sound
        self._squares = squares(pawns)
        self._taken = list(dict.fromkeys(self._squares.index(pawn.answer) for pawn in pawns))
        self._board = Menu(screen.sound)
        spots = (self._spot(index, box) for index, box in enumerate(board.places(len(self._squares))))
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
        if colour := self._keys.get(digit_of(given) or ""):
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
        # Only a click takes a half-built answer's focus away, since a mouse is easily moved by accident.
        if click and board.BOARD.holds(click):
            self.row = None
        return self.row is None and self._board.handle(pointer)

    def _to_pawn(self, step: int) -> None:
        focus = self._board.focus if self.row is None else None
        index = self._taken.index(focus) + step if focus in self._taken else 0
        self._board.focus_on(self._taken[index % len(self._taken)])
        self._go(None)

    def _go(self, row: int | None) -> None:
        self.row = row
        self._sound("move")

    def _paint(self, row: int, colour: str, then: int) -> None:
        self.draft[row], self.row = colour, then
        self._sound("pop")

    @property
    def _digits(self) -> list[str]:
        return [] if self._context.on_pad else list(self._keys)

    def hints(self) -> list[parts.Hint]:
        digits = self._digits
        typing = [(f"{digits[0]}–{digits[-1]}", _("Colours"))] if digits else []
        copying = [("next", _("Copy"))] if self._taken else []
        if self.row is None:
            accept = _("Build") if self._board.focus in self._blanks() else _("Place pawn")
            return [("move", _("Move")), ("accept", accept), *typing, *copying]
        accept = _("Place pawn") if self.row == SLOTS else _("Next ball")
        return [("move", _("Change")), ("accept", accept), *typing, ("back", _("Board"))]

    def _blanks(self) -> list[int]:
        return [index for index, answer in enumerate(self._squares) if answer is None]

    def draw(self, canvas: Canvas) -> None:
        colour, aid = parts.colour_of(self._seat), self._context.settings.colour_aid
        if self.row is None and self._board.focused:
            board.cursor(canvas, self._board.focused.box, colour)
        _paint_panel(canvas, self._seat, tuple(self._digits), aid)
        if self.row is not None and self.row < SLOTS:
            line = Box(_GRID.x - 5, CELLS[self.row][0].y - 2, _GRID.w + 10, CELLS[0][0].h + 4)
            canvas.panel(line, None, line.h / 2, border=theme.GOLD, width=4)
        for chosen, cells in zip(self.draft, CELLS, strict=True):
            canvas.disc(cells[COLOURS.index(chosen)].centre, 26, None, border=theme.PAPER)
        balls.column(canvas, self.draft, balls.answer_column(_DRAFT), aid)
        ink = plate(canvas, PLACE_BUTTON, self.row == SLOTS)
        canvas.text(_("Place pawn"), PLACE_BUTTON.inset(12, 0), 32, ink, bold=True)


@kept
def _paint_panel(canvas: Canvas, seat: Seat, digits: tuple[str, ...], aid: bool) -> None:
    colour = parts.colour_of(seat)
    canvas.panel(PANEL, theme.PANEL, 30, border=colour, width=6, shadow=8)
    balls.answer_card(canvas, (), _DRAFT, aid)
    parts.avatar(canvas, seat, Box(TITLE.x, TITLE.y + 2, TITLE.h, TITLE.h))
    canvas.text(seat.name, TITLE.trimmed(left=56, right=60), 34, colour, align="left", bold=True)
    for digit, box in zip(digits, _KEYS.columns(len(COLOURS)), strict=False):
        parts.keycap(canvas, Cap(digit), box.inset(6, 0), theme.MUTED)
    for cells in CELLS:
        groove = Box(_GRID.x, cells[0].y + 3, _GRID.w, cells[0].h - 6)
        canvas.panel(groove, theme.EDGE, groove.h / 2)
        for ball, cell in zip(COLOURS, cells, strict=True):
            balls.ball(canvas, ball, Box.around(cell.centre, 42), aid)
