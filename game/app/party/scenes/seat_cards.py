"""The cards on the join screen: a player, the invitation to the next one, and a seat that is still empty."""

from game.app.party.party import Player
from game.core.controllers import Cap
from game.core.controls import Phone, pad_of
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.phones import is_away
from game.ui.seat_editor import role_of

SLOTS = [box for row in Box(100, 196, 1720, 660).rows(2, 24) for box in row.columns(4, 24)]


def draw_empty(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.NIGHT, 36, border=theme.EDGE, width=3, alpha=0.55)
    canvas.art("icons/question", Box.around(box.centre, 90), theme.RAISED)


def draw_invitation(canvas: Canvas, box: Box, focused: bool, bob: float = 0) -> None:
    border, width = (theme.GOLD, 8) if focused else (theme.EDGE, 4)
    canvas.panel(box, theme.PANEL, 36, border=border, width=width)
    canvas.art("title/host", Box.around((box.centre[0], box.y + box.h * 0.36 + 7 * bob), box.h * 0.63))
    canvas.art("icons/keyboard", Box(box.x + 30, box.y + box.h * 0.28, 64, 64), theme.MUTED)
    canvas.art("icons/pad", Box(box.right - 94, box.y + box.h * 0.28, 64, 64), theme.MUTED)
    canvas.text(_("Room for you!"), box.trimmed(16, box.h - 92, 16, 20), 42, theme.GOLD, bold=True)


@kept
def draw_child_button(canvas: Canvas, box: Box, focused: bool, picture: str, text: str) -> None:
    border, width = (theme.GOLD, 8) if focused else (theme.EDGE, 4)
    canvas.panel(box, theme.RAISED, 36, border=border, width=width, shadow=6)
    tint = theme.GOLD if picture.startswith("icons/") else None
    canvas.art(picture, Box.around((box.centre[0], box.y + 52), 100, 70), tint)
    canvas.text(_("A child playing?"), Box(box.x + 20, box.y + 90, box.w - 40, 56), 42, theme.GOLD, bold=True)
    canvas.text(text, box.trimmed(20, 148, 20, 14), 30, wrap=True)


def draw_address(canvas: Canvas, box: Box, focused: bool, url: str) -> None:
    from game.app.phones.qr import draw_qr  # most evenings never need it

    canvas.panel(
        box, theme.PAPER, 36, border=theme.GOLD if focused else theme.EDGE, width=8 if focused else 4
    )
    draw_qr(canvas, Box.around((box.centre[0], box.centre[1] - 21), box.h - 66), url)
    canvas.text(url.removeprefix("http://"), box.trimmed(10, box.h - 54, 10, 12), 28, theme.INK)


def draw_player(
    canvas: Canvas, context: AppContext, player: Player, box: Box, focused: bool, zoom: float = 1
) -> None:
    seat, colour = player.seat, colour_of(player)
    draw_frame(canvas, player, box, focused)
    if not player.resting:
        canvas.glow(_face(box).inset(-50, -10), colour, 0.35)
    parts.avatar(canvas, seat, _face(box), zoom=zoom, alpha=0.35 if player.resting else 1)
    canvas.text(seat.name, Box(box.x + 18, box.y + 204, box.w - 36, 60), 44, theme.legible(colour), bold=True)
    draw_control(canvas, context, player, Box(box.x + 22, box.y + 22, 84, 80))
    draw_status(canvas, context, player, Box(box.x + 18, box.y + 262, box.w - 36, 42))


def colour_of(player: Player) -> str:
    return theme.MUTED if player.resting else parts.colour_of(player.seat)


def draw_frame(canvas: Canvas, player: Player, box: Box, focused: bool) -> None:
    if focused:
        canvas.panel(box.inset(-10), theme.GOLD, 46)
    canvas.panel(box, theme.PANEL, 36, border=colour_of(player), width=6)


def draw_control(canvas: Canvas, context: AppContext, player: Player, box: Box) -> None:
    control, colour = player.seat.control, colour_of(player)
    if pad_of(control) is not None:
        canvas.art("icons/pad", box, colour)
    elif isinstance(control, Phone):
        canvas.art("icons/phone", box, colour)
    elif control:
        parts.keycap(canvas, Cap(context.label(control)), box, colour)


def draw_status(canvas: Canvas, context: AppContext, player: Player, box: Box) -> None:
    seat, pad = player.seat, pad_of(player.seat.control)
    unplugged = pad is not None and pad not in context.pads
    status = _("Unplugged") if unplugged else _("Sitting out") if player.resting else role_of(seat)
    if away := is_away(context.phones, seat):
        status = _("Phone away")
    status += f" · +{seat.handicap_ms} ms" if seat.handicap_ms else ""
    canvas.text(status, box, 28, theme.BAD if unplugged or away else theme.MUTED)


def _face(box: Box) -> Box:
    return Box.around((box.centre[0], box.y + 112), 190)
