"""One player against the computer's secret. The score is the number of guesses, or 0 for giving up."""

from msgspec import Struct

from game.core.match import Match, Setup, Summary
from game.games.arti_eksi.rules.actions import MAX_LINES, Guess, Resign, SoloAction
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.events import ClueWritten, SecretRevealed, SoloEvent
from game.games.arti_eksi.rules.options import SoloOptions
from game.games.arti_eksi.rules.views import SoloView


class SoloDeal(Struct, frozen=True):
    language: str
    secret: str
    day: str | None  # the date of a daily secret


class SoloSummary(Summary, frozen=True):
    found: bool
    guesses: int
    day: str | None
    raced: bool = False  # against a rival, so the secret may have been known


class Solo(Match[SoloOptions, SoloAction, SoloEvent, SoloView]):
    def __init__(self, setup: Setup[SoloOptions], rules: Rules, dealt: SoloDeal) -> None:
        super().__init__(setup)
        self.rules = rules
        self.secret = rules.read(dealt.secret)
        self.day = dealt.day
        self.lines: list[Line] = []
        self._since = 0

    @property
    def found(self) -> bool:
        return bool(self.lines) and self.lines[-1].guess == self.secret

    def due(self) -> None:
        return None

    def view(self, seat: int | None) -> SoloView:
        return SoloView(
            rules=self.rules,
            since=self._since,
            over=self.over,
            lines=tuple(self.lines),
            found=self.found,
            day=self.day,
            secret=self.secret if self.over else None,
        )

    def standings(self) -> list[tuple[int, ...]]:
        return [(self.found, -len(self.lines))]

    def winners(self) -> list[int]:
        return [0] if self.found else []

    def summary(self) -> SoloSummary:
        return SoloSummary(self.found, len(self.lines), self.day, bool(self.setup.rival))

    def _apply(self, t_ns: int, action: SoloAction) -> list[SoloEvent]:
        events: list[SoloEvent] = []
        if isinstance(action, Guess):
            guess = self.rules.read(action.code)
            self.lines.append(Line(guess, clue_for(self.secret, guess)))
            self._since = t_ns
            events.append(ClueWritten(0, guess, *self.lines[-1].clue))
        if isinstance(action, Resign) or self.found or len(self.lines) >= MAX_LINES:
            self.over = True
            self.scores = [len(self.lines) if self.found else 0]
            events.append(SecretRevealed((None,), self.secret, tuple(self.winners()), tuple(self.scores)))
        return events
