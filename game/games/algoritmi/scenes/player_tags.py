"""The players: their tags along the foot of the table, and the panel that says what is going on."""

from collections.abc import Sequence
from functools import cache, partial

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.games.algoritmi.rules.board import FIRST_BONUS, squares
from game.games.algoritmi.rules.match import CLAIM, Algoritmi, Phase
from game.games.algoritmi.scenes import board as felt
from game.games.algoritmi.scenes.picker import PANEL
from game.ui import parts, theme
from game.ui.context import AppContext

_STRIP = Box(24, 904, 1872, 102)
_BADGE = 58  # the room beside a tag for a pawn, a key or a crown
_PICTURE = Box.around((PANEL.centre[0], PANEL.y + 140), 190)


@cache
def tag_places(seats: int) -> Sequence[Box]:
    if seats <= 4:
        return _STRIP.inset(0, 15).columns(seats, 14, 520)
    across = -(-seats // 2)
    return [box for row in _STRIP.rows(2, 6) for box in row.columns(across, 14, 520)][:seats]


def badge(tag: Box) -> Box:
    return tag._replace(w=_BADGE - 6)


def tags(
    canvas: Canvas,
    context: AppContext,
    match: Algoritmi,
    scores: Sequence[int],
    hands: Sequence[dict[str, str]],
) -> None:
    placed = {pawn.seat for pawn in match.pawns}
    for index, (seat, place) in enumerate(zip(match.setup.seats, tag_places(len(scores)), strict=True)):
        _tag(canvas, seat, place, scores[index], index == match.turn)
        spot = badge(place)
        if index == match.round.gamemaster:
            canvas.art("icons/crown", spot.inset(2), theme.GOLD)
        elif index in match.unclaimed and hands[index]:
            parts.control(canvas, context, hands[index][CLAIM], Box.around(spot.centre, spot.w, 44))
        elif match.racing and index in match.queue:
            canvas.disc(spot.centre, 22, theme.GOLD, border=theme.INK, width=3)
            canvas.text(str(len(placed) + match.queue.index(index) + 1), spot, 30, theme.INK, bold=True)
        elif index not in placed:
            felt.pawn(canvas, seat, Box.around(spot.centre, spot.h / 1.4, spot.h))


def _tag(canvas: Canvas, seat: Seat, place: Box, score: int, lit: bool) -> None:
    box = place.trimmed(left=_BADGE)
    canvas.layer(
        ("algoritmi tag", seat, score, lit),
        box.trimmed(bottom=-6),
        lambda canvas: parts.name_tag(canvas, seat, box, str(score), lit),
    )


def chores(match: Algoritmi) -> list[Paint]:
    """What each player's turn will show, to be made ready ahead."""
    seats, places = match.setup.seats, tag_places(len(match.scores))
    return [
        chore
        for seat, place, score in zip(seats, places, match.scores, strict=True)
        for chore in (
            partial(_tag, seat=seat, place=place, score=score, lit=True),
            partial(parts.avatar, seat=seat, box=_PICTURE),
            partial(felt.pawn, seat=seat, box=felt.pawn_places(felt.places(len(squares(())))[0], 1)[0]),
        )
    ]


def status(
    canvas: Canvas, context: AppContext, match: Algoritmi, hands: Sequence[dict[str, str]], checked: bool
) -> None:
    """For every moment at which no person is picking an answer."""
    phase, turn = match.phase, match.turn
    if phase is Phase.SCORING and checked:
        _winners(canvas, match)
    elif phase in (Phase.GEARS, Phase.SCORING):
        canvas.art("algoritmi/gear", _PICTURE, theme.GOLD)
        _caption(canvas, _("And the answer is…"))
    elif turn is None and phase is Phase.PLACING:
        _call(canvas, context, match, hands)
    else:
        seat = match.setup.seats[(match.host or 0) if turn is None else turn]
        captions = {
            Phase.WAITING: _("{name}, reveal the answer!"),
            Phase.CHOOSING: _("{name} chooses the opening test"),
        }
        parts.avatar(canvas, seat, _PICTURE)
        _caption(canvas, captions.get(phase, _("{name} is thinking…")).format(name=seat.name))


def _caption(canvas: Canvas, text: str) -> None:
    canvas.text(text, PANEL.inset(24).trimmed(top=226), 38, bold=True, wrap=True)


def _lines(seats: list[int]) -> list[list[int]]:
    """More than three stand in two lines."""
    half = len(seats) // 2
    return [seats] if len(seats) <= 3 else [seats[:-half], seats[-half:]]


def _call(canvas: Canvas, context: AppContext, match: Algoritmi, hands: Sequence[dict[str, str]]) -> None:
    room = PANEL.inset(22)
    canvas.text(
        _("Got it? Press your key!"),
        room.trimmed(right=56)._replace(h=100),
        40,
        theme.GOLD,
        bold=True,
        wrap=True,
    )
    lines = _lines(sorted(match.unclaimed))
    for line, row in zip(lines, room.trimmed(top=106).rows(len(lines), 6), strict=True):
        for index, cell in zip(line, row.columns(len(line), 6, 150), strict=True):
            side = min(cell.w, cell.h - 50)
            top = cell.centre[1] - (side + 48) / 2
            parts.avatar(canvas, match.setup.seats[index], Box(cell.x, top, cell.w, side))
            if hands[index]:
                cap = Box.around((cell.centre[0], top + side + 24), 76, 42)
                parts.control(
                    canvas, context, hands[index][CLAIM], cap, parts.colour_of(match.setup.seats[index])
                )


def _winners(canvas: Canvas, match: Algoritmi) -> None:
    if not match.won:
        canvas.art("icons/question", _PICTURE.inset(20), theme.MUTED)
        _caption(canvas, _("Nobody saw that coming!"))
        return
    room = PANEL.inset(22, 16)
    bonus = _("The first pawn gets {bonus} more").format(bonus=FIRST_BONUS)
    canvas.text(_("Right!"), room._replace(h=60), 48, theme.GOOD, bold=True)
    canvas.text(bonus, Box(room.x, room.bottom - 42, room.w, 42), 28, theme.MUTED)
    lines = _lines(list(match.won))
    for line, row in zip(lines, room.trimmed(top=62, bottom=44).rows(len(lines), 2), strict=True):
        for index, cell in zip(line, row.columns(len(line), 6, 180), strict=True):
            size = 64 if len(lines) == 1 else 40
            side = min(cell.w, cell.h - size * 1.2)
            top = cell.centre[1] - (side + size * 1.2) / 2
            parts.avatar(canvas, match.setup.seats[index], Box(cell.x, top, cell.w, side))
            label = Box(cell.x, top + side, cell.w, size * 1.2)
            canvas.text(f"+{match.won[index]}", label, size, theme.GOLD, bold=True)


def clock(canvas: Canvas, seconds: int) -> None:
    centre = (PANEL.right - 44, PANEL.y + 35)
    canvas.disc(centre, 25, theme.BAD if seconds <= 3 else theme.PAPER, border=theme.INK, width=3)
    canvas.text(str(seconds), Box.around(centre, 44), 30, theme.INK, bold=True)
