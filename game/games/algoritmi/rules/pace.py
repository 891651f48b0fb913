"""How long the table waits for each thing."""

from game.core.match import MS, SECOND
from game.games.algoritmi.rules.card import Card

GEARS = 1400 * MS  # the test goes in and the gears turn
SCORING = 4200 * MS

# In a race:
THINKING = 30 * SECOND  # from the test's start until nobody more may claim a turn
LAST_CALL = 5 * SECOND  # but at least this long after each pawn
CLAIMED = 10 * SECOND  # to place, once the turn is one's own
CHOOSING = 15 * SECOND

_LETTER = 60 * MS


def story(card: Card) -> int:
    return 5 * SECOND + _LETTER * (len(card.story or "") + len(card.note or ""))


def explanation(card: Card) -> int:
    return 10 * SECOND + _LETTER * len(card.explanation)
