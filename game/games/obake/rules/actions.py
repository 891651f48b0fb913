"""The actions of a table game and of a speedrun."""

from typing import TypeAlias

from game.core.match import Action, SeatAction
from game.games.obake.rules.referee import SAY_FOREIGN_KEY, SAY_KEY, Referee
from game.games.obake.rules.spotlight import TAKE


class KeyPress(SeatAction, frozen=True, tag="press"):
    key: str  # one of `keys_of`
    within_ms: float = 0.0  # how far off a person's time stamp may be


# The host's actions. Each is legal at any time from the moment when it is due.
class Wait(Action, frozen=True, tag="wait"):
    """Starts the random wait before a card."""


class Show(Action, frozen=True, tag="show"):
    """Turns the card."""


class Spot(Action, frozen=True, tag="spot"):
    """Moves the spotlight to the next offer."""


class Hide(Action, frozen=True, tag="hide"):
    """Turns a blinking card face down again."""


class Tell(Action, frozen=True, tag="tell"):
    """Shows the word that should have been shouted."""


class Judge(Action, frozen=True, tag="judge"):
    """Closes the race, or the ruling on a shout."""


class Next(Action, frozen=True, tag="next"):
    """Clears the verdict away."""


ObakeAction: TypeAlias = KeyPress | Wait | Show | Spot | Hide | Tell | Judge | Next


def keys_of(referee: Referee, spotlight: bool) -> tuple[str, ...]:
    """Every key of a seat, in the order of its layout's slots."""
    if spotlight:
        return (TAKE,)
    pieces = referee.deck.pieces
    return (*pieces, SAY_KEY, SAY_FOREIGN_KEY) if len(pieces) == 5 else (*pieces, SAY_KEY)
