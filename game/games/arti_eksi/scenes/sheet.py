"""One page of the notebook: the hidden secret, the guesses under it, and the notes at its foot."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.arti_eksi.rules.clue import Clue, clue_text
from game.games.arti_eksi.rules.spelling import capitals, letters, reads_leftward, shown
from game.games.arti_eksi.scenes import paper, tokens
from game.games.arti_eksi.scenes.notes import Mark, Notes
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, theme
from game.ui.tween import SETTLED

Marks: TypeAlias = tuple[tuple[str, Mark], ...]

# Rows close up as the page fills, and only then scroll.
HEIGHTS = (68, 54, 41)
MOST_SYMBOLS = 32  # the most symbols that the foot of a page has room for


@dataclass(frozen=True)
class Row:
    guess: str
    clue: Clue | None = None
    ground: str | None = None  # a highlighter's colour
    ink: str = paper.LEAD
    truth: Clue | None = None  # written beside a wrong clue
    avatar: int | None = None  # who wrote it, on a shared sheet
    fits: bool | None = None  # whether the guess being set agrees with this clue
    writing: bool = False  # the pencil rests on its next square
    waiting: str = ""  # Latin letters in that square, which a vowel will turn into kana


class Sheet:
    def __init__(self, page: Box, length: int, symbols: Symbols, alphabet: Sequence[str]) -> None:
        """With no alphabet the page has no notes, and more room for lines."""
        self.page, self.length, self.language, self.alphabet = page, length, symbols.language, alphabet
        self._symbols = symbols
        self.leftward = bool(alphabet) and reads_leftward(alphabet[len(alphabet) // 2])
        self.notes = Notes.blank(length)
        self.scroll = 0  # rows back from the newest
        self.stamped, self.stamped_row = SETTLED, -1
        self.revealed = self.shaken = SETTLED
        self.head = Box(page.x + 8, page.y + 8, page.w - 40, 72)
        self.target = Box(page.x, page.y + 86, page.w, 64)
        self._area = page.trimmed(top=156, bottom=(72 if len(alphabet) <= 10 else 92) if alphabet else 0)
        self._foot = page.trimmed(top=self._area.bottom - page.y)  # for the notes
        self._shown = int(self._area.h // HEIGHTS[-1])

    def cells(self, row: Box, code: str = "") -> tuple[Box, ...]:
        """In reading order. A replay has no alphabet, so there the code tells the direction."""
        return _cells(row, self.length)[:: -1 if self.leftward or reads_leftward(code) else 1]

    def scrolls(self, count: int) -> bool:
        return count > self._shown

    def symbol_boxes(self) -> list[tuple[str, Box]]:
        symbols = self.alphabet
        if len(symbols) > MOST_SYMBOLS:
            symbols = list(self.notes.marks)[-MOST_SYMBOLS:]
        foot = self._foot.inset(34, 6)
        way = -1 if self.leftward else 1
        if len(self.alphabet) <= 10:
            return list(zip(symbols, foot.trimmed(left=36).columns(len(symbols))[::way], strict=True))
        across = -(-min(len(self.alphabet), MOST_SYMBOLS) // 2)
        return list(
            zip(symbols, (cell for row in foot.rows(2) for cell in row.columns(across)[::way]), strict=False)
        )

    def scroll_by(self, rows: int, count: int) -> None:
        self.scroll = min(max(self.scroll + rows, 0), max(0, count - self._shown))

    def scroll_to(self, row: int, count: int) -> None:
        self.scroll = max(0, count - self._shown - row)

    def draw_lock(self, canvas: Canvas) -> None:
        """Beside a secret that no player keeps."""
        canvas.art("arti_eksi/lock", Box(self.target.x + 22, self.target.y + 6, 48, 48))

    def draw_secret(self, canvas: Canvas, colour: str, secret: str | None, place: int | None = None) -> None:
        """Tiles in the keeper's colour, which turn over once there is a secret to show."""
        turned = self.revealed.value if secret else 0
        for index, cell in enumerate(self.cells(self.target, secret or "")):
            share = min(1, max(0, turned * 2 - index / self.length))
            face = shown(secret, self.language, self.length)[index] if secret and share > 0.5 else ""
            pencilled = capitals(self.notes.places[index], self.language)
            tile = cell.inset(4 if self.length < 7 else 1, 1)
            with canvas.group(tile.centre, zoom=(abs(2 * share - 1), 1)):
                _paint_tile(canvas, self._symbols, tile, colour, face, pencilled, index == place)

    def _height(self, count: int) -> int:
        return next((each for each in HEIGHTS if each * count <= self._area.h), HEIGHTS[-1])

    def draw_rows(self, canvas: Canvas, rows: Sequence[Row]) -> None:
        height, marks = self._height(len(rows)), tuple(self.notes.marks.items())
        first = max(0, len(rows) - self._shown - self.scroll)
        box = Box(self.page.x, 0, self.page.w, height)  # each row is moved from here, so scrolling reuses it
        for index, row in enumerate(rows[first : first + self._shown], first):
            top = self._area.y + (index - first) * height
            shake = 12 * (1 - self.shaken.value) * (-1) ** int(self.shaken.value * 6) if row.writing else 0
            landed = self.stamped.value if index == self.stamped_row else 1
            cells = self.cells(box, row.guess)
            with canvas.group(move=(shake, top)):
                _paint_row(canvas, self._symbols, marks, box, cells, index, row, landed)
            if row.writing:
                count = len(letters(row.guess)) + bool(row.waiting)
                cell = cells[min(count, self.length - 1)]
                past_the_end = -1.2 if reads_leftward(row.guess) else 0.6
                x = cell.centre[0] + (cell.w * past_the_end if count >= self.length else 0)
                canvas.art("arti_eksi/pencil", Box(x + shake - 6, top - 8, height + 2, height + 2))
        if self.scrolls(len(rows)):
            rail = Box(self.page.right - 32, self._area.y, 8, self._area.h)
            canvas.panel(rail, paper.GRID, 4)
            canvas.panel(rail.part(0, first / len(rows), 1, self._shown / len(rows)), theme.PENCIL, 4)

    def draw_legend(self, canvas: Canvas, rows: int) -> None:
        """What the stamps mean, until the rows need the room."""
        box = Box(self.page.x + 84, self._area.bottom - 204, self.page.w - 124, 198)
        if self._area.y + rows * HEIGHTS[0] <= box.y:
            tokens.legend(canvas, box.rows(3), self._symbols.animals)

    def draw_notes(self, canvas: Canvas, lit: bool) -> None:
        foot = self._foot.inset(26, 3)
        canvas.panel(foot, paper.HIGHLIGHT if lit else "#f5e9cb", 14, border=theme.GOLD if lit else None)
        if len(self.alphabet) <= 10:
            canvas.art("arti_eksi/pencil", Box(foot.x + 8, foot.y, 38, foot.h))
        _paint_notes(canvas, self._symbols, tuple(self.notes.marks.items()), tuple(self.symbol_boxes()))


@kept
def _paint_notes(canvas: Canvas, symbols: Symbols, marks: Marks, boxes: tuple[tuple[str, Box], ...]) -> None:
    for symbol, box in boxes:
        face = capitals(symbol, symbols.language)
        _paint_symbol(canvas, symbols, dict(marks).get(symbol), face, box, theme.PENCIL)


@kept
def _paint_row(
    canvas: Canvas,
    symbols: Symbols,
    marks: Marks,
    box: Box,
    cells: tuple[Box, ...],
    index: int,
    row: Row,
    landed: float,
) -> None:
    if row.ground:
        canvas.panel(box.trimmed(22, 1, 36, 1), row.ground, 12)
    canvas.text(str(index + 1), Box(box.x + 24, box.y, 40, box.h), 28, theme.PENCIL)
    faces = shown(row.guess, symbols.language, len(cells))
    mark_of = dict(marks).get
    for symbol, face, cell in zip(letters(row.guess), faces, cells, strict=False):
        _paint_symbol(canvas, symbols, mark_of(symbol), face, cell, row.ink)
    if row.waiting:
        canvas.text(row.waiting, cells[len(faces)], 32, theme.PENCIL, bold=True)
    for cell in cells[len(faces) :]:
        canvas.panel(Box(cell.x + cell.w * 0.2, cell.bottom - 11, cell.w * 0.6, 4), paper.FAINT, 2)
    clue_box = Box(box.x + 478, box.y + 3, 170, box.h - 6)
    with canvas.group(clue_box.centre, zoom=1 + 1.3 * (1 - landed), alpha=min(1, landed * 2)):
        _paint_clue(canvas, clue_box, index, row, symbols.animals)
    if row.avatar is not None:
        canvas.art(f"avatars/{row.avatar}", Box(box.x + 668, box.y, 60, box.h))
    if row.fits is not None:
        parts.verdict(canvas, row.fits, (box.x + 698, box.centre[1]), box.h / 2 - 4)
    if row.truth:
        truth = clue_text(row.truth).replace("-", "−")
        canvas.text(truth, Box(box.x + 652, box.y, 94, box.h), 30, paper.RED, bold=True)


@kept
def _paint_symbol(canvas: Canvas, symbols: Symbols, mark: Mark | None, face: str, box: Box, ink: str) -> None:
    size = max(28, round(min(box.h * 0.8, box.w * 1.1)))
    colour = paper.FAINT if mark == "struck" and ink != paper.RED else ink
    symbols.draw(canvas, face, box, size, colour)
    around = Box.around(box.centre, min(box.w + 4, box.h))
    if mark == "struck":
        canvas.art("arti_eksi/strike", around, paper.RED)
    elif mark:
        canvas.art("arti_eksi/loop", around, paper.GREEN)


@lru_cache(maxsize=256)
def _cells(row: Box, length: int) -> tuple[Box, ...]:
    return tuple(Box(row.x + 72, row.y, 400, row.h).columns(length, 0, 96))


@kept
def _paint_tile(
    canvas: Canvas, symbols: Symbols, tile: Box, colour: str, face: str, pencilled: str, lit: bool
) -> None:
    fill = theme.GOLD if face else paper.HIGHLIGHT if lit else theme.PAPER if pencilled else colour
    canvas.panel(tile, fill, 12, border=paper.RED if lit else theme.INK, width=5 if lit else 3)
    size = 48 if face else 34 if pencilled else 40
    ink = paper.BLUE if pencilled and not face else theme.INK
    symbols.draw(canvas, face or pencilled or ("" if lit else "?"), tile.inset(3, 0), size, ink)


def _paint_clue(canvas: Canvas, box: Box, index: int, row: Row, animals: bool) -> None:
    if row.clue:
        tokens.draw_clue(canvas, row.clue, box, animals, (3, -2, 1, -3, 2)[index % 5])
    if row.truth:
        canvas.line([(box.x + 4, box.centre[1] + 8), (box.right - 4, box.centre[1] - 8)], paper.RED, 5)
