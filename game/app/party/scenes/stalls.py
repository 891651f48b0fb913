"""A round as a stall at the fair."""

from game.app.party import playlist
from game.app.party.party import Party
from game.core.game import PartyRound
from game.core.language import _
from game.core.mode import AnyMode
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import theme
from game.ui.stall import draw_stall


def round_number(party: Party) -> str:
    if party.in_final:
        return _("The final")
    if party.in_finale:
        return _("The finale")
    text = _("Round {number} of {count}")
    if party.has_finale:
        text = _("Round {number} of {count} + finale")
    return text.format(number=party.played + 1, count=party.round_count)


def draw_upcoming(canvas: Canvas, upcoming: PartyRound, mode: AnyMode, top: tuple[float, float]) -> None:
    """The next round's stall, 480 wide and 460 high, and what is played there in 100 more below it."""
    box = Box(top[0] - 240, top[1], 480, 460)
    canvas.glow(box.inset(-90, -60), theme.GOLD, 0.4)
    draw_stall(canvas, playlist.game_of(upcoming), _(mode.title), box)
    ribbon = Box(box.x - 10, box.bottom + 20, box.w + 20, 80)
    canvas.panel(ribbon, theme.PANEL, 40, border=theme.GOLD, shadow=6)
    canvas.text(_(upcoming.title), ribbon.inset(24, 0), 42, theme.GOLD, bold=True)
