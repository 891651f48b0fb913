"""Draws a QR code."""

from functools import lru_cache
from itertools import groupby

import segno

from game.engine.box import Box
from game.engine.canvas import Canvas, kept

_MARGIN = 3  # in modules; a scanner needs a light rim


@lru_cache(maxsize=4)
def _runs(text: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The code's width in modules, and the row, first column and length of each dark run."""
    matrix, runs = segno.make_qr(text, error="m").matrix, []
    for row, modules in enumerate(matrix):
        column = 0
        for dark, run in groupby(modules):
            length = len(list(run))
            if dark:
                runs.append((row, column, length))
            column += length
    return len(matrix), runs


@kept
def draw_qr(canvas: Canvas, box: Box, text: str) -> None:
    size, runs = _runs(text)
    unit = box.w / (size + 2 * _MARGIN)
    canvas.panel(box, "#ffffff", unit * 1.5)
    for row, column, length in runs:
        x, y = box.x + (_MARGIN + column) * unit, box.y + (_MARGIN + row) * unit
        canvas.panel(Box(x, y, length * unit + 0.5, unit + 0.5), "#000000", 0)  # the overlap hides seams
