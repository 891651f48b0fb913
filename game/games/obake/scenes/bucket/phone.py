"""The bucket on a phone: a button for each door."""

from game.core.choosing import OFFER_ACTIONS
from game.core.language import _
from game.core.match import Setup
from game.core.phone_offers import PhoneOffers
from game.core.phone_screen import Cell, Hero, PhonePad, PhoneScreen, Picture, Tap, Text, Token
from game.games.obake.rules.bucket import BucketAction, BucketOptions, BucketView, Step
from game.games.obake.scenes.bucket import words
from game.ui import theme


class BucketPad(PhonePad[BucketOptions, BucketAction, BucketView]):
    def __init__(self, setup: Setup[BucketOptions], seat: int) -> None:
        super().__init__(setup, seat)
        self._offers = PhoneOffers(seat)

    def screen(self, view: BucketView) -> PhoneScreen:
        score, tricks = "?" if view.decisive else str(view.scores[self.seat]), view.trickster == self.seat
        if tricks and view.speech:
            dare, picture = words.pitch(view, self.setup), words.dare_picture(view, self.setup)
            return view.speech.phone_screen(dare, score, picture)
        if tricks and view.step in (Step.HIDING, Step.POINTING):
            prompt = _("Hide the bucket!") if view.step is Step.HIDING else _("Point at a “safe” door!")
            status = Text(prompt, "title")
        elif view.question and not tricks:
            status = self._offers.status(view.question, _("Pick a door!"))
        else:
            art, text = self._news(view)
            return PhoneScreen((Hero(Picture(art)), text), (), score)
        doors = [self._door(view, door) for door in range(len(view.heaps))]
        buttons = self._offers.buttons(view.hiding or view.question, doors)
        return PhoneScreen((status,), (buttons,), score, view.ends_ns)

    def action(self, view: BucketView, tap: Tap) -> BucketAction | None:
        return self._offers.pick(view.hiding or view.question, tap) if tap.action in OFFER_ACTIONS else None

    def _door(self, view: BucketView, door: int) -> tuple[Cell, ...]:
        """A hidden bucket is not marked, since neighbours can see a phone too."""
        claim = (Token(Picture("icons/check"), theme.GOOD, round=True),) if door == view.claim else ()
        return Picture("bucket/sweet", "yellow"), str(view.heaps[door] * view.factor), *claim

    def _news(self, view: BucketView) -> tuple[str, Text]:
        if words.eyes_shut(view, self.setup):
            return "icons/eye_closed", Text(_("No peeking!"), "title")
        if view.trick and view.step is Step.SPILLED:
            if self.seat in view.trick.soaked:
                return "disasters/bucket", Text(_("Splash!"), "bad")
            if (gain := view.trick.gains[self.seat]) > 0:
                return "host/cheer", Text(f"+{gain}", "good")
        return "host/talk", Text(_("Look at the big screen"), "title")
