"""The desk of the duel and the solo game, where there is time to make notes, resign and review."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.core.language import _
from game.core.mode import Choice
from game.engine.box import Point
from game.engine.canvas import Canvas
from game.engine.inputs import Input, click_of, command_of
from game.games.arti_eksi.rules.codes import Numbers, Words, fold
from game.games.arti_eksi.rules.duel import Duel
from game.games.arti_eksi.rules.solo import Solo
from game.games.arti_eksi.scenes import keypad
from game.games.arti_eksi.scenes.desk import Desk
from game.games.arti_eksi.scenes.keypad import Tool
from game.games.arti_eksi.scenes.review import Attempt, Review
from game.games.arti_eksi.scenes.sheet import Sheet
from game.ui import parts
from game.ui.dialog import Dialog
from game.ui.menu import Widget

M = TypeVar("M", bound=Duel | Solo)


class Study(Desk[M]):
    noting: Sheet | None = None  # the keys write notes on this sheet, not a guess
    note_place: int | None = None  # the place being pencilled; None strikes and circles

    @property
    def guessing(self) -> bool:
        """Whether the keys are for a guess, as against a secret or a clue."""
        return self.writer is not None

    def attempts(self) -> list[Attempt]:
        raise NotImplementedError

    def notes_tool(self) -> Tool:
        return Tool("notes", _("Guess") if self.noting else _("Notes"), "pencil", self._toggle_notes)

    def end_keys(self, label: str, go_on: Callable[[], object]) -> list[Widget]:
        tools = [Tool("enter", label, "play", go_on)]
        if any(attempt.lines for attempt in self.attempts()):
            tools.append(Tool("review", _("Review"), "records", self._review))
        return keypad.buttons(tools)

    def confirm(self, question: str, detail: str, label: str, seat: int, kind: str) -> None:
        def answered(sure: bool | None) -> None:
            if sure:  # the match is paused until the dialog has gone
                self.after(0, partial(self.act, seat, kind))

        self.push(
            Dialog(self.context, question, detail, [Choice(False, _("Play on")), Choice(True, label)]),
            answered,
        )

    def _review(self) -> None:
        if isinstance(self.rules, Numbers | Words):
            self.push(
                Review(self.context, self.rules, [attempt for attempt in self.attempts() if attempt.lines])
            )

    def notes_prompt(self) -> str:
        if self.note_place is None:
            return _("Notes: press once to strike out, twice to circle")
        return _("Notes: pencil into place {number}").format(number=self.note_place + 1)

    def hints(self) -> list[parts.Hint]:
        if self.noting:
            return [("next", _("Next place")), ("erase", _("Rub out")), ("other", _("Back to the guess"))]
        if self.guessing:
            long = any(sheet.scrolls(len(self.rows(page))) for page, sheet in enumerate(self.sheets))
            scroll = [("previous", _("Scroll"))] if long else []
            return [*super().hints(), ("other", _("Notes")), *scroll, ("help", _("Rules"))]
        return super().hints()

    def wipe(self) -> None:
        self.noting = None
        super().wipe()

    def _toggle_notes(self) -> None:
        if self.writer is not None:
            self._take_notes(None if self.noting else self.sheet_of(self.writer), None)

    def _take_notes(self, sheet: Sheet | None, place: int | None) -> None:
        self.noting, self.note_place, self.complaint = sheet, place, ""
        self.sound("flip")
        self.build()

    def write(self, text: str) -> None:
        symbol = fold(text, self.rules.language)
        if not self.noting:
            super().write(text)
        elif len(symbol) != 1 or symbol not in self.alphabet:
            self.sound("refuse")
        elif self.note_place is None:
            self.noting.notes.cycle(symbol)
        else:
            self.noting.notes.pencil(self.note_place, symbol)

    def erase(self) -> None:
        if not self.noting:
            super().erase()
        elif self.note_place is not None:
            self.noting.notes.places[self.note_place] = ""
        elif self.noting.notes.marks:
            self.noting.notes.marks.popitem()
        self.redraw()

    def submit(self) -> None:
        if self.noting:
            self._toggle_notes()
        else:
            super().submit()

    def on_input(self, given: Input) -> bool:
        command, click = command_of(given), click_of(given)
        if click and self._note_at(click):
            self.redraw()
        elif (command == "other" and self.guessing) or (command == "back" and self.noting):
            self._toggle_notes()
        elif self.noting and command in ("previous", "next"):
            order = [None, *range(self.rules.length)]
            step = 1 if command == "next" else -1
            self._take_notes(self.noting, order[(order.index(self.note_place) + step) % len(order)])
        else:
            return super().on_input(given)
        return True

    def _note_at(self, at: Point) -> bool:
        """The mouse can mark either sheet, whoever has the turn."""
        for sheet in self.sheets:
            for symbol, box in sheet.symbol_boxes():
                if box.holds(at):
                    sheet.notes.cycle(symbol)
                    self.sound("pencil")
                    return True
            for place, box in enumerate(sheet.cells(sheet.target)):
                if box.holds(at) and sheet.alphabet and self.guessing:
                    again = (self.noting, self.note_place) == (sheet, place)
                    self._take_notes(None if again else sheet, place)
                    return True
        return False

    def draw_sheet(self, canvas: Canvas, page: int, colour: str, secret: str | None) -> None:
        sheet = self.sheets[page]
        sheet.draw_secret(canvas, colour, secret, self.note_place if sheet is self.noting else None)
        if sheet.alphabet:
            sheet.draw_notes(canvas, sheet is self.noting and self.note_place is None)
        sheet.draw_rows(canvas, self.rows(page))
