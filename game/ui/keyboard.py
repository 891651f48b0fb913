"""A picture of the keyboard."""

from collections.abc import Sequence

from game.core.controllers import Cap
from game.core.controls import KEY_ROWS, Key, us_key
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.context import AppContext


def key_boxes(box: Box) -> dict[Key, Box]:
    """The four rows of letters and digits, from the top left of `box` and as wide as it."""
    pitch = box.w / (len(KEY_ROWS[0]) + 0.25)
    return {
        us_key(label): Box(box.x + pitch * (column + row / 4), box.y + pitch * row, pitch * 0.9, pitch * 0.87)
        for row, labels in enumerate(KEY_ROWS)
        for column, label in enumerate(labels)
    }


def draw_hands(
    canvas: Canvas,
    context: AppContext,
    box: Box,
    hands: Sequence[tuple[Seat, Sequence[Key]]],
    down: Sequence[Key],
) -> None:
    """Each player's keys in their colour. Keys in `down` have been tried, and are drawn pressed."""
    boxes = key_boxes(box)
    owners = {key: seat for seat, keys in hands for key in keys}
    whole = Box(box.x, box.y, box.w, max(each.bottom for each in boxes.values()) - box.y)
    canvas.panel(whole.inset(-20), theme.NIGHT, 28, border=theme.EDGE, shadow=8)
    for key, place in boxes.items():
        if key not in owners:
            canvas.panel(place, theme.PANEL, 14)
            continue
        if key in down:
            canvas.panel(place.inset(-5).moved(0, 4), theme.PAPER, 20)
        parts.keycap(
            canvas, Cap(context.label(key)), place.moved(0, 4 * (key in down)), parts.colour_of(owners[key])
        )
