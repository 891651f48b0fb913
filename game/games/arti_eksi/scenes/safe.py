"""The safe that keeps the quiz's secret."""

from collections.abc import Sequence

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import theme
from game.ui.reaction import Face

_STEEL = "#b9c1ee"


def draw(
    canvas: Canvas, box: Box, face: Face, symbols: Symbols, known: Sequence[str | None], opened: float = 0
) -> None:
    """Its door has a window for each symbol, with those that the room knows. `opened` runs from 0 to 1."""
    canvas.art("arti_eksi/safe", box)
    canvas.art(f"faces/{face}", box.part(0.2, 0.06, 0.6, 0.355))
    door = box.part(0.07, 0.43, 0.86, 0.44)
    with canvas.group((door.x, door.centre[1]), zoom=(1 - 0.92 * opened, 1)):
        canvas.panel(door, _STEEL, 22, border=theme.INK, width=6)
        for symbol, window in zip(
            known, door.inset(box.w * 0.04).columns(len(known), box.w * 0.02), strict=True
        ):
            canvas.panel(window, paper.PALE_GREEN if symbol else theme.PANEL, 14, border=theme.INK)
            if symbol:
                symbols.draw(canvas, symbol, window.inset(4), round(box.w / 5))
            else:
                canvas.art("icons/question", window.inset(box.w * 0.035), theme.MUTED)
