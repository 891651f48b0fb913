"""How long the speedrun's screens take to open when one runner has 10,000 runs on one board.

    python -m tools.bench_records [--runs 10000]

Each figure runs from the key press to the finished 1920×1080 picture, with SDL's dummy video driver.
"""

import argparse
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from game.core.match import SECOND, Seat
from game.games.obake.rules.options import RunOptions
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.speedrun.records import RunnerRecords
from game.games.obake.scenes.speedrun.results import RunResults
from game.games.obake.scenes.speedrun.run_scene import RunScene
from game.games.obake.speedrun_mode import SPEEDRUN
from game.storage.store import Store
from tools.driver import Driver
from tools.screens.speedrun import answer, start, store_run

OPEN_TARGET, CARD_TARGET = 0.3, 2.0  # seconds
_TO_CARD = "restart to first card"
_PLAYED = 100
_ROUNDS = 5
_RUNNER = Seat("Fox")
_CATEGORY = RunOptions(deck="midnight", rules=("mirror", "owl"))  # the most cards, splits and kinds


def fill(store: Store, runs: int) -> None:
    """A hundred runs are really played, and their rows are copied."""
    for seed in range(min(runs, _PLAYED)):
        store_run(store, _RUNNER, _CATEGORY, seed, "normal")
    columns = "game, board, player, finished, ended_at, replay, result, summary"
    with closing(sqlite3.connect(store.records.path)) as database, database:
        for stored in range(_PLAYED, runs, _PLAYED):
            copy = f"INSERT INTO matches ({columns}) SELECT {columns} FROM matches ORDER BY id LIMIT ?"
            database.execute(copy, [min(_PLAYED, runs - stored)])


def _opening(driver: Driver, action: Callable[[], object], screen: type) -> float:
    before, began = driver.top, time.perf_counter()
    action()
    driver.loop.present()
    driver.output.painter.paint(driver.output.presented)
    seconds = time.perf_counter() - began
    if driver.top is before or not isinstance(driver.top, screen):
        raise RuntimeError(f"{screen.__name__} did not open")
    return seconds


def measure(driver: Driver) -> dict[str, list[float]]:
    figures = defaultdict(list)
    for number in range(_ROUNDS):
        driver.home()
        driver.store.records = Store(driver.store.folder).records  # as at launch, no run has been read yet
        driver.app.launcher.open_options(SPEEDRUN)
        driver.loop.present()
        button = next(each for each in driver.top.menu.widgets if getattr(each, "label", "") == "Records")
        figures["records screen"].append(_opening(driver, button.accept, RunnerRecords))
        start(driver, _RUNNER, _CATEGORY, 1000 + number)
        answer(driver)
        restart = _opening(driver, partial(driver.key, "Backspace", True), RunScene)
        driver.key("Backspace", False)
        figures["restart"].append(restart)
        match = driver.top.session.runner.match
        driver.until(lambda: driver.top.view.phase is Phase.LIVE)
        figures[_TO_CARD].append(restart + match.now / SECOND)
        while not match.over:
            answer(driver)
        figures["results with charts"].append(_opening(driver, driver.top.leave, RunResults))
        figures["drill"].append(_opening(driver, partial(driver.press, "F2"), RunScene))
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), (1920, 1080))) as driver:
        fill(driver.store, runs)
        print(f"{driver.store.records.count({})} stored runs, {_ROUNDS} rounds")
        figures = measure(driver)
    missed = 0
    for name, times in figures.items():
        target = CARD_TARGET if name == _TO_CARD else OPEN_TARGET
        missed += max(times) > target
        verdict = "MISSED" if max(times) > target else "met"
        print(f"{name:22} median {median(times):.3f} s, worst {max(times):.3f} s: {target} s {verdict}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
