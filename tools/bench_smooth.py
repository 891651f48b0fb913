"""Frame times, entering scenes, start-up, idle load and memory, at 1920×1080. Run it on a quiet machine.

Frames come from the screenshot tours, played at 60 frames a second. Start-up and idle load are measured
on the real program under Xvfb, with the quick `flip()`.
"""

import argparse
import gc
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from game.app.shell.results import Results
from game.core.match import MS, SECOND, Options
from game.ui.match_scene import MatchScene
from tools.driver import Driver, crowd
from tools.figures import percentile
from tools.screens import AREAS
from tools.xvfb import Desk

SIZE = (1920, 1080)
BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("", (1920, 1080))
while not pygame.event.get(pygame.QUIT):
    window.get_surface().fill("navy")
    window.flip()
    pygame.time.wait(5)
"""
SHORT_MATCHES: tuple[tuple[str, int, Options], ...] = (
    ("obake", 4, {"cards": 10, "rules": ["frog", "language", "towel"]}),
    ("arti-eksi", 2, {"games": 1}),
    ("algoritmi", 4, {"rounds": 1, "pile": "shuffled"}),
    ("obake", 8, {"cards": 6, "deck": "midnight", "rules": ["mirror", "owl"]}),
    ("code-race", 4, {"count": 1}),
    ("speedrun", 1, {"cards": 10}),
    ("arti-eksi", 2, {"games": 1, "words": "en", "length": 5}),
)


class Stopwatch:
    """Times the turns of a driver's loop that end in a frame, leaving out `flip()` and spare-time work."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self.frames: dict[str, list[float]] = defaultdict(list)
        self.entries: dict[str, list[float]] = defaultdict(list)
        self.slices: list[float] = []

    def attach(self, driver: Driver) -> None:
        loop, turn, work = driver.loop, driver.loop.turn, driver.loop.work
        started, spent, shown = 0, 0, None

        def timed_turn() -> None:
            nonlocal started, spent
            started = self._now()
            turn()
            spent = spent + self._now() - started if loop.stack.top is not shown else 0

        def timed_play(*arguments: Any, **more: Any) -> Any:
            nonlocal started, spent
            started, spent = self._now(), 0
            return Driver.play(driver, *arguments, **more)

        def timed_work() -> bool:
            nonlocal started
            before = self._now()
            more = work()
            took = self._now() - before
            started += took
            self.slices += [took / MS] if took > MS // 20 else []
            return more

        def flip() -> None:
            nonlocal shown, spent
            took, scene = spent + self._now() - started, loop.stack.top
            (self.frames if scene is shown else self.entries)[type(scene).__name__].append(took / MS)
            shown, spent = scene, 0

        loop.frame_ns = SECOND // 60
        vars(loop).update(turn=timed_turn, work=timed_work)
        vars(driver).update(play=timed_play)
        vars(driver.display).update(flip=flip)


@contextmanager
def fresh_driver() -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), SIZE)) as driver:
        yield driver


def frames(areas: list[str], now: Callable[[], int]) -> None:
    watch = Stopwatch(now)
    for area in areas:
        with fresh_driver() as driver:
            watch.attach(driver)
            for _name in import_module(f"tools.screens.{area}").tour(driver):
                _hover(driver)
    with fresh_driver() as driver:
        watch.attach(driver)
        for game, bots, options in SHORT_MATCHES if areas == AREAS else ():
            _play(driver, game, bots, options, 1)
    print(f"{'scene':18}  frames  median     p99   worst   entering, worst (ms)")
    for name, times in sorted(watch.frames.items()):
        figures = (statistics.median(times), percentile(times, 99), max(times), max(watch.entries[name]))
        print(f"{name:18}{len(times):8}" + "".join(f"{each:8.1f}" for each in figures))
    print(f"spare-time slices: p99 {percentile(watch.slices, 99):.1f} ms, worst {max(watch.slices):.1f} ms")


def _hover(driver: Driver) -> None:
    """Moves the focus over the widgets and back, a frame for each, with the clock all but stopped."""
    menu = driver.top.menu
    driver.loop.frame_ns = 0
    for widget in (menu.focused, *(each for each in menu.widgets[:20] if each.enabled), menu.focused):
        menu.focused = widget
        driver.top.redraw()
        driver.loop.turn()
    driver.loop.frame_ns = SECOND // 60


def _play(driver: Driver, game: str, bots: int, options: Options, seed: int) -> None:
    scene = driver.play(game, crowd(0, bots), options, seed)
    driver.until(lambda: scene.match.over, 3600)
    driver.wait(3)
    if isinstance(driver.top, MatchScene | Results):
        driver.press("Esc")
    driver.home()


def start_and_idle() -> None:
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder), (2304, 1296)) as desk:
        # An installed program has its bytecode cached.
        desk.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        desk.environment["PYTHONPYCACHEPREFIX"] = folder
        bare, title = [], []
        for _run in range(7):
            desk.launch([sys.executable, "-c", BARE_WINDOW])
            bare.append(desk.took)
            desk.start()
            title.append(desk.took)
        medians = statistics.median(bare), statistics.median(title)
        print("first picture, median of 7: bare window {:.2f} s, title {:.2f} s".format(*medians))
        assert desk.program
        for name, keys in (("title", ()), ("set-up screen", ("Enter",))):
            desk.tap(*keys)
            time.sleep(2)
            before = _cpu_seconds(desk.program.pid)
            time.sleep(10)
            print(f"idle {name}: {(_cpu_seconds(desk.program.pid) - before) / 10:.1%} of a core")


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def memory() -> None:
    sizes = []
    with fresh_driver() as driver:
        driver.loop.frame_ns = SECOND // 2
        for seed, (game, bots, options) in enumerate(islice(cycle(SHORT_MATCHES), 100)):
            _play(driver, game, bots, options, seed)
            gc.collect()
            sizes.append(
                int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
            )
    marks = ", ".join(f"{sizes[count - 1]:.0f} after {count}" for count in (10, 25, 50, 75, 100))
    print(f"resident MB over 100 matches: {marks}; highest {max(sizes):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("memory", "frames", "start"))
    parser.add_argument("--area", choices=AREAS, action="append")
    parser.add_argument("--cpu", action="store_true", help="time frames by CPU, on a busy machine")
    arguments = parser.parse_args()
    if arguments.only in (None, "memory"):
        memory()
    if arguments.only in (None, "frames"):
        frames(arguments.area or AREAS, time.thread_time_ns if arguments.cpu else time.perf_counter_ns)
    if arguments.only in (None, "start"):
        start_and_idle()


if __name__ == "__main__":
    main()
