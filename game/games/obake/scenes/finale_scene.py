"""The first leg of a show's finale: the choice layout under a race track."""

from game.core.choosing import Answered
from game.core.language import _, ngettext
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.rules.events import ObakeEvent
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.choice_scene import ChoiceScene
from game.games.obake.scenes.obake_scene import TableSession
from game.ui import theme
from game.ui.context import AppContext
from game.ui.race_track import RaceTrack

_TITLE, _TRACK, _PIECES = Box(24, 12, 1740, 60), Box(24, 78, 1872, 296), Box(690, 388, 1190, 124)


class FinaleScene(ChoiceScene):
    CARD, OFFERS, HOST = Box(100, 400, 560, 392), Box(690, 530, 1190, 262), Box(690, 374, 1190, 152)
    STAR = CARD.centre

    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session)
        self.place = "stage"
        self._track = RaceTrack(self, _TRACK, self.setup.seats)

    @property
    def _to_go(self) -> int:
        return self.view.cards_left + (self.view.phase is Phase.LIVE)

    def build(self) -> None:
        self._play_tune()

    def on_event(self, event: ObakeEvent) -> None:
        super().on_event(event)
        scores = self.view.scores
        if isinstance(event, Answered) and (reveal := self._reveal):
            before = [score - change for score, change in zip(scores, reveal.changes, strict=True)]
            self._track.run(before, 0.75)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._track.draw(canvas, self.view.scores)

    def _draw_surroundings(self, canvas: Canvas) -> None:
        canvas.backdrop("stage")
        left = self._to_go
        title = f"{_('The finale')} · {_('Everything counts triple!')}"
        canvas.panel(_TITLE, theme.NIGHT, 30)
        canvas.text(title, _TITLE.trimmed(left=28, right=480), 40, theme.GOLD, align="left", bold=True)
        if left:
            text = ngettext("{count} card to go", "{count} cards to go", left).format(count=left)
            canvas.text(text, _TITLE.inset(28, 0), 40, theme.PAPER, align="right", bold=True)
        if self.shows_host and self.host.speaking:
            return  # the host stands where the pieces are
        pieces = self.referee.deck.pieces
        canvas.panel(_PIECES, theme.CARD, 32, border=theme.INK, shadow=6)
        canvas.text(_("True colours"), _PIECES.part(0.02, 0, 0.24, 1), 34, theme.INK, bold=True, wrap=True)
        for box, piece in zip(_PIECES.part(0.27, 0, 0.7, 1).columns(len(pieces)), pieces, strict=True):
            self._draw_piece(canvas, Box.around(box.centre, min(box.w, box.h - 8)), piece)
