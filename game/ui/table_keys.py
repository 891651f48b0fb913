"""On a rules card: the key that each person at this table has for one action."""

from collections.abc import Sequence

from game.core.controllers import Controller
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme

_KEY = 50  # its height
_WITH_FACES = 3  # more people get two rows of keys, which their colours tell apart


def draw(
    canvas: Canvas,
    box: Box,
    action: str,
    seats: Sequence[Seat],
    controllers: Sequence[Controller | None],
    down: bool = False,
) -> None:
    """`box` is about 110 high. With `down`, the keys are being pressed."""
    people = [(seat, each) for seat, each in zip(seats, controllers, strict=True) if each]
    if not people:
        return
    if down:
        canvas.panel(box, theme.GOOD, 18)
    top, bottom = box.inset(4).rows(2, 2)
    if len(people) <= _WITH_FACES:
        places = bottom.columns(len(people), 3, 110)
        for (seat, _controller), place in zip(people, places, strict=True):
            parts.avatar(canvas, seat, place._replace(y=top.y), mood="winning" if down else None)
    else:
        across = -(-len(people) // 2)
        places = [place for row in (top, bottom) for place in row.columns(across, 3, 70)]
    for (seat, controller), place in zip(people, places, strict=False):
        cap = controller.cap(action)
        key = Box.around(place.centre, min(place.w, 30 + 30 * len(cap.label or " ")), min(place.h, _KEY))
        parts.keycap(canvas, cap, key.moved(0, 2 if down else -2), parts.colour_of(seat))
