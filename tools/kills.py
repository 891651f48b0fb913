"""Kills two copies that share a data folder, at random moments, and looks for every announced result.

python -m tools.kills [KILLS]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.app import catalogue
from game.storage.store import Store
from tools.xvfb import MAIN, wait_for

# Short matches one after another, so that most kills land while something is being saved.
PLAY_ON = """
import itertools, sys
from game.app.cli import main
for number in itertools.count():
    main(["play", "obake", "--headless", "--cards", "2", "--data-dir", sys.argv[1],
          "--events", f"{sys.argv[2]}-{number}.jsonl"])
"""


def survive(folder: Path, kills: int, seed: int = 0) -> tuple[int, list[str]]:
    """How many results were announced, and what is wrong afterwards."""
    chance, data, logs = random.Random(seed), folder / "data", folder / "logs"
    for first in range(0, kills, 2):
        names = (f"{first}", f"{first + 1}")
        copies = [
            subprocess.Popen(
                [sys.executable, "-c", PLAY_ON, data, logs / name], cwd=MAIN.parent, stdout=subprocess.DEVNULL
            )
            for name in names
        ]
        try:
            for name in names:
                wait_for((logs / f"{name}-1.jsonl").exists, "a first result")
        finally:
            for copy in copies:
                time.sleep(chance.uniform(0, 0.05))
                copy.kill()
                copy.wait()
    lines = [line for log in logs.iterdir() for line in log.read_bytes().split(b"\n")[:-1]]
    announced = [event for event in map(json.loads, lines) if event["event"] == "match_ended"]
    store = Store(data)
    kept = {str(record.replay): list(record.scores) for record in store.history()}
    lost = [
        f"lost: {event}"
        for event in announced
        if kept.get(event["replay"]) != event["scores"]
        or list(catalogue.open_replay(Path(event["replay"])).scores) != event["scores"]
    ]
    return len(announced), lost + store.take_warnings()


def main() -> int:
    kills = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    with tempfile.TemporaryDirectory() as folder:
        announced, faults = survive(Path(folder), kills)
    print(*faults, f"{kills} kills, {announced} results announced, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
