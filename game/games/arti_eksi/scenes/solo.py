"""The solo game: guesses on the left page, and the player's record on the right."""

from collections.abc import Sequence
from functools import partial

from game.core.language import _, ngettext
from game.core.match import Event
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.sheet import RESIGN
from game.games.arti_eksi.rules.solo import Solo
from game.games.arti_eksi.scenes import paper
from game.games.arti_eksi.scenes.keypad import Tool
from game.games.arti_eksi.scenes.review import Attempt
from game.games.arti_eksi.scenes.sheet import Row
from game.games.arti_eksi.scenes.study import Study
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.session import MatchSession

_RECENT = 200  # games that the record counts


class SoloScene(Study[Solo]):
    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self.sheets = [self.new_sheet(0, True)]
        self._found = self._past_scores()

    def _past_scores(self) -> tuple[int, ...]:
        board, name = self.play.runner.mode.board(self.setup), self.setup.seats[0].name
        records = self.context.store.history(self.setup.game, board=board, player=name, last=_RECENT)
        # A day's secret is known after the first try, so only that try counts.
        firsts = {
            record.summary.get("day") or index: record for index, record in enumerate(reversed(records))
        }
        return tuple(record.scores[0] for record in firsts.values() if record.scores[0])

    @property
    def writer(self) -> int | None:
        return None if self.match.over or self.play.watching or self.setup.seats[0].bot else 0

    def lines(self, seat: int) -> Sequence[Line]:
        return self.match.lines

    def attempts(self) -> list[Attempt]:
        return [Attempt(self.setup.seats[0], tuple(self.match.lines))]

    def rows(self, page: int) -> list[Row]:
        return self.written(0, self.match.lines) + ([] if self.match.over else [self.entry_row()])

    def tools(self) -> list[Tool]:
        give_up = partial(self.confirm, _("Give up and see the secret?"), "", _("Give up"), 0, RESIGN)
        return [self.notes_tool(), Tool("resign", _("Give up"), "exit", give_up)]

    def other_keys(self) -> list[Widget]:
        return self.end_keys(_("Results"), self.leave) if self.match.over else []

    def on_event(self, event: Event) -> None:
        if event.name == "clue":
            self.stamp(self.sheets[0], len(self.match.lines) - 1)
        else:
            self.reveal(self.match.found)
        self.wipe()
        self.build()

    def on_over(self) -> None:
        super().on_over()
        self._found = self._past_scores()

    def prompt(self) -> str:
        count = len(self.match.lines)
        if self.match.found:
            return ngettext("Found in {count} guess!", "Found in {count} guesses!", count).format(count=count)
        if self.match.over:
            return _("The secret got away")
        return self.notes_prompt() if self.noting else _("Guess {number}").format(number=count + 1)

    def paint_pages(self, canvas: Canvas) -> None:
        sheet = self.sheets[0]
        parts.name_tag(canvas, self.setup.seats[0], Box(sheet.head.x + 14, sheet.head.y, 456, 66), lit=True)
        canvas.art("arti_eksi/lock", Box(sheet.target.x + 22, sheet.target.y + 6, 48, 48))
        self.draw_sheet(canvas, 0, theme.MUTED, self.match.secret if self.match.over else None)
        canvas.layer(("solo", self.match.day, self._found), paper.PAGES[1], self._paint_record)

    def _paint_record(self, canvas: Canvas) -> None:
        page, day, found = paper.PAGES[1].inset(50, 24), self.match.day, self._found
        canvas.art("arti_eksi/tea", Box(page.right - 150, page.y, 150, 150))
        title = _("The secret of the day") if day else _("The computer's secret")
        canvas.text(
            title, Box(page.x, page.y + 10, page.w - 160, 70), 46, paper.LEAD, align="left", bold=True
        )
        canvas.text(day or "", Box(page.x, page.y + 80, page.w - 160, 50), 34, theme.PENCIL, align="left")
        paper.legend(canvas, Box(page.x, page.y + 170, page.w, 290).rows(3))
        figures = (
            (_("Found"), str(len(found))),
            (_("Fewest"), str(min(found)) if found else "–"),
            (_("Average"), f"{sum(found) / len(found):.1f}" if found else "–"),
        )
        for box, (label, value) in zip(
            Box(page.x, page.bottom - 180, page.w, 170).columns(3, 18), figures, strict=True
        ):
            canvas.panel(box, paper.HIGHLIGHT, 18)
            canvas.text(value, box.trimmed(top=10, bottom=60), 72, paper.LEAD, bold=True)
            canvas.text(label, box.trimmed(8, 106, 8, 10), 30, theme.PENCIL)
