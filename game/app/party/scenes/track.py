"""The finale's two races, for the crown and for the golden hat: before it, between its bursts and after."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.app.party.party import Party
from game.app.party.scenes import remarks
from game.app.party.scenes.winners import WinnersMoment, draw_caption
from game.core.controls import Phone
from game.core.language import N_, _
from game.core.phone_screen import PhoneScreen, notice
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, command_of
from game.ui import parts, theme, transitions
from game.ui.confetti import Confetti
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.screen import Page
from game.ui.tween import linear, overshoot, slowing

_LANES = Box(60, 216, 1800, 620)
_NAME = 270  # the width of a lane's name
_HOST = Box(260, 850, 1400, 190)
_WINNER = Box(740, 290, 440, 440)
_MOMENT, _STAY, _OPENING_STAY = 1.6, 4.8, 7.5  # seconds
_LAST_LEG, _HAT_STAY = 3.0, 3.4


class _Race(NamedTuple):
    """Each sequence has an entry for each player."""

    title: str  # marked with N_
    prize: str  # its art
    before: Sequence[int]
    after: Sequence[int]
    leaders: Sequence[int | None]


class Track(Page[bool]):
    """Its outcome is True to go on, and None for the scoreboard and its menu."""

    place = "stage"
    transition = transitions.WIPE
    go_on_label = N_("Go on")

    def __init__(self, context: AppContext, party: Party) -> None:
        super().__init__(context)
        self._party, self._hat = party, party.leaders().hat
        self._moment = None if party.finale_opens else WinnersMoment(self, party, _MOMENT)
        start = (self._moment.seconds if self._moment else 0) + 0.4
        self._run = self.tween(_LAST_LEG, start, linear) if party.over else self.tween(1.1, start, slowing)
        self._prizes = self._run.then(0.4, ease=overshoot)
        self._races = _races(party)
        self._host = Host(self, _HOST)
        context.guard.ignore(1)  # a burst's last presses must not skip this
        if party.over:
            self._stage_the_finish(start)
        else:
            self._run.when_done(partial(self.sound, "overtake"))
            self.after(start + 0.4, partial(remarks.on_track, self._host, party))
            self.after(start + (_OPENING_STAY if party.finale_opens else _STAY), self.go_on)

    def _stage_the_finish(self, start: float) -> None:
        """The totals stay secret for the podium, and the hat's race is run out to a drum roll."""
        won = start + _LAST_LEG + 0.8
        self._hat_falls = self.tween(0.6, won, overshoot)
        self._confetti = Confetti(self, won)
        self.after(start + _LAST_LEG - 2, partial(self.sound, "drum_roll"))
        self.after(won, partial(self.sound, "cheer"))
        self.after(won + 0.5, partial(self._host.say, remarks.HAT_WON))
        self.after(won + _HAT_STAY, self.go_on)

    def build(self) -> None:
        self.context.audio.tune("finale", urgent=not self._party.finale_opens)

    def heading(self) -> str:
        return _("The finale")

    def hints(self) -> list[parts.Hint]:
        return []

    def go_on(self) -> None:
        self.finish(True)

    def phone_screen(self, phone: Phone) -> PhoneScreen | None:
        return notice(_("Look at the big screen")) if self._party.over else None

    def handle(self, given: Input) -> None:
        # A pad's A is an answer key, and whoever drums on it should not hurry the show.
        if command_of(given) == ("pause" if self.context.on_pad else "accept"):
            self.go_on()
        else:
            super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        if self._moment and not self._moment.over.done:
            self._moment.draw(canvas)
        elif self._party.over and self._hat_falls.started and self._hat is not None:
            self._draw_hat_winner(canvas, self._hat)
        else:
            super().draw(canvas)

    def _draw_hat_winner(self, canvas: Canvas, index: int) -> None:
        seat = replace(self._party.players[index].seat, crowned=False)
        canvas.backdrop("stage")
        canvas.art("show/spotlight", Box(660, 0, 600, SCREEN.h))
        face = _WINNER.moved(0, -24 * abs(self.sway(0.9)))
        parts.avatar(canvas, seat, face, mood="winning")
        parts.hat(canvas, face.moved(0, self._hat_falls.between(-500, 0)))
        draw_caption(canvas, _("{name} wins the golden hat!").format(name=seat.name))
        self._host.draw(canvas)
        self._confetti.draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        players = self._party.players
        lanes = _LANES.rows(len(players), 8, 140)
        lanes = [lane.moved(0, (_LANES.bottom - lanes[-1].bottom) / 2) for lane in lanes]
        for player, lane in zip(players, lanes, strict=True):
            colour = parts.colour_of(player.seat)
            canvas.panel(lane, theme.PANEL, 28, border=colour, width=3)
            name = Box(lane.x + 24, lane.y, _NAME - 30, lane.h)
            canvas.text(player.seat.name, name, 38, colour, align="left", bold=True)
        courses = _LANES.trimmed(left=_NAME, right=10).columns(len(self._races), 30)
        for race, course in zip(self._races, courses, strict=True):
            self._draw_race(canvas, race, [lane._replace(x=course.x, w=course.w) for lane in lanes])
        self._host.draw(canvas)

    def _draw_race(self, canvas: Canvas, race: _Race, lanes: Sequence[Box]) -> None:
        head = Box(lanes[0].x, lanes[0].y - 84, lanes[0].w, 76)
        title = canvas.text(_(race.title), head.inset(90, 0), 46, bold=True, outline=theme.INK)
        canvas.art(race.prize, Box(title.x - 90, head.y, 76, head.h), theme.GOLD)
        # The finish lies as far ahead of the leader as the bursts to come should take them.
        start = min(race.before) * 0.8
        finish = max(race.after) + self._party.bursts_left * len(lanes)
        running = self._run.started and not self._run.done
        for index, (player, lane) in enumerate(zip(self._party.players, lanes, strict=True)):
            road, middle = lane.trimmed(left=70, right=190), lane.centre[1]
            points = self._run.between(race.before[index], race.after[index])
            x = road.x + road.w * (points - start) / max(1, finish - start)
            trail = Box(road.x - 60, middle - 7, road.w + 60, 14)
            canvas.panel(trail, theme.NIGHT, 7)
            with canvas.clip(trail._replace(w=x - trail.x)):
                canvas.panel(trail, parts.colour_of(player.seat), 7)
            canvas.art("show/finish_flag", Box.around((road.right + 34, middle), min(lane.h * 0.6, 60)))
            leads = index in race.leaders and self._prizes.started
            face = Box.around((x, middle - 6 * running * abs(self.sway(0.3, index / 3))), lane.h + 8)
            parts.avatar(canvas, replace(player.seat, crowned=False), face, mood="winning" if leads else None)
            number = Box(lane.right - 124, lane.y, 100, lane.h)
            canvas.text(str(round(points)), number, 44, theme.GOLD if leads else theme.PAPER, bold=True)
            if leads:
                prize = Box.around((face.x - 30, middle), 68)
                canvas.art(race.prize, prize, theme.GOLD, angle=12, zoom=self._prizes.value)


def _races(party: Party) -> list[_Race]:
    players, leaders, hat_points = party.players, party.leaders(), party.hat_points()
    if party.finale_opens:  # the head starts are run out, so that the room sees them given
        totals, hat_before = party.scores, [0] * len(players)
    else:
        totals = [player.points - player.gained for player in players]
        hat_before = [points - player.gained for points, player in zip(hat_points, players, strict=True)]
    hat = _Race(N_("The golden hat"), "show/hat", hat_before, hat_points, [leaders.hat])
    crown = _Race(N_("The crown"), "icons/crown", totals, party.scores, leaders.crown)
    return [hat] if party.over else [crown, hat]
