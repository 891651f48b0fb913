"""The felt board: where its squares lie, and how they and the pawns look."""

from collections.abc import Sequence
from functools import cache

from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.algoritmi.rules.board import READY_MADE, Pawn
from game.games.algoritmi.rules.card import Answer
from game.games.algoritmi.scenes import balls
from game.ui import parts, theme

BOARD = Box(24, 478, 1392, 414)
FELT, STITCH, WOOD = "#1f6f62", "#5fb39f", "#a8703f"
_SQUARE = "#cfe3c4"
_READY_ACROSS = len(READY_MADE) // 2


def cloth(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, WOOD, 30, border=theme.INK, width=4, shadow=8)
    canvas.panel(box.inset(10), FELT, 22, border="#17564c", width=4)


@cache
def places(count: int) -> Sequence[Box]:
    """In the order of `board.squares`: ready-made ones row by row, then the blanks column by column."""
    blanks = count - len(READY_MADE)
    rows = [row.columns(_READY_ACROSS + (blanks + 1) // 2, 9) for row in BOARD.inset(21).rows(2, 9)]
    ready = [box for row in rows for box in row[:_READY_ACROSS]]
    return ready + [rows[index % 2][_READY_ACROSS + index // 2] for index in range(blanks)]


@kept
def square(canvas: Canvas, answer: Answer | None, box: Box, aid: bool, taken: bool = False) -> None:
    """The balls move aside for pawns."""
    if answer is None:
        canvas.panel(box, "#1b6256", 16, border=STITCH, width=3)
        canvas.art("icons/plus", Box.around(box.centre, 40), STITCH)
        return
    canvas.panel(box, theme.PAPER if taken else _SQUARE, 16, border=theme.INK, width=3)
    room = box.inset(6)
    balls.column(canvas, answer, room._replace(w=room.h / 4 + 4) if taken else room, aid)


def pawn_places(box: Box, count: int) -> list[Box]:
    """The first pawn stands at the front. A crowd stands in two files."""
    room = box.inset(5).trimmed(left=box.h / 4 + 1)
    files = 1 if count <= 3 else 2
    w = min(room.w, 62) if files == 1 else room.w * 0.6
    h, ranks = w * 1.4, -(-count // files)
    step = min(h * 0.9, (room.h - h) / max(1, ranks - 1))
    lefts = [room.centre[0] - w / 2] if files == 1 else [room.x, room.right - w]
    return [
        Box(lefts[index % files], room.bottom - h - index // files * step, w, h) for index in range(count)
    ]


def standing(pawns: Sequence[Pawn], squares: Sequence[Answer | None]) -> dict[int, Box]:
    """Where each seat's pawn stands."""
    found: dict[int, Box] = {}
    for answer, box in zip(squares, places(len(squares)), strict=True):
        if seats := [pawn.seat for pawn in pawns if pawn.answer == answer]:
            found |= dict(zip(seats, pawn_places(box, len(seats)), strict=True))
    return found


@kept
def pawn(canvas: Canvas, seat: Seat, box: Box) -> None:
    """Its head is its owner's avatar, so that it is known without its colour."""
    canvas.art("algoritmi/pawn", box, parts.colour_of(seat))
    canvas.art(f"avatars/{seat.avatar}", Box.around(box.part(0.5, 0.25, 0, 0).centre, box.w * 0.86))


def cursor(canvas: Canvas, box: Box, colour: str) -> None:
    canvas.panel(box.inset(-8), None, 23, border=theme.PAPER, width=4)
    canvas.panel(box.inset(-4), None, 19, border=colour, width=8)
