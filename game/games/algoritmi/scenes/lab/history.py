"""The blackboard of pairs. They shrink as they grow in number, and then fill further pages."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.lab.types import Entry
from game.games.algoritmi.scenes import balls, guesses, stage
from game.ui import parts, theme

BOARD = Box(24, 84, 1872, 476)
_ROOM = BOARD.inset(30, 22)
_MOST_ROWS = 3
_GAP = 16
_BADGES = {"opening": ("gear", balls.TRAY), "hint": ("speech", theme.GOLD), "exam": ("check", theme.GOOD)}


def _flow(widths: Sequence[float]) -> list[tuple[int, float]]:
    """The row and the left edge of each card."""
    row, x, found = 0, 0.0, []
    for width in widths:
        if x + width > _ROOM.w:
            row, x = row + 1, 0
        found.append((row, x))
        x += width + _GAP
    return found


@lru_cache(maxsize=8)
def places(entries: tuple[Entry, ...]) -> list[tuple[int, Box]]:
    """Each entry's page and box."""
    missed = [entry.missed for entry in entries]
    for rows, tallest in ((1, 390), (1, 330), (1, 270), (2, 270), (_MOST_ROWS, 270)):
        lines = Box.around(_ROOM.centre, _ROOM.w, min(_ROOM.h, rows * tallest)).rows(rows, _GAP)
        plain, wide = guesses.width(lines[0].h, False), guesses.width(lines[0].h, True)
        widths = [wide if each else plain for each in missed]
        flow = _flow(widths)
        if flow[-1][0] < rows:
            break
    return [
        (row // rows, Box(_ROOM.x + x, lines[row % rows].y, width, lines[row % rows].h))
        for (row, x), width in zip(flow, widths, strict=True)
    ]


def last_page(entries: tuple[Entry, ...]) -> int:
    return places(entries)[-1][0]


def draw(canvas: Canvas, entries: tuple[Entry, ...], page: int, aid: bool, arrival: float = 1) -> None:
    """`arrival` is the size of the latest pair, as it pops in."""
    stage.blackboard(canvas, BOARD)
    for entry, (its_page, box) in zip(entries, places(entries), strict=True):
        zoom = arrival if entry is entries[-1] else 1
        if its_page == page and zoom > 0:
            with canvas.group(box.centre, zoom=zoom):
                guesses.pair_card(canvas, entry.pair, entry.guess, box, aid)
                if entry.source in _BADGES and not entry.missed:
                    icon, colour = _BADGES[entry.source]
                    parts.badge(canvas, icon, colour, (box.right - 6, box.y + 6), min(22, box.h / 9))
