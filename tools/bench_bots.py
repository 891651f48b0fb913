"""Times the Artı-Eksi bots in every variant, each in a fresh process so that building its tables counts.

python -m tools.bench_bots [--games N]
python -m tools.bench_bots --totals      # the master against every secret of the smaller variants
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import permutations
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from game.core.chance import Stream
from game.core.match import BOT_LEVELS, BotLevel
from game.core.mode import Thinking, run_to_end
from game.games.arti_eksi.bots import guessers, master
from game.games.arti_eksi.content import variant, word_lists
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import ALPHABETS, DIGITS, NUMBER_LENGTHS, WORD_LENGTHS, Codes, Words
from game.games.arti_eksi.rules.options import CodeOptions

T = TypeVar("T")

SHIPPED_WORDS = [(words, length) for words in word_lists.SHIPPED for length in WORD_LENGTHS]


class Stopwatch:
    def __init__(self) -> None:
        self.slices: list[float] = []
        self.slowest = 0.0

    def run(self, thinking: Thinking[T]) -> T:
        start = last = time.perf_counter()
        while True:
            try:
                next(thinking)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                now = time.perf_counter()
                self.slices.append(now - last)
                self.slowest, last = max(self.slowest, now - start), now


def game_length(level: BotLevel, codes: Codes, game: int, watch: Stopwatch) -> int:
    secret = codes.draw(Stream("secret", game))
    lines: list[Line] = []
    while not lines or lines[-1].guess != secret:
        guess = watch.run(guessers.choose(level, codes, lines, Stream("bot", game)))
        assert guess is not None
        lines.append(Line(guess, clue_for(secret, guess)))
    return len(lines)


def peak_megabytes() -> int:
    import resource  # Windows has none, and the tests import this module there too

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def measure(words: str, length: int, games: int) -> str:
    import_module("game.games.arti_eksi.bots.race")  # with `master`, all that a bot imports
    codes = variant.codes_for(CodeOptions(words=words, length=length))
    loaded, watch = peak_megabytes(), Stopwatch()
    means = {
        level: sum(game_length(level, codes, game, watch) for game in range(games)) / games
        for level in reversed(BOT_LEVELS)  # the master starts cold
    }
    slices = sorted(watch.slices)
    times = (watch.slowest, slices[len(slices) * 99 // 100], slices[-1])
    return row(
        name(words, length),
        *(f"{means[level]:.2f}" for level in BOT_LEVELS),
        *(f"{seconds * 1000:.1f}" for seconds in times),
        loaded,
        peak_megabytes(),
    )


def write_largest_list(path: Path) -> None:
    """Different five-letter strings, up to the limit on a list's size."""
    letters = ALPHABETS["en"]
    pairs = [first + second for first in letters for second in letters]
    count = word_lists.LIMIT // 6
    with path.open("w", newline="\n") as file:
        for number in random.Random(0).sample(range(26**5), count):
            file.write(f"{letters[number // 676**2]}{pairs[number // 676 % 676]}{pairs[number % 676]}\n")


def timings(games: int) -> None:
    times = ("slowest answer, ms", "99% of slices, ms", "longest slice, ms")
    header("variant", *BOT_LEVELS, *times, "peak before, MB", "peak after, MB")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        for words, length in [*(("", length) for length in NUMBER_LENGTHS), *SHIPPED_WORDS]:
            print(fresh.submit(measure, words, length, games).result(), flush=True)
        largest = Path(folder) / "largest.txt"
        fresh.submit(write_largest_list, largest).result()
        print(fresh.submit(measure, str(largest), 5, min(games, 3)).result())


def lengths(codes: Codes, secrets: list[str], lines: list[Line]) -> Counter[int]:
    """How many of the secrets the master finds with each guess."""
    guess = run_to_end(master.advise(codes, lines))
    assert guess is not None
    parts = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            parts[clue_for(secret, guess)].append(secret)
    found = Counter([len(lines) + 1] * (guess in secrets))
    return sum((lengths(codes, part, [*lines, Line(guess, clue)]) for clue, part in parts.items()), found)


def totals() -> None:
    header("variant", "secrets", "total guesses", "mean", "most")
    for words, length in [("", 3), ("", 4), ("", 5), *SHIPPED_WORDS]:
        codes = variant.codes_for(CodeOptions(words=words, length=length))
        numbers = ("".join(digits) for digits in permutations(DIGITS, length) if digits[0] != "0")
        secrets = list(codes.secrets if isinstance(codes, Words) else numbers)
        counts = lengths(codes, secrets, [])
        total = sum(turns * count for turns, count in counts.items())
        mean = f"{total / len(secrets):.3f}"
        print(row(name(words, length), f"{len(secrets):,}", f"{total:,}", mean, max(counts)), flush=True)


def name(words: str, length: int) -> str:
    if not words:
        return f"{length} digits"
    return f"{words if words in word_lists.SHIPPED else '20 MB list'}, {length} letters"


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(*titles: str) -> None:
    print(row(*titles), "|---" * len(titles) + "|", sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the Artı-Eksi bots.")
    parser.add_argument("--games", type=int, default=20, help="for each level and variant")
    parser.add_argument("--totals", action="store_true", help="count the master's guesses instead")
    arguments = parser.parse_args()
    if arguments.totals:
        totals()
    else:
        timings(arguments.games)


if __name__ == "__main__":
    main()
