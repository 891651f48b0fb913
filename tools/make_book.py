"""Writes the master's four-digit book. It needs GCC or Clang, which players never do.

    python -m tools.make_book [--width N]

The search is in book_search.c. This script checks its result against the game's own rules.
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections import Counter, defaultdict
from itertools import permutations
from pathlib import Path

from game.games.arti_eksi.bots import book
from game.games.arti_eksi.rules.clue import Clue, clue_for
from game.games.arti_eksi.rules.codes import DIGITS, Numbers

SOURCE = Path(__file__).with_name("book_search.c")
OPENING = "1234"
WIDTH = 300  # trying every guess (4536) finds nothing better


def search(opening: str, width: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "book_search"
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, "-O3", "-march=native", "-o", program, SOURCE, "-lm"], check=True)
        return subprocess.check_output([program, opening, str(width)], text=True)


def lengths(guesses: dict[str, str], secrets: list[str], clues: tuple[Clue, ...] = ()) -> Counter[int]:
    """How many of the secrets fall to the first guess, the second, and so on."""
    if len(secrets) <= 2:
        return Counter(len(clues) + 1 + wrong for wrong in range(len(secrets)))
    guess = Numbers(book.LENGTH).read(guesses[book.position(clues)])
    parts = defaultdict(list)
    for secret in secrets:
        parts[clue_for(secret, guess)].append(secret)
    found = Counter(len(clues) + 1 for _ in parts.pop(Clue(book.LENGTH, 0), ()))
    return sum((lengths(guesses, part, (*clues, clue)) for clue, part in parts.items()), found)


def write(found: str, width: int, path: Path) -> None:
    guesses = {clues: guess for clues, _, guess in (line.rpartition(" ") for line in found.splitlines())}
    secrets = ["".join(digits) for digits in permutations(DIGITS, book.LENGTH) if digits[0] != "0"]
    counts = lengths(guesses, secrets)
    total = sum(turns * count for turns, count in counts.items())
    document = {"version": book.VERSION, "width": width, "total": total, "guesses": guesses}
    path.write_text(json.dumps(document, indent=0) + "\n", encoding="utf-8", newline="\n")
    print(f"{total} guesses in all; secrets found at each guess: {dict(sorted(counts.items()))}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for the master's four-digit book.")
    parser.add_argument("--width", type=int, default=WIDTH, help="guesses tried in each position")
    parser.add_argument("--opening", default=OPENING, help="the first guess; any other is like 1234 or 1023")
    parser.add_argument("--output", type=Path, default=book.PATH)
    arguments = parser.parse_args()
    write(search(arguments.opening, arguments.width), arguments.width, arguments.output)


if __name__ == "__main__":
    main()
