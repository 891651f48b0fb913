"""Deals the offers of the choice layout."""

from collections import Counter
from functools import cache

from game.core.chance import Stream
from game.core.choosing import arrange
from game.games.obake.content import dealer, words
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import Answer
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.referee import Referee

_SAMPLE_DECKS = 5
# How much a wrong answer tempts: its shape is on the card, or its colour is, or neither.
_LURES = {"shape": 3, "colour": 2, None: 1}
# Twins differ only in manner, such as grabbing and saying the ghost. They come this many times as often.
_TWINS = 4


def offers_for(
    referee: Referee,
    card: Card,
    count: int,
    stream: Stream,
    *,
    aloud: bool = False,
    all_true: bool = False,
    mostly_shouts: bool = False,
) -> tuple[Answer, ...]:
    """From the left. With `aloud`, one offer stands for every spoken answer.

    Each answer is offered wrongly about as often as it is right, and twins are as likely to be both
    wrong as to hold the right answer. So nothing can be told without looking at the card.
    """
    right = as_offered(referee.judge(card).answer, aloud)
    shares = _shares(referee, aloud, all_true, mostly_shouts)
    # A card cannot offer an answer twice, so a common one needs more than its share.
    wrong = [answer for answer in shares if answer != right]
    weights = [
        shares[answer] / max(0.03, 1 - count * shares[answer]) * _lure(referee, card, answer, right)
        for answer in wrong
    ]
    while True:
        drawn = [stream.weighted(wrong, weights) for _offer in range(count - 1)]
        has_twins = len({answer.what for answer in (right, *drawn)}) < count
        if len(set(drawn)) == len(drawn) and (has_twins or stream.chance(1 / _TWINS)):
            return arrange(right, drawn, stream)[0]


def _lure(referee: Referee, card: Card, answer: Answer, right: Answer) -> int:
    if answer.what in referee.deck.pieces and answer.what != right.what:
        return _LURES[words.ruled_out(referee.deck, card, answer.what)]
    shown = (card.time, card.reflection and card.reflection.colour)
    return _LURES["shape" if answer.what in shown else "colour"]


@cache
def _shares(referee: Referee, aloud: bool, all_true: bool, mostly_shouts: bool) -> dict[Answer, float]:
    """How often each answer is the right one."""
    decks = (
        dealer.deal(referee, referee.deck.size, seed, all_true, aloud, mostly_shouts)[0]
        for seed in range(_SAMPLE_DECKS)
    )
    counts = Counter(as_offered(referee.judge(card).answer, aloud) for cards in decks for card in cards)
    return {answer: count / counts.total() for answer, count in counts.items()}
