"""The lab's ladder: sixty flasks on six shelves, from the bottom up, with one player's stars."""

from functools import partial

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.algoritmi.content import ladder
from game.games.algoritmi.content.progress import MOST_STARS
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.lab.types import LabOptions, LabSummary
from game.games.algoritmi.scenes import board, machine, sheets, stage
from game.games.algoritmi.scenes.lab import report
from game.games.algoritmi.scenes.solo_page import FOOT, SoloPage
from game.ui import theme
from game.ui.context import AppContext
from game.ui.widgets import Spot

_CASE = Box(60, 138, 1450, 760)
_SHELVES = _CASE.inset(22, 18).rows(6)[::-1]
_PLACES = [box for shelf in _SHELVES for box in shelf.trimmed(14, 10, 14, 18).columns(10, 12)]
_TINTS = ("#a6e8b4", "#8fdde6", "#a9b8ff", theme.GOLD, "#ffb27a", "#ff9fb4")
_ENDLESS = Box(1534, 138, 326, 760)


class LadderPage(SoloPage):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, LAB.name)
        self.climbed: dict[int, LabSummary] = {}

    def heading(self) -> str:
        return _(LAB.title)

    def build(self, focus: str | None = None) -> None:
        store, name = self.context.store, self.reader.name
        self.climbed = ladder.climbed(store, name)
        spots = [
            Spot(box, partial(self._open, number), partial(self._paint_level, number), key=number)
            for number, box in enumerate(_PLACES, 1)
        ]
        beyond = ladder.next_level(store, name, len(_PLACES))
        endless = Spot(
            _ENDLESS, partial(self._open, beyond), partial(self._paint_endless, beyond), key=beyond
        )
        self.menu.set([*spots, endless, self.reader_chooser()], focus or ladder.next_level(store, name))

    def _open(self, number: int) -> None:
        self.context.launcher.play(self.context.setup(LAB, self.take_seat(), LabOptions(level=number)))

    def _paint_level(self, number: int, canvas: Canvas, box: Box, focused: bool) -> None:
        result = self.climbed.get(number)
        _paint_flask(canvas, box, number, result.stars if result else None)
        if focused:
            board.cursor(canvas, box, theme.GOLD)

    def _paint_endless(self, number: int, canvas: Canvas, box: Box, focused: bool) -> None:
        sheets.paper(canvas, box)
        room = box.inset(30)
        canvas.text(_("On for ever"), room._replace(h=130), 48, sheets.HEADING, bold=True, wrap=True)
        machine.machine(canvas, Box(room.x, room.y + 150, room.w, room.w * machine.ASPECT), screen=0)
        text = _("Above the ladder, the machine makes up its own rules.")
        canvas.text(text, room.trimmed(top=390, bottom=90), 32, theme.INK, wrap=True)
        canvas.text(report.level_title(number), room.trimmed(top=room.h - 80), 40, sheets.HEADING, bold=True)
        if focused:
            board.cursor(canvas, box, theme.GOLD)

    def paint(self, canvas: Canvas) -> None:
        stage.blackboard(canvas, _CASE)
        for shelf in _SHELVES:
            plank = Box(_CASE.x + 8, shelf.bottom - 16, _CASE.w - 16, 16)
            canvas.panel(plank, board.WOOD, 5, border=theme.INK, width=2)
        earned = sum(each.stars for number, each in self.climbed.items() if number <= len(_PLACES))
        self.paint_foot(canvas, earned, MOST_STARS * len(_PLACES))
        number = self.menu.focus
        if isinstance(number, int) and number <= len(_PLACES):
            level, result = ladder.level(number), self.climbed.get(number)
            # The name is a hint, so it shows only once the level is over.
            unplayed = f"{report.level_title(number)} · " + _("Par {par}").format(par=level.par)
            text = f"{_(level.name)} · {report.tally(result)}" if result else unplayed
            canvas.text(text, Box(570, FOOT.y, 1030, FOOT.h), 40, bold=True, outline=theme.INK)


@kept
def _paint_flask(canvas: Canvas, box: Box, number: int, stars: int | None) -> None:
    played, tint = stars is not None, _TINTS[(number - 1) // 10]
    canvas.panel(box, tint if played else theme.PANEL, 18, border=theme.INK if played else tint, width=3)
    flask, label = box.inset(8, 4).trimmed(bottom=34 if played else 0).columns(2)
    canvas.art("icons/flask", flask.inset(4), theme.INK if played else tint)
    canvas.text(str(number), label, 38, theme.INK if played else theme.PAPER, bold=True)
    if stars is not None:
        band = Box(box.x + 8, box.bottom - 39, box.w - 16, 33)
        canvas.panel(band, theme.PANEL, 16)
        sheets.stars(canvas, stars, band.inset(6, 3), theme.EDGE)
