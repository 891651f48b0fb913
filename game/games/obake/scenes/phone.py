"""Obake Catch on a phone: every piece, in the table's order. The card is on the big screen alone."""

from game.core.choosing import OFFER_ACTIONS
from game.core.language import _, language, speaking
from game.core.match import Setup
from game.core.phone_offers import PhoneOffers
from game.core.phone_screen import (
    Button,
    Buttons,
    Cell,
    Controls,
    PhonePad,
    PhoneScreen,
    Picture,
    Tap,
    Text,
    notice,
)
from game.games.obake.content import words
from game.games.obake.rules.actions import KeyPress, ObakeAction
from game.games.obake.rules.card_rules import GRAB, SHOUT, Answer
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.ruling import Ruling
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.rules.views import Phase, TableView
from game.games.obake.scenes import cards, players


class ObakePad(PhonePad[TableOptions, ObakeAction, TableView]):
    def __init__(self, setup: Setup[TableOptions], seat: int) -> None:
        super().__init__(setup, seat)
        self._referee, self._offers = setup.options.referee, PhoneOffers(seat)
        # The frog's two languages are the table's, whatever the guest reads.
        self._native, self._foreign = language(), words.foreign_language(setup.options.foreign)

    def screen(self, view: TableView) -> PhoneScreen:
        score = str(view.scores[self.seat])
        if view.ruling:
            ruled = self._ruling(view.ruling)
            return PhoneScreen(ruled.info, ruled.controls, score)
        return PhoneScreen((self._status(view),), self._controls(view), score)

    def action(self, view: TableView, tap: Tap) -> ObakeAction:
        if tap.action in OFFER_ACTIONS and not view.ruling:
            self._offers.pick(view.question, tap)
        return KeyPress(self.seat, tap.action, tap.within_ms)

    def _status(self, view: TableView) -> Text:
        """It says the same while a card is awaited and while it is live, so a phone gives no early signal."""
        status = players.status_of(view, self.seat, self.setup)
        if self.seat not in view.playing:
            return Text(status.text or _("Just watching"), "title")
        if view.question and view.question.reveal:
            return self._offers.status(view.question, "")
        if status.won:
            return Text(f"{_('Right!')} {status.text}", "good")
        if status.text:
            return Text(status.text, "bad" if status.out or self.seat in view.false_starts else "title")
        return Text(_("Get ready!") if view.phase is Phase.READY else _("Eyes on the card!"), "title")

    def _controls(self, view: TableView) -> tuple[Controls, ...]:
        options, deck = self.setup.options, self._referee.deck
        if options.offers:
            offers = [self._offer(each) for each in view.offers] or [("?",)] * options.offers
            return (self._offers.buttons(view.question, offers),)
        if options.spotlight:
            take = Button(TAKE, _("When the right answer is lit"), (Picture("icons/hand"),), look="primary")
            return (Buttons((take,), "grid", timed=True),)
        right = self._referee.pieces_for(view.outcome.verdict.answer) if view.outcome else ()
        pieces = tuple(
            Button(
                piece,
                deck.time_of(piece),
                (self._picture(piece),),
                look="right" if piece in right else "plain",
            )
            for piece in deck.pieces
        )
        says = tuple(
            Button(
                key,
                self._say_label(manner),
                (Picture("icons/speech"),),
                look="chosen" if view.own and view.own.manner == manner else "primary",
            )
            for key, manner in self._referee.say_keys.items()
        )
        return Buttons(pieces, "grid", timed=True), *([Buttons(says, timed=True)] if says else [])

    def _picture(self, piece: str) -> Picture:
        deck = self._referee.deck
        return Picture(cards.art_of(deck, piece), deck.colour_of[piece])

    def _say_label(self, manner: str) -> str:
        if self.setup.options.aloud:
            return _("Shout!")
        with speaking(self._native):
            tongue = words.tongue(manner, self._foreign)
        return tongue or _("Say")

    def _word(self, answer: Answer) -> str:
        with speaking(self._native):
            return words.spoken(answer, self._foreign)

    def _offer(self, answer: Answer) -> tuple[Cell, ...]:
        if answer.manner == GRAB:
            return (self._picture(answer.what),)
        if not self.setup.options.aloud:
            return Picture("icons/speech"), self._word(answer)
        return (
            (Picture("icons/shout"),)
            if answer == SHOUT
            else (Picture("icons/shout"), self._picture(answer.what))
        )

    def _ruling(self, ruling: Ruling) -> PhoneScreen:
        if self.seat == ruling.shouter:
            return notice(
                _("Shout!") if ruling.word is None else _("Look at the big screen"), art="icons/shout"
            )
        if ruling.word is None:
            return notice(_("Listen!"), art="icons/shout")
        may, (aye, no) = ruling.may_vote(self.seat), ruling.keys
        votes = (
            Button(
                aye,
                _("Right!"),
                (Picture("icons/check"),),
                may,
                "right" if self.seat in ruling.ayes else "plain",
            ),
            Button(
                no,
                _("Wrong!"),
                (Picture("icons/cross"),),
                may,
                "wrong" if self.seat in ruling.noes else "plain",
            ),
        )
        question = _("Did {name} say “{word}”?").format(
            name=self.setup.seats[ruling.shouter].name, word=self._word(ruling.word)
        )
        if not ruling.noes:
            objection = Button(no, _("Object!"), (Picture("icons/cross"),), may)
            info = Text(self._word(ruling.word), "title"), Text(_("Heard another word? Object!"))
            return PhoneScreen(info, (Buttons((objection,), "row"),))
        return PhoneScreen((Text(question, "title"),), (Buttons(votes, "row"),))
