"""A match at the table. From the wait before a card until its verdict, nothing moves."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.core.language import _
from game.core.match import Event
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, click_of, command_of
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.match import HELD, NEXT, ObakeMatch, Outcome, Phase
from game.games.obake.rules.options import rules_title
from game.games.obake.rules.race import Race
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.scenes import players, signs
from game.games.obake.scenes.card_scene import CardScene
from game.games.obake.scenes.cards import CardFace, draw_back, draw_heap, draw_piece
from game.games.obake.scenes.tabletop import Tabletop, piece_box
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot, slowing

_RULES = Box(24, 14, 560, 56)
_FORFEIT = (130, 91)  # a card on its way to the winner
_CULPRIT = 64


def _leads(scores: list[int], seat: int) -> bool:
    return scores[seat] > max(scores[:seat] + scores[seat + 1 :], default=math.inf)


class TableScene(CardScene[ObakeMatch]):
    held = frozenset(HELD)

    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self.top = Tabletop(context, self.match.referee, self.match.setup.options["foreign"])
        self.place = self.top.table.backdrop
        self._seats = [Box(*place) for place in self.top.table.seats]
        self._pot, self._pile = Box(*self.top.table.pot), Box(*self.top.table.pile)
        self._pop = self._flight = self._count = self._sweep = SETTLED
        self._swept: tuple[CardFace, Point] | None = None  # the last card, and where it goes
        self._still = False  # whether the last picture had nothing in mid-movement
        self._photo_ready: Race | None = None  # the race whose photo finish is ready to be shown

    @property
    def holding(self) -> bool:
        return super().holding and (self._still or self.match.phase is Phase.LIVE)

    def on_input(self, given: Input) -> bool:
        click = click_of(given)
        if (click or command_of(given) == "accept") and self.match.phase is Phase.VERDICT:
            return self.match.may_dismiss(self.now) and self.act(None, NEXT)
        return self.click(click and (TAKE if self.match.spotlight else self.top.action_at(click)))

    def on_event(self, event: Event) -> None:
        if event.name == "press":
            return
        self.redraw()
        if event.name == "verdict":
            self._begin_verdict()
        elif event.name == "waiting":
            self.skip()
            self._still = False
            self._sweep = self.tween(0.3 if self._swept else 0)
            self.get_ready()
        elif event.name == "play_off":
            self._swept = None
            self._pop = self.tween(0.35, ease=overshoot)
            self.sound("reveal")
        elif event.name == "card_shown":
            self._swept = None
            self.sound("flip")
        elif sound := {"false_start": "false_start", "out": "wrong", "spot": "tick"}.get(event.name):
            self.sound(sound)

    def on_over(self) -> None:
        self.after(0.2, self.leave)

    def _begin_verdict(self) -> None:
        race, outcome = self.match.race, self.match.outcome
        assert race and outcome
        self._pop = self.tween(0.25, ease=overshoot)
        self._flight = self.tween(0.45, 0.15)
        self._count = self.tween(0.3, 0.55, slowing)
        self._swept = (self._face(race.card), self._taker(outcome))
        if race.photo_finish:
            self.prepare(partial(self._render_photo_finish, race))
        if not outcome.winners:
            self.sound("reveal")
            return
        self.sound("dead_heat" if len(outcome.winners) > 1 else "right")
        voice = f"voice{self.setup.seats[outcome.winners[0]].avatar}"
        self.after(0.15, partial(self.sound, "fly" if race.verdict.answer.manner == GRAB else voice))
        self.after(0.55, partial(self.sound, voice if race.verdict.answer.manner == GRAB else "point"))

    def _render_photo_finish(self, race: Race, canvas: Canvas) -> None:
        self._draw_photo_finish(canvas, race)
        self._photo_ready = race
        self.redraw()

    def _taker(self, outcome: Outcome) -> Point:
        return (self._seats[outcome.winners[0]] if outcome.winners else self._pot).centre

    def _face(self, card: Card) -> CardFace:
        return CardFace(self.top.deck, card, (self.setup.seed, self.match.turn), self.top.aid)

    def ahead(self) -> Iterator[Paint]:
        match, top = self.match, self.top
        yield from top.ahead(self._face(match.pile[0]))
        yield partial(draw_heap, box=self._pile, count=len(match.pile) - 1)
        for offer in match.spotlight.offers if match.spotlight else ():
            yield partial(top.draw_light, answer=offer)
            yield partial(top.draw_offer, offer=offer)
        answer = top.referee.judge(match.pile[0]).answer
        for seat in match.playing:
            for status in (players.wrong(), players.wrong(blind=True), players.won(0)):
                yield partial(self._draw_player, index=seat, status=status, scores=match.scores)
            yield partial(self._draw_culprit, seat=seat, spot=Box(0, 0, _CULPRIT, _CULPRIT))
        for speaker in (*match.playing, None) if answer.manner != GRAB else ():
            yield partial(self._draw_speech, answer=answer, seat=speaker)
        if len(match.playing) > 1:
            yield partial(draw_heap, box=self._pot, count=match.pot + 1, pot=True)
            yield partial(draw_back, box=Box(0, 0, *_FORFEIT))
            yield top.draw_ground  # without the keys, as under a photo finish

    def paint(self, canvas: Canvas) -> None:
        match, top = self.match, self.top
        self._still = self._sweep.done
        hands = [each for each in zip(self.setup.seats, self.play.hands, strict=True) if each[1]]
        filmed = match.phase is Phase.VERDICT and match.race and match.race.photo_finish
        top.draw_ground(canvas, () if filmed else hands)
        if match.phase is Phase.VERDICT and match.race and match.outcome:
            self._paint_verdict(canvas, match.race, match.outcome)
        elif match.race or self.showing:
            self._paint_live(canvas, match.race.card if match.race else match.pile[0])
        else:
            self._paint_wait(canvas)

    def _paint_wait(self, canvas: Canvas) -> None:
        match, top = self.match, self.top
        self._draw_surroundings(canvas)
        top.draw_pieces(canvas)
        draw_back(canvas, top.card)
        if match.phase is Phase.READY:
            text = _("Play-off!") if match.play_off else _("Get ready!")
            signs.draw_banner(canvas, text, top.card, self._pop.value)
            if match.play_off:
                signs.draw_captions(canvas, [_("A tie! The next card decides.")], top.caption)
        elif self._still:
            self._swept = None
        elif self._swept:
            face, goal = self._swept
            centre, zoom = self._sweep.along(top.card.centre, goal), self._sweep.between(1, 0.1)
            canvas.layer(
                (face, None), top.card, lambda inner: face.paint(inner, top.card), centre=centre, zoom=zoom
            )

    def _paint_live(self, canvas: Canvas, card: Card) -> None:
        top, light = self.top, self.match.spotlight
        offer = light and (light.offer(light.steps) if self.showing else light.lit)
        if offer:
            top.draw_light(canvas, offer)
        self._draw_surroundings(canvas)
        top.draw_pieces(canvas)
        self._face(card).show(canvas, top.card)
        if offer:
            top.draw_offer(canvas, offer)

    def _paint_verdict(self, canvas: Canvas, race: Race, outcome: Outcome) -> None:
        top, answer = self.top, race.verdict.answer
        grabbed = answer.manner == GRAB and outcome.winners
        top.draw_light(canvas, answer)
        self._draw_surroundings(canvas)
        top.draw_pieces(canvas, top.referee.pieces_for(answer), [answer.what] if grabbed else [])
        self._face(race.card).show(canvas, top.card, race.verdict)
        top.draw_reasons(canvas, race.card, race.verdict, min(1, self._pop.value))
        self._draw_mistakes(canvas, race)
        if self._photo_ready is race:
            self._draw_photo_finish(canvas, race)
        for seat in outcome.payers if not self._flight.done else ():
            centre = self._flight.along(self._seats[seat].centre, self._taker(outcome), 140)
            draw_back(canvas, Box.around(centre, *_FORFEIT))
        if grabbed:
            self._draw_grab(canvas, answer.what, outcome)
        elif answer.manner != GRAB:
            self._draw_speech(canvas, answer, outcome.winners[0] if outcome.winners else None)
        if self.match.waits_for_key and not self.play.watching:
            parts.hints(canvas, self.context, [("accept", _("Next card"))], top.card.part(0, 0.87, 1, 0.106))

    def _draw_photo_finish(self, canvas: Canvas, race: Race) -> None:
        keys = self.top.keys
        strip = Box.around(keys.centre, min(1860, 420 + 420 * len(race.ranking())), keys.h - 10)
        paint = partial(players.paint_photo_finish, race=race, seats=self.setup.seats, box=strip)
        canvas.layer(race, strip, paint, alpha=min(1, self._pop.value))

    def _draw_mistakes(self, canvas: Canvas, race: Race) -> None:
        """Whoever was wrong is caught beside the piece that they went for."""
        crowd: Counter[str] = Counter()
        for seat in race.at_fault():
            piece = self.top.referee.pieces_for(race.attempts[seat].answer)[0]
            home = piece_box(self.top.plinths[piece])
            row, column = divmod(crowd[piece], 4)
            spot = Box(home.x - 10 + 44 * column, home.y - 6 + 44 * row, _CULPRIT, _CULPRIT)
            crowd[piece] += 1
            self._draw_culprit(canvas, seat, spot)

    def _draw_culprit(self, canvas: Canvas, seat: int, spot: Box) -> None:
        canvas.panel(spot, theme.NIGHT, 32, border=theme.BAD)
        parts.avatar(canvas, self.setup.seats[seat], spot.inset(6), zoom=self._pop.value)

    def _draw_grab(self, canvas: Canvas, piece: str, outcome: Outcome) -> None:
        home = piece_box(self.top.plinths[piece])
        # A pale copy stays behind, so that the answer can still be seen.
        draw_piece(canvas, self.top.deck, piece, home, self.top.aid, alpha=0.55)
        for seat in outcome.winners:
            box = self._seats[seat]
            goal = (box.right + 56 if box.x < self.top.card.x else box.x - 56, box.centre[1])
            flying = Box.around(self._flight.along(home.centre, goal, 150), home.w)
            draw_piece(
                canvas, self.top.deck, piece, flying, self.top.aid, zoom=self._flight.between(1, 140 / home.w)
            )

    def _draw_speech(self, canvas: Canvas, answer: Answer, seat: int | None) -> None:
        """The host speaks if no seat does."""
        on_left = seat is None or self._seats[seat].x < self.top.card.x
        under = self._pot if on_left else self._pile
        speaker = Box(under.centre[0] - 55, under.y - 104, 110, 110)
        bubble = Box(speaker.centre[0] - 126, speaker.y - 164, 252, 168).moved(12 if on_left else -12, 0)
        if seat is None:
            canvas.art("title/host", speaker, zoom=self._pop.value)
        else:
            parts.avatar(canvas, self.setup.seats[seat], speaker, zoom=self._pop.value)
        paint = partial(signs.paint_bubble, answer=answer, foreign=self.top.foreign, box=bubble)
        canvas.layer((answer, self.top.foreign), bubble, paint, zoom=self._pop.value)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        match, seats, deck = self.match, self.setup.seats, self.top.deck
        title = _("Play-off!") if match.play_off else rules_title((*deck.standing, *match.referee.rules))
        canvas.text(title, _RULES, 32, theme.GOLD, align="left", bold=True, outline=theme.INK)
        draw_heap(canvas, self._pile, len(match.pile) - bool(self.showing and not match.race))
        if len(seats) > 1:
            draw_heap(canvas, self._pot, match.pot, pot=True)
        pending = match.outcome.changes if match.outcome and not self._count.started else [0] * len(seats)
        scores = [score - change for score, change in zip(match.scores, pending, strict=True)]
        for index in range(len(seats)):
            changed = match.outcome and match.outcome.changes[index]
            zoom = 1 + 0.5 * math.sin(math.pi * self._count.value) if changed and not self._count.done else 1
            self._draw_player(canvas, index, players.status_of(match, index), scores, zoom)

    def _draw_player(
        self, canvas: Canvas, index: int, status: players.Status, scores: list[int], zoom: float = 1
    ) -> None:
        seat, box = self.setup.seats[index], self._seats[index]
        players.draw_player(canvas, seat, box, status, scores[index], _leads(scores, index), zoom)
