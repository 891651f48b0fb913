"""Draws balls, columns, test cards and pairs, at any size."""

from collections.abc import Sequence

from game.core.language import N_
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.algoritmi.rules.algorithms.columns import WHITE
from game.games.algoritmi.rules.card import SLOTS, Column, Pair, Test
from game.ui import parts, theme

DIFFICULTY_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
TYPE_NAMES = {"arithmetic": N_("Arithmetic"), "position": N_("Position"), "colour": N_("Colour")}
DIFFICULTY_COLOURS = {"easy": "#a6e8b4", "normal": theme.GOLD, "hard": "#ffa79e"}

GROOVE = "#e6cb92"  # in which a test's column lies
TRAY = "#bfeee4"  # the machine's own colour, under an answer
SOCKET = "socket"  # drawn in place of a white ball where white only means an empty place
_SOCKET_RIM = "#6b5a48"
_GAP_MARK = "#b99a5c"
_NUMBERS = 34  # the height of the line that numbers the columns


def ball(
    canvas: Canvas, colour: str | None, box: Box, aid: bool, *, zoom: float = 1, alpha: float = 1
) -> None:
    """A slot that is left out shows only a dot, so that it is never taken for a white ball."""
    if colour is None:
        canvas.disc(box.centre, max(2, min(box.w, box.h) * 0.07), _GAP_MARK)
    elif colour == SOCKET:
        hole = Box.around(box.centre, min(box.w, box.h) * 0.72)
        canvas.panel(hole, None, hole.w / 2, border=_SOCKET_RIM, width=4, alpha=0.45)
    else:
        symbol = Box.around(box.centre, min(box.w, box.h) * 0.66)  # the colour must still show around it
        parts.coloured(canvas, "algoritmi/ball", box, colour, aid, zoom=zoom, alpha=alpha, symbol=symbol)


def with_sockets(balls: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(SOCKET if colour is None or colour == WHITE else colour for colour in balls)


def slots(box: Box) -> list[Box]:
    """Where a column's balls lie in its box, from the top."""
    side = min(box.w, box.h / SLOTS)
    return [Box.around(row.centre, side) for row in box.rows(SLOTS)]


def column(canvas: Canvas, balls: Sequence[str | None], box: Box, aid: bool) -> None:
    _column(canvas, tuple(balls), box, aid)


@kept
def _column(canvas: Canvas, balls: Column, box: Box, aid: bool) -> None:
    for colour, slot in zip(balls, slots(box), strict=True):
        ball(canvas, colour, slot, aid)


def test_columns(box: Box, numbered: bool = True) -> list[Box]:
    """Where the two columns lie on a test card."""
    margin = min(box.w * 0.08, 14)
    room = box.inset(margin).trimmed(top=_NUMBERS - margin / 2 if numbered else 0)
    side = min((room.w - margin * 0.7) / 2, room.h / SLOTS)
    return Box.around(room.centre, room.w, SLOTS * side).columns(2, margin * 0.7, side)


@kept
def test_card(canvas: Canvas, test: Test, box: Box, aid: bool, numbered: bool = True) -> None:
    """A card of about 1:2 looks best."""
    canvas.panel(box, theme.CARD, min(20, box.w / 7), border=theme.INK, width=3, shadow=6)
    for number, (balls, place) in enumerate(zip(test, test_columns(box, numbered), strict=True), 1):
        canvas.panel(place.inset(-1, -3), GROOVE, place.w / 2)
        if numbered:
            label = Box(place.x, place.y - _NUMBERS - 2, place.w, _NUMBERS)
            canvas.text(str(number), label, 28, theme.PENCIL, bold=True)
        column(canvas, balls, place.inset(2, 0), aid)


def answer_card(canvas: Canvas, answer: Column | None, box: Box, aid: bool) -> None:
    """A tube of about 1:3.5, with a question mark for None and nothing in it for ()."""
    canvas.panel(box, TRAY, box.w / 2.6, border=theme.INK, width=3, shadow=6)
    if answer is None:
        canvas.art("icons/question", box.inset(box.w * 0.2), "#3a9c98")
    elif answer:
        column(canvas, answer, answer_column(box), aid)


def answer_column(box: Box) -> Box:
    return box.inset(box.w * 0.1)


def pair_size(width: float, height: float) -> tuple[float, float]:
    """The largest pair that fits."""
    side = min(width / 3.8, height / 4.36)
    return side * 3.8, side * 4.36


@kept
def pair_card(canvas: Canvas, pair: Pair, box: Box, aid: bool) -> None:
    """A test, an arrow and its answer on one card, as large as fits."""
    card = Box.around(box.centre, *pair_size(box.w, box.h))
    side = card.w / 3.8
    canvas.panel(card, theme.CARD, side * 0.36, border=theme.INK, width=3, shadow=6)
    lefts = (0.15, 1.2, 2.65)
    for index, (left, balls) in enumerate(zip(lefts, (*pair.test, pair.answer), strict=True)):
        place = Box(card.x + left * side, card.y + 0.18 * side, side, SLOTS * side)
        canvas.panel(place.inset(0, -2), TRAY if index == 2 else GROOVE, side / 2)
        column(canvas, balls, place.inset(1, 0), aid)
    canvas.art("icons/right", Box.around((card.x + 2.43 * side, card.centre[1]), side * 0.44), theme.INK)
