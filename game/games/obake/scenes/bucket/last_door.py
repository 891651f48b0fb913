"""The end of a show's finale: the bucket under the race track."""

from functools import partial

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.rules.bucket import BucketEvent, BucketFell, BucketView, Step, TurnBegan
from game.games.obake.scenes.bucket import props
from game.games.obake.scenes.bucket.scene import BucketScene, BucketSession
from game.games.obake.scenes.bucket.theatre import Motion, Theatre
from game.ui import theme
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.offer_panels import PLAYERS
from game.ui.race_track import RaceTrack

_TRACK, _HOST = Box(24, 158, 1872, 214), Box(1470, 384, 420, 440)
_ZOOM = 0.72  # the theatre leaves room for the track


class LastDoorScene(BucketScene):
    def __init__(self, context: AppContext, session: BucketSession) -> None:
        super().__init__(context, session)
        self._theatre = Theatre(self.setup, self._doors, _ZOOM)
        self._track = RaceTrack(self, _TRACK, self._seats)
        self._panels.leaders = None  # the crown waits for the podium
        self.host = Host(self, _HOST)
        self.after(0.3, partial(self.sound, "double"))

    def build(self) -> None:
        self._play_tune()

    def _play_tune(self) -> None:
        self.context.audio.tune("finale", urgent=True)

    def on_event(self, event: BucketEvent) -> None:
        super().on_event(event)
        view = self.view
        if isinstance(event, TurnBegan):
            line = _("The very last door!") if view.turn == view.turns - 1 else _("Everything counts triple!")
            self.host.announce(line, "gasp")
        elif isinstance(event, BucketFell) and view.trick:
            before = [score - gain for score, gain in zip(view.scores, view.trick.gains, strict=True)]
            self._track.run(before, 1.2, 1.2)
            self.after(1.2, partial(self.sound, "overtake"))

    def _paint_view(self, canvas: Canvas, view: BucketView, motion: Motion) -> None:
        super()._paint_view(canvas, view, motion)
        self._track.draw(canvas, view.scores)

    def _headline(self, view: BucketView) -> tuple[str, str]:
        if view.step is not Step.STARTING:
            return super()._headline(view)
        name = self._seats[view.trickster].name
        return _("The last door"), _("{name} is last, and gets the bucket!").format(name=name)

    def _draw_records(self, canvas: Canvas, view: BucketView) -> None:
        """Under each player who picks: the total that each door would bring. A crown marks a new lead."""
        if not view.question:
            return
        for seat, panel in enumerate(self._panels.boxes):
            line = Box(panel.x, PLAYERS.bottom, panel.w, 54)
            for door, cell in enumerate(line.columns(self._doors, 4) if seat != view.trickster else ()):
                total = view.scores[seat] + view.heaps[door] * view.factor
                canvas.panel(cell, props.LEAVES[door], 14)
                canvas.text(str(total), cell.inset(4, 0), 38, theme.INK, bold=True)
                if view.scores[seat] < max(view.scores) < total:
                    canvas.art("icons/crown", Box.around((cell.x + 16, cell.y), 36), theme.GOLD, angle=16)
