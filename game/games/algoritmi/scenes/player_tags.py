"""The players' tags along the foot of the table."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.core.controllers import Cap
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.view import Phase, TableView
from game.games.algoritmi.scenes import board
from game.ui import parts, theme

_STRIP = Box(24, 904, 1872, 102)
_BADGE = 58  # the room beside a tag for a pawn, a key or a crown


class Player(NamedTuple):
    seat: Seat
    claim_key: Cap | None  # a person has one in a race


@cache
def places(seats: int) -> Sequence[Box]:
    if seats <= 4:
        return _STRIP.inset(0, 15).columns(seats, 14, 520)
    across = -(-seats // 2)
    return [box for row in _STRIP.rows(2, 6) for box in row.columns(across, 14, 520)][:seats]


def badge(tag: Box) -> Box:
    return tag._replace(w=_BADGE - 6)


def mood_of(seat: int, view: TableView, revealed: bool) -> parts.Mood | None:
    """`revealed` tells whether the answer is out of the machine, so that no face gives it away early."""
    if not view.round or seat == view.round.gamemaster or view.phase is Phase.STORY:
        return None
    if view.round.solution:
        return "winning" if view.round.solved(seat) else None
    if view.phase is Phase.SCORING and revealed:
        return "winning" if seat in view.won else "losing" if seat in view.late else "caught"
    return "thinking" if seat in (*view.queue, *view.unclaimed) else "waiting"


def draw(
    canvas: Canvas, view: TableView, players: Sequence[Player], racing: bool, revealed: bool, counted: float
) -> None:
    """`counted` is the share of the points just won that the scores show so far."""
    placed = {pawn.seat for pawn in view.pawns}
    for index, ((seat, claim_key), place) in enumerate(zip(players, places(len(players)), strict=True)):
        score = view.scores[index] - round(view.won.get(index, 0) * (1 - counted))
        mood = mood_of(index, view, revealed)
        parts.name_tag(canvas, seat, place.trimmed(left=_BADGE), str(score), index == view.turn, mood)
        spot = badge(place)
        if view.round and index == view.round.gamemaster:
            canvas.art("icons/crown", spot.inset(2), theme.GOLD)
        elif index in view.late:
            parts.badge(canvas, "stopwatch", theme.BAD, spot.centre, 24)
        elif index in view.unclaimed and claim_key:
            parts.keycap(canvas, claim_key, Box.around(spot.centre, spot.w, 44))
        elif racing and index in view.queue:
            canvas.disc(spot.centre, 22, theme.GOLD, border=theme.INK, width=3)
            canvas.text(str(len(placed) + view.queue.index(index) + 1), spot, 30, theme.INK, bold=True)
        elif view.secret and view.phase is Phase.PLACING and index not in view.unclaimed:
            canvas.art("icons/lock", spot.inset(6), theme.PAPER)
        elif index not in placed:
            board.pawn(canvas, seat, Box.around(spot.centre, spot.h / 1.4, spot.h))
