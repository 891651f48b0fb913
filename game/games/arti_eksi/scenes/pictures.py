"""The pictures on the rules cards."""

from typing import TypeVar

from game.core.controllers import Cap
from game.core.language import _
from game.core.match import Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import Clue, clue_for, clue_text
from game.games.arti_eksi.rules.codes import ALPHABETS
from game.games.arti_eksi.rules.options import CodeOptions
from game.games.arti_eksi.rules.spelling import capitals
from game.games.arti_eksi.scenes import paper
from game.ui import parts, theme
from game.ui.context import AppContext

O = TypeVar("O", bound=CodeOptions)

# A secret, a guess that earns both kinds of count, and one that earns SIFIR.
_EXAMPLES = {
    "": ("7305", "7531", "1246"),
    "en": ("star", "sort", "milk"),
    "tr": ("kart", "kira", "uyum"),
    "fi": ("talo", "tila", "kesy"),
    "ja": ("かいだん", "かんとく", "ひまわり"),
}


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[O], context: AppContext) -> None:
    paper.squared(canvas, box)
    if key == "code-race":
        _race(canvas, box)
    elif key == "arti-eksi-spoken":
        _spoken(canvas, box)
    else:
        words = setup.options.words if setup.options.words in ALPHABETS else "en"
        _clues(canvas, box, "" if key == "arti-eksi" else words)


def _write(canvas: Canvas, row: Box, code: str, clue: Clue | None = None, language: str = "") -> list[Box]:
    cells = row.trimmed(right=240).columns(len(code), 12)
    for symbol, cell in zip(code, cells, strict=True):
        canvas.text(capitals(symbol, language), cell, round(row.h * 0.74), paper.LEAD, bold=True)
    if clue:
        paper.stamps(canvas, clue, Box(row.right - 220, row.centre[1] - 36, 220, 72), 3)
    return cells


def _clues(canvas: Canvas, box: Box, language: str) -> None:
    secret, guess, miss = _EXAMPLES[language]
    top, middle, bottom = (Box(box.x + 36, box.y + y, box.w - 72, 104) for y in (44, 290, 460))
    for tile in top.trimmed(right=240).columns(4, 12):
        canvas.panel(tile, theme.GOLD, 18, border=theme.INK)
    kept = _write(canvas, top, secret, None, language)
    canvas.text(_("The secret"), top.trimmed(left=top.w - 220), 36, theme.PENCIL, bold=True, wrap=True)
    tried = _write(canvas, middle, guess, clue_for(secret, guess), language)
    for place, (symbol, cell) in enumerate(zip(guess, tried, strict=True)):
        if symbol in secret:
            colour = paper.GREEN if secret[place] == symbol else paper.ORANGE
            home = kept[secret.index(symbol)]
            canvas.art("arti_eksi/loop", cell, colour)
            canvas.line([(cell.centre[0], cell.y), (home.centre[0], home.bottom + 8)], colour, 7)
    _write(canvas, bottom, miss, clue_for(secret, miss), language)


def _spoken(canvas: Canvas, box: Box) -> None:
    secret, guess, _miss = _EXAMPLES[""]
    canvas.art("avatars/1", Box(box.x + 40, box.y + 50, 210, 210))
    bubble = Box(box.x + 310, box.y + 70, 390, 150)
    canvas.polygon(
        [(bubble.x - 56, bubble.y + 110), (bubble.x + 10, bubble.y + 50), (bubble.x + 10, bubble.y + 110)],
        theme.PANEL,
    )
    canvas.panel(bubble, theme.PANEL, 44)
    canvas.text("+1 −1", bubble, 84, bold=True)
    row = Box(box.x + 36, box.y + 340, box.w - 72, 104)
    canvas.panel(row.inset(-12, 0), paper.CLASH, 18)
    _write(canvas, row, guess, Clue(1, 1))
    canvas.line([(row.right - 220, row.centre[1] + 14), (row.right, row.centre[1] - 14)], paper.RED, 7)
    below = row.moved(0, 120)
    canvas.text(_("The check"), below.trimmed(right=250), 44, paper.RED, align="right", bold=True)
    truth = clue_text(clue_for(secret, guess)).replace("-", "−")
    canvas.text(truth, below.trimmed(left=below.w - 220), 68, paper.RED, bold=True)


def _race(canvas: Canvas, box: Box) -> None:
    secret = _EXAMPLES[""][0]
    rows = Box(box.x + 36, box.y + 30, box.w - 72, 270).rows(3)
    for row, guess in zip(rows, ("1246", "7531", "9307"), strict=True):
        _write(canvas, row, guess, clue_for(secret, guess))
    places = Box(box.x + 30, box.y + 340, box.w - 60, 250).columns(3, 20)
    canvas.panel(places[1], theme.GOLD, 30, border=theme.INK)
    for avatar, (place, label) in enumerate(zip(places, "QPZ", strict=True)):
        canvas.art(f"avatars/{avatar}", place.trimmed(top=14, bottom=90))
        parts.keycap(canvas, Cap(label), Box.around((place.centre[0], place.bottom - 48), 76, 66), theme.CARD)
    canvas.art("icons/stopwatch", Box(places[1].right - 62, places[1].y + 10, 52, 52), theme.INK)
