"""Starts matches and plays them for the tests."""

from pathlib import Path

from game.core.match import SECOND, Action, Seat, Setup
from game.core.runner import Runner, verify
from game.storage.store import Store

NOWHERE = Path("/nonexistent")


class Table:
    def __init__(self, mode, bots=(None, None), seed=1, slow=False, **options):
        seats = tuple(Seat(f"P{index}", bot, index) for index, bot in enumerate(bots))
        self.runner = Runner.begin(mode, Setup(mode.name, seed, seats, options, True, slow), Store(NOWHERE))
        self.match = self.runner.match
        self.events = []
        self.runner.listeners.append(self.events.append)

    def do(self, kind, seat=None, **data):
        self.runner.apply(Action(self.match.now + SECOND // 10, kind, seat, data))

    def wait(self):
        """Lets the next deadline pass."""
        self.runner.apply(self.match.due())

    def logged(self, name):
        return [dict(event.fields) for event in self.events if event.name == name]

    def replayed(self):
        return verify(self.runner.mode, self.runner.replay())
