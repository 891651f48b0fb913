"""Where a runner stands on one board: medals, averages, the sitting, and what trips them up."""

from collections.abc import Iterable
from statistics import fmean

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, record
from game.engine.display_list import DisplayList
from game.games.obake.content import confusions, practice, run_words
from game.games.obake.runs import averages, medals
from game.games.obake.runs.history import RunHistory
from game.games.obake.scenes.speedrun import panels
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.screen import Page
from game.ui.widgets import Button

_MEDALS, _SITTING, _AVERAGES, _CONFUSIONS = layout.grid(Box(160, 190, 1600, 700), 2, [400, layout.FILL], 20)


class Progress(Page):
    def __init__(self, context: AppContext, history: RunHistory, place: str) -> None:
        super().__init__(context)
        self._history, self.place = history, place
        self._sheet: DisplayList = ()  # recorded once, since it reads the records

    def heading(self) -> str:
        return _("Progress")

    def hints(self) -> list[parts.Hint]:
        return [("back", _("Back"))]

    def build(self) -> None:
        self._sheet = record(self._paint_sheet)
        self.menu.set([Button(Box(760, 914, 400, 80), _("Back"), self.finish, "left", sound="back")])

    def paint(self, canvas: Canvas) -> None:
        canvas.replay(self._sheet)

    def _paint_sheet(self, canvas: Canvas) -> None:
        history = self._history
        title = f"{history.runner} · {run_words.board_title(history.board)}"
        canvas.text(title, Box(160, 126, 1600, 56), 34, outline=theme.NIGHT)
        self._paint_medals(canvas, panels.board(canvas, _MEDALS, _("Medals")))
        _paint_figures(canvas, panels.board(canvas, _SITTING, _("Latest sitting")), self._sitting())
        _paint_figures(canvas, panels.board(canvas, _AVERAGES, _("Averages")), self._averages())
        self._paint_confusions(canvas, panels.board(canvas, _CONFUSIONS, _("What trips you up")))

    def _paint_medals(self, canvas: Canvas, room: Box) -> None:
        category, best = self._history.board.category, self._history.best
        best_ms = best.time_ms if best else None
        for row, medal in zip(room.rows(4, 8), reversed(medals.medals(category)), strict=True):
            aim = medal == medals.next_after(category, best_ms)
            canvas.panel(row, theme.NIGHT, 14, border=medal.colour if aim else None, width=3)
            icon, name, gap, time = layout.row(row.inset(16, 6), [60, layout.FILL, 190, 170], 14)
            won = best_ms is not None and best_ms <= medal.time_ms
            canvas.art("icons/medal", icon, medal.colour, alpha=1 if won else 0.45)
            canvas.text(
                _(medal.title), name, 34, medal.colour if won else theme.MUTED, align="left", bold=won
            )
            canvas.text(run_words.time_text(medal.time_ms), time, 34, align="right", bold=True)
            if won:
                canvas.art("icons/check", Box(gap.right - 40, gap.y, 40, gap.h), theme.GOOD)
            elif best_ms is not None:
                canvas.text(
                    run_words.delta_text(best_ms - medal.time_ms), gap, 30, theme.MUTED, align="right"
                )

    def _sitting(self) -> Iterable[tuple[str, str]]:
        attempts, has_records = averages.sitting(self._history.attempts), self._history.board.has_records
        finished = [each for each in attempts if each.time_ms is not None]
        times = [each.splits[-1] for each in finished if not (each.unranked and has_records)]
        minutes, seconds = divmod(sum(each.took_ms for each in attempts) // 1000, 60)
        yield _("Attempts"), str(len(attempts))
        yield _("Finished"), str(len(finished))
        yield _("Fastest"), run_words.time_text(min(times, default=None))
        yield _("Average"), run_words.time_text(round(fmean(times)) if times else None)
        yield _("Time played"), f"{minutes}:{seconds:02}"

    def _averages(self) -> Iterable[tuple[str, str]]:
        times = self._history.trend
        for count in averages.COUNTS:
            yield run_words.average_title(count), run_words.time_text(averages.average(times, count))
            best = run_words.time_text(averages.best_average(times, count))
            yield _("Best average of {count}").format(count=count), best

    def _paint_confusions(self, canvas: Canvas, room: Box) -> None:
        history = self._history
        found = confusions.find(
            practice.recent_laps(self.context.store, history.board.category, history.runner)
        )
        if not found:
            canvas.text(_("Nothing stands out in your recent cards."), room, 30, theme.MUTED, wrap=True)
        for row, confusion in zip(room.rows(2, 8), found, strict=False):
            canvas.panel(row, theme.NIGHT, 14)
            deck, aid = history.board.category.referee.deck, self.context.settings.colour_aid
            panels.confusion(canvas, row.inset(14, 8), confusion, deck, aid)


def _paint_figures(canvas: Canvas, room: Box, figures: Iterable[tuple[str, str]]) -> None:
    lines = list(figures)
    for row, (label, value) in zip(room.rows(len(lines), 6), lines, strict=True):
        canvas.panel(row, theme.NIGHT, 14)
        panels.figure(canvas, row.inset(16, 0), label, value)
