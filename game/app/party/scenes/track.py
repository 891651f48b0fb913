"""Before the finale: everyone runs to their points on the track, and an example shows the towel."""

from functools import partial

from game.app.party.party import Party
from game.app.party.scenes import get_ready
from game.core.choosing import TOWEL, Tow
from game.core.language import N_, _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.race_track import RaceTrack
from game.ui.screen import Page

_TRACK, _HOST = Box(24, 140, 1872, 640), Box(360, 796, 1200, 200)
_EXAMPLE, _EXAMPLE_TITLE = Box(24, 330, 1872, 300), Box(160, 220, 1600, 90)
_EXAMPLE_LEAD, _EXAMPLE_GAP = 50, 30  # points
_RULE_AT, _STAY = 4.5, 12  # seconds


class Track(Page[get_ready.Outcome]):
    place = "stage"
    transition = transitions.CURTAINS
    go_on_label = N_("Go on")

    def __init__(self, context: AppContext, party: Party) -> None:
        super().__init__(context)
        players = party.at_table()
        self._scores, seats = [player.points for player in players], [player.seat for player in players]
        self._track = RaceTrack(
            self, Box.around(_TRACK.centre, _TRACK.w, min(_TRACK.h, 130 * len(seats) + 30)), seats
        )
        self._track.run([0] * len(seats), None, 0.3, 0.9)
        ranked = sorted(players, key=lambda player: player.points)
        self._pair = [ranked[-1].seat, ranked[0].seat]
        self._example: RaceTrack | None = None
        self._host = Host(self, _HOST)
        context.guard.ignore(1)
        self._track.hop.when_done(partial(self.sound, "overtake"))
        line = _("Race on from your points! Whoever is in front at the finish wins the party.")
        self.after(0.4, partial(self._host.announce, line, "cheer", _STAY))
        self.after(_RULE_AT, self._show_rule)
        self.after(_STAY, self.go_on)

    def _show_rule(self) -> None:
        rule = _("Far behind? The quickest of you to be right catches the leader's towel!")
        self._host.announce(rule, "talk", _STAY)
        self._example = RaceTrack(self, _EXAMPLE, self._pair)
        before = _EXAMPLE_LEAD, _EXAMPLE_LEAD - _EXAMPLE_GAP
        for delay in (0, 3.8):
            self.after(delay, partial(self._example.run, before, Tow(1, _EXAMPLE_GAP - TOWEL), 0, 0.6))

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
        if self._example:
            canvas.text(_("For example"), _EXAMPLE_TITLE, 52, bold=True, outline=theme.INK)
            self._example.draw(canvas, (_EXAMPLE_LEAD, _EXAMPLE_LEAD - TOWEL), 0.7)
        else:
            self._track.draw(canvas, self._scores, 0.3)
        self._host.draw(canvas)
