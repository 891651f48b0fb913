"""Plays each round of a show among equal bots, and reports what it pays.

python -m tools.bench_points [--matches 40] [--seats 6]
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

from game.app import catalogue
from game.app.party.party import Party
from game.app.party.programme import Programme
from game.core.game import PartyRound, PartyTable
from game.core.runner import Runner
from game.core.seating import line_up
from game.storage.store import Store


class Pay(NamedTuple):
    winner: float  # the mean of the best score
    deviation: float  # between the players of one match


def measure(store: Store, party_round: PartyRound, seats: int, matches: int) -> Pay:
    scores = []
    for seed in range(matches):
        # A round depends on how many share the keyboard, so it is planned for people.
        party = Party.of(seed, line_up(seats, 0), Programme(own_rounds=(party_round,)), True)
        setup = replace(party.deal(), seats=tuple(line_up(0, seats)))
        runner = Runner.begin(catalogue.modes()[setup.game], setup, store)
        runner.play_out()
        party.score(runner.match)
        scores.append(party.scores)
    return Pay(fmean(map(max, scores)), fmean(map(variance, scores)) ** 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=40)
    parser.add_argument("--seats", type=int, default=6)
    arguments = parser.parse_args()
    table = PartyTable(line_up(arguments.seats, 0))
    with tempfile.TemporaryDirectory() as folder:
        for each in (each for game in catalogue.GAMES for each in game.party.show if each.suits(table)):
            pay = measure(Store(Path(folder)), each, arguments.seats, arguments.matches)
            print(f"{each.key}: the winner scores {pay.winner:.0f}, standard deviation {pay.deviation:.1f}")


if __name__ == "__main__":
    main()
