"""A run's cards and a runner's past, as charts."""

import math
from collections.abc import Collection, Sequence
from itertools import accumulate

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import run_words
from game.games.obake.content.practice import Tally, grouped
from game.games.obake.rules.card_rules import ABSENT, TRUE, basis
from game.games.obake.rules.category import Category
from game.games.obake.rules.decks import Deck
from game.games.obake.rules.laps import Lap
from game.games.obake.runs import averages
from game.games.obake.scenes.cards import draw_piece
from game.games.obake.scenes.speedrun import panels
from game.ui import charts, theme

# A light and a darker one, which differ in greyscale too.
_BASIS_COLOURS = {TRUE: "#a8ecff", ABSENT: "#8f7ff0"}
_WEAK_BAR = "#8a4f2a"


def _ceiling(laps: Sequence[Lap]) -> int:
    """The slowest right answer. A time-out runs off the top instead of flattening the rest."""
    return max((lap.ms for lap in laps if lap.right), default=1000)


def _columns(laps: Sequence[Lap]) -> list[charts.Column]:
    return [
        charts.Column(lap.ms, _BASIS_COLOURS[basis(lap.kind)])
        if lap.right
        else charts.Column(lap.ms, theme.BAD, "cross")
        for lap in laps
    ]


def reactions(canvas: Canvas, box: Box, laps: Sequence[Lap], category: Category) -> None:
    room = panels.board(canvas, box, _("Every reaction (ms)"))
    key = Box(room.x, room.bottom - 36, room.w, 40)
    for cell, kind in zip(key.columns(2, 10, 300), _BASIS_COLOURS, strict=True):
        canvas.panel(Box(cell.x + 20, cell.y + 9, 22, 22), _BASIS_COLOURS[kind], 6)
        canvas.text(run_words.basis_title(kind), cell.trimmed(left=52), 28, theme.MUTED, align="left")
    scale = charts.axis(canvas, room.trimmed(bottom=32), 0, _ceiling(laps), "{:.0f}".format)
    slots = charts.columns(canvas, scale, _columns(laps))
    cleared = accumulate(lap.right for lap in laps)
    for lap, count, slot, following in zip(laps, cleared, slots, slots[1:], strict=False):
        if lap.right and count in category.ends:
            x = (slot.right + following.x) / 2
            charts.dashes(canvas, (x, slot.y), (x, slot.bottom), theme.MUTED)
    if mean := Tally.of(laps).mean_ms:
        charts.dashes(canvas, (scale.box.x, scale.y(mean)), (scale.box.right, scale.y(mean)), theme.GOLD)


def by_kind(canvas: Canvas, box: Box, laps: Sequence[Lap], weak: Collection[str]) -> None:
    """The slowest first. The kinds that a drill would deal are marked."""
    room = panels.board(canvas, box, _("By kind of card (ms)"))
    tallies = {kind: Tally.of(group) for kind, group in grouped(laps, lambda lap: lap.kind).items()}
    slowest = max(tally.mean_ms or 1 for tally in tallies.values())
    ranked = sorted(tallies, key=lambda kind: -(tallies[kind].mean_ms or 0))
    for row, kind in zip(room.rows(len(ranked), 4, 64), ranked, strict=True):
        tally, text = tallies[kind], row.inset(12, 0)
        charts.bar(canvas, row, (tally.mean_ms or 0) / slowest, _WEAK_BAR if kind in weak else theme.RAISED)
        used = canvas.text(_mean_text(tally), text, 30, align="right", bold=True)
        text = text.trimmed(right=max(used.w, 76) + 8)
        if tally.mistakes:
            _mistakes(canvas, Box(text.right - 58, row.centre[1] - 16, 58, 32), tally.mistakes)
            text = text.trimmed(right=64)
        if kind in weak:
            canvas.art("icons/bolt", text._replace(w=24), theme.GOLD)
            text = text.trimmed(left=28)
        canvas.text(run_words.kind_title(kind), text, 28, align="left")


def by_piece(canvas: Canvas, box: Box, laps: Sequence[Lap], deck: Deck, aid: bool) -> None:
    room = panels.board(canvas, box, _("By piece (ms)"))
    groups = grouped(laps, lambda lap: lap.piece)
    tallies = [Tally.of(groups.get(piece, [])) for piece in deck.pieces]
    slowest = max(tally.mean_ms or 1 for tally in tallies)
    scale = charts.Scale(room.trimmed(top=38, bottom=80), 0, slowest)
    for slot, piece, tally in zip(room.columns(len(tallies), 6), deck.pieces, tallies, strict=True):
        x, top = slot.centre[0], scale.y(tally.mean_ms or 0)
        column = Box(x - slot.w * 0.32, top, slot.w * 0.64, scale.box.bottom - top)
        canvas.panel(column, theme.GOLD if tally.mean_ms == slowest else theme.EDGE, 8)
        canvas.text(_mean_text(tally), Box(slot.x, top - 40, slot.w, 40), 28, bold=True)
        stand = Box.around((x, slot.bottom - 36), min(72, slot.w))
        canvas.disc(stand.centre, stand.w / 2, theme.CARD)
        draw_piece(canvas, deck, piece, stand.inset(3), aid)
        if tally.mistakes:
            y = scale.box.bottom - 36 if column.h > 38 else top - 76
            _mistakes(canvas, Box(x - 29, y, 58, 32), tally.mistakes)


def chase(canvas: Canvas, box: Box, leads: Sequence[int], racing: bool) -> None:
    """The lead over the ghost, card by card."""
    canvas.panel(box, theme.NIGHT, 14)
    canvas.art("pieces/ghost", Box(box.x + 10, box.y + 10, 84, box.h - 20), panels.GHOST)
    room = box.trimmed(104, 4, 16, 12)
    if leads:
        title = _("Lead over your rival") if racing else _("Lead over your ghost")
        canvas.text(title, room._replace(h=40), 28, theme.MUTED, align="left")
        charts.swings(canvas, room.trimmed(top=44), leads, theme.BAD, theme.GOOD)
    else:
        canvas.text(_("No ghost to race this time."), room, 28, theme.MUTED, wrap=True)


def strip(canvas: Canvas, box: Box, laps: Sequence[Lap], places: int = 0) -> None:
    """The reactions without an axis."""
    canvas.panel(box, theme.NIGHT, 14)
    top = 500 * math.ceil(1.1 * _ceiling(laps) / 500)  # in steps, so that the columns seldom change height
    charts.columns(canvas, charts.Scale(box.inset(14, 12), 0, top), _columns(laps), places)


def trend(canvas: Canvas, box: Box, times: Sequence[int]) -> None:
    room = panels.board(canvas, box, _("Run by run (s)"))
    counts = [count for count in averages.COUNTS if len(times) >= count]
    for count in reversed(counts if room.h > 260 else counts[:1]):
        average = run_words.time_text(averages.average(times, count))
        panels.figure(canvas, room.trimmed(8, room.h - 38, 8, 0), run_words.average_title(count), average)
        room = room.trimmed(bottom=38)
    if times:
        charts.trend(canvas, room, times, lambda ms: f"{ms / 1000:g}")
    else:
        canvas.text(_("Runs that can set a record are charted here."), room, 30, theme.MUTED, wrap=True)


def _mean_text(tally: Tally) -> str:
    return run_words.NO_TIME if tally.mean_ms is None else f"{tally.mean_ms:.0f}"


def _mistakes(canvas: Canvas, box: Box, count: int) -> None:
    canvas.panel(box, theme.BAD, box.h / 2)
    canvas.art("icons/cross", Box(box.x + 7, box.y, 18, box.h), theme.INK)
    canvas.text(str(min(count, 99)), box.trimmed(26, -4, 4, -4), 28, theme.INK, bold=True)
