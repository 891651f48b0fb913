"""Algoritmi's challenge of the day: a rule to find in the lab."""

from collections.abc import Iterator

from game.core.challenge import Attempt, Challenge, Mark
from game.core.game import MatchPlan
from game.core.language import N_
from game.core.record import PlayerData
from game.games.algoritmi.contest import CONTEST
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.lab.types import LabOptions, LabSummary


def _attempts(player_data: PlayerData, name: str) -> Iterator[Attempt]:
    for games in player_data.summaries(LAB.name, LabSummary):
        lab = games.summary
        if games.names[0] == name and lab.day:
            marks: list[Mark] = ["star"] * min(lab.stars, 3) if lab.solved else ["miss"]
            yield Attempt(lab.day, games.first_at, lab.experiments if lab.solved else None, tuple(marks))


CHALLENGE = Challenge(
    N_("The rule"),
    N_("Test the machine until you know what it does."),
    lambda day: MatchPlan(LAB, LabOptions(day=day)),
    _attempts,
    CONTEST.figure_text,
    (2, 4, 6, 9, 14),
    results=True,  # it explains the rule
)
