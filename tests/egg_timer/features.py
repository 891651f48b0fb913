from game.core.game import Features, MatchPlan, PartyRound, PartyRounds

from .mode import MODE
from .rules import NEAREST, EggOptions

_ROUND = PartyRound("soft-egg", "A soft egg", lambda _table: MatchPlan(MODE, EggOptions(longest=4)))

FEATURES = Features(
    modes=(MODE,),
    party=PartyRounds(choices=(_ROUND,), opening=(), later=(_ROUND,)),
    awards=(NEAREST,),
)
