"""The finale's track: a ruler of points, on which everyone stands at their total."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.core.match import Seat
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.ui import parts, theme
from game.ui.offer_panels import leaders_of
from game.ui.screen import Screen
from game.ui.tween import SETTLED

_SHORTEST = 40  # the points in sight, at least
_MOST_MARKS = 10
_PLATE = Box(-0.99, 0.08, 0.78, 0.36)  # of a total, in runner's sides from their middle
_RULER = 34  # its height
_LARGEST, _SMALLEST = 210, 116  # a runner's side
_LENGTH = 1.55  # of a runner with their total, in sides


class RaceTrack:
    """A part of a screen. Its scale is linear, and follows the field from the last to the first."""

    def __init__(self, screen: Screen, box: Box, seats: Sequence[Seat]) -> None:
        self._screen, self._box = screen, box
        self._seats = [replace(seat, crowned=False) for seat in seats]
        road = box.trimmed(top=16, bottom=_RULER)
        self._rows = min(len(seats), 4, max(2, int(road.h // _SMALLEST)))
        self._side = round(min(_LARGEST, road.h / self._rows - 4))
        half = self._side / 2
        self._field = road.trimmed(self._side + 16, half, half + 110, half)  # for the runners' middles
        self._before: Sequence[int] = ()
        self.hop = SETTLED

    def run(self, before: Sequence[int], delay: float, seconds: float = 0.8) -> None:
        """The runners go from their scores `before` to those that are drawn."""
        self._before, self.hop = before, self._screen.tween(seconds, delay)

    def draw(self, canvas: Canvas, scores: Sequence[int]) -> None:
        hop, field = self.hop, self._field
        before = scores if hop.done else self._before
        low, high = map(hop.between, _range_of(before), _range_of(scores))

        def x_of(points: float) -> float:
            return field.x + field.w * (points - low) / (high - low)

        _draw_ground(canvas, self._box)
        step = 10 * math.ceil((high - low) / _MOST_MARKS / 10)
        for points in range(max(0, int(low // step) - 1) * step, int(high) + step, step):
            if self._box.x + 50 < x_of(points) < self._box.right - 130:
                with canvas.group(move=(x_of(points), 0)):
                    _draw_mark(canvas, self._box, points)
        starts, ends = self._places(before), self._places(scores)
        shown = scores if hop.done else before
        leaders = leaders_of(shown)
        for seat in sorted(range(len(scores)), key=lambda seat: ends[seat][1]):
            gain = scores[seat] - before[seat]
            mood: parts.Mood | None = "winning" if gain > 0 else "losing" if gain < 0 else None
            with canvas.group(move=hop.along(starts[seat], ends[seat], 24 * (gain > 0))):
                _draw_runner(canvas, self._seats[seat], self._side, mood if hop.started else None)
                _draw_total(canvas, self._side, shown[seat], seat in leaders)

    def _places(self, scores: Sequence[int]) -> dict[int, Point]:
        """Neighbours in the race run in different rows. A tight pack is spread out, in its true order."""
        field, rows, length = self._field, self._rows, self._side * _LENGTH
        ranked, (low, high) = sorted(range(len(scores)), key=lambda seat: -scores[seat]), _range_of(scores)
        xs = [field.x + field.w * (scores[seat] - low) / (high - low) for seat in ranked]
        for rank in range(1, len(xs)):
            xs[rank] = min(xs[rank], xs[rank - 1], xs[rank - rows] - length if rank >= rows else math.inf)
        for rank in reversed(range(len(xs))):  # that may have pushed the last ones off the track
            behind = [x + length for x in xs[rank + rows :]]
            xs[rank] = max(field.x, *xs[rank:], *behind)
        return {
            seat: (xs[rank], field.bottom - field.h * (rank % rows) / max(1, rows - 1))
            for rank, seat in enumerate(ranked)
        }


def _range_of(scores: Sequence[int]) -> tuple[int, int]:
    low = max(0, min(min(scores), max(scores) - _SHORTEST))
    return low, max(*scores, low + _SHORTEST)


@kept
def _draw_runner(canvas: Canvas, seat: Seat, side: int, mood: parts.Mood | None) -> None:
    """Centred on the origin."""
    face = Box.around((0, 0), side)
    canvas.disc((0, 0), side / 2, parts.colour_of(seat), border=theme.INK, width=4)
    parts.avatar(canvas, seat, face.inset(4), mood=mood)
    parts.hat(canvas, seat.hat, face.inset(side * 0.08))


@kept
def _draw_total(canvas: Canvas, side: int, score: int, leads: bool) -> None:
    plate = Box(0, 0, side, side).part(*_PLATE)
    canvas.panel(plate, theme.GOLD if leads else theme.NIGHT, plate.h / 2, border=theme.INK, width=3)
    canvas.text(
        str(score), plate.inset(6, 0), round(side * 0.29), theme.INK if leads else theme.GOLD, bold=True
    )


@kept
def _draw_mark(canvas: Canvas, box: Box, points: int) -> None:
    canvas.panel(Box(-2, box.y + 12, 4, box.h - _RULER - 16), theme.EDGE, 2)
    canvas.text(str(points), Box(-50, box.bottom - _RULER - 4, 100, _RULER), 28, theme.MUTED, bold=True)


@kept
def _draw_ground(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.PANEL, 28, border=theme.EDGE)
    canvas.art("show/finish_flag", Box.around((box.right - 56, box.centre[1]), 80, 100))
