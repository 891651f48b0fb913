"""Finds what trips a runner up, and puts it on most of a drill's cards."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, pstdev

from msgspec.structs import replace

from game.core.chance import Stream
from game.games.obake.content import dealer
from game.games.obake.content.practice import grouped
from game.games.obake.rules.card import Card
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.laps import WRONG, Lap
from game.games.obake.rules.referee import Referee

RECENT_CARDS = 400  # so that a confusion once mended is forgotten
SHARES = (0.6, 0.2)  # of a drill's cards, for the worst confusion and for the next
_LEAST_SCORE = 3  # standard errors; chance alone seldom reaches it
_LEAST_SPREAD_MS = 50  # so that a few milliseconds mean nothing, even for the steadiest runner


def find(laps: Sequence[Lap]) -> list[Confusion]:
    """The worst first. Each is looked for among the cards that the ones before do not explain."""
    laps = [lap for lap in laps if lap.items][-RECENT_CARDS:]
    found: list[Confusion] = []
    while len(found) < len(SHARES) and (worst := _worst(laps)):
        found.append(_with_slip(worst, laps))
        laps = [lap for lap in laps if not worst.hits(lap.items, lap.piece)]
    return found


def _worst(laps: Sequence[Lap]) -> Confusion | None:
    # A card is held against its own kind, or anything that comes with a hard kind would be blamed.
    excesses: dict[Confusion, list[float]] = {}
    for group in grouped(laps, lambda lap: lap.kind).values():
        costs = [lap.cost for lap in group]
        usual, spread = fmean(costs), max(_LEAST_SPREAD_MS, pstdev(costs))
        for lap in group:
            for candidate in _candidates(lap):
                excesses.setdefault(candidate, []).append((lap.cost - usual) / spread)

    def score(candidate: Confusion) -> float:
        others = sorted(excesses[candidate])[:-1]  # one bad card proves nothing
        variance = len(others) * (1 - len(others) / len(laps))
        return sum(others) / math.sqrt(variance) if others else 0

    worst = max(excesses, key=score, default=None)
    return worst if worst and score(worst) >= _LEAST_SCORE else None


def _candidates(lap: Lap) -> list[Confusion]:
    candidates = [Confusion(piece=lap.piece)]
    for colour, shape in lap.items:
        candidates += [Confusion(colour, shape), Confusion(colour=colour), Confusion(shape=shape)]
    return candidates


def _with_slip(confusion: Confusion, laps: Sequence[Lap]) -> Confusion:
    slips = Counter(lap.pressed for lap in laps if lap.piece == confusion.piece and lap.result == WRONG)
    for pressed, count in slips.most_common(1):
        if count > max(1, slips.total() / 2) and pressed != confusion.piece:
            return replace(confusion, slip=pressed)
    return confusion


def plant(
    cards: Sequence[Card], confusions: Sequence[Confusion], referee: Referee, stream: Stream
) -> list[Card]:
    """The cards, with most changed for ones that hit a confusion, and of the same kind where possible."""
    aims = list(confusions)
    if len(aims) == 1 and aims[0].slip:  # the finger must learn to tell the two keys apart
        aims.append(Confusion(piece=aims[0].slip))
    dressed = (dealer.dress(picture, referee, stream) for picture in dealer.pictures(referee))
    verdicts = {card: referee.judge(card) for card in dressed}
    planted, places = list(cards), stream.shuffled(range(len(cards)))
    for aim, share in zip(aims, SHARES, strict=False):
        hits = [
            card
            for card, each in verdicts.items()
            if aim.hits(card.items, referee.pieces_for(each.answer)[0])
        ]
        count = math.ceil(share * len(cards)) if hits else 0
        for place in places[:count]:
            kind = referee.judge(cards[place]).kind
            fresh = [card for card in hits if card not in planted] or hits
            planted[place] = stream.choice([card for card in fresh if verdicts[card].kind == kind] or fresh)
        del places[:count]
    return planted
