"""Artı-Eksi's challenge of the day: a number of four digits."""

from collections.abc import Iterator

from game.core.challenge import Attempt, Challenge, Mark
from game.core.game import MatchPlan
from game.core.language import N_
from game.core.match import Seat
from game.core.record import PlayerData
from game.games.arti_eksi.mode import SOLO
from game.games.arti_eksi.rules.options import SoloOptions
from game.games.arti_eksi.rules.solo import SoloSummary


def _attempts(player_data: PlayerData, name: str) -> Iterator[Attempt]:
    board = SOLO.board(SOLO.setup(0, [Seat(name)], SoloOptions(daily=True)))
    for record in player_data.history(SOLO.name, board=board, player=name):
        if (game := record.summary_as(SoloSummary)) and game.day:
            marks: list[Mark] = ["try"] * min(game.guesses - game.found, 99)
            marks.append("hit" if game.found else "miss")
            yield Attempt(game.day, record.ended_at, game.guesses if game.found else None, tuple(marks))


CHALLENGE = Challenge(
    N_("The code"),
    N_("Four digits. Find them in as few guesses as you can."),
    lambda day: MatchPlan(SOLO, SoloOptions(daily=True, day=day)),
    _attempts,
    SOLO.score_text,
    (4, 5, 6, 7, 8),
)
