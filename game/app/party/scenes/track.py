"""Before the finale: everyone runs to their points on the track."""

from functools import partial

from game.app.party.party import Party
from game.app.party.scenes import get_ready
from game.core.language import N_, _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press
from game.ui import parts, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.race_track import RaceTrack
from game.ui.screen import Page

_TRACK, _HOST, _STAKES = Box(24, 170, 1872, 600), Box(360, 796, 1200, 200), Box(90, 790, 210, 210)
_STAY = 5  # seconds


class Track(Page[get_ready.Outcome]):
    place = "stage"
    transition = transitions.CURTAINS
    go_on_label = N_("Go on")

    def __init__(self, context: AppContext, party: Party) -> None:
        super().__init__(context)
        players = party.at_table()
        self._scores, seats = [player.points for player in players], [player.seat for player in players]
        self._stakes = party.setup().stakes
        self._track = RaceTrack(self, _TRACK, seats)
        self._track.run([0] * len(seats), 0.7, 1.4)
        self._host = Host(self, _HOST)
        context.guard.ignore(1)
        self._track.hop.when_done(partial(self.sound, "overtake"))
        line = _("Everything counts triple! Whoever has the most points at the end wins the party.")
        self.after(0.4, partial(self._host.announce, line, "cheer", _STAY))
        self.after(_STAY, self.go_on)

    def build(self) -> None:
        self.context.audio.tune("finale")

    def heading(self) -> str:
        return _("The finale")

    def hints(self) -> list[parts.Hint]:
        return get_ready.hints(self.context)

    def go_on(self) -> None:
        self.finish("go")

    def handle(self, given: Input) -> None:
        if not isinstance(given, Press):
            super().handle(given)
        elif not given.repeat and not (given.on_pad and given.command == "accept"):  # a pad's A is an answer
            get_ready.obey(self, given)

    def paint(self, canvas: Canvas) -> None:
        self._track.draw(canvas, self._scores)
        parts.multiplier(canvas, self._stakes, _STAKES)
        self._host.draw(canvas)
