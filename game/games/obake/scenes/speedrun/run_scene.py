"""A run. The ghost moves just after an answer, and from then until the next answer nothing does."""

from collections.abc import Iterator
from functools import partial

from game.core.language import _
from game.core.match import MS, Event
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of
from game.games.obake.content import run_words
from game.games.obake.rules import laps
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import Answer
from game.games.obake.rules.category import Board
from game.games.obake.rules.match import SHOW, Phase
from game.games.obake.rules.run import RIGHT_TIME, SpeedrunMatch
from game.games.obake.runs.history import RunHistory
from game.games.obake.runs.pacing import Pacing
from game.games.obake.scenes import players, signs
from game.games.obake.scenes.card_scene import CardScene
from game.games.obake.scenes.cards import CardFace, draw_back
from game.games.obake.scenes.speedrun import panels
from game.games.obake.scenes.speedrun.dashboard import Dashboard
from game.games.obake.scenes.tabletop import Tabletop
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import HELP_BUTTON
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot, slowing

RESTART_BUTTON = HELP_BUTTON.moved(-68, 0)
_TRACK = Box(20, 950, 1880, 66)
_HINTS = Box(60, 1022, 1800, 52)
_STRIDE = 0.9 * RIGHT_TIME / (1000 * MS)  # seconds


def restarts(given: Input) -> bool:
    """Backspace or Delete, far from the runner's hand. On a pad only Select is free on every deck."""
    return isinstance(given, Press) and not given.repeat and given.command == restart_command(given.on_pad)


def restart_command(on_pad: bool) -> str:
    return "help" if on_pad else "erase"


def pacing_for(context: AppContext, match: SpeedrunMatch, stored: bool) -> Pacing:
    """A run that is `stored` already is held against what came before it."""
    history = RunHistory.open(context.store.records, match.setup.seats[0].name, Board.of(match.setup))
    return Pacing(history.before(match.setup.seed) if stored else history, match)


class RunScene(CardScene[SpeedrunMatch]):
    held = frozenset({SHOW})

    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self.top = Tabletop(context, self.match.referee)
        self.place = self.top.table.backdrop
        self.pacing = pacing_for(context, self.match, play.watching)
        self._dashboard = Dashboard(self.pacing, self.top.card)
        self._stride = self._pop = SETTLED
        self._from = self._to = (0.0, 0.0)  # the runner's and the ghost's shares of the track

    def handle(self, given: Input) -> None:
        click = click_of(given)
        wanted = restarts(given) or (click and RESTART_BUTTON.holds(click))
        rebound = isinstance(given, Press) and given.control in self.play.hands[0].values()
        if wanted and not rebound and not self.play.watching:
            self.sound("back")
            self.leave(again=True)
        else:
            super().handle(given)

    def on_input(self, given: Input) -> bool:
        click = click_of(given)
        return self.click(click and self.top.action_at(click))

    def on_event(self, event: Event) -> None:
        if event.name == "press":
            return
        self.redraw()
        if event.name == "verdict":
            cards = self.match.category.cards
            self._from, self._to = self._to, (self.match.cleared / cards, (self.pacing.ghost or 0) / cards)
            self._stride = self.tween(_STRIDE, ease=slowing)
            self.prepare(self._refresh)
            self.get_ready()
            self.sound("right" if self.match.laps[-1].right else "wrong")
        elif event.name == "waiting":
            self.skip()
            self.get_ready()  # a pause may have changed the card
        elif event.name == "split":
            self.sound("gold" if self.pacing.splits[len(self.match.splits) - 1].gold else "point")
        elif sound := {"card_shown": "flip", "false_start": "false_start"}.get(event.name):
            self.sound(sound)

    def on_over(self) -> None:
        self._pop = self.tween(0.3, ease=overshoot)
        self.after(2.5 if self.play.watching else 0.9, self.leave)

    def paint(self, canvas: Canvas) -> None:
        match, top = self.match, self.top
        top.draw_ground(canvas, [(self.setup.seats[0], hand) for hand in self.play.hands if hand])
        if match.phase is Phase.VERDICT:
            self._paint_verdict(canvas)
        else:
            top.draw_pieces(canvas)
            self._paint_card(canvas)
            self._draw_last_answer(canvas)
        self._dashboard.draw(canvas)
        self._draw_track(canvas)
        if not self.play.watching:
            canvas.panel(RESTART_BUTTON, theme.PANEL, 28, border=theme.EDGE, width=3)
            canvas.art("icons/undo", RESTART_BUTTON.inset(14), theme.MUTED)
            entries = [(restart_command(self.context.on_pad), _("Restart")), ("pause", _("Pause"))]
            parts.hints(canvas, self.context, entries, _HINTS)

    def _face(self, card: Card) -> CardFace:
        # Its look changes from run to run, so that a card is read and not recognised.
        return CardFace(self.top.deck, card, (self.setup.seed, str(card)), self.top.aid)

    def ahead(self) -> Iterator[Paint]:
        card = self.match.pile[0]
        yield from self.top.ahead(self._face(card))
        yield partial(self._draw_correction, answer=self.top.referee.judge(card).answer)
        if len(self.match.pile) == 1:
            yield partial(signs.draw_banner, text=_("Finish!"), card=self.top.card)

    def _refresh(self, canvas: Canvas) -> None:
        self._dashboard.refresh(canvas)
        self.redraw()

    def _paint_card(self, canvas: Canvas) -> None:
        match, box = self.match, self.top.card
        if match.race or self.showing:
            self._face(match.race.card if match.race else match.pile[0]).show(canvas, box)
            return
        draw_back(canvas, box)
        if match.phase is Phase.READY:
            signs.draw_banner(canvas, _("Get ready!"), box)

    def _paint_verdict(self, canvas: Canvas) -> None:
        match, top, race = self.match, self.top, self.match.race
        assert race
        answer = race.verdict.answer
        top.draw_light(canvas, answer)
        if match.laps[-1].right:
            top.draw_pieces(canvas)
            self._face(race.card).show(canvas, top.card)
            self._draw_last_answer(canvas)
        else:
            top.draw_pieces(canvas, top.referee.pieces_for(answer))
            self._face(race.card).show(canvas, top.card, race.verdict)
            top.draw_reasons(canvas, race.card, race.verdict)
            self._draw_correction(canvas, answer)
        if match.over:
            signs.draw_banner(canvas, _("Finish!"), top.card, self._pop.value)

    def _draw_correction(self, canvas: Canvas, answer: Answer) -> None:
        card = self.top.card
        canvas.panel(card, None, 44, border=theme.BAD, width=14)
        signs.draw_answer(canvas, answer, self.top.foreign, card.part(0.05, 0.82, 0.9, 0.135))

    def _draw_last_answer(self, canvas: Canvas) -> None:
        """It stays up through the next card, so that only the card changes when it is turned."""
        match, fill, ink = self.match, theme.BAD, theme.INK
        if match.false_start or (match.phase is Phase.LIVE and match.race and match.race.false_starts):
            text = _("False start!")
        elif not match.laps:
            return
        elif (lap := match.laps[-1]).right:
            text, fill, ink = players.milliseconds(lap.ms * MS), theme.NIGHT, theme.PAPER
        else:
            text = f"{run_words.mistake_text(lap)}  {run_words.delta_text(laps.PENALTY_MS)}"
        box = Box.around(self.top.caption.centre, 240 if fill == theme.NIGHT else 520, self.top.caption.h)
        canvas.panel(box, fill, box.h / 2, border=theme.EDGE if fill == theme.NIGHT else theme.INK, width=3)
        canvas.text(text, box.inset(20, 0), 40, ink, bold=True)

    def _draw_track(self, canvas: Canvas) -> None:
        category = self.match.category
        canvas.layer(("track", category), _TRACK, partial(panels.paint_track, box=_TRACK, category=category))
        own, ghost = map(self._stride.between, self._from, self._to)
        panels.draw_racers(
            canvas, _TRACK, self.setup.seats[0], own, None if self.pacing.ghost is None else ghost
        )
