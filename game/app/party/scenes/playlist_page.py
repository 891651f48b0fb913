"""Builds a playlist round by round."""

from collections.abc import Iterator
from functools import partial

from game.app import catalogue
from game.app.party import playlist
from game.app.party.programme import Programme, minutes_of
from game.core.game import Game, PartyRound
from game.core.language import _, ngettext
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint, kept
from game.engine.inputs import Input, command_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.menu import Widget
from game.ui.screen import Page
from game.ui.widgets import Button

MOST = 16  # as many as the list shows

_STALLS = Box(60, 140, 1300, 716)
_LIST = Box(1390, 140, 470, 844)
_ENTRIES = _LIST.trimmed(20, 84, 20, 18)
_BUTTONS = Box(60, 888, 1300, 96)


class PlaylistPage(Page[list[PartyRound]]):
    """Its outcome is the rounds, or None to leave the playlist as it was."""

    def __init__(self, context: AppContext, programme: Programme) -> None:
        super().__init__(context)
        self.rounds = list(programme.own_rounds[:MOST])
        self._show = programme.style == "show"
        self._finale = programme.finale

    def heading(self) -> str:
        return _("Pick the rounds")

    def hints(self) -> list[parts.Hint]:
        return [*parts.usual_hints()[:2], ("erase", _("Undo")), ("back", _("Back"))]

    def build(self) -> None:
        widgets: list[Widget] = []
        for choice, box in self._places():
            free = len(self.rounds) < MOST
            add = partial(self._add, choice)
            widgets.append(Button(box, _(choice.title), add, key=choice.key, enabled=free, sound="pop"))
        other, undo, done = _BUTTONS.columns(3, 20)
        label = _("Classic rounds") if self._show else _("Show rounds")
        widgets.append(Button(other, label, self._switch, "book", key="style"))
        some = bool(self.rounds)
        widgets.append(Button(undo, _("Undo"), self._undo, "undo", enabled=some, sound="back"))
        finish = partial(self.finish, self.rounds)
        widgets.append(Button(done, _("Done"), finish, "check", key="done", primary=True))
        self.menu.set(widgets)

    def _choices(self, game: Game) -> tuple[PartyRound, ...]:
        return (self._show and game.party.show) or game.party.choices

    def _places(self) -> Iterator[tuple[PartyRound, Box]]:
        """Each round, and where its button is."""
        for game, stall in _stalls():
            choices = self._choices(game)
            yield from zip(choices, stall.trimmed(16, 112, 16, 18).rows(len(choices), 9, 76), strict=True)

    def _switch(self) -> None:
        self._show = not self._show
        self.build()

    def handle(self, given: Input) -> None:
        if command_of(given) == "erase" and self.rounds:
            self.sound("back")
            self._undo()
        else:
            super().handle(given)

    def _add(self, choice: PartyRound) -> None:
        self.rounds.append(choice)
        self.build()
        self.menu.set(self.menu.widgets, "done" if len(self.rounds) == MOST else self._suggestion().key)

    def _suggestion(self) -> PartyRound:
        """The next game's first round that is not listed yet, so that Enter alone builds a varied party."""
        games = catalogue.GAMES
        game = games[(games.index(playlist.game_of(self.rounds[-1])) + 1) % len(games)]
        return min(self._choices(game), key=self.rounds.count)

    def _undo(self) -> None:
        self.rounds.pop()
        self.build()

    def upcoming(self) -> list[Paint]:
        return [self.preview(self._switch)]

    def paint(self, canvas: Canvas) -> None:
        for game, stall in _stalls():
            canvas.panel(stall, theme.PANEL, 32, border=theme.EDGE, width=3)
            canvas.art(game.stall, Box(stall.x, stall.y + 12, 130, 96))
            canvas.text(_(game.title), Box(stall.x + 126, stall.y + 12, stall.w - 138, 96), 42, bold=True)
        canvas.panel(_LIST, theme.PAPER, 32, border=theme.GOLD, width=5)
        if not self.rounds:
            text = _("Choose rounds one by one, in any order.")
            canvas.text(text, _LIST.inset(40), 38, theme.PENCIL, wrap=True)
            return
        minutes = minutes_of([*self.rounds, *self._finale])
        total = ngettext("About {count} minute", "About {count} minutes", minutes).format(count=minutes)
        canvas.text(total, Box(_LIST.x + 20, _LIST.y + 16, _LIST.w - 40, 60), 38, theme.INK, bold=True)
        rows = _ENTRIES.rows(len(self.rounds) + bool(self._finale), 0, 60)
        if self._finale:
            canvas.text(_("and the finale"), rows.pop().trimmed(left=128), 32, theme.PENCIL, align="left")
        for number, (each, row) in enumerate(zip(self.rounds, rows, strict=True), 1):
            with canvas.group(move=(0, row.centre[1])):
                _draw_entry(canvas, number, playlist.game_of(each).stall, each.title)


def _stalls() -> Iterator[tuple[Game, Box]]:
    return zip(catalogue.GAMES, _STALLS.columns(len(catalogue.GAMES), 20), strict=True)


@kept
def _draw_entry(canvas: Canvas, number: int, stall: str, title: str) -> None:
    # One size however close the rows stand, so that a longer list needs no new pictures.
    line = Box.around((_ENTRIES.centre[0], 0), _ENTRIES.w, _ENTRIES.h / (MOST + 1))
    canvas.text(str(number), line._replace(w=44), 30, theme.PENCIL, align="right")
    canvas.art(stall, Box(line.x + 56, line.y + 1, 60, line.h - 2))
    canvas.text(_(title), line.trimmed(left=128), 32, theme.INK, align="left", bold=True)
