"""Measures Artı-Eksi's show rounds: what the quiz's offers give away, the pace, and the teams' fairness.

python -m tools.bench_codes [--sheets 200] [--matches 30]

It fails if a blind pick beats chance by over 10 points, a round drags, or the bigger team has an edge.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import Offered
from game.core.game import PartyRound, PartyTable
from game.core.match import SECOND, Seat, SeatAction
from game.core.runner import AnyRunner, Runner
from game.games.arti_eksi import GAME
from game.games.arti_eksi.bots.quiz_dealer import deal_sheet
from game.games.arti_eksi.content import variant
from game.games.arti_eksi.quiz_mode import MARKED_CLUES
from game.games.arti_eksi.rules.clue import clue_for
from game.games.arti_eksi.rules.codes import Codes
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.rules.quiz import MOST_CLUES, right_offers
from game.games.arti_eksi.rules.team import split
from game.games.arti_eksi.rules.team_duel import TeamClueWritten, TurnWheel
from game.storage.store import Store

MOST_POINTS, FEWEST_ANSWERS, LONGEST_WAIT, LONGEST_ROUND = 10, 6, 20, 150
_VARIANTS = (
    QuizOptions(length=3),
    QuizOptions(length=4),
    QuizOptions(length=4, words="en"),
    QuizOptions(length=3, symbols="animals"),
    QuizOptions(length=3, marked=True),
    QuizOptions(length=4, marked=True),
)


class Asked(NamedTuple):
    offers: Sequence[str]
    last_guess: str  # which was the last answer
    last_place: int


def _shared(code: str, others: Sequence[str]) -> int:
    return sum(sum(clue_for(code, other)) for other in others)


def _in_place(code: str, others: Sequence[str]) -> int:
    return sum(clue_for(code, other).plus for other in others)


# Each rates an offer without reading a clue. A blind player takes the lowest, the middle or the highest.
_RATINGS: dict[str, Callable[[Asked, int], int]] = {
    "place": lambda _asked, at: at,
    "last answer's place": lambda asked, at: at == asked.last_place,
    "sorted order": lambda asked, at: sorted(asked.offers).index(asked.offers[at]),
    "symbols shared with the others": lambda asked, at: _shared(asked.offers[at], asked.offers),
    "places shared with the others": lambda asked, at: _in_place(asked.offers[at], asked.offers),
    "symbols shared with the last answer": lambda asked, at: _shared(asked.offers[at], [asked.last_guess]),
    "places shared with the last answer": lambda asked, at: _in_place(asked.offers[at], [asked.last_guess]),
}


def _questions(
    codes: Codes, count: int, sheets: int, marked: bool, clues: int
) -> Iterator[tuple[Asked, int]]:
    place = 0
    for seed in range(sheets):
        sheet = deal_sheet(codes, count, Stream(seed), marked, clues)
        guess = sheet.opening
        for offers, right in zip(sheet.questions, right_offers(sheet, codes, count), strict=True):
            yield Asked(offers, guess, place), right
            guess, place = offers[right], right


def blind_gains(
    codes: Codes, count: int, sheets: int, marked: bool = False, clues: int = MOST_CLUES
) -> dict[str, float]:
    """Percentage points above chance for each way to pick. Offers that rate the same share the pick."""
    questions = list(_questions(codes, count, sheets, marked, clues))
    hits: dict[str, list[float]] = {}
    for name, rate in _RATINGS.items():
        for asked, right in questions:
            ratings = [rate(asked, at) for at in range(count)]
            for way, wanted in zip(
                ("lowest", "middle", "highest")[:: 4 - count], sorted(ratings), strict=True
            ):
                hit = (ratings[right] == wanted) / ratings.count(wanted)
                hits.setdefault(f"{way} by {name}", []).append(hit)
    return {way: 100 * (mean(each) - 1 / count) for way, each in hits.items()}


def _play(
    party_round: PartyRound, seats: Sequence[Seat], seed: int, store: Store
) -> tuple[AnyRunner, list[int]]:
    """Also gives the times at which everyone got something new to decide."""
    plan = party_round.plan(PartyTable(seats))
    runner: AnyRunner = Runner.begin(plan.mode, plan.mode.setup(seed, seats, plan.options), store)
    asked_ns: list[int] = []
    runner.listeners.append(
        lambda event: (
            asked_ns.append(runner.match.now) if isinstance(event, Offered | TeamClueWritten) else None
        )
    )
    runner.play_out()
    return runner, asked_ns


def _answer_times(runner: AnyRunner, seat: int) -> list[int]:
    """A pick or a lock is an answer. A helper locks nothing, so their turning counts, once for each guess."""
    times: list[int] = []
    for _is_press, stretch in groupby(runner.actions, lambda each: isinstance(each.action, SeatAction)):
        own = [each for each in stretch if isinstance(each.action, SeatAction) and each.action.seat == seat]
        answers = [each for each in own if not isinstance(each.action, TurnWheel)] or own[-1:]
        times += [each.t_ns for each in answers]
    return times


def _pace(party_round: PartyRound, count: int, matches: int, store: Store) -> bool:
    seats = [Seat("Bot", "easy" if index % 4 in (1, 2) else "normal", index) for index in range(count)]
    played = [_play(party_round, seats, seed, store) for seed in range(matches)]
    runners = [runner for runner, _asked_ns in played]
    seconds = [runner.match.now / SECOND for runner in runners]
    answers = (
        min(sum(len(_answer_times(each, seat)) for each in runners) for seat in range(count))
        * 60
        / sum(seconds)
    )
    wait = (
        max(
            min(t_ns for t_ns in (*asked_ns, runner.match.now) if t_ns >= answer_ns) - answer_ns
            for runner, asked_ns in played
            for seat in range(count)
            for answer_ns in _answer_times(runner, seat)
        )
        / SECOND
    )
    level = mean(len(set(each.match.places())) == 1 for each in runners)
    print(
        f"{party_round.key}, {count} seats: {mean(seconds):.0f} s (at most {max(seconds):.0f}),",
        f"{answers:.1f} answers a minute, at most {wait:.0f} s idle, {level:.0%} drawn",
    )
    return answers >= FEWEST_ANSWERS and wait <= LONGEST_WAIT and max(seconds) <= LONGEST_ROUND


def _fairness(party_round: PartyRound, count: int, matches: int, store: Store) -> bool:
    seats = [Seat("Bot", "normal", index) for index in range(count)]
    bigger = max(split(seats), key=len)[0]
    views = [_play(party_round, seats, seed, store)[0].match.view(None) for seed in range(matches)]
    wins = Counter(
        int(bigger in each.teams[each.winner].members) for each in views if each.winner is not None
    )
    cracked = sum(any(team.found for team in each.teams) for each in views)
    print(
        f"{party_round.key}, {count} equal seats: the bigger team won {wins[1]}, the smaller {wins[0]};",
        f"{cracked} of {matches} ended in a crack",
    )
    return bool(abs(wins[1] - wins[0]) <= 3 * wins.total() ** 0.5)  # three standard deviations


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sheets", type=int, default=200)
    parser.add_argument("--matches", type=int, default=30)
    arguments, met = parser.parse_args(), True
    for options in _VARIANTS:
        for count in (3, 2):
            clues, marked = MARKED_CLUES if options.marked else MOST_CLUES, options.is_marked(0)
            gains = blind_gains(variant.codes_for(options), count, arguments.sheets, marked, clues)
            best = max(gains, key=gains.__getitem__)
            name = "animals" if options.animals else "marked " * marked + variant.board(options)
            print(f"{name}, {clues} clues, {count} offers: {gains[best]:+.1f} points, for the {best}")
            met &= gains[best] <= MOST_POINTS
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        for party_round in filter(None, (*GAME.party.show, GAME.party.burst)):
            suited = [count for count in range(2, 9) if party_round.suits(PartyTable([Seat("")] * count))]
            for count in sorted({*suited[:1], *suited[-1:]}):  # none, for a round of phones
                met &= _pace(party_round, count, arguments.matches, store)
        team_duel = next(each for each in GAME.party.show if each.key == "team-duel")
        for count in (3, 5, 7):
            met &= _fairness(team_duel, count, 3 * arguments.matches, store)
    print("met" if met else "missed")
    return not met


if __name__ == "__main__":
    sys.exit(main())
