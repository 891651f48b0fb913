"""The rounds that a party can hold, and the order in which they usually come."""

from collections.abc import Sequence
from itertools import pairwise

from game.app import catalogue
from game.core.game import Game, PartyRound

MAX_ROUNDS = 99
LENGTHS = {10: 4, 20: 7, 40: 13}  # minutes, and the rounds that fill them
USUAL_ROUNDS = LENGTHS[20]
MINUTES_A_ROUND = 3


def _games_by_round() -> dict[PartyRound, Game]:
    return {
        each: game for game in catalogue.GAMES for each in (*game.party.choices, game.party.final) if each
    }


def by_key() -> dict[str, PartyRound]:
    return {each.key: each for each in _games_by_round()}


def game_of(party_round: PartyRound) -> Game:
    return _games_by_round()[party_round]


def final() -> PartyRound:
    """The round in which the two leaders meet."""
    return next(game.party.final for game in catalogue.GAMES if game.party.final)


def usual(count: int) -> list[PartyRound]:
    """The games take turns, and each grows harder."""
    playlist = []
    for index in range(count):
        turn, game = divmod(index, len(catalogue.GAMES))
        rounds = catalogue.GAMES[game].party
        past_opening = turn - len(rounds.opening)
        playlist.append(
            rounds.opening[turn] if past_opening < 0 else rounds.later[past_opening % len(rounds.later)]
        )
    return playlist


def repeats_a_game(playlist: Sequence[PartyRound]) -> bool:
    return any(game_of(one) is game_of(other) for one, other in pairwise(playlist))
