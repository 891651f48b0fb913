"""The players' panels, and the photo finish."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.language import _
from game.core.match import MS, Seat, Setup
from game.core.seating import has_junior
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.views import Outcome, Phase, TableView
from game.ui import parts, theme

_MS_A_SNAIL = 1000


class Status(NamedTuple):
    text: str = ""
    colour: str = theme.MUTED
    won: bool = False
    out: bool = False
    mood: parts.Mood | None = None
    snails: int = 0  # a handicap as a picture


def milliseconds(ns: int) -> str:
    return _("{time} ms").format(time=round(ns / MS))


def wrong(seat: Seat, blind: bool) -> Status:
    if seat.junior:  # they are out for this card like anyone, but pay no forfeit
        return Status(_("Nothing lost"), theme.PAPER, out=True, mood="waiting")
    return Status(_("Blind guess!") if blind else _("Wrong!"), theme.BAD, out=True, mood="caught")


def shows_snails(setup: Setup[TableOptions]) -> bool:
    """In place of a handicap's milliseconds, in a show's patient rounds and at a table with a child."""
    return setup.options.patient or has_junior(setup.seats)


def status_of(view: TableView, index: int, setup: Setup[TableOptions]) -> Status:
    seat = setup.seats[index]
    if index not in view.playing:
        # Each bout takes all but one of its players from the head of the queue.
        up_next = view.phase is not Phase.READY and index in view.queue[: len(view.playing) - 1]
        return Status(_("Up next") if up_next else "", out=not up_next, mood="waiting")
    if index in view.wrong:
        return wrong(seat, index in view.blind)
    if (outcome := view.outcome) and (attempt := outcome.attempts[index]):
        if not attempt.right:
            at_fault = index in outcome.at_fault
            return wrong(seat, attempt.blind) if at_fault else Status(_("Too late"), mood="losing")
        if index in outcome.winners:
            return Status(milliseconds(attempt.adjusted_ns), theme.INK, won=True, mood="winning")
        late = milliseconds(attempt.adjusted_ns - outcome.ranking[0].adjusted_ns)
        return Status("+" + late, theme.PAPER, mood="losing")
    if index in view.false_starts:
        return Status(_("False start!"), theme.BAD, mood="caught")
    delay = view.handicaps_ms[index]
    # The same face in the wait and in the race, so that only the card changes when it turns.
    mood: parts.Mood | None = "thinking" if view.phase in (Phase.WAITING, Phase.LIVE) else None
    if shows_snails(setup):
        return Status(mood=mood, snails=math.ceil(delay / _MS_A_SNAIL))
    return Status(_("Delay {time} ms").format(time=delay) if delay else "", mood=mood)


def draw_snails(canvas: Canvas, count: int, box: Box) -> None:
    for place in box.columns(count, 4, box.h * 1.3):
        canvas.art("obake/snail", place)


def draw_player(
    canvas: Canvas, seat: Seat, box: Box, status: Status, score: int, leads: bool, zoom: float = 1
) -> None:
    colour = parts.colour_of(seat)
    face = Box(box.x + 6, box.centre[1] - 43, 86, 86)
    tally = Box(box.right - 88, box.y + 48, 74, 58)
    border = theme.PAPER if status.won else theme.BAD if status.colour == theme.BAD else colour
    fill = colour if status.won else theme.NIGHT if status.out else theme.PANEL
    canvas.panel(
        box, fill, 30, border=theme.EDGE if status.out and not status.text else border, width=5, shadow=6
    )
    parts.avatar(canvas, seat, face, mood=status.mood, alpha=0.4 if status.out and not status.text else 1)
    if status.out and status.text:
        canvas.art("icons/cross", Box(box.x - 10, box.y - 10, 44, 44), theme.BAD)
    elif leads:
        crown = Box(box.x - 12, box.y - 12, 48, 48)
        canvas.panel(crown, theme.INK, 24, border=theme.GOLD, width=3)
        canvas.art("icons/crown", crown.inset(9), theme.GOLD)
    ink = theme.INK if status.won else theme.MUTED if status.out else theme.PAPER
    canvas.text(seat.name, Box(face.right + 4, box.y + 10, box.w - 114, 42), 34, ink, align="left", bold=True)
    line = Box(face.right + 4, box.y + 56, tally.x - face.right - 4, 44)
    canvas.text(status.text, line, 34, status.colour, align="left", bold=True)
    if status.snails:
        draw_snails(canvas, status.snails, line)
    canvas.text(str(score), tally, 56, theme.INK if status.won else theme.GOLD, bold=True, zoom=zoom)


def draw_photo_finish(canvas: Canvas, outcome: Outcome, seats: Sequence[Seat], box: Box) -> None:
    """The right answers on one line, like a strip of film."""
    ranking, winners = outcome.ranking, outcome.winners
    canvas.panel(box, theme.NIGHT, 26, border=theme.GOLD, width=4)
    for y in (box.y + 14, box.bottom - 28):
        for hole in Box(box.x + 24, y, box.w - 48, 14).columns(int(box.w // 44), 20):
            canvas.panel(hole, theme.EDGE, 4)
    title = _("Dead heat!") if len(winners) > 1 else _("Photo finish!")
    canvas.text(title, Box(box.x + 30, box.y + 34, 290, box.h - 68), 50, theme.GOLD, bold=True, wrap=True)
    frames = box.trimmed(340, 38, 30, 38).columns(len(ranking), 10, 420)
    for frame, attempt in zip(frames, ranking, strict=True):
        seat, won = seats[attempt.seat], attempt.seat in winners
        canvas.panel(frame, parts.colour_of(seat) if won else theme.PANEL, 18)
        if frame.w > 300:
            face, time = Box(frame.x + 12, frame.y, 110, frame.h), frame.trimmed(left=128, right=12)
        else:
            face, time = frame.part(0, 0.03, 1, 0.6), frame.part(0.04, 0.64, 0.92, 0.32)
        parts.avatar(canvas, seat, face, mood="winning" if won else "losing")
        canvas.text(milliseconds(attempt.adjusted_ns), time, 60, theme.INK if won else theme.PAPER, bold=True)
