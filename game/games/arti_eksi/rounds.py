"""Artı-Eksi's rounds in a party."""

from dataclasses import replace

from game.core.game import AnyMatchPlan, MatchPlan, PartyRound, PartyRounds, PartyTable
from game.core.language import N_
from game.core.seating import all_on_phones
from game.games.arti_eksi.mode import DUEL, RACE
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.rules.options import (
    DuelOptions,
    QuizOptions,
    RaceOptions,
    SheetsOptions,
    TeamOptions,
)
from game.games.arti_eksi.rules.team import split
from game.games.arti_eksi.sheets_mode import SHEETS
from game.games.arti_eksi.team_mode import TEAM


def _party_round(key: str, title: str, length: int = 4, words: str = "") -> PartyRound:
    """Two players duel. More of them race, or each have a sheet if all have phones."""

    def plan(table: PartyTable) -> AnyMatchPlan:
        if len(table.seats) > 2 and all_on_phones(table.seats):
            return MatchPlan(SHEETS, SheetsOptions(length=length, words=words))
        if len(table.seats) > 2:
            return MatchPlan(RACE, RaceOptions(length=length, words=words))
        duel = DuelOptions(
            length=length, words=words, games=1, secrets="computer", equal_turns=True, timer=45
        )
        return MatchPlan(DUEL, duel)

    return PartyRound(key, title, plan)


_THREE_DIGITS = _party_round("three-digits", N_("Three digits"), 3)
_FOUR_DIGITS = _party_round("four-digits", N_("Four digits"))

# The points are set so that the winner of any round of a show scores about 40.
_TEAM_DUEL = TeamOptions(turns=7, seconds=30, marked=True, until_cracked=True, prize=10, mark_points=5)
_QUIZ = QuizOptions(count=2, worth=3)
_JUNIOR_QUIZ = QuizOptions(count=3, worth=2)  # its questions are quicker, so there are more
_SMALL_TABLE = 2  # more people wait too long for the slowest to check four digits


def _own_sheets(table: PartyTable) -> AnyMatchPlan:
    """Someone at the keyboard may have joined since the playlist was made."""
    if all_on_phones(table.seats):
        return MatchPlan(SHEETS, SheetsOptions(length=3 if table.has_junior else 4, marked=True, worth=5))
    return _usual_quiz(table)


def _no_junior_is_alone(table: PartyTable) -> bool:
    return not table.has_junior or not any(
        all(table.seats[seat].junior for seat in team) for team in split(table.seats)
    )


def _quiz(table: PartyTable, options: QuizOptions, finale: bool = False) -> AnyMatchPlan:
    """A junior cannot read the rules card, so their first quiz outside a finale has a practice."""
    first, junior = not any(key.startswith(QUIZ.name) for key in table.taught), table.has_junior
    practice = junior and first and not finale
    return MatchPlan(QUIZ, replace(options, marked=True, one_clue=junior, brisk=junior, practice=practice))


def _usual_quiz(table: PartyTable) -> AnyMatchPlan:
    return _quiz(table, _JUNIOR_QUIZ if table.has_junior else _QUIZ)


_SHOW = (
    PartyRound(
        "own-sheets",
        N_("Own sheets"),
        _own_sheets,
        N_("One secret for you all. No peeking at your neighbour's phone!"),
        seconds=100,
        suits=lambda table: all_on_phones(table.seats),
    ),
    PartyRound(
        "code-quiz",
        N_("Code quiz"),
        _usual_quiz,
        N_("I have a secret, and I am terrible at keeping it."),
        seconds=62,
    ),
    PartyRound(
        "team-duel",
        N_("Team duel"),
        lambda _table: MatchPlan(TEAM, _TEAM_DUEL),
        N_("Left against right! One wheel each, so do talk to each other."),
        seconds=45,
        suits=_no_junior_is_alone,
        social=True,
        crowd_opener=True,
    ),
    PartyRound(
        "long-code-quiz",
        N_("Four-digit quiz"),
        lambda table: _quiz(table, replace(_QUIZ, length=4)),
        N_("You guessed my old codes, so I have added a digit."),
        seconds=58,
        suits=lambda table: len(table.seats) <= _SMALL_TABLE and not table.has_junior,
    ),
    PartyRound(
        "long-team-duel",
        N_("Four-wheel duel"),
        lambda _table: MatchPlan(TEAM, replace(_TEAM_DUEL, length=4, mark_points=4)),
        N_("You guessed my old codes, so I have added a digit."),
        seconds=48,
        suits=lambda table: len(table.seats) > _SMALL_TABLE and not table.has_junior,
        social=True,
    ),
)
_BURST = PartyRound(
    "code-burst",
    N_("Code quiz"),
    lambda table: _quiz(table, QuizOptions(count=2), finale=True),
    N_("Two last secrets. Quickly now!"),
    seconds=50,
)

ROUNDS = PartyRounds(
    choices=(
        _THREE_DIGITS,
        _FOUR_DIGITS,
        _party_round("five-digits", N_("Five digits"), 5),
        _party_round("english", N_("English words"), words="en"),
        _party_round("turkish", N_("Turkish words"), words="tr"),
        _party_round("finnish", N_("Finnish words"), words="fi"),
        _party_round("japanese", N_("Japanese words"), words="ja"),
    ),
    opening=(_THREE_DIGITS, _THREE_DIGITS),
    later=(_FOUR_DIGITS,),
    final=_party_round("final", N_("The final duel")),
    show=_SHOW,
    burst=_BURST,
)
