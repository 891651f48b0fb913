"""What a seat, or the room, may know."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.events import Ending

Lines: TypeAlias = tuple[Line, ...]


class DuelPhase(Enum):
    SECRETS = auto()
    GUESSING = auto()
    ANSWERING = auto()  # spoken clues: the secret's keeper owes a clue
    VOTING = auto()  # the check found one player's clues wrong
    ENDED = auto()


class RacePhase(Enum):
    OPEN = auto()
    ENTRY = auto()  # a player has stopped the clock
    ENDED = auto()


@dataclass(frozen=True)
class Check:
    """Both secrets beside both pages, as the players compare them after a game."""

    secrets: tuple[str, ...]
    lines: tuple[Lines, ...]

    def true_lines(self, seat: int) -> Lines:
        return tuple(
            Line(guess, clue_for(self.secrets[1 - seat], guess)) for guess, _clue in self.lines[seat]
        )

    def wrong_rows(self, seat: int) -> list[int]:
        """The rows of this seat's page where the other player gave a wrong clue."""
        pairs = zip(self.lines[seat], self.true_lines(seat), strict=True)
        return [row for row, (given, true) in enumerate(pairs) if given != true]

    def erred(self) -> list[int]:
        """The seats that gave a wrong clue."""
        return [seat for seat in (0, 1) if self.wrong_rows(1 - seat)]


@dataclass(frozen=True, kw_only=True)
class CodeView:
    rules: Rules = field(compare=False)  # the same all through a match, and a word list is slow to compare
    since: int  # when the turn or the clock last started
    over: bool


@dataclass(frozen=True, kw_only=True)
class DuelView(CodeView):
    phase: DuelPhase
    actor: int  # the seat that the game waits for
    deadline: int | None
    lines: tuple[Lines, ...]  # each seat's guesses in this game
    found: tuple[bool, ...]
    peeks: tuple[int, ...]
    pending: str  # the guess that awaits a spoken clue
    game_winners: tuple[int | None, ...]  # of each game so far, this one included
    ending: Ending | None
    leaders: tuple[int, ...]  # of the whole sheet, after its tie-break
    own_secret: str | None  # never in the room's view
    check: Check | None  # once the secrets are shown

    @property
    def game_number(self) -> int:
        return len(self.game_winners)

    @property
    def winner(self) -> int | None:
        return self.game_winners[-1]


@dataclass(frozen=True, kw_only=True)
class SoloView(CodeView):
    lines: Lines
    found: bool
    day: str | None  # the date of a daily secret
    secret: str | None  # once the game is over


@dataclass(frozen=True, kw_only=True)
class RaceView(CodeView):
    phase: RacePhase
    round: int  # from 0
    deadline: int
    span: int  # the time that the running clock began with
    lines: Lines
    authors: tuple[int | None, ...]  # for each line a seat, or None for the house
    last_call: bool  # the house has written its last guess
    claimant: int | None
    waits: tuple[int, ...]  # the lines that each seat must still sit out
    scores: tuple[int, ...]
    winner: int | None
    secret: str | None  # once the round has ended
