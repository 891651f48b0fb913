"""Small things that the workshop's screens have in common."""

from dataclasses import replace
from functools import lru_cache

from game.core.language import _
from game.core.seating import line_up
from game.engine import typeset
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.stored_card import StoredCard
from game.ui import theme
from game.ui.context import AppContext

WOOD, DARK_WOOD = "#c98a52", "#8a5636"


def try_card(context: AppContext, card: Card) -> None:
    """One round alone, which no record remembers."""
    card = replace(card, name=card.name or _("My card"), author=None)
    setup = context.setup(MODE, line_up(1, 0), AlgoritmiOptions(card=StoredCard.of(card), wait=True))
    context.launcher.play(setup, teach=False, results=False, keep=False)


def ring(canvas: Canvas, box: Box, radius: float) -> None:
    """Marks the focus on something that keeps its own colours."""
    canvas.panel(box.inset(-9), None, radius + 9, border=theme.INK, width=11)
    canvas.panel(box.inset(-7), None, radius + 7, border=theme.GOLD, width=7)


def ringed(canvas: Canvas, box: Box, focused: bool) -> None:
    """The face of a `Spot` whose picture its tab paints."""
    if focused:
        ring(canvas, box, 20)


def excerpt(canvas: Canvas, text: str, box: Box, size: int, colour: str, *, bold: bool = False) -> None:
    """A player's text, or as much of its beginning as can be read in the box."""
    canvas.text(_shortened(text, box, size, bold), box, size, colour, wrap=True, bold=bold)


@lru_cache(maxsize=64)
def _shortened(text: str, box: Box, size: int, bold: bool) -> str:
    def cramped(text: str) -> bool:
        fit = typeset.fit(text, round(box.w), round(box.h), size, bold, True)
        return fit.clipped or fit.squeeze < 0.8

    # More than this never fits, and measuring it would take a frame.
    kept = text[: int(box.w * box.h / 400)]
    while cramped(shown := kept if kept == text else f"{kept.rstrip()}…") and kept:
        kept = kept[: int(len(kept) * 0.85)]
    return shown


def bubble(canvas: Canvas, box: Box, rim: str = theme.INK) -> None:
    """What the machine says, with its tail to the left."""
    x, y = box.x, box.y + min(80, box.h / 2)
    canvas.panel(box, theme.PAPER, 34, border=rim, width=6, shadow=8)
    canvas.polygon([(x + 3, y - 28), (x - 38, y + 6), (x + 3, y + 24)], rim)
    canvas.polygon([(x + 8, y - 24), (x - 26, y + 4), (x + 8, y + 19)], theme.PAPER)
