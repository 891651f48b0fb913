"""A screen whose list is too long for one page."""

from functools import partial

from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, page_turn_of
from game.engine.scene import R_co
from game.ui import theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.widgets import Button


class PagedList(Page[R_co]):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.page, self._pages, self._empty = 0, 1, False

    def empty_text(self) -> str:
        return ""

    def first_of(self, count: int, per_page: int) -> int:
        """The index of this page's first entry. `build` calls it."""
        self._pages, self._empty = max(1, -(-count // per_page)), not count
        self.page %= self._pages
        return self.page * per_page

    def page_buttons(self, back: str, forward: str) -> list[Widget]:
        if self._pages == 1:
            return []
        return [
            Button(Box(100, 900, 300, 84), back, partial(self._turn, -1), "left"),
            Button(Box(640, 900, 300, 84), forward, partial(self._turn, 1), "right"),
        ]

    def handle(self, given: Input) -> None:
        if step := page_turn_of(given):
            self._turn(step)
        else:
            super().handle(given)

    def _turn(self, step: int) -> None:
        self.page += step
        self.build()

    def paint(self, canvas: Canvas) -> None:
        if self._pages > 1:
            canvas.text(f"{self.page + 1}/{self._pages}", Box(410, 900, 220, 84), 34, theme.MUTED, bold=True)
        if self._empty:
            canvas.art("title/host", Box(810, 330, 300, 300))
            canvas.text(self.empty_text(), Box(100, 660, 1720, 80), 42)
