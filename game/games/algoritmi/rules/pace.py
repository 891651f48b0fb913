"""How long the table waits for each thing."""

from typing import NamedTuple

from game.core.choosing import Pace
from game.core.match import MS, SECOND
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.options import Tempo

GEARS = 1400 * MS  # the test goes in and the gears turn
SCORING = 4200 * MS

# On a show's stage, where the machine is seen at work:
STAGED_OPENING = 3400 * MS
STAGED_REVEAL = 3600 * MS

# In a race:
THINKING = 30 * SECOND  # from the test's start until nobody more may claim a turn
LAST_CALL = 5 * SECOND  # but at least this long after each pawn
CLAIMED = 10 * SECOND  # to place, once the turn is one's own
CHOOSING = 15 * SECOND


class ReadingTime(NamedTuple):
    least: int
    per_letter: int

    def of(self, *texts: str | None) -> int:
        return self.least + self.per_letter * sum(len(text or "") for text in texts)


class Timings(NamedTuple):
    story: ReadingTime
    explanation: ReadingTime
    # When all pick together:
    question: Pace
    reveal: int


TIMINGS: dict[Tempo, Timings] = {
    "table": Timings(
        ReadingTime(5 * SECOND, 60 * MS),
        ReadingTime(10 * SECOND, 60 * MS),
        Pace(30 * SECOND, 7 * SECOND),
        3500 * MS,
    ),
    # The story stays on screen during the tests, so a show need not wait for it.
    "show": Timings(
        ReadingTime(1500 * MS, 12 * MS),
        ReadingTime(3 * SECOND, 20 * MS),
        Pace(12 * SECOND, 2500 * MS),
        2000 * MS,
    ),
    "burst": Timings(
        ReadingTime(1 * SECOND, 0), ReadingTime(3 * SECOND, 0), Pace(8 * SECOND, 2 * SECOND), 1900 * MS
    ),
}
# When all build in secret. It takes longer than picking an offer.
BUILDING: dict[Tempo, Pace] = {
    "table": Pace(60 * SECOND, 15 * SECOND),
    "show": Pace(25 * SECOND, 7 * SECOND),
    "burst": Pace(15 * SECOND, 4 * SECOND),
}


def story(card: Card, tempo: Tempo) -> int:
    return TIMINGS[tempo].story.of(card.story, card.note)


def explanation(card: Card, tempo: Tempo) -> int:
    return TIMINGS[tempo].explanation.of(card.explanation)
