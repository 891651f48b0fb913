"""The machine, and the cardboard screen that hides its works."""

from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.ui.reaction import Face

ASPECT = 420 / 520

# In fractions of the machine's box: the centre, the size, the colour and the way it turns.
_BEHIND = ((0.2, 0.24, 0.3, "#ff8fa8", 1), (0.82, 0.3, 0.25, "#ffb84d", -1))
_INSIDE = ((0.425, 0.645, 0.235, "#ffc857", 1), (0.605, 0.72, 0.17, "#ff8fa8", -1))


def intake(box: Box) -> Point:
    return box.part(0.05, 0.655, 0, 0).centre


def spout(box: Box) -> Point:
    return box.part(0.913, 0.78, 0, 0).centre


@kept
def machine(
    canvas: Canvas, box: Box, turned: float = 0, screen: float = 1, hop: float = 0, face: Face | None = None
) -> None:
    """`turned` is the gears' angle. `screen` runs from 1, in place, to 0, taken away."""
    body = box.moved(0, -hop)
    _gears(canvas, body, _BEHIND, turned)
    canvas.art("algoritmi/machine", body)
    if face:
        canvas.art(f"faces/{face}", body.part(140 / 520, 72 / 420, 240 / 520, 110 / 420))
    if screen < 1:
        _gears(canvas, body, _INSIDE, turned)
    if screen > 0:
        cardboard = box.part(0.06, 0.42, 0.88, 0.6).moved(0, (1 - screen) * box.h * 0.25)
        canvas.art("algoritmi/screen", cardboard, alpha=screen)


def _gears(
    canvas: Canvas, box: Box, gears: tuple[tuple[float, float, float, str, int], ...], turned: float
) -> None:
    for x, y, size, colour, way in gears:
        place = Box.around(box.part(x, y, 0, 0).centre, size * box.w)
        canvas.art("algoritmi/gear", place, colour, angle=way * turned)
