"""Plays whole shows through the real screens with simulated people, on a virtual clock.

python -m tools.bench_show [--parties 3] [--seats 2 4 6 8] [--minutes 10]

It fails if someone gives under four answers a minute or waits over 45 s,
or if the length is off by over a fifth.
"""

import argparse
import sys
import tempfile
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.start import open_party
from game.core.match import SECOND, BotLevel
from tools.driver import Driver
from tools.people import People

FEWEST_ANSWERS, LONGEST_WAIT = 4, 45
_LEVELS: tuple[BotLevel, ...] = ("normal", "easy")  # half of the room is slow
_ONE_ANSWER_NS = 2 * SECOND  # presses closer than this, such as turning a wheel, count once


class Evening(NamedTuple):
    minutes: float
    fewest_answers: float  # a minute, by the least busy person
    longest_wait: float  # seconds


def play(folder: Path, seats: int, minutes: int, seed: int) -> Evening:
    """From Start on the join screen until the last award is up. Nobody skips anything."""
    with closing(Driver(folder)) as driver:
        driver.context.seed, driver.loop.frame_ns = seed, SECOND
        open_party(driver.context, programme=Programme(minutes=minutes))
        driver.press(*"QPZMRVUC"[:seats], "Enter")
        people, start = People(driver, list(islice(cycle(_LEVELS), seats))), driver.clock.now()

        def ended() -> bool:
            people.act()
            return isinstance(driver.top, Finale) and driver.top.awards_given

        driver.until(ended, 180 * minutes)
        took = (driver.clock.now() - start) / SECOND / 60
    fewest = min(_count(person.answers) for person in people.seated)
    return Evening(took, fewest / took, max(person.longest_wait_ns for person in people.seated) / SECOND)


def _count(presses: list[int]) -> int:
    return sum(index == 0 or now - presses[index - 1] >= _ONE_ANSWER_NS for index, now in enumerate(presses))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--parties", type=int, default=3)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 6, 8])
    parser.add_argument("--minutes", type=int, default=10)
    arguments = parser.parse_args()
    met = True
    for seats in arguments.seats:
        with tempfile.TemporaryDirectory() as folder:
            evenings = [
                play(Path(folder, str(seed)), seats, arguments.minutes, seed)
                for seed in range(arguments.parties)
            ]
        lengths, answers, waits = zip(*evenings, strict=True)
        met &= min(answers) >= FEWEST_ANSWERS and max(waits) <= LONGEST_WAIT
        met &= all(abs(length / arguments.minutes - 1) <= 0.2 for length in lengths)
        print(
            f"{seats} seats: {min(lengths):.1f} to {max(lengths):.1f} minutes,",
            f"at least {min(answers):.1f} answers a minute, longest wait {max(waits):.0f} s",
            flush=True,
        )
    print("met" if met else "missed")
    return not met


if __name__ == "__main__":
    sys.exit(main())
