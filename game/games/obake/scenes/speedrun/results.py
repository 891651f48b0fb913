"""After a run: the time, the splits and the charts, with the next run and a drill one key away."""

from dataclasses import replace
from functools import partial

from game.core.language import _
from game.core.match import MS
from game.core.rivals import rival_name
from game.engine.box import Box
from game.engine.canvas import Canvas, record
from game.engine.display_list import DisplayList
from game.engine.inputs import Input, command_of
from game.games.obake.content import practice, run_words
from game.games.obake.content.practice import Tally
from game.games.obake.content.table import table_for
from game.games.obake.contest import CONTEST
from game.games.obake.rules.category import DRILL, TIMED, Category
from game.games.obake.rules.options import Run
from game.games.obake.runs.pacing import Pacing
from game.games.obake.scenes import players
from game.games.obake.scenes.speedrun import graphs, panels
from game.games.obake.scenes.speedrun.progress import Progress
from game.games.obake.scenes.speedrun.records import RunnerRecords
from game.games.obake.scenes.speedrun.run_scene import RunSession, history_for, restart_command, restarts
from game.ui import layout, parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.mode_scenes import Again
from game.ui.screen import Page
from game.ui.widgets import Button

_TIME, _MIDDLE, _RIGHT = Box(40, 136, 520, 760), Box(574, 136, 716, 760), Box(1304, 136, 576, 760)
_BUTTONS = Box(40, 914, 1840, 80)


class RunResults(Page[Again]):
    """Its outcome is True to run again, or the set-up of another kind of run."""

    def __init__(self, context: AppContext, session: RunSession) -> None:
        super().__init__(context)
        self._session, self._setup, self._view = session, session.setup, session.view()
        self._category = Category.of(self._setup.options)
        self.place = table_for(self._category.referee.deck).backdrop
        self.pacing = Pacing(history_for(context, self._setup, stored=True), self._view, self._setup.rival)
        self._seat, self._run = self._setup.seats[0], self._setup.options.run
        self._replay = session.record.replay if session.record else None
        # Only a person without a chosen seed is dealt a drill from their history.
        self._drills = not (self._seat.bot or (self._setup.seed_chosen and not self._setup.rival))
        recent = practice.recent_laps(context.store, self._category, self._seat.name) if self._drills else []
        self.weak = practice.weakest_kinds(recent)
        self._confetti = Confetti(self) if self.pacing.is_record else None
        self._sheet: DisplayList = ()  # recorded once, since its charts sum up thousands of runs

    def enter(self) -> None:
        super().enter()
        self.sound("fanfare" if self.pacing.is_record else "reveal")

    def heading(self) -> str:
        if rival := self._setup.rival:
            return CONTEST.verdict(rival, self._view.time_ms)
        if self.pacing.is_record:
            return _("Your first record!") if self.pacing.best_ms is None else _("New personal best!")
        return _("Drill complete") if self._run == DRILL else _("Run complete")

    def hints(self) -> list[parts.Hint]:
        drill = [("other", _("Drill"))] if self._drills else []
        return [*parts.usual_hints(), (restart_command(self.context.on_pad), _("Again")), *drill]

    def build(self) -> None:
        self._sheet = record(self._paint_sheet)
        drilling, context = self._run == DRILL, self.context
        other: Run = TIMED if drilling else DRILL
        switch = run_words.run_title(TIMED) if drilling else _("Drill weak cards")
        labels = (_("Play again"), switch, _("Watch replay"), _("Challenge"), _("Progress"), _("Records"))
        widths = [layout.text_width(label, 36, True, padding=56) for label in labels]
        again, change, watch, challenge, progress, records = zip(
            layout.row(_BUTTONS, widths, 14), labels, strict=True
        )
        icon, can_switch = "stopwatch" if drilling else "bolt", drilling or self._drills
        self.menu.set(
            [
                Button(*again, partial(self.finish, True), "undo", primary=True),
                Button(*change, partial(self._switch, other), icon, key=other, enabled=can_switch),
                Button(*watch, self._watch, "play", enabled=bool(self._replay)),
                Button(
                    *challenge,
                    partial(context.launcher.challenge, self._session),
                    "copy",
                    enabled=not drilling,
                ),
                Button(*progress, self._show_progress, "medal"),
                Button(*records, lambda: self.push(RunnerRecords(context)), "trophy"),
            ]
        )

    def _show_progress(self) -> None:
        self.push(Progress(self.context, history_for(self.context, self._setup, stored=False), self.place))

    def handle(self, given: Input) -> None:
        if restarts(given):
            self.finish(True)
        elif command_of(given) == "other" and self._drills:
            self._switch(DRILL)
        else:
            super().handle(given)

    def _switch(self, run: Run) -> None:
        self.finish(replace(self._setup, options=replace(self._setup.options, run=run, date=None)))

    def _watch(self) -> None:
        if self._replay:
            self.context.launcher.watch(self._replay)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        canvas.replay(self._sheet)

    def _paint_sheet(self, canvas: Canvas) -> None:
        view, laps = self._view, self._view.laps
        self._paint_time(canvas, panels.board(canvas, _TIME))
        self._paint_figures(canvas, _MIDDLE._replace(h=112))
        graphs.reactions(canvas, _MIDDLE.trimmed(top=126, bottom=294), laps, self._category)
        graphs.by_piece(
            canvas,
            _MIDDLE.trimmed(top=480),
            laps,
            self._category.referee.deck,
            self.context.settings.colour_aid,
        )
        height = min(484, 70 + 68 * len({lap.kind for lap in laps}))
        graphs.by_kind(canvas, _RIGHT._replace(h=height), laps, self.weak)
        history = self.pacing.history
        own = [] if view.unranked and history.board.has_records else [view.time_ms]
        graphs.trend(canvas, _RIGHT.trimmed(top=height + 14), [*history.trend, *own])

    def _paint_time(self, canvas: Canvas, room: Box) -> None:
        view, pacing = self._view, self.pacing
        attempt = _("Attempt {number}").format(number=pacing.attempt)
        parts.name_tag(canvas, self._seat, room._replace(h=60), attempt)
        title, rules = run_words.board_lines(pacing.history.board)
        if day := self._setup.options.date:
            title = f"{title} · {day}"
        for line, text in zip(room.trimmed(top=66).rows(2, 0, 38), (title, rules), strict=True):
            canvas.text(text, line, 28, theme.MUTED)
        colour = theme.GOLD if pacing.is_record else theme.PAPER
        canvas.text(
            run_words.time_text(view.time_ms), Box(room.x, room.y + 140, room.w, 124), 108, colour, bold=True
        )
        line = Box(room.x, room.y + 262, room.w, 56)
        if pacing.rival and pacing.delta_ms is not None:
            delta = pacing.delta_ms
            canvas.text(run_words.delta_text(delta), line, 48, panels.delta_colour(delta), bold=True)
        elif view.unranked:
            canvas.text(run_words.unranked_text(view.unranked), line, 30, theme.GOLD)
        elif pacing.best_ms is not None:
            delta = view.time_ms - pacing.best_ms
            canvas.text(run_words.delta_text(delta), line, 48, panels.delta_colour(delta), bold=True)
        table = room.trimmed(top=328, bottom=126 if pacing.history.board.has_records else 0)
        panels.split_rows(canvas, table, run_words.split_titles(self._category), pacing.splits)
        if spare := panels.spare_room(table, len(view.splits)):
            graphs.chase(canvas, spare, pacing.leads, bool(pacing.rival))
        if not pacing.history.board.has_records:
            return
        aim, best, golds = Box(room.x + 8, room.bottom - 122, room.w - 16, 120).rows(3)
        best_ms = view.time_ms if pacing.is_record else pacing.best_ms
        if pacing.rival:
            panels.figure(
                canvas, aim, rival_name(pacing.rival), run_words.time_text(pacing.rival.figure), panels.GHOST
            )
        elif medal := pacing.new_medal:
            used = canvas.text(
                _("You won: {medal}").format(medal=_(medal.title)),
                aim.trimmed(left=44),
                32,
                medal.colour,
                bold=True,
            )
            canvas.art("icons/medal", Box(used.x - 46, aim.y, 40, aim.h), medal.colour)
        elif medal := pacing.medal:
            panels.figure(canvas, aim, _(medal.title), run_words.time_text(medal.time_ms), medal.colour)
        panels.figure(canvas, best, _("Personal best"), run_words.time_text(best_ms))
        panels.figure(canvas, golds, _("Sum of best"), run_words.time_text(pacing.sum_of_best), theme.GOLD)

    def _paint_figures(self, canvas: Canvas, box: Box) -> None:
        laps = self._view.laps
        tally = Tally.of(laps)
        figures = (
            (_("Average"), players.milliseconds(round((tally.mean_ms or 0) * MS))),
            (_("Fastest"), players.milliseconds(min(lap.ms for lap in laps if lap.right) * MS)),
            (_("Accuracy"), _percent(tally.accuracy)),
            (_("Consistency"), _percent(practice.consistency(laps))),
        )
        for tile, (label, value) in zip(box.columns(len(figures), 10), figures, strict=True):
            canvas.panel(tile, theme.PANEL, 26, border=theme.EDGE, width=3)
            canvas.text(value, tile.trimmed(10, 10, 10, 46), 38, bold=True)
            canvas.text(label, tile.trimmed(10, 62, 10, 10), 28, theme.MUTED)


def _percent(share: float) -> str:
    # Rounded down, so that 100 means no mistake.
    return _("{number}%").format(number=int(share * 100 + 1e-9))
