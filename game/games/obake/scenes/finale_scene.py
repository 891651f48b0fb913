"""A show's finale: the choice layout under a race track."""

from game.core.choosing import BONUSES, RIGHT_POINTS, WRONG_POINTS, Answered
from game.core.language import _, ngettext
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.rules.events import DoubleBegan, ObakeEvent
from game.games.obake.rules.views import Phase
from game.games.obake.scenes import signs
from game.games.obake.scenes.choice_scene import ChoiceScene
from game.games.obake.scenes.obake_scene import TableSession
from game.ui import theme
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.podium import headline
from game.ui.race_track import RaceTrack

_TITLE, _TRACK, _PIECES = Box(24, 10, 1740, 60), Box(24, 78, 1872, 292), Box(690, 388, 1190, 124)
_LAST_SWING = 2 * (RIGHT_POINTS + BONUSES[0] - WRONG_POINTS)  # the most that the last card can make up


class FinaleScene(ChoiceScene):
    CARD, OFFERS, HOST = Box(90, 400, 560, 392), Box(690, 530, 1190, 262), Box(690, 374, 1190, 152)
    STAR = CARD.centre

    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session)
        self.place = "stage"
        self._track = RaceTrack(self, _TRACK, self.setup.seats)
        self._confetti: Confetti | None = None

    @property
    def _to_go(self) -> int:
        return self.view.cards_left + (self.view.phase is Phase.LIVE)

    def build(self) -> None:
        self._play_tune()

    def _progress(self, to_go: int) -> float:
        """The last card is two steps long."""
        return 1 - (to_go + bool(to_go)) / (self.setup.options.card_count + 1)

    def _name_winner(self) -> None:
        places = [1 if score == max(self.view.scores) else 2 for score in self.view.scores]
        self.host.announce(headline(self.setup.seats, places), "cheer")
        self.sound("cheer")

    def on_event(self, event: ObakeEvent) -> None:
        super().on_event(event)
        scores = self.view.scores
        if isinstance(event, Answered) and (reveal := self._reveal):
            before = [score - change for score, change in zip(scores, reveal.changes, strict=True)]
            last = not self.view.cards_left
            self._track.run(
                before,
                reveal.tow,
                self._progress(self._to_go) - self._progress(self._to_go + 1),
                1.2 if last else 0.75,
            )
            if last:
                self._confetti = Confetti(self, 1.75)
                self._track.hop.when_done(self._name_winner)
        elif isinstance(event, DoubleBegan):
            self.sound("drum_roll")
            count = sum(max(scores) - score < _LAST_SWING for score in scores)
            line = ngettext("{count} of you can still win!", "{count} of you can still win!", count)
            self.host.announce(line.format(count=count) if count > 1 else _("Double points!"), "gasp")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._track.draw(canvas, self.view.scores, self._progress(self._to_go))
        if self._confetti:
            self._confetti.draw(canvas)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        canvas.backdrop("stage")
        left = self._to_go
        canvas.text(_("The finale"), _TITLE, 40, theme.GOLD, align="left", bold=True, outline=theme.INK)
        if left:
            text = ngettext("{count} card to go", "{count} cards to go", left).format(count=left)
            canvas.text(text, _TITLE, 40, theme.PAPER, align="right", bold=True, outline=theme.INK)
        if self.shows_host and self.host.speaking:
            return  # the host stands where the pieces are
        pieces = self.referee.deck.pieces
        canvas.panel(_PIECES, theme.CARD, 32, border=theme.INK, shadow=6)
        canvas.text(_("True colours"), _PIECES.part(0.02, 0, 0.24, 1), 34, theme.INK, bold=True, wrap=True)
        for box, piece in zip(_PIECES.part(0.27, 0, 0.7, 1).columns(len(pieces)), pieces, strict=True):
            self._draw_piece(canvas, Box.around(box.centre, min(box.w, box.h - 8)), piece)

    def draw_banner(self, canvas: Canvas, card: Box) -> None:
        if not self.view.double:
            super().draw_banner(canvas, card)
            return
        canvas.dim(0.55)
        drum = Box.around(self.OFFERS.centre, 320)
        canvas.art("show/drum", drum.moved(6 * self.sway(0.14), 0), zoom=self._pop.value)
        signs.draw_banner(canvas, _("The last card!"), card, self._pop.value)
