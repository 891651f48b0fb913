"""Past parties, newest first, and each one's standings and awards."""

from datetime import datetime
from functools import partial

from game.app.party.archive import awards_of
from game.app.party.party import places_of
from game.core.language import _, ngettext
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.storage.parties import PastParty, Standing
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.paged import PagedList
from game.ui.screen import Page
from game.ui.widgets import Spot, plate

_ROWS = Box(100, 160, 1720, 710).rows(6, 16)
_TABLE = Box(100, 150, 1720, 830)


def _when(party: PastParty) -> str:
    return f"{datetime.fromtimestamp(party.ended_at):%Y-%m-%d %H:%M}"


def _rounds(party: PastParty) -> str:
    return ngettext("{count} round", "{count} rounds", party.rounds).format(count=party.rounds)


class PastParties(PagedList):
    def heading(self) -> str:
        return _("Parties")

    def empty_text(self) -> str:
        return _("Every party that reaches its podium is kept here.")

    def build(self) -> None:
        past = self.context.store.parties.past[::-1]
        widgets: list[Widget] = [
            Spot(box, partial(self._open, party), partial(_paint_party, party))
            for party, box in zip(past[self.first_of(len(past), len(_ROWS)) :], _ROWS, strict=False)
        ]
        self.menu.set([*widgets, *self.page_buttons(_("Newer"), _("Older"))])

    def _open(self, party: PastParty) -> None:
        self.push(PartyStandings(self.context, party))


def _paint_party(party: PastParty, canvas: Canvas, box: Box, focused: bool) -> None:
    colour = plate(canvas, box, focused)
    when, crown, names, faces = layout.row(box.inset(24, 8), [300, 56, layout.FILL, 720], 16)
    for line, text in zip(when.rows(2), (_when(party), _rounds(party)), strict=True):
        canvas.text(text, line, 28, theme.INK if focused else theme.MUTED, align="left")
    canvas.art("icons/crown", crown, theme.INK if focused else theme.GOLD)
    champions = party.champions
    title = champions[0].name if len(champions) == 1 else _("A shared win!")
    canvas.text(title, names, 44, colour, align="left", bold=True)
    for standing, face in zip(party.standings, faces.columns(8, 2), strict=False):
        parts.avatar(canvas, standing.seat, face)


class PartyStandings(Page):
    def __init__(self, context: AppContext, party: PastParty) -> None:
        super().__init__(context)
        self._party = party

    def heading(self) -> str:
        return f"{_when(self._party)} · {_rounds(self._party)}"

    def hints(self) -> list[parts.Hint]:
        return [("back", _("Back"))]

    def paint(self, canvas: Canvas) -> None:
        standings = self._party.standings
        places = places_of([each.points for each in standings])
        for standing, place, row in zip(standings, places, _TABLE.rows(len(standings), 10, 150), strict=True):
            _draw_standing(canvas, row, standing, place)


def _draw_standing(canvas: Canvas, row: Box, standing: Standing, place: int) -> None:
    canvas.panel(row, theme.PANEL, 32, border=theme.GOLD if place == 1 else theme.EDGE, width=3)
    rank, face, name, points, honours = layout.row(row.inset(24, 4), [60, 110, 400, 110, layout.FILL], 14)
    if place == 1:
        canvas.art("icons/crown", rank, theme.GOLD)
    else:
        canvas.text(str(place), rank, 44, theme.MUTED, bold=True)
    parts.avatar(canvas, standing.seat, face, mood="winning" if place == 1 else None)
    canvas.text(standing.seat.name, name, 42, parts.colour_of(standing.seat), align="left", bold=True)
    canvas.text(str(standing.points), points.trimmed(right=20), 52, theme.GOLD, align="right", bold=True)
    awards = awards_of(standing)
    # Two awards fit in words, and any more are shown by their badges.
    sizes = [layout.FILL if index < 2 else 52 for index in range(len(awards))]
    for index, ((award, value), box) in enumerate(zip(awards, layout.row(honours, sizes, 8), strict=True)):
        parts.badge(canvas, award.icon, theme.GOLD, (box.x + 26, box.centre[1]), 26)
        if index < 2:
            title, feat = Box(box.x + 62, box.centre[1] - 42, box.w - 62, 84).rows(2)
            canvas.text(_(award.title), title, 30, align="left", bold=True)
            canvas.text(award.text(value), feat, 28, theme.MUTED, align="left")
