"""The finale's track. The leader nears the finish card by card, and the others lie behind by their points."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.choosing import TOWEL, Tow
from game.core.match import Seat
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.ui import parts, theme
from game.ui.offer_panels import leaders_of
from game.ui.screen import Screen
from game.ui.tween import SETTLED, slowing

_POINT = 40  # the length of one, as far as the towel reaches
_TOWEL = TOWEL * _POINT
_FADING = 14  # points behind the towel, over which the scale shrinks so that everyone stays in sight
_START, _FINISH = 0.4, 0.87  # the leader's first place and the line, as shares of the track
_CHEQUER = 20
_NUMBERED = 56  # lanes this high have room for the points


class RaceTrack:
    """A part of a screen."""

    def __init__(self, screen: Screen, box: Box, seats: Sequence[Seat]) -> None:
        self._screen, self._box, self._seats = screen, box, seats
        self._side = min(104, max(72, box.h / len(seats)))
        self._gap = min(120, (box.h - self._side - 16) / max(1, len(seats) - 1))
        self._before: Sequence[int] = ()
        self._tow: Tow | None = None
        self._advance = 0.0
        self._throw = self._pull = SETTLED
        self.hop = self.settled = SETTLED

    def run(self, before: Sequence[int], tow: Tow | None, advance: float, delay: float) -> None:
        """The runners hop from their scores `before`, and then a straggler is pulled in.

        The leader comes `advance` of the way nearer to the finish.
        """
        self._before, self._tow, self._advance = before, tow, advance
        self.settled = self.hop = self._screen.tween(0.55, delay)
        if tow:
            self._throw = self.hop.then(0.3, 0.1, slowing)
            self.settled = self._pull = self._throw.then(0.7, 0.15)
            self._throw.when_done(partial(self._screen.sound, "whoosh"))

    def draw(self, canvas: Canvas, scores: Sequence[int], progress: float) -> None:
        """As things stand once the runners have settled. `progress` runs from 0 to 1."""
        tow = None if self.settled.done else self._tow
        before = scores if self.settled.done else self._before
        hopped = [
            score - (tow.points if tow and tow.seat == seat else 0) for seat, score in enumerate(scores)
        ]
        starts, ends = self._places(before, progress - self._advance), self._places(hopped, progress)
        places = [self.hop.along(start, end, 26) for start, end in zip(starts, ends, strict=True)]
        shown = before if not self.hop.done else hopped
        leaders = leaders_of(shown)
        front = places[leaders[0]]
        towel_end = front[0] - _TOWEL, front[1]
        if tow:
            places[tow.seat] = self._pull.along(places[tow.seat], self._places(scores, progress)[tow.seat])
            towel_end = self._throw.along(towel_end, places[tow.seat])
        _draw_ground(
            canvas, self._box, tuple(zip(map(parts.colour_of, self._seats), self._lanes(), strict=True))
        )
        canvas.panel(
            Box(front[0] - _TOWEL, self._box.y + 6, _TOWEL, self._box.h - 12), theme.GOLD, 8, alpha=0.16
        )
        _draw_towel(canvas, front, towel_end)
        for seat in sorted(range(len(scores)), key=shown.__getitem__):
            towed = tow is not None and tow.seat == seat and self._throw.done
            mood: parts.Mood | None = "winning" if towed or (seat in leaders and progress == 1) else None
            if seat in leaders and tow and self._throw.done:
                mood = None if self._seats[seat].junior else "caught"
            runner = replace(self._seats[seat], crowned=seat in leaders)
            self._draw_runner(canvas, runner, places[seat], scores[seat] if towed else shown[seat], mood)

    def _lanes(self) -> list[float]:
        middle = (len(self._seats) - 1) / 2
        return [self._box.centre[1] + self._gap * (seat - middle) for seat in range(len(self._seats))]

    def _places(self, scores: Sequence[int], progress: float) -> list[Point]:
        box = self._box
        # At the end only the winner is over the line.
        front = box.x + box.w * (_START + (_FINISH - _START) * progress) + _POINT / 2
        room = front - _TOWEL - box.x - self._side * 0.7
        places = []
        for score, lane in zip(scores, self._lanes(), strict=True):
            gap = max(scores) - score
            beyond = max(0, gap - TOWEL)
            places.append((front - _POINT * (gap - beyond) - room * beyond / (beyond + _FADING), lane))
        return places

    def _draw_runner(
        self, canvas: Canvas, seat: Seat, at: Point, score: int, mood: parts.Mood | None
    ) -> None:
        face = Box.around((0, 0), self._side)
        if self._gap >= _NUMBERED:
            number = Box(at[0], at[1] - 26, face.right + 100, 52)
            canvas.panel(number, theme.NIGHT, 26)
            canvas.text(str(score), number.trimmed(left=face.right + 4, right=10), 40, theme.GOLD, bold=True)
        canvas.disc(at, self._side / 2, parts.colour_of(seat), border=theme.INK, width=3)
        parts.avatar(canvas, seat, face.inset(4).moved(*at), mood=mood)


@kept
def _draw_ground(canvas: Canvas, box: Box, lanes: tuple[tuple[str, float], ...]) -> None:
    line = box.x + box.w * _FINISH
    canvas.panel(box, theme.PANEL, 28, border=theme.EDGE)
    for colour, y in lanes:
        canvas.panel(Box(box.x + 24, y - 4, line - box.x - 24, 8), colour, 4, alpha=0.45)
    for row in range(int((box.h - 8) // _CHEQUER)):
        square = Box(line - _CHEQUER * (row % 2), box.y + 6 + row * _CHEQUER, _CHEQUER, _CHEQUER)
        canvas.panel(square, theme.PAPER, 1)
    canvas.art("show/finish_flag", Box(box.right - 96, box.y + 12, 80, 100))


def _draw_towel(canvas: Canvas, leader: Point, end: Point) -> None:
    across, down = leader[0] - end[0], end[1] - leader[1]
    stretch, angle = math.hypot(across, down) / _TOWEL, math.degrees(math.atan2(down, across))
    with canvas.group(leader, zoom=(stretch, 1), angle=angle):
        canvas.art("show/towel", Box(leader[0] - _TOWEL, leader[1] - 30, _TOWEL, 60))
