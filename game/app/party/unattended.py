"""Plays a party between bots in virtual time."""

from game.app import catalogue, headless
from game.app.party.party import Party, PartyEnded
from game.storage.event_log import EventLog
from game.storage.store import Store


def play(party: Party, store: Store, log: EventLog) -> None:
    t_ns = 0
    while not party.over:
        setup = party.deal()
        runner, _record = headless.play(catalogue.modes()[setup.game], setup, store, log, t_ns)
        if not runner.match.over:
            raise RuntimeError(f"the bots left a round of {setup.game} unfinished")
        t_ns += runner.match.now
        party.score(runner.match)
    log.write(t_ns, PartyEnded(party.scores))
