"""The puzzle book: every printed card in order of difficulty, with one player's stars."""

from dataclasses import replace
from functools import partial

from game.core.language import _
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.algoritmi.content import progress
from game.games.algoritmi.mode import PUZZLE
from game.games.algoritmi.scenes import balls, sheets
from game.games.algoritmi.scenes.solo_page import FOOT, SoloPage
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.widgets import Chooser, Spot

_COVER = Box(60, 146, 1800, 748)
_LEAVES = _COVER.inset(22).columns(2, 6)
_STORY = Box(1420, 44, 440, 68)
_ACROSS = 5


class PuzzleBook(SoloPage):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, PUZZLE.name)
        self.hold_story = context.settings.options.get(PUZZLE.name, {}).get("hold_story") is True
        self.pages: list[progress.Page] = []

    def heading(self) -> str:
        return _("Puzzle book")

    def build(self, focus: str | None = None) -> None:
        self.pages = progress.book(self.context.store, self.reader.name)
        each_leaf = -(-len(self.pages) // 2)
        rows = -(-each_leaf // _ACROSS)
        places = [
            box
            for leaf in _LEAVES
            for row in leaf.inset(34, 28).rows(rows, 18, 170)
            for box in row.columns(_ACROSS, 18)
        ]
        widgets: list[Widget] = [
            Spot(box, partial(self._open, page), partial(self._paint_page, page), key=page)
            for page, box in zip(self.pages, places, strict=False)
        ]
        ways = [Choice(False, _("Story first")), Choice(True, _("Story as a hint"))]
        story = Chooser(_STORY, "", ways, self.hold_story, self._change_story, key="story")
        self.menu.set([*widgets, self.reader_chooser(), story], focus or progress.next_page(self.pages))

    def _change_story(self, held: bool) -> None:
        self.hold_story = held
        self.context.settings.options[PUZZLE.name] = {"hold_story": held}
        self.context.store.save_settings()

    def _open(self, page: progress.Page) -> None:
        options = replace(PUZZLE.defaults, card=page.card.number, hold_story=self.hold_story)
        self.context.launcher.play(self.context.setup(PUZZLE, self.take_seat(), options), results=False)

    def _paint_page(self, page: progress.Page, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            canvas.panel(box.inset(-11), theme.RAISED, 32)
        _paint_page(canvas, page, box, self.context.settings.colour_aid)

    def paint(self, canvas: Canvas) -> None:
        _paint_leaves(canvas)
        page = self.menu.focus
        if isinstance(page, progress.Page):
            name = Box(580, FOOT.y, 640, FOOT.h)
            canvas.text(_(page.card.name), name, 44, theme.PAPER, bold=True, outline=theme.INK)
            sheets.chips(canvas, page.card.front(), Box(1230, FOOT.y + 16, 370, 48))
        earned, most = sum(page.stars for page in self.pages), progress.MOST_STARS * len(self.pages)
        self.paint_foot(canvas, earned, most)


@kept
def _paint_leaves(canvas: Canvas) -> None:
    canvas.panel(_COVER, "#8a3b46", 36, border=theme.INK, shadow=10)
    for leaf in _LEAVES:
        canvas.panel(leaf.moved(0, 8), balls.GROOVE, 26, border=theme.INK, width=3)
        canvas.panel(leaf.trimmed(bottom=2), theme.PAPER, 26, border=theme.INK, width=3)
    x = _COVER.centre[0]
    ribbon = [(x - 14, _COVER.y + 6), (x + 14, _COVER.y + 6), (x + 14, _COVER.y + 330), (x, _COVER.y + 312)]
    canvas.polygon([*ribbon, (x - 14, _COVER.y + 330)], "#39bfae")


@kept
def _paint_page(canvas: Canvas, page: progress.Page, box: Box, aid: bool) -> None:
    canvas.panel(box, balls.DIFFICULTY_COLOURS[page.card.difficulty], 22, border=theme.INK, width=3, shadow=5)
    # Its first test, which gives nothing away.
    test = box.inset(9)._replace(w=box.h * 0.44)
    canvas.panel(test, theme.CARD, 13, border=theme.INK, width=2)
    for column, place in zip(page.card.pairs[0].test, test.inset(3, 6).columns(2), strict=True):
        balls.column(canvas, column, place, aid)
    room = box.inset(5).trimmed(left=test.w + 6)
    canvas.text(
        str(page.card.number), room.part(0, 0.1, 1, 0.56 if page.tried else 0.8), 50, theme.INK, bold=True
    )
    if page.tried:
        band = Box(box.right - 94, box.bottom - 30, 100, 36)
        canvas.panel(band, theme.PANEL, 18, border=theme.INK, width=2)
        sheets.stars(canvas, page.stars, band.inset(6, 4), theme.EDGE)
    if page.solved or page.begun:
        icon, colour = ("pause", theme.PAPER) if page.begun else ("check", theme.GOOD)
        parts.badge(canvas, icon, colour, (box.right - 14, box.y + 14), 20)
