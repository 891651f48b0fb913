"""The pictures on the rules cards."""

from typing import TypeVar

from game.core.controllers import Cap
from game.core.language import _
from game.core.layouts import ONE
from game.core.match import Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import Clue, clue_for, clue_text
from game.games.arti_eksi.rules.codes import ALPHABETS
from game.games.arti_eksi.rules.options import CodeOptions
from game.games.arti_eksi.rules.spelling import capitals
from game.games.arti_eksi.scenes import paper, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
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
    words = setup.options.words
    language = words if not words or words in ALPHABETS else "en"
    symbols = Symbols(language if key == "arti-eksi-words" else "", setup.options.animals)
    if key == "code-race":
        _race(canvas, box, symbols, context)
    elif key == "arti-eksi-spoken":
        _spoken(canvas, box, symbols)
    else:
        _clues(canvas, box, symbols)


def _example(symbols: Symbols) -> tuple[str, str, str]:
    return ("735", "753", "124") if symbols.animals else _EXAMPLES[symbols.language]


def _write(canvas: Canvas, symbols: Symbols, row: Box, code: str, clue: Clue | None = None) -> list[Box]:
    cells = row.trimmed(right=240).columns(len(code), 12)
    for symbol, cell in zip(code, cells, strict=True):
        symbols.draw(canvas, capitals(symbol, symbols.language), cell, round(row.h * 0.74))
    if clue:
        tokens.draw_clue(canvas, clue, Box(row.right - 220, row.centre[1] - 36, 220, 72), symbols.animals, 3)
    return cells


def _clues(canvas: Canvas, box: Box, symbols: Symbols) -> None:
    secret, guess, miss = _example(symbols)
    top, middle, bottom = (Box(box.x + 36, box.y + y, box.w - 72, 104) for y in (44, 290, 460))
    for tile in top.trimmed(right=240).columns(len(secret), 12):
        canvas.panel(tile, theme.GOLD, 18, border=theme.INK)
    kept = _write(canvas, symbols, top, secret)
    canvas.text(_("The secret"), top.trimmed(left=top.w - 220), 36, theme.PENCIL, bold=True, wrap=True)
    tried = _write(canvas, symbols, middle, guess, clue_for(secret, guess))
    for place, (symbol, cell) in enumerate(zip(guess, tried, strict=True)):
        if symbol in secret:
            colour = paper.GREEN if secret[place] == symbol else paper.ORANGE
            home = kept[secret.index(symbol)]
            canvas.art("arti_eksi/loop", cell, colour)
            canvas.line([(cell.centre[0], cell.y), (home.centre[0], home.bottom + 8)], colour, 7)
    _write(canvas, symbols, bottom, miss, clue_for(secret, miss))


def _spoken(canvas: Canvas, box: Box, symbols: Symbols) -> None:
    secret, guess, _miss = _example(symbols)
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
    _write(canvas, symbols, row, guess, Clue(1, 1))
    canvas.line([(row.right - 220, row.centre[1] + 14), (row.right, row.centre[1] - 14)], paper.RED, 7)
    below = row.moved(0, 120)
    canvas.text(_("The check"), below.trimmed(right=250), 44, paper.RED, align="right", bold=True)
    truth = clue_text(clue_for(secret, guess)).replace("-", "−")
    canvas.text(truth, below.trimmed(left=below.w - 220), 68, paper.RED, bold=True)


def _race(canvas: Canvas, box: Box, symbols: Symbols, context: AppContext) -> None:
    secret, guess, miss = _example(symbols)
    rows = Box(box.x + 36, box.y + 30, box.w - 72, 270).rows(3)
    for row, code in zip(rows, (miss, guess, "9307"[: len(secret)]), strict=True):
        _write(canvas, symbols, row, code, clue_for(secret, code))
    places = Box(box.x + 30, box.y + 340, box.w - 60, 250).columns(3, 20)
    canvas.panel(places[1], theme.GOLD, 30, border=theme.INK)
    for avatar, (place, keys) in enumerate(zip(places, ONE.keys(context.keys), strict=False)):
        canvas.art(f"avatars/{avatar}", place.trimmed(top=14, bottom=90))
        cap = Box.around((place.centre[0], place.bottom - 48), 76, 66)
        parts.keycap(canvas, Cap(context.label(keys[0])), cap, theme.CARD)
    canvas.art("icons/stopwatch", Box(places[1].right - 62, places[1].y + 10, 52, 52), theme.INK)
