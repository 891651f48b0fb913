"""Kills the game at random moments, and looks for what it had shown.

    python -m tools.kills [KILLS] [--only results|matches]

results: two headless copies share a data folder. Every result that was announced must be stored.
matches: the game plays in a window under Xvfb, with real keys. The next start must resume with every action.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from game.app import catalogue
from game.core.codec import Json, encode
from game.core.match import Cue
from game.core.record import Replay
from game.core.runner import Runner
from game.storage.store import Store
from tools.xvfb import MAIN, Desk, wait_for

# The real program with a quicker clock, so that a life of under a second gets far into a match.
HURRIED = f"""
import sys, time
sys.path.insert(0, {str(MAIN.parent)!r})
from game.engine.clock import Clock
Clock.now = lambda self: time.perf_counter_ns() * 12
Clock.sleep = lambda self, nanoseconds: time.sleep(nanoseconds / 12e9)
from game.app.cli import main
sys.exit(main())
"""
_LIVES = 8  # how often one match is killed, unless it ends first
_LONGEST_LIFE = 0.7  # seconds
_LIVE_CARD = {"card_shown", "offered", "press"}  # the events that may be lost with it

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


def _events_of(replay: Replay, first_action: int) -> list[Json]:
    """What the event log gets from this action on, without the times."""
    runner, heard = Runner(catalogue.modes()[replay.setup.game], replay.setup, replay.dealt, None), []
    runner.catch_up(replay.actions[:first_action])
    runner.listeners.append(lambda event: None if isinstance(event, Cue) else heard.append(encode(event)))
    runner.catch_up(replay.actions[first_action:])
    events: list[Json] = json.loads(json.dumps(heard))
    return events


def _inspect(data: Path, log: Sequence[Json]) -> tuple[int | None, list[Json], list[Json]]:
    """For the last match: how many actions it must resume with, its logged events, and those lost."""
    start = max(index for index, event in enumerate(log) if event["event"] == "match_started")
    first = next((event["actions"] for event in log[start:] if event["event"] == "match_resumed"), 0)
    own = (event for event in log[start:] if not event["event"].startswith(("match_", "party_")))
    shown = [{name: value for name, value in event.items() if name != "t_ns"} for event in own]
    with tempfile.TemporaryDirectory() as name:  # looking may tidy up, which is the next start's job
        store = Store(shutil.copytree(data, Path(name) / "data"))
        unfinished = [each.replay for each in store.unfinished(catalogue.modes())]
        finished = [catalogue.open_replay(each.replay) for each in store.history() if each.replay]
        warnings = store.take_warnings()
    replay = next((each for each in unfinished + finished if each.setup.seed == log[start]["seed"]), None)
    if replay is None:
        return None, shown, ["the whole match"]
    kept = _events_of(replay, first)
    same = next(
        (index for index, event in enumerate(shown) if kept[index : index + 1] != [event]), len(shown)
    )
    lost = [event for event in shown[same:] if event["event"] not in _LIVE_CARD]
    over = replay in finished
    return (len(replay.actions) if unfinished[:1] == [replay] and not over else None), shown, lost + warnings


def _play_for(desk: Desk, seconds: float, chance: random.Random) -> None:
    """These keys make moves in every mode: a claim, a grab, and a code or an answer."""
    end = time.monotonic() + seconds
    while True:
        for key in ("Q", chance.choice("ASDFG"), *chance.sample("123456789", 4), "Enter"):
            if time.monotonic() > end:
                return
            desk.tap(key, gap=0.012)


def _lives(desk: Desk, game: str, chance: random.Random) -> Iterator[tuple[int, list[str]]]:
    """Kills and resumes one match again and again. Gives each life's number of events, and its faults."""
    program, data = (sys.executable, "-c", HURRIED), desk.folder / "data"
    desk.stop()
    shutil.rmtree(data, ignore_errors=True)
    bots = catalogue.modes()[game].usual_seats - 1 if game != "party" else 2
    desk.start("play", game, "--players", 1, "--bots", bots, "--windowed", program=program)
    desk.next("match_started")
    while True:
        _play_for(desk, chance.uniform(0, _LONGEST_LIFE), chance)
        assert desk.program
        desk.program.kill()
        desk.stop()
        desk.poll()
        actions, shown, lost = _inspect(data, desk.events)
        faults = [f"{game}: lost {each}" for each in lost]
        faults += [f"{game}: {report.read_text()}" for report in data.glob("errors/*.log")]
        if actions is None or faults:
            yield len(shown), faults
            return
        desk.start("--windowed", program=program)
        desk.tap("Enter", gap=0)
        resumed = desk.next("match_resumed")["actions"]
        yield (
            len(shown),
            [] if resumed == actions else [f"{game}: resumed with {resumed} of {actions} actions"],
        )


def resume_after(
    folder: Path, kills: int, games: Sequence[str], seed: int = 0
) -> tuple[Counter[str], int, list[str]]:
    """The kills in each mode, how many events had been shown, and what went wrong."""
    chance, by_game, events, faults = random.Random(seed), Counter[str](), 0, []
    lives = max(1, min(_LIVES, kills // len(games)))
    folder.mkdir(exist_ok=True)
    with Desk(folder, (768, 432)) as desk:
        while by_game.total() < kills:
            game = min(games, key=by_game.__getitem__)
            for shown, wrong in islice(_lives(desk, game, chance), min(lives, kills - by_game.total())):
                by_game[game] += 1
                events += shown
                faults += wrong
    return by_game, events, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--only", choices=("results", "matches"))
    arguments, faults = parser.parse_args(), list[str]()
    kills, games = (
        arguments.kills,
        [*(name for name, mode in catalogue.modes().items() if not mode.needs_phones), "party"],
    )
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        if arguments.only != "matches":
            announced, faults = survive(Path(name), kills)
            print(*faults, f"{kills} kills, {announced} results announced, {len(faults)} faults", sep="\n")
        if arguments.only != "results":
            halves = [
                pool.submit(resume_after, Path(name) / str(half), (kills + half) // 2, games[half::2], half)
                for half in (0, 1)
            ]
            (one, events, wrong), (other, more_events, more_wrong) = (half.result() for half in halves)
            faults += (wrong := wrong + more_wrong)
            total = f"{kills} kills in a window, {events + more_events} events shown, {len(wrong)} faults"
            print(*wrong, dict(one + other), total, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
