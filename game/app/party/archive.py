"""Keeps a finished party, and reads its awards back."""

import time
from dataclasses import replace

from game.app.party import awards
from game.app.party.party import Party
from game.core.awards import Award
from game.storage.parties import PastParty, Standing
from game.storage.records import storable_time
from game.storage.store import Store


def keep(party: Party, store: Store) -> None:
    """A party of bots alone is nobody's to remember."""
    if not party.played or all(player.seat.bot for player in party.players):
        return
    prizes = party.prizes()
    standings = [
        Standing(
            replace(player.seat, control=None, crowned=False, hat=None),
            player.points,
            {prize.award.key: prize.value for prize in prizes if index in prize.holders},
        )
        for index, player in enumerate(party.players)
    ]
    standings.sort(key=lambda each: -each.points)
    store.parties.add(
        PastParty(tuple(standings), storable_time(time.time()), min(party.played, party.round_count + 1))
    )


def awards_of(standing: Standing) -> list[tuple[Award, float]]:
    return [(award, standing.awards[award.key]) for award in awards.known() if award.key in standing.awards]
