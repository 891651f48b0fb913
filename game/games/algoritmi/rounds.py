"""Algoritmi's rounds in a party."""

from dataclasses import replace

from game.core.chance import Stream
from game.core.game import MatchPlan, PartyRound, PartyRounds, PartyTable
from game.core.language import N_
from game.core.seating import all_on_phones
from game.games.algoritmi.friends_mode import FRIENDS
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.card import Difficulty
from game.games.algoritmi.rules.options import AlgoritmiOptions, Tempo

_SLOW_CARDS = (12, 13)  # their stories need more study than a show allows
# A junior's one card pays the rest of its points for speed, since the helping hand shares those with them.
_JUNIOR_BONUS = 9
_RULE_CYCLE = 60  # a multiple of each difficulty's number of picture rules
# The two cards of a round on the stage, by the round's difficulty. A round adds one step at most.
_STAGED_CARDS: dict[Difficulty, tuple[Difficulty, ...]] = {
    "easy": ("easy", "easy"),
    "normal": ("easy", "normal"),
    "hard": ("normal", "hard"),
}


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
    # Picking is easier for a junior than building, even on a phone.
    if all_on_phones(table.seats) and tempo == "show" and not table.has_junior:
        seen = (*table.cards_seen, *_SLOW_CARDS)
        options = AlgoritmiOptions(
            difficulties=(difficulty,), rounds=1, turns="secret", tempo=tempo, skip=seen, worth=3
        )
    else:
        cards = (difficulty,) if table.has_junior else _STAGED_CARDS[difficulty]
        if tempo == "burst":  # one card pays too little to make up a head start
            cards = (difficulty, difficulty)
        options = AlgoritmiOptions(
            pile="pictures",
            difficulties=cards,
            rounds=len(cards),
            turns="together",
            tempo=tempo,
            staged=True,
            first_rule=Stream(table.seed, "rules").below(_RULE_CYCLE) + table.earlier * len(cards),
        )
        if tempo == "show":  # a round's winner scores about 40
            options = replace(options, worth=2, bonus=_JUNIOR_BONUS if table.has_junior else options.bonus)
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
    78,
    suits=lambda table: not table.has_junior,
)
_HARD_TOGETHER = PartyRound(
    "algoritmi-hard",
    N_("The machine's masterpiece"),
    lambda table: _together(table, "hard", "show"),
    N_("This rule puzzled me to death. Good luck!"),
    79,
    suits=lambda table: not table.has_junior,
)
_FRIENDS = PartyRound(
    "algoritmi-friends",
    FRIENDS.title,
    FRIENDS.plan_for,
    N_("Tonight the secret rule is one of you. How well do you know each other?"),
    105,
    social=True,
)
_BURST = PartyRound(
    "algoritmi-burst",
    N_("Full steam"),
    lambda table: _together(table, "easy", "burst"),
    N_("Two simple rules, a few quick tests."),
    55,
)

ROUNDS = PartyRounds(
    (_EASY, _NORMAL, _HARD),
    opening=(_EASY, _EASY, _NORMAL),
    later=(_NORMAL, _HARD),
    show=(_EASY_TOGETHER, _FRIENDS, _NORMAL_TOGETHER, _HARD_TOGETHER),
    burst=_BURST,
)
