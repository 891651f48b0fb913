"""The keys under the notebook, for a pad, a mouse, or a letter that the keyboard lacks."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.codes import capitals
from game.ui import theme
from game.ui.menu import Menu, Widget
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


class Key(Spot):
    def __init__(
        self, box: Box, label: str, action: Callable[[], object], key: Hashable, chosen: bool = False
    ) -> None:
        super().__init__(box, action, self._face, key=key, sound="pencil")
        self.label, self.chosen = label, chosen

    def _face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            plate(canvas, box, True)
        else:
            canvas.panel(
                box, theme.GOOD if self.chosen else theme.CARD, 16, border=theme.INK, width=3, shadow=6
            )
        canvas.text(self.label, box.inset(4, 0), round(box.h * 0.56), theme.INK, bold=True)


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
    keys: list[Widget] = [
        Key(box, capitals(symbol, language), partial(press, symbol), symbol)
        for symbol, box in zip(symbols, boxes, strict=False)
    ]
    return [*keys, Button(boxes[-1], "", turn, "right", key="more", sound="move")] if pages > 1 else keys


def tray(keys: Sequence[Widget], edits: Sequence[Tool], tools: Sequence[Tool]) -> list[Widget]:
    """The keys, then Erase and Done, then up to four tools."""
    top, bottom = _TOOLS.rows(2, 12)
    above = len(tools) // 2
    boxes = [*_EDITS.rows(2, 12), *top.columns(above, 12), *bottom.columns(len(tools) - above, 12)]
    widgets = [*keys, *buttons([*edits, *tools], boxes)]
    if not tools:
        for widget in widgets:
            widget.box = widget.box.moved((TRAY.right - _EDITS.right) / 2, 0)
    return widgets


def buttons(tools: Sequence[Tool], boxes: Sequence[Box] = ()) -> list[Widget]:
    boxes = boxes or TRAY.inset(0, 22).columns(len(tools), 30, 460)
    return [
        Button(
            box, tool.label, tool.action, tool.icon, key=tool.key, primary=tool.key == "enter", sound="move"
        )
        for tool, box in zip(tools, boxes, strict=False)
    ]


def draw(canvas: Canvas, menu: Menu) -> None:
    def paint(canvas: Canvas) -> None:
        for widget in menu.widgets:
            widget.draw(canvas, False)

    if menu.focused:
        faces = tuple(
            (each.box, getattr(each, "label", ""), getattr(each, "chosen", False)) for each in menu.widgets
        )
        canvas.layer(faces, TRAY.inset(-8), paint)
        menu.focused.draw(canvas, True)
