"""Starts matches and plays them for the tests."""

import json
from pathlib import Path

from game.core.codec import encode
from game.core.match import SECOND, Seat
from game.core.options import read_options
from game.core.runner import Runner, verify
from game.storage.replays import replay_bytes, replay_from
from game.storage.store import Store

NOWHERE = Path("/nonexistent")


class Table:
    def __init__(self, mode, bots=(None, None), seed=1, slow=False, **options):
        seats = tuple(Seat(f"P{index}", bot, index) for index, bot in enumerate(bots))
        setup = mode.setup(seed, seats, read_options(mode.defaults, options), seed_chosen=True, slow=slow)
        self.runner = Runner.begin(mode, setup, Store(NOWHERE))
        self.match = self.runner.match
        self.events = []
        self.runner.listeners.append(self.events.append)

    def do(self, action):
        self.runner.apply(self.match.now + SECOND // 10, action)

    def wait(self):
        """Lets the next deadline pass."""
        due = self.match.due()
        self.runner.apply(due.t_ns, due.action)

    def logged(self, name):
        """The fields of these events, as the log writes them."""
        lines = json.loads(json.dumps(encode(self.events)))
        return [line for line in lines if line.pop("event") == name]

    def replayed(self):
        mode = self.runner.mode
        return verify(mode, replay_from(json.loads(replay_bytes(self.runner.replay())), {mode.name: mode}))
