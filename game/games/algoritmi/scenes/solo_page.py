"""A screen of one player's progress, with a choice of player and their stars along its foot."""

from game.core.match import Seat
from game.core.options import Choice
from game.core.seating import line_up
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Page
from game.ui.widgets import Chooser

FOOT = Box(60, 912, 1800, 80)
READER = "reader"  # the key of the chooser


class SoloPage(Page):
    place = "laboratory"

    def __init__(self, context: AppContext, mode_name: str) -> None:
        super().__init__(context)
        settings = context.settings
        self._people = [each.seat() for each in context.store.players.known] or list(line_up(1, 0))
        self._mode_name = mode_name
        last = [seat.name for seat in settings.seats.get(mode_name, ())]
        self.reader = next((seat for seat in self._people if seat.name in last), self._people[0])

    def build(self, focus: str | None = None) -> None:
        """Fills the menu, `reader_chooser` included."""

    def reader_chooser(self) -> Chooser[int]:
        names = [Choice(index, seat.name) for index, seat in enumerate(self._people)]
        box = Box(FOOT.x + 90, FOOT.y + 6, 400, FOOT.h - 12)
        return Chooser(box, "", names, self._people.index(self.reader), self._change_reader, key=READER)

    def _change_reader(self, index: int) -> None:
        self.reader = self._people[index]
        self.build(READER)

    def take_seat(self) -> tuple[Seat]:
        """The reader is remembered for next time."""
        self.context.settings.seats[self._mode_name] = [self.reader]
        self.context.store.save_settings()
        return (self.reader,)

    def paint_foot(self, canvas: Canvas, earned: int, most: int) -> None:
        parts.avatar(canvas, self.reader, FOOT._replace(w=FOOT.h))
        canvas.art("icons/star", Box(1622, FOOT.y, 56, FOOT.h), theme.GOLD)
        tally = Box(1686, FOOT.y, 174, FOOT.h)
        canvas.text(f"{earned}/{most}", tally, 44, theme.GOLD, align="left", bold=True, outline=theme.INK)
