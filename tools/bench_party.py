"""Plays parties of equal bots through the real matches, and reports how often each seat wins.

python -m tools.bench_party [--parties 2000] [--seats 2 4 8] [--rounds 3] [--style classic]
    [--workers 2]

It fails if a seat wins more than its share by over 3 percentage points. A shared win is split.
A show also fails unless its leader before the finale wins 50 to 75% of the parties of six.
"""

import argparse
import math
import sys
import tempfile
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import get_args

from game.app import catalogue
from game.app.party.party import Party, places_of
from game.app.party.programme import Programme, Style
from game.core import seating
from game.core.runner import Runner
from game.storage.store import Store

LIMIT = 3.0  # percentage points


def play_party(folder: Path, seats: int, programme: Programme, seed: int) -> tuple[list[float], float]:
    """Each seat's share of the win, and the share of whoever led before a show's finale."""
    store, bots = Store(folder), seating.line_up(0, seats)
    # A show's rounds depend on how many share the keyboard, so it is planned for people.
    party = Party.of(seed, seating.line_up(seats, 0) if programme.style == "show" else bots, programme, True)
    led = [0.0] * seats
    while not party.over:
        if party.finale_opens:
            led = _shares(party)
        setup = replace(party.deal(), seats=bots)
        runner = Runner.begin(catalogue.modes()[setup.game], setup, store)
        runner.play_out()
        if not runner.match.over:
            raise RuntimeError(f"party {seed}: the bots left a round of {setup.game} unfinished")
        party.score(runner.match)
    won = _shares(party)
    return won, sum(before * after for before, after in zip(led, won, strict=True))


def _shares(party: Party) -> list[float]:
    places = places_of(party.scores)
    return [(place == 1) / places.count(1) for place in places]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--parties", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--rounds", type=int, default=3, help="three is one round of each game")
    parser.add_argument("--style", choices=get_args(Style), default="classic")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    count, fair = arguments.parties, True
    with tempfile.TemporaryDirectory() as folder, Pool(arguments.workers) as pool:
        for seats in arguments.seats:
            programme = Programme(arguments.style, round_count=arguments.rounds)
            wins, held = zip(
                *pool.map(partial(play_party, Path(folder), seats, programme), range(count), 10), strict=True
            )
            rates = [100 * sum(column) / count for column in zip(*wins, strict=True)]
            excess = max(rates) - 100 / seats
            noise = 100 * math.sqrt((1 / seats) * (1 - 1 / seats) / count)
            fair &= excess <= LIMIT
            print(
                f"{seats} seats, {count} parties of {arguments.rounds} rounds:",
                " ".join(f"{rate:.1f}%" for rate in rates),
                f"| largest excess {excess:+.1f} points (one seat's standard error is at most {noise:.1f})",
                flush=True,
            )
            if arguments.style == "show":
                print(f"  the leader before the finale won {100 * sum(held) / count:.1f}%")
                fair &= seats != 6 or 0.5 <= sum(held) / count <= 0.75
    print("fair" if fair else "missed")
    return not fair


if __name__ == "__main__":
    sys.exit(main())
