"""What the players and the host can do."""

from typing import TypeAlias

from game.core.errors import Illegal
from game.core.match import Action, SeatAction, Timed

# Far more guesses than any game needs. It ends a match whose players never find the secret.
MAX_LINES = 99


class Guess(SeatAction, frozen=True, tag="guess"):
    code: str


class Resign(SeatAction, frozen=True, tag="resign"):
    pass


class KeepSecret(SeatAction, frozen=True, tag="secret"):
    code: str | None = None  # None takes the secret that the computer dealt


class Peek(SeatAction, frozen=True, tag="peek"):
    pass


class GiveClue(SeatAction, frozen=True, tag="clue"):
    plus: int
    minus: int


class CallCheck(SeatAction, frozen=True, tag="check"):
    pass


class Vote(SeatAction, frozen=True, tag="vote"):
    void: bool


class Claim(SeatAction, frozen=True, tag="claim"):
    """Stops the race's clock, to name the secret."""


class TimeUp(Action, frozen=True, tag="time_up"):
    pass


class NextGame(Action, frozen=True, tag="next"):
    pass


class HouseGuess(Action, frozen=True, tag="line"):
    pass


class EndLastCall(Action, frozen=True, tag="lapse"):
    """The house has no guesses left, so nobody wins the secret."""


DuelAction: TypeAlias = Guess | Resign | KeepSecret | Peek | GiveClue | CallCheck | Vote | TimeUp | NextGame
SoloAction: TypeAlias = Guess | Resign
RaceAction: TypeAlias = Guess | Claim | TimeUp | NextGame | HouseGuess | EndLastCall


def require_due(t_ns: int, action: Action, due: Timed[Action] | None) -> None:
    if due is None or action != due.action or t_ns < due.t_ns:
        raise Illegal(f"{action.__struct_config__.tag} is not due")
