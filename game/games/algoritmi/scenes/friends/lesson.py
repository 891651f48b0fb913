"""The moving example on the human machine's rules card."""

from game.core.choosing import OFFER_ACTIONS, offer_bindings
from game.core.match import SECOND, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.friends.types import FriendsOptions
from game.games.algoritmi.scenes import machine
from game.ui import parts, table_keys, theme
from game.ui.context import AppContext
from game.ui.tween import smooth

_LOOP, _GUESS, _SHOT, _FLIGHT = 5.5, 1.0, 2.6, 0.6  # seconds
_THINGS = ("things/pizza", "things/ice_cream", "things/broccoli")
_TRUTH = 1


def draw_lesson(
    canvas: Canvas, box: Box, key: str, setup: Setup[FriendsOptions], context: AppContext
) -> None:
    """One player sits in the machine. Another jumps onto the ice cream, and so, at last, does the first."""
    moment = _LOOP if context.settings.reduced_motion else context.loop.clock.now() / SECOND % _LOOP
    count, right = setup.options.offers, moment > _SHOT + _FLIGHT
    wide = box.w > 1.5 * box.h  # then the answers stand beside the machine, and everything is larger
    width, side = (440, 160) if wide else (340, 112)
    body = Box(box.x + 10 * (not wide), box.y + 150 * wide, width, width * machine.ASPECT)
    machine.machine(canvas, body, screen=0, face="dizzy" if _GUESS + _FLIGHT < moment < _SHOT else None)
    controllers = context.controllers(offer_bindings(count), setup.seats)
    places = (box.trimmed(left=width + 10, top=270) if wide else box.trimmed(top=340)).columns(count, 16, 260)
    for index, place in enumerate(places):
        card, keys = place.trimmed(bottom=118), place.trimmed(top=place.h - 110)
        canvas.panel(card, theme.GOLD if right and index == _TRUTH else theme.PAPER, 40, border=theme.INK)
        canvas.art(_THINGS[index], card.inset(14))
        down = index == _TRUTH and _GUESS - 0.3 < moment < _SHOT
        table_keys.draw(canvas, keys, OFFER_ACTIONS[index], setup.seats, controllers, down)
    x, y = places[_TRUTH].centre[0], places[_TRUTH].y - 0.3 * side
    subject, friend = setup.seats[0], setup.seats[-1]
    for seat, start, end, leaves in (
        (subject, body.part(0.5, 280 / 420, 0, 0).centre, (x - side / 2, y), _SHOT),
        (friend, (box.right - 150, box.y + (90 if wide else 130)), (x + side / 2, y), _GUESS),
    ):
        way = smooth(min(1, max(0, (moment - leaves) / _FLIGHT)))
        face = Box.around(start, side).moved((end[0] - start[0]) * way, (end[1] - start[1]) * way)
        parts.avatar(canvas, seat, face, mood="winning" if right else "thinking")
    if right:
        parts.verdict(canvas, True, (x + side + 18, y - 50), 34)
