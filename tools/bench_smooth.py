"""Frame times, memory, start-up and idle load, under Xvfb. Run it on a quiet machine.

Frames come from the screenshot tours and some short matches, played on a virtual clock with empty caches.
Emulated OpenGL that skips its pixel work stands in for a graphics card, which leaves the processor's part.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pygame

from game.core.codec import Json
from game.core.match import MS, SECOND
from game.engine.outputs import best_output
from tools.driver import Driver, crowd
from tools.figures import percentile
from tools.screens import AREAS
from tools.xvfb import Desk


class Run(NamedTuple):
    size: tuple[int, int]
    card: bool
    target_ms: float | None  # for the p99 of every scene
    areas: list[str]


BUSIEST = ["algoritmi", "obake", "party"]
RUNS = {
    "card-1080p": Run((1920, 1080), True, 4, AREAS),
    "card-4k": Run((3840, 2160), True, 4, AREAS),
    "software-720p": Run((1280, 720), False, 1000 / 60, BUSIEST),
    "software-1080p": Run((1920, 1080), False, 1000 / 30, BUSIEST),
    "software-4k": Run((3840, 2160), False, None, ["obake", "party"]),
}
BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("", (1920, 1080))
while not pygame.event.get(pygame.QUIT):
    window.get_surface().fill("navy")
    window.flip()
    pygame.time.wait(5)
"""
SHORT_MATCHES: tuple[tuple[str, int, Json], ...] = (
    ("obake", 8, {"cards": 4, "layout": "choice", "rules": ["frog", "language"], "blink": True}),
    ("obake", 8, {"cards": 6, "deck": "midnight", "rules": ["mirror", "owl"]}),
    ("code-race", 4, {"count": 1}),
    ("knock-out", 4, {"cards": 8}),
)


class Frame(NamedTuple):
    """Times are milliseconds of the main thread. Only a frame with new pictures is spread over turns."""

    longest_turn: float
    all_turns: float
    delay: float  # by the wall clock from its first turn to its last, so with the wait for the workers


class Stopwatch:
    """Times every frame that a driver's loop presents, and every slice of its spare-time work."""

    def __init__(self, now: Callable[[], int], with_presenting: bool) -> None:
        self._now, self._with_presenting = now, with_presenting
        self.frames: dict[str, list[Frame]] = defaultdict(list)
        self.entries: dict[str, list[Frame]] = defaultdict(list)
        self.slices: list[float] = []

    def attach(self, driver: Driver) -> None:
        loop, output = driver.loop, driver.display.output
        turn, work, present = loop.turn, loop.work, output.present
        started, began, shown = 0, 0, None
        earlier: list[float] = []  # the turns that this frame has had

        def timed_turn() -> None:
            """The virtual clock waits for a frame's pictures, so that no slow frame is passed over."""
            nonlocal started, began
            earlier.clear()
            began, started = time.perf_counter_ns(), self._now()
            turn()
            while loop.preparing:
                earlier.append((self._now() - started) / MS)
                started = self._now()
                turn()
            started = 0

        def timed_work() -> bool:
            before = self._now()
            more = work()
            self.slices += [took / MS] if (took := self._now() - before) > MS // 20 else []
            return more

        def timed_present(wait: bool) -> None:
            nonlocal shown
            if self._with_presenting:
                present(wait)
            scene = loop.stack.top
            if started:  # otherwise a tour asked for the frame, outside the loop
                turns = [*earlier, (self._now() - started) / MS]
                delay = (time.perf_counter_ns() - began) / MS if earlier else 0
                times = self.frames if scene is shown else self.entries
                times[type(scene).__name__].append(Frame(max(turns), sum(turns), delay))
            shown = scene
            if not self._with_presenting:
                _flush(driver)

        loop.frame_ns, loop.transitions, loop.previews = SECOND // 60, True, True
        vars(loop).update(turn=timed_turn, work=timed_work)
        vars(output).update(present=timed_present)


def _flush(driver: Driver) -> None:
    """Empties the renderer's queue, as presenting would, without copying a whole frame to Xvfb."""
    vars(driver.display.output)["renderer"].to_surface(area=pygame.Rect(0, 0, 1, 1))


@contextmanager
def timed_driver(run: Run, watch: Stopwatch) -> Iterator[Driver]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), run.size, output=best_output)) as driver,
    ):
        assert driver.display.output.accelerated == run.card, "the wrong way of drawing was chosen"
        while driver.display.output.stock():  # the game does this in its first seconds, on the title screen
            pass
        watch.attach(driver)
        yield driver


def frames(name: str, areas: list[str], now: Callable[[], int], every_scene: bool) -> None:
    run = RUNS[name]
    watch = Stopwatch(now, with_presenting=not run.card)
    for area in areas:
        with timed_driver(run, watch) as driver:
            for _name in import_module(f"tools.screens.{area}").tour(driver):
                _hover(driver)
    with timed_driver(run, watch) as driver:
        for game, bots, options in SHORT_MATCHES if areas == AREAS else ():
            _play(driver, game, bots, options)
    _report(name, watch, every_scene)


def _report(name: str, watch: Stopwatch, every_scene: bool) -> None:
    run = RUNS[name]

    def p99(times: list[Frame]) -> float:
        return percentile([frame.longest_turn for frame in times], 99)

    def row(title: str, times: list[Frame], entries: list[Frame]) -> str:
        turns, sums, delays = zip(*times, strict=True)
        entering = max((frame.all_turns for frame in entries), default=0)
        figures = (
            statistics.median(turns),
            p99(times),
            max(turns),
            percentile(sums, 99),
            entering,
            max(delays),
        )
        spread = sum(map(bool, delays))
        return f"{title:20}{len(times):7}{spread:7}" + "".join(f"{each:9.1f}" for each in figures)

    scenes = sorted(watch.frames, key=lambda scene: p99(watch.frames[scene]), reverse=True)
    missed = [scene for scene in scenes if run.target_ms and p99(watch.frames[scene]) > run.target_ms]
    print(f"\n{name}: spare-time slices p99 {percentile(watch.slices, 99):.1f} ms")
    if run.target_ms:
        summed = [percentile([frame.all_turns for frame in times], 99) for times in watch.frames.values()]
        print(
            f"{len(missed)} of {len(scenes)} scenes miss a p99 of {run.target_ms:.1f} ms by the longest "
            f"turn of a frame, and {sum(each > run.target_ms for each in summed)} by their sum"
        )
    if not run.card:
        print(f"highest resident memory: {_peak_megabytes():.0f} MB")
    print(f"{'scene':20} frames spread   median      p99    worst  sum p99 entering    delay (ms)")
    print(row("all", [*chain(*watch.frames.values())], [*chain(*watch.entries.values())]))
    for scene in scenes[: None if every_scene else max(len(missed), 3)]:
        print(row(scene, watch.frames[scene], watch.entries[scene]))


def _peak_megabytes() -> float:
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _hover(driver: Driver) -> None:
    """Moves the focus over the widgets and back, with spare time between but the clock stopped."""
    menu, loop = driver.top.menu, driver.loop
    for widget in (menu.focused, *(each for each in menu.widgets[:12] if each.enabled), menu.focused):
        menu.focused = widget
        driver.settle()
        for _slice in range(200):
            if driver.top.holding or not loop.work():
                break


def _play(driver: Driver, game: str, bots: int, options: Json) -> None:
    scene = driver.play(game, crowd(0, bots), options)
    driver.until(lambda: scene.session.runner.match.over, 3600)
    driver.wait(5)
    driver.home()


def launch_frames(name: str, arguments: list[str]) -> None:
    """In a process of its own, since SDL reads its settings once and memory is counted per process."""
    run = RUNS[name]
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder), run.size) as desk:
        way = {"SDL_RENDER_DRIVER": "opengl" if run.card else "software", "SDL_VIDEODRIVER": "x11"}
        # With its own thread, Mesa's driver that draws nothing writes past the end of SDL's vertices.
        environment = desk.environment | way | {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
        command = [sys.executable, "-m", "tools.bench_smooth", "--here", name, *arguments]
        subprocess.run(command, env=environment, check=True)


def start_and_idle() -> None:
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder), (2304, 1296)) as desk:
        # An installed program has its bytecode cached.
        desk.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        desk.environment["PYTHONPYCACHEPREFIX"] = folder
        bare, title = [], []
        for _run in range(5):
            desk.launch([sys.executable, "-c", BARE_WINDOW])
            bare.append(desk.took)
            desk.start()
            title.append(desk.took)
        medians = statistics.median(bare), statistics.median(title)
        print("\nfirst picture, median of 5: bare window {:.2f} s, title {:.2f} s".format(*medians))
        assert desk.program
        for name, keys in (("title", ()), ("set-up screen", ("Enter",))):
            desk.tap(*keys)
            time.sleep(2)
            before = _cpu_seconds(desk.program.pid)
            time.sleep(4)
            print(f"idle {name}: {(_cpu_seconds(desk.program.pid) - before) / 4:.1%} of a core")


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=(*RUNS, "start"), action="append")
    parser.add_argument("--area", choices=AREAS, action="append")
    parser.add_argument("--all-scenes", action="store_true", help="list every scene, not only the slowest")
    parser.add_argument("--cpu", action="store_true", help="time frames by CPU, on a busy machine")
    parser.add_argument("--here", choices=RUNS, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.here:
        now = time.thread_time_ns if arguments.cpu else time.perf_counter_ns
        frames(arguments.here, arguments.area or RUNS[arguments.here].areas, now, arguments.all_scenes)
        return
    for name in arguments.only or (*RUNS, "start"):
        began = time.monotonic()
        if name == "start":
            start_and_idle()
        else:
            launch_frames(name, sys.argv[1:])
        print(f"({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
