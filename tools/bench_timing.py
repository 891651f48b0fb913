"""How exactly the real game stamps key presses, beside a loop that reads input once a frame.

This process injects presses into a 1920×1080 window under Xvfb, and compares its own clock readings with
the event log. Every press counts. Run it on a quiet machine: under four minutes, or less with `--races`.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import sched_getaffinity
from pathlib import Path

from game.core.match import MS, SECOND
from game.core.system import System
from game.games.obake.rules.options import DeckName, DeckOptions, RuleName
from tools.figures import percentile
from tools.package.desk import DownloadDesk, unpack
from tools.xvfb import LABELS, Desk

GAP_NS = 3 * MS
RENDERERS = ("software", "opengl")
ONCE_A_FRAME = """
import sys, time, pygame
pygame.display.init()
window, clock = pygame.Window("", (1920, 1080)), pygame.Clock()
with open(sys.argv[1], "w") as stamps:
    while True:
        events = pygame.event.get()
        now = time.perf_counter_ns()
        if any(event.type == pygame.QUIT for event in events):
            break
        stamps.writelines(f"{now}\\n" for event in events if event.type == pygame.KEYDOWN)
        window.get_surface().fill("navy")
        window.flip()
        clock.tick(60)
"""


@dataclass(frozen=True)
class Case:
    game: str
    players: int
    share: float  # its cards, as a share of `--races`
    deck: DeckName = "bath"
    rules: tuple[RuleName, ...] = ()
    mistake: bool = False  # the race comes 2 to 40 ms after another player's wrong answer


CASES = {
    "bath": Case("obake", 4, 1),
    "mistake": Case("obake", 4, 1, mistake=True),
    "classic": Case("obake", 2, 0.2, "classic", ("book",)),
    "midnight": Case("obake", 2, 0.2, "midnight", ("mirror", "owl")),
    "speedrun": Case("speedrun", 1, 1, "bath", ("frog", "language", "towel")),
}


@dataclass
class Tally:
    errors_ms: list[float] = field(default_factory=list)
    gaps_ms: list[float] = field(default_factory=list)
    later_won: int = 0
    dead_heats: int = 0
    lost: int = 0  # presses that came too late for their card

    def row(self, name: str) -> str:
        offset = statistics.median(self.errors_ms)
        spread = [abs(error - offset) for error in self.errors_ms]
        figures = (offset, percentile(spread, 95), percentile(spread, 99), max(spread))
        races = ""
        if self.gaps_ms:
            races = f"{len(self.gaps_ms)} races (median gap {statistics.median(self.gaps_ms):.2f} ms): "
            races += f"the later press won {self.later_won}, dead heats {self.dead_heats}"
        races += f"  ({self.lost} presses lost)" if self.lost else ""
        return f"{name:14}{len(spread):8}" + "".join(f"{each:8.2f}" for each in figures) + f"  {races}"


def sleep_until(desk: Desk, t_ns: int) -> None:
    time.sleep(max(0, t_ns - desk.now() - MS // 4) / SECOND)
    while desk.now() < t_ns:
        pass


def once_a_frame(desk: Desk, presses: int) -> Tally:
    stamps = desk.folder / "stamps.txt"
    desk.launch([sys.executable, "-c", ONCE_A_FRAME, stamps])
    time.sleep(1)
    sent = []
    for _press in range(presses):
        sent.append(desk.key("A", True))
        time.sleep(random.uniform(0.02, 0.04))
        desk.key("A", False)
        time.sleep(random.uniform(0.02, 0.04))
    desk.stop()
    return Tally(
        [(int(line) - t_ns) / MS for line, t_ns in zip(stamps.read_text().split(), sent, strict=True)]
    )


def real_game(desk: Desk, case: Case, cards: int) -> Tally:
    tally = Tally()
    for first in range(0, cards, 50):
        flags = ["--players", case.players, "--deck", case.deck, "--rules", ",".join(case.rules) or "none"]
        desk.start("play", case.game, *flags, "--seed", first)
        seats = desk.next("match_started")["seats"]
        keys = [{action: LABELS[code] for action, code in seat["keys"].items()} for seat in seats]
        for number in range(first, min(first + 50, cards)):
            _play_card(desk, case, keys, number, tally)
    desk.stop()
    return tally


def _play_card(desk: Desk, case: Case, keys: list[dict[str, str]], number: int, tally: Tally) -> None:
    """Two seats race 3 ms apart. A third may err just before, and the rest answer during the freeze."""
    referee = DeckOptions(deck=case.deck, rules=case.rules).referee
    shown = desk.next("card_shown")
    earlier = sum(event["event"] == "press" for event in desk.events)
    *say, piece = referee.keys_for(referee.judge(referee.read(shown["card"])).answer)
    order = [(number + seat) % case.players for seat in range(case.players)]
    racers, others = order[:2], order[2:]
    sent: list[int] = []

    def tap(seat: int, action: str, after_ns: int) -> int:
        sleep_until(desk, (sent[-1] if sent else shown["t_ns"]) + after_ns)
        sent.append(desk.key(keys[seat][action], True))
        desk.key(keys[seat][action], False)
        return sent[-1]

    # Where no rule calls for speech a say key does nothing, but it is still stamped and logged.
    for action in say or ([] if referee.say_keys else ["say"]):
        for seat in order:
            tap(seat, action, random.randrange(20 * MS, 50 * MS))
    sleep_until(desk, shown["t_ns"] + random.randrange(220 * MS, 260 * MS))
    if case.mistake:
        tap(others.pop(), next(each for each in referee.deck.pieces if each != piece), 10 * MS)
    delays = (random.randrange(2 * MS, 40 * MS), GAP_NS)
    race = [tap(seat, piece, delay) for seat, delay in zip(racers, delays, strict=False)]
    for seat in others:
        tap(seat, piece, random.randrange(15 * MS, 40 * MS))
    verdict = desk.next("verdict")
    stamps = [event["t_ns"] for event in desk.events if event["event"] == "press"][earlier:]
    tally.errors_ms += [(stamp - t_ns) / MS for stamp, t_ns in zip(stamps, sent, strict=False)]
    tally.lost += len(sent) - len(stamps)
    if len(racers) == 2:
        tally.gaps_ms.append((race[1] - race[0]) / MS)
        tally.dead_heats += set(racers) <= set(verdict["winners"])
        tally.later_won += racers[0] not in verdict["winners"]
        sleep_until(desk, verdict["t_ns"] + 550 * MS)
        desk.tap("Enter", gap=0)  # cuts the verdict short


@contextmanager
def cores_awake() -> Iterator[None]:
    """An idle virtual core can take milliseconds to wake, which would look like the game's error."""
    spin = ["chrt", "--idle", "0", sys.executable, "-c", "while True: pass"]
    cores = sched_getaffinity(0) if shutil.which("chrt") else ()
    spinners = [subprocess.Popen(["taskset", "-c", str(core), *spin]) for core in cores]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def open_desk(folder: Path, download: System | None) -> Desk:
    size = (2304, 1296)
    return DownloadDesk(folder, unpack(download, folder / "game"), size) if download else Desk(folder, size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=12, help="cards in each of the three main cases")
    parser.add_argument("--renderer", choices=RENDERERS, action="append", help="SDL's render driver")
    parser.add_argument("--only", choices=CASES, action="append")
    parser.add_argument("--download", choices=("windows", "linux"), help="measure the one in dist/")
    arguments = parser.parse_args()
    for renderer in arguments.renderer or RENDERERS:
        print(f"\n{renderer:14} presses  offset     p95     p99   worst  (ms, offset removed)", flush=True)
        with (
            tempfile.TemporaryDirectory() as folder,
            open_desk(Path(folder), arguments.download) as desk,
            cores_awake(),
        ):
            desk.environment["SDL_RENDER_DRIVER"] = renderer
            desk.environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0" if renderer == "software" else renderer
            if not (arguments.only or arguments.download):
                print(once_a_frame(desk, 4 * arguments.races).row("once a frame"), flush=True)
            for name in arguments.only or CASES:
                cards = max(1, round(CASES[name].share * arguments.races))
                print(real_game(desk, CASES[name], cards).row(name), flush=True)


if __name__ == "__main__":
    main()
