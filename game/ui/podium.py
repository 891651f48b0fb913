"""Everyone on a step as high as their place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.typeset import width_of
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.screen import Screen
from game.ui.tween import Tween, overshoot, slowing

_STEPS = {1: (theme.GOLD, 1.0), 2: ("#d9dcf2", 0.8), 3: ("#e0a271", 0.64)}
_LOWEST = (theme.MUTED, 0.5)


def headline(seats: Sequence[Seat], places: Sequence[int]) -> str:
    winners = [seat for seat, place in zip(seats, places, strict=True) if place == 1]
    if len(seats) == 1:
        return _("Thanks for playing, {name}!").format(name=seats[0].name)
    return _("{name} wins!").format(name=winners[0].name) if len(winners) == 1 else _("A shared win!")


@dataclass(frozen=True)
class _Step:
    seat: Seat
    place: int
    score: str
    column: Box
    crowned: bool
    mood: parts.Mood | None
    home: Box | None  # where they wait for their step, if they are seen to
    spot: Box | None  # and where they leap from: the last ones first come to the middle

    def draw(self, canvas: Canvas, rise: Tween, zoom: float) -> None:
        column = self.column
        colour, share = _STEPS.get(self.place, _LOWEST)
        step = column.trimmed(top=column.h * (1 - 0.52 * share))
        sunk = step.h * (1 - rise.value)
        with canvas.clip(step.trimmed(bottom=-12)), canvas.group(move=(0, sunk)):
            canvas.panel(step, colour, 26, border=theme.INK, width=5, shadow=10)
            name = Box(step.x + 10, step.y + 10, step.w - 20, 72)
            canvas.text(self.seat.name, name, 44, theme.INK, bold=True, wrap=True)
            size = round(min(84 * share, step.w * 0.28))
            _draw_score(canvas, self.score, step.trimmed(14, 86, 14, 16), size)
        side = min(column.w * 0.95, column.h * (0.36 if self.place == 1 else 0.28))
        face = Box.around((column.centre[0], step.y + sunk - side / 2 + 4), side)
        move, size_now = (0.0, 0.0), zoom
        if self.spot:
            x, y = rise.along(self.spot.centre, face.centre, 160)
            move, size_now = (x - face.centre[0], y - face.centre[1]), rise.between(self.spot.w / side, 1)
        with canvas.group(face.centre, move=move, zoom=size_now):
            parts.avatar(canvas, self.seat, face, mood=self.mood)
            parts.hat(canvas, self.seat.hat, face)
        if self.crowned:
            # Beside a hat, the winner holds the crown up.
            at = (face.right, face.y + side * 0.2) if self.seat.hat else (face.centre[0], face.y - side * 0.1)
            canvas.art("icons/crown", Box.around(at, side * 0.42), theme.GOLD, angle=-8, zoom=zoom)


class Podium:
    """The steps rise from last to first, the winner's after a drum roll."""

    def __init__(
        self,
        screen: Screen,
        box: Box,
        seats: Sequence[Seat],
        places: Sequence[int],
        scores: Sequence[str],
        slowly: bool = False,
        tears: bool = True,
    ) -> None:
        seats = [replace(seat, crowned=False) for seat in seats]  # the crown goes to this winner
        ranked = sorted(range(len(seats)), key=places.__getitem__)
        order = [*reversed(ranked[1::2]), *ranked[::2]]  # the best in the middle
        columns = dict(zip(order, box.columns(len(seats), 14, 340), strict=True))
        below = sorted({place for place in places if place > 1}, reverse=True)
        start, gap, roll = (1.0, 0.8, 2.0) if slowly else (0, 0.12, 0.4 if below else 0)
        last = [1, 2] if slowly else [1]  # a runner-up who came first would give the winner away
        below = [place for place in below if place not in last]
        times = {place: start + gap * turn for turn, place in enumerate(below)}
        times |= dict.fromkeys(last, start + gap * len(below) + roll)
        self._steps, self._screen = [], screen
        # A waiting line hangs above the lower steps, if there are any.
        side, top = (170, 50) if below else (min(300, box.w / len(seats) * 0.7), 140)
        line = Box(box.x, box.y + top, box.w, side).columns(len(seats), 10, side * 1.4)
        self.drum_roll = screen.tween(0.5, times[1] - roll - 0.6 * bool(below))
        finalists = [seat for seat, place in enumerate(places) if place in last]
        middle = sorted(Box.around((columns[seat].centre[0], box.y + 290), side) for seat in finalists)
        spots = dict(zip(finalists, middle, strict=True))
        for seat in reversed(ranked):
            place = places[seat]
            cries = tears and place == max(places)
            mood: parts.Mood | None = "winning" if place == 1 else "losing" if cries else None
            home = Box.around(line[seat].centre, side) if slowly else None
            spot, crowned = spots.get(seat, home) if slowly else None, place == 1 < len(seats)
            step = _Step(seats[seat], place, scores[seat], columns[seat], crowned, mood, home, spot)
            rise = screen.tween(0.5, times[place], slowing)
            self._steps.append((step, rise, screen.tween(0.4, times[place] + 0.3, overshoot)))
            if slowly and place not in last:
                rise.when_done(partial(screen.sound, f"voice{step.seat.avatar}"))
        if slowly:
            screen.after(times[1] - roll, lambda: None if self.crowned.done else screen.sound("drum_roll"))
        self.crowned = screen.tween(0, times[1])
        self._confetti = Confetti(screen, times[1] + 0.2) if 1 in places else None
        for sound in ("fanfare", "applause") if 1 in places else ("reveal",):
            self.crowned.when_done(partial(screen.sound, sound))

    def draw(self, canvas: Canvas) -> None:
        for step, rise, pop in self._steps:
            if rise.started:
                step.draw(canvas, rise, pop.value)
            elif step.home and step.spot:
                with canvas.group(move=self.drum_roll.along(step.home.centre, step.spot.centre)):
                    self._draw_waiting(canvas, step.seat, Box.around((0, 0), step.home.w))
        if self._confetti:
            self._confetti.draw(canvas)

    def _draw_waiting(self, canvas: Canvas, seat: Seat, face: Box) -> None:
        """The last ones tremble in a spotlight."""
        rolling = self.drum_roll.done
        canvas.glow(face.inset(-90), theme.GOLD, 0.7 if rolling else 0.25)
        canvas.art("show/drum", face.moved(0, face.h * 0.72))
        with canvas.group(move=(5 * self._screen.sway(0.14) if rolling else 0, 0)):
            parts.avatar(canvas, seat, face, mood="waiting" if rolling else "thinking")
            parts.hat(canvas, seat.hat, face)


def _draw_score(canvas: Canvas, score: str, room: Box, size: int) -> None:
    """With a star, so that it is not taken for the place."""
    width = min(room.w, width_of(score, size, True) + 2 * size)
    pill = Box.around(room.centre, width, min(room.h, size * 1.4))
    canvas.panel(pill, theme.NIGHT, pill.h / 2)
    canvas.art("icons/star", Box(pill.x + size * 0.35, pill.y, size * 0.75, pill.h), theme.GOLD)
    canvas.text(score, pill.trimmed(left=size * 1.2, right=size * 0.4), size, bold=True)
