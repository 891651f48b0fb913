"""Plays Obake Catch's show rounds with simulated people, and checks that they are fair.

python -m tools.bench_obake [--rounds 100] [--only offers skill masher child length wait]

It fails if a figure misses the target that is printed beside it.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.core.chance import Stream
from game.core.choosing import OFFER_ACTIONS
from game.core.controls import PadButton
from game.core.game import PartyTable
from game.core.match import MS, SECOND, Seat, Timed
from game.games.obake.bots import PROFILES, BotProfile, TableBot
from game.games.obake.content import dealer
from game.games.obake.content.offers import offers_for
from game.games.obake.knock_out_mode import KNOCK_OUT
from game.games.obake.mode import MODE, ObakeMode
from game.games.obake.rounds import ROUNDS
from game.games.obake.rules.actions import KeyPress, ObakeAction
from game.games.obake.rules.card_rules import GRAB, SHOUT, Answer
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.decks import DECKS
from game.games.obake.rules.match import ObakeMatch
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.race import BLIND
from game.games.obake.rules.referee import Referee, rule_sets

QUICK, SLOW = BotProfile(800, 0.04, 0), BotProfile(1900, 0.04, 0)
CHILD = BotProfile(2500, 0.25, 0)
MASHER = None  # presses any key, as early as a press can count
SEATS = (2, 4, 6, 8)
CHOICE = TableOptions(layout="choice", cards=16, double_last=3, play_off=False)

# How much a player who never looks at the card likes an offer, given all of them and the last answer.
Liking: TypeAlias = Callable[[Answer, Sequence[Answer], Answer], float]


class Figure(NamedTuple):
    name: str
    value: float
    least: float = 0
    most: float = 100


def play(
    people: Sequence[BotProfile | None],
    options: TableOptions,
    seed: int,
    mode: ObakeMode = MODE,
    pads: int = 0,
) -> ObakeMatch:
    """The seats are people's, since the rules do not wait for bots as they do for people."""
    seats = [
        Seat(str(seat), junior=person is CHILD, control=PadButton(seat) if seat < pads else None)
        for seat, person in enumerate(people)
    ]
    setup = mode.setup(seed, seats, options)
    match = mode.start(setup, mode.deal(setup, None), None)  # type: ignore[arg-type]
    stream = Stream(seed, "people")
    bots = [
        each and TableBot(each, setup.options, seat, stream.fork(seat)) for seat, each in enumerate(people)
    ]

    def plan(seat: int) -> Timed[ObakeAction] | None:
        view = match.view(seat)
        if bot := bots[seat]:
            return bot.plan(view) if bot.question(view) else None
        key = OFFER_ACTIONS[stream.below(setup.options.offers)]
        return Timed(view.own.shown_ns + BLIND + 50 * MS, KeyPress(seat, key)) if view.own else None

    plans: list[Timed[ObakeAction] | None] = []
    while due := match.due():
        first = min((each for each in (*plans, due) if each), key=lambda each: each.t_ns)
        match.apply(max(first.t_ns, match.now), first.action)
        if isinstance(first.action, KeyPress):
            plans[first.action.seat] = plan(first.action.seat)
        else:
            plans = list(map(plan, range(len(people))))
    return match


def _crowd(count: int) -> list[BotProfile]:
    return [PROFILES["easy" if seat % 2 else "normal"] for seat in range(count)]


def skill(rounds: int) -> Iterator[Figure]:
    for seats in SEATS:
        places = [play([QUICK, SLOW, *_crowd(seats - 2)], CHOICE, seed).places() for seed in range(rounds)]
        ahead = 100 * fmean(quick < slow for quick, slow, *_rest in places)
        yield Figure(f"{seats} seats: 0.8 s is ahead of 1.9 s, % of rounds", ahead, least=90)


def masher(rounds: int) -> Iterator[Figure]:
    for seats in SEATS:
        matches = (play([MASHER, *_crowd(seats - 1)], CHOICE, seed) for seed in range(3 * rounds))
        yield Figure(
            f"{seats} seats: a masher wins, %", 100 * fmean(0 in each.winners() for each in matches), most=3
        )


def child(rounds: int) -> Iterator[Figure]:
    for table, cards in product((TableOptions(layout="direct"), TableOptions(layout="choice")), (16, 40)):
        options = replace(table, cards=cards, keep_close=True)
        wins = fmean(play([CHILD, QUICK], options, seed).winners() == [0] for seed in range(2 * rounds))
        yield Figure(f"{options.layout}, {cards} cards: the child wins, %", 100 * wins, 40, 60)


def _likeness(offer: Answer, offers: Sequence[Answer]) -> int:
    return sum((offer.manner == each.manner) + (offer.what == each.what) for each in offers)


def _likings(referee: Referee) -> dict[str, Liking]:
    rank = {answer: place for place, answer in enumerate((*referee.answers, SHOUT))}.__getitem__
    return {
        "left": lambda offer, offers, _last: offer == offers[0],
        "second": lambda offer, offers, _last: offer == offers[1],
        "right": lambda offer, offers, _last: offer == offers[-1],
        "most alike": lambda offer, offers, _last: _likeness(offer, offers),
        "a twin": lambda offer, offers, _last: sum(offer.what == each.what for each in offers),
        "common manner": lambda offer, offers, _last: sum(offer.manner == each.manner for each in offers),
        "grab": lambda offer, _offers, _last: offer.manner == GRAB,
        "a piece": lambda offer, _offers, _last: offer.what in referee.deck.pieces,
        "first on the table": lambda offer, _offers, _last: -rank(offer),
        "middle on the table": lambda offer, offers, _last: offer == sorted(offers, key=rank)[1],
        "last answer": lambda offer, _offers, last: offer.what == last.what,
    }


def offer_edges(
    referee: Referee, count: int, aloud: bool, all_true: bool, deals: int, mostly_shouts: bool = False
) -> dict[str, float]:
    """For each way to pick without the card, and for its opposite: points better than chance."""
    hits: Counter[str] = Counter()
    likings, stream, cards = _likings(referee), Stream("bench"), 0
    for seed in range(100, 100 + deals):
        for last, card in pairwise(
            dealer.deal(referee, 9 if mostly_shouts else 60, seed, all_true, aloud, mostly_shouts)[0]
        ):
            offers = offers_for(
                referee, card, count, stream, aloud=aloud, all_true=all_true, mostly_shouts=mostly_shouts
            )
            right, before = (as_offered(referee.judge(each).answer, aloud) for each in (card, last))
            cards += 1
            for name, liking in likings.items():
                likes = [liking(offer, offers, before) for offer in offers]
                for label, best in ((name, max(likes)), (f"not {name}", min(likes))):
                    hits[label] += round(6 * (likes[offers.index(right)] == best) / likes.count(best))
    return {name: 100 * (sixths / 6 / cards - 1 / count) for name, sixths in hits.items()}


def offers(rounds: int) -> Iterator[Figure]:
    referees = [Referee(deck, rules) for deck in DECKS.values() for rules in rule_sets(deck)]
    for count in (3, 2):
        edges = []
        for referee, aloud, junior in product(referees, (False, True), (False, True)):
            if referee.say_keys or not aloud:
                table = (referee.deck.name, *referee.rules, *["aloud"] * aloud, *["junior"] * junior)
                for name, edge in offer_edges(referee, count, aloud, junior, rounds // 6).items():
                    edges.append((edge, f"{name}; {' '.join(table)}"))
        shouting = offer_edges(Referee(DECKS["bath"], ("frog",)), count, False, False, rounds, True)
        edges += [(edge, f"{name}; a show's Aloud") for name, edge in shouting.items()]
        edge, where = max(edges)
        yield Figure(f"{count} offers: best edge without the card ({where}), points", edge, most=10)


def length(rounds: int) -> Iterator[Figure]:
    for party_round, seats in product(filter(None, (*ROUNDS.show, ROUNDS.burst)), (2, 6)):
        table = PartyTable(
            [Seat("")] * seats, taught=[] if party_round is ROUNDS.show[0] else ["obake-basic"]
        )
        options = party_round.plan(table).options
        if party_round.suits(table) and isinstance(options, TableOptions):
            took = fmean(play(_crowd(seats), options, seed).now for seed in range(rounds // 20))
            yield Figure(f"{party_round.key}, {seats} seats: s", took / SECOND, most=150)


def wait(rounds: int) -> Iterator[Figure]:
    """From one of a player's cards to their next. A show has a knock-out only where nobody shares keys."""
    for seats, pads in ((3, 1), (4, 2), (5, 3), (5, 0), (8, 0)):
        options = replace(KNOCK_OUT.defaults, cards=16, double_last=3)
        matches = [play(_crowd(seats), options, seed, KNOCK_OUT, pads) for seed in range(rounds // 10)]
        longest = max(
            later - earlier
            for match, seat in product(matches, range(seats))
            for earlier, later in pairwise(
                [0, *(race.shown_ns for race in match.races if seat in race.seats)]
            )
        )
        name = f"knock-out of {seats}, {pads} on pads, {fmean(each.now for each in matches) / SECOND:.0f} s"
        yield Figure(f"{name}: longest wait, s", longest / SECOND, most=20 if pads else 45)


def main() -> int:
    parts = {part.__name__: part for part in (offers, skill, masher, child, length, wait)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    met = True
    for name in arguments.only:
        for figure in parts[name](max(20, arguments.rounds)):
            within = figure.least <= figure.value <= figure.most
            met &= within
            target = f"({figure.least} to {figure.most}){'' if within else ' MISSED'}"
            print(f"{figure.name}: {figure.value:.1f} {target}", flush=True)
    print("met" if met else "missed")
    return not met


if __name__ == "__main__":
    sys.exit(main())
