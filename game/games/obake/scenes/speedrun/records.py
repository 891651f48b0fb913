"""Each runner's records, category by category, with their replays and the export to LiveSplit."""

from datetime import datetime
from functools import partial

from game.core.daily import today
from game.core.errors import Refusal
from game.core.language import _
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas, record
from game.engine.display_list import DisplayList
from game.engine.inputs import Input, page_turn_of
from game.games.obake.content import run_words
from game.games.obake.rules.category import DAILY, Board, Category
from game.games.obake.runs import livesplit, medals
from game.games.obake.runs.history import Attempt, RunHistory, played_boards
from game.games.obake.scenes.speedrun import graphs, panels
from game.games.obake.scenes.speedrun.progress import Progress
from game.games.obake.speedrun_mode import SPEEDRUN
from game.storage import rivals
from game.ui import layout, theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.widgets import Button, Chooser, Spot, plate

_RUNNER, _BOARD = Box(40, 140, 560, 76), Box(620, 140, 1260, 76)
_BEST, _TREND, _LEADERS = Box(40, 236, 560, 660), Box(620, 236, 640, 380), Box(620, 630, 640, 266)
_RECENT = Box(1280, 236, 600, 660).rows(7, 12)
_BUTTONS = Box(40, 914, 1840, 80)
_PLACES = 4


class RunnerRecords(Page):
    def __init__(self, context: AppContext) -> None:
        """It opens on whatever was last run for a record."""
        super().__init__(context)
        if isinstance(below := context.loop.stack.top, Page):
            self.place = below.place
        self._played = played_boards(context.store.records)
        self.history: RunHistory | None = None
        self._histories: dict[str, RunHistory] = {}  # everyone's, on the board that is shown
        self._rivals = rivals.imported(context.store, {SPEEDRUN.name: SPEEDRUN}).values()
        self._page = 0
        self._sheet: DisplayList = ()  # recorded once, since it reads the records
        if self._played:
            self._open(*max(self._played, key=lambda entry: entry[1].has_records))

    def _open(self, runner: str, board: Board) -> None:
        if not self.history or board != self.history.board:
            records = self.context.store.records
            self._histories = {
                name: RunHistory.open(records, name, board) for name, each in self._played if each == board
            }
        self.history, self._page = self._histories[runner], 0

    def heading(self) -> str:
        return _("Speedrun records")

    def build(self) -> None:
        shown = self.history
        if not shown:
            self.menu.set([Button(Box(760, 800, 400, 90), _("Back"), self.finish, "left", sound="back")])
            return
        self._sheet = record(partial(self._paint_sheet, shown))
        runners = [Choice(name, name) for name in dict.fromkeys(name for name, _board in self._played)]
        boards = [Choice(each, run_words.board_title(each)) for each in self._boards_of(shown.runner)]
        recent = shown.finished[::-1][self._page * len(_RECENT) :]
        best, export, progress, newer, older = layout.row(
            _BUTTONS, [460, 460, 280, layout.FILL, layout.FILL], 20
        )
        widgets: list[Widget] = [
            Chooser(_RUNNER, "", runners, shown.runner, self._choose_runner, key="runner"),
            Chooser(_BOARD, "", boards, shown.board, partial(self._choose, shown.runner), key="board"),
            *(
                Spot(box, partial(self._watch, each), partial(self._paint_run, each), key=("run", place))
                for place, (box, each) in enumerate(zip(_RECENT, recent, strict=False))
            ),
            Button(
                best,
                _("Watch the best run"),
                partial(self._watch, shown.best),
                "play",
                enabled=bool(shown.best),
            ),
            Button(export, _("Export to LiveSplit"), partial(self._export, shown), "stopwatch"),
            Button(
                progress, _("Progress"), lambda: self.push(Progress(self.context, shown, self.place)), "medal"
            ),
            Button(newer, _("Newer"), partial(self._turn, -1), "left", enabled=self._pages > 1),
            Button(older, _("Older"), partial(self._turn, 1), "right", enabled=self._pages > 1),
        ]
        self.menu.set(widgets)

    def handle(self, given: Input) -> None:
        if step := page_turn_of(given):
            self._turn(step)
        else:
            super().handle(given)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.history.finished if self.history else ()) // len(_RECENT)))

    def _boards_of(self, runner: str) -> list[Board]:
        return [board for name, board in self._played if name == runner]

    def _choose_runner(self, runner: str) -> None:
        boards = self._boards_of(runner)
        self._choose(
            runner, self.history.board if self.history and self.history.board in boards else boards[0]
        )

    def _choose(self, runner: str, board: Board) -> None:
        self._open(runner, board)
        self.build()

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self.build()

    def _watch(self, attempt: Attempt | None) -> None:
        stored = self.history.record(attempt) if self.history and attempt else None
        if stored and stored.replay:
            self.context.launcher.watch(stored.replay)
        else:
            self.context.tell(_("This run has no replay."))

    def _export(self, shown: RunHistory) -> None:
        path = self.context.store.folder / "splits" / livesplit.file_name(shown)
        try:
            livesplit.export(shown, path)
        except Refusal as refusal:
            self.push(Dialog(self.context, _("The splits were not saved"), str(refusal)))
        else:
            self.push(Dialog(self.context, _("Open this file in LiveSplit"), str(path)))

    def paint(self, canvas: Canvas) -> None:
        if not self.history:
            canvas.art("title/host", Box(810, 280, 300, 300))
            canvas.text(_("No runs yet. Your first one sets the record!"), Box(100, 620, 1720, 80), 42)
            return
        canvas.replay(self._sheet)
        if not self.history.finished:
            room = panels.board(canvas, _RECENT[0]._replace(h=_BEST.h))
            canvas.text(_("No finished run yet."), room, 32, theme.MUTED, wrap=True)

    def _paint_sheet(self, shown: RunHistory, canvas: Canvas) -> None:
        room, best = panels.board(canvas, _BEST, _("Personal best")), shown.best
        if medal := medals.earned(shown.board.category, best.time_ms if best else None):
            canvas.art("icons/medal", Box(_BEST.right - 76, _BEST.y + 12, 56, 56), medal.colour)
        canvas.text(
            run_words.time_text(best.time_ms if best else None),
            room._replace(h=116),
            100,
            theme.GOLD,
            bold=True,
        )
        titles = run_words.split_titles(shown.board.category)
        table = room.trimmed(top=116, bottom=126)
        head, *rows = table.rows(len(titles) + 1, 4, panels.TALLEST)
        if best and (spare := panels.spare_room(table, len(titles) + 1)):
            graphs.strip(canvas, spare, shown.laps(best))
        _paint_split(canvas, head, (_("Cards"), _("Best run"), _("Gold")), head=True)
        for index, (row, title, gold) in enumerate(zip(rows, titles, shown.golds, strict=True)):
            _paint_split(
                canvas,
                row,
                (title, run_words.time_text(best.splits[index] if best else None), run_words.time_text(gold)),
            )
        golds, attempts, finished = Box(room.x + 8, room.bottom - 120, room.w - 16, 120).rows(3)
        panels.figure(canvas, golds, _("Sum of best"), run_words.time_text(shown.sum_of_best), theme.GOLD)
        panels.figure(canvas, attempts, _("Attempts"), str(len(shown.attempts)))
        panels.figure(canvas, finished, _("Finished"), str(len(shown.finished)))
        graphs.trend(canvas, _TREND, shown.trend)
        self._paint_leaders(canvas, shown)

    def _paint_leaders(self, canvas: Canvas, shown: RunHistory) -> None:
        daily = shown.board.run == DAILY
        room = panels.board(canvas, _LEADERS, _("Today's runners") if daily else _("Fastest runners"))
        found = (
            (each.on_day(today()) if daily else each.best, name) for name, each in self._histories.items()
        )
        entries = [(attempt.splits[-1], False, attempt.row, name) for attempt, name in found if attempt]
        entries += [(ms, True, 0, name) for name, ms in self._imported(shown.board).items()]
        places = [
            (place, ms, name, rival) for place, (ms, rival, _row, name) in enumerate(sorted(entries), 1)
        ]
        # The runner who is shown keeps the last line, however far down they are.
        own = [entry for entry in places[_PLACES:] if entry[2:] == (shown.runner, False)]
        for row, (place, ms, name, imported) in zip(
            room.rows(_PLACES, 4), places[: _PLACES - len(own)] + own, strict=False
        ):
            canvas.panel(row, theme.EDGE if name == shown.runner and not imported else theme.NIGHT, 14)
            if place == 1:
                canvas.art("icons/crown", Box(row.x + 16, row.y, 32, row.h), theme.GOLD)
            else:
                canvas.text(str(place), row._replace(w=64), 28, theme.MUTED, bold=True)
            used = canvas.text(run_words.time_text(ms), row.trimmed(right=14), 30, align="right", bold=True)
            line = row.trimmed(left=68, right=used.w + 30)
            if imported:
                line = line.trimmed(
                    right=canvas.text(_("imported"), line, 28, theme.MUTED, align="right").w + 12
                )
            canvas.text(name, line, 30, align="left")
        if not places:
            canvas.text(_("No record yet."), room, 30, theme.MUTED)

    def _imported(self, board: Board) -> dict[str, int]:
        """Each imported rival's best time on this board."""
        times: dict[str, int] = {}
        for replay in self._rivals:
            options, name = replay.setup.options, replay.setup.seats[0].name
            if Board(Category.of(options), options.run) == board and options.date in (None, today()):
                times[name] = min([*replay.scores, *filter(None, [times.get(name)])], default=0)
        return times

    def _paint_run(self, attempt: Attempt, canvas: Canvas, box: Box, focused: bool) -> None:
        colour, best = plate(canvas, box, focused), self.history.best if self.history else None
        quiet = theme.INK if focused else theme.MUTED
        canvas.art("icons/play", Box(box.x + 16, box.y, 28, box.h), quiet)
        first, second = box.trimmed(58, 5, 20, 5).rows(2)
        used = canvas.text(run_words.time_text(attempt.time_ms), first, 32, colour, align="right", bold=True)
        when = f"{datetime.fromtimestamp(attempt.ended_at):%Y-%m-%d %H:%M}"
        canvas.text(when, first.trimmed(right=used.w + 12), 28, colour, align="left")
        if attempt.unranked:
            canvas.text(run_words.unranked_text(attempt.unranked), second, 28, quiet, align="left")
        elif attempt is best:
            canvas.text(
                _("Personal best"), second, 28, theme.INK if focused else theme.GOLD, align="right", bold=True
            )
        elif best:
            canvas.text(
                run_words.delta_text(attempt.splits[-1] - best.splits[-1]), second, 28, quiet, align="right"
            )


def _paint_split(canvas: Canvas, row: Box, texts: tuple[str, str, str], head: bool = False) -> None:
    if not head:
        canvas.panel(row, theme.NIGHT, 14)
    room, size = row.inset(14, 0), 28 if head else 30
    canvas.text(texts[0], room.part(0, 0, 0.26, 1), size, theme.MUTED, align="left")
    for left, text, colour in ((0.28, texts[1], theme.PAPER), (0.65, texts[2], theme.GOLD)):
        cell = room.part(left, 0, 0.35, 1)
        canvas.text(text, cell, size, theme.MUTED if head else colour, align="right", bold=not head)
