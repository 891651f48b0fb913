"""A run. The ghost moves just after an answer, and from then until the next answer nothing does."""

from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from game.core.language import _
from game.core.match import MS, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint, record
from game.engine.display_list import DisplayList
from game.engine.inputs import Input, Press, click_of
from game.games.obake.content import run_words
from game.games.obake.rules import laps
from game.games.obake.rules.actions import ObakeAction, Show
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import Answer, Verdict
from game.games.obake.rules.category import Board, Category
from game.games.obake.rules.events import CardShown, FalseStart, Judged, ObakeEvent, SplitEnded, WaitBegan
from game.games.obake.rules.options import RunOptions
from game.games.obake.rules.run import RIGHT_TIME
from game.games.obake.rules.views import Phase, RunView
from game.games.obake.runs.history import RunHistory
from game.games.obake.runs.pacing import Pacing
from game.games.obake.scenes import players, presses, signs
from game.games.obake.scenes.cards import CardFace, draw_back
from game.games.obake.scenes.speedrun import panels
from game.games.obake.scenes.speedrun.dashboard import Dashboard
from game.games.obake.scenes.tabletop import Tabletop, people_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import HELP_BUTTON, MatchScene
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot, slowing

RunSession: TypeAlias = MatchSession[RunOptions, ObakeAction, ObakeEvent, RunView]

RESTART_BUTTON = HELP_BUTTON.moved(-68, 0)
_TRACK = Box(20, 950, 1880, 66)
_HINTS = Box(60, 1022, 1800, 52)
_STRIDE = 0.9 * RIGHT_TIME / (1000 * MS)  # seconds


def restarts(given: Input) -> bool:
    """Backspace or Delete, far from the runner's hand. On a pad only Select is free on every deck."""
    return isinstance(given, Press) and not given.repeat and given.command == restart_command(given.on_pad)


def restart_command(on_pad: bool) -> str:
    return "help" if on_pad else "erase"


def history_for(context: AppContext, setup: Setup[RunOptions], stored: bool) -> RunHistory:
    """A run that is `stored` already is held against what came before it."""
    history = RunHistory.open(context.store.records, setup.seats[0].name, Board.of(setup))
    return history.before(setup.seed) if stored else history


class RunScene(MatchScene[RunOptions, ObakeAction, ObakeEvent, RunView]):
    held = (Show,)
    transition = None  # a restart must feel instant

    def __init__(self, context: AppContext, session: RunSession) -> None:
        super().__init__(context, session)
        self.category = Category.of(self.setup.options)
        self.tabletop = Tabletop(context, self.category.referee)
        self.place = self.tabletop.table.backdrop
        self._history = history_for(context, self.setup, session.watching or session.resumed)
        Pacing(self._history, self.view)  # the first one reads the records, which drawing must not do
        self._ground: DisplayList = ()  # it changes only while another screen is up
        self._stride = self._pop = SETTLED
        self._from = self._to = 0.0, 0.0, 0.0  # the runner's, the ghost's and the medal's shares of the track

    @property
    def pacing(self) -> Pacing:
        return Pacing(self._history, self.view, self.setup.rival)

    @property
    def holding(self) -> bool:
        return self.view.phase in (Phase.WAITING, Phase.LIVE)

    @property
    def racing(self) -> bool:
        return self.view.phase is Phase.LIVE and not self.session.watching

    def handle(self, given: Input) -> None:
        click, controller = click_of(given), self.session.controllers[0]
        wanted = restarts(given) or (click and RESTART_BUTTON.holds(click))
        rebound = isinstance(given, Press) and controller and controller.action_for(given.control)
        if wanted and self.session.restartable and not rebound and not self.session.watching:
            self.sound("back")
            self.leave(again=True)
        else:
            super().handle(given)

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self.send(presses.from_key(seat, action, press), press)
        return True

    def on_input(self, given: Input) -> bool:
        click = click_of(given)
        action = presses.from_click(self.session.controllers, click and self.tabletop.action_at(click))
        return action is not None and self.send(action)

    def on_event(self, event: ObakeEvent) -> None:
        view, cards = self.view, self.category.cards
        match event:
            case Judged():
                pacing, self._from = self.pacing, self._to
                self._to = view.cleared / cards, (pacing.ghost or 0) / cards, pacing.medal_share
                self._stride = self.tween(_STRIDE, ease=slowing)
                self.sound("right" if view.laps[-1].right else "wrong")
            case WaitBegan():
                self.skip()
            case SplitEnded():
                self.sound("gold" if self.pacing.splits[len(view.splits) - 1].gold else "point")
            case CardShown():
                self.sound("flip")
            case FalseStart():
                self.sound("false_start")

    def on_over(self) -> None:
        self._pop = self.tween(0.3, ease=overshoot)
        self.after(2.5 if self.session.watching else 0.9, self.leave)

    def upcoming(self) -> Iterator[Paint]:
        yield from super().upcoming()
        yield Dashboard(self.pacing, self.tabletop.card, self.tabletop.aid).draw_next_chart
        if self.view.phase is Phase.READY:
            for answer in self.category.referee.answers:
                yield partial(self.tabletop.draw_light, answer=answer)
                yield partial(self._draw_correction, answer=answer)
        elif self.view.cards_left == 1:
            yield partial(signs.draw_banner, text=_("Finish!"), card=self.tabletop.card)

    def build(self) -> None:
        self._ground = record(self._draw_ground)

    def _draw_ground(self, canvas: Canvas) -> None:
        self.tabletop.draw_ground(canvas)
        self.tabletop.draw_key_rows(canvas, people_of(self.setup.seats, self.session.controllers))

    def paint(self, canvas: Canvas) -> None:
        view, tabletop, pacing = self.view, self.tabletop, self.pacing
        canvas.replay(self._ground)
        if view.verdict:
            tabletop.draw_light(canvas, view.verdict.answer)
        if view.card and view.verdict and not view.laps[-1].right:
            self._draw_mistake(canvas, view.card, view.verdict)
        else:
            tabletop.draw_pieces(canvas)
            self._draw_card(canvas)
            self._draw_last_answer(canvas)
        Dashboard(pacing, tabletop.card, tabletop.aid).draw(canvas)
        panels.draw_track(canvas, _TRACK, self.category)
        own, ghost, medal = map(self._stride.between, self._from, self._to)
        if pacing.medal:
            panels.draw_medal(canvas, _TRACK, pacing.medal, medal)
        panels.draw_racers(canvas, _TRACK, self.setup.seats[0], own, None if pacing.ghost is None else ghost)
        if self.session.restartable and not self.session.watching:
            canvas.panel(RESTART_BUTTON, theme.PANEL, 28, border=theme.EDGE, width=3)
            canvas.art("icons/undo", RESTART_BUTTON.inset(14), theme.MUTED)
            entries = [(restart_command(self.context.on_pad), _("Restart")), ("pause", _("Pause"))]
            parts.hints(canvas, self.context, entries, _HINTS)

    def _face(self, card: Card) -> CardFace:
        # Its look changes from run to run, so that a card is read and not recognised.
        return CardFace(self.tabletop.deck, card, (self.setup.seed, str(card)), self.tabletop.aid)

    def _draw_card(self, canvas: Canvas) -> None:
        view, box = self.view, self.tabletop.card
        if view.card:
            self._face(view.card).draw(canvas, box)
        else:
            draw_back(canvas, box)
        if view.phase is Phase.READY:
            signs.draw_banner(canvas, _("Get ready!"), box)
        elif view.over:
            signs.draw_banner(canvas, _("Finish!"), box, self._pop.value)

    def _draw_mistake(self, canvas: Canvas, card: Card, verdict: Verdict) -> None:
        tabletop = self.tabletop
        tabletop.draw_pieces(canvas, tabletop.referee.pieces_for(verdict.answer))
        self._face(card).draw(canvas, tabletop.card, verdict)
        tabletop.draw_reasons(canvas, card, verdict)
        self._draw_correction(canvas, verdict.answer)

    def _draw_correction(self, canvas: Canvas, answer: Answer) -> None:
        card = self.tabletop.card
        canvas.panel(card, None, 44, border=theme.BAD, width=14)
        signs.draw_answer(canvas, answer, self.tabletop.foreign, card.part(0.05, 0.82, 0.9, 0.135))

    def _draw_last_answer(self, canvas: Canvas) -> None:
        """It stays up through the next card, so that only the card changes when it is turned."""
        view, fill, ink = self.view, theme.BAD, theme.INK
        if view.false_starts:
            text = _("False start!")
        elif not view.laps:
            return
        elif (lap := view.laps[-1]).right:
            text, fill, ink = players.milliseconds(lap.ms * MS), theme.NIGHT, theme.PAPER
        else:
            text = f"{run_words.mistake_text(lap)}  {run_words.delta_text(laps.PENALTY_MS)}"
        box = Box.around(
            self.tabletop.caption.centre, 240 if fill == theme.NIGHT else 520, self.tabletop.caption.h
        )
        canvas.panel(box, fill, box.h / 2, border=theme.EDGE if fill == theme.NIGHT else theme.INK, width=3)
        canvas.text(text, box.inset(20, 0), 40, ink, bold=True)
