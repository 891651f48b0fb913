"""The code race: the house writes guesses on one sheet, and anyone may stop the clock to name the secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec

from game.core.awards import CODEBREAKER, Award
from game.core.controls import PadButton
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import SECOND, Match, Setup, Summary, Timed
from game.games.arti_eksi.rules.actions import (
    MAX_LINES,
    Claim,
    EndLastCall,
    Guess,
    HouseGuess,
    NextGame,
    RaceAction,
    TimeUp,
    require_due,
)
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.events import (
    Claimed,
    ClueWritten,
    GameBegan,
    RaceEvent,
    SecretRevealed,
    TimeRanOut,
)
from game.games.arti_eksi.rules.options import RaceOptions
from game.games.arti_eksi.rules.views import RacePhase, RaceView

FIRST_LINE = 2 * SECOND
BETWEEN_LINES = 10 * SECOND
LAST_CALL = 15 * SECOND
TO_READ = 3 * SECOND  # the least that the clock has left after a wrong guess
ENTRY = 12 * SECOND
ENTRY_ON_PAD = 20 * SECOND  # picking keys with a pad is slower than typing
REST = 6 * SECOND
WAIT_LINES = 2


class DealtRound(msgspec.Struct, frozen=True):
    secret: str
    house: tuple[str, ...]  # the house's guesses are dealt beforehand, so that a replay needs no solver


class RaceDeal(msgspec.Struct, frozen=True):
    language: str
    rounds: tuple[DealtRound, ...] = msgspec.field(name="hunts")


class RaceSummary(Summary, frozen=True):
    earliest: list[int | None]  # for each seat, the fewest lines that it needed to name a secret


@dataclass
class RaceRound:
    """The race for one secret."""

    secret: str
    house: list[str]  # the guesses that the house has yet to write
    lines: list[Line] = field(default_factory=list)
    authors: list[int | None] = field(default_factory=list)
    back_at: dict[int, int] = field(default_factory=dict)  # the sheet's length at which a seat may claim
    winner: int | None = None


class Race(Match[RaceOptions, RaceAction, RaceEvent, RaceView]):
    def __init__(self, setup: Setup[RaceOptions], rules: Rules, dealt: RaceDeal) -> None:
        super().__init__(setup)
        if len(dealt.rounds) != setup.options.count:
            raise Illegal("the deal does not fit the options")
        self.rules = rules
        self.rounds = [
            RaceRound(rules.read(each.secret), [rules.read(guess) for guess in each.house[:MAX_LINES]])
            for each in dealt.rounds
        ]
        if any(each.secret in each.house for each in self.rounds):
            raise Illegal("the house never writes the secret")
        self.number = 0
        self.claimant: int | None = None
        self._stopped_clock = (0, 0)  # the house's clock during an entry: the time left, and its span
        self._start_clock(RacePhase.OPEN, 0, FIRST_LINE)

    @property
    def round(self) -> RaceRound:
        return self.rounds[self.number]

    def due(self) -> Timed[RaceAction] | None:
        if self.over:
            return None
        if self.phase is RacePhase.OPEN:
            return Timed(self.deadline, HouseGuess() if self.round.house else EndLastCall())
        return Timed(self.deadline, TimeUp() if self.phase is RacePhase.ENTRY else NextGame())

    def view(self, seat: int | None) -> RaceView:
        return RaceView(
            rules=self.rules,
            since=self.since,
            over=self.over,
            phase=self.phase,
            round=self.number,
            deadline=self.deadline,
            span=self.span,
            lines=tuple(self.round.lines),
            authors=tuple(self.round.authors),
            last_call=not self.round.house,
            claimant=self.claimant,
            waits=self._waits(),
            scores=tuple(self.scores),
            winner=self.round.winner,
            secret=self.round.secret if self.phase is RacePhase.ENDED else None,
        )

    def summary(self) -> RaceSummary:
        return RaceSummary([self._earliest(seat) for seat in range(len(self.scores))])

    def feats(self, seat: int) -> Mapping[Award, float]:
        earliest = self._earliest(seat)
        return {} if earliest is None else {CODEBREAKER: earliest}

    def _earliest(self, seat: int) -> int | None:
        return min((len(each.lines) - 1 for each in self.rounds if each.winner == seat), default=None)

    def _waits(self) -> tuple[int, ...]:
        back_at, written = self.round.back_at, len(self.round.lines)
        return tuple(max(0, back_at.get(seat, 0) - written) for seat in range(len(self.scores)))

    def _apply(self, t_ns: int, action: RaceAction) -> list[RaceEvent]:
        match action:
            case Claim(seat):
                return self._claim(t_ns, seat)
            case Guess(seat, code):
                if seat != self.claimant:
                    raise Illegal(_("It is not your turn"))
                return self._guess(t_ns, seat, self.rules.read(code))
            case NextGame() if self.phase is RacePhase.ENDED:  # the players may cut the rest short
                self.number += 1
                self._start_clock(RacePhase.OPEN, t_ns, FIRST_LINE)
                return [GameBegan()]
        require_due(t_ns, action, self.due())
        if (late := self.claimant) is not None:
            return [*self._sit_out(t_ns, late, WAIT_LINES), TimeRanOut(late)]
        if not self.round.house:
            return self._end(t_ns)
        event = self._write(None, self.round.house[0])
        span = BETWEEN_LINES if self.round.house else LAST_CALL
        self._start_clock(RacePhase.OPEN, t_ns, self.setup.paced(span))
        self._hurry_if_all_wait(t_ns)
        return [event]

    def _start_clock(self, phase: RacePhase, t_ns: int, span: int) -> None:
        self.phase, self.since, self.span, self.deadline = phase, t_ns, span, t_ns + span

    def _claim(self, t_ns: int, seat: int) -> list[RaceEvent]:
        if self.phase is not RacePhase.OPEN or not self.round.lines:
            raise Illegal(_("That cannot be done now"))
        if self._waits()[seat]:
            raise Illegal(_("Wait for more lines"))
        self._stopped_clock = (self.deadline - t_ns, self.span)
        on_pad = isinstance(self.setup.seats[seat].control, PadButton)
        self._start_clock(RacePhase.ENTRY, t_ns, self.setup.paced(ENTRY_ON_PAD if on_pad else ENTRY))
        self.claimant = seat
        return [Claimed(seat)]

    def _guess(self, t_ns: int, seat: int, guess: str) -> list[RaceEvent]:
        event = self._write(seat, guess)
        if guess == self.round.secret:
            self.round.winner = seat
            self.scores[seat] += 1
            return [event, *self._end(t_ns)]
        return [event, *self._sit_out(t_ns, seat, 0 if self.setup.seats[seat].junior else WAIT_LINES)]

    def _write(self, author: int | None, guess: str) -> ClueWritten:
        clue = clue_for(self.round.secret, guess)
        self.round.lines.append(Line(guess, clue))
        self.round.authors.append(author)
        if guess in self.round.house:
            self.round.house.remove(guess)
        return ClueWritten(author, guess, *clue)

    def _sit_out(self, t_ns: int, seat: int, lines: int) -> list[RaceEvent]:
        if len(self.round.lines) >= MAX_LINES:
            return self._end(t_ns)
        self.round.back_at[seat] = len(self.round.lines) + lines
        self.claimant = None
        left, span = self._stopped_clock
        self._start_clock(RacePhase.OPEN, t_ns, max(left, self.setup.paced(TO_READ)))
        self.span = max(span, self.span)
        self._hurry_if_all_wait(t_ns)
        return []

    def _hurry_if_all_wait(self, t_ns: int) -> None:
        if all(self._waits()):
            self._start_clock(RacePhase.OPEN, t_ns, TO_READ)

    def _end(self, t_ns: int) -> list[RaceEvent]:
        self.claimant = None
        self._start_clock(RacePhase.ENDED, t_ns, self.setup.paced(REST))
        self.over = self.number == len(self.rounds) - 1
        winners = () if self.round.winner is None else (self.round.winner,)
        return [SecretRevealed((None,) * len(self.scores), self.round.secret, winners, tuple(self.scores))]
