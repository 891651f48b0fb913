"""The human machine's scene: presses, sounds, the host and the players' panels."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from game.core.choosing import DECOY_HINT, OFFER_ACTIONS, Pick, Picked, QuestionView
from game.core.language import _
from game.core.match import SECOND
from game.core.seating import has_junior
from game.core.speech import Speech, SpeechBegan
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Input, Press, click_of
from game.games.algoritmi.rules.friends.match import judge
from game.games.algoritmi.rules.friends.types import (
    FriendsAction,
    FriendsEvent,
    FriendsOptions,
    FriendsView,
    Outcome,
    Phase,
    PhaseBegan,
    Turn,
)
from game.games.algoritmi.scenes.friends import remarks, studio
from game.games.algoritmi.scenes.friends.studio import Studio
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.match_scene import MatchScene
from game.ui.offer_panels import OfferPanels
from game.ui.session import MatchSession
from game.ui.speaker import draw_speaker, draw_timer
from game.ui.tween import SETTLED, linear, overshoot

FriendsSession: TypeAlias = MatchSession[FriendsOptions, FriendsAction, FriendsEvent, FriendsView]

_LAST_SECONDS = 6  # the timer shows for these
_TIMER = Box(studio.OFFERS.x, studio.OFFERS.bottom + 50, studio.OFFERS.w, 16)


class HumanMachine(MatchScene[FriendsOptions, FriendsAction, FriendsEvent, FriendsView]):
    def __init__(self, context: AppContext, session: FriendsSession) -> None:
        super().__init__(context, session)
        self._host = Host(self, studio.FOOT)
        self._panels = OfferPanels(self)
        self._homes = [Box(box.x + 8, box.y + 4, 96, 96) for box in self._panels.boxes]
        self._motion, self._motion_seconds = SETTLED, studio.SETTLING
        self._entrance = SETTLED  # the speaker's

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self.send(Pick(seat, OFFER_ACTIONS.index(action)), press)
        return True

    def on_input(self, given: Input) -> bool:
        """The mouse belongs to the first person."""
        at, boxes = click_of(given), studio.offer_boxes(self.setup.options.offers)
        people = [index for index, seat in enumerate(self.setup.seats) if not seat.bot]
        clicked = [place for place, box in enumerate(boxes) if at and box.holds(at)]
        if at and self.view.speech:
            clicked = [0]
        return bool(people and clicked) and self.send(Pick(people[0], clicked[0]))

    def on_over(self) -> None:
        self.after(0.3, self.leave)

    def on_event(self, event: FriendsEvent) -> None:
        if isinstance(event, Picked):
            self.sound("pick")
            self._panels.hops[event.seat] = self.tween(0.25, ease=overshoot)
        elif isinstance(event, PhaseBegan):
            self._begin(self.view)
        elif isinstance(event, SpeechBegan) and (speech := self.view.speech):
            self._invite(speech)

    def _invite(self, speech: Speech) -> None:
        remark, name, other = remarks.invitation(self.view.outcomes[-1], speech.speaker)
        seats, seconds = self.setup.seats, (speech.ends_ns - speech.began_ns) / SECOND
        names = {"name": seats[name].name, "other": seats[other].name}
        self._entrance = self.tween(0.4, ease=overshoot)
        if not self._host.say(remark, seconds, **names):  # an invitation is needed even if it is an old one
            self._host.announce(_(remark.lines[0]).format(**names), remark.pose, seconds)

    def _begin(self, view: FriendsView) -> None:
        self._host.hush()
        self._motion_seconds = studio.motion_seconds(view, self.setup.seats)
        self._motion = self.tween(self._motion_seconds, ease=linear)
        if view.phase is Phase.ASKING and view.turn:
            subject = view.turn.subject
            self.sound("bell" if subject is None else f"voice{self.setup.seats[subject].avatar}")
        elif view.phase is Phase.GUESSES:
            self.sound("whoosh")
            self.sound("drum_roll")
            self.after(studio.RATTLE, partial(self.sound, "gears"))
        elif view.phase is Phase.TRUTH:
            self.sound("pop")
            self._panels.reveals += 1
            self._panels.verdict = self.tween(0.35, 0 if self.reduced_motion else studio.LANDING, overshoot)
            self.after(studio.LANDING, partial(self._react, view.outcomes))
        else:
            self.sound("fanfare" if view.best_friends else "groan")

    def _react(self, outcomes: tuple[Outcome, ...]) -> None:
        if self.view.phase is not Phase.TRUTH or self.view.outcomes != outcomes:  # a replay has jumped
            return
        last, seats = outcomes[-1], self.setup.seats
        self.sound("stamp")
        self.sound("laugh" if last.elected else "applause" if len(last.knew) > len(last.missed) else "gasp")
        for seat in last.knew:  # a child who cannot read hears their own animal cheer
            if seats[seat].junior:
                self.after(0.4, partial(self.sound, f"voice{seats[seat].avatar}_win"))
        if self.view.speaker is not None:
            return
        if last.elected:
            self._host.announce(_("Bots never comment. The hat says it all."), "bow")
        for remark, name, other in remarks.fitting(outcomes):
            if self._host.say(remark, name=seats[name].name, other=seats[other].name):
                return

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        self._paint_view(view, self._motion.value * self._motion_seconds, canvas)
        left = (view.ends_ns - self.now) / SECOND
        if view.phase is Phase.ASKING and view.question and len(view.question.picked) < len(view.scores):
            draw_timer(canvas, _TIMER, left / _LAST_SECONDS)
        self._host.draw(canvas)

    def upcoming(self) -> Iterator[Paint]:
        """The next phase, with made-up picks wherever the real ones are secret."""
        view, count = self.view, self.setup.options.offers
        if view.coming:
            question = QuestionView(count, 0, frozenset(), None, False, None, decoys=True)
            futures = [
                replace(
                    view, phase=Phase.ASKING, turn=view.coming, question=question, guesses=(), speech=None
                )
            ]
        elif view.turn and view.phase is not Phase.TRUTH:
            every_guess = [(place,) * len(view.scores) for place in range(count)]
            futures = [replace(view, phase=Phase.GUESSES, guesses=every_guess[0])]
            for picks in every_guess if view.phase is Phase.GUESSES else ():
                outcomes = (*view.outcomes, judge(view.turn, picks))
                futures.append(replace(view, phase=Phase.TRUTH, outcomes=outcomes))
        else:
            futures = [replace(view, phase=Phase.BEST_FRIENDS, turn=None, question=None, speech=None)]
        if view.speaker is not None and not view.speech:
            futures.insert(0, replace(view, speech=Speech(view.speaker, 0, view.ends_ns)))
        for future in futures:
            yield partial(self._paint_view, future, studio.motion_seconds(future, self.setup.seats))

    def _paint_view(self, view: FriendsView, moment: float, canvas: Canvas) -> None:
        canvas.backdrop("fair/studio")  # a part of the fair, whose tune it shares
        if view.speech:
            canvas.dim(0.5)
        subject = view.turn.subject if view.turn else None
        out = [subject] if subject is not None and view.phase is not Phase.ASKING else []
        scores = list(view.scores)
        if view.phase is Phase.TRUTH and moment < studio.LANDING:
            for seat in out:
                scores[seat] -= view.outcomes[-1].changes[seat]
        self._panels.draw(canvas, view.question, scores, self.setup.options.offers, out)
        picture = Studio(canvas, self.setup.seats, self._homes, view, moment)
        for seat, honour in picture.honours.items():
            parts.hat(canvas, honour.hat, self._homes[seat])
        picture.draw()
        if view.phase is Phase.ASKING and view.turn:
            self._paint_advice(canvas, view.turn, view.asked_again)
        elif view.speech:
            worn = picture.honours.get(view.speech.speaker)
            keys, hat = self.setup.options.offers, worn.hat if worn else None
            draw_speaker(canvas, self, view.speech, keys, self._entrance.value, hat)

    def _paint_advice(self, canvas: Canvas, turn: Turn, again: bool) -> None:
        if turn.subject is None:
            advice = _("Vote with the room! The winner gets the hat.")
        else:
            text = _("Same question for {name}!") if again else _("{name} tells the truth. The rest guess!")
            advice = text.format(name=self.setup.seats[turn.subject].name)
        upper, lower = studio.FOOT.rows(2)
        canvas.text(advice, upper, 50, theme.GOLD, bold=True, outline=theme.INK)
        if not has_junior(self.setup.seats):  # decoys are beyond a small child
            canvas.text(_(DECOY_HINT), lower, 40, bold=True, outline=theme.INK)
