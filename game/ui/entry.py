"""Typing a name or a few sentences, with keys on the screen for a pad, a mouse or a missing letter."""

import unicodedata
from functools import partial

from game.core.language import _, language
from game.engine import export, typeset
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, Typed
from game.engine.poller import Typing
from game.storage.seats import printable
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Screen
from game.ui.widgets import Button

_PAGES = {
    "ABC": "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÅÇĞİŞÜÉ.,-!?1234567890':()",
    "abc": "abcdefghijklmnopqrstuvwxyzäöåçğışüé.,-!?1234567890':()",
    "あ": "あいうえおかきくけこさしすせそたちつてとなにぬねの"
    "はひふへほまみむめもやゆよらりるれろわをんゃゅょっー゛゜、。",
}
_PAGES["ア"] = "".join(chr(ord(kana) + 0x60) if "ぁ" <= kana <= "ん" else kana for kana in _PAGES["あ"])
_VOICING = {"゛": "\u3099", "゜": "\u309a"}
_PER_ROW = 14

_BOX = Box(200, 60, 1520, 930)
_FIELD = Box(260, 170, 1400, 260)
_KEYS = Box(260, 470, 1400, 360)
_ACTIONS = Box(260, 860, 1400, 84)


class TextEntry(Screen[str]):
    """Its outcome is the text, or None for Esc. A keyboard's arrows move the cursor; a pad's pick keys."""

    overlay = True
    typing_box = _FIELD

    def __init__(
        self, context: AppContext, title: str, text: str, limit: int, selected: bool = False
    ) -> None:
        """With `selected`, the first thing typed replaces the text."""
        super().__init__(context)
        self.title, self.text, self._limit = title, text[:limit], limit
        self._selected = selected and bool(text)
        self._cursor = len(self.text)
        self._draft = ""
        self._page = 2 if language() == "ja" else 0

    @property
    def typing(self) -> Typing:
        return "text"

    def build(self) -> None:
        names = list(_PAGES)
        letters = _PAGES[names[self._page]]
        cells = [cell for row in _KEYS.rows(4, 12) for cell in row.columns(_PER_ROW, 12)]
        keys = [
            Button(cell, letter, partial(self._insert, letter), sound="type")
            for cell, letter in zip(cells, letters, strict=False)
        ]
        page, space, erase, cancel, done = _ACTIONS.columns(5, 16)
        self.menu.set(
            [
                *keys,
                Button(page, names[(self._page + 1) % len(names)], partial(self._turn_page, 1), "keyboard"),
                Button(space, _("Space"), partial(self._insert, " "), sound="type"),
                Button(erase, _("Erase"), self._erase, "left", sound="type"),
                Button(cancel, _("Cancel"), self.finish, "cross", sound="back"),
                Button(done, _("Done"), self._done, "check", primary=True, key="done"),
            ],
            None if self.menu.focused or self.context.on_pad else "done",
        )

    def handle(self, given: Input) -> None:
        if isinstance(given, Typed):
            self._draft = given.text if given.composing else ""
            if not given.composing:
                self._insert(given.text)
                self.sound("type")
        elif not isinstance(given, Press):
            super().handle(given)
        elif self._draft:
            return  # the input method has the keys
        elif given.shortcut == "V":
            self._insert(export.pasted()[: self._limit])
        elif given.command == "erase":
            self._erase()
        elif given.command in ("previous", "next"):
            self._turn_page(1 if given.command == "next" else -1)
        elif given.command == "pause" or (given.command == "accept" and not given.on_pad):
            self.sound("accept")
            self._done()
        elif given.on_pad or given.command == "back":
            super().handle(given)
        elif step := {"left": -1, "right": 1, "up": -60, "down": 60}.get(given.command or ""):
            self._selected = False
            self._cursor = min(max(self._cursor + step, 0), len(self.text))

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % len(_PAGES)
        self.build()

    def _insert(self, typed: str) -> None:
        if self._selected:
            self._erase()
        head = unicodedata.normalize("NFC", self.text[: self._cursor] + printable(_VOICING.get(typed, typed)))
        tail = self.text[self._cursor :]
        head = head.rstrip("".join(_VOICING.values()))[: self._limit - len(tail)]
        self.text, self._cursor = head + tail, len(head)

    def _erase(self) -> None:
        start = 0 if self._selected else max(0, self._cursor - 1)
        self.text, self._cursor = self.text[:start] + self.text[self._cursor :], start
        self._selected = False

    def _done(self) -> None:
        self.finish(self.text.strip())

    def draw(self, canvas: Canvas) -> None:
        self._paint_frame(canvas)
        canvas.text(f"{len(self.text)}/{self._limit}", Box(1480, 90, 180, 60), 30, theme.MUTED, align="right")
        self._draw_text(canvas, _FIELD.inset(30, 14))
        self.menu.draw(canvas)
        done = "pause" if self.context.on_pad else "accept"
        parts.hints(canvas, self.context, [(done, _("Done")), ("erase", _("Erase")), ("back", _("Cancel"))])

    def _paint_frame(self, canvas: Canvas) -> None:
        canvas.panel(_BOX, theme.PANEL, 40, border=theme.EDGE, width=5, shadow=14)
        canvas.text(self.title, Box(260, 84, 1200, 72), 50, theme.GOLD, align="left", bold=True)
        canvas.panel(_FIELD, theme.PAPER, 24, border=theme.GOLD, width=5)

    def _draw_text(self, canvas: Canvas, box: Box) -> None:
        size = 76 if self._limit <= 40 else 36
        shown = self.text[: self._cursor] + self._draft + self.text[self._cursor :]
        lines = typeset.wrapped(shown, box.w, size)
        row, column = 0, self._cursor + len(self._draft)
        while row < len(lines) - 1 and column >= len(lines[row]):
            row, column = row + 1, column - len(lines[row])
        pitch = size * typeset.LEADING
        first = max(0, row + 1 - int(box.h / pitch))
        visible = lines[first : first + int(box.h / pitch)]
        top = box.centre[1] - pitch * len(visible) / 2
        for index, line in enumerate(visible):
            place = Box(box.x, top + index * pitch, box.w, pitch)
            if self._selected:
                canvas.panel(
                    place._replace(w=min(box.w, typeset.width_of(line, size))).inset(-6, 0), theme.GOLD, 10
                )
            canvas.text(line, place, size, theme.INK, align="left")
        x = box.x + min(box.w, typeset.width_of(lines[row][:column], size))
        canvas.panel(Box(x, top + (row - first) * pitch + 4, 4, pitch - 8), theme.EDGE, 2)
