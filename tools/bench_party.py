"""Plays parties of equal bots through the real matches, and reports how often each seat wins.

python -m tools.bench_party [--parties 2000] [--seats 2 4 8] [--rounds 3] [--workers 2]

It fails if a seat wins more than its share by over 3 percentage points. A shared win is split.
"""

import argparse
import math
import sys
import tempfile
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from game.app import catalogue
from game.app.party import playlist
from game.app.party.party import Party, Player, places_of
from game.core import seating
from game.core.runner import Runner
from game.storage.store import Store

LIMIT = 3.0  # percentage points


def play_party(folder: Path, seats: int, rounds: int, seed: int) -> list[float]:
    """Each seat's share of the win. Nothing is stored."""
    store = Store(folder)
    party = Party(
        seed, list(map(Player, seating.line_up(0, seats))), playlist.usual(rounds), seed_chosen=True
    )
    while not party.over:
        setup = party.deal()
        runner = Runner.begin(catalogue.modes()[setup.game], setup, store)
        runner.play_out()
        if not runner.match.over:
            raise RuntimeError(f"party {seed}: the bots left a round of {setup.game} unfinished")
        party.score(runner.match)
    places = places_of(party.scores)
    return [(place == 1) / places.count(1) for place in places]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--parties", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--rounds", type=int, default=3, help="three is one round of each game")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    count, fair = arguments.parties, True
    with tempfile.TemporaryDirectory() as folder, Pool(arguments.workers) as pool:
        for seats in arguments.seats:
            wins = pool.map(partial(play_party, Path(folder), seats, arguments.rounds), range(count), 10)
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
    print("fair" if fair else f"a seat wins more than its share by over {LIMIT:g} points")
    return not fair


if __name__ == "__main__":
    sys.exit(main())
