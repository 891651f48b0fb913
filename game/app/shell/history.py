"""Past matches, newest first. Choosing one plays its replay."""

from datetime import datetime
from functools import partial

from game.app import catalogue, game_scenes, today
from game.app.shell.players.page import open_players
from game.app.shell.players.parties import PastParties
from game.app.shell.rivals import RIVALS
from game.core.language import _, pgettext
from game.core.options import Choice
from game.core.record import Record
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.typeset import width_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.paged import PagedList
from game.ui.widgets import Button, Chooser, Spot, plate

_ROWS = Box(100, 256, 1720, 620).rows(7, 14)


class History(PagedList):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.game: str | None = None
        self.records: list[Record] = []

    def heading(self) -> str:
        return pgettext("past matches", "Records")

    def hints(self) -> list[parts.Hint]:
        on_record = self.menu.focused and self.menu.focused.box in _ROWS
        return [
            ("move", _("Move")),
            ("accept", _("Watch replay") if on_record else _("Choose")),
            ("back", _("Back")),
        ]

    def build(self) -> None:
        stored, wanted = self.context.store.records, {"game": self.game, "finished": True}
        skipped = self.first_of(stored.count(wanted), len(_ROWS))
        self.records = stored.find(wanted, len(_ROWS), skipped)[::-1]
        games = [
            Choice(None, _("All games")),
            *(Choice(name, _(mode.title)) for name, mode in catalogue.modes().items()),
        ]
        widgets: list[Widget] = [
            Button(Box(100, 150, 480, 80), _("Players"), partial(open_players, self.context), "team"),
            Button(Box(604, 150, 480, 80), _("Parties"), self._open_parties, "party"),
            Chooser(Box(1108, 150, 712, 80), "", games, self.game, self._filter),
        ]
        widgets += [
            Spot(box, partial(self._watch, record), partial(_paint_record, record))
            for box, record in zip(_ROWS, self.records, strict=False)
        ]
        widgets += self.page_buttons(_("Newer"), _("Older"))
        links = [RIVALS, *(link for game in catalogue.GAMES for link in game_scenes.of_game(game).records)]
        boxes = Box(964, 900, 856, 84).columns(len(links), 16)
        widgets += [link.button(self.context, box) for box, link in zip(boxes, links, strict=True)]
        self.menu.set(widgets)

    def _open_parties(self) -> None:
        self.push(PastParties(self.context))

    def _filter(self, game: str | None) -> None:
        self.game, self.page = game, 0
        self.build()

    def _watch(self, record: Record) -> None:
        if record.replay:
            self.context.launcher.watch(record.replay)

    def empty_text(self) -> str:
        return _("Nothing here yet. Every finished match is kept.")


def _paint_record(record: Record, canvas: Canvas, box: Box, focused: bool) -> None:
    colour = plate(canvas, box, focused)
    quiet, bright = (theme.INK, theme.INK) if focused else (theme.MUTED, theme.GOLD)
    mode = catalogue.modes().get(record.game)
    when = f"{datetime.fromtimestamp(record.ended_at):%Y-%m-%d %H:%M}"
    canvas.text(when, Box(box.x + 24, box.y, 290, box.h), 28, quiet, align="left")
    canvas.text(
        today.match_title(mode, record.options) if mode else record.game,
        Box(box.x + 330, box.y, 330, box.h),
        32,
        colour,
        align="left",
        bold=True,
    )
    ranked = sorted(
        range(len(record.names)), key=lambda seat: (seat not in record.winners, -record.scores[seat])
    )
    for seat, cell in zip(ranked, box.trimmed(left=680, right=90).columns(3, 16), strict=False):
        score = mode.score_text(record.scores[seat]) if mode else str(record.scores[seat])
        won = seat in record.winners and len(ranked) > 1
        if won:
            canvas.art("icons/crown", cell._replace(w=34), bright)
        cell = cell if len(ranked) > 1 else cell._replace(w=2 * cell.w)
        room = cell.trimmed(left=42, right=width_of(score, 32, True) + 14)
        name = canvas.text(record.names[seat], room, 30, colour, align="left")
        canvas.text(score, cell.trimmed(left=54 + name.w), 32, bright, align="left", bold=True)
    if len(ranked) > 3:
        canvas.text(f"+{len(ranked) - 3}", Box(box.right - 80, box.y, 64, box.h), 28, quiet)
