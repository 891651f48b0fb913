"""A family's shared goal: every right answer drops a star into one jar."""

from typing import NamedTuple

from game.app.party import awards
from game.app.party.party import Party
from game.core.seating import has_junior

_SECONDS_A_STAR = 20  # of play, for each player
_ROUNDED_TO = 5


class Jar(NamedTuple):
    stars: int
    goal: int

    @property
    def full(self) -> bool:
        return self.stars >= self.goal


def jar_of(party: Party) -> Jar | None:
    """Only a show with a junior has one."""
    if not (party.is_show and has_junior(player.seat for player in party.players)):
        return None
    stars = sum(player.feats.get(awards.RIGHT_ANSWERS, 0) for player in party.players)
    seconds = len(party.players) * sum(each.seconds for each in party.playlist)
    return Jar(int(stars), _ROUNDED_TO * max(1, round(seconds / _SECONDS_A_STAR / _ROUNDED_TO)))
