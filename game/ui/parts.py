"""Small pictures that many screens share: players, keys, hints and coloured things."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.core import system
from game.core.controllers import Cap
from game.core.controls import PadButton
from game.core.language import _
from game.core.match import Hat, Seat
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.engine.typeset import width_of
from game.ui import theme
from game.ui.context import AppContext

# A command (or "move", or a key's own label), and what it does.
Hint: TypeAlias = tuple[str, str]
Mood: TypeAlias = Literal["waiting", "thinking", "winning", "losing", "caught"]

FOOT = Box(60, 1012, 1800, 52)

_CAPS = {  # a keyboard's label, and a pad's button
    "accept": ("Enter", "a"),
    "back": ("Esc", "b"),
    "erase": ("Bksp", "x"),
    "other": ("F2", "y"),
    "pause": ("Esc", "start"),
    "help": ("F1", "select"),
    "previous": ("PgUp", "lb"),
    "next": ("Tab", "rb"),
}
_MAC_KEYS = {"F1": "⌘R", "F2": "⌘E", "F11": "⌘F", "Ctrl+S": "⌘S"}


def colour_of(seat: Seat) -> str:
    return theme.PLAYERS[seat.avatar]


def avatar(
    canvas: Canvas, seat: Seat, box: Box, *, mood: Mood | None = None, zoom: float = 1, alpha: float = 1
) -> None:
    if seat.junior and mood == "losing":
        mood = None  # a child is never shown crying
    canvas.art(f"avatars/{seat.avatar}" + (f"_{mood}" if mood else ""), box, zoom=zoom, alpha=alpha)
    side = min(box.w, box.h)
    if seat.crowned:
        top = (box.centre[0] + side * 0.2 * zoom, box.centre[1] - side * 0.42 * zoom)
        canvas.art("icons/crown", Box.around(top, side * 0.4), theme.GOLD, angle=-16, zoom=zoom, alpha=alpha)
    if seat.junior:
        corner = (box.centre[0] - side * 0.36 * zoom, box.centre[1] + side * 0.32 * zoom)
        canvas.art("icons/junior", Box.around(corner, side * 0.4), theme.GOLD, zoom=zoom, alpha=alpha)
    if seat.bot:
        corner = (box.centre[0] + side * 0.32 * zoom, box.centre[1] + side * 0.3 * zoom)
        canvas.art("avatars/bot", Box.around(corner, side * 0.46), zoom=zoom, alpha=alpha)


def hat_box(face: Box) -> Box:
    return face.part(0.08, -0.4, 0.84, 0.84)


def hat(canvas: Canvas, kind: Hat | None, face: Box) -> None:
    if kind:
        canvas.art(f"hats/{kind}", hat_box(face))


def paw(canvas: Canvas, seat: Seat, grip: Point, width: float, closed: bool = False) -> None:
    """The arm hangs down from `grip`, four and a half times as long as the paw is wide."""
    box = Box(grip[0] - width / 2, grip[1] - width / 2, width, width * 5)
    canvas.art(f"paws/{seat.avatar}" + ("_closed" if closed else ""), box)


def badge(canvas: Canvas, icon: str, colour: str, centre: Point, radius: float) -> None:
    canvas.disc(centre, radius, colour, border=theme.INK, width=3)
    canvas.art(f"icons/{icon}", Box.around(centre, radius * 1.2), theme.INK)


def multiplier(canvas: Canvas, factor: int, box: Box) -> None:
    """How many times each point counts."""
    canvas.art("show/burst", box, theme.GOLD)
    canvas.text(f"×{factor}", box.inset(box.w * 0.18), round(box.w * 0.39), theme.INK, bold=True)


def verdict(canvas: Canvas, right: bool, centre: Point, radius: float) -> None:
    """A green tick or a red cross."""
    badge(canvas, "check" if right else "cross", theme.GOOD if right else theme.BAD, centre, radius)


@kept
def name_tag(
    canvas: Canvas, seat: Seat, box: Box, score: str = "", lit: bool = False, mood: Mood | None = None
) -> None:
    """A player in one line: avatar, name and score. `lit` marks whose turn it is."""
    colour = colour_of(seat)
    canvas.panel(
        box, colour if lit else theme.PANEL, box.h / 2, border=theme.PAPER if lit else colour, shadow=5
    )
    avatar(canvas, seat, Box(box.x + 6, box.y + 3, box.h - 6, box.h - 6), mood=mood)
    size = max(28, min(44, round(box.h * 0.5)))
    room = box.trimmed(left=box.h + 6, right=box.h * 0.3)
    if score:
        used = canvas.text(score, room, size + 4, theme.INK if lit else theme.GOLD, align="right", bold=True)
        room = room.trimmed(right=used.w + 12)
    canvas.text(seat.name, room, size, theme.INK if lit else theme.PAPER, align="left", bold=True)


@kept
def keycap(canvas: Canvas, cap: Cap, box: Box, colour: str = theme.PAPER) -> None:
    radius = box.h / 2 if cap.round else box.h / 4.5
    canvas.panel(box, colour, radius, border=theme.INK, width=2, shadow=4)
    if cap.icon:
        canvas.art(f"icons/{cap.icon}", box.inset(box.h * 0.14), theme.INK)
        return
    canvas.text(cap.label, box.inset(4, 0), max(28, round(box.h * 0.58)), theme.INK, bold=True)


def cap_of(context: AppContext, name: str) -> Cap:
    """A command's button on the device last used. Any other name is a label as it stands."""
    key, button = _CAPS.get(name, ("←↑↓→" if name == "move" else name, None))
    if context.on_pad and button:
        return Cap(context.label(PadButton(context.loop.poller.pads.last_used, button)), round=True)
    return Cap(_MAC_KEYS.get(key, key) if system.has_command_key() else key, context.on_pad)


def usual_hints() -> list[Hint]:
    return [("move", _("Move")), ("accept", _("Choose")), ("back", _("Back"))]


def hints(canvas: Canvas, context: AppContext, entries: Sequence[Hint], box: Box = FOOT) -> None:
    """A centred line of keys and what they do."""
    if not entries or canvas.covered:
        return
    _hints(canvas, tuple([cap_of(context, name) for name, _text in entries]), tuple(entries), box)


@kept
def _hints(canvas: Canvas, caps: tuple[Cap, ...], entries: tuple[Hint, ...], box: Box) -> None:
    cap_widths = [max(44, width_of(cap.label, 28, True) + 22) for cap in caps]
    text_widths = [width_of(text, 28) + 2 for _name, text in entries]
    fixed = sum(cap_widths) + 40 * len(entries)
    share = min(1, (box.w - fixed) / sum(text_widths))
    whole = Box.around(box.centre, fixed + share * sum(text_widths), box.h)
    canvas.panel(whole, theme.NIGHT, box.h / 2, alpha=0.8)
    x = whole.x + 16
    for cap, (_name, text), cap_width, text_width in zip(caps, entries, cap_widths, text_widths, strict=True):
        keycap(canvas, cap, Box(x, box.centre[1] - 21, cap_width, 40), theme.MUTED)
        canvas.text(text, Box(x + cap_width + 10, box.y, text_width * share, box.h), 28, align="left")
        x += cap_width + text_width * share + 40


def coloured(
    canvas: Canvas,
    art: str,
    box: Box,
    colour: str,
    aid: bool,
    *,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
    symbol: Box | None = None,
) -> None:
    """A piece or ball in a game colour, by name. The aid adds its pattern, and its symbol in `symbol`."""
    pattern = f"aid/{colour}_pattern" if aid else None
    canvas.art(art, box, theme.COLOURS[colour], angle=angle, zoom=zoom, alpha=alpha, pattern=pattern)
    if aid:
        side = min(box.w, box.h)
        symbol = symbol or Box.around(box.centre, max(side * 0.3, min(side * 0.66, 44)))
        canvas.art(f"aid/{colour}", symbol, zoom=zoom, alpha=alpha)
