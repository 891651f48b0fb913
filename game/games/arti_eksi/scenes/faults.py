"""Shows why an offer of the quiz is wrong: what it goes against, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import Clue, Line, Mark, clue_for, contradicted, marks_for
from game.games.arti_eksi.scenes import paper, tokens
from game.games.arti_eksi.scenes.symbols import Symbols


class BrokenMark(NamedTuple):
    symbol: str
    mark: Mark
    place: int | None  # in the offer; None if the offer lacks a symbol that may stand anywhere


class BrokenClue(NamedTuple):
    row: int
    line: Line
    offer: str
    earned: Clue  # if the offer were the secret


def fault_of(code: str, lines: Sequence[Line], marks: Sequence[Mark]) -> BrokenMark | BrokenClue | None:
    """The first of the newest guess's marks that the code goes against, or with no marks the newest clue."""
    guess = lines[-1].guess
    for at, (mark, earned) in enumerate(zip(marks, marks_for(code, guess) if marks else (), strict=True)):
        if mark != earned:
            place = at if mark == "here" else code.index(guess[at]) if guess[at] in code else None
            return BrokenMark(guess[at], mark, place)
    row = max(contradicted(code, lines), default=None)
    return None if row is None else BrokenClue(row, lines[row], code, clue_for(code, lines[row].guess))


def draw_code(
    canvas: Canvas, symbols: Symbols, code: str, fault: BrokenMark | BrokenClue | None, box: Box
) -> None:
    """The offer, with its faulty symbol struck out, or with those lit that count in the broken clue."""
    cells = symbols.draw_code(
        canvas, code, box, against=fault.line.guess if isinstance(fault, BrokenClue) else ""
    )
    if isinstance(fault, BrokenMark) and fault.place is not None:
        ring = Box.around(cells[fault.place].centre, min(box.h, cells[fault.place].w))
        canvas.panel(ring, None, ring.w / 2, border=paper.RED, width=8)
        slash = ring.inset(ring.w * 0.17)
        canvas.line([(slash.x, slash.bottom), (slash.right, slash.y)], paper.RED, 8)


def draw_reason(canvas: Canvas, symbols: Symbols, fault: BrokenMark | BrokenClue, box: Box) -> None:
    """A label for the offer's upper edge. Its picture is enough, and its words are for those who read."""
    canvas.panel(box, paper.CLASH, 24, border=paper.RED, width=5, shadow=6)
    room = box.inset(16, 8)
    if isinstance(fault, BrokenMark):
        tile = room._replace(w=96)
        symbols.draw(canvas, fault.symbol, tile, 76)
        tokens.token(canvas, fault.mark, Box.around((tile.right + 34, tile.centre[1]), 60))
        words = _("Missing!") if fault.place is None else tokens.meaning(fault.mark)
        canvas.text(words, room.trimmed(left=tile.w + 74), 44, paper.RED, bold=True, wrap=True)
        return
    top = room._replace(h=62)
    symbols.draw_code(canvas, fault.line.guess, top.trimmed(right=top.w * 0.42), against=fault.offer)
    tokens.row(canvas, fault.line.clue, top.trimmed(left=top.w * 0.6).inset(0, 4))
    canvas.text(
        tokens.mismatch(fault.earned, fault.line.clue), room.trimmed(top=top.h), 36, paper.RED, bold=True
    )
