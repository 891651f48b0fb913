"""The two panels beside the card: the splits on the left and the timer on the right."""

from collections.abc import Sequence

from game.core.language import _
from game.core.match import MS
from game.core.rivals import rival_name
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.games.obake.content import run_words
from game.games.obake.content.practice import Tally
from game.games.obake.rules.laps import Lap
from game.games.obake.runs.pacing import Pacing
from game.games.obake.scenes import players
from game.games.obake.scenes.speedrun import graphs, panels
from game.ui import theme

_HEAD, _FOOT = 96, 92
_RECENT = 20  # cards in the small chart


class Dashboard:
    def __init__(self, pacing: Pacing, card: Box, aid: bool) -> None:
        self._pacing, self._run, self._category = pacing, pacing.run, pacing.history.board.category
        self._aid, weak = aid, len(self._run.confusions or self._run.weak)
        height = _HEAD + (88 * weak + 12 if weak else 60 * len(self._category.sizes) + _FOOT)
        self._left = Box(20, card.y, card.x - 40, min(card.h, height))
        self._right = Box(card.right + 20, 84, SCREEN.w - card.right - 40, card.bottom - 84)

    def draw(self, canvas: Canvas) -> None:
        self._draw_splits(canvas)
        self._draw_timer(canvas, self._run.laps)

    def draw_next_chart(self, canvas: Canvas) -> None:
        """With every column moved along by one, as the next answer will leave them."""
        self._draw_timer(canvas, (*self._run.laps, *self._run.laps[-1:]))

    def _draw_splits(self, canvas: Canvas) -> None:
        run, pacing, box = self._run, self._pacing, self._left
        title, rules = run_words.board_lines(pacing.history.board)
        canvas.panel(box, theme.PANEL, 26, border=theme.EDGE, width=3)
        first, second = Box(box.x + 26, box.y + 10, box.w - 52, 80).rows(2)
        count = canvas.text(f"#{pacing.attempt}", first, 32, align="right", bold=True)
        canvas.text(title, first.trimmed(right=count.w + 16), 32, theme.GOLD, align="left", bold=True)
        canvas.text(rules, second, 28, theme.MUTED, align="left")
        if run.confusions:
            rows = box.trimmed(14, _HEAD, 14, 14).rows(len(run.confusions), 4)
            for row, confusion in zip(rows, run.confusions, strict=True):
                canvas.panel(row, theme.NIGHT, 14)
                panels.confusion(canvas, row.inset(10, 4), confusion, self._category.referee.deck, self._aid)
            return
        if run.weak:
            self._draw_weak_kinds(canvas, box.trimmed(14, _HEAD, 14, 14))
            return
        titles = run_words.split_titles(self._category)
        panels.split_rows(
            canvas, box.trimmed(14, _HEAD, 14, _FOOT + 2), titles, pacing.splits, len(run.splits)
        )
        line = Box(box.x + 26, box.bottom - 90, box.w - 52, 40)
        panels.figure(canvas, line, _("Sum of best"), run_words.time_text(pacing.sum_of_best), theme.GOLD)
        panels.figure(
            canvas, line.moved(0, 38), _("Best possible"), run_words.time_text(pacing.best_possible)
        )

    def _draw_weak_kinds(self, canvas: Canvas, box: Box) -> None:
        for row, kind in zip(box.rows(len(self._run.weak), 4), self._run.weak, strict=True):
            tally = Tally.of([lap for lap in self._run.laps if lap.kind == kind])
            canvas.panel(row, theme.NIGHT, 14)
            name, figures = row.inset(14, 4).rows(2)
            canvas.text(run_words.kind_title(kind), name, 28, align="left", bold=True)
            mean = players.milliseconds(round(tally.mean_ms * MS)) if tally.mean_ms else run_words.NO_TIME
            panels.figure(canvas, figures, f"{tally.cards - tally.mistakes}/{tally.cards}", mean, theme.GOLD)

    def _draw_timer(self, canvas: Canvas, laps: Sequence[Lap]) -> None:
        run, pacing = self._run, self._pacing
        room, delta = panels.board(canvas, self._right).inset(6, 0), pacing.delta_ms
        colour = theme.GOLD if pacing.is_record else panels.delta_colour(delta or 0)
        timer = room._replace(h=130)
        canvas.text(run_words.time_text(run.time_ms), timer, 112, colour, align="right", bold=True)
        line = Box(room.x, timer.bottom, room.w, 60)
        canvas.text(
            f"{run.cleared}/{self._category.cards}", line.part(0, 0, 0.35, 1), 40, align="left", bold=True
        )
        if delta is not None:
            canvas.text(
                run_words.delta_text(delta), line.part(0.36, 0, 0.64, 1), 52, colour, align="right", bold=True
            )
        foot = Box(room.x, room.bottom - 40, room.w, 40)
        if pacing.rival:
            panels.figure(
                canvas, foot, rival_name(pacing.rival), run_words.time_text(pacing.rival.figure), panels.GHOST
            )
            foot = foot.moved(0, -40)
        elif medal := pacing.medal:
            panels.figure(canvas, foot, _(medal.title), run_words.time_text(medal.time_ms), medal.colour)
            foot = foot.moved(0, -40)
        if pacing.best_ms is not None or not run.unranked:
            panels.figure(canvas, foot, _("Personal best"), run_words.time_text(pacing.best_ms))
            foot = foot.moved(0, -40)
        if run.unranked:
            canvas.text(run_words.unranked_text(run.unranked), foot, 28, theme.GOLD, align="left")
            foot = foot.moved(0, -40)
        chart = Box(room.x - 6, line.bottom + 8, room.w + 12, foot.bottom - line.bottom - 14)
        graphs.strip(canvas, chart, laps[-_RECENT:], min(_RECENT, max(10, self._category.cards)))
