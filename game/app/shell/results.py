"""The results of a match."""

from dataclasses import replace
from functools import partial

from game.app import rivals
from game.core.controls import Phone
from game.core.language import N_, _
from game.core.phone_screen import PhoneScreen, notice
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import theme
from game.ui.context import AppContext
from game.ui.mode_scenes import Again
from game.ui.podium import Podium, headline
from game.ui.screen import Page
from game.ui.session import AnySession
from game.ui.widgets import Button


class Results(Page[Again]):
    """Its outcome is True to play again, or the set-up to play again with."""

    go_on_label = N_("Play again")

    def __init__(self, context: AppContext, session: AnySession) -> None:
        super().__init__(context)
        self._session = session
        mode, match = session.mode, session.runner.match
        self.place, self._contest = mode.place, rivals.contests().get(mode.name)
        self._seats, self._places = match.setup.seats, match.places()
        if not match.winners():  # a solo player gave up, so nothing is celebrated
            self._places = [place + 1 for place in self._places]
        scores = [mode.score_text(score) for score in match.scores]
        self._podium = Podium(self, Box(100, 140, 1720, 660), self._seats, self._places, scores)
        context.guard.ignore(0.5, lambda press: press.on_pad)  # a pad's last grab must not choose a button
        self._handicaps = list(match.fair_handicaps())

    def heading(self) -> str:
        if self._contest and (rival := self._session.setup.rival):
            return self._contest.verdict(rival, self._contest.rival(self._session.runner.match).figure)
        return headline(self._seats, self._places)

    def phone_screen(self, phone: Phone) -> PhoneScreen | None:
        for seat, place in zip(self._seats, self._places, strict=True):
            if seat.control == phone:
                title = _("Place {place} of {count}").format(place=place, count=len(self._seats))
                return notice(title, art=f"avatars/{seat.avatar}_{'winning' if place == 1 else 'waiting'}")
        return None

    def build(self) -> None:
        entries = [(_("Play again"), partial(self.finish, True), "play", "")]
        if self._handicaps and self._handicaps != [seat.handicap_ms for seat in self._seats]:
            delays = [
                f"{seat.name} +{ms} ms" for seat, ms in zip(self._seats, self._handicaps, strict=True) if ms
            ]
            hint = _("Play again with these handicaps: {list}").format(list=", ".join(delays) or "0 ms")
            entries.append((_("Even it out"), partial(self._even_out), "stopwatch", hint))
        if self._session.record and (replay := self._session.record.replay):
            entries.append((_("Watch replay"), partial(self.context.launcher.watch, replay), "step", ""))
        if self._contest:
            challenge = partial(self.context.launcher.challenge, self._session)
            entries.append((_("Challenge"), challenge, "copy", _("Challenge a friend")))
        entries.append((_("Done"), partial(self.finish), "check", ""))
        boxes = Box(100, 896, 1720, 92).columns(len(entries), 30, 400)
        self.menu.set(
            Button(box, label, action, icon, hint=hint, primary=box is boxes[0])
            for box, (label, action, icon, hint) in zip(boxes, entries, strict=True)
        )

    def _even_out(self) -> None:
        seats = tuple(
            replace(seat, handicap_ms=ms) for seat, ms in zip(self._seats, self._handicaps, strict=True)
        )
        self.finish(replace(self._session.setup, seats=seats))

    def paint(self, canvas: Canvas) -> None:
        self._podium.draw(canvas)
        if self.menu.focused:
            canvas.text(self.menu.focused.hint, Box(100, 814, 1720, 76), 30, theme.PAPER, wrap=True)
