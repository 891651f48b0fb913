"""Whether Algoritmi's offers give the right one away, and the pace of its rounds in a show.

python -m tools.bench_together [--deals 12] [--rounds 6]
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.game import PartyRound, PartyTable
from game.core.match import SECOND
from game.core.mode import run_to_end
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.algoritmi import GAME
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.endless import invent
from game.games.algoritmi.content.offers import draw_offers
from game.games.algoritmi.content.picture_cards import picture_card
from game.games.algoritmi.rules.card import DIFFICULTIES, Answer, Card
from game.storage.store import Store

MOST_OVER_CHANCE = 10  # percentage points


class Asked(NamedTuple):
    offers: tuple[Answer, ...]
    earlier: list[Answer]
    test_balls: set[str | None]
    right: Answer


def _shared(asked: Asked, offer: Answer, likeness: Callable[[Answer, Answer], int]) -> int:
    return sum(likeness(offer, other) for other in asked.offers if other != offer)


def _same_places(first: Answer, second: Answer) -> int:
    return sum(map(str.__eq__, first, second))


def _same_colours(first: Answer, second: Answer) -> int:
    return (Counter(first) & Counter(second)).total()


def _same_gaps(first: Answer, second: Answer) -> int:
    return sum((one == "white") == (other == "white") for one, other in zip(first, second, strict=True))


# Each is tried both ways: picking the offer with the most of it, and the one with the least.
LOOKS: dict[str, Callable[[Asked, Answer], float]] = {
    "place from the left": lambda asked, offer: asked.offers.index(offer),
    "in the middle": lambda asked, offer: asked.offers.index(offer) == 1,
    "balls in the same places as the others": lambda asked, offer: _shared(asked, offer, _same_places),
    "colours shared with the others": lambda asked, offer: _shared(asked, offer, _same_colours),
    "gaps in the same places as the others": lambda asked, offer: _shared(asked, offer, _same_gaps),
    "another offer upside down": lambda asked, offer: _shared(asked, offer, lambda a, b: a == b[::-1]),
    "the last answer again": lambda asked, offer: offer in asked.earlier[-1:],
    "an earlier answer again": lambda asked, offer: offer in asked.earlier,
    "white balls": lambda _asked, offer: offer.count("white"),
    "different colours": lambda _asked, offer: len(set(offer)),
    "colours of the test": lambda asked, offer: asked.test_balls >= set(offer) - {"white"},
}


def questions(cards: Sequence[Card], count: int, deals: int) -> Iterator[Asked]:
    for deal, (number, card) in product(range(deals), enumerate(cards)):
        for index, (test, right) in enumerate(card.pairs):
            offers = run_to_end(draw_offers(card, index, count, Stream(deal, number, index)))
            yield Asked(offers, [pair.answer for pair in card.pairs[:index]], {*test[0], *test[1]}, right)


def over_chance(sample: Sequence[Asked]) -> dict[str, float]:
    """For each way of picking, the percentage points by which it beats chance. It breaks ties at random."""

    def hit(asked: Asked, look: Callable[[Asked, Answer], float], sign: int) -> float:
        values = {offer: sign * look(asked, offer) for offer in asked.offers}
        best = [offer for offer, value in values.items() if value == max(values.values())]
        return (asked.right in best) / len(best) - 1 / len(asked.offers)

    return {
        f"{word}: {name}": 100 * fmean(hit(asked, look, sign) for asked in sample)
        for name, look in LOOKS.items()
        for word, sign in (("most", 1), ("least", -1))
    }


def pace(party_round: PartyRound, seats: int, rounds: int, store: Store) -> str:
    """The seats are people to the rules, so that texts stay their full time, but normal bots play them."""
    seconds, picks, shared = [], 0, 0
    for seed in range(rounds):
        plan = party_round.plan(PartyTable(line_up(seats, 0)))
        runner = Runner.begin(
            plan.mode, plan.mode.setup(seed, line_up(0, seats), plan.options, seed_chosen=True), store
        )
        runner.match.setup = plan.mode.setup(seed, line_up(seats, 0), plan.options, seed_chosen=True)
        runner.play_out()
        seconds.append(runner.match.now / SECOND)
        picks += sum(isinstance(each.action, Pick) for each in runner.actions)
        shared += len(runner.match.winners()) > 1
    rate = 60 * picks / seats / sum(seconds)
    return f"{fmean(seconds):.0f} s, {rate:.1f} answers a minute each, {shared} of {rounds} wins shared"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=12, help="of each card's offers")
    parser.add_argument("--rounds", type=int, default=6, help="of each kind, at each size of table")
    arguments = parser.parse_args()
    piles = {
        "printed": deck.printed(),
        "invented": [invent(Stream(seed), "easy") for seed in range(20)],
        **{
            f"{level} picture": [picture_card(Stream(seed), level) for seed in range(30)]
            for level in DIFFICULTIES
        },
    }
    missed = False
    for (name, cards), count in product(piles.items(), (3, 2)):
        ways = over_chance(list(questions(cards, count, arguments.deals)))
        best = sorted(ways, key=ways.__getitem__, reverse=True)[:3]
        missed |= ways[best[0]] > MOST_OVER_CHANCE
        print(f"{name} cards, {count} offers:", "; ".join(f"{ways[way]:+.1f} {way}" for way in best))
    with tempfile.TemporaryDirectory() as folder:
        for each, seats in product((*GAME.party.show, GAME.party.burst), (2, 6)):
            if each and arguments.rounds:
                print(
                    f"{each.key}, {seats} seats: {pace(each, seats, arguments.rounds, Store(Path(folder)))}"
                )
    return missed


if __name__ == "__main__":
    sys.exit(main())
