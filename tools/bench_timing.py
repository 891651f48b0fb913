"""How exactly the real game stamps key presses, beside a loop that reads input once a frame.

This process injects presses into a 1920×1080 window under Xvfb, and compares its own clock readings with
the event log. Every press counts. Run it on a quiet machine: about 20 minutes in all.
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
from game.games.obake.rules.options import referee_for
from tools.figures import percentile
from tools.xvfb import LABELS, Desk

GAP_NS = 3 * MS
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


@dataclass
class Tally:
    errors_ms: list[float] = field(default_factory=list)
    gaps_ms: list[float] = field(default_factory=list)
    later_won: int = 0
    dead_heats: int = 0

    def row(self, name: str) -> str:
        offset = statistics.median(self.errors_ms)
        spread = [abs(error - offset) for error in self.errors_ms]
        figures = (offset, percentile(spread, 95), percentile(spread, 99), max(spread))
        races = ""
        if self.gaps_ms:
            races = f"{len(self.gaps_ms)} races (median gap {statistics.median(self.gaps_ms):.2f} ms): "
            races += f"the later press won {self.later_won}, dead heats {self.dead_heats}"
        return f"{name:14}{len(spread):8}" + "".join(f"{each:8.2f}" for each in figures) + f"  {races}"


def sleep_until(t_ns: int) -> None:
    time.sleep(max(0, t_ns - time.perf_counter_ns() - MS // 4) / SECOND)
    while time.perf_counter_ns() < t_ns:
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


def real_game(desk: Desk, game: str, deck: str, rules: str, cards: int) -> Tally:
    tally, played = Tally(), 0
    referee = referee_for({"deck": deck, "rules": [] if rules == "none" else rules.split(",")})
    players = 1 if game == "speedrun" else 2
    while played < cards:
        desk.start("play", game, "--players", players, "--deck", deck, "--rules", rules, "--seed", played)
        hands = [seat["keys"] for seat in desk.next("match_started")["seats"]]
        for _card in range(min(50, cards - played)):
            shown = desk.next("card_shown")
            *say, piece = referee.keys_for(referee.judge(referee.read(shown["card"])).answer)
            order = [(played + seat) % players for seat in range(players)]
            sleep_until(shown["t_ns"] + 220 * MS)
            desk.tap(*(LABELS[hand[key]] for hand in hands for key in say), gap=0.01)
            sent = _race(desk, [LABELS[hands[seat][piece]] for seat in order])
            winners = desk.next("verdict")["winners"]
            for seat, sent_ns in zip(order, sent, strict=True):
                presses = (
                    each for each in desk.events[::-1] if each["event"] == "press" and each["seat"] == seat
                )
                tally.errors_ms.append((next(presses)["t_ns"] - sent_ns) / MS)
            if players == 2:
                tally.gaps_ms.append((sent[1] - sent[0]) / MS)
                tally.dead_heats += len(winners) == 2
                tally.later_won += winners == order[1:]
                time.sleep(0.55)
                desk.tap("Enter")  # cuts the verdict short
            played += 1
    desk.stop()
    return tally


def _race(desk: Desk, keys: list[str]) -> list[int]:
    sleep_until(time.perf_counter_ns() + random.randrange(20 * MS, 60 * MS))
    sent = [desk.key(keys[0], True)]
    for key in keys[1:]:
        sleep_until(sent[0] + GAP_NS)
        sent.append(desk.key(key, True))
    time.sleep(0.04)
    for key in keys:
        desk.key(key, False)
    return sent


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="on the bath deck")
    parser.add_argument("--others", type=int, default=30, help="cards on each other deck and in the speedrun")
    parser.add_argument("--flip", choices=("quick", "slow"), action="append")
    parser.add_argument("--only", choices=("bath", "classic", "midnight", "speedrun"))
    arguments = parser.parse_args()
    runs = (
        ("bath", "obake", "bath", "none", arguments.races),
        ("classic", "obake", "classic", "book", arguments.others),
        ("midnight", "obake", "midnight", "mirror,owl", arguments.others),
        ("speedrun", "speedrun", "bath", "frog,language,towel", 2 * arguments.others),
    )
    for flip in arguments.flip or ("quick", "slow"):
        print(
            f"\n{flip + ' flip':14} presses  offset     p95     p99   worst  (ms, offset removed)", flush=True
        )
        with (
            tempfile.TemporaryDirectory() as folder,
            Desk(Path(folder), (2304, 1296), flip == "quick") as desk,
            cores_awake(),
        ):
            print(once_a_frame(desk, 2 * arguments.races).row("once a frame"), flush=True)
            for name, game, deck, rules, cards in runs:
                if cards and arguments.only in (None, name):
                    print(real_game(desk, game, deck, rules, cards).row(name), flush=True)


if __name__ == "__main__":
    main()
