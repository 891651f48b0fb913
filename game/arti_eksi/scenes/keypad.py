"""The keys under the notebook, for a pad, a mouse, or a letter that the keyboard lacks."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.arti_eksi.codes import capitals
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import theme
from game.ui.menu import Widget
from game.ui.widgets import Button, Spot, plate

TRAY = Box(150, 856, 1620, 142)
KEYS = Box(150, 856, 950, 142)
_EDITS = Box(1118, 856, 190, 142)
_TOOLS = Box(1326, 856, 444, 142)
_MOST = 32


class Tool(NamedTuple):
    key: str
    label: str
    icon: str
    action: Callable[[], object]


def symbol_keys(
    alphabet: str, language: str, page: int, press: Callable[[str], object], turn: Callable[[], object]
) -> list[Widget]:
    """An alphabet too long for the tray is shown a page at a time."""
    pages = -(-len(alphabet) // (_MOST - 1)) if len(alphabet) > _MOST else 1
    symbols = alphabet[page % pages * (_MOST - 1) :][: _MOST - 1] if pages > 1 else alphabet
    if len(alphabet) <= 10:
        boxes = KEYS.inset(0, 14).columns(len(symbols), 10, 110)
    else:
        across = -(-min(len(alphabet), _MOST) // 2)
        boxes = [box for row in KEYS.rows(2, 12) for box in row.columns(across, 7, 110)]
    keys = [
        key(box, capitals(symbol, language), partial(press, symbol), symbol)
        for symbol, box in zip(symbols, boxes, strict=False)
    ]
    return [*keys, Button(boxes[-1], "", turn, "right", key="more", sound="move")] if pages > 1 else keys


def key(box: Box, label: str, action: Callable[[], object], name: Hashable, chosen: bool = False) -> Widget:
    def paint(canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            plate(canvas, box, True)
        else:
            fill = theme.GOOD if chosen else theme.CARD
            canvas.panel(box, fill, 16, border=theme.INK, width=3, shadow=6)
        canvas.text(label, box.inset(4, 0), round(box.h * 0.56), theme.INK, bold=True)

    return Spot(box, action, paint, key=name, sound="pencil")


def side_keys(edits: Sequence[Tool], tools: Sequence[Tool]) -> list[Widget]:
    """Erase and Enter, and beside them up to four tools."""
    columns = _TOOLS.columns(1 if len(tools) <= 2 else 2, 12)
    boxes = [*_EDITS.rows(2, 12), *(box for column in columns for box in column.rows(2, 12))]
    return buttons([*edits, *tools], boxes)


def buttons(tools: Sequence[Tool], boxes: Sequence[Box] = ()) -> list[Widget]:
    boxes = boxes or TRAY.inset(0, 22).columns(len(tools), 30, 460)
    return [
        Button(
            box, tool.label, tool.action, tool.icon, key=tool.key, primary=tool.key == "enter", sound="move"
        )
        for tool, box in zip(tools, boxes, strict=False)
    ]
