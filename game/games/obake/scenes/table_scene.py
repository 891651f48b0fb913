"""A match at the table. From the wait before a card until its verdict, nothing moves."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from game.core.language import _
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of, command_of
from game.games.obake.rules.actions import Next, ObakeAction, Show, Spot
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.events import (
    CardShown,
    FalseStart,
    Judged,
    Mistake,
    ObakeEvent,
    PlayOffBegan,
    SpotMoved,
    WaitBegan,
)
from game.games.obake.rules.options import TableOptions, rules_title
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.rules.views import Outcome, Phase, TableView
from game.games.obake.scenes import players, presses, signs
from game.games.obake.scenes.cards import CardFace, draw_back, draw_heap, draw_piece
from game.games.obake.scenes.tabletop import Tabletop, people_of, piece_box
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot, slowing

TableSession: TypeAlias = MatchSession[TableOptions, ObakeAction, ObakeEvent, TableView]

_RULES = Box(24, 14, 560, 56)
_FORFEIT = (130, 91)  # a card on its way to the winner


def _leads(scores: Sequence[int], seat: int) -> bool:
    return scores[seat] > max((*scores[:seat], *scores[seat + 1 :]), default=math.inf)


class TableScene(MatchScene[TableOptions, ObakeAction, ObakeEvent, TableView]):
    held = (Show, Spot)

    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session)
        self.tabletop = Tabletop(context, self.setup.options.referee, self.setup.options.foreign)
        table = self.tabletop.table
        self.place = table.backdrop
        self._seats = [Box(*place) for place in table.seats]
        self._pot, self._pile = Box(*table.pot), Box(*table.pile)
        self._pop = self._flight = self._count = self._sweep = SETTLED
        self._swept: tuple[CardFace, Point] | None = None  # the last card, and where it goes

    @property
    def holding(self) -> bool:
        return self.view.phase in (Phase.WAITING, Phase.LIVE)

    @property
    def racing(self) -> bool:
        return self.view.phase is Phase.LIVE

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self.send(presses.from_key(seat, action, press), press)
        return True

    def on_input(self, given: Input) -> bool:
        click = click_of(given)
        if (click or command_of(given) == "accept") and (outcome := self.view.outcome):
            return outcome.may_dismiss(self.now) and self.send(Next())
        key = click and (TAKE if self.setup.options.spotlight else self.tabletop.action_at(click))
        action = presses.from_click(self.session.controllers, key)
        return action is not None and self.send(action)

    def on_event(self, event: ObakeEvent) -> None:
        match event:
            case Judged():
                self._begin_verdict()
            case WaitBegan():
                self.skip()
                self._sweep = self.tween(0.3 if self._swept else 0)
                self._sweep.when_done(self._forget_swept)
            case PlayOffBegan():
                self._swept = None
                self._pop = self.tween(0.35, ease=overshoot)
                self.sound("reveal")
            case CardShown():
                self._swept = None
                self.sound("flip")
            case FalseStart():
                self.sound("false_start")
            case Mistake():
                self.sound("wrong")
            case SpotMoved():
                self.sound("tick")

    def on_over(self) -> None:
        self.after(0.2, self.leave)

    def _forget_swept(self) -> None:
        self._swept = None

    def _begin_verdict(self) -> None:
        card, outcome = self.view.card, self.view.outcome
        assert card and outcome
        self._pop = self.tween(0.25, ease=overshoot)
        self._flight = self.tween(0.45, 0.15)
        self._count = self.tween(0.3, 0.55, slowing)
        self._swept = (self._face(card), self._taker(outcome))
        if not outcome.winners:
            self.sound("reveal")
            return
        self.sound("dead_heat" if len(outcome.winners) > 1 else "right")
        voice = f"voice{self.setup.seats[outcome.winners[0]].avatar}"
        first, second = ("fly", voice) if outcome.verdict.answer.manner == GRAB else (voice, "point")
        self.after(0.15, partial(self.sound, first))
        self.after(0.55, partial(self.sound, second))

    def _taker(self, outcome: Outcome) -> Point:
        return (self._seats[outcome.winners[0]] if outcome.winners else self._pot).centre

    def _face(self, card: Card) -> CardFace:
        return CardFace(self.tabletop.deck, card, (self.setup.seed, self.view.turn), self.tabletop.aid)

    def upcoming(self) -> Iterator[Paint]:
        """Nothing is loaded during a race, so all that a race may show is loaded before it."""
        yield from super().upcoming()
        view, tabletop = self.view, self.tabletop
        if view.phase not in (Phase.READY, Phase.WAITING):
            return
        for seat in view.playing:
            for blind in (False, True):
                yield partial(self._draw_player, index=seat, status=players.wrong(blind), scores=view.scores)
        for answer in tabletop.referee.answers:
            yield partial(tabletop.draw_light, answer=answer)
            if self.setup.options.spotlight:
                yield partial(tabletop.draw_offer, offer=answer)

    def paint(self, canvas: Canvas) -> None:
        view, tabletop = self.view, self.tabletop
        tabletop.draw_ground(canvas)
        if not (view.outcome and view.outcome.photo_finish):  # which takes the keys' place
            draw_keys = tabletop.draw_single_keys if self.setup.options.spotlight else tabletop.draw_key_rows
            draw_keys(canvas, people_of(self.setup.seats, self.session.controllers))
        if lit := (view.outcome.verdict.answer if view.outcome else view.offer):
            tabletop.draw_light(canvas, lit)
        self._draw_surroundings(canvas)
        if view.card and view.outcome:
            self._draw_verdict(canvas, view.card, view.outcome)
            return
        tabletop.draw_pieces(canvas)
        if view.card:
            self._face(view.card).draw(canvas, tabletop.card)
        else:
            self._draw_wait(canvas)
        if view.offer:
            tabletop.draw_offer(canvas, view.offer)

    def _draw_wait(self, canvas: Canvas) -> None:
        view, box = self.view, self.tabletop.card
        draw_back(canvas, box)
        if view.phase is Phase.READY:
            text = _("Play-off!") if view.play_off else _("Get ready!")
            signs.draw_banner(canvas, text, box, self._pop.value)
            if view.play_off:
                signs.draw_captions(canvas, [_("A tie! The next card decides.")], self.tabletop.caption)
        elif self._swept and not self._sweep.done:
            face, (x, y) = self._swept
            move = self._sweep.along((0, 0), (x - box.centre[0], y - box.centre[1]))
            with canvas.group(box.centre, move=move, zoom=self._sweep.between(1, 0.1)):
                face.draw(canvas, box)

    def _draw_verdict(self, canvas: Canvas, card: Card, outcome: Outcome) -> None:
        tabletop, answer, alpha = self.tabletop, outcome.verdict.answer, min(1, self._pop.value)
        grabbed = answer.manner == GRAB and outcome.winners
        tabletop.draw_pieces(canvas, tabletop.referee.pieces_for(answer), [answer.what] if grabbed else [])
        self._face(card).draw(canvas, tabletop.card, outcome.verdict)
        tabletop.draw_reasons(canvas, card, outcome.verdict, alpha)
        self._draw_mistakes(canvas, outcome)
        if outcome.photo_finish:
            keys = tabletop.keys
            strip = Box.around(keys.centre, min(1860, 420 + 420 * len(outcome.ranking)), keys.h - 10)
            with canvas.group(alpha=alpha):
                players.draw_photo_finish(canvas, outcome, self.setup.seats, strip)
        for seat in outcome.payers if not self._flight.done else ():
            centre = self._flight.along(self._seats[seat].centre, self._taker(outcome), 140)
            draw_back(canvas, Box.around(centre, *_FORFEIT))
        if grabbed:
            self._draw_grab(canvas, answer.what, outcome)
        elif answer.manner != GRAB:
            self._draw_speech(canvas, answer, outcome.winners[0] if outcome.winners else None)
        if self.view.waits_for_key and not self.session.watching:
            hint = tabletop.card.part(0, 0.87, 1, 0.106)
            parts.hints(canvas, self.context, [("accept", _("Next card"))], hint)

    def _draw_mistakes(self, canvas: Canvas, outcome: Outcome) -> None:
        """Whoever was wrong is shown beside the piece that they went for."""
        crowd: Counter[str] = Counter()
        for attempt in filter(None, (outcome.attempts[seat] for seat in outcome.at_fault)):
            piece = self.tabletop.referee.pieces_for(attempt.answer)[0]
            home = piece_box(self.tabletop.plinths[piece])
            row, column = divmod(crowd[piece], 4)
            crowd[piece] += 1
            spot = Box(home.x - 10 + 44 * column, home.y - 6 + 44 * row, 64, 64)
            canvas.panel(spot, theme.NIGHT, 32, border=theme.BAD)
            parts.avatar(canvas, self.setup.seats[attempt.seat], spot.inset(6), zoom=self._pop.value)

    def _draw_grab(self, canvas: Canvas, piece: str, outcome: Outcome) -> None:
        home = piece_box(self.tabletop.plinths[piece])
        # A pale copy stays behind, so that the answer can still be seen.
        draw_piece(canvas, self.tabletop.deck, piece, home, self.tabletop.aid, alpha=0.55)
        for seat in outcome.winners:
            box = self._seats[seat]
            goal = (box.right + 56 if box.x < self.tabletop.card.x else box.x - 56, box.centre[1])
            flying = Box.around(self._flight.along(home.centre, goal, 150), home.w)
            draw_piece(
                canvas,
                self.tabletop.deck,
                piece,
                flying,
                self.tabletop.aid,
                zoom=self._flight.between(1, 140 / home.w),
            )

    def _draw_speech(self, canvas: Canvas, answer: Answer, seat: int | None) -> None:
        """The host speaks if no seat does."""
        on_left = seat is None or self._seats[seat].x < self.tabletop.card.x
        under = self._pot if on_left else self._pile
        speaker = Box(under.centre[0] - 55, under.y - 104, 110, 110)
        bubble = Box(speaker.centre[0] - 126, speaker.y - 164, 252, 168).moved(12 if on_left else -12, 0)
        if seat is None:
            canvas.art("title/host", speaker, zoom=self._pop.value)
        else:
            parts.avatar(canvas, self.setup.seats[seat], speaker, zoom=self._pop.value)
        with canvas.group(bubble.centre, zoom=self._pop.value):
            signs.draw_bubble(canvas, answer, self.tabletop.foreign, bubble)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        view, seats, referee = self.view, self.setup.seats, self.tabletop.referee
        title = _("Play-off!") if view.play_off else rules_title((*referee.deck.standing, *referee.rules))
        canvas.text(title, _RULES, 32, theme.GOLD, align="left", bold=True, outline=theme.INK)
        draw_heap(canvas, self._pile, view.cards_left)
        if len(seats) > 1:
            draw_heap(canvas, self._pot, view.pot, pot=True)
        changes = view.outcome.changes if view.outcome else (0,) * len(seats)
        before = [score - change for score, change in zip(view.scores, changes, strict=True)]
        scores = view.scores if self._count.started else before
        for index, seat in enumerate(seats):
            counting = changes[index] and not self._count.done
            zoom = 1 + 0.5 * math.sin(math.pi * self._count.value) if counting else 1
            self._draw_player(canvas, index, players.status_of(view, index, seat.handicap_ms), scores, zoom)

    def _draw_player(
        self, canvas: Canvas, index: int, status: players.Status, scores: Sequence[int], zoom: float = 1
    ) -> None:
        seat, box = self.setup.seats[index], self._seats[index]
        players.draw_player(canvas, seat, box, status, scores[index], _leads(scores, index), zoom)
