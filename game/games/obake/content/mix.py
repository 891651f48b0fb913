"""Deals by kind: every split has the same mix, so luck sets no record."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from game.core.chance import Stream
from game.games.obake.content import dealer
from game.games.obake.rules.card import CLOCK, MIRROR, Card, Item
from game.games.obake.rules.card_rules import ABSENT, TRUE, basis
from game.games.obake.rules.referee import Referee

SPARES = 12  # of each kind, to follow a mistake
_BASIC_SHARE = {TRUE: 1 / 3, ABSENT: 2 / 3}  # as in a match's deck


@dataclass
class _Pool:
    """The pictures that can be dressed as one kind."""

    traits: frozenset[object]  # its basic rule, the rules that fire and the manner of its answer
    share: float = 0
    by_answer: dict[str, list[Card]] = field(default_factory=dict)


def _variants(picture: Card, referee: Referee) -> list[tuple[Card, float]]:
    """The picture with and without a reflection, and the chance of each.

    Any one time and reflection will do: they change the answer, evenly, but never the kind.
    """
    card = Card(picture.items, referee.deck.times[0]) if picture.item(CLOCK) else picture
    if "mirror" not in referee.rules or not card.item(MIRROR):
        return [(card, 1)]
    reflecting = Card(card.items, card.time, Item(referee.deck.colours[0], referee.deck.pieces[0]))
    return [(card, 1 - dealer.REFLECTING), (reflecting, dealer.REFLECTING)]


@cache
def _pools(referee: Referee) -> dict[str, _Pool]:
    pools: dict[str, _Pool] = {}
    totals = dict.fromkeys(_BASIC_SHARE, 0.0)
    for picture in dealer.pictures(referee):
        for card, chance in _variants(picture, referee):
            verdict = referee.judge(card)
            kind = verdict.kind
            if kind not in pools:
                pools[kind] = _Pool(frozenset((basis(kind), verdict.fired, verdict.answer.manner)))
            pools[kind].by_answer.setdefault(verdict.answer.what, []).append(picture)
            pools[kind].share += chance
            totals[basis(kind)] += chance
    for kind, pool in pools.items():
        pool.share *= _BASIC_SHARE[basis(kind)] / totals[basis(kind)]
    return dict(sorted(pools.items(), key=lambda entry: (entry[0].count("+"), entry[0])))


def kinds(referee: Referee) -> tuple[str, ...]:
    """Every kind that these rules have, the plainest first."""
    return tuple(_pools(referee))


def mix(referee: Referee, size: int) -> list[str]:
    """The kinds of one split. Every rule gets a card, then every kind, and the rest go by their shares.

    Records rest on this: changing it makes new categories.
    """
    pools, chosen = _pools(referee), Counter[str]()
    covered: set[object] = set()

    def claim(kind: str) -> tuple[int, bool, float]:
        return len(pools[kind].traits - covered), not chosen[kind], pools[kind].share / (2 * chosen[kind] + 1)

    for _card in range(size):
        kind = max(pools, key=claim)
        chosen[kind] += 1
        covered |= pools[kind].traits
    return list(chosen.elements())


def deal(
    referee: Referee,
    mixes: Sequence[Sequence[str]],
    stream: Stream,
    favour: Mapping[str, float] | None = None,
) -> tuple[list[Card], list[Card]]:
    """A run's cards, split after split, and its spares. `favour` makes some answers likelier."""
    pools, used = _pools(referee), set[Card]()

    def draw(kind: str) -> Card:
        # The answer comes first and owes nothing to earlier cards, so counting does not help.
        by_answer = pools[kind].by_answer
        answers = list(by_answer)
        pictures = by_answer[stream.weighted(answers, [(favour or {}).get(each, 1) for each in answers])]
        picture = stream.choice(pictures)
        for _try in range(8):
            if picture not in used:
                break
            picture = stream.choice(pictures)
        used.add(picture)
        while referee.judge(card := dealer.dress(picture, referee, stream)).kind != kind:
            pass
        return card

    cards = [draw(kind) for one in mixes for kind in stream.shuffled(one)]
    dealt = dict.fromkeys(kind for one in mixes for kind in one)
    return cards, [draw(kind) for kind in dealt for _spare in range(SPARES)]
