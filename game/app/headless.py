"""Plays a match between bots in virtual time."""

from game.core.match import Setup
from game.core.mode import Mode
from game.core.record import Record
from game.core.runner import Runner
from game.storage.event_log import EventLog
from game.storage.store import Store


def play(mode: Mode, setup: Setup, store: Store, log: EventLog, start_ns: int = 0) -> tuple[Runner, Record]:
    runner = Runner.begin(mode, setup, store)
    runner.listeners.append(lambda event: log.write(event, start_ns))
    log.match_started(start_ns, runner.setup, [{} for _seat in setup.seats])
    runner.play_out()
    record = store.keep(runner)
    log.match_ended(start_ns + runner.match.now, record)
    return runner, record
