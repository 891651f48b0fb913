"""Everyone on a step as high as their place."""

from collections.abc import Sequence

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


class Podium:
    def __init__(
        self, screen: Screen, box: Box, seats: Sequence[Seat], places: Sequence[int], scores: Sequence[str]
    ) -> None:
        ranked = sorted(range(len(seats)), key=places.__getitem__)
        order = [*reversed(ranked[1::2]), *ranked[::2]]  # the best in the middle
        columns = box.columns(len(seats), 14, 340)
        self._steps = []
        for seat, column in zip(order, columns, strict=True):
            delay = 0.12 * (len(seats) - 1 - ranked.index(seat))
            rise, pop = screen.tween(0.5, delay, slowing), screen.tween(0.4, delay + 0.3, overshoot)
            self._steps.append((seats[seat], places[seat], scores[seat], column, rise, pop))

    def draw(self, canvas: Canvas) -> None:
        for seat, place, score, column, rise, pop in self._steps:
            colour, share = _STEPS.get(place, _LOWEST)
            height = column.h * 0.52 * share
            step = Box(column.x, column.bottom - height * rise.value, column.w, height * rise.value)
            canvas.panel(step, colour, 26, border=theme.INK, width=5, shadow=10)
            side = min(column.w * 0.95, column.h * (0.36 if place == 1 else 0.28))
            face = Box.around((column.centre[0], step.y - side / 2 + 4), side)
            parts.avatar(canvas, seat, face, zoom=pop.value)
            if place == 1 and len(self._steps) > 1:
                crown = Box.around((face.centre[0], face.y - side * 0.1), side * 0.42)
                canvas.art("icons/crown", crown, theme.GOLD, angle=-8, zoom=pop.value)
            if rise.done:
                canvas.text(
                    seat.name,
                    Box(step.x + 10, step.y + 10, step.w - 20, 72),
                    44,
                    theme.INK,
                    bold=True,
                    wrap=True,
                )
                _draw_score(canvas, score, step.trimmed(14, 86, 14, 16), round(84 * share))


def _draw_score(canvas: Canvas, score: str, room: Box, size: int) -> None:
    """With a star, so that it is not taken for the place."""
    width = min(room.w, width_of(score, size, True) + 2 * size)
    pill = Box.around(room.centre, width, min(room.h, size * 1.4))
    canvas.panel(pill, theme.NIGHT, pill.h / 2)
    canvas.art("icons/star", Box(pill.x + size * 0.35, pill.y, size * 0.75, pill.h), theme.GOLD)
    canvas.text(score, pill.trimmed(left=size * 1.2, right=size * 0.4), size, bold=True)
