"""The answers that are offered for a test, when all pick together."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import fsum, prod
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import arrange
from game.core.mode import Thinking
from game.games.algoritmi.bots import rivals
from game.games.algoritmi.bots.near_misses import ANSWER_TWISTS, TEST_TWISTS
from game.games.algoritmi.bots.rivals import NearMiss, Reading, Rival
from game.games.algoritmi.content import fairness
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.algorithms.columns import WHITE, balls, hung
from game.games.algoritmi.rules.board import READY_MADE
from game.games.algoritmi.rules.card import Answer, Card, Pair

# How readily each kind of mistake is offered. A near miss has its twist's weight, 0.1 at most.
_HALF_RULE, _OTHER_ANSWER, _TEST_COLUMN = 0.5, 0.05, 0.01
_STILL_FITS = 6  # times as readily, if the pairs so far do not rule the mistake out
_STRANGE_COLOUR = 0.05  # times as readily, with a colour that no answer of the card has
_POOL = 11  # mistakes that are considered for one test
_PASSES = 12  # of evening out the likenesses
_PICTURE_PASSES = 48  # a picture card's mistakes all resemble its answer, so they even out slowly
_CHOICES_A_SLICE = 20


class _Looks(NamedTuple):
    """What can be told of answers without knowing the rule, as numbers."""

    alone: Mapping[Answer, tuple[int, ...]]
    between: Mapping[tuple[Answer, Answer], tuple[int, ...]]  # how alike two are


def draw_offers(card: Card, index: int, count: int, stream: Stream) -> Thinking[tuple[Answer, ...]]:
    """The offers for the test at `index`, from the left."""
    earlier, pair = card.pairs[:index], card.pairs[index]
    pool = _draw_pool(mistakes(card, index), stream)
    yield
    choices = list(combinations(pool, count - 1))
    weights = [prod(pool[answer] for answer in wrong) for wrong in choices]
    looks = _looks([pair.answer, *pool], earlier, pair)
    hits = []
    for wrong in choices:
        hits.append(list(_hits([pair.answer, *wrong], looks)))
        if len(hits) % _CHOICES_A_SLICE == 1:
            yield
    one_column = bool(card.blocks) and not any(any(each.test[1]) for each in card.pairs)
    for _pass in range(_PICTURE_PASSES if one_column else _PASSES):
        weights = _evened_out(weights, hits, 1 / count)
        yield
    wrong = stream.weighted(choices, weights)
    return arrange(pair.answer, wrong, stream)[0]


def mistakes(card: Card, index: int) -> dict[Answer, float]:
    """The wrong answers that a person might give, each with its weight."""
    earlier, (test, right) = card.pairs[:index], card.pairs[index]
    found: dict[Answer, float] = {}

    def add(answer: Answer | None, weight: float) -> None:
        if answer:
            found[answer] = max(weight, found.get(answer, 0))

    for rival in _misreadings(card):
        add(
            rival.answer(earlier, test),
            rival.weight * (_STILL_FITS if earlier and rival.fits(earlier) else 1),
        )
    for other in card.pairs:
        add(other.answer, _OTHER_ANSWER)
    for column in test:
        add(hung(column), _TEST_COLUMN)
    # The wrong answers get near misses too. Otherwise the right one would be the one that all resemble.
    for answer, weight in [(right, 1.0), *found.items()]:
        for twist in ANSWER_TWISTS:
            add(twist.after(answer), min(1, 4 * weight) * twist.weight)
    for answer in READY_MADE:  # so that even a card of four whites throughout has enough
        add(answer, 1e-6)
    del found[right]
    colours = {WHITE}.union(*(pair.answer for pair in card.pairs))
    return {
        answer: weight * (1 if colours.issuperset(answer) else _STRANGE_COLOUR)
        for answer, weight in found.items()
    }


def _misreadings(card: Card) -> Iterator[Rival]:
    """The card's half-rule, and its own rule applied to a misread test. A card with no rule has none."""
    if (own := fairness.own_rule(card)) is None:
        return
    if isinstance(own, rivals.Built):
        yield from (rivals.Built(part, _HALF_RULE) for part in blocks.shortened(own.program))
    else:
        half = RULES[own.rule or ""].half
        yield from (Reading(half, secret, _HALF_RULE / len(half.secrets)) for secret in half.secrets)
    yield from (NearMiss(own, twist, twist.weight) for twist in TEST_TWISTS)


def _draw_pool(weights: dict[Answer, float], stream: Stream) -> dict[Answer, float]:
    left = dict(weights)
    pool: dict[Answer, float] = {}
    while left and len(pool) < _POOL:
        answer = stream.weighted(list(left), list(left.values()))
        pool[answer] = left.pop(answer)
    return pool


def _same_places(first: Answer, second: Answer) -> int:
    return sum(one == other for one, other in zip(first, second, strict=True))


def _looks(answers: Sequence[Answer], earlier: Sequence[Pair], pair: Pair) -> _Looks:
    counts = {answer: Counter(answer) for answer in answers}
    seen = [each.answer for each in earlier]
    alone = {
        answer: (
            answer in seen[-1:],
            answer in seen,
            len(balls(answer)),
            len(set(answer)),
            max(_same_places(answer, hung(column)) for column in pair.test),
        )
        for answer in answers
    }
    between = {
        (one, other): (_same_places(one, other), (counts[one] & counts[other]).total())
        for one in answers
        for other in answers
    }
    return _Looks(alone, between)


def _hits(offers: Sequence[Answer], looks: _Looks) -> Iterator[float]:
    """For each way to pick by looks alone, the chance that it picks the first of the offers."""
    rows = [
        (
            *looks.alone[one],
            *map(sum, zip(*(looks.between[one, other] for other in offers if other != one), strict=True)),
        )
        for one in offers
    ]
    for values in zip(*rows, strict=True):
        for extreme in (max(values), min(values)):
            yield (values[0] == extreme) / values.count(extreme)


def _evened_out(weights: list[float], hits: Sequence[Sequence[float]], chance: float) -> list[float]:
    """Lightens the choices in which a way of picking finds the right answer, while that way beats chance."""
    for found in zip(*hits, strict=True):
        excess = fsum(weight * hit for weight, hit in zip(weights, found, strict=True)) / fsum(weights)
        excess -= chance
        if excess > 0.02:
            weights = [weight * (1 - excess * hit) for weight, hit in zip(weights, found, strict=True)]
    return weights
