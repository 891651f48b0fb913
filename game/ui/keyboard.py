"""A picture of the keyboard."""

from collections.abc import Container, Mapping, Sequence
from functools import cache

from game.core.controllers import Cap
from game.core.controls import KEY_ROWS, Key, us_key
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.ui import parts, theme
from game.ui.context import AppContext


@cache
def key_boxes(box: Box, rows: tuple[str, ...] = KEY_ROWS) -> Mapping[Key, Box]:
    """The rows of letters and digits, from the top left of `box` and as wide as it."""
    pitch = box.w / max(len(labels) + row / 4 for row, labels in enumerate(rows))
    return {
        us_key(label): Box(box.x + pitch * (column + row / 4), box.y + pitch * row, pitch * 0.9, pitch * 0.87)
        for row, labels in enumerate(rows)
        for column, label in enumerate(labels)
    }


def draw_hands(
    canvas: Canvas,
    context: AppContext,
    box: Box,
    hands: Sequence[tuple[Seat, Sequence[Key]]],
    down: Container[Key],
    free: Sequence[Sequence[Key]] = (),
    rows: tuple[str, ...] = KEY_ROWS,
) -> None:
    """Each player's keys in their colour, and the free hands in white. Keys in `down` are pressed."""
    boxes = key_boxes(box, rows)
    owners = {key: seat for seat, keys in hands for key in keys}
    _draw_case(canvas, box, rows)
    for key, place in boxes.items():
        if key not in owners:
            canvas.panel(place, theme.PANEL, 14)
            continue
        if key in down:
            canvas.panel(place.inset(-5).moved(0, 4), theme.PAPER, 20)
        parts.keycap(
            canvas, Cap(context.label(key)), place.moved(0, 4 * (key in down)), parts.colour_of(owners[key])
        )
    for hand in free:
        shown = [key for key in hand if key in boxes and key not in owners]
        if shown:
            # The keys are drawn as one bar, so that it is clear where a hand ends.
            canvas.panel(outline([boxes[key] for key in shown]).inset(3, 0), theme.PAPER, 20, shadow=4)
        for key in shown:
            canvas.text(context.label(key), boxes[key].inset(4, 0), 36, theme.INK, bold=True)


@kept
def _draw_case(canvas: Canvas, box: Box, rows: tuple[str, ...]) -> None:
    whole = outline(list(key_boxes(box, rows).values()))._replace(w=box.w)
    canvas.panel(whole.inset(-20), theme.NIGHT, 28, border=theme.EDGE, shadow=8)


def outline(boxes: Sequence[Box]) -> Box:
    """The smallest box that holds them all."""
    x, y = min(each.x for each in boxes), min(each.y for each in boxes)
    return Box(x, y, max(each.right for each in boxes) - x, max(each.bottom for each in boxes) - y)
