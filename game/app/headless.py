"""Plays a match between bots in virtual time."""

from game.core.match import AnySetup
from game.core.mode import AnyMode
from game.core.record import Record
from game.core.runner import AnyRunner, Runner
from game.storage.event_log import EventLog
from game.storage.store import Store


def play(
    mode: AnyMode, setup: AnySetup, store: Store, log: EventLog, start_ns: int = 0
) -> tuple[AnyRunner, Record]:
    runner = Runner.begin(mode, setup, store)
    runner.listeners.append(lambda event: log.write(start_ns + runner.match.now, event))
    log.match_started(start_ns, setup, [None] * len(setup.seats))
    runner.play_out()
    record = store.keep(runner)
    log.match_ended(start_ns + runner.match.now, record)
    return runner, record
