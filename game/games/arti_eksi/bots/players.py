"""Seats the solver's guessers at the table. A bot knows its view and the legal codes, and no secret."""

from dataclasses import dataclass

from game.core.chance import Stream
from game.core.match import MS, SECOND, Action, Setup
from game.core.mode import Thinking
from game.games.arti_eksi.bots import guessers
from game.games.arti_eksi.rules.codes import Codes
from game.games.arti_eksi.rules.duel import CHECK, VOTE, Ballot
from game.games.arti_eksi.rules.race import CLAIM, Watch
from game.games.arti_eksi.rules.sheet import GUESS, Turn

TO_GUESS = 800 * MS
TO_VOTE = 3 * SECOND  # time for a person to read the check
TO_ENTER = 1500 * MS


@dataclass(frozen=True)
class Nerve:
    """How a level plays the code race."""

    risks: int  # it claims when this many secrets are possible, or fewer
    notices: float  # the chance, at each line, that it has worked that out
    seconds: tuple[float, float]  # how long after the line it claims


NERVES = {
    "easy": Nerve(1, 0.25, (7.0, 9.8)),
    "normal": Nerve(2, 0.4, (5.5, 9.8)),
    "hard": Nerve(3, 0.85, (3.0, 7.0)),
}


@dataclass(frozen=True)
class _Seated:
    setup: Setup
    seat: int
    codes: Codes
    stream: Stream

    @property
    def level(self) -> str:
        return self.setup.seats[self.seat].bot or "normal"


class Duellist(_Seated):
    def plan(self, view: Turn | Ballot) -> Action | Thinking[Action | None]:
        if isinstance(view, Ballot):
            # Only the easy bot forgives, or a false clue would be a way out of any lost game.
            return Action(view.since + TO_VOTE, VOTE, self.seat, {"void": self.level == "easy"})
        return self._guess(view)

    def _guess(self, turn: Turn) -> Thinking[Action | None]:
        code = yield from guessers.choose(self.level, self.codes, turn.lines, self.stream.fork(turn.game))
        if code is None:
            return Action(turn.since + TO_GUESS, CHECK, self.seat)
        return Action(turn.since + TO_GUESS, GUESS, self.seat, {"code": code})


class Racer(_Seated):
    def plan(self, view: Turn | Watch) -> Thinking[Action | None]:
        stream = self.stream.fork(view.game, len(view.lines))
        if isinstance(view, Turn):
            # At every level it names a secret that fits: a claim is no time for a probing guess.
            code = yield from guessers.choose("normal", self.codes, view.lines, stream)
            return Action(view.since + TO_ENTER, GUESS, self.seat, {"code": code}) if code else None
        nerve = NERVES[self.level]
        if not stream.chance(nerve.notices):
            return None
        if (yield from guessers.count_possible(self.codes, view.lines)) > nerve.risks:
            return None
        delay = self.setup.paced(int(stream.uniform(*nerve.seconds) * SECOND))
        return Action(view.since + delay, CLAIM, self.seat)
