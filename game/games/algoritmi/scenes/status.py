"""The panel beside the board, which says what is going on while no person is picking an answer."""

from collections.abc import Sequence

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules.board import FIRST_BONUS
from game.games.algoritmi.rules.view import Phase, TableView
from game.games.algoritmi.scenes.picker import PANEL
from game.games.algoritmi.scenes.player_tags import Player
from game.ui import parts, theme

_PICTURE = Box.around((PANEL.centre[0], PANEL.y + 140), 190)


def draw(canvas: Canvas, view: TableView, players: Sequence[Player], revealed: bool) -> None:
    phase, turn = view.phase, view.turn
    canvas.panel(PANEL, theme.PANEL, 30, border=theme.EDGE, width=4, shadow=8)
    if revealed:
        _winners(canvas, view, players)
    elif phase in (Phase.GEARS, Phase.SCORING):
        canvas.art("algoritmi/gear", _PICTURE, theme.GOLD)
        _caption(canvas, _("And the answer is…"))
    elif turn is None and phase is Phase.PLACING:
        _claim_keys(canvas, view, players)
    else:
        seat = players[(view.host or 0) if turn is None else turn].seat
        captions = {
            Phase.WAITING: _("{name}, reveal the answer!"),
            Phase.CHOOSING: _("{name} chooses the opening test"),
        }
        parts.avatar(canvas, seat, _PICTURE, mood=None if turn is None else "thinking")
        _caption(canvas, captions.get(phase, _("{name} is thinking…")).format(name=seat.name))


def _caption(canvas: Canvas, text: str) -> None:
    canvas.text(text, PANEL.inset(24).trimmed(top=226), 38, bold=True, wrap=True)


def _lines(seats: list[int]) -> list[list[int]]:
    """More than three stand in two lines."""
    half = len(seats) // 2
    return [seats] if len(seats) <= 3 else [seats[:-half], seats[-half:]]


def _claim_keys(canvas: Canvas, view: TableView, players: Sequence[Player]) -> None:
    room = PANEL.inset(22)
    heading = room.trimmed(right=56)._replace(h=100)
    canvas.text(
        _("Build it on your phone!") if view.secret else _("Got it? Press your key!"),
        heading,
        40,
        theme.GOLD,
        bold=True,
        wrap=True,
    )
    lines = _lines(sorted(view.unclaimed))
    for line, row in zip(lines, room.trimmed(top=106).rows(len(lines), 6), strict=True):
        for index, cell in zip(line, row.columns(len(line), 6, 150), strict=True):
            side = min(cell.w, cell.h - 50)
            top = cell.centre[1] - (side + 48) / 2
            seat, claim_key = players[index]
            parts.avatar(canvas, seat, Box(cell.x, top, cell.w, side), mood="thinking")
            if claim_key:
                cap = Box.around((cell.centre[0], top + side + 24), 76, 42)
                parts.keycap(canvas, claim_key, cap, parts.colour_of(seat))


def _winners(canvas: Canvas, view: TableView, players: Sequence[Player]) -> None:
    if not view.won:
        canvas.art("icons/question", _PICTURE.inset(20), theme.MUTED)
        _caption(canvas, _("Nobody saw that coming!"))
        return
    room = PANEL.inset(22, 16)
    bonus = _("The first pawn gets {bonus} more").format(bonus=FIRST_BONUS)
    canvas.text(_("Right!"), room._replace(h=60), 48, theme.GOOD, bold=True)
    canvas.text(bonus, Box(room.x, room.bottom - 42, room.w, 42), 28, theme.MUTED)
    lines = _lines(list(view.won))
    for line, row in zip(lines, room.trimmed(top=62, bottom=44).rows(len(lines), 2), strict=True):
        for index, cell in zip(line, row.columns(len(line), 6, 180), strict=True):
            size = 64 if len(lines) == 1 else 40
            side = min(cell.w, cell.h - size * 1.2)
            top = cell.centre[1] - (side + size * 1.2) / 2
            parts.avatar(canvas, players[index].seat, Box(cell.x, top, cell.w, side), mood="winning")
            label = Box(cell.x, top + side, cell.w, size * 1.2)
            canvas.text(f"+{view.won[index]}", label, size, theme.GOLD, bold=True)


def clock(canvas: Canvas, seconds: int) -> None:
    centre = (PANEL.right - 44, PANEL.y + 35)
    canvas.disc(centre, 25, theme.BAD if seconds <= 3 else theme.PAPER, border=theme.INK, width=3)
    canvas.text(str(seconds), Box.around(centre, 44), 30, theme.INK, bold=True)
