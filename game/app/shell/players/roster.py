"""Everyone who has played here."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.controllers import Cap
from game.core.controls import Key
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.storage.players import Player
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.paged import PagedList
from game.ui.widgets import Spot

_CELLS = layout.grid(Box(100, 160, 1720, 700), 5, 2, 24)


class Roster(PagedList[Player]):
    def __init__(
        self,
        context: AppContext,
        title: str,
        players: Callable[[], Sequence[Player]],
        choose: Callable[["Roster", Player], object],
    ) -> None:
        super().__init__(context)
        self._title, self._players, self._choose = title, players, choose

    def heading(self) -> str:
        return self._title

    def build(self) -> None:
        players = self._players()
        shown = players[self.first_of(len(players), len(_CELLS)) :]
        widgets: list[Widget] = [
            Spot(
                box, partial(self._choose, self, player), partial(self._paint_player, player), key=player.name
            )
            for player, box in zip(shown, _CELLS, strict=False)
        ]
        self.menu.set([*widgets, *self.page_buttons(_("Previous"), _("Next"))])

    def empty_text(self) -> str:
        return _("Nobody has played yet.")

    def _paint_player(self, player: Player, canvas: Canvas, box: Box, focused: bool) -> None:
        seat = self.context.store.parties.crowned(player.seat())
        colour, face = parts.colour_of(seat), Box.around((box.centre[0], box.y + 130), 200)
        if focused:
            canvas.panel(box.inset(-10), theme.GOLD, 46)
        canvas.panel(box, theme.PANEL, 36, border=colour, width=5)
        canvas.glow(face.inset(-40, -10), colour, 0.35)
        parts.avatar(canvas, seat, face, mood="winning" if focused else None)
        canvas.text(player.name, box.trimmed(16, 236, 16, 12), 40, colour, bold=True, wrap=True)
        if isinstance(player.key, Key):
            parts.keycap(
                canvas, Cap(self.context.label(player.key)), Box(box.x + 18, box.y + 18, 56, 54), colour
            )
