"""Times the set-up screen's rows with many word lists, and the reading of one of the largest size."""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from game.core.seating import line_up
from game.games.arti_eksi.content import word_lists
from game.games.arti_eksi.mode import RACE
from game.games.arti_eksi.rules.codes import ALPHABETS
from game.games.arti_eksi.rules.options import RaceOptions
from game.storage.files import MEGABYTE
from game.storage.store import Store


def write_list(path: Path, count: int) -> None:
    text = "".join(random.Random(path.name).choices(ALPHABETS["en"], k=5 * count))
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(text[start : start + 5] for start in range(0, len(text), 5)))


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def many(store: Store, count: int) -> None:
    for number in range(count):
        write_list(word_lists.own_folder(store.folder) / f"{number}.txt", 1000)
    first, again = (cpu_ms(lambda: RACE.menu(RACE.defaults, (), store)) for _time in range(2))
    print(f"set-up rows with {count} lists of 1,000 words: {first:.0f} ms at first, then {again:.1f} ms")


def largest(store: Store, megabytes: int) -> None:
    write_list(path := store.folder / "large.txt", megabytes * MEGABYTE // 6)
    options = RaceOptions(words=str(path), length=5)
    setup = RACE.setup(1, line_up(3, 0), options)
    moments = [time.process_time(), *(time.process_time() for _share in RACE.load(options))]
    longest = max(later - earlier for earlier, later in pairwise(moments))
    print(f"{megabytes} MB: read in {moments[-1] - moments[0]:.1f} s, longest slice {longest * 1000:.0f} ms")
    print(f"dealing a code race from it: {cpu_ms(lambda: RACE.deal(setup, store)):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=int, default=50)
    parser.add_argument("--megabytes", type=int, default=word_lists.LIMIT // MEGABYTE)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        many(store, arguments.lists)
        largest(store, arguments.megabytes)


if __name__ == "__main__":
    main()
