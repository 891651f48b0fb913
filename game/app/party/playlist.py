"""The rounds that a party can hold, and the order in which they usually come."""

from collections.abc import Sequence
from functools import cache

from game.app import catalogue
from game.core.game import Game, PartyRound

MAX_ROUNDS = 99
LENGTHS = {10: 4, 20: 7, 40: 13}  # minutes, and the rounds that fill them
USUAL_ROUNDS = LENGTHS[20]


def is_show(party_round: PartyRound) -> bool:
    return party_round not in game_of(party_round).party.choices


def finale_of(game: Game) -> list[PartyRound]:
    """Its legs."""
    return list(filter(None, (game.party.burst, game.party.last_leg)))


def _rounds_of(game: Game) -> tuple[PartyRound, ...]:
    return tuple(filter(None, (*game.party.show, *game.party.choices, game.party.final, *finale_of(game))))


def by_key() -> dict[str, PartyRound]:
    return {each.key: each for game in catalogue.GAMES for each in _rounds_of(game)}


@cache
def game_of(party_round: PartyRound) -> Game:
    return next(game for game in catalogue.GAMES if party_round in _rounds_of(game))


def final() -> PartyRound:
    """The round in which the two leaders meet."""
    return next(game.party.final for game in catalogue.GAMES if game.party.final)


def usual(count: int, games: Sequence[Game] = ()) -> list[PartyRound]:
    """A classic party: the games take turns, and each grows harder."""
    playlist, games = [], games or catalogue.GAMES
    for index in range(count):
        turn, game = divmod(index, len(games))
        rounds = games[game].party
        past_opening = turn - len(rounds.opening)
        playlist.append(
            rounds.opening[turn] if past_opening < 0 else rounds.later[past_opening % len(rounds.later)]
        )
    return playlist
