"""Shows a rule at work on a pair: the balls that matter light up, and travel to the answer."""

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.algorithms.columns import WHITE
from game.games.algoritmi.rules.card import SLOTS, Pair, Trace
from game.games.algoritmi.scenes import balls
from game.ui import theme
from game.ui.tween import overshoot, smooth

SECONDS = 2.0  # that it takes
_LIT = 0.2  # the share of the time before the first ball leaves
_TRAVEL = 0.41  # each ball's share of the time
_UNUSED = 0.22  # the alpha of a ball that does not matter


def draw(
    canvas: Canvas, pair: Pair, trace: Trace, box: Box, aid: bool, share: float, answered: bool = False
) -> None:
    """`share` runs from 0, the test alone, to 1. A wider box gives the balls a longer way.

    With `answered`, the whole pair stays in plain sight, and copies of the balls travel.
    """
    lone = not any(pair.test[1])
    side = min(box.h / 4.4, box.w / (3 if lone else 3.8))
    card = Box.around(box.centre, min(box.w, side * 6.4), side * 4.4)
    canvas.panel(card, theme.CARD, side * 0.36, border=theme.INK, width=3, shadow=6)
    lefts = (card.x + side * 0.2, card.x + side * 1.25, card.right - side * 1.2)
    *columns, tube = (Box(left, card.y + side * 0.2, side, SLOTS * side) for left in lefts)
    if lone:  # a lone column needs no empty one beside it
        del columns[1]
    for column in columns:
        canvas.panel(column.inset(0, -2), balls.GROOVE, side / 2)
    canvas.panel(tube.inset(0, -2), balls.TRAY, side / 2, border=theme.INK, width=2)
    starts, ends = [balls.slots(each.inset(2, 0)) for each in columns], balls.slots(tube.inset(2, 0))
    # The lowest ball leaves first, so that a stack grows from the bottom.
    delays = (_LIT + (1 - _LIT - _TRAVEL) * (1 - slot / (SLOTS - 1)) for slot in range(SLOTS))
    ways = [1 if share >= 1 else _clamped((share - delay) / _TRAVEL) for delay in delays]
    if not any(trace.origins):
        arrow = Box.around(((columns[-1].right + tube.x) / 2, card.centre[1]), side * (0.55 if lone else 0.7))
        canvas.art("icons/right", arrow, theme.INK)
    for origin, end, way in zip(trace.origins, ends, ways, strict=True):
        if origin and way and pair.test[origin.column][origin.slot] != balls.SOCKET:
            start = starts[origin.column][origin.slot]
            trail = [start.centre, _between(start, end, way).centre]
            canvas.line(trail, theme.INK, side * 0.17)
            canvas.line(trail, theme.COLOURS[pair.test[origin.column][origin.slot] or WHITE], side * 0.1)
    lit = 0 if answered else _clamped(share / _LIT)
    for index, places in enumerate(starts):
        for slot, (colour, place) in enumerate(zip(pair.test[index], places, strict=True)):
            used = (index, slot) in trace.used
            if used and lit:
                canvas.glow(place.inset(-side * 0.3), theme.PAPER, lit)
            faded = colour and trace.used and not used
            balls.ball(canvas, colour, place, aid, alpha=1 - (1 - _UNUSED) * lit if faded else 1)
    for colour, origin, end, way in zip(pair.answer, trace.origins, ends, ways, strict=True):
        if answered:
            balls.ball(canvas, colour, end, aid)
        if not origin and way and not answered:
            balls.ball(canvas, colour, end, aid, zoom=overshoot(way))
        elif origin and way and pair.test[origin.column][origin.slot] != balls.SOCKET:
            place = _between(starts[origin.column][origin.slot], end, way)
            before = pair.test[origin.column][origin.slot]
            # A ball that changes colour turns over half way, like a coin.
            turn = 1 if before == colour else min(1, 0.1 + 4 * abs(way - 0.5))
            with canvas.group(place.centre, zoom=(turn, 1)):
                balls.ball(canvas, before if way < 0.5 else colour, place, aid)


def _clamped(share: float) -> float:
    return min(1, max(0, share))


def _between(start: Box, end: Box, way: float) -> Box:
    return start.moved((end.x - start.x) * smooth(way), (end.y - start.y) * smooth(way))
