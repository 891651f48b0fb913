"""Algoritmi: work out a hidden rule from examples."""

from game.core.game import DEAL, Command, Game, Importer, MatchPlan, PartyRound, PartyRounds, PartyTable
from game.core.language import N_
from game.games.algoritmi.importer import describe_card, import_card
from game.games.algoritmi.mode import MODE, PUZZLE
from game.games.algoritmi.rules.card import Difficulty
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.summary import COPYCAT, LONE_PAWN


def _party_round(difficulty: Difficulty, title: str) -> PartyRound:
    def plan(table: PartyTable) -> MatchPlan[AlgoritmiOptions]:
        seen = tuple(table.cards_seen)
        return MatchPlan(MODE, AlgoritmiOptions(difficulties=(difficulty,), race=True, rounds=1, skip=seen))

    return PartyRound(difficulty, title, plan)


_EASY = _party_round("easy", N_("An easy card"))
_NORMAL = _party_round("normal", N_("A trickier card"))
_HARD = _party_round("hard", N_("A hard card"))

GAME = Game(
    name="algoritmi",
    stall="title/stall_algoritmi",
    modes=(MODE,),
    unlisted_modes=(PUZZLE,),
    scenes="game.games.algoritmi.scenes.index:SCENES",
    party=PartyRounds((_EASY, _NORMAL, _HARD), opening=(_EASY, _EASY, _NORMAL), later=(_NORMAL, _HARD)),
    awards=(LONE_PAWN, COPYCAT),
    commands=(Command(DEAL, "game.games.algoritmi.commands.deal"),),
    importers=(Importer(N_("a card (.tmx)"), (".tmx",), describe_card, import_card),),
)
