"""The keys under the notebook, for a pad, a mouse, or a letter that the keyboard lacks."""

import unicodedata
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.core.controls import Control
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Command, Input, Press, Typed, command_of
from game.engine.poller import Typing
from game.games.arti_eksi.rules.codes import Numbers
from game.games.arti_eksi.rules.spelling import capitals, keystrokes, reads_leftward
from game.games.arti_eksi.scenes.entries import ClueEntry, CodeEntry, Entry
from game.games.arti_eksi.scenes.notebook import Notebook
from game.ui import parts, theme
from game.ui.menu import DIRECTIONS, Widget
from game.ui.screen import Screen
from game.ui.widgets import Button, Spot, plate

TRAY = Box(150, 856, 1620, 142)
_KEYS = Box(150, 856, 950, 142)
_EDITS = Box(1118, 856, 190, 142)
_TOOLS = Box(1326, 856, 444, 142)
_MOST_KEYS = 48  # the plain kana fill one page


class Tool(NamedTuple):
    key: str  # the one called "enter" has the focus at first
    label: str
    icon: str
    action: Callable[[], object]


def is_stray(screen: Screen, command: Command | None = None) -> bool:
    """Whether the press guard, which sees only presses, would swallow this typed text or click."""
    return screen.context.guard.blocks(Press(Control("text or click"), screen.clock_ns, command=command))


class Keypad:
    """Fills the screen's menu, and sends typing to the entry that is open."""

    def __init__(self, notebook: Notebook) -> None:
        self._screen, self._rules, self._alphabet = notebook.screen, notebook.rules, notebook.alphabet
        self._menu, self._animals = notebook.screen.menu, notebook.symbols.animals
        self._takes_romaji = notebook.takes_romaji
        # A script with hundreds of syllables is typed from their parts, as on its own keyboards.
        pieces = keystrokes(self._alphabet) if len(self._alphabet) > _MOST_KEYS else self._alphabet
        self._keystrokes = pieces if len(pieces) < len(self._alphabet) else self._alphabet
        self._entry: Entry | None = None
        self._arrows_used = False  # the arrow keys chose the focus, so Enter presses that key
        self._page = 0

    @property
    def typing(self) -> Typing:
        return "digits" if isinstance(self._rules, Numbers) or isinstance(self._entry, ClueEntry) else "text"

    def offer(self, tools: Sequence[Tool]) -> None:
        """Large buttons, or none, while nobody is writing."""
        self._entry = None
        self._menu.set(_buttons(tools, TRAY.inset(0, 22).columns(len(tools), 30, 460)), "enter")

    def open(self, entry: Entry, submit: Callable[[], object], tools: Sequence[Tool] = ()) -> None:
        """The entry's keys, then Erase and Done, then up to four tools."""
        self._entry = entry
        keys = self._clue_keys(entry) if isinstance(entry, ClueEntry) else self._symbol_keys(entry)
        edits = [Tool("erase", _("Erase"), "left", entry.erase), Tool("enter", _("Done"), "check", submit)]
        top, bottom = _TOOLS.rows(2, 12)
        above = len(tools) // 2
        boxes = [*_EDITS.rows(2, 12), *top.columns(above, 12), *bottom.columns(len(tools) - above, 12)]
        widgets = [*keys, *_buttons([*edits, *tools], boxes)]
        if not tools:
            for widget in widgets:
                widget.box = widget.box.moved((TRAY.right - _EDITS.right) / 2, 0)
        on_pad = self._screen.context.on_pad
        focus = self._menu.focus if self._arrows_used or on_pad else "enter"
        if focus == "enter" or all(widget.key != focus for widget in widgets):
            focus = keys[0].key if on_pad else "enter"
        self._menu.set(widgets, focus)

    def handle(self, given: Input) -> bool:
        command = command_of(given)
        if self._entry and isinstance(given, Typed):
            if not given.composing and given.text.strip() and not is_stray(self._screen):
                self._arrows_used = False
                self._screen.sound("pencil")
                self._entry.write(given.text.strip())
                self._menu.focus_on("enter")
            return True
        if self._entry and command == "erase":
            self._screen.sound("type")
            self._entry.erase()
            return True
        if isinstance(given, Press) and command in DIRECTIONS:
            self._arrows_used = not given.on_pad
        if self._entry and command == "accept" and not (self._arrows_used or self._screen.context.on_pad):
            self._menu.focus_on("enter")  # the mouse or a pad may have moved the focus
        return self._menu.handle(given)

    def hints(self) -> list[parts.Hint]:
        if not self._entry:
            return [("←→", _("Move")), ("accept", _("Choose"))] if self._menu.widgets else []
        if self._screen.context.on_pad:
            return [("accept", _("Choose")), ("erase", _("Erase"))]
        highest = min(self._rules.length, 9) if isinstance(self._entry, ClueEntry) else 9
        letters = "A–Z"
        if self._takes_romaji:
            letters = "ka → か"
        elif not self._alphabet[0].isascii():
            letters = capitals(f"{self._alphabet[0]}–{self._alphabet[-1]}", self._rules.language)
        return [(f"0–{highest}" if self.typing == "digits" else letters, _("Type")), ("erase", _("Erase"))]

    def _pick(self, entry: Entry, symbol: str) -> None:
        entry.write(symbol)
        if entry.full and self._keystrokes is self._alphabet:  # or the last letter may yet get a sign
            self._menu.focus_on("enter")

    def _next_page(self) -> None:
        self._page += 1
        self._screen.build()

    def _symbol_keys(self, entry: Entry) -> list[Widget]:
        """An alphabet too long for the tray is shown a page at a time."""
        alphabet = self._keystrokes if isinstance(entry, CodeEntry) else self._alphabet
        per_page = _MOST_KEYS - 1
        pages = -(-len(alphabet) // per_page) if len(alphabet) > _MOST_KEYS else 1
        symbols = alphabet[self._page % pages * per_page :][:per_page] if pages > 1 else alphabet
        way = -1 if reads_leftward(alphabet[0]) else 1
        if len(alphabet) <= 10:
            boxes = _KEYS.inset(0, 14).columns(len(symbols), 10, 110)[::way]
        else:
            rows = _KEYS.rows(2, 12) if len(alphabet) <= 32 else _KEYS.inset(0, -4).rows(3, 9)
            across = -(-min(len(alphabet), _MOST_KEYS) // len(rows))
            boxes = [box for row in rows for box in row.columns(across, 7, 110)[::way]]
        kind = _AnimalKey if self._animals else _Key
        keys: list[Widget] = [
            kind(box, _label(symbol, self._rules.language), partial(self._pick, entry, symbol), symbol)
            for symbol, box in zip(symbols, boxes, strict=False)
        ]
        if pages > 1:
            keys.append(Button(boxes[-1], "", self._next_page, "right", key="more", sound="move"))
        return keys

    def _clue_keys(self, entry: ClueEntry) -> list[Widget]:
        return [
            _Key(
                box,
                f"{'+−'[is_minus]}{count}",
                partial(entry.choose, is_minus, count),
                (is_minus, count),
                entry.clue is not None and entry.clue[is_minus] == count,
            )
            for is_minus, row in zip((False, True), _KEYS.rows(2, 12), strict=True)
            for count, box in enumerate(row.columns(self._rules.length + 1, 8))
        ]


class _Key(Spot):
    def __init__(
        self, box: Box, label: str, action: Callable[[], object], key: Hashable, chosen: bool = False
    ) -> None:
        super().__init__(box, action, self._face, key=key, sound="pencil")
        self.label, self._chosen = label, chosen

    def _face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            plate(canvas, box, True)
        else:
            canvas.panel(
                box, theme.GOOD if self._chosen else theme.CARD, 16, border=theme.INK, width=3, shadow=6
            )
        self._draw_label(canvas, box)

    def _draw_label(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.label, box.inset(4, 0), max(30, round(box.h * 0.56)), theme.INK, bold=True)


class _AnimalKey(_Key):
    """The digit under the animal is the key that types it."""

    def _draw_label(self, canvas: Canvas, box: Box) -> None:
        canvas.art(f"animals/{self.label}", box.trimmed(3, 3, 3, 32))
        canvas.text(self.label, box.trimmed(top=box.h - 38), 28, theme.PENCIL, bold=True)


def _label(symbol: str, language: str) -> str:
    """A part of a Hangul syllable is shown as a letter alone, with a line before one that ends a syllable."""
    name = unicodedata.name(symbol[0], "").split()
    if name[:1] == ["HANGUL"] and name[1].endswith("SEONG"):
        with suppress(KeyError):
            return "_" * (name[1] == "JONGSEONG") + unicodedata.lookup(f"HANGUL LETTER {name[2]}")
    return capitals(symbol, language)


def _buttons(tools: Sequence[Tool], boxes: Sequence[Box]) -> list[Widget]:
    return [
        Button(
            box, tool.label, tool.action, tool.icon, key=tool.key, primary=tool.key == "enter", sound="move"
        )
        for tool, box in zip(tools, boxes, strict=False)
    ]
