"""The one-key layout: five possible answers are offered in turn."""

from game.core.chance import Stream
from game.core.match import MS
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, RULES, SAY, Answer
from game.games.obake.rules.referee import Referee

TAKE = "take"  # the one key's action
OFFERS = 5
STEP = 800 * MS
GRACE = 200 * MS  # a press this early in an offer was meant for the one before


def offers_for(referee: Referee, card: Card, stream: Stream) -> list[Answer]:
    """The right answer and four decoys.

    They form two pairs that differ only in manner, and an odd one out. The right answer is as likely
    to stand in any of the five places, so the offers alone do not point to it.
    """
    deck, right = referee.deck, referee.judge(card).answer
    names_spoken = any(RULES[rule].speaks for rule in referee.rules)
    manners = [GRAB, *referee.say_keys.values()] if names_spoken else [GRAB]

    def pair(first: Answer) -> list[Answer]:
        family = next(each for each in (deck.pieces, deck.times, deck.colours) if first.what in each)
        if family == deck.pieces:
            twins = [Answer(manner, first.what) for manner in manners]
        else:
            twins = [Answer(SAY, what) for what in family]
        return [first, *stream.sample([twin for twin in twins if twin != first], 1)]

    lures = [Answer(stream.choice(manners), piece) for piece in stream.shuffled(deck.pieces)]
    if card.time:
        lures.insert(0, Answer(SAY, card.time))
    if card.reflection and "owl" in referee.rules:
        lures.insert(0, Answer(SAY, card.reflection.colour))
    offers = [right] if stream.chance(1 / OFFERS) else pair(right)
    for lure in lures:
        if all(lure.what != offer.what for offer in offers):
            offers += [each for each in pair(lure) if each not in offers]
    return offers[:OFFERS]


class Spotlight:
    """Which offer is lit."""

    def __init__(self, referee: Referee, card: Card, stream: Stream) -> None:
        self.offers = offers_for(referee, card, stream)
        self.steps = 0
        self.lit_ns = 0
        self._stream = stream
        self._order: list[Answer] = []

    def offer(self, step: int) -> Answer:
        """The offer of a step, from 0. Each lap has a fresh order, and none is lit twice running."""
        while len(self._order) <= step:
            lap = self._stream.shuffled(self.offers)
            if lap[:1] != self._order[-1:]:
                self._order += lap
        return self._order[step]

    @property
    def lit(self) -> Answer:
        return self.offer(self.steps - 1)

    def step(self, t_ns: int) -> None:
        self.steps += 1
        self.lit_ns = t_ns

    def taken(self, t_ns: int) -> Answer:
        late = self.steps > 1 and t_ns - self.lit_ns < GRACE
        return self.offer(self.steps - 2) if late else self.lit
