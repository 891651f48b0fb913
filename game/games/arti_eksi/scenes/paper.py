"""The notebook, its inks and its rubber stamps."""

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.arti_eksi.rules.clue import Clue
from game.ui import theme

COVER = Box(150, 14, 1620, 756)
PAGES = (Box(172, 30, 780, 724), Box(968, 30, 780, 724))
SQUARE = 32

GRID = "#e2e2dc"
MARGIN = "#f0b4a8"
LEAD = "#3a3352"
FAINT = "#aaa2b4"
RED = "#c9352c"
GREEN = "#1c8757"
ORANGE = "#c75610"
BLUE = "#4a56a8"
LEATHER = "#1f5f66"
HIGHLIGHT = "#ffe7a3"
PALE_GREEN = "#c9f0d6"
CLASH = "#ffcfc4"


@kept
def notebook(canvas: Canvas) -> None:
    canvas.backdrop("teahouse")
    canvas.panel(COVER, LEATHER, 30, border=theme.INK, width=5, shadow=10)
    for page in PAGES:
        canvas.panel(page.moved(0, 6), "#d9c9a3", 16)
        squared(canvas, page)
    canvas.line([(PAGES[0].x + 66, PAGES[0].y + 1), (PAGES[0].x + 66, PAGES[0].bottom - 2)], MARGIN, 2)
    for y in range(84, 740, 77):
        canvas.art("arti_eksi/ring", Box.around((COVER.centre[0], y), 62))


@kept
def squared(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.PAPER, 16)
    for x in range(SQUARE, int(box.w) - 10, SQUARE):
        canvas.line([(box.x + x, box.y + 1), (box.x + x, box.bottom - 2)], GRID, 2)
    for y in range(SQUARE, int(box.h) - 10, SQUARE):
        canvas.line([(box.x + 1, box.y + y), (box.right - 2, box.y + y)], GRID, 2)


@kept
def stamps(canvas: Canvas, clue: Clue, box: Box, tilt: int = 0) -> None:
    """Artı and eksi differ in shape and sign as well as in colour."""
    size = max(28, round(min(box.h * 0.66, box.w * 0.21)))
    if not any(clue):
        canvas.art("arti_eksi/zero", box, BLUE, angle=tilt / 2)
        canvas.text(_("SIFIR"), box.inset(14, 0), size, BLUE, bold=True)
    left, right = box.columns(2, 6)
    if clue.plus:
        canvas.art("arti_eksi/plus", left, GREEN, angle=tilt)
        canvas.text(f"+{clue.plus}", left, size, theme.PAPER, bold=True)
    if clue.minus:
        canvas.art("arti_eksi/minus", right, ORANGE, angle=-tilt)
        canvas.text(f"−{clue.minus}", right, size, ORANGE, bold=True)
