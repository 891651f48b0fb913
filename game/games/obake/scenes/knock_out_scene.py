"""A knock-out at the table. Where people share the keys, each bout hands them out anew."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.controllers import Controller
from game.core.language import _
from game.core.match import Seat
from game.core.seating import uses_keyboard
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.games.obake.layouts import direct_bindings
from game.games.obake.rules.events import BoutBegan, ObakeEvent
from game.games.obake.scenes.obake_scene import TableSession
from game.games.obake.scenes.table_scene import TableScene
from game.ui import parts, theme
from game.ui.context import AppContext


class KnockOutScene(TableScene):
    def __init__(self, context: AppContext, session: TableSession) -> None:
        super().__init__(context, session)
        self._hand_out_keys()

    def resume(self) -> None:
        super().resume()
        self._hand_out_keys()

    def on_event(self, event: ObakeEvent) -> None:
        super().on_event(event)
        if isinstance(event, BoutBegan):
            self._hand_out_keys()
            if self.setup.options.shared_keys:
                self.host.hush()
                self.sound("bell")

    def _hand_out_keys(self) -> None:
        """A place in the bout is a place on the keyboard, so that the winner never has to move."""
        if not self.setup.options.shared_keys or self.session.watching:
            return
        seats, playing, bindings = self.setup.seats, self.view.playing, direct_bindings(self.referee)
        places = self.context.controllers(bindings, [Seat("")] * len(playing))
        controllers: list[Controller | None] = [None] * len(seats)
        for index, place in zip(playing, places, strict=True):
            at_keyboard = uses_keyboard(seats[index])
            controllers[index] = (
                place if at_keyboard else self.context.controllers(bindings, [seats[index]])[0]
            )
        self.session.controllers = controllers

    def upcoming(self) -> Iterator[Paint]:
        yield from super().upcoming()
        if not self.holding:  # a card that is due must not wait for these
            for index in range(len(self.setup.seats)):
                yield partial(
                    self._draw_bout, card=self.tabletop.card, playing=[index] * len(self.view.playing)
                )

    def draw_banner(self, canvas: Canvas, card: Box) -> None:
        self._draw_bout(canvas, card, self.view.playing)

    def _draw_bout(self, canvas: Canvas, card: Box, playing: Sequence[int]) -> None:
        """Who is up, as faces, so that nobody has to read."""
        board = card.inset(24, 70)
        canvas.panel(board, theme.NIGHT, 40, border=theme.GOLD, width=6)
        title = _("Double points!") if self.view.double else _("Next bout")
        canvas.text(title, board.part(0.05, 0.03, 0.9, 0.22), 60, theme.GOLD, bold=True)
        for box, index in zip(
            board.part(0.03, 0.27, 0.94, 0.7).columns(len(playing), 10), playing, strict=True
        ):
            seat = self.setup.seats[index]
            parts.avatar(canvas, seat, box.trimmed(bottom=80))
            canvas.text(seat.name, box.trimmed(top=box.h - 80), 34, bold=True, wrap=True)
