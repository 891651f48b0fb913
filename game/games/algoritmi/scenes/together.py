"""The table when all pick together: offers take the board's place, and the story stays beside them."""

from collections.abc import Iterable
from functools import partial

from game.core.choosing import Answered, Offered
from game.core.language import _
from game.core.match import SECOND
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of, command_of
from game.games.algoritmi.rules.card import Answer, CardFront
from game.games.algoritmi.rules.events import AlgoritmiEvent
from game.games.algoritmi.rules.view import Phase, RoundView
from game.games.algoritmi.scenes import balls, sheets, stage, traces
from game.games.algoritmi.scenes.table import READINGS, Table, TableSession
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.offers import Offers
from game.ui.reaction import Reaction

_STORY = Box(24, 480, 560, 350)
_PROMPT = Box(1450, 480, 446, 350)
_LONE = Box(960, 170, 220, 220)
_LONG_STORY = 170  # letters; such a story leaves no room for the name


class TogetherTable(Table):
    host_box = _PROMPT
    offers_box = Box(612, 472, 810, 336)
    star_at = stage.MACHINE.centre
    suspense = 0.0  # seconds for which the verdict waits for the machine

    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session)
        self.offers = Offers(self, self.offers_box, self._host, self.star_at, self.suspense)
        self.reaction = Reaction(self, self._host, self.setup.seats)

    @property
    def _in_show(self) -> bool:
        return self.setup.options.tempo != "table"

    @property
    def _testing(self) -> bool:
        shown = self.view.round
        return shown is not None and self.view.phase is not Phase.STORY and not shown.solution

    def on_event(self, event: AlgoritmiEvent) -> None:
        super().on_event(event)
        self.offers.on_event(event, self.view.question)
        if isinstance(event, Answered) and self.view.question and self.view.question.reveal:
            self.reaction.start(self.view.question.reveal, self.suspense)
        elif isinstance(event, Offered):
            self.reaction.stop()

    @property
    def _phase_seconds(self) -> float:
        return (self.now - self.view.since) / SECOND

    @property
    def _worked(self) -> float:
        return 1 if self.reduced_motion else min(1, self._phase_seconds / traces.SECONDS)

    def _set_music(self) -> None:
        if self.setup.options.tempo == "burst":
            self.context.audio.tune("finale", urgent=self._last_test)
        else:
            super()._set_music()

    def _show_answer(self) -> None:
        self.sound("pop")
        self._stage.answer_at_once()
        self._verdict = self.tween(0, stage.POPPING)

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        question = self.view.question
        if question and not question.reveal and seat not in question.picked:
            self.send(self.offers.pressed(seat, action, press), press)
        # A pad's buttons may turn the pages of an ordinary match, but an eager pick never skips an answer.
        return self._in_show or self.view.phase not in READINGS

    def on_input(self, given: Input) -> bool:
        question, click = self.view.question, click_of(given)
        if not self._testing:
            return super().on_input(given)
        if question and not question.reveal and (pick := self.offers.clicked(given, question.count)):
            self.send(pick)
        elif command_of(given) == "accept" or click:
            self._move_on()
        else:
            return False
        return True

    def upcoming(self) -> Iterable[Paint]:
        shown = self.view.round
        return [partial(self._paint_table, shown=shown)] if shown and self.view.phase is Phase.STORY else []

    def _paint_table(self, canvas: Canvas, shown: RoundView) -> None:
        view = self.view
        stage.header(canvas, shown, view.rounds, story_button=False)
        self._stage.draw(
            canvas, shown, view.phase, self.context.settings.colour_aid, self.reaction, view.traces
        )
        self.reaction.draw_lone(canvas, _LONE)
        story(canvas, shown.card)
        if not self._host.speaking:
            _prompt(canvas, shown.card.points[len(shown.pairs) - (view.phase is Phase.SCORING)])
        if view.question:
            self.offers.draw(canvas, view.question, self._paint_offer)

    def _paint_offer(self, canvas: Canvas, box: Box, index: int) -> None:
        self._paint_tray(canvas, box, self.view.offers[index])

    def _paint_tray(self, canvas: Canvas, box: Box, answer: Answer) -> None:
        """The balls take the card's whole height."""
        tray = box.inset(-10)
        canvas.panel(tray, balls.TRAY, 24)
        balls.column(canvas, answer, tray, self.context.settings.colour_aid)

    def _paint_players(self, canvas: Canvas) -> None:
        view = self.view
        if not self._testing or not view.round:
            super()._paint_players(canvas)
            return
        idle = [] if view.round.gamemaster is None else [view.round.gamemaster]
        count = len(view.offers) or self.setup.options.offers
        self.offers.draw_players(canvas, view.question, view.scores, count, idle)

    def _hints(self) -> list[parts.Hint]:
        return [("pause", _("Pause"))] if self._testing or self._in_show else super()._hints()


def story(canvas: Canvas, card: CardFront) -> None:
    sheets.paper(canvas, _STORY)
    room = _STORY.inset(30, 22)
    if not card.story and not card.note:
        canvas.text(_(card.name), room, 84, sheets.HEADING, bold=True, wrap=True)
        return
    if len(card.story or "") + len(card.note or "") < _LONG_STORY:
        canvas.text(_(card.name), room._replace(h=72), 56, sheets.HEADING, bold=True)
        room = room.trimmed(top=72)
    sheets.story_text(canvas, card, room, 36)


def _prompt(canvas: Canvas, points: int) -> None:
    canvas.panel(_PROMPT, theme.PANEL, 30, border=theme.EDGE, width=4, shadow=8)
    room = _PROMPT.inset(26, 20)
    canvas.text(_("What will the machine answer?"), room._replace(h=170), 46, bold=True, wrap=True)
    coin = Box.around((room.centre[0], room.bottom - 68), 116)
    canvas.disc(coin.centre, 58, theme.GOLD, border=theme.INK)
    canvas.text(f"+{points}", coin.inset(10), 56, theme.INK, bold=True)
