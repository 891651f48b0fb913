"""A game's stall at the fair."""

from game.core.mode import Mode
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import theme

_SIGN = (50 / 480, 365 / 460, 380 / 480, 80 / 460)  # where the art leaves room for the name


def art_of(game: Mode) -> str:
    return f"title/stall_{game.name.replace('-', '_')}"


def draw_stall(canvas: Canvas, game: Mode, title: str, box: Box, lit: bool = False) -> None:
    canvas.art(art_of(game), box)
    sign = box.part(*_SIGN)
    if lit:
        canvas.panel(sign, theme.GOLD, 12)
    canvas.text(title, sign.inset(14, 0), 50, theme.INK, bold=True)
