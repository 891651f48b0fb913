"""Bots that answer as a person would: slower on harder cards, and wrong in a person's ways."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from game.core.chance import Stream
from game.core.choosing import OFFER_ACTIONS
from game.core.match import MS, BotLevel, Timed
from game.games.obake.rules.actions import KeyPress
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.referee import SAY_KEY, Referee
from game.games.obake.rules.ruling import Ruling
from game.games.obake.rules.spotlight import GRACE, OFFERS, STEP, TAKE
from game.games.obake.rules.views import CardView, SeatView, TableView


@dataclass(frozen=True)
class BotProfile:
    reaction_ms: int  # the usual time on a two-item card with a true colour
    slips: float  # the share of such cards answered wrongly
    glance_ms: int  # the time to see that the lit offer is the one in mind


PROFILES: dict[BotLevel, BotProfile] = {
    "easy": BotProfile(reaction_ms=1750, slips=0.10, glance_ms=520),
    "normal": BotProfile(reaction_ms=1100, slips=0.05, glance_ms=410),
    "hard": BotProfile(reaction_ms=720, slips=0.02, glance_ms=310),
}
_ABSENT_COST = 0.5  # these three are shares of the usual time
_RULE_COST = 0.2
_ITEM_COST = 0.3
_BLINK_SLIPS = 1.5  # times as many mistakes from memory
_QUICKEST = 280 * MS
SAY_TAP = 140 * MS  # between the say key and the piece's


@dataclass(frozen=True)
class Response:
    answer: Answer
    reaction_ns: int


def temptations(referee: Referee, card: Card) -> list[Answer]:
    """The wrong answers that people give: what is pictured, the wrong manner, a rule forgotten."""
    verdict = referee.judge(card)
    right = verdict.answer
    manners = [GRAB, *referee.say_keys.values()]
    tempting = [Answer(GRAB, item.shape) for item in card.items]
    if right.manner != GRAB:
        piece = referee.pieces_for(right)[0]
        tempting += 2 * [referee.meaning(manner, piece, right) for manner in manners]
    if verdict.true_item:
        tempting.append(Answer(GRAB, verdict.true_item.shape))
    return [answer for answer in tempting if answer != right]


def respond(profile: BotProfile, referee: Referee, card: Card, stream: Stream) -> Response:
    verdict = referee.judge(card)
    effort = 1 + _ABSENT_COST * (not verdict.true_item) + _RULE_COST * len(verdict.fired)
    effort *= 1 + _ITEM_COST * (len(card.items) - 2)
    # People's times have a long slow tail, which the cube gives.
    lapse = stream.random()
    spread = stream.normal(0.88, 0.13) + 0.6 * lapse * lapse * lapse
    reaction = profile.reaction_ms * MS * effort * spread
    if stream.chance(profile.slips * effort):
        return Response(stream.choice(temptations(referee, card)), max(_QUICKEST, int(reaction * 0.85)))
    return Response(verdict.answer, max(_QUICKEST, int(reaction)))


class ObakeBot:
    def __init__(self, profile: BotProfile, referee: Referee, seat: int, stream: Stream) -> None:
        self._profile = profile
        self._referee = referee
        self._seat = seat
        self._stream = stream

    def question(self, view: CardView) -> Hashable | None:
        return view.own

    def plan(self, view: CardView) -> Timed[KeyPress] | None:
        return self._answer(view.own) if view.own else None

    def _answer(self, view: SeatView) -> Timed[KeyPress] | None:
        # Drawn afresh from the turn, so that being asked again does not change the bot's mind.
        stream = self._stream.fork(view.turn)
        response = respond(self._profile, self._referee, view.card, stream)
        ready_ns = max(view.shown_ns + response.reaction_ns, view.keys_live_ns)
        return self._give(view, response.answer, ready_ns, stream)

    def _give(self, view: SeatView, in_mind: Answer, ready_ns: int, stream: Stream) -> Timed[KeyPress] | None:
        if view.lit:
            return self._take(view, in_mind, ready_ns, stream)
        *say, piece = self._referee.keys_for(in_mind)
        if say and view.manner == GRAB:
            return self._press(max(ready_ns - SAY_TAP, view.keys_live_ns), say[0])
        return self._press(ready_ns, piece)

    def _take(self, view: SeatView, in_mind: Answer, ready_ns: int, stream: Stream) -> Timed[KeyPress] | None:
        right = self._referee.judge(view.card).answer
        # A wrong idea may never be offered. After a lap the bot looks at the card again.
        misled = in_mind != right and view.lit_ns - view.shown_ns < OFFERS * STEP
        if view.lit not in (temptations(self._referee, view.card) if misled else [right]):
            return None
        glance = stream.normal(1, 0.15)
        seen_ns = view.lit_ns + max(GRACE, int(self._profile.glance_ms * MS * glance))
        return self._press(max(ready_ns, seen_ns), TAKE)

    def _press(self, t_ns: int, key: str) -> Timed[KeyPress]:
        return Timed(t_ns, KeyPress(self._seat, key))


class TableBot(ObakeBot):
    """It also picks among offers, shouts, and votes after an objection where it stands in for a person."""

    def __init__(self, profile: BotProfile, options: TableOptions, seat: int, stream: Stream) -> None:
        slips = profile.slips * (_BLINK_SLIPS if options.blink else 1)
        super().__init__(replace(profile, slips=slips), options.referee, seat, stream)
        self._aloud, self._one_shout_offer = options.aloud, options.one_shout_offer

    def question(self, view: CardView) -> Hashable | None:
        return view.turn if self._ruling(view) else view.own

    def plan(self, view: CardView) -> Timed[KeyPress] | None:
        if ruling := self._ruling(view):
            return self._press(ruling.told_ns + self._profile.reaction_ms * MS, ruling.keys[0])
        return super().plan(view)

    def _ruling(self, view: CardView) -> Ruling | None:
        ruling = view.ruling if isinstance(view, TableView) else None
        return ruling if ruling and ruling.noes and ruling.may_vote(self._seat) else None

    def _give(self, view: SeatView, in_mind: Answer, ready_ns: int, stream: Stream) -> Timed[KeyPress] | None:
        right = self._referee.judge(view.card).answer
        if view.offers:
            right_offer = as_offered(right, self._one_shout_offer)
            wrong = [offer for offer in view.offers if offer != right_offer]
            offer = right_offer if in_mind == right else in_mind if in_mind in wrong else stream.choice(wrong)
            return self._press(ready_ns, OFFER_ACTIONS[view.offers.index(offer)])
        if self._aloud and in_mind.manner != GRAB:
            # Nobody hears a bot, so where it would shout the wrong word it grabs instead.
            muddled = in_mind != right and right.manner != GRAB
            return self._press(ready_ns, self._referee.pieces_for(in_mind)[0] if muddled else SAY_KEY)
        return super()._give(view, in_mind, ready_ns, stream)
