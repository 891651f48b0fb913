"""The end of a show's finale: the race track before each turn of the bucket, until a curtain hides it."""

from functools import partial

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.rules.bucket import BucketEvent, BucketView, Step, TurnAnnounced, TurnBegan
from game.games.obake.rules.last_door import LAST_STAKE
from game.games.obake.scenes.bucket.scene import BucketScene, BucketSession
from game.games.obake.scenes.bucket.theatre import Motion
from game.ui import theme
from game.ui.context import AppContext
from game.ui.race_track import RaceTrack
from game.ui.tween import SETTLED

_TRACK = Box(24, 180, 1872, 640)
_CURTAIN_DELAY = 2.6  # seconds; the runners arrive first


class LastDoorScene(BucketScene):
    def __init__(self, context: AppContext, session: BucketSession) -> None:
        super().__init__(context, session)
        self._track = RaceTrack(self, _TRACK, self._seats)
        self._curtain = SETTLED
        self._panels.leaders = None  # the crown waits for the podium
        self.after(0.3, partial(self.sound, "double"))

    def build(self) -> None:
        self._play_tune()

    def _play_tune(self) -> None:
        self.context.audio.tune("finale", urgent=True)

    def on_event(self, event: BucketEvent) -> None:
        super().on_event(event)
        view = self.view
        if isinstance(event, TurnAnnounced):
            before = [score - gain for score, gain in zip(view.scores, view.past[-1].gains, strict=True)]
            self.host.hush()
            self._track.run(before, 0.2, 1)
            self._curtain = self.tween(0.5, _CURTAIN_DELAY)
            self.sound("overtake")
            self.after(_CURTAIN_DELAY, partial(self.sound, "whoosh"))
        elif isinstance(event, TurnBegan):
            self.host.announce(self._stakes(view), "gasp", 8 if view.decisive else 4.5)

    def _stakes(self, view: BucketView) -> str:
        if not view.decisive:
            return _("Everything counts triple!")
        return _("Stay dry: {points} extra points. Get soaked: lose {points}!").format(points=LAST_STAKE)

    def _draw_stage(self, canvas: Canvas, view: BucketView, motion: Motion) -> None:
        drawn = self._curtain.value if view.decisive else 0
        self._panels.hides_scores = view.decisive and (drawn > 0.5 or view.step is not Step.STARTING)
        if view.step is not Step.STARTING:
            super()._draw_stage(canvas, view, motion)
            return
        canvas.backdrop("stage")
        if drawn < 1:
            self._track.draw(canvas, view.scores)
        if drawn > 0:
            _draw_curtain(canvas, drawn)

    def _headline(self, view: BucketView) -> tuple[str, str]:
        large, small = super()._headline(view)
        if view.step is Step.STARTING and view.decisive:
            return _("The very last door!"), self._stakes(view)
        if view.step is Step.STARTING:
            name = self._seats[view.trickster].name
            return _("The last door"), _("{name} is last, and gets the bucket!").format(name=name)
        return large, self._stakes(view) if view.decisive and view.question else small


def _draw_curtain(canvas: Canvas, drawn: float) -> None:
    """It falls over the track."""
    with canvas.clip(_TRACK), canvas.group(move=(0, _TRACK.h * (drawn - 1))):
        canvas.cover(_TRACK)
        for index, fold in enumerate(_TRACK.columns(12)):
            canvas.panel(fold.trimmed(top=-40), "#9c2f45" if index % 2 else "#b93a52", 40, border=theme.INK)
        for mark in _TRACK.columns(3, 0, 320):
            canvas.art("icons/question", Box.around(mark.centre, 260), theme.GOLD)
