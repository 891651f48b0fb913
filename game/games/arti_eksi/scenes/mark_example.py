"""Teaches the three marks one at a time: a symbol of a guess gets its mark, and does what the mark says."""

import math

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import marks_for
from game.games.arti_eksi.scenes import paper, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import theme
from game.ui.tween import smooth

SECONDS_A_MARK = 2.0
_TILE = 170  # its side


def draw(canvas: Canvas, box: Box, symbols: Symbols, guess: str, secret: str, seconds: float) -> None:
    """The guess lies above the secret's empty places. The marks take turns for as long as `seconds` runs."""
    turn, share = divmod(seconds / SECONDS_A_MARK, 1)
    place = int(turn) % len(guess)
    symbol, mark = guess[place], marks_for(secret, guess)[place]
    _icon, colour, _pale = tokens.LOOKS[mark]
    paper.squared(canvas, box)
    canvas.text(tokens.meaning(mark), Box(box.x + 20, box.y + 14, box.w - 40, 100), 80, colour, bold=True)
    door = Box(box.x + 60, box.bottom - 230, box.w - 120, 210)
    canvas.panel(door, paper.BLUE, 32, border=theme.INK, width=5, shadow=6)
    canvas.art("arti_eksi/lock", Box.around((door.x, door.centre[1]), 84))
    slots = [Box.around(column.centre, _TILE) for column in door.inset(30, 0).columns(len(secret))]
    tiles = [slot._replace(y=box.y + 130) for slot in slots]
    for index, (slot, tile) in enumerate(zip(slots, tiles, strict=True)):
        canvas.panel(slot, theme.NIGHT, 24)
        canvas.art("icons/question", slot.inset(46), theme.EDGE)
        if index != place:
            canvas.panel(tile, None, 24, border=paper.GRID, width=6)
    tile, way = tiles[place], smooth(_part(share, 0.3, 0.7))
    drop = slots[place].y - tile.y
    if mark == "absent":  # it bounces off the door
        move = 0.0, (door.y - tile.bottom) * math.sin(math.pi * way)
    else:
        move = (slots[secret.index(symbol)].x - tile.x) * _part(way, 0, 0.6), drop * way**2
    if mark != "absent" and way:  # where it came from
        with canvas.group(alpha=0.3):
            tokens.marked_symbol(canvas, symbols, symbol, mark, tile)
    tilt = 20 * _part(way, 0.5, 1) if mark == "absent" else 0
    with canvas.group(tile.centre, move=move, angle=tilt):
        tokens.marked_symbol(canvas, symbols, symbol, mark, tile, landed=_part(share, 0, 0.12))


def _part(share: float, start: float, end: float) -> float:
    return min(1, max(0, (share - start) / (end - start)))
