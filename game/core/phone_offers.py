"""The offers of a question, as a phone's buttons."""

from collections.abc import Sequence
from typing import Literal

from game.core.choosing import OFFER_ACTIONS, Pick, QuestionView
from game.core.language import _
from game.core.phone_screen import Button, Buttons, Cell, Layout, Tap, Text


class PhoneOffers:
    """A part of a `PhonePad`. No view tells a seat's own pick before the reveal, so this remembers it."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._picked: tuple[int, int] | None = None  # when the question opened, and the offer

    def pick(self, question: QuestionView | None, tap: Tap) -> Pick:
        offer = OFFER_ACTIONS.index(tap.action)
        if question and (question.decoys or self._seat not in question.picked):
            self._picked = question.opened_ns, offer
        return Pick(self._seat, offer, tap.within_ms)

    def buttons(
        self, question: QuestionView | None, offers: Sequence[tuple[Cell, ...]], layout: Layout = "row"
    ) -> Buttons:
        """They work between questions too, since the big screen shows a question before a phone can."""
        own = self._picked[1] if question and self._picked and self._picked[0] == question.opened_ns else None

        def look(index: int) -> Literal["plain", "chosen", "right", "wrong"]:
            if not (question and (reveal := question.reveal)):
                return "chosen" if index == own else "plain"
            if index == reveal.right:
                return "right"
            return "wrong" if index == reveal.picks[self._seat] else "plain"

        buttons = (
            Button(OFFER_ACTIONS[index], "", cells, look=look(index)) for index, cells in enumerate(offers)
        )
        return Buttons(tuple(buttons), layout, timed=True)

    def status(self, question: QuestionView | None, prompt: str) -> Text:
        if question is None:
            return Text(_("Get ready!"), "title")
        if not (reveal := question.reveal):
            return Text(_("Picked!") if self._seat in question.picked else prompt, "title")
        if reveal.picks[self._seat] is None:
            return Text(_("Time is up"), "bad")
        # A pick of the right offer has no rank if it was overruled, as a blind guess is.
        return Text(_("Wrong!"), "bad") if reveal.ranks[self._seat] is None else Text(_("Right!"), "good")
