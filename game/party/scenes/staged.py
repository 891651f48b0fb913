"""A page whose still parts are one picture."""

from collections.abc import Hashable

from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.screen import Page


class StagedPage(Page):
    def scenery(self) -> Hashable:
        """All that `paint_scenery` depends on, apart from the language."""
        return None

    def paint_scenery(self, canvas: Canvas) -> None:
        """What never moves. It is painted once, onto the backdrop."""

    def draw(self, canvas: Canvas) -> None:
        canvas.layer((type(self).__name__, self.scenery()), SCREEN, self._paint_still)
        canvas.text(self.heading(), Box(160, 26, 1600, 100), 68, theme.GOLD, bold=True, outline=theme.INK)
        self.paint(canvas)
        self.menu.draw(canvas)
        parts.hints(canvas, self.kit, self.hints())

    def _paint_still(self, canvas: Canvas) -> None:
        self._paint_ground(canvas)
        self.paint_scenery(canvas)
