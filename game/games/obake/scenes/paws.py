"""Paws that reach up from the foot of the screen."""

from game.core.match import Seat
from game.engine.box import Box, Point
from game.engine.canvas import Canvas


def draw_paw(canvas: Canvas, seat: Seat, grip: Point, width: float, closed: bool = False) -> None:
    """The arm hangs down from `grip`, four and a half times as long as the paw is wide."""
    box = Box(grip[0] - width / 2, grip[1] - width / 2, width, width * 5)
    canvas.art(f"paws/{seat.avatar}" + ("_closed" if closed else ""), box)
