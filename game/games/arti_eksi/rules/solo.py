"""One player against the computer's secret. The score is the number of guesses, or 0 for giving up."""

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import PAUSE, RESUME, Action, Event, Json, Match, Setup
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.sheet import GUESS, MAX_LINES, RESIGN, Turn, clue_event, guess_in


class Solo(Match):
    def __init__(self, setup: Setup, rules: Rules, secret: str, day: str | None) -> None:
        super().__init__(setup)
        self.rules = rules
        self.secret = secret
        self.day = day  # the date of a daily secret
        self.lines: list[Line] = []
        self._since = 0

    @property
    def found(self) -> bool:
        return bool(self.lines) and self.lines[-1].guess == self.secret

    def due(self) -> None:
        return None

    def view(self, seat: int) -> Turn:
        return Turn(1, tuple(self.lines), self._since)

    def standings(self) -> list[tuple[int, ...]]:
        return [(self.found, -len(self.lines))]

    def winners(self) -> list[int]:
        return [0] if self.found else []

    def summary(self) -> dict[str, Json]:
        return {"found": self.found, "guesses": len(self.lines), "day": self.day}

    def _apply(self, action: Action) -> list[Event]:
        if action.kind in (PAUSE, RESUME):
            return []
        if action.kind not in (GUESS, RESIGN) or action.seat is None:
            raise Illegal(_("That cannot be done now"))
        events = []
        if action.kind == GUESS:
            guess = guess_in(action, self.rules)
            self.lines.append(Line(guess, clue_for(self.secret, guess)))
            self._since = action.t_ns
            events.append(clue_event(action.t_ns, 0, self.lines[-1]))
        if action.kind == RESIGN or self.found or len(self.lines) >= MAX_LINES:
            self.over = True
            self.scores = [len(self.lines) if self.found else 0]
            fields = {
                "secrets": [None],
                "secret": self.secret,
                "winners": self.winners(),
                "scores": list(self.scores),
            }
            events.append(Event("game_ended", action.t_ns, fields))
        return events
