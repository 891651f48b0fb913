"""The duel: two players, two secrets a game, and two games on a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, assert_never

from msgspec import Struct

from game.core.awards import CODEBREAKER, Award
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import SECOND, Match, SeatAction, Setup, Summary, Timed
from game.games.arti_eksi.rules.actions import (
    MAX_LINES,
    CallCheck,
    DuelAction,
    GiveClue,
    Guess,
    KeepSecret,
    NextGame,
    Peek,
    Resign,
    TimeUp,
    Vote,
    require_due,
)
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for
from game.games.arti_eksi.rules.codes import Rules, Words
from game.games.arti_eksi.rules.events import (
    ClueAsked,
    ClueWritten,
    DuelEvent,
    DuelGameEnded,
    Ending,
    GameBegan,
    SecretKept,
    TimeRanOut,
    VotedToVoid,
    WrongClueFound,
)
from game.games.arti_eksi.rules.options import DuelOptions
from game.games.arti_eksi.rules.views import Check, DuelPhase, DuelView

MISSES_TO_LOSE = 3  # turns in a row lost to the timer
BOTS_REST = 6 * SECOND  # between games, when no person is there to go on

_PLAYING = (DuelPhase.GUESSING, DuelPhase.ANSWERING)
_ALLOWED_IN: dict[type[DuelAction], tuple[DuelPhase, ...]] = {
    KeepSecret: (DuelPhase.SECRETS,),
    Guess: (DuelPhase.GUESSING,),
    GiveClue: (DuelPhase.ANSWERING,),
    Peek: _PLAYING,
    CallCheck: _PLAYING,
    Resign: _PLAYING,
    Vote: (DuelPhase.VOTING,),
    NextGame: (DuelPhase.ENDED,),
    TimeUp: (DuelPhase.SECRETS, DuelPhase.GUESSING),
}


class DuelDeal(Struct, frozen=True):
    language: str
    secrets: tuple[tuple[str, str], ...]  # for each game; a typed secret replaces the dealt one
    starter: Literal[0, 1]


class DuelSummary(Summary, frozen=True):
    won_in: list[list[int]]  # for each seat, its guesses in each game that it won
    peeks: list[int]
    endings: list[Ending]


@dataclass
class DuelGame:
    """One game of a sheet. Each list has an entry for each seat; `lines` are that seat's guesses."""

    starter: int
    secrets: list[str]
    lines: tuple[list[Line], list[Line]] = field(default_factory=lambda: ([], []))
    peeks: list[int] = field(default_factory=lambda: [0, 0])
    misses: list[int] = field(default_factory=lambda: [0, 0])
    void_votes: int = 0
    ending: Ending | None = None
    winner: int | None = None

    def check(self) -> Check:
        return Check(tuple(self.secrets), tuple(map(tuple, self.lines)))

    def found(self, seat: int) -> bool:
        return bool(self.lines[seat]) and self.lines[seat][-1].guess == self.secrets[1 - seat]


class Duel(Match[DuelOptions, DuelAction, DuelEvent, DuelView]):
    def __init__(self, setup: Setup[DuelOptions], rules: Rules, dealt: DuelDeal) -> None:
        super().__init__(setup)
        if len(dealt.secrets) != setup.options.games:
            raise Illegal("the deal does not fit the options")
        self.rules = rules
        self.games: list[DuelGame] = []
        self.phase = DuelPhase.SECRETS
        self.actor = 0  # the seat that the game waits for
        self.since = 0
        self.pending = ""  # the guess that awaits a spoken clue
        self._dealt = [[rules.read(secret) for secret in pair] for pair in dealt.secrets]
        self._begin(dealt.starter)

    @property
    def game(self) -> DuelGame:
        return self.games[-1]

    def due(self) -> Timed[DuelAction] | None:
        if self.setup.options.timer and self.phase in _ALLOWED_IN[TimeUp]:
            return Timed(self.since + self.setup.paced(self.setup.options.timer * SECOND), TimeUp())
        if self.phase is DuelPhase.ENDED and not self.over and all(seat.bot for seat in self.setup.seats):
            return Timed(self.since + BOTS_REST, NextGame())
        return None

    def view(self, seat: int | None) -> DuelView:
        game, due = self.game, self.due()
        check = game.check()
        return DuelView(
            rules=self.rules,
            since=self.since,
            over=self.over,
            phase=self.phase,
            actor=self.actor,
            deadline=due.t_ns if due else None,
            lines=check.lines,
            found=(game.found(0), game.found(1)),
            peeks=tuple(game.peeks),
            pending=self.pending,
            game_winners=tuple(each.winner for each in self.games),
            ending=game.ending,
            leaders=tuple(self.winners()),
            own_secret=None if seat is None or self.phase is DuelPhase.SECRETS else game.secrets[seat],
            check=check if self.phase in (DuelPhase.VOTING, DuelPhase.ENDED) else None,
        )

    def standings(self) -> list[tuple[int, ...]]:
        return [(self.scores[seat], -sum(self._won_in(seat))) for seat in (0, 1)]

    def summary(self) -> DuelSummary:
        return DuelSummary(
            [self._won_in(seat) for seat in (0, 1)],
            [sum(game.peeks[seat] for game in self.games) for seat in (0, 1)],
            [game.ending for game in self.games if game.ending],
        )

    def feats(self, seat: int) -> Mapping[Award, float]:
        """A win counts only if the seat found the secret. The winning guess is not a clue."""
        clues = [len(game.lines[seat]) - 1 for game in self.games if game.winner == seat and game.found(seat)]
        return {CODEBREAKER: min(clues)} if clues else {}

    def _won_in(self, seat: int) -> list[int]:
        return [len(game.lines[seat]) for game in self.games if game.winner == seat]

    def _apply(self, t_ns: int, action: DuelAction) -> list[DuelEvent]:
        if self.phase not in _ALLOWED_IN[type(action)]:
            raise Illegal(_("That cannot be done now"))
        needs_turn = not isinstance(action, CallCheck | Resign)
        if needs_turn and isinstance(action, SeatAction) and action.seat != self.actor:
            raise Illegal(_("It is not your turn"))
        match action:
            case KeepSecret(seat, code):
                return self._keep_secret(t_ns, seat, code)
            case Guess(seat, code):
                return self._guess(t_ns, seat, self.rules.read(code))
            case GiveClue(seat, plus, minus):
                return self._give_clue(t_ns, seat, Clue(plus, minus))
            case Peek(seat):
                self.game.peeks[seat] += 1
                return []
            case CallCheck(seat):
                return self._call_check(t_ns, seat)
            case Resign(seat):
                return self._end(t_ns, Ending.RESIGNED, 1 - seat)
            case Vote(seat, void):
                return self._vote(t_ns, seat, void)
            case TimeUp():
                require_due(t_ns, action, self.due())
                return self._time_up(t_ns, self.actor)
            case NextGame():
                self.since = t_ns
                self._begin(1 - self.game.starter)
                return [GameBegan()]
        assert_never(action)

    def _wait_for(self, seat: int, phase: DuelPhase, t_ns: int, pending: str = "") -> None:
        self.actor, self.phase, self.since, self.pending = seat, phase, t_ns, pending

    def _begin(self, starter: int) -> None:
        self.games.append(DuelGame(starter, list(self._dealt[len(self.games)])))
        self._ask_secret(0, self.since)

    def _ask_secret(self, first: int, t_ns: int) -> None:
        typed = self.setup.options.secrets == "typed"
        owing = [seat for seat in range(first, 2) if typed and not self.setup.seats[seat].bot]
        if owing:
            self._wait_for(owing[0], DuelPhase.SECRETS, t_ns)
        else:
            self._wait_for(self.game.starter, DuelPhase.GUESSING, t_ns)

    def _keep_secret(self, t_ns: int, seat: int, code: str | None) -> list[DuelEvent]:
        if code is not None:
            read = self.rules.read_secret if isinstance(self.rules, Words) else self.rules.read
            self.game.secrets[seat] = read(code)
        self._ask_secret(seat + 1, t_ns)
        return [SecretKept(seat)]

    def _guess(self, t_ns: int, seat: int, guess: str) -> list[DuelEvent]:
        keeper = 1 - seat
        self.game.misses[seat] = 0
        secret = self.game.secrets[keeper]
        if self.setup.options.clues == "spoken" and not self.setup.seats[keeper].bot and guess != secret:
            self._wait_for(keeper, DuelPhase.ANSWERING, t_ns, guess)
            return [ClueAsked()]
        return self._write(t_ns, seat, Line(guess, clue_for(secret, guess)))

    def _give_clue(self, t_ns: int, keeper: int, clue: Clue) -> list[DuelEvent]:
        if min(clue) < 0:
            raise Illegal("a clue is two counts")
        if sum(clue) > self.rules.length:
            raise Illegal(_("A clue counts {length} at most").format(length=self.rules.length))
        return self._write(t_ns, 1 - keeper, Line(self.pending, clue))

    def _write(self, t_ns: int, seat: int, line: Line) -> list[DuelEvent]:
        self.game.lines[seat].append(line)
        false_match = line.clue.plus == self.rules.length and not self.game.found(seat)
        following = self._check(t_ns) if false_match else self._pass_turn(t_ns, seat)
        return [ClueWritten(seat, line.guess, *line.clue), *following]

    def _pass_turn(self, t_ns: int, seat: int) -> list[DuelEvent]:
        game = self.game
        decided = game.found(0) or game.found(1) or len(game.lines[seat]) >= MAX_LINES
        turn_owed = seat == game.starter and (self.setup.options.equal_turns or not game.found(seat))
        if decided and not turn_owed:
            return self._check(t_ns)
        self._wait_for(1 - seat, DuelPhase.GUESSING, t_ns)
        return []

    def _time_up(self, t_ns: int, seat: int) -> list[DuelEvent]:
        if self.phase is DuelPhase.SECRETS:
            return [*self._keep_secret(t_ns, seat, None), TimeRanOut(seat, on_secret=True)]
        self.game.misses[seat] += 1
        if self.game.misses[seat] >= MISSES_TO_LOSE and not self.game.found(1 - seat):
            return [*self._end(t_ns, Ending.TIMED_OUT, 1 - seat), TimeRanOut(seat)]
        return [*self._pass_turn(t_ns, seat), TimeRanOut(seat)]

    def _call_check(self, t_ns: int, seat: int) -> list[DuelEvent]:
        if self.setup.options.clues != "spoken":
            raise Illegal(_("The computer's clues need no check"))
        if not self.game.check().erred():
            return self._end(t_ns, Ending.FALSE_ALARM, 1 - seat)
        return self._check(t_ns)

    def _check(self, t_ns: int) -> list[DuelEvent]:
        erred = self.game.check().erred()
        if len(erred) == 2:
            return self._end(t_ns, Ending.VOID, None)
        if erred:
            self._wait_for(1 - erred[0], DuelPhase.VOTING, t_ns)
            return [WrongClueFound()]
        finders = [seat for seat in (0, 1) if self.game.found(seat)]
        if len(finders) == 1:
            return self._end(t_ns, Ending.FOUND, finders[0])
        return self._end(t_ns, Ending.DRAWN, None)

    def _vote(self, t_ns: int, seat: int, void: bool) -> list[DuelEvent]:
        if not void:
            return self._end(t_ns, Ending.FORFEIT, 1 - self.game.check().erred()[0])
        self.game.void_votes += 1
        if self.game.void_votes == 2:
            return self._end(t_ns, Ending.VOID, None)
        self._wait_for(1 - seat, DuelPhase.VOTING, t_ns)
        return [VotedToVoid()]

    def _end(self, t_ns: int, ending: Ending, winner: int | None) -> list[DuelEvent]:
        self.game.ending, self.game.winner = ending, winner
        self._wait_for(self.actor, DuelPhase.ENDED, t_ns)
        if winner is not None:
            self.scores[winner] += 1
        self.over = len(self.games) == self.setup.options.games
        winners = () if winner is None else (winner,)
        return [DuelGameEnded(tuple(self.game.secrets), winners, tuple(self.scores), ending)]
