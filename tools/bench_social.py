"""Plays a show's two social rounds with normal bots, and checks that they pay alike at every table.

python -m tools.bench_social [--matches 200]

The spread is the standard deviation of the scores at one table. It fails if a figure is outside its range.
"""

import argparse
import sys
from math import sqrt
from pathlib import Path
from statistics import fmean, variance
from tempfile import TemporaryDirectory

from game.core.game import PartyTable
from game.core.match import MAX_SEATS
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.algoritmi.friends_mode import FRIENDS
from game.storage.store import Store
from tools import bench_bucket

WINNER, SPREAD = (30, 50), (5, 15)


def friends_scores(count: int, seed: int, store: Store) -> list[int]:
    plan = FRIENDS.plan_for(PartyTable(line_up(count, 0), seed=seed))
    runner = Runner.begin(FRIENDS, FRIENDS.setup(seed, line_up(0, count), plan.options), store)
    runner.play_out()
    return runner.match.scores


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=200, help="for each round and size of table")
    seeds, met = range(parser.parse_args().matches), True
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        for seats in range(2, MAX_SEATS + 1):
            rounds = {
                "Trust me!": [bench_bucket.play(seats, seed).scores for seed in seeds],
                "the human machine": [friends_scores(seats, seed, store) for seed in seeds],
            }
            for name, tables in rounds.items():
                winner, spread = fmean(map(max, tables)), sqrt(fmean(map(variance, tables)))
                met &= WINNER[0] <= winner <= WINNER[1] and SPREAD[0] <= spread <= SPREAD[1]
                print(f"{seats} seats, {name}: the winner has {winner:.0f}, spread {spread:.1f}", flush=True)
    print("met" if met else "missed")
    return not met


if __name__ == "__main__":
    sys.exit(main())
