"""The two panels beside the card: the splits on the left and the timer on the right."""

from game.core.language import _
from game.core.match import MS
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.games.obake.content import run_words
from game.games.obake.content.practice import Tally
from game.games.obake.runs.pacing import Pacing
from game.games.obake.scenes import players
from game.games.obake.scenes.speedrun import graphs, panels
from game.ui import theme

_HEAD, _FOOT = 96, 92
_RECENT = 20  # cards in the small chart


class Dashboard:
    def __init__(self, pacing: Pacing, card: Box) -> None:
        self._pacing, self._match = pacing, pacing.match
        weak = len(self._match.weak)
        height = _HEAD + (88 * weak + 12 if weak else 60 * len(self._match.category.sizes) + _FOOT)
        self._left = Box(20, card.y, card.x - 40, min(card.h, height))
        self._right = Box(card.right + 20, 84, SCREEN.w - card.right - 40, card.bottom - 84)
        self._key = object()  # a key that held the run would keep its whole history in the cache
        self._laps = self._splits = 0  # as shown

    def refresh(self, canvas: Canvas) -> None:
        """Takes in the last answer. Until then `draw` shows the old panels, which costs a frame nothing."""
        self._laps, self._splits = len(self._match.laps), len(self._match.splits)
        self.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        match, pacing = self._match, self._pacing
        state = (self._key, self._laps if match.weak else self._splits, match.unranked)
        canvas.layer(state, self._left, self._paint_left)
        if not match.weak:
            line = Box(self._left.x + 26, self._left.bottom - 52, self._left.w - 52, 40)
            panels.figure(canvas, line, _("Best possible"), run_words.time_text(pacing.best_possible))
        canvas.layer((self._key, self._laps, match.unranked), self._right, self._paint_right)

    def _paint_left(self, canvas: Canvas) -> None:
        match, pacing, box = self._match, self._pacing, self._left
        title, rules = run_words.board_lines(pacing.history.board)
        canvas.panel(box, theme.PANEL, 26, border=theme.EDGE, width=3)
        first, second = Box(box.x + 26, box.y + 10, box.w - 52, 80).rows(2)
        count = canvas.text(f"#{pacing.attempt}", first, 32, align="right", bold=True)
        canvas.text(title, first.trimmed(right=count.w + 16), 32, theme.GOLD, align="left", bold=True)
        canvas.text(rules, second, 28, theme.MUTED, align="left")
        if match.weak:
            self._paint_weak_kinds(canvas, box.trimmed(14, _HEAD, 14, 14))
            return
        titles = run_words.split_titles(match.category)
        panels.split_rows(
            canvas, box.trimmed(14, _HEAD, 14, _FOOT + 2), titles, pacing.splits, len(match.splits)
        )
        line = Box(box.x + 26, box.bottom - 90, box.w - 52, 40)
        panels.figure(canvas, line, _("Sum of best"), run_words.time_text(pacing.sum_of_best), theme.GOLD)

    def _paint_weak_kinds(self, canvas: Canvas, box: Box) -> None:
        for row, kind in zip(box.rows(len(self._match.weak), 4), self._match.weak, strict=True):
            tally = Tally.of([lap for lap in self._match.laps if lap.kind == kind])
            canvas.panel(row, theme.NIGHT, 14)
            name, figures = row.inset(14, 4).rows(2)
            canvas.text(run_words.kind_title(kind), name, 28, align="left", bold=True)
            mean = players.milliseconds(round(tally.mean_ms * MS)) if tally.mean_ms else run_words.NO_TIME
            panels.figure(canvas, figures, f"{tally.cards - tally.mistakes}/{tally.cards}", mean, theme.GOLD)

    def _paint_right(self, canvas: Canvas) -> None:
        match, pacing = self._match, self._pacing
        room, delta = panels.board(canvas, self._right).inset(6, 0), pacing.delta_ms
        colour = theme.GOLD if pacing.is_record else panels.delta_colour(delta or 0)
        timer = room._replace(h=130)
        canvas.text(run_words.time_text(match.time_ms), timer, 112, colour, align="right", bold=True)
        line = Box(room.x, timer.bottom, room.w, 60)
        canvas.text(
            f"{match.cleared}/{match.category.cards}", line.part(0, 0, 0.35, 1), 40, align="left", bold=True
        )
        if delta is not None:
            canvas.text(
                words.delta_text(delta), line.part(0.36, 0, 0.64, 1), 52, colour, align="right", bold=True
            )
        foot = Box(room.x, room.bottom - 40, room.w, 40)
        if pacing.best_ms is not None or not match.unranked:
            panels.figure(canvas, foot, _("Personal best"), run_words.time_text(pacing.best_ms))
            foot = foot.moved(0, -40)
        if match.unranked:
            canvas.text(run_words.unranked_text(match.unranked), foot, 28, theme.GOLD, align="left")
            foot = foot.moved(0, -40)
        chart = Box(room.x - 6, line.bottom + 8, room.w + 12, foot.bottom - line.bottom - 14)
        graphs.strip(canvas, chart, match.laps[-_RECENT:], min(_RECENT, max(10, match.category.cards)))
