"""Algoritmi on a phone: the pairs so far, and a builder or the offers. A gamemaster reads the rule here."""

from game.core.choosing import OFFER_ACTIONS
from game.core.language import _
from game.core.match import Setup
from game.core.phone_offers import PhoneOffers
from game.core.phone_screen import (
    Button,
    Buttons,
    Cell,
    Controls,
    Entry,
    Hero,
    Info,
    PhonePad,
    PhoneScreen,
    Picture,
    Secret,
    Sheet,
    SheetRow,
    Stack,
    Symbol,
    Tap,
    Text,
)
from game.games.algoritmi.content import explanations
from game.games.algoritmi.mode import CLAIM_KEY
from game.games.algoritmi.rules.actions import AlgoritmiAction, Choose, Claim, Next, Place, Reveal
from game.games.algoritmi.rules.algorithms.columns import WHITE
from game.games.algoritmi.rules.card import COLOURS, SLOTS, Column
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.view import Phase, RoundView, TableView

_PLACE, _REVEAL, _NEXT, _TEST = "place", "reveal", "next", "test"
_BALLS = {str(number): colour for number, colour in enumerate(COLOURS, 1)}


class AlgoritmiPad(PhonePad[AlgoritmiOptions, AlgoritmiAction, TableView]):
    def __init__(self, setup: Setup[AlgoritmiOptions], seat: int) -> None:
        super().__init__(setup, seat)
        self._offers = PhoneOffers(seat)

    def _balls(self, column: Column) -> tuple[Picture | str, ...]:
        """On the large machine, white is an empty place."""
        empty = (None, WHITE) if self.setup.options.staged else (None,)
        return tuple("·" if ball in empty else Picture("algoritmi/ball", ball or "") for ball in column)

    def _stacks(self, *columns: Column) -> tuple[Cell, ...]:
        return tuple(Stack(self._balls(column)) for column in columns)

    def screen(self, view: TableView) -> PhoneScreen:
        score, shown = str(view.scores[self.seat]), view.round
        if shown is None:
            return PhoneScreen((Hero(Picture("algoritmi/machine")),), score=score)
        info, controls = self._middle(view, shown), self._controls(view, shown)
        if card := view.own_card:
            rule = explanations.to_read_out(card)
            info = (*info, Secret(_("Hold to read the rule"), (_(card.name),), rule))
        deadline = view.deadline if view.phase in (Phase.CHOOSING, Phase.PLACING) else None
        if view.phase is Phase.PICKING and view.question:
            deadline = view.question.closes_ns
        return PhoneScreen(info, controls, score, deadline)

    def _middle(self, view: TableView, shown: RoundView) -> tuple[Info, ...]:
        if view.phase in (Phase.STORY, Phase.CHOOSING):
            title = Text(_(shown.card.name), "title")
            if view.turn == self.seat:
                return (Text(_("Choose the opening test"), "title"),)
            return Hero(Picture("algoritmi/machine")), title, Text(_("Look at the big screen"), "quiet")
        # The answer is in the view while it is still popping out of the machine on the big screen.
        pairs = shown.pairs[:-1] if view.phase is Phase.SCORING else shown.pairs
        rows = [SheetRow(self._stacks(*test), self._stacks(answer)) for test, answer in pairs]
        rows += [SheetRow(self._stacks(*test), ("?",)) for test in shown.tests]
        return self._status(view, shown), Sheet(tuple(rows), "cards")

    def _status(self, view: TableView, shown: RoundView) -> Text:
        if view.phase is Phase.PICKING and self.seat != shown.gamemaster:
            return self._offers.status(view.question, _("What comes out?"))
        if view.phase is not Phase.PLACING:
            return Text(_("Look at the big screen"), "quiet")
        if self.seat == view.turn or (view.secret and self.seat in view.unclaimed):
            return Text(_("What comes out?"), "title")
        if view.turn is not None:
            return Text(_("{name} is thinking…").format(name=self.setup.seats[view.turn].name))
        return Text(_("What comes out?") if self.seat in view.unclaimed else _("The others are thinking…"))

    def _controls(self, view: TableView, shown: RoundView) -> tuple[Controls, ...]:
        reading = view.phase in (Phase.STORY, Phase.EXPLAINING)
        if reading and view.deadline is None and view.host in (None, self.seat):
            return (Buttons((Button(_NEXT, _("Go on"), look="primary"),)),)
        if self.seat == shown.gamemaster:
            reveal = Button(_REVEAL, _("Reveal"), enabled=view.phase is Phase.WAITING, look="primary")
            return () if reading or view.question else (Buttons((reveal,)),)
        if view.phase is Phase.CHOOSING and view.turn == self.seat:
            tests = (
                Button(f"{_TEST}{index}", cells=self._stacks(*test)) for index, test in enumerate(shown.tests)
            )
            return (Buttons(tuple(tests), "grid"),)
        if view.offers:
            asked = view.question if view.phase is Phase.PICKING else None
            return (self._offers.buttons(asked, [self._balls(offer) for offer in view.offers]),)
        if self.seat not in (*view.queue, *view.unclaimed) or view.phase is not Phase.PLACING:
            return ()
        symbols = tuple(Symbol(value, Picture("algoritmi/ball", colour)) for value, colour in _BALLS.items())
        may_place, test = view.secret or view.turn == self.seat, f"{shown.number} {len(shown.pairs)}"
        builder = Entry(_PLACE, _("Place pawn"), symbols, SLOTS, test, may_place, upright=True)
        if view.secret or self.seat not in view.unclaimed:
            return (builder,)
        return builder, Buttons((Button(CLAIM_KEY, _("I know it!"), look="primary"),), timed=True)

    def action(self, view: TableView, tap: Tap) -> AlgoritmiAction:
        if tap.action in OFFER_ACTIONS:
            return self._offers.pick(view.question, tap)
        if tap.action.startswith(_TEST):
            return Choose(self.seat, int(tap.action.removeprefix(_TEST)))
        if tap.action == _PLACE:
            return Place(self.seat, tuple(_BALLS.get(value, "") for value in tap.text))
        if tap.action == CLAIM_KEY:
            return Claim(self.seat)
        return Reveal(self.seat) if tap.action == _REVEAL else Next()
