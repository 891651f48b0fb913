"""The start of the finale: everyone's place becomes a head start."""

from dataclasses import replace
from functools import partial

from game.app.party.party import Party, Player
from game.core.language import N_, _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, command_of
from game.ui import parts, theme, transitions
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.screen import Page
from game.ui.tween import slowing

_LANES = Box(60, 140, 1800, 696)
_NAME = 270  # the width of a lane's name
_HOST = Box(260, 850, 1400, 190)
_ROAD = 36  # its length in points: about what wins a finale
_STAY = 6.5  # seconds


class Track(Page[bool]):
    """Its outcome is True to go on, and None for the scoreboard and its menu."""

    place = "stage"
    transition = transitions.WIPE
    go_on_label = N_("Go on")

    def __init__(self, context: AppContext, party: Party) -> None:
        super().__init__(context)
        self._starts = party.head_starts()
        self._run = self.tween(1.1, 0.8, slowing)
        self._host = Host(self, _HOST)
        context.guard.ignore(1)
        self._run.when_done(partial(self.sound, "overtake"))
        rule = _("Your place is your head start. Win this race, and the crown is yours!")
        self.after(0.4, partial(self._host.announce, rule, "cheer", _STAY))
        self.after(_STAY, self.go_on)

    def build(self) -> None:
        self.context.audio.tune("finale")

    def heading(self) -> str:
        return _("The finale")

    def hints(self) -> list[parts.Hint]:
        return []

    def go_on(self) -> None:
        self.finish(True)

    def handle(self, given: Input) -> None:
        # A pad's A is an answer key, and whoever drums on it should not hurry the show.
        if command_of(given) == ("pause" if self.context.on_pad else "accept"):
            self.go_on()
        else:
            super().handle(given)

    def paint(self, canvas: Canvas) -> None:
        players = sorted(self._starts, key=lambda player: -player.points)
        lanes = _LANES.rows(len(players), 8, 160)
        for player, lane in zip(players, lanes, strict=True):
            self._draw_lane(canvas, player, lane.moved(0, (_LANES.bottom - lanes[-1].bottom) / 2))
        self._host.draw(canvas)

    def _draw_lane(self, canvas: Canvas, player: Player, lane: Box) -> None:
        start, seat, middle = self._starts[player], player.seat, lane.centre[1]
        colour = parts.colour_of(seat)
        leads = start == max(self._starts.values()) and self._run.done
        canvas.panel(lane, theme.PANEL, 28, border=theme.GOLD if leads else colour, width=6 if leads else 3)
        canvas.text(
            seat.name,
            Box(lane.x + 24, lane.y, _NAME - 30, lane.h),
            38,
            theme.legible(colour),
            align="left",
            bold=True,
        )
        road = lane.trimmed(left=_NAME + 70, right=190)
        # The head starts are run out from 0, so that the room sees them given.
        points = self._run.between(0, start)
        x = road.x + road.w * points / _ROAD
        trail = Box(road.x - 60, middle - 9, road.w + 60, 18)
        canvas.panel(trail, theme.NIGHT, 9)
        with canvas.clip(trail._replace(w=x - trail.x)):
            canvas.panel(trail, colour, 9)
        canvas.art("show/finish_flag", Box.around((road.right + 34, middle), min(lane.h * 0.7, 80)))
        hop = 6 * (self._run.started and not self._run.done) * abs(self.sway(0.3, seat.avatar / 3))
        face = Box.around((x, middle - hop), lane.h + 8)
        parts.avatar(canvas, replace(seat, crowned=leads), face, mood="winning" if leads else None)
        number = Box(lane.right - 114, lane.y, 100, lane.h)
        canvas.text(f"+{round(points)}", number, 54, theme.GOLD if leads else theme.PAPER, bold=True)
