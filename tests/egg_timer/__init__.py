"""Egg Timer, the worked example of the developer's guide: press your key when you think the egg is done."""

from game.core.game import Game, MatchPlan, PartyRound, PartyRounds

from .mode import MODE
from .rules import NEAREST, EggOptions

_ROUND = PartyRound("soft-egg", "A soft egg", lambda _table: MatchPlan(MODE, EggOptions(longest=4)))

GAME = Game(
    name="egg-timer",
    stall="title/stall_algoritmi",  # a real game draws its own
    modes=(MODE,),
    scenes=f"{__name__}.scenes:SCENES",
    party=PartyRounds(choices=(_ROUND,), opening=(), later=(_ROUND,)),
    awards=(NEAREST,),
)
