"""What the three scenes share: writing a guess, and the slip that says what to do."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import SECOND
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, Typed, Wheel, command_of
from game.engine.poller import Typing
from game.games.arti_eksi.rules.clue import Line, contradicted
from game.games.arti_eksi.rules.codes import DIGITS, Numbers, Words, fold
from game.games.arti_eksi.rules.duel import Duel
from game.games.arti_eksi.rules.race import Race
from game.games.arti_eksi.rules.sheet import GUESS
from game.games.arti_eksi.rules.solo import Solo
from game.games.arti_eksi.scenes import keypad, paper
from game.games.arti_eksi.scenes.keypad import Tool
from game.games.arti_eksi.scenes.sheet import Row, Sheet
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.menu import DIRECTIONS, Widget
from game.ui.session import MatchSession
from game.ui.tween import linear, slowing

M = TypeVar("M", bound=Duel | Solo | Race)

SLIP = Box(150, 784, 1620, 58)


class Desk(MatchScene[M]):
    """A scene fills in `writer`, `lines`, `rows`, `prompt`, `paint_pages` and `other_keys`."""

    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self.rules = self.match.rules
        self.alphabet = self.rules.alphabet if isinstance(self.rules, Numbers | Words) else ""
        self.sheets: list[Sheet] = []
        self.entry = ""
        self.complaint = ""  # a refusal or a warning, in place of the prompt
        self.confetti: Confetti | None = None
        self._clashes: list[int] = []
        self._spent = False  # the entry was turned down, so typing starts a new one
        self._warned = False
        self._steering = False  # the arrows chose the focus, so Enter presses that key
        self._key_page = 0
        self._deaf_until = 0
        self._second = 0

    @property
    def writer(self) -> int | None:
        """The person who may type now."""
        raise NotImplementedError

    def lines(self, seat: int) -> Sequence[Line]:
        """The clues that this seat guesses by."""
        raise NotImplementedError

    def rows(self, page: int) -> list[Row]:
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def paint_pages(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def other_keys(self) -> list[Widget]:
        """The tray while nobody is writing."""
        return []

    def tools(self) -> list[Tool]:
        return []

    def time_left(self) -> int | None:
        """On a person's clock, if one is running."""
        return None

    def hints(self) -> list[parts.Hint]:
        if self.writer is None:
            return [("←→", _("Move")), ("accept", _("Choose"))] if self.menu.widgets else []
        if self.context.on_pad:
            return [("accept", _("Choose")), ("erase", _("Erase"))]
        return [("0–9" if isinstance(self.rules, Numbers) else "A–Z", _("Type")), ("erase", _("Erase"))]

    def new_sheet(self, page: int, notes: bool) -> Sheet:
        alphabet = self.alphabet if notes and not self.play.watching else ""
        return Sheet(paper.PAGES[page], self.rules.length, self.rules.language, alphabet)

    def sheet_of(self, seat: int) -> Sheet:
        return self.sheets[seat % len(self.sheets)]

    @property
    def typing(self) -> Typing:
        return None if self.play.watching else "digits" if isinstance(self.rules, Numbers) else "text"

    def build(self) -> None:
        if self.play.watching:
            return
        if self.writer is None:
            self.menu.set(self.other_keys(), "enter")
            return
        edits = [
            Tool("erase", _("Erase"), "left", self.erase),
            Tool("enter", _("Done"), "check", self.submit),
        ]
        keys = keypad.tray(self.keys(), edits, self.tools())
        focus = (
            self.menu.focused.key
            if self.menu.focused and (self._steering or self.context.on_pad)
            else "enter"
        )
        if focus == "enter" or all(key.key != focus for key in keys):
            focus = keys[0].key if self.context.on_pad else "enter"
        self.menu.set(keys, focus)

    def keys(self) -> list[Widget]:
        return keypad.symbol_keys(
            self.alphabet, self.rules.language, self._key_page, self.write, self._turn_keys
        )

    def _turn_keys(self) -> None:
        self._key_page += 1
        self.build()

    def wipe(self) -> None:
        self.entry, self._spent = "", False
        self._calm()

    def _calm(self) -> None:
        self.complaint, self._clashes, self._warned = "", [], False
        self.redraw()

    def write(self, text: str) -> None:
        before = "" if self._spent else self.entry
        entry = fold(before + text, self.rules.language)
        self._spent = False
        self._calm()
        allowed = entry.isalpha() if self.alphabet != DIGITS else entry.isdigit()
        if allowed and len(entry) <= self.rules.length:
            self.entry = entry
            if len(entry) == self.rules.length:
                self.menu.set(self.menu.widgets, "enter")
            return
        self.entry = before
        try:
            self.rules.read(entry)
        except Illegal as reason:
            self.complaint = str(reason)
            self.sound("refuse")

    def erase(self) -> None:
        self.entry, self._spent = self.entry[:-1], False
        self._calm()

    def submit(self) -> None:
        seat = self.writer
        if not self.entry:
            self.on_refusal("")  # the prompt already says what is wanted
        elif seat is not None and (self._warned or not self._warn(seat)):
            self.act(seat, GUESS, {"code": self.entry})

    def _warn(self, seat: int) -> bool:
        try:
            guess = self.rules.read(self.entry)
        except Illegal:
            return False  # the rules will say why
        lines = self.lines(seat)
        if rows := [row for row, line in enumerate(lines) if line.guess == guess]:
            warning = _("That was guess {number}. Enter it again to repeat it.")
        elif self.setup.options.get("hint") and (rows := contradicted(guess, lines)):
            warning = _("Clue {number} rules that out. Enter it again to try it anyway.")
        else:
            return False
        self.on_refusal(warning.format(number=rows[0] + 1))
        self._warned, self._clashes = True, rows
        self.sheet_of(seat).scroll_to(rows[0], len(lines) + 1)
        return True

    def on_refusal(self, reason: str) -> None:
        self.sound("refuse")
        self.complaint, self._spent = reason, True
        if self.writer is not None:
            self.sheet_of(self.writer).shaken = self.tween(0.3, ease=linear)
        self.redraw()

    def on_input(self, given: Input) -> bool:
        command = command_of(given)
        if isinstance(given, Press) and command != "pause" and self.is_rivals(given, self.writer):
            return True
        if command == "accept" and self.clock_ns < self._deaf_until:
            return True
        if isinstance(given, Wheel) or command in ("previous", "next"):
            self._scroll(-given.steps if isinstance(given, Wheel) else 4 if command == "previous" else -4)
        elif self.writer is not None and isinstance(given, Typed):
            if not given.composing and given.text.strip():
                self._steering = False
                self.sound("pencil")
                self.write(given.text.strip())
                self.menu.set(self.menu.widgets, "enter")
        elif self.writer is not None and command == "erase":
            self.sound("type")
            self.erase()
        else:
            if isinstance(given, Press) and command in DIRECTIONS:
                self._steering = not given.on_pad
            if (
                command == "accept"
                and not (self._steering or self.context.on_pad)
                and self.writer is not None
            ):
                self.menu.set(self.menu.widgets, "enter")  # wherever the mouse or a pad has strayed
            return self.menu.handle(given)
        return True

    def _scroll(self, rows: int) -> None:
        for page, sheet in enumerate(self.sheets):
            sheet.scroll_by(rows, len(self.rows(page)))
        self.redraw()

    def stamp(self, sheet: Sheet, row: int) -> None:
        sheet.scroll, sheet.stamped_row, sheet.stamped = 0, row, self.tween(0.22, 0.05, slowing)
        self.after(0.15, partial(self.sound, "stamp"))
        for chore in sheet.chores(self.rows(self.sheets.index(sheet))):
            self.prepare(chore)

    def reveal(self, cheer: bool) -> None:
        """Turns the secrets over. A press that was meant for the game must not skip its end."""
        self._deaf_until = self.clock_ns + SECOND // 2
        for sheet in self.sheets:
            sheet.revealed = self.tween(0.7, 0.2, linear)
        self.confetti = Confetti(self, 0.4, 70) if cheer else None
        self.after(0.3, partial(self.sound, "right" if cheer else "reveal"))

    def on_over(self) -> None:
        if all(seat.bot for seat in self.setup.seats) and not self.play.watching:
            self.after(4, self.leave)

    def written(self, seat: int | None, lines: Sequence[Line]) -> list[Row]:
        """The lines as rows, with those that a warning speaks of marked."""
        clashes = self._clashes if seat == self.writer else []
        grounds = [paper.HIGHLIGHT if line.clue.plus == self.rules.length else None for line in lines]
        return [
            Row(line.guess, line.clue, paper.CLASH if index in clashes else grounds[index])
            for index, line in enumerate(lines)
        ]

    def entry_row(self) -> Row:
        return Row(self.entry, ink=paper.RED if self._spent else paper.BLUE, writing=True)

    def step(self) -> None:
        super().step()
        left = self.time_left()
        second = 0 if left is None else -(-left // SECOND)
        if second != self._second:
            self._second = second
            self.redraw()
            if 0 < second <= 3:
                self.sound("tick")

    def paint(self, canvas: Canvas) -> None:
        paper.notebook(canvas)
        self.paint_pages(canvas)
        self._draw_slip(canvas)
        keypad.draw(canvas, self.menu)
        if not self.play.watching:
            parts.hints(canvas, self.context, self.hints())
        if self.confetti:
            self.confetti.draw(canvas)

    def _draw_slip(self, canvas: Canvas) -> None:
        fill, ink = (paper.RED, theme.PAPER) if self.complaint else (theme.NIGHT, theme.GOLD)
        canvas.panel(SLIP, fill, 29)
        canvas.text(self.complaint or self.prompt(), SLIP.inset(140, 0), 36, ink, bold=True)
        if self._second:
            colour = theme.BAD if self._second <= 5 and not self.complaint else theme.PAPER
            canvas.art("icons/stopwatch", Box(SLIP.right - 136, SLIP.y + 9, 40, 40), colour)
            canvas.text(str(self._second), Box(SLIP.right - 92, SLIP.y, 76, SLIP.h), 38, colour, bold=True)
