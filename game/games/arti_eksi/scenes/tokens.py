"""The quiz's clues as pictures and words. Signed numbers would be taken for points or for a code's digits."""

from collections.abc import Sequence

from game.core.language import _, pgettext
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.arti_eksi.rules.clue import Clue, Mark
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import theme

_LOOKS: dict[Mark, tuple[str, str, str]] = {  # the icon, its token's colour, and a paler one
    "here": ("icons/check", paper.GREEN, paper.PALE_GREEN),
    "elsewhere": ("icons/swap", paper.ORANGE, paper.HIGHLIGHT),
    "absent": ("icons/cross", paper.LEAD, paper.GRID),
}


def token(canvas: Canvas, mark: Mark, box: Box) -> None:
    icon, colour, _pale = _LOOKS[mark]
    side = min(box.w, box.h)
    square = Box.around(box.centre, side)
    canvas.panel(square, colour, side * (0.2 if mark == "here" else 0.5))
    canvas.art(icon, square.inset(side * 0.17), theme.PAPER)


@kept
def row(canvas: Canvas, clue: Clue, box: Box) -> None:
    """A token for each plus and each minus, or one cross."""
    marks: list[Mark] = []
    marks += ["here"] * clue.plus
    marks += ["elsewhere"] * clue.minus
    marks = marks or ["absent"]
    for mark, cell in zip(marks, box.columns(len(marks), 5, box.h), strict=True):
        token(canvas, mark, cell)


def marked_code(canvas: Canvas, symbols: Symbols, code: str, marks: Sequence[Mark], box: Box) -> None:
    """Each symbol on a tile of its mark's colour, with the token on the tile's lower edge."""
    tiles = box.trimmed(bottom=box.h * 0.22)
    for face, mark, tile in zip(code, marks, tiles.columns(len(code), box.h * 0.07, tiles.h), strict=True):
        _icon, colour, pale = _LOOKS[mark]
        canvas.panel(tile, pale, tile.h * 0.14, border=colour, width=5)
        ink = paper.FAINT if mark == "absent" else paper.LEAD
        symbols.draw(canvas, face, tile.inset(tile.h * 0.1).moved(0, -tile.h * 0.04), tile.h * 0.7, ink)
        token(canvas, mark, Box.around((tile.centre[0], box.bottom - box.h * 0.17), box.h * 0.34))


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


def legend(canvas: Canvas, box: Box, marked: bool) -> None:
    """With `marked`, a token speaks of the symbol that it lies on."""
    texts = (
        (_("This one is right here"), _("This one belongs elsewhere"), _("This one is not in it"))
        if marked
        else (in_words(Clue(1, 0)), in_words(Clue(0, 1)), in_words(Clue(0, 0)))
    )
    for mark, text, line in zip(_LOOKS, texts, box.rows(len(_LOOKS)), strict=True):
        token(canvas, mark, Box(line.x + 16, line.centre[1] - 31, 62, 62))
        canvas.text(text, line.trimmed(left=100), 40, paper.LEAD, align="left")
