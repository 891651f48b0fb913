"""The room's ruling on a word that was shouted."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.match import MS
from game.games.obake.rules.card_rules import Answer

SHOUT_TIME, RULING_TIME = 1500 * MS, 3500 * MS
LAST_VOTE_PAUSE = 400 * MS  # so that the deciding vote is seen to land


class Ruling(Struct, frozen=True):
    shouter: int
    voters: frozenset[int]  # the other people
    keys: tuple[str, str]  # each voter's key for "right", and for "wrong"
    closes_ns: int  # of the shout, and then of the vote
    word: Answer | None = None  # once it is shown
    told_ns: int = 0
    ayes: frozenset[int] = frozenset()
    noes: frozenset[int] = frozenset()

    @property
    def upheld(self) -> bool:
        """A tie, or no vote at all, goes to the shouter."""
        return len(self.ayes) >= len(self.noes)

    def may_vote(self, seat: int) -> bool:
        return self.word is not None and seat in self.voters - self.ayes - self.noes

    def with_vote(self, seat: int, key: str, t_ns: int) -> "Ruling":
        if not self.may_vote(seat) or key not in self.keys:
            return self
        aye = key == self.keys[0]
        voted = replace(self, ayes=self.ayes | {seat}) if aye else replace(self, noes=self.noes | {seat})
        certain = 2 * len(voted.ayes) >= len(self.voters) or 2 * len(voted.noes) > len(self.voters)
        return replace(voted, closes_ns=min(self.closes_ns, t_ns + LAST_VOTE_PAUSE)) if certain else voted
