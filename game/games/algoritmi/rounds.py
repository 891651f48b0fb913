"""Algoritmi's rounds in a party."""

from dataclasses import replace

from game.core.game import MatchPlan, PartyRound, PartyRounds, PartyTable
from game.core.language import N_
from game.core.seating import all_on_phones
from game.games.algoritmi.content.lessons import TOGETHER
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.card import Difficulty
from game.games.algoritmi.rules.options import AlgoritmiOptions, Tempo

_SLOW_CARDS = (12, 13)  # their stories need more study than a show allows
_PICTURE_CARDS = (3, 4, 5)  # the printed cards whose rules a child can see


def _party_round(difficulty: Difficulty, title: str) -> PartyRound:
    def plan(table: PartyTable) -> MatchPlan[AlgoritmiOptions]:
        seen = tuple(table.cards_seen)
        return MatchPlan(
            MODE,
            AlgoritmiOptions(
                difficulties=(difficulty,),
                turns="secret" if all_on_phones(table.seats) else "race",
                rounds=1,
                skip=seen,
            ),
        )

    return PartyRound(difficulty, title, plan)


_EASY = _party_round("easy", N_("An easy card"))
_NORMAL = _party_round("normal", N_("A trickier card"))
_HARD = _party_round("hard", N_("A hard card"))


def _together(table: PartyTable, difficulty: Difficulty, tempo: Tempo) -> MatchPlan[AlgoritmiOptions]:
    options = AlgoritmiOptions(
        pile="endless" if tempo == "burst" else "order",
        difficulties=(difficulty,),
        rounds=1,
        turns="secret" if all_on_phones(table.seats) and tempo != "burst" else "together",
        tempo=tempo,
        skip=(*table.cards_seen, *_SLOW_CARDS),
    )
    if table.has_junior:  # picking is easier than building, even on a phone
        options = replace(options, pile="pictures", turns="together", skip=())
        unseen = tuple(number for number in _PICTURE_CARDS if number not in table.cards_seen)
        if unseen and tempo == "show" and TOGETHER in table.taught:
            options = replace(options, pile="fresh", only=unseen)
    elif options.turns == "together" and tempo == "show":
        options = replace(options, rounds=2)
    return MatchPlan(MODE, MODE.validate(options, table.seats) if table.seats else options)


_EASY_TOGETHER = PartyRound(
    "algoritmi-easy",
    N_("The mystery machine"),
    lambda table: _together(table, "easy", "show"),
    N_("My machine has a secret rule. Watch it, and guess what comes out next!"),
    77,
)
_NORMAL_TOGETHER = PartyRound(
    "algoritmi-normal",
    N_("The machine gets sly"),
    lambda table: _together(table, "normal", "show"),
    N_("I have oiled the gears. This rule has a twist in its tail."),
    92,
    suits=lambda table: not table.has_junior,
)
_HARD_TOGETHER = PartyRound(
    "algoritmi-hard",
    N_("The machine's masterpiece"),
    lambda table: _together(table, "hard", "show"),
    N_("This rule puzzled me to death. Good luck!"),
    86,
    suits=lambda table: not table.has_junior,
)
_BURST = PartyRound(
    "algoritmi-burst",
    N_("Full steam"),
    lambda table: _together(table, "easy", "burst"),
    N_("One simple rule, a few quick tests."),
    28,
)

ROUNDS = PartyRounds(
    (_EASY, _NORMAL, _HARD),
    opening=(_EASY, _EASY, _NORMAL),
    later=(_NORMAL, _HARD),
    show=(_EASY_TOGETHER, _NORMAL_TOGETHER, _HARD_TOGETHER),
    burst=_BURST,
)
