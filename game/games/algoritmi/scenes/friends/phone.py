"""The human machine on a phone: the question, and a button for each answer."""

from msgspec import structs

from game.core.language import _
from game.core.match import Setup
from game.core.phone_offers import PhoneOffers
from game.core.phone_screen import Button, Buttons, Hero, PhonePad, PhoneScreen, Picture, Tap, Text
from game.games.algoritmi.content.friends.dealer import DILEMMAS
from game.games.algoritmi.rules.friends.types import FriendsAction, FriendsOptions, FriendsView, Phase, Turn
from game.games.algoritmi.scenes.friends import wording


class FriendsPad(PhonePad[FriendsOptions, FriendsAction, FriendsView]):
    def __init__(self, setup: Setup[FriendsOptions], seat: int) -> None:
        super().__init__(setup, seat)
        self._offers = PhoneOffers(seat)

    def screen(self, view: FriendsView) -> PhoneScreen:
        score, turn = str(view.scores[self.seat]), view.turn
        if view.speech and view.speech.speaker == self.seat:
            return view.speech.phone_screen(_("Tell the room!"), score)
        if turn is None:
            look_up = Text(_("Look at the big screen"), "quiet")
            return PhoneScreen((Hero(Picture("algoritmi/machine")), look_up), score=score)
        info = Text(wording.question(turn, self.setup.seats), "title"), self._status(view, turn)
        deadline = view.ends_ns if view.phase is Phase.ASKING else None
        return PhoneScreen(info, (self._buttons(view, turn),), score, deadline)

    def action(self, view: FriendsView, tap: Tap) -> FriendsAction:
        return self._offers.pick(view.question, tap)

    def _status(self, view: FriendsView, turn: Turn) -> Text:
        if view.phase is Phase.TRUTH and (points := view.outcomes[-1].changes[self.seat]):
            return Text(f"+{points}", "good")
        if view.phase is not Phase.ASKING:
            return Text(_("Look at the big screen"), "quiet")
        if view.question and self.seat in view.question.picked:
            return Text(_("Picked!"))
        if turn.subject is None:
            return Text(_("Vote with the room!"))
        return Text(
            _("That is you. Tell the truth!") if turn.subject == self.seat else _("Guess their answer!")
        )

    def _buttons(self, view: FriendsView, turn: Turn) -> Buttons:
        plain = self._offers.buttons(view.question, [()] * len(turn.offers)).buttons
        right = view.outcomes[-1].right if view.phase is Phase.TRUTH else ()
        buttons = tuple(
            self._filled(structs.replace(button, look="right") if place in right else button, turn, offer)
            for place, (button, offer) in enumerate(zip(plain, turn.offers, strict=True))
        )
        return Buttons(buttons, "row" if buttons[0].cells else "column")

    def _filled(self, button: Button, turn: Turn, offer: int) -> Button:
        if turn.subject is None:
            nominee = self.setup.seats[offer]
            return structs.replace(button, label=nominee.name, cells=(Picture(f"avatars/{nominee.avatar}"),))
        dilemma = DILEMMAS[turn.number]
        if dilemma.pictured:
            return structs.replace(button, cells=(Picture(dilemma.answers[offer]),))
        return structs.replace(button, label=_(dilemma.answers[offer]))
