"""The parts of a team's desk. A member's column has a face, a wheel beside it, and the keys below."""

from collections.abc import Sequence

from game.core.controllers import Cap
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.arti_eksi.rules.team import turned
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.symbols import Symbols
from game.games.arti_eksi.team_mode import LOCK_KEY
from game.ui import parts, theme

TEAM_COLOURS = (theme.GOLD, theme.MUTED)
LOCKED = "#d9d3f2"  # not green, which says that the digit is right
_KEYS_HEIGHT = 84


def face_box(column: Box, on_the_right: bool = False) -> Box:
    side = column.w * 0.42
    return Box(
        column.right - side - 4 if on_the_right else column.x + 4, column.y, side, column.h - _KEYS_HEIGHT
    )


def window(columns: Sequence[Box]) -> Box:
    """A wheel that two members share lies between them."""
    first = columns[0]
    x = first.x + first.w * 0.71 if len(columns) == 1 else (first.right + columns[1].x) / 2
    return Box(x - first.w * 0.25, first.y + 8, first.w * 0.5, first.h - _KEYS_HEIGHT - 12)


def key_boxes(column: Box, count: int) -> list[Box]:
    return column.trimmed(8, column.h - _KEYS_HEIGHT, 8, 8).columns(count, 6, 76)


@kept
def draw_wheel(
    canvas: Canvas, symbols: Symbols, box: Box, wheel: int, digit: str, fill: str, roll: float = 0
) -> None:
    """`roll` is how far, in symbols, the wheel still has to come."""
    canvas.panel(box, fill, 18, border=theme.INK)
    face = box.inset(8)
    with canvas.clip(box.inset(4)):
        for offset in (-1, 0, 1):
            if abs(offset + roll) < 1:
                with canvas.group(move=(0, -(offset + roll) * box.h)):
                    symbols.draw(canvas, turned(digit, wheel, offset), face, round(box.h * 0.72), paper.LEAD)


def draw_repeat(canvas: Canvas, wheel: Box) -> None:
    """An equals sign, for a digit that another wheel has too."""
    sign = Box.around((wheel.right - 10, wheel.bottom - 14), 48)
    canvas.disc(sign.centre, sign.w / 2, paper.BLUE, border=theme.PAPER)
    canvas.text("=", sign, 40, theme.PAPER, bold=True)


def draw_action(canvas: Canvas, box: Box, action: str, colour: str = theme.PAPER) -> None:
    if action == LOCK_KEY:
        canvas.art("arti_eksi/lock", box)
    else:
        canvas.art(f"icons/{action}", box, colour)


def draw_keys(
    canvas: Canvas, column: Box, actions: Sequence[str], caps: Sequence[Cap], down: str = ""
) -> None:
    _draw_keys(canvas, column, tuple(actions), tuple(caps), down)


@kept
def _draw_keys(
    canvas: Canvas, column: Box, actions: tuple[str, ...], caps: tuple[Cap, ...], down: str
) -> None:
    for action, cap, box in zip(actions, caps, key_boxes(column, len(actions)), strict=True):
        draw_action(canvas, box._replace(h=30), action)
        parts.keycap(canvas, cap, box.trimmed(top=32), theme.GOLD if action == down else theme.PAPER)
