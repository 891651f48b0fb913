"""The code race: the house writes guesses on one sheet, and anyone may stop the clock to name the secret."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import PAUSE, RESUME, SECOND, Action, Cue, Event, Json, Match, Setup
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.sheet import (
    GUESS,
    MAX_LINES,
    NEXT,
    TIME_UP,
    Turn,
    clue_event,
    guess_in,
    require_due,
)

CLAIM = "claim"
LINE = "line"  # the house writes its next guess
LAPSE = "lapse"  # it has none left, and nobody wins the secret

FIRST_LINE = 2 * SECOND
BETWEEN_LINES = 10 * SECOND
LAST_CALL = 15 * SECOND
TO_READ = 3 * SECOND  # the least that the clock has left after a wrong guess
ENTRY = 12 * SECOND
ENTRY_ON_PAD = 20 * SECOND  # a picker is slower than typing
REST = 6 * SECOND
WAIT_LINES = 2


class Phase(Enum):
    OPEN = auto()
    ENTRY = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Watch:
    """What a seat that may claim sees: the sheet, and when the clock last started."""

    game: int
    lines: tuple[Line, ...]
    since: int


@dataclass
class Hunt:
    """The race for one secret."""

    secret: str
    house: list[str]  # the guesses that the house has yet to write
    lines: list[Line] = field(default_factory=list)
    authors: list[int | None] = field(default_factory=list)  # for each line a seat, or None for the house
    back_at: dict[int, int] = field(default_factory=dict)  # the sheet's length at which a seat may claim
    winner: int | None = None


class Race(Match):
    def __init__(self, setup: Setup, rules: Rules, hunts: Sequence[Hunt]) -> None:
        super().__init__(setup)
        self.rules = rules
        self.hunts = hunts
        self.number = 0
        self.phase = Phase.OPEN
        self.claimant: int | None = None
        self.since = 0
        self.deadline = FIRST_LINE
        self.span = FIRST_LINE  # what the running clock began with
        self._stopped = (0, 0)  # the house's clock during an entry: time left, and its span

    @property
    def hunt(self) -> Hunt:
        return self.hunts[self.number]

    def waits(self, seat: int) -> int:
        """How many more lines must be written before this seat may claim."""
        return max(0, self.hunt.back_at.get(seat, 0) - len(self.hunt.lines))

    def due(self) -> Action | None:
        if self.over:
            return None
        kinds = {Phase.OPEN: LINE if self.hunt.house else LAPSE, Phase.ENTRY: TIME_UP, Phase.ENDED: NEXT}
        return Action(self.deadline, kinds[self.phase])

    def view(self, seat: int) -> Turn | Watch | None:
        lines = tuple(self.hunt.lines)
        if self.phase is Phase.ENTRY and seat == self.claimant:
            return Turn(self.number, lines, self.since)
        if self.phase is Phase.OPEN and lines and not self.waits(seat):
            return Watch(self.number, lines, self.since)
        return None

    def summary(self) -> dict[str, Json]:
        """`earliest` counts the lines that were on the sheet before the winning guess."""
        return {
            "earliest": [
                min((len(hunt.lines) - 1 for hunt in self.hunts if hunt.winner == seat), default=None)
                for seat in range(len(self.scores))
            ]
        }

    def _apply(self, action: Action) -> list[Event]:
        t_ns = action.t_ns
        if action.kind in (PAUSE, RESUME):
            return []
        if action.kind == CLAIM and action.seat is not None:
            return self._claim(t_ns, action.seat)
        if action.kind == GUESS:
            if action.seat is None or action.seat != self.claimant:
                raise Illegal(_("It is not your turn"))
            return self._guess(t_ns, action.seat, guess_in(action, self.rules))
        if action.kind == NEXT and self.phase is Phase.ENDED:
            self.number += 1
            self._run(Phase.OPEN, t_ns, FIRST_LINE)
            return [Cue("game_began", t_ns)]
        require_due(action, self.due())
        if self.claimant is not None:
            return [Cue("missed", t_ns, {"seat": self.claimant}), *self._bench(t_ns, self.claimant)]
        if action.kind == LAPSE:
            return self._end(t_ns)
        event = self._write(t_ns, None, self.hunt.house[0])
        self._run(Phase.OPEN, t_ns, self.setup.paced(BETWEEN_LINES if self.hunt.house else LAST_CALL))
        self._hurry(t_ns)
        return [event]

    def _run(self, phase: Phase, t_ns: int, span: int) -> None:
        self.phase, self.since, self.span, self.deadline = phase, t_ns, span, t_ns + span

    def _claim(self, t_ns: int, seat: int) -> list[Event]:
        if self.phase is not Phase.OPEN or not self.hunt.lines:
            raise Illegal(_("That cannot be done now"))
        if self.waits(seat):
            raise Illegal(_("Wait for more lines"))
        self._stopped = (self.deadline - t_ns, self.span)
        on_pad = (self.setup.seats[seat].control or "").startswith("pad")
        self._run(Phase.ENTRY, t_ns, self.setup.paced(ENTRY_ON_PAD if on_pad else ENTRY))
        self.claimant = seat
        return [Cue("claimed", t_ns, {"seat": seat})]

    def _guess(self, t_ns: int, seat: int, guess: str) -> list[Event]:
        event = self._write(t_ns, seat, guess)
        if guess == self.hunt.secret:
            self.hunt.winner = seat
            self.scores[seat] += 1
            return [event, *self._end(t_ns)]
        return [event, *self._bench(t_ns, seat)]

    def _write(self, t_ns: int, author: int | None, guess: str) -> Event:
        hunt = self.hunt
        hunt.lines.append(Line(guess, clue_for(hunt.secret, guess)))
        hunt.authors.append(author)
        if guess in hunt.house:
            hunt.house.remove(guess)
        return clue_event(t_ns, author, hunt.lines[-1])

    def _bench(self, t_ns: int, seat: int) -> list[Event]:
        if len(self.hunt.lines) >= MAX_LINES:
            return self._end(t_ns)
        self.hunt.back_at[seat] = len(self.hunt.lines) + WAIT_LINES
        self.claimant = None
        left, span = self._stopped
        self._run(Phase.OPEN, t_ns, max(left, self.setup.paced(TO_READ)))
        self.span = max(span, self.span)
        self._hurry(t_ns)
        return []

    def _hurry(self, t_ns: int) -> None:
        """With every seat waiting, there is nobody to give thinking time to."""
        if all(self.waits(seat) for seat in range(len(self.scores))):
            self._run(Phase.OPEN, t_ns, TO_READ)

    def _end(self, t_ns: int) -> list[Event]:
        self.claimant = None
        self._run(Phase.ENDED, t_ns, self.setup.paced(REST))
        self.over = self.number == len(self.hunts) - 1
        fields = {
            "secrets": [None] * len(self.scores),
            "secret": self.hunt.secret,
            "winners": [] if self.hunt.winner is None else [self.hunt.winner],
            "scores": list(self.scores),
        }
        return [Event("game_ended", t_ns, fields)]
