"""A match in the choice layout. From a card's wait, nothing moves for as long as adults race."""

from collections.abc import Iterator
from functools import partial

from game.core.choosing import OFFER_ACTIONS, QuestionView, Reveal
from game.core.language import _
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input
from game.games.obake.content import words
from game.games.obake.content.table import table_for
from game.games.obake.rules.card_rules import ABSENT, SHOUT
from game.games.obake.rules.events import Judged, ObakeEvent, WaitBegan
from game.games.obake.rules.views import Outcome, Phase
from game.games.obake.scenes import players, signs
from game.games.obake.scenes.cards import draw_back, draw_heap, draw_piece
from game.games.obake.scenes.obake_scene import ObakeScene, TableSession
from game.games.obake.scenes.remarks import SNAILS
from game.ui import parts, remarks, theme
from game.ui.context import AppContext
from game.ui.offer_panels import PLAYERS
from game.ui.offers import Offers

_CAPTION, _PIECES, _PILE = Box(260, 424, 1400, 56), Box(24, 84, 540, 330), Box(80, 600, 150, 170)


class ChoiceScene(ObakeScene):
    CARD, OFFERS, HOST = Box(675, 16, 570, 399), Box(300, 494, 1320, 292), Box(1290, 84, 600, 380)
    STAR: Point = 190, OFFERS.centre[1]  # where a junior who shines appears

    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session, table_for(session.setup.options.referee.deck).backdrop, self.HOST)
        self._offers = Offers(self, self.OFFERS, self.host, star_at=self.STAR)
        self._count = self.setup.options.offers

    @property
    def racing(self) -> bool:
        question = self.view.question
        return super().racing and question is not None and question.racing

    @property
    def urgent(self) -> bool:
        """An uneven race shows each pick at once, even on a slow display."""
        question = self.view.question
        return super().urgent or (question is not None and bool(question.picked))

    def upcoming(self) -> Iterator[Paint]:
        """Nothing is loaded during a race, so the panels of those who have picked are loaded before it."""
        yield from super().upcoming()
        view = self.view
        if view.phase in (Phase.READY, Phase.WAITING):
            picked = QuestionView(self._count, 0, frozenset(view.playing), None, True, None)
            yield partial(self._offers.draw_players, question=picked, scores=view.scores, count=self._count)

    def action_at_click(self, given: Input) -> str | None:
        pick = self._offers.clicked(given, self._count)
        return OFFER_ACTIONS[pick.offer] if pick else None

    def on_event(self, event: ObakeEvent) -> None:
        super().on_event(event)
        view = self.view
        if not view.ruling:  # a vote is picked too, but not among the offers
            self._offers.on_event(event, view.question)
        if isinstance(event, WaitBegan):
            self.skip()
        elif isinstance(event, Judged) and (outcome := view.outcome):
            # This comes just after the shared remarks, which go first.
            self.after(0.55, lambda: self._remark(outcome))

    def _remark(self, outcome: Outcome) -> None:
        if self.holding:
            return
        # The first snail is explained at once, whatever else the host was saying.
        if players.shows_snails(self.setup) and any(self.view.handicaps_ms):
            self.host.say(SNAILS)
        if self.host.speaking:
            return
        # A shout ends the card early, so then nobody was slow.
        if not self.remark_on_rules(outcome) and len(self._late) == 1 and SHOUT not in self.view.offers:
            self.host.say(remarks.TOO_LATE, name=self.setup.seats[self._late[0]].name)

    @property
    def _reveal(self) -> Reveal | None:
        return self.view.question.reveal if self.view.question else None

    @property
    def _late(self) -> list[int]:
        reveal = self._reveal
        return [seat for seat in self.view.playing if reveal and reveal.picks[seat] is None]

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        self._draw_surroundings(canvas)
        if view.card:
            self.face(view.card).draw(canvas, self.CARD, view.outcome.verdict if view.outcome else None)
        else:
            draw_back(canvas, self.CARD)
        if view.question:
            self._offers.draw(canvas, view.question, self._draw_offer)
        else:
            for box in self._offers.boxes(self._count):
                canvas.panel(box, theme.PANEL, 32, border=theme.INK, shadow=8)
                canvas.art("icons/question", box.inset(90), theme.EDGE)
        idle = [seat for seat in range(len(view.scores)) if seat not in view.playing]
        self._offers.draw_players(canvas, view.question, view.scores, self._count, idle)
        self._draw_statuses(canvas)
        self.draw_over_card(canvas, self.CARD, _CAPTION)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        canvas.backdrop(self.place or "")
        self.draw_title(canvas)
        self._draw_pieces(canvas)
        draw_heap(canvas, _PILE, self.view.cards_left)
        if outcome := self.view.outcome:
            signs.draw_captions(canvas, words.reasons(outcome.verdict), _CAPTION)

    def _draw_offer(self, canvas: Canvas, box: Box, index: int) -> None:
        foreign, aid = words.foreign_language(self.setup.options.foreign), self.context.settings.colour_aid
        signs.draw_offer(
            canvas, box, self.referee.deck, self.view.offers[index], foreign, aid, self.setup.options.aloud
        )

    def _draw_pieces(self, canvas: Canvas) -> None:
        """All of them, since a card is solved from their true colours."""
        deck = self.referee.deck
        canvas.panel(_PIECES, theme.CARD, 32, border=theme.INK, shadow=6)
        canvas.text(_("True colours"), _PIECES.part(0.05, 0.02, 0.9, 0.14), 30, theme.INK, bold=True)
        half = (len(deck.pieces) + 1) // 2
        rows = _PIECES.trimmed(12, 54, 12, 12).rows(2, 4)
        for row, pieces in zip(rows, (deck.pieces[:half], deck.pieces[half:]), strict=True):
            for box, piece in zip(row.columns(len(pieces), 0, row.w / half), pieces, strict=True):
                self._draw_piece(canvas, Box.around(box.centre, min(box.w, box.h)), piece)

    def _draw_piece(self, canvas: Canvas, place: Box, piece: str) -> None:
        """A verdict ticks the answer and crosses out what the card rules out."""
        draw_piece(canvas, self.referee.deck, piece, place, self.context.settings.colour_aid)
        card, outcome = self.view.card, self.view.outcome
        if not (card and outcome):
            return
        right = piece == outcome.verdict.answer.what
        if right or (outcome.verdict.reason == ABSENT and words.ruled_out(self.referee.deck, card, piece)):
            parts.verdict(canvas, right, (place.x + 18, place.y + 26), 26)

    def _draw_statuses(self, canvas: Canvas) -> None:
        """Under each player: a false start or a handicap, and after the reveal a word on how they did."""
        reveal = self._reveal
        line = Box(PLAYERS.x, PLAYERS.bottom + 6, PLAYERS.w, 50)
        for seat, box in enumerate(line.columns(len(self.setup.seats), 10, 360)):
            status = players.status_of(self.view, seat, self.setup)
            rank = reveal.ranks[seat] if reveal else None
            if reveal and seat in reveal.helped:
                canvas.text(_("Helping hand"), box, 30, theme.GOOD, bold=True)
            elif rank == 0:
                canvas.text(_("Quickest!"), box, 40, theme.GOLD, bold=True)
            elif rank == 1:
                canvas.text(_("Next quickest"), box, 30, theme.GOOD, bold=True)
            elif seat in self._late:
                canvas.text(_("Nothing lost"), box, 30, theme.PAPER)
            elif status.colour == theme.BAD and not (reveal and self.setup.seats[seat].junior):
                canvas.text(status.text, box, 30, theme.BAD, bold=True)
            elif status.snails and not reveal:
                players.draw_snails(canvas, status.snails, box)
            elif not reveal:
                canvas.text(status.text, box, 28, theme.MUTED)
