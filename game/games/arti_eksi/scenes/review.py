"""The review after a game: each guess beside the master's, with its skill and its luck."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.engine.inputs import Input, Pointer, Wheel, command_of
from game.games.arti_eksi.bots import review
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.codes import Codes
from game.games.arti_eksi.rules.spelling import capitals, written
from game.games.arti_eksi.scenes import paper, tokens
from game.games.arti_eksi.scenes.symbols import Symbols
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Page

_PAPER = Box(100, 140, 1720, 850)
_HEAD = Box(130, 156, 1660, 80)
_TITLES = Box(130, 250, 1660, 44)
_TABLE = Box(130, 296, 1660, 490)
_SECRETS = Box(130, 796, 1660, 62)
_REMARK = Box(130, 868, 1660, 106)
_SHOWN = 7
_COLUMNS = ((0, 60), (70, 280), (360, 170), (550, 380), (940, 280), (1236, 196), (1450, 196))  # left, width


class Attempt(NamedTuple):
    seat: Seat
    lines: tuple[Line, ...]


class Review(Page):
    place = "teahouse"

    def __init__(
        self, context: AppContext, codes: Codes, attempts: Sequence[Attempt], symbols: Symbols
    ) -> None:
        super().__init__(context)
        self._symbols = symbols
        self._codes, self._attempts = codes, attempts
        self.steps: list[list[review.Step]] = [[] for _attempt in attempts]
        self._thinking = {index: review.steps(codes, attempt.lines) for index, attempt in enumerate(attempts)}
        self._overall: dict[int, tuple[int, int]] = {}  # skill and luck, once an attempt is judged
        self._who = self._row = self._first = 0
        self._tags = Box(_HEAD.x, _HEAD.y + 4, 900, 70).columns(2, 20)[: len(attempts)]

    def heading(self) -> str:
        return _("Review")

    def hints(self) -> list[parts.Hint]:
        other = [("←→", _("Other player"))] if len(self._attempts) > 1 else []
        return [("↑↓", _("Guess")), *other, ("back", _("Back"))]

    def work(self) -> bool:
        if self._thinking:
            who = self._who if self._who in self._thinking else next(iter(self._thinking))
            try:
                if step := next(self._thinking[who]):
                    self.steps[who].append(step)
            except StopIteration:
                del self._thinking[who]
                self._overall[who] = review.overall(self.steps[who])
        return bool(self._thinking)

    def handle(self, given: Input) -> None:
        command = command_of(given)
        if isinstance(given, Wheel):
            self._go(self._who, self._row + given.steps)
        elif command in ("up", "down"):
            self._go(self._who, self._row + (1 if command == "down" else -1))
        elif command in ("left", "right", "previous", "next"):
            self._go((self._who + 1) % len(self._attempts), self._row)
        elif command == "accept":
            self.back()
        elif isinstance(given, Pointer) and _TABLE.holds(given.at):
            self._go(
                self._who, self._first + min(_SHOWN - 1, int((given.at[1] - _TABLE.y) * _SHOWN / _TABLE.h))
            )
        elif isinstance(given, Pointer) and given.kind == "down" and _HEAD.holds(given.at):
            self._go(
                next((who for who, tag in enumerate(self._tags) if tag.holds(given.at)), self._who), self._row
            )
        else:
            super().handle(given)

    def _go(self, who: int, row: int) -> None:
        row = min(max(row, 0), len(self._attempts[who].lines) - 1)
        if (who, row) != (self._who, self._row):
            self._who, self._row = who, row
            self._first = min(max(self._first, row - _SHOWN + 1), row)
            self.sound("move")

    def paint(self, canvas: Canvas) -> None:
        _paint_paper(canvas)
        for who, (attempt, tag) in enumerate(zip(self._attempts, self._tags, strict=True)):
            parts.name_tag(canvas, attempt.seat, tag, lit=who == self._who)
        lines, steps = self._attempts[self._who].lines, self.steps[self._who]
        if self._who in self._overall:
            skill, luck = self._overall[self._who]
            text = _("Skill {skill} · Luck {luck}").format(skill=skill, luck=luck)
            canvas.text(text, _HEAD.trimmed(left=930, right=14), 52, paper.LEAD, align="right", bold=True)
        for index, box in zip(range(self._first, len(lines)), _TABLE.rows(_SHOWN), strict=False):
            step = steps[index] if index < len(steps) else None
            if index == self._row:
                canvas.panel(box, paper.HIGHLIGHT, 16)
            self._paint_row(canvas, box, index, step)
        if len(lines) > _SHOWN:
            rail = Box(_TABLE.right + 8, _TABLE.y, 8, _TABLE.h)
            canvas.panel(rail.part(0, self._first / len(lines), 1, _SHOWN / len(lines)), theme.PENCIL, 4)
        remark = _remark(steps[self._row]) if self._row < len(steps) else _("The master is thinking…")
        canvas.text(remark, _REMARK.inset(24, 4), 34, wrap=True)
        if self._row < len(steps) and steps[self._row].secrets:
            self._paint_secrets(canvas, steps[self._row])

    def _paint_secrets(self, canvas: Canvas, step: review.Step) -> None:
        canvas.panel(_SECRETS, "#ebe0c6", 16)
        label = _SECRETS._replace(w=300).inset(16, 0)
        canvas.text(_("It could have been"), label, 28, theme.PENCIL, align="left", bold=True)
        room = _SECRETS.trimmed(300, 8, 10, 8)
        width = min(280, room.w / len(step.secrets))
        for place, secret in enumerate(step.secrets):
            cell = Box(room.x + place * width, room.y, width, room.h).inset(4, 0)
            canvas.panel(cell, paper.HIGHLIGHT if secret == step.guess else theme.PAPER, 12)
            self._symbols.draw(canvas, capitals(written(secret), self._codes.language), cell.inset(6, 0), 36)

    def _paint_row(self, canvas: Canvas, box: Box, index: int, step: review.Step | None) -> None:
        line, language = self._attempts[self._who].lines[index], self._codes.language
        number, guess, clue, left, master, skill, luck = _cells(box)
        canvas.text(str(index + 1), number, 28, theme.PENCIL)
        self._symbols.draw(canvas, capitals(written(line.guess), language), guess, 52)
        tokens.draw_clue(canvas, line.clue, clue.inset(0, 8), self._symbols.animals)
        if step is None:
            canvas.text("…", left, 36, theme.PENCIL)
            return
        canvas.text(f"{_grouped(step.before)} → {_grouped(step.after)}", left, 38, paper.LEAD, bold=True)
        ink = paper.GREEN if step.master == step.guess else paper.BLUE
        self._symbols.draw(canvas, capitals(written(step.master), language), master, 44, ink)
        for cell, value, colour in ((skill, step.skill, "#7fd6a4"), (luck, step.luck, theme.GOLD)):
            bar = cell.inset(0, 14)
            canvas.panel(bar, "#ebe0c6", 12)
            canvas.panel(bar._replace(w=bar.w * value / 100), colour, 12)
            canvas.text(str(value), bar, 32, theme.INK, bold=True)


def _cells(row: Box) -> list[Box]:
    return [Box(row.x + left, row.y, width, row.h) for left, width in _COLUMNS]


def _grouped(count: int) -> str:
    return f"{count:,}".replace(",", " ") if count > 9999 else str(count)


@kept
def _paint_paper(canvas: Canvas) -> None:
    paper.squared(canvas, _PAPER)
    titles = ("", _("Guess"), _("Clue"), _("Secrets possible"), _("Master's choice"), _("Skill"), _("Luck"))
    for title, cell in zip(titles, _cells(_TITLES), strict=True):
        canvas.text(title, cell, 30, theme.PENCIL, bold=True)
    canvas.panel(_REMARK, theme.PANEL, 22)


def _remark(step: review.Step) -> str:
    if step.before == 1:
        if step.could_win:
            return _("Only one secret was left, and this was it.")
        return _("Only one secret was left, so the clues already gave the answer.")
    fit = (
        _("This guess could have been the secret.")
        if step.could_win
        else _("Earlier clues ruled this guess out.")
    )
    leaves = _("On average it leaves {mine} secrets, and the master's choice leaves {masters}.")
    return fit + "\n" + leaves.format(mine=f"{step.expected:.1f}", masters=f"{step.master_expected:.1f}")
