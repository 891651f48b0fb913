"""A match at the table. From the wait before a card until its verdict, nothing moves."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from game.core.choosing import Picked
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, click_of
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.events import (
    BoutBegan,
    CardShown,
    DoubleBegan,
    Judged,
    Mistake,
    ObakeEvent,
    PlayOffBegan,
    SpotMoved,
    WaitBegan,
)
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.rules.views import Outcome, Phase
from game.games.obake.scenes import players, signs
from game.games.obake.scenes.cards import CardFace, draw_back, draw_heap, draw_piece
from game.games.obake.scenes.obake_scene import ObakeScene, TableSession
from game.games.obake.scenes.tabletop import Tabletop, people_of, piece_box
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.host import Commentator
from game.ui.offer_panels import DISASTERS
from game.ui.tween import SETTLED, overshoot, slowing

_FORFEIT = (130, 91)  # a card on its way to the winner
_PAW = 150  # its width
_BELOW = 1200  # where a paw is off the screen
_HOST_ASIDE, _HOST_BELOW = Box(20, 336, 350, 490), Box(360, 900, 1200, 170)


def _leads(scores: Sequence[int], seat: int) -> bool:
    return scores[seat] > max((*scores[:seat], *scores[seat + 1 :]), default=math.inf)


class TableScene(ObakeScene):
    def __init__(self, context: AppContext, session: TableSession) -> None:
        options, seats = session.setup.options, session.setup.seats
        self.tabletop = Tabletop(context, options.referee, options.foreign, options.aloud)
        table = self.tabletop.table
        self._seats = [Box(*place) for place in table.seats]
        taken = (*self._seats[: len(seats)], *self.tabletop.plinths.values())
        self._host_below = any(map(_HOST_ASIDE.meets, taken))
        super().__init__(context, session, table.backdrop, _HOST_BELOW if self._host_below else _HOST_ASIDE)
        self._commentator = Commentator(self.host, seats)
        self._pot, self._pile = Box(*table.pot), Box(*table.pile)
        self._reach = self._snatch = self._flight = self._count = self._sweep = SETTLED
        self._swept: tuple[CardFace, Point] | None = None  # the last card, and where it goes

    @property
    def shows_host(self) -> bool:
        """On a full table the host stands where a photo finish goes, and waits for that to end."""
        outcome = self.view.outcome
        return super().shows_host and not (self._host_below and outcome and outcome.photo_finish)

    def action_at_click(self, given: Input) -> str | None:
        click = click_of(given)
        return click and (TAKE if self.setup.options.spotlight else self.tabletop.action_at(click))

    def on_event(self, event: ObakeEvent) -> None:
        super().on_event(event)
        match event:
            case Judged():
                self._begin_verdict()
            case WaitBegan():
                self.skip()
                self._sweep = self.tween(0.3 if self._swept else 0)
                self._sweep.when_done(self._forget_swept)
            case PlayOffBegan() | DoubleBegan() | BoutBegan() | CardShown():
                self._swept = None
            case Picked() if not self.view.ruling:
                self.sound("pick")
            case Mistake():
                self.sound("wrong")
            case SpotMoved():
                self.sound("tick")

    def _forget_swept(self) -> None:
        self._swept = None

    def _begin_verdict(self) -> None:
        card, outcome = self.view.card, self.view.outcome
        assert card and outcome
        reach = 0.95 if outcome.photo_finish else 0.2  # slow motion
        self._pop = self.tween(0.25, ease=overshoot)
        self._reach = self.tween(reach, ease=slowing)
        self._snatch = self._reach.then(0.35, 0.2)
        self._flight = self.tween(0.45, 0.15)
        self._count = self.tween(0.3, max(0.55, reach), slowing)
        self._swept = (self.face(card), self._taker(outcome))
        if outcome.photo_finish:
            self.sound("dead_heat" if len(outcome.winners) > 1 else "gasp")
        else:
            self.sound("right" if outcome.winners else "reveal")
        self.after(reach, partial(self._react, outcome))

    def _react(self, outcome: Outcome) -> None:
        """The paws have arrived."""
        if self.view.outcome is not outcome:
            return
        if outcome.winners:
            if outcome.verdict.answer.manner == GRAB:
                self.sound("snatch")
            self.sound(f"voice{self.setup.seats[outcome.winners[0]].avatar}_win")
        if outcome.at_fault:
            self.sound(self._disaster(outcome.at_fault[0]))
        times = [attempt.adjusted_ns for attempt in outcome.ranking]
        margin = times[1] - times[0] if times[1:] else None
        right = [attempt.seat for attempt in outcome.ranking]
        if not self.view.practice:
            self._commentator.observe(outcome.winners, right, outcome.at_fault, self.view.scores, margin)
        if not self.host.speaking:
            self.remark_on_rules(outcome)

    def _disaster(self, seat: int) -> str:
        return DISASTERS[(seat + self.view.turn) % len(DISASTERS)]

    def _taker(self, outcome: Outcome) -> Point:
        return (self._seats[outcome.winners[0]] if outcome.winners else self._pot).centre

    def upcoming(self) -> Iterator[Paint]:
        """Nothing is loaded during a race, so all that a race may show is loaded before it."""
        yield from super().upcoming()
        view, tabletop = self.view, self.tabletop
        if view.phase not in (Phase.READY, Phase.WAITING):
            return
        for seat in view.playing:
            for blind in (False, True):
                status = players.wrong(self.setup.seats[seat], blind)
                yield partial(self._draw_player, index=seat, status=status, scores=view.scores)
        for answer in tabletop.referee.answers:
            yield partial(tabletop.draw_light, answer=answer)
            if self.setup.options.spotlight:
                yield partial(tabletop.draw_offer, offer=answer)

    def paint(self, canvas: Canvas) -> None:
        view, tabletop = self.view, self.tabletop
        tabletop.draw_ground(canvas)
        if not (view.outcome and view.outcome.photo_finish):  # which takes the keys' place
            draw_keys = tabletop.draw_single_keys if self.setup.options.spotlight else tabletop.draw_key_rows
            seats, controllers = self.setup.seats, self.session.controllers
            rows = view.playing if view.queue else range(len(seats))
            draw_keys(canvas, people_of([seats[row] for row in rows], [controllers[row] for row in rows]))
        if lit := (view.outcome.verdict.answer if view.outcome else view.offer):
            tabletop.draw_light(canvas, lit)
        self._draw_surroundings(canvas)
        if view.card and view.outcome:
            self._draw_verdict(canvas, view.card, view.outcome)
        else:
            tabletop.draw_pieces(canvas)
            self._draw_card(canvas, tabletop.card)
        if view.offer:
            tabletop.draw_offer(canvas, view.offer)
        self.draw_over_card(canvas, tabletop.card, tabletop.caption)

    def _draw_card(self, canvas: Canvas, box: Box) -> None:
        if card := self.view.card:
            self.face(card).draw(canvas, box)
            return
        draw_back(canvas, box)
        if self.view.phase is Phase.WAITING and self._swept and not self._sweep.done:
            face, (x, y) = self._swept
            move = self._sweep.along((0, 0), (x - box.centre[0], y - box.centre[1]))
            with canvas.group(box.centre, move=move, zoom=self._sweep.between(1, 0.1)):
                face.draw(canvas, box)

    def _draw_verdict(self, canvas: Canvas, card: Card, outcome: Outcome) -> None:
        tabletop, answer, alpha = self.tabletop, outcome.verdict.answer, min(1, self._pop.value)
        grabbed = answer.manner == GRAB and outcome.winners
        tabletop.draw_pieces(canvas, tabletop.referee.pieces_for(answer), [answer.what] if grabbed else [])
        self.face(card).draw(canvas, tabletop.card, outcome.verdict)
        tabletop.draw_reasons(canvas, card, outcome.verdict, alpha)
        self._draw_mistakes(canvas, outcome)
        if grabbed:
            self._draw_grab(canvas, answer.what, outcome)
        elif answer.manner != GRAB:
            self._draw_speech(canvas, answer, outcome.winners[0] if outcome.winners else None)
        if outcome.photo_finish and self._reach.done:
            keys = tabletop.keys
            strip = Box.around(keys.centre, min(1860, 420 + 420 * len(outcome.ranking)), keys.h - 10)
            players.draw_photo_finish(canvas, outcome, self.setup.seats, strip)
        for seat in outcome.payers if not self._flight.done else ():
            centre = self._flight.along(self._seats[seat].centre, self._taker(outcome), 140)
            draw_back(canvas, Box.around(centre, *_FORFEIT))

    def _draw_mistakes(self, canvas: Canvas, outcome: Outcome) -> None:
        """A wrong grab meets its disaster at the piece that it went for. A wrong word only shows a face."""
        crowd: Counter[str] = Counter()
        for attempt in filter(None, (outcome.attempts[seat] for seat in outcome.at_fault)):
            piece, seat = self.tabletop.referee.pieces_for(attempt.answer)[0], self.setup.seats[attempt.seat]
            home = piece_box(self.tabletop.plinths[piece])
            row, column = divmod(crowd[piece], 4)
            crowd[piece] += 1
            if attempt.answer.manner == GRAB and crowd[piece] == 1:
                grip = (home.x + home.w * 0.3, self._reach.between(_BELOW, home.bottom + 30))
                parts.paw(canvas, seat, grip, _PAW * 0.8)
                if self._reach.done:
                    disaster = Box.around((grip[0], grip[1] - 30), 170)
                    canvas.art(f"disasters/{self._disaster(attempt.seat)}", disaster, zoom=self._pop.value)
            spot = Box(home.x - 10 + 44 * column, home.y - 6 + 44 * row, 64, 64)
            canvas.panel(spot, theme.NIGHT, 32, border=theme.BAD)
            parts.avatar(canvas, seat, spot.inset(6), mood="caught", zoom=self._pop.value)

    def _draw_grab(self, canvas: Canvas, piece: str, outcome: Outcome) -> None:
        """The winner's paw takes the piece away. In a photo finish the runner-up's closes on nothing."""
        tabletop, home = self.tabletop, piece_box(self.tabletop.plinths[piece])
        # A pale copy stays behind, so that the answer can still be seen.
        draw_piece(canvas, tabletop.deck, piece, home, tabletop.aid, alpha=0.55)
        x, y = home.centre[0], home.centre[1] + home.h * 0.25
        away = self._snatch.between(0, _BELOW - home.y)
        draw_piece(canvas, tabletop.deck, piece, home.moved(0, away), tabletop.aid)
        rivals = outcome.ranking[: 2 if outcome.photo_finish else 1]
        for attempt, side in zip(rivals, (-1, 1) if outcome.photo_finish else (0,), strict=True):
            won = attempt.seat in outcome.winners
            grip = (x + side * _PAW * 0.4, self._reach.between(_BELOW, y) + (away if won else 50))
            parts.paw(canvas, self.setup.seats[attempt.seat], grip, _PAW, closed=self._reach.done)

    def _draw_speech(self, canvas: Canvas, answer: Answer, seat: int | None) -> None:
        """The host speaks if no seat does."""
        on_left = seat is None or self._seats[seat].x < self.tabletop.card.x
        under = self._pot if on_left else self._pile
        speaker = Box(under.centre[0] - 55, under.y - 104, 110, 110)
        bubble = Box(speaker.centre[0] - 126, speaker.y - 164, 252, 168).moved(12 if on_left else -12, 0)
        if seat is None:
            canvas.art("title/host", speaker, zoom=self._pop.value)
        else:
            parts.avatar(canvas, self.setup.seats[seat], speaker, mood="winning", zoom=self._pop.value)
        with canvas.group(bubble.centre, zoom=self._pop.value):
            signs.draw_bubble(canvas, answer, self.tabletop.foreign, bubble)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        view, seats = self.view, self.setup.seats
        self.draw_title(canvas)
        draw_heap(canvas, self._pile, view.cards_left)
        if len(seats) > 1:
            draw_heap(canvas, self._pot, view.pot, pot=True)
        changes = view.outcome.changes if view.outcome else (0,) * len(seats)
        before = [score - change for score, change in zip(view.scores, changes, strict=True)]
        scores = view.scores if self._count.started else before
        for index in range(len(seats)):
            counting = changes[index] and not self._count.done
            zoom = 1 + 0.5 * math.sin(math.pi * self._count.value) if counting else 1
            status = players.status_of(view, index, self.setup)
            if view.outcome and view.outcome.photo_finish and not (self._reach.done or status.out):
                status = players.Status(mood="thinking")  # the paws tell who has won
            self._draw_player(canvas, index, status, scores, zoom)

    def _draw_player(
        self, canvas: Canvas, index: int, status: players.Status, scores: Sequence[int], zoom: float = 1
    ) -> None:
        seat, box = self.setup.seats[index], self._seats[index]
        players.draw_player(canvas, seat, box, status, scores[index], _leads(scores, index), zoom)
