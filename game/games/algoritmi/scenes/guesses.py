"""Draws a pair with the player's wrong answer beside it."""

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.card import Answer, Pair
from game.games.algoritmi.scenes import balls
from game.ui import parts, theme

_WIDER = 1.3  # than the pair alone
_SLIP = "#ffc9c2"


def width(height: float, missed: bool) -> float:
    return balls.pair_size(2 * height, height)[0] * (_WIDER if missed else 1)


def pair_card(canvas: Canvas, pair: Pair, guess: Answer | None, box: Box, aid: bool) -> None:
    """As large as fits. A right guess, or none, is left out."""
    if guess is None or guess == pair.answer:
        balls.pair_card(canvas, pair, box, aid)
        return
    w, h = balls.pair_size(box.w / _WIDER, box.h)
    whole = Box.around(box.centre, w * _WIDER, h)
    slip = whole.trimmed(left=w * 0.9)
    canvas.panel(slip, _SLIP, w / 10, border=theme.INK, width=3, shadow=6)
    balls.column(canvas, guess, whole.trimmed(left=w).inset(w * 0.03, h * 0.04), aid)
    balls.pair_card(canvas, pair, whole._replace(w=w), aid)
    parts.verdict(canvas, False, (whole.right - 4, whole.y + 2), min(20, h / 10))
