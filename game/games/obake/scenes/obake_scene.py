"""What a match shows in every layout: its banners, the host, the music and the ruling on a shout."""

from typing import TypeAlias

from game.core.choosing import Picked
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of, command_of
from game.games.obake.rules.actions import Hide, Next, ObakeAction, Show, Spot
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB
from game.games.obake.rules.events import (
    CardShown,
    DoubleBegan,
    FalseStart,
    Judged,
    ObakeEvent,
    PlayOffBegan,
    Ruled,
    ShoutBegan,
)
from game.games.obake.rules.options import TableOptions, rules_title
from game.games.obake.rules.views import Outcome, Phase, TableView
from game.games.obake.scenes import presses, remarks, signs
from game.games.obake.scenes.cards import CardFace
from game.games.obake.scenes.ruling import draw_ruling
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.host import Host
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession
from game.ui.tween import SETTLED, overshoot

TableSession: TypeAlias = MatchSession[TableOptions, ObakeAction, ObakeEvent, TableView]

_RULES = Box(24, 14, 560, 56)
_URGENT_CARDS = 3
_REMARK_EVERY = 4  # cards at least, between the host's remarks on the rules


class ObakeScene(MatchScene[TableOptions, ObakeAction, ObakeEvent, TableView]):
    held = (Show, Spot, Hide)

    def __init__(self, context: AppContext, session: TableSession, place: str, host_box: Box) -> None:
        super().__init__(context, session)
        self.place = place
        self.referee = self.setup.options.referee
        self.host = Host(self, host_box)
        self._pop = SETTLED
        self._remarked_turn = -_REMARK_EVERY
        self._overruled: int | None = None  # who, on this card

    def action_at_click(self, given: Input) -> str | None:
        """The key that a click stands for."""
        return None

    @property
    def racing(self) -> bool:
        return self.view.phase is Phase.LIVE and not self.session.watching

    @property
    def holding(self) -> bool:
        return self.view.phase is Phase.WAITING or self.racing

    @property
    def animating(self) -> bool:
        """A timer runs, or the host's line is yet to go."""
        busy = self.view.phase in (Phase.LIVE, Phase.SHOUT, Phase.RULING) or self.host.speaking
        return super().animating or (busy and not self.holding)

    @property
    def shows_host(self) -> bool:
        return self.view.phase is not Phase.LIVE

    def resume(self) -> None:
        super().resume()
        self._play_tune()

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self.send(presses.from_key(seat, action, press), press)
        return True

    def on_input(self, given: Input) -> bool:
        if (click_of(given) or command_of(given) == "accept") and (outcome := self.view.outcome):
            return outcome.may_dismiss(self.now) and self.send(Next())
        action = presses.from_click(self.session.controllers, self.action_at_click(given))
        return action is not None and self.send(action)

    def on_event(self, event: ObakeEvent) -> None:
        match event:
            case CardShown():
                self._overruled = None
                self.host.hush()
                self.sound("flip")
            case FalseStart():
                self.sound("false_start")
            case Picked() if self.view.ruling:
                self.sound("pick")
            case Ruled(seat=seat, upheld=upheld):
                self._overruled = None if upheld else seat
                self.sound("cheer" if upheld else "laugh")
            case Judged():
                self._play_tune()
            case PlayOffBegan() | DoubleBegan() | ShoutBegan():
                self._pop = self.tween(0.35, ease=overshoot)
                self.sound({DoubleBegan: "double", ShoutBegan: "bell"}.get(type(event), "reveal"))

    def on_over(self) -> None:
        self.after(0.2, self.leave)

    def _play_tune(self) -> None:
        """A change of tune opens a file, so it comes between cards."""
        urgent = self.view.turn > 0 and self.view.cards_left <= _URGENT_CARDS
        self.context.audio.tune("finale" if self.setup.options.finale else self.place or "", urgent)

    def remark_on_rules(self, outcome: Outcome) -> bool:
        """Tells whether the host spoke, of a shout that was overruled or of a rule that fooled somebody."""
        seats, right = self.setup.seats, outcome.verdict.answer
        if self._overruled is not None:
            return self.host.say(remarks.OVERRULED, name=seats[self._overruled].name)
        if self.view.turn < self._remarked_turn + _REMARK_EVERY:
            return False
        attempts = (outcome.attempts[seat] for seat in outcome.at_fault if not seats[seat].junior)
        for attempt in filter(None, attempts):
            given = attempt.answer
            if attempt.blind:
                remark = remarks.BLIND_GUESS
            elif (given.manner == GRAB) != (right.manner == GRAB):
                remark = remarks.GRABBED if given.manner == GRAB else remarks.SPOKE
            else:
                continue
            self._remarked_turn = self.view.turn
            return self.host.say(remark, name=seats[attempt.seat].name)
        return False

    def face(self, card: Card) -> CardFace:
        look = (self.setup.seed, self.view.turn)
        return CardFace(self.referee.deck, card, look, self.context.settings.colour_aid)

    def draw_title(self, canvas: Canvas) -> None:
        if self.view.play_off:
            title = _("Play-off!")
        elif self.view.practice:
            title = _("Practice: no points")
        else:
            title = rules_title((*self.referee.deck.standing, *self.referee.rules))
        canvas.text(title, _RULES, 32, theme.GOLD, align="left", bold=True, outline=theme.INK)

    def draw_banner(self, canvas: Canvas, card: Box) -> None:
        view, options = self.view, self.setup.options
        text = _("Play-off!") if view.play_off else _("Double points!") if view.double else _("Get ready!")
        if (
            options.practice
            and not view.play_off
            and view.cards_left == options.card_count - options.practice
        ):
            text = _("Now for points!")
        signs.draw_banner(canvas, text, card, self._pop.value)

    def draw_over_card(self, canvas: Canvas, card: Box, caption: Box) -> None:
        """Banners and badges, and then the host or the ruling over everything."""
        view = self.view
        if view.phase is Phase.READY:
            self.draw_banner(canvas, card)
            if view.play_off:
                signs.draw_captions(canvas, [_("A tie! The next card decides.")], caption)
        if view.practice and not view.outcome:
            signs.draw_captions(canvas, [_("Practice: no points")], caption)
        if (factor := self.setup.stakes * (2 if view.double else 1)) > 1:
            parts.multiplier(canvas, factor, Box.around((card.x - 26, card.y + 128), 130))
        if view.outcome and view.waits_for_key and not self.session.watching:
            parts.hints(canvas, self.context, [("accept", _("Next card"))], card.part(0, 0.87, 1, 0.106))
        if self.shows_host:
            self.host.draw(canvas)
        if view.ruling:
            aid = self.context.settings.colour_aid
            with canvas.group(zoom=self._pop.between(0.7, 1)):
                draw_ruling(canvas, view.ruling, self.setup, self.session.controllers, aid, self.now)
