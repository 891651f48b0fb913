"""Clues as pictures and words, for a show and for a code of animals.

Signed numbers would be taken for points or for a code's digits, and a tick for a right answer.
"""

from collections.abc import Sequence

from game.core.language import _, pgettext
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.arti_eksi.rules.clue import Clue, Mark
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import theme

LOOKS: dict[Mark, tuple[str, str, str]] = {  # the icon, its token's colour, and a paler one
    "here": ("icons/pin", paper.GREEN, paper.PALE_GREEN),
    "elsewhere": ("icons/swap", paper.ORANGE, paper.HIGHLIGHT),
    "absent": ("icons/cross", paper.LEAD, paper.GRID),
}


def token(canvas: Canvas, mark: Mark, box: Box) -> None:
    icon, colour, _pale = LOOKS[mark]
    side = min(box.w, box.h)
    square = Box.around(box.centre, side)
    canvas.panel(square, colour, side * (0.2 if mark == "here" else 0.5))
    canvas.art(icon, square.inset(side * 0.17), theme.PAPER)


def of_clue(clue: Clue) -> list[Mark]:
    """A token for each plus and each minus, or one cross."""
    marks: list[Mark] = []
    marks += ["here"] * clue.plus
    marks += ["elsewhere"] * clue.minus
    return marks or ["absent"]


@kept
def row(canvas: Canvas, clue: Clue, box: Box) -> None:
    marks_row(canvas, of_clue(clue), box)


def marks_row(canvas: Canvas, marks: Sequence[Mark], box: Box) -> None:
    for mark, cell in zip(marks, box.columns(len(marks), 5, box.h), strict=True):
        token(canvas, mark, cell)


def draw_clue(canvas: Canvas, clue: Clue, box: Box, animals: bool, tilt: int = 0) -> None:
    """A child who plays with animals may not read, and so gets tokens in place of stamps."""
    if animals:
        row(canvas, clue, box)
    else:
        paper.stamps(canvas, clue, box, tilt)


def legend(canvas: Canvas, boxes: list[Box], animals: bool) -> None:
    """What each of the three stamps or tokens means."""
    _legend(canvas, tuple(boxes), animals)


@kept
def _legend(canvas: Canvas, boxes: tuple[Box, ...], animals: bool) -> None:
    meanings = (
        (Clue(1, 0), 46, _("Artı: one is in the right place")),
        (Clue(0, 1), -46, _("Eksi: one is in another place")),
        (Clue(0, 0), 0, _("None is in the secret")),
    )
    for box, (clue, shift, text) in zip(boxes, meanings, strict=True):
        draw_clue(canvas, clue, Box(box.x + (0 if animals else shift), box.centre[1] - 28, 180, 56), animals)
        canvas.text(text, box.trimmed(left=196), 32, paper.LEAD, align="left", wrap=True)


def row_number(canvas: Canvas, row: int, box: Box, broken: bool) -> None:
    canvas.disc(box.centre, box.w / 2, paper.RED if broken else theme.CARD)
    canvas.text(str(row + 1), box, 32, theme.PAPER if broken else theme.PENCIL, bold=True)


def landing(share: float, place: int, count: int) -> float:
    """How far one symbol's mark has come, when a code's marks land one after another."""
    return min(1, max(0, share * count - place))


def strike_out(canvas: Canvas, tile: Box) -> None:
    slash = tile.inset(tile.w * 0.12)
    canvas.line([(slash.x, slash.bottom), (slash.right, slash.y)], paper.RED, min(9, tile.w / 14))


def marked_symbol(
    canvas: Canvas, symbols: Symbols, face: str, mark: Mark, tile: Box, sway: float = 0, landed: float = 1
) -> None:
    """On a tile of its mark's colour, with the token on its lower edge. It is plain until that lands.

    One that is not in the code is struck out, and one that must move shifts by `sway`, from -1 to 1.
    """
    side, shown = tile.w, mark if landed else None
    _icon, colour, pale = LOOKS[mark] if shown else ("", theme.INK, theme.PAPER)
    with canvas.group(move=(sway * side * 0.08 if shown == "elsewhere" else 0, 0)):
        canvas.panel(tile, pale, side * (0.5 if shown == "elsewhere" else 0.14), border=colour, width=6)
        ink = theme.PENCIL if shown == "absent" else paper.LEAD
        symbols.draw(canvas, face, tile.inset(side * 0.12).moved(0, -side * 0.04), round(side * 0.66), ink)
    if shown == "absent":
        strike_out(canvas, tile)
    if shown:
        box = Box.around((tile.centre[0], tile.bottom + side * 0.02), side * 0.4)
        with canvas.group(box.centre, zoom=2.5 - 1.5 * landed, alpha=landed):
            token(canvas, mark, box)


def marked_code(
    canvas: Canvas,
    symbols: Symbols,
    code: str,
    marks: Sequence[Mark],
    box: Box,
    sway: float = 0,
    landed: float = 1,
) -> None:
    """Each symbol above the meaning of its mark."""
    side = min(box.h * 0.66, box.w / len(code) * 0.86)
    for place, column in enumerate(box.columns(len(code), 8, side * 1.4)):
        mark, shown = marks[place], landing(landed, place, len(code))
        tile = Box(column.centre[0] - side / 2, box.y, side, side)
        marked_symbol(canvas, symbols, code[place], mark, tile, sway, shown)
        if shown == 1:
            words = column.trimmed(6, side * 1.23, 6)
            canvas.text(meaning(mark), words, 44, LOOKS[mark][1], bold=True)


def lit_code(
    canvas: Canvas, symbols: Symbols, code: str, marks: Sequence[Mark], lit: int, box: Box, pulse: float = 0
) -> None:
    """One symbol stands large in a light. The others have faded, and show no marks."""
    side = min(box.h * 0.74, box.w / len(code) * 0.9)
    for place, column in enumerate(box.columns(len(code), 8, side * 1.3)):
        tile = Box.around((column.centre[0], box.y + box.h * 0.44), side)
        if place != lit:
            with canvas.group(alpha=0.16):
                symbols.draw(canvas, code[place], tile.inset(side * 0.28), round(side * 0.4))
            continue
        with canvas.group(tile.centre, zoom=1 + 0.03 * pulse):
            canvas.panel(tile.inset(-side * 0.07), theme.GOLD, side * 0.2)
            marked_symbol(canvas, symbols, code[place], marks[place], tile)


def meaning(mark: Mark) -> str:
    """Of a token that lies on a symbol."""
    return {"here": _("Stays here"), "elsewhere": _("Must move"), "absent": _("Not in it")}[mark]


def in_words(clue: Clue) -> str:
    numbers = (
        pgettext("clue", "One"),
        pgettext("clue", "Two"),
        pgettext("clue", "Three"),
        pgettext("clue", "Four"),
        pgettext("clue", "Five"),
    )
    texts = (_("{count} in the right place"), _("{count} in another place"))
    parts = [text.format(count=numbers[count - 1]) for text, count in zip(texts, clue, strict=True) if count]
    return "\n".join(parts) or _("No match")


def mismatch(earned: Clue, true: Clue) -> str:
    """Why a code that would earn another clue is wrong."""
    if sum(earned) == sum(true):
        return _("The places do not fit")
    if sum(earned) > sum(true):
        return _("Too many matches")
    return _("Too few matches") if any(earned) else _("No match")
