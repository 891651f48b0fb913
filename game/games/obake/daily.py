"""Obake Catch's challenge of the day: ten cards against the clock."""

from collections.abc import Iterator

from game.core.challenge import Attempt, Challenge, Mark
from game.core.game import MatchPlan
from game.core.language import N_, _
from game.core.record import PlayerData
from game.games.obake.content import run_words
from game.games.obake.rules import laps
from game.games.obake.rules.category import DAILY, GAME, Board, Category
from game.games.obake.rules.options import RunOptions
from game.games.obake.speedrun_mode import SPEEDRUN


def _options(day: str | None) -> RunOptions:
    return RunOptions(deck="bath", rules=(), cards=10, run=DAILY, date=day)


def _attempts(player_data: PlayerData, name: str) -> Iterator[Attempt]:
    category = Category.of(_options(None))
    for record in player_data.history(GAME, board=str(Board(category, DAILY)), player=name, attempts=True):
        run = record.summary_as(laps.RunSummary)
        if run and run.date and run.shown:
            cards = laps.unpack(run, category.referee.deck)
            marks: list[Mark] = ["hit" if lap.right else "miss" for lap in cards]
            score = record.scores[0] if record.finished else None
            yield Attempt(run.date, record.ended_at, score, tuple(marks), record.finished)


CHALLENGE = Challenge(
    N_("Ten cards"),
    N_("One run against the clock, with no second try."),
    lambda day: MatchPlan(SPEEDRUN, _options(day)),
    _attempts,
    lambda ms: _("{count} s").format(count=run_words.time_text(ms)),
    (7000, 9000, 12_000, 15_000, 20_000),
    lambda ms: str(ms // 1000),
)
