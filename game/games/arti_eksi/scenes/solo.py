"""The solo game: guesses on the left page, and the player's record on the right."""

from functools import partial

from game.core.language import _, ngettext
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input
from game.engine.poller import Typing
from game.games.arti_eksi.contest import CONTEST
from game.games.arti_eksi.rules.actions import Guess, Resign, SoloAction
from game.games.arti_eksi.rules.events import ClueWritten, SoloEvent
from game.games.arti_eksi.rules.options import SoloOptions
from game.games.arti_eksi.rules.solo import SoloSummary
from game.games.arti_eksi.rules.views import SoloView
from game.games.arti_eksi.scenes import buttons, paper, remarks, tokens
from game.games.arti_eksi.scenes.entries import GuessEntry, NoteEntry
from game.games.arti_eksi.scenes.keypad import TRAY, Keypad, Tool
from game.games.arti_eksi.scenes.notebook import Notebook
from game.games.arti_eksi.scenes.notes import Notes
from game.games.arti_eksi.scenes.review import Attempt
from game.games.arti_eksi.scenes.sheet import Row
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession

_RECENT = 200  # games that the record counts
_HOST = Box(paper.PAGES[1].x + 40, paper.PAGES[1].y + 10, paper.PAGES[1].w - 72, 176)


class SoloScene(MatchScene[SoloOptions, SoloAction, SoloEvent, SoloView]):
    typing_box = TRAY

    def __init__(
        self, context: AppContext, session: MatchSession[SoloOptions, SoloAction, SoloEvent, SoloView]
    ) -> None:
        super().__init__(context, session)
        self.notebook = Notebook(
            self, self.view.rules, self._rows, [not session.watching], self.setup.options.animals
        )
        self.keypad = Keypad(self.notebook)
        self.guess_entry = GuessEntry(self.notebook, self.setup.options.hint)
        self.note_entry = NoteEntry(self.notebook)
        self._sheet = self.notebook.sheets[0]
        self._past_scores = self._read_past_scores()

    @property
    def _guessing(self) -> bool:
        return not (self.view.over or self.session.watching or self.setup.seats[0].bot)

    @property
    def typing(self) -> Typing:
        return None if self.session.watching else self.keypad.typing

    def _read_past_scores(self) -> list[int]:
        board, name = self.session.mode.board(self.setup), self.setup.seats[0].name
        records = self.context.store.history(self.setup.game, board=board, player=name, last=_RECENT)
        first_tries: dict[str | int, int] = {}
        for index, record in enumerate(records):
            # A day's secret is known after the first try, so only that try counts.
            summary = record.summary_as(SoloSummary)
            score = 0 if summary and summary.raced else record.scores[0]
            first_tries.setdefault(summary.day if summary and summary.day else index, score)
        return [score for score in first_tries.values() if score]

    def notes(self) -> list[Notes]:
        return self.notebook.notes

    def restore_notes(self) -> None:
        self.notebook.restore_notes(self.session.stored_notes(list[Notes]))

    def build(self) -> None:
        view = self.view
        if self._guessing:
            notes = buttons.notes_tool(self.note_entry, self._sheet)
            give_up = Tool("resign", _("Give up"), "exit", partial(self.send, Resign(0)))
            tools = [notes, buttons.confirmed(self, give_up, _("Give up and see the secret?"))]
            if self.note_entry.sheet:
                self.keypad.open(self.note_entry, notes.action, tools)
            else:
                self.keypad.open(self.guess_entry, self._submit, tools)
        elif view.over and not self.session.watching:
            review = buttons.review_tools(self.notebook, [Attempt(self.setup.seats[0], view.lines)])
            self.keypad.offer([Tool("enter", _("Results"), "play", self.leave), *review])

    def _submit(self) -> None:
        self.guess_entry.submit(self._sheet, self.view.lines, lambda code: self.send(Guess(0, code)))

    def on_input(self, given: Input) -> bool:
        return (
            self.note_entry.handle(given, self._sheet if self._guessing else None)
            or self.notebook.scroll(given)
            or self.keypad.handle(given)
        )

    def on_refusal(self, reason: str) -> None:
        self.guess_entry.refuse(reason, self._sheet)

    def on_event(self, event: SoloEvent) -> None:
        if isinstance(event, ClueWritten):
            self.notebook.stamp(0, len(self.view.lines) - 1)
            remark = remarks.on_clue(self.view.lines, self.view.rules.length)
            self.notebook.remark(remark, self.setup.seats[0].name, _HOST)
        else:
            self.notebook.reveal(self.view.found)
        self.guess_entry.clear()
        self.note_entry.sheet = None
        self.build()

    def on_stored(self) -> None:
        self._past_scores, self.dirty = self._read_past_scores(), True

    def on_over(self) -> None:
        if self.setup.seats[0].bot and not self.session.watching:
            self.after(4, self.leave)

    def step(self) -> None:
        super().step()
        view = self.view
        self.notebook.play_tune(urgent=not view.over and remarks.is_close(view.lines, view.rules.length))

    def _mood(self) -> parts.Mood:
        if self.view.over:
            return "winning" if self.view.found else "losing"
        return remarks.mood_after(self.view.lines) or "thinking"

    def _rows(self, _index: int) -> list[Row]:
        return self.guess_entry.rows(self.view.lines) + ([] if self.view.over else [self.guess_entry.row()])

    def _prompt(self) -> str:
        count = len(self.view.lines)
        if self.view.found:
            return ngettext("Found in {count} guess!", "Found in {count} guesses!", count).format(count=count)
        if self.view.over:
            return _("The secret got away")
        return (
            self.note_entry.prompt()
            if self.note_entry.sheet
            else _("Guess {number}").format(number=count + 1)
        )

    def upcoming(self) -> list[Paint]:
        return self.notebook.upcoming()

    def paint(self, canvas: Canvas) -> None:
        head = self._sheet.head
        paper.notebook(canvas)
        parts.name_tag(
            canvas, self.setup.seats[0], Box(head.x + 14, head.y, 456, 66), lit=True, mood=self._mood()
        )
        self._sheet.draw_lock(canvas)
        self.note_entry.draw_sheet(canvas, 0, theme.MUTED, self.view.secret)
        self._paint_record(canvas)
        hints = self.keypad.hints()
        parts.hints(canvas, self.context, self.note_entry.hints(hints) if self._guessing else hints)
        self.notebook.draw_front(canvas, self._prompt())

    def _paint_record(self, canvas: Canvas) -> None:
        page, day, found = paper.PAGES[1].inset(50, 24), self.view.day, self._past_scores
        canvas.art("arti_eksi/tea", Box(page.right - 150, page.y, 150, 150))
        title = _("The secret of the day") if day else _("The computer's secret")
        canvas.text(
            title, Box(page.x, page.y + 10, page.w - 160, 70), 46, paper.LEAD, align="left", bold=True
        )
        line = CONTEST.target_text(self.setup.rival) if self.setup.rival else day or ""
        canvas.text(line, Box(page.x, page.y + 80, page.w - 160, 50), 34, theme.PENCIL, align="left")
        tokens.legend(canvas, Box(page.x, page.y + 170, page.w, 290).rows(3), self.setup.options.animals)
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
