"""The title is quick because of what it does not import. `tools.bench_smooth` times it."""

import json
import os
import subprocess
import sys

from game.app import catalogue
from tests.program import ROOT

# Runs the program, and prints its modules at the first picture and once it has no spare-time work left.
WATCHED_START = """
import json, sys
from game.app.cli import main
from game.engine.loop import Loop

def run_until_idle(loop, turn=Loop.turn):
    loop.work = lambda: False
    while not loop.display.shown:
        turn(loop)
    print(json.dumps(list(sys.modules)))
    while Loop.work(loop):
        pass
    print(json.dumps(list(sys.modules)))
    loop.stack.clear()

Loop.turn = run_until_idle
sys.exit(main())
"""


def test_the_title_shows_before_any_rules_are_imported_and_then_loads_them(tmp_path):
    command = [sys.executable, "-c", WATCHED_START, "--data-dir", tmp_path]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    printed = subprocess.check_output(command, cwd=ROOT, env=environment, timeout=120)
    at_title, when_idle = (set(json.loads(line)) for line in printed.splitlines())
    packages = {game.package for game in catalogue.GAMES}
    assert {name for name in at_title if name.startswith("game.games.")} == packages
    assert not at_title & {"game.app.party.scenes", "game.app.phones", "game.storage.tiled", "websockets"}
    assert {f"{package}.features" for package in packages} <= when_idle
