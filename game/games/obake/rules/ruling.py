"""The ruling on a shouted word. It stands unless someone objects, and only then does the room vote."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.match import MS
from game.games.obake.rules.card_rules import Answer

SHOUT_TIME = 1500 * MS
OBJECTION_TIME, RULING_TIME = 1600 * MS, 3500 * MS  # both from when the word shows
LAST_VOTE_PAUSE = 400 * MS  # so that the deciding vote is seen to land


class Ruling(Struct, frozen=True):
    shouter: int
    voters: frozenset[int]  # the other people
    keys: tuple[str, str]  # each voter's key for "right", and for "wrong"
    closes_ns: int  # of the shout, then of the time to object, and then of any vote
    word: Answer | None = None  # once it is shown
    told_ns: int = 0
    ayes: frozenset[int] = frozenset()
    noes: frozenset[int] = frozenset()

    @property
    def upheld(self) -> bool:
        """A tie, or no vote at all, goes to the shouter."""
        return len(self.ayes) >= len(self.noes)

    @property
    def _settled(self) -> bool:
        return 2 * len(self.ayes) >= len(self.voters) or 2 * len(self.noes) > len(self.voters)

    def may_vote(self, seat: int) -> bool:
        return self.word is not None and seat in self.voters - self.ayes - self.noes

    def with_vote(self, seat: int, key: str, t_ns: int, vote_ns: int) -> "Ruling":
        """The first objection opens a vote, which closes `vote_ns` after the word showed."""
        if not self.may_vote(seat) or key not in self.keys:
            return self
        aye = key == self.keys[0]
        voted = replace(self, ayes=self.ayes | {seat}) if aye else replace(self, noes=self.noes | {seat})
        if not aye and not self.noes and not self._settled:
            voted = replace(voted, closes_ns=self.told_ns + vote_ns)
        return (
            replace(voted, closes_ns=min(voted.closes_ns, t_ns + LAST_VOTE_PAUSE))
            if voted._settled
            else voted
        )
