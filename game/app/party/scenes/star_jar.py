"""The family's jar of stars."""

from game.app.party.jar import Jar
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import theme

_ACROSS, _HIGH = 4, 4  # the stars that are drawn in a full jar


def draw_jar(canvas: Canvas, jar: Jar, box: Box, poured: float = 1) -> None:
    """`box` is about square. `poured` is the share of its stars that have dropped in."""
    stars = round(jar.stars * poured)
    full = stars >= jar.goal
    glass = box.part(0.2, 0.08, 0.6, 0.62)
    if full:
        canvas.glow(glass.inset(-70), theme.GOLD)
    canvas.panel(glass, theme.RAISED, glass.w / 6, border=theme.GOLD if full else theme.PAPER, width=6)
    canvas.panel(box.part(0.27, 0.01, 0.46, 0.09), theme.GOLD, 8, border=theme.INK, width=3)
    rows = reversed(glass.inset(glass.w / 12).rows(_HIGH))
    for index, cell in enumerate(cell for row in rows for cell in row.columns(_ACROSS)):
        earned = (index + 1) * jar.goal <= stars * _ACROSS * _HIGH
        canvas.art("icons/star", cell, theme.GOLD if earned else theme.PANEL)
    count = str(stars) if full else f"{stars} / {jar.goal}"
    canvas.text(count, box.part(0, 0.71, 1, 0.16), 44, theme.GOLD, bold=True, outline=theme.NIGHT)
    caption = _("You all win!") if full else _("Fill it together!")
    canvas.text(caption, box.part(-0.2, 0.86, 1.4, 0.14), 36, bold=True, outline=theme.NIGHT)
