"""A game's stall at the fair."""

from game.core.game import Game
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import theme

_SIGN = (50 / 480, 365 / 460, 380 / 480, 80 / 460)  # where the art leaves room for the name


def draw_stall(canvas: Canvas, game: Game, title: str, box: Box, lit: bool = False) -> None:
    canvas.art(game.stall, box)
    sign = box.part(*_SIGN)
    if lit:
        canvas.panel(sign, theme.GOLD, 12)
    canvas.text(title, sign.inset(14, 0), 50, theme.INK, bold=True)
