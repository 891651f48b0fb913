"""What makes a brisk quiz a race: each right pick's time, the time to beat, and the safe's treasure."""

import math

from game.core.choosing import Reveal
from game.core.language import _
from game.core.match import SECOND, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.match_scene import AnyMatchScene
from game.ui.offer_panels import PLAYERS
from game.ui.tween import SETTLED, overshoot

_TIMES = Box(PLAYERS.x, PLAYERS.bottom + 4, PLAYERS.w, 52)
_RECORD = Box(1700, 110, 200, 200)
_TREASURES = 14


class Stopwatch:
    """A part of the quiz's scene. It gives the adults something to beat while a child is waited for."""

    def __init__(self, scene: AnyMatchScene) -> None:
        self._scene, self._seats = scene, scene.setup.seats
        self._record: tuple[int, Seat] | None = None
        self._shown = self._pop = SETTLED

    def note(self, reveal: Reveal) -> None:
        self._shown = self._scene.tween(0.25, 0.5, overshoot)
        if 0 in reveal.ranks and not reveal.practice:
            self._scene.after(0.5, lambda: self._take_record(reveal, reveal.ranks.index(0)))

    def _take_record(self, reveal: Reveal, seat: int) -> None:
        time_ns = reveal.times_ns[seat] or 0
        if self._record is None or time_ns < self._record[0]:
            self._record, self._pop = (time_ns, self._seats[seat]), self._scene.tween(0.4, ease=overshoot)
            self._scene.sound("overtake")

    def draw_record(self, canvas: Canvas) -> None:
        if self._record is None:
            return
        time_ns, seat = self._record
        with canvas.group(_RECORD.centre, zoom=self._pop.between(0.4, 1)):
            canvas.panel(_RECORD, theme.NIGHT, 28, border=theme.GOLD, width=5)
            canvas.text(_("Time to beat"), _RECORD.trimmed(10, 8, 10, 150), 28, bold=True)
            parts.avatar(canvas, seat, Box.around(_RECORD.centre, 92).moved(0, -4), mood="winning")
            canvas.text(_in_seconds(time_ns), _RECORD.trimmed(10, 140, 10, 6), 44, theme.GOLD, bold=True)

    def draw_times(self, canvas: Canvas, reveal: Reveal) -> None:
        boxes = _TIMES.columns(len(self._seats), 10, 360)
        for box, rank, time_ns in zip(boxes, reveal.ranks, reveal.times_ns, strict=True):
            if rank is not None and time_ns is not None and self._shown.started:
                canvas.text(_in_seconds(time_ns), box, 40, theme.PAPER if rank else theme.GOLD, bold=True)


def _in_seconds(time_ns: int) -> str:
    return _("{seconds} s").format(seconds=f"{time_ns / SECOND:.2f}")


def draw_treasure(canvas: Canvas, safe: Box, flown: float) -> None:
    """Stars fly out of the open safe. `flown` runs from 0 to 1."""
    hoard = safe.part(0.2, 0.46, 0.6, 0.38)
    for index in range(_TREASURES):
        turn, far = math.tau * index / _TREASURES, flown * (300 if index % 2 else 220)
        with canvas.group(move=(1.3 * far * math.cos(turn), 0.5 * far * math.sin(turn) - 0.15 * far)):
            canvas.art("icons/star", Box.around(hoard.centre, 52), theme.GOLD)
