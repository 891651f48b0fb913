"""The board on which the room rules on a shout."""

from collections.abc import Sequence

from game.core.controllers import Controller
from game.core.language import _
from game.core.match import Seat, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import words
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.ruling import SHOUT_TIME, Ruling
from game.games.obake.scenes import signs
from game.ui import parts, theme

_BOARD = Box(16, 84, 1888, 754)
_VOTERS = Box(50, 510, 1820, 260)


def draw_ruling(
    canvas: Canvas,
    ruling: Ruling,
    setup: Setup[TableOptions],
    controllers: Sequence[Controller | None],
    aid: bool,
    now_ns: int,
) -> None:
    seats, options = setup.seats, setup.options
    shouter = seats[ruling.shouter]
    canvas.cover(_BOARD)
    canvas.panel(_BOARD, theme.NIGHT, 48, border=parts.colour_of(shouter), width=8)
    top = Box(360, 110 if ruling.word else 250, 1200, 380)
    parts.avatar(
        canvas, shouter, Box(top.x, top.y + 90, 290, 290), mood="waiting" if ruling.noes else "winning"
    )
    heading = _("Quickest! {name}, shout the answer!")
    if ruling.word:
        heading = _("Objection! Did {name} say this?") if ruling.noes else _("That one goes to {name}!")
    canvas.text(
        heading.format(name=shouter.name), top._replace(h=90).inset(-300, 0), 68, theme.GOLD, bold=True
    )
    bubble = top.trimmed(left=350, top=120, bottom=30)
    middle = bubble.centre[1]
    canvas.panel(bubble, theme.PAPER, 60)
    canvas.polygon(
        [(bubble.x + 4, middle - 30), (bubble.x + 4, middle + 30), (bubble.x - 56, middle + 40)], theme.PAPER
    )
    if ruling.word:
        room = bubble.inset(40, 20)
        if signs.draw_meaning(canvas, room._replace(w=room.h), options.referee.deck, ruling.word, aid):
            room = room.trimmed(left=room.h + 20)
        word = words.spoken(ruling.word, words.foreign_language(options.foreign))
        canvas.text(word, room, 140, theme.INK, bold=True)
        voters = sorted(ruling.voters)
        if ruling.noes:
            for seat, box in zip(voters, _VOTERS.columns(len(voters), 14, 300), strict=True):
                _draw_voter(canvas, box, ruling, seat, seats[seat], controllers[seat])
        else:
            parts.verdict(canvas, True, (bubble.right - 10, bubble.y + 20), 56)
            prompt, keys = _VOTERS.trimmed(top=50, bottom=30).rows(2, 10)
            canvas.text(_("Heard another word? Object!"), prompt, 40, theme.PAPER)
            for seat, box in zip(voters, keys.columns(len(voters), 14, 240), strict=True):
                _draw_objector(canvas, box, ruling.keys[1], seats[seat], controllers[seat])
    else:
        canvas.art("icons/shout", bubble.inset(30), theme.INK)
    span_ns = ruling.closes_ns - ruling.told_ns if ruling.word else setup.paced(SHOUT_TIME)
    left = (ruling.closes_ns - now_ns) / span_ns
    bar = Box(360, 792, 1200, 16)
    with canvas.clip(Box.around(bar.centre, bar.w * min(1, max(0, left)), bar.h)):
        canvas.panel(bar, theme.GOLD, 8)


def _draw_objector(canvas: Canvas, box: Box, key: str, seat: Seat, controller: Controller | None) -> None:
    canvas.panel(box, theme.PANEL, 22)
    face, cross, cap = box.inset(8).columns(3, 4)
    parts.avatar(canvas, seat, face)
    canvas.art("icons/cross", cross.inset(14), theme.BAD)
    if controller:
        parts.keycap(canvas, controller.cap(key), cap, theme.BAD)


def _draw_voter(
    canvas: Canvas, box: Box, ruling: Ruling, index: int, seat: Seat, controller: Controller | None
) -> None:
    canvas.panel(box, theme.PANEL, 26, border=parts.colour_of(seat))
    parts.avatar(canvas, seat, box.part(0, 0.03, 1, 0.4), mood="thinking" if ruling.may_vote(index) else None)
    votes = (("check", theme.GOOD, ruling.ayes), ("cross", theme.BAD, ruling.noes))
    cells = box.part(0.05, 0.46, 0.9, 0.48).columns(2, 12)
    for cell, key, (icon, colour, voted) in zip(cells, ruling.keys, votes, strict=True):
        if index in voted:
            canvas.panel(cell, colour, 20)
            canvas.art(f"icons/{icon}", cell.inset(14), theme.INK)
        elif ruling.may_vote(index):
            mark, cap = cell.rows(2, 8)
            canvas.art(f"icons/{icon}", mark, colour)
            if controller:
                parts.keycap(canvas, controller.cap(key), cap.inset(8, 0), colour)
