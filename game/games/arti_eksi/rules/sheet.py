"""What the duel, the solo game and the code race have in common: guesses written on a sheet."""

from dataclasses import dataclass

from game.core.errors import Illegal
from game.core.match import Action, Event
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.codes import Rules

# Far more than any game needs. It bounds a match whose players never find the secret.
MAX_LINES = 99

GUESS = "guess"
RESIGN = "resign"
TIME_UP = "time_up"
NEXT = "next"


@dataclass(frozen=True)
class Turn:
    """All that a guesser sees: which game it is, their lines, and when the turn began."""

    game: int
    lines: tuple[Line, ...]
    since: int


def guess_in(action: Action, rules: Rules) -> str:
    return rules.read(text_in(action))


def text_in(action: Action) -> str:
    text = action.data.get("code")
    if not isinstance(text, str):
        raise Illegal("the action holds no code")
    return text


def clue_event(t_ns: int, seat: int | None, line: Line) -> Event:
    return Event(
        "clue", t_ns, {"seat": seat, "guess": line.guess, "plus": line.clue.plus, "minus": line.clue.minus}
    )


def require_due(action: Action, due: Action | None) -> None:
    if due is None or (action.kind, action.seat) != (due.kind, None) or action.t_ns < due.t_ns:
        raise Illegal(f"{action.kind} is not due")
