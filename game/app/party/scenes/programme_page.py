"""The party's style, its games and whether it is kept close."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.app import catalogue
from game.app.party.programme import Programme, Style
from game.core.game import Game
from game.core.language import _
from game.core.match import Seat
from game.core.options import Choice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import layout
from game.ui.context import AppContext
from game.ui.screen import Page
from game.ui.widgets import Button, Chooser, off_and_on


class ProgrammePage(Page[Programme]):
    """Its outcome is the programme as changed."""

    def __init__(self, context: AppContext, programme: Programme, seats: Sequence[Seat]) -> None:
        super().__init__(context)
        self.programme, self._seats = programme, seats

    def heading(self) -> str:
        return _("Party options")

    def build(self) -> None:
        programme = self.programme
        style, close, *rows = layout.column(
            Box(380, 170, 1160, 600), [layout.Content(96)] * (2 + len(catalogue.GAMES)), 18
        )
        styles: list[Choice[Style]] = [Choice("show", _("Show")), Choice("classic", _("Classic"))]
        about = _("Short rounds for everyone at once. It runs by itself.")
        if programme.style == "classic":
            about = _("Longer rounds, taken in turns, and a final duel for the two leaders.")
        hint = _("The leader of a reflex round is slowed, for all to see.")
        kept_close = programme.keeps_close(self._seats)
        playing = [Choice(True, _("Played")), Choice(False, _("Left out"))]
        self.menu.set(
            [
                Chooser(style, _("Style"), styles, programme.style, self._set_style, key="style", hint=about),
                Chooser(close, _("Keep it close"), off_and_on(), kept_close, self._set_close, hint=hint),
                *(
                    Chooser(
                        row,
                        _(game.title),
                        playing,
                        game not in programme.left_out,
                        partial(self._set_game, game),
                    )
                    for row, game in zip(rows, catalogue.GAMES, strict=True)
                ),
                Button(Box(750, 890, 420, 92), _("Done"), self.back, "check", primary=True),
            ]
        )

    def _set_style(self, style: Style) -> None:
        self.programme = replace(self.programme, style=style)
        self.build()

    def _set_close(self, close: bool) -> None:
        self.programme = replace(self.programme, keep_close=close)

    def _set_game(self, game: Game, played: bool) -> None:
        left_out = self.programme.left_out - {game} if played else self.programme.left_out | {game}
        if len(left_out) == len(catalogue.GAMES):
            self.context.tell(_("A party needs at least one game."))
        else:
            self.programme = replace(self.programme, left_out=left_out)
        self.build()

    def back(self) -> None:
        self.sound("back")
        self.finish(self.programme)

    def paint(self, canvas: Canvas) -> None:
        if self.menu.focused:
            canvas.text(self.menu.focused.hint, Box(100, 780, 1720, 90), 36, wrap=True)
