"""How a level stands: the line above the blackboard, and the rule and stars at its end."""

from dataclasses import replace
from functools import partial

from game.core.language import _
from game.core.match import Rival, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.content import ladder
from game.games.algoritmi.contest import CONTEST
from game.games.algoritmi.rules.card import Pair
from game.games.algoritmi.rules.lab.types import (
    MAX_LEVEL,
    LabAction,
    LabEvent,
    LabOptions,
    LabSummary,
    LabView,
    stars_for,
)
from game.games.algoritmi.scenes import balls, machine, sheets
from game.games.algoritmi.scenes.lab import history
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.mode_scenes import Again
from game.ui.screen import Screen
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot
from game.ui.widgets import Button

_HEADER = Box(24, 12, 1742, 60)
_RULE = Box(24, 578, 1340, 416)
_VERDICT = Box(1384, 578, 512, 416)


def level_title(number: int) -> str:
    return _("Level {number}").format(number=number)


def tally(result: LabSummary) -> str:
    return _("Experiments: {count} · Par {par}").format(count=result.experiments, par=result.par)


def header(canvas: Canvas, view: LabView, rival: Rival | None) -> None:
    result = view.summary
    canvas.panel(_HEADER, theme.NIGHT, 30, border=theme.EDGE, width=2)
    title = result.day or level_title(result.level)
    canvas.text(title, Box(50, _HEADER.y, 250, _HEADER.h), 38, theme.GOLD, align="left", bold=True)
    if view.type:
        chip = Box(310, _HEADER.y + 8, 220, 44)
        canvas.panel(chip, balls.TRAY, 22, border=theme.INK, width=3)
        canvas.text(_(balls.TYPE_NAMES[view.type]), chip.inset(14, 0), 30, theme.INK, bold=True)
    room = Box(550, _HEADER.y, 560, _HEADER.h)
    if rival:
        target = _("To beat: {figure}").format(figure="–" if rival.figure is None else rival.figure)
        room = room.trimmed(right=canvas.text(target, room, 30, theme.GOLD, align="right", bold=True).w + 16)
    canvas.text(_(view.name) if view.name else "", room, 36, align="left", bold=True)
    canvas.text(tally(result), Box(1120, _HEADER.y, 460, _HEADER.h), 34, align="right", bold=True)
    within_reach = result.stars if view.solution else stars_for(result.experiments, result.par)
    sheets.stars(canvas, within_reach, Box(1600, _HEADER.y + 8, 144, 44), theme.RAISED)


def ending(canvas: Canvas, view: LabView, arrival: float) -> None:
    result = view.summary
    assert view.solution
    sheets.rule(canvas, view.solution.explain(), _RULE)
    canvas.panel(_VERDICT, theme.PANEL, 34, border=theme.GOLD if result.solved else theme.EDGE, shadow=10)
    room = _VERDICT.inset(26, 18)
    words = _("Within par!") if result.experiments <= result.par else _("Solved!")
    words = words if result.solved else _("Not solved this time")
    canvas.text(words, room._replace(h=64), 48, theme.GOLD, bold=True)
    sheets.stars(canvas, result.stars, Box(room.x, room.y + 66, room.w, 88), theme.RAISED, arrival)
    note = tally(result) if result.first_try else _("Only a first try earns stars")
    note = _("No record: a race") if result.raced else note
    canvas.text(note, Box(room.x, room.y + 154, room.w, 62), 28, theme.MUTED, wrap=True)


class Report(Screen[Again]):
    """Its outcome is the set-up of the next level, or None."""

    def __init__(
        self, context: AppContext, session: MatchSession[LabOptions, LabAction, LabEvent, LabView]
    ) -> None:
        super().__init__(context)
        self._session, self._setup, self._view = session, session.setup, session.view()
        self._arrival = SETTLED
        self._confetti: Confetti | None = None

    def enter(self) -> None:
        super().enter()
        self.context.guard.ignore(0.5)
        if rival := self._setup.rival:
            result = self._view.summary
            self.context.tell(CONTEST.verdict(rival, result.experiments if result.solved else None))
        self._arrival = self.tween(0.5, 0.3, overshoot)
        self.sound("fanfare" if self._view.summary.solved else "reveal")
        self._confetti = Confetti(self, 0.2) if self._view.summary.solved else None

    def build(self) -> None:
        row = Box(_VERDICT.x + 26, _VERDICT.bottom - 104, _VERDICT.w - 52, 78)
        send = partial(self.context.launcher.challenge, self._session)
        challenge = Button(Box(row.x, row.y - 76, row.w, 62), _("Challenge a friend"), send, "copy")
        if self._setup.rival or not 0 < self._view.summary.level < MAX_LEVEL:
            self.menu.set([Button(row, _("Back"), self.finish, primary=True), challenge])
            return
        onward = Button(row.trimmed(right=110), _("Next level"), self._go_on, primary=True)
        self.menu.set(
            [onward, Button(row.trimmed(left=row.w - 92), "", self.finish, "exit", sound="back"), challenge]
        )

    def _go_on(self) -> None:
        number = ladder.next_level(self.context.store, self._setup.seats[0].name, self._view.summary.level)
        self.finish(replace(self._setup, options=LabOptions(level=min(number, MAX_LEVEL))))

    def draw(self, canvas: Canvas) -> None:
        entries = self._view.entries
        canvas.backdrop("laboratory")
        header(canvas, self._view, self._setup.rival)
        history.draw(canvas, entries, history.last_page(entries), self.context.settings.colour_aid)
        ending(canvas, self._view, self._arrival.value)
        self.menu.draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)
        parts.hints(canvas, self.context, parts.usual_hints())


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[LabOptions], context: AppContext) -> None:
    """Its rule, that column 2 is the answer, is none of the levels."""
    aid, gap = context.settings.colour_aid, (None,) * 4
    tests = ((("red", None, None, None), gap), (gap, ("red", None, None, None)), (gap, (None, "blue") * 2))
    for test, place in zip(tests, box.part(0, 0.62, 1, 0.38).columns(3, 20), strict=True):
        balls.pair_card(canvas, Pair(test, tuple(ball or "white" for ball in test[1])), place, aid)
    balls.test_card(
        canvas, (("green",) * 4, (None, "yellow", None, None)), Box(box.x + 20, box.y + 24, 156, 316), aid
    )
    canvas.art("icons/brush", Box(box.x + 130, box.y + 50, 110, 110), theme.GOLD)
    machine.machine(canvas, Box(box.x + 220, box.y + 10, 400, 400 * machine.ASPECT))
    balls.answer_card(canvas, None, Box(box.right - 110, box.y + 46, 88, 294), aid)
