"""Everyone on a step as high as their place."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.typeset import width_of
from game.ui import parts, theme
from game.ui.screen import Screen
from game.ui.tween import overshoot, slowing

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

    def draw(self, canvas: Canvas, risen: float, zoom: float) -> None:
        column = self.column
        colour, share = _STEPS.get(self.place, _LOWEST)
        step = column.trimmed(top=column.h * (1 - 0.52 * share))
        sunk = step.h * (1 - risen)
        with canvas.clip(step.trimmed(bottom=-12)), canvas.group(move=(0, sunk)):
            canvas.panel(step, colour, 26, border=theme.INK, width=5, shadow=10)
            name = Box(step.x + 10, step.y + 10, step.w - 20, 72)
            canvas.text(self.seat.name, name, 44, theme.INK, bold=True, wrap=True)
            size = round(min(84 * share, step.w * 0.28))
            _draw_score(canvas, self.score, step.trimmed(14, 86, 14, 16), size)
        side = min(column.w * 0.95, column.h * (0.36 if self.place == 1 else 0.28))
        face = Box.around((column.centre[0], step.y + sunk - side / 2 + 4), side)
        parts.avatar(canvas, self.seat, face, zoom=zoom)
        if self.crowned:
            crown = Box.around((face.centre[0], face.y - side * 0.1), side * 0.42)
            canvas.art("icons/crown", crown, theme.GOLD, angle=-8, zoom=zoom)


class Podium:
    def __init__(
        self, screen: Screen, box: Box, seats: Sequence[Seat], places: Sequence[int], scores: Sequence[str]
    ) -> None:
        ranked = sorted(range(len(seats)), key=places.__getitem__)
        order = [*reversed(ranked[1::2]), *ranked[::2]]  # the best in the middle
        columns = dict(zip(order, box.columns(len(seats), 14, 340), strict=True))
        self._steps = []
        for turn, seat in enumerate(reversed(ranked)):
            step = _Step(
                seats[seat], places[seat], scores[seat], columns[seat], places[seat] == 1 < len(seats)
            )
            rise, pop = (
                screen.tween(0.5, 0.12 * turn, slowing),
                screen.tween(0.4, 0.12 * turn + 0.3, overshoot),
            )
            self._steps.append((step, rise, pop))

    def draw(self, canvas: Canvas) -> None:
        for step, rise, pop in self._steps:
            if rise.started:
                step.draw(canvas, rise.value, pop.value)


def _draw_score(canvas: Canvas, score: str, room: Box, size: int) -> None:
    """With a star, so that it is not taken for the place."""
    width = min(room.w, width_of(score, size, True) + 2 * size)
    pill = Box.around(room.centre, width, min(room.h, size * 1.4))
    canvas.panel(pill, theme.NIGHT, pill.h / 2)
    canvas.art("icons/star", Box(pill.x + size * 0.35, pill.y, size * 0.75, pill.h), theme.GOLD)
    canvas.text(score, pill.trimmed(left=size * 1.2, right=size * 0.4), size, bold=True)
