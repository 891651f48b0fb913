"""The lab's bench: shows a level in play, and turns presses into its actions."""

import math
from functools import partial

from game.core.language import _
from game.core.match import MS
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Wheel, command_of
from game.games.algoritmi.rules.algorithms.columns import WHITE, hung
from game.games.algoritmi.rules.card import SLOTS, Test
from game.games.algoritmi.rules.lab.rule import BALLS
from game.games.algoritmi.rules.lab.types import (
    EXAM_TESTS,
    HINT_COSTS,
    WRONG_COST,
    AskExam,
    AskHint,
    ExamStarted,
    Experiment,
    GiveUp,
    HintGiven,
    LabAction,
    LabEvent,
    LabOptions,
    LabPhase,
    LabView,
    PairShown,
    Predict,
    Preparing,
)
from game.games.algoritmi.scenes import balls, board, machine, sheets
from game.games.algoritmi.scenes.lab import history, report
from game.games.algoritmi.scenes.lab.builder import Builder
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.dialog import confirm
from game.ui.match_scene import MatchScene
from game.ui.menu import Widget
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, linear, overshoot, slowing
from game.ui.widgets import Button, Spot

_NOTE = Box(24, 578, 620, 256)
PALETTE = Box(24, 850, 620, 148)
_TEST = Box(668, 574, 214, 424)
_MACHINE = Box(896, 584, 390, 390 * machine.ASPECT)
_SEND = Box(912, 918, 362, 76)
_ANSWER = Box(1304, 602, 116, 392)
_SIDE = Box(1456, 578, 440, 416)
_ANSWER_SLOTS = balls.slots(balls.answer_column(_ANSWER))
_DOUBLE_PRESS = 0.4  # seconds in which Enter was probably meant for the test before


class Bench(MatchScene[LabOptions, LabAction, LabEvent, LabView]):
    poll_ns = 4 * MS

    def __init__(
        self, context: AppContext, session: MatchSession[LabOptions, LabAction, LabEvent, LabView]
    ) -> None:
        super().__init__(context, session)
        session.restartable = False  # what the experiments showed cannot be taken back
        slots = [slot for column in balls.test_columns(_TEST) for slot in balls.slots(column.inset(2, 0))]
        self.test = Builder(self, slots, PALETTE, None, self._run)
        self.answer = Builder(self, _ANSWER_SLOTS, PALETTE, WHITE, self._predict)
        self.page = 0
        self._playing = not (session.watching or self.setup.seats[0].bot)
        self._turning = self._popping = self._filing = self._dealing = SETTLED

    @property
    def _builder(self) -> Builder | None:
        builders = {LabPhase.EXPERIMENTING: self.test, LabPhase.EXAM: self.answer}
        return builders.get(self.view.phase) if self._playing else None

    @property
    def _draft(self) -> Test:
        return tuple(self.test.slots[:SLOTS]), tuple(self.test.slots[SLOTS:])

    def notes(self) -> object:
        return self.test.slots

    def restore_notes(self) -> None:
        slots = self.session.stored_notes(list[str | None]) or []
        if len(slots) == 2 * SLOTS and set(slots) <= {None, *BALLS}:
            self.test.slots = slots

    def build(self) -> None:
        builder = self._builder
        if builder is None:
            self.menu.set(())
            return
        widgets: list[Widget] = [*builder.widgets, *self._page_buttons()]
        if builder is self.answer:
            widgets.append(Button(_SEND, _("Answer"), self._predict, "check", primary=True, sound="tick"))
        else:
            widgets += [*self._buttons(), *self._copy_spots()]
        self.menu.set(widgets)

    def _buttons(self) -> list[Widget]:
        kind = self.view.next_hint
        names = {"type": _("Hint: the type"), "name": _("Hint: the name"), "test": _("Hint: a test")}
        hint = f"{names[kind]} (+{HINT_COSTS[kind]})"
        exam, rest = _SIDE._replace(h=124), _SIDE.trimmed(top=146).rows(3, 20)
        return [
            Button(_SEND, _("Run the test"), self._run, "play", primary=True, sound="tick"),
            Button(exam, _("I've got it!"), partial(self.send, AskExam(0)), "bolt", primary=True),
            Button(rest[0], _("Clear"), self.test.clear, "bin", sound="whoosh"),
            Button(rest[1], hint, partial(self.send, AskHint(0)), "speech", key="hint"),
            Button(rest[2], _("Give up"), self._ask_to_give_up, "exit"),
        ]

    def _copy_spots(self) -> list[Widget]:
        """An earlier test can be copied to the card, to change one thing in it."""
        entries = self.view.entries
        return [
            Spot(box, partial(self.test.fill, one + two), _paint_ring, hint=_("Copy"), sound="flip")
            for ((one, two), _answer), (page, box) in zip(
                self.view.pairs, history.places(entries), strict=True
            )
            if page == self.page
        ]

    def _page_buttons(self) -> list[Widget]:
        pages = history.last_page(self.view.entries) + 1
        box = Box(history.BOARD.right - 170, history.BOARD.bottom - 34, 150, 46)
        turn = Button(box, f"{self.page + 1}/{pages}", partial(self._turn, 1), "book", sound="flip")
        return [turn] if pages > 1 else []

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % (history.last_page(self.view.entries) + 1)
        self.build()

    def _run(self) -> None:
        if self.send(Experiment(0, self._draft)):
            self.test.rewind()

    def _predict(self) -> None:
        self.send(Predict(0, hung(self.answer.slots)))

    def _ask_to_give_up(self) -> None:
        text = _("You will see the rule, and earn no stars for it.")
        give_up = partial(self.after, 0, partial(self.send, GiveUp(0)))  # once the dialog has gone
        confirm(self.context, _("Give up?"), _("Keep trying"), _("Show the rule"), give_up, text)

    def on_input(self, given: Input) -> bool:
        builder = self._builder
        if builder is None:
            return False
        if isinstance(given, Wheel):
            self._turn(1 if given.steps > 0 else -1)
        elif command_of(given) == "other" and builder is self.test:
            self.send(AskExam(0))
        else:
            return builder.handle(given) or self.menu.handle(given)
        return True

    def on_event(self, event: LabEvent) -> None:
        self.page = history.last_page(self.view.entries)
        self.build()
        match event:
            case Preparing():
                self.sound("gears")
                self._turning = self.tween(0.8, ease=linear)
            case HintGiven():
                self.sound("reveal")
            case ExamStarted():
                self._ask()
            case PairShown():
                self._show(event)

    def _ask(self) -> None:
        self._dealing = self.tween(0.35, ease=overshoot)
        self.sound("flip")
        if self._builder:
            self._builder.clear()
            self._guard()

    def _guard(self) -> None:
        if self.context.loop.stack.top is self:
            self.context.guard.ignore(_DOUBLE_PRESS, lambda press: press.command == "accept")

    def _show(self, shown: PairShown) -> None:
        self._turning = self.tween(0.45, ease=linear)
        self._popping = self.tween(0.3, 0.2, slowing)
        self._filing = self.tween(0.3, 0.4, overshoot)
        self.sound("pop" if shown.guess is None else "right" if shown.guess == shown.answer else "wrong")
        if self.view.asked:
            self._ask()
        elif shown.source != "experiment" or not self._playing:
            self.test.slots = [*shown.test[0], *shown.test[1]]
            if self._builder:
                self.test.fill(self.test.slots)
                self._guard()

    def on_over(self) -> None:
        if not self.session.watching:
            self.after(0.9 if self.view.summary.solved else 0, self.leave)

    def upcoming(self) -> list[Paint]:
        """One more pair may shrink all the others."""
        entries, aid = self.view.entries + self.view.entries[-1:], self.context.settings.colour_aid
        return [partial(history.draw, entries=entries, page=history.last_page(entries), aid=aid)]

    def paint(self, canvas: Canvas) -> None:
        view, aid = self.view, self.context.settings.colour_aid
        canvas.backdrop(self.session.mode.place)
        report.header(canvas, view, self.setup.rival)
        history.draw(canvas, view.entries, self.page, aid, self._filing.value)
        if view.solution and self.session.watching and self._filing.done:
            report.ending(canvas, view, 1)
            return
        self._paint_note(canvas)
        self._paint_machine(canvas, aid)
        (self.answer if view.asked else self.test).draw_palette(canvas)
        if view.asked or view.summary.solved or view.phase is LabPhase.SETTING_EXAM:
            _paint_exam(canvas, EXAM_TESTS if view.summary.solved else view.passed)
        elif not self._playing:
            parts.avatar(canvas, self.setup.seats[0], _SIDE.inset(70), mood="thinking")
        self.menu.draw(canvas)
        if builder := self._builder:
            parts.hints(canvas, self.context, self._hints(builder))

    def _paint_note(self, canvas: Canvas) -> None:
        view, pose = self.view, "think"
        if view.summary.solved:
            text, pose = _("Three out of three!"), "cheer"
        elif view.asked and None in view.asked[0] + view.asked[1]:
            text, pose = _("What is the answer to this card? An empty slot counts as a white ball."), "talk"
        elif view.asked or view.phase is LabPhase.SETTING_EXAM:
            text, pose = _("Now you be the machine. What is the answer to this card?"), "talk"
        elif view.entries[-1].missed:
            text, pose = _("Not quite! Your answer is beside the right one on the blackboard."), "gasp"
        elif view.entries[-1].source == "hint":
            text, pose = _("Have a good look at this one."), "talk"
        elif len(view.entries) == 1:
            text, pose = _("One pair is all you get. Build a test, and the machine will answer it."), "talk"
        elif not any(None in one + two for (one, two), _answer in view.pairs):
            text = _("Try empty slots too: the exam may have some. They count as white balls.")
        elif view.summary.experiments > view.summary.par:
            text = _("Stuck? Try a card with just one ball, or take a hint.")
        else:
            text = _("Change one thing at a time. Pick a pair above to copy its test.")
        sheets.paper(canvas, _NOTE)
        canvas.art(f"host/{pose}", Box(_NOTE.x + 22, _NOTE.y + 30, 170, _NOTE.h - 60))
        canvas.text(text, _NOTE.trimmed(200, 24, 30, 24), 34, theme.INK, wrap=True)

    def _paint_machine(self, canvas: Canvas, aid: bool) -> None:
        view, turned = self.view, self._turning.value
        with canvas.group(_TEST.centre, zoom=(max(0, self._dealing.value), 1)):
            balls.test_card(canvas, view.asked or self._draft, _TEST, aid)
        machine.machine(canvas, _MACHINE, 360 * turned, hop=8 * abs(math.sin(turned * 2 * math.pi)))
        if view.asked:
            balls.answer_card(canvas, tuple(self.answer.slots) if self._playing else None, _ANSWER, aid)
            return
        known = dict(view.pairs).get(self._draft, ())
        balls.answer_card(canvas, () if known else None, _ANSWER, aid)
        for colour, slot in zip(known if self._popping.started else (), _ANSWER_SLOTS, strict=False):
            at = Box.around(self._popping.along(machine.spout(_MACHINE), slot.centre, 70), slot.w)
            balls.ball(canvas, colour, at, aid, zoom=self._popping.between(0.4, 1))

    def _hints(self, builder: Builder) -> list[parts.Hint]:
        accept = _("Answer") if builder is self.answer else _("Run the test")
        if builder.cursor is None:
            accept = self.menu.hint or _("Choose")
        exam = [("other", _("I've got it!"))] if builder is self.test else []
        return [*builder.hints(), ("accept", accept), *exam]


def _paint_ring(canvas: Canvas, box: Box, focused: bool) -> None:
    if focused:
        board.cursor(canvas, box, theme.GOLD)


def _paint_exam(canvas: Canvas, passed: int) -> None:
    canvas.panel(_SIDE, theme.PANEL, 34, border=theme.GOLD, width=5, shadow=8)
    title, lamps, price = _SIDE.inset(28).rows(3, 10)
    canvas.text(_("The exam"), title, 56, theme.GOLD, bold=True)
    for index, lamp in enumerate(lamps.columns(EXAM_TESTS, 12)):
        icon, colour = ("check", theme.GOOD) if index < passed else ("question", theme.MUTED)
        parts.badge(canvas, icon, theme.GOLD if index == passed else colour, lamp.centre, 48)
    text = _("A wrong answer costs {count} experiments").format(count=WRONG_COST)
    canvas.text(text, price, 30, theme.MUTED, wrap=True)
