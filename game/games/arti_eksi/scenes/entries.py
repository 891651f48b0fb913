"""The four things that the keys can write: a guess, a secret, a spoken clue or notes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from game.core.errors import Illegal
from game.core.language import _
from game.engine.box import Point
from game.engine.canvas import Canvas
from game.engine.inputs import Input, click_of, command_of, page_turn_of
from game.games.arti_eksi.rules.clue import Clue, Line, contradicted
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.romaji import to_kana
from game.games.arti_eksi.rules.spelling import fold, is_word, letters
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.notebook import Notebook
from game.games.arti_eksi.scenes.sheet import Row, Sheet
from game.ui import parts
from game.ui.tween import linear

_VOICING = str.maketrans("゛゜", "\u3099\u309a")


class Entry(ABC):
    """The keypad sends what is typed or picked to one of these."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._screen, self._rules, self._slip = notebook.screen, notebook.rules, notebook.slip
        self._waiting = ""  # Latin letters that a vowel will turn into kana

    @property
    def full(self) -> bool:
        return False

    @abstractmethod
    def write(self, text: str) -> None: ...

    @abstractmethod
    def erase(self) -> None: ...

    def _spell(self, typed: str) -> tuple[str, str]:
        """Folds what was typed. Also gives the letters that are not yet a kana."""
        typed = fold(typed, self._rules.language)
        return to_kana(self._waiting + typed) if self._notebook.takes_romaji else (typed, "")


class CodeEntry(Entry):
    """A number or a word, symbol by symbol. A secret needs no more than this."""

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self._text = ""
        self._refused = False  # then typing starts a new code

    @property
    def text(self) -> str:
        return self._text + ("ん" if self._waiting == "n" else "")

    @property
    def count(self) -> int:
        return len(letters(self._text)) + bool(self._waiting)

    @property
    def full(self) -> bool:
        return self.count == self._rules.length

    def clear(self) -> None:
        self._set("")

    def erase(self) -> None:
        self._set(self._text if self._waiting else self._text[:-1])

    def write(self, text: str) -> None:
        if self._refused:
            self.clear()
        typed, waiting = self._spell(text)
        # A kana keyboard types its voicing marks as characters of their own.
        code = fold(self._text + typed.translate(_VOICING), self._rules.language)
        allowed = code.isdigit() if isinstance(self._rules, Numbers) else not code or is_word(code)
        if self._notebook.takes_romaji and any(map(str.isascii, typed)):
            self._set(self._text)
            self._slip.complaint = _("Those letters spell no kana")
            self._screen.sound("refuse")
            return
        if allowed and len(letters(code)) + bool(waiting) <= self._rules.length:
            self._set(code, waiting)
            return
        self._set(self._text)
        try:
            self._rules.read(code + waiting[:1])
        except Illegal as reason:
            self._slip.complaint = self._reworded(str(reason))
            self._screen.sound("refuse")

    def refuse(self, reason: str, sheet: Sheet) -> None:
        self._screen.sound("refuse")
        self._slip.complaint, self._refused = self._reworded(reason), True
        sheet.shaken = self._screen.tween(0.3, ease=linear)

    def _reworded(self, reason: str) -> str:
        """The rules speak of digits, which a player with animals never sees."""
        if not self._notebook.symbols.animals:
            return reason
        if reason in (_("The first digit cannot be 0"), _("No digit may repeat")):
            return _("No animal comes twice, and the shy rabbit never goes first.")
        needs = _("The number needs {length} digits, not {count}")
        miscounts = (needs.format(length=self._rules.length, count=self.count + more) for more in (0, 1))
        return _("Pick three animals") if reason in miscounts else reason

    def _set(self, text: str, waiting: str = "") -> None:
        self._text, self._waiting, self._refused, self._slip.complaint = text, waiting, False, ""


class GuessEntry(CodeEntry):
    """A guess. It warns once of one that was made before or, with hints on, that a clue rules out."""

    def __init__(self, notebook: Notebook, hints: bool = False) -> None:
        super().__init__(notebook)
        self._hints = hints
        self._warned_rows: list[int] = []

    def submit(self, sheet: Sheet, lines: Sequence[Line], send: Callable[[str], object]) -> None:
        if not self.text:
            self.refuse("", sheet)  # the prompt already says what is wanted
        elif self._warned_rows or not self._warn(sheet, lines):
            send(self.text)

    def rows(self, lines: Sequence[Line], own: bool = True) -> list[Row]:
        """The lines as rows. On the writer's `own` sheet, those that a warning speaks of are marked."""
        rows = []
        for index, line in enumerate(lines):
            ground = paper.HIGHLIGHT if line.clue.plus == self._rules.length else None
            rows.append(
                Row(line.guess, line.clue, paper.CLASH if own and index in self._warned_rows else ground)
            )
        return rows

    def row(self) -> Row:
        ink = paper.RED if self._refused else paper.BLUE
        return Row(self._text, ink=ink, writing=True, waiting=self._waiting)

    def _set(self, text: str, waiting: str = "") -> None:
        super()._set(text, waiting)
        self._warned_rows = []

    def _warn(self, sheet: Sheet, lines: Sequence[Line]) -> bool:
        try:
            guess = self._rules.read(self.text)
        except Illegal:
            return False  # the rules will say why
        if rows := [row for row, line in enumerate(lines) if line.guess == guess]:
            warning = _("That was guess {number}. Enter it again to repeat it.")
        elif self._hints and (rows := contradicted(guess, lines)):
            warning = _("Clue {number} rules that out. Enter it again to try it anyway.")
        else:
            return False
        self.refuse(warning.format(number=rows[0] + 1), sheet)
        self._warned_rows = rows
        sheet.scroll_to(rows[0], len(lines) + 1)
        return True


class ClueEntry(Entry):
    """A spoken clue: the pluses, then the minuses."""

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.clue: Clue | None = None  # nothing yet, so that a stray Enter cannot say SIFIR
        self.minus_next = False

    def choose(self, is_minus: bool, count: int) -> None:
        plus, minus = self.clue or (0, 0)
        self._set(Clue(plus, count) if is_minus else Clue(count, minus), not is_minus)

    def write(self, text: str) -> None:
        if text.isdecimal():
            self.choose(self.minus_next, int(text))

    def erase(self) -> None:
        self._set(None, False)

    def _set(self, clue: Clue | None, minus_next: bool) -> None:
        self.clue, self.minus_next, self._slip.complaint = clue, minus_next, ""
        self._screen.build()  # the keys show the chosen counts


class NoteEntry(Entry):
    """Pencils notes on a sheet, while `sheet` is set."""

    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook)
        self.sheet: Sheet | None = None
        self.place: int | None = None  # the place being pencilled; None strikes out and circles

    def toggle(self, sheet: Sheet) -> None:
        self._open(None if self.sheet else sheet, None)

    def write(self, text: str) -> None:
        symbol, self._waiting = self._spell(text)
        if self._waiting and not symbol:
            return
        if not self.sheet or len(letters(symbol)) != 1 or symbol not in self.sheet.alphabet:
            self._screen.sound("refuse")
        elif self.place is None:
            self.sheet.notes.cycle(symbol)
        else:
            self.sheet.notes.pencil(self.place, symbol)

    def erase(self) -> None:
        if self.sheet and self.place is not None:
            self.sheet.notes.places[self.place] = ""
        elif self.sheet and self.sheet.notes.marks:
            self.sheet.notes.marks.popitem()

    def handle(self, given: Input, guessing_on: Sheet | None) -> bool:
        """Opens and closes the notes and moves between their places. Tells whether it took the input."""
        command = command_of(given)
        if click := click_of(given):
            return self._click(click, guessing_on is not None)
        if guessing_on and (command == "other" or (command == "back" and self.sheet)):
            self.toggle(guessing_on)
        elif self.sheet and command in ("previous", "next"):
            order = [None, *range(self._rules.length)]
            self._open(self.sheet, order[(order.index(self.place) + page_turn_of(given)) % len(order)])
        else:
            return False
        return True

    def prompt(self) -> str:
        if self.place is None:
            return _("Notes: press once to strike out, twice to circle")
        return _("Notes: pencil into place {number}").format(number=self.place + 1)

    def hints(self, typing_hints: Sequence[parts.Hint]) -> list[parts.Hint]:
        """The hints of a player who is guessing and may take notes."""
        if self.sheet:
            return [("next", _("Next place")), ("erase", _("Rub out")), ("other", _("Back to the guess"))]
        scroll = [("previous", _("Scroll"))] if self._notebook.scrolls else []
        return [*typing_hints, ("other", _("Notes")), *scroll, ("help", _("Rules"))]

    def draw_sheet(self, canvas: Canvas, index: int, colour: str, secret: str | None) -> None:
        """A whole sheet, with the part of its notes that is being written lit up."""
        sheet = self._notebook.sheets[index]
        sheet.draw_secret(canvas, colour, secret, self.place if sheet is self.sheet else None)
        if sheet.alphabet:
            sheet.draw_notes(canvas, sheet is self.sheet and self.place is None)
        sheet.draw_rows(canvas, self._notebook.rows(index))

    def _open(self, sheet: Sheet | None, place: int | None) -> None:
        self.sheet, self.place, self._slip.complaint = sheet, place, ""
        self._screen.sound("flip")
        self._screen.build()

    def _click(self, at: Point, guessing: bool) -> bool:
        """The mouse can mark either sheet, whoever has the turn."""
        for sheet in self._notebook.sheets:
            for symbol, box in sheet.symbol_boxes():
                if box.holds(at):
                    sheet.notes.cycle(symbol)
                    self._screen.sound("pencil")
                    return True
            for place, box in enumerate(sheet.cells(sheet.target)):
                if box.holds(at) and sheet.alphabet and guessing:
                    self._open(None if (self.sheet, self.place) == (sheet, place) else sheet, place)
                    return True
        return False
