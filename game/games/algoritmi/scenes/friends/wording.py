"""A question's texts and pictures, for the big screen and for phones."""

from collections.abc import Sequence

from game.core.language import _
from game.core.match import Seat
from game.games.algoritmi.content.friends.dealer import DILEMMAS, VOTES
from game.games.algoritmi.content.friends.kinds import Vote
from game.games.algoritmi.rules.friends.types import Outcome, Turn


def question(turn: Turn, seats: Sequence[Seat]) -> str:
    if turn.subject is None:
        return _(VOTES[turn.number].text)
    return _(DILEMMAS[turn.number].text).format(name=seats[turn.subject].name)


def honours(outcomes: Sequence[Outcome]) -> dict[int, Vote]:
    """For each seat that has won a vote, the latest, whose hat it wears."""
    return {seat: VOTES[each.turn.number] for each in outcomes for seat in each.elected}
