"""The duel: two players, two secrets a game, and two games on a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import PAUSE, RESUME, SECOND, Action, Cue, Event, Json, Match, Setup
from game.games.arti_eksi.rules.clue import Clue, Line, clue_for
from game.games.arti_eksi.rules.codes import Rules, Words
from game.games.arti_eksi.rules.sheet import (
    GUESS,
    MAX_LINES,
    NEXT,
    RESIGN,
    TIME_UP,
    Turn,
    clue_event,
    guess_in,
    require_due,
    text_in,
)

SECRET = "secret"  # without a code, it takes the one that the computer dealt
PEEK = "peek"
CLUE = "clue"
CHECK = "check"
VOTE = "vote"

MISSES_TO_LOSE = 3  # turns in a row lost to the timer
BOTS_REST = 6 * SECOND  # between games, when no person is there to go on


class Phase(Enum):
    SECRETS = auto()
    GUESSING = auto()
    ANSWERING = auto()  # spoken clues: the secret's keeper owes a clue
    VOTING = auto()  # the check found one player's clues wrong
    ENDED = auto()


class Ending(Enum):
    FOUND = auto()
    DRAWN = auto()  # both found it on equal turns, or the sheet is full
    RESIGNED = auto()
    TIMED_OUT = auto()
    FALSE_ALARM = auto()  # a check was called, and found nothing
    FORFEIT = auto()
    VOID = auto()


@dataclass(frozen=True)
class Ballot:
    """What a voter sees after the check."""

    erred: bool
    since: int


@dataclass
class Game:
    """One game of a sheet. Each list has an entry for each seat; `lines` are that seat's guesses."""

    starter: int
    secrets: list[str]
    lines: tuple[list[Line], list[Line]] = field(default_factory=lambda: ([], []))
    peeks: list[int] = field(default_factory=lambda: [0, 0])
    misses: list[int] = field(default_factory=lambda: [0, 0])
    agreed: set[int] = field(default_factory=set)
    ending: Ending | None = None
    winner: int | None = None

    def true_lines(self, seat: int) -> list[Line]:
        return [Line(guess, clue_for(self.secrets[1 - seat], guess)) for guess, _clue in self.lines[seat]]

    def wrong_rows(self, seat: int) -> list[int]:
        """The rows of this seat's sheet where the other player gave a wrong clue."""
        pairs = zip(self.lines[seat], self.true_lines(seat), strict=True)
        return [row for row, (given, true) in enumerate(pairs) if given != true]

    def erred(self) -> list[int]:
        return [seat for seat in (0, 1) if self.wrong_rows(1 - seat)]

    def found(self, seat: int) -> bool:
        return bool(self.lines[seat]) and self.lines[seat][-1].guess == self.secrets[1 - seat]


class Duel(Match):
    def __init__(self, setup: Setup, rules: Rules, secrets: Sequence[Sequence[str]], starter: int) -> None:
        super().__init__(setup)
        self.rules = rules
        self.game_count = len(secrets)
        self.games: list[Game] = []
        self.phase = Phase.SECRETS
        self.actor = 0  # the seat that the game waits for
        self.since = 0
        self.pending = ""  # the guess that awaits a spoken clue
        self.turn_ns = setup.paced(setup.options["timer"] * SECOND)
        self._dealt = secrets
        self._begin(starter)

    @property
    def game(self) -> Game:
        return self.games[-1]

    def speaks(self, seat: int) -> bool:
        """Whether this seat gives its clues by hand."""
        return self.setup.options["clues"] == "spoken" and not self.setup.seats[seat].bot

    def due(self) -> Action | None:
        if self.turn_ns and self.phase in (Phase.SECRETS, Phase.GUESSING):
            return Action(self.since + self.turn_ns, TIME_UP)
        if self.phase is Phase.ENDED and not self.over and all(seat.bot for seat in self.setup.seats):
            return Action(self.since + BOTS_REST, NEXT)
        return None

    def view(self, seat: int) -> Turn | Ballot | None:
        if seat == self.actor and self.phase is Phase.GUESSING:
            return Turn(len(self.games), tuple(self.game.lines[seat]), self.since)
        if seat == self.actor and self.phase is Phase.VOTING:
            return Ballot(seat in self.game.erred(), self.since)
        return None

    def standings(self) -> list[tuple[int, ...]]:
        return [(self.scores[seat], -sum(self._wins(seat))) for seat in (0, 1)]

    def summary(self) -> dict[str, Json]:
        return {
            "won_in": [self._wins(seat) for seat in (0, 1)],
            "peeks": [sum(game.peeks[seat] for game in self.games) for seat in (0, 1)],
            "endings": [game.ending.name.lower() for game in self.games if game.ending],
        }

    def _wins(self, seat: int) -> list[int]:
        """The guesses made in each game that this seat won."""
        return [len(game.lines[seat]) for game in self.games if game.winner == seat]

    def _apply(self, action: Action) -> list[Event]:
        if action.kind in (PAUSE, RESUME):
            return []
        if action.kind == TIME_UP:
            require_due(action, self.due())
            return self._time_up(action.t_ns)
        playing = (Phase.GUESSING, Phase.ANSWERING)
        moves: dict[str, tuple[Callable[[Action], list[Event]], tuple[Phase, ...]]] = {
            SECRET: (self._secret, (Phase.SECRETS,)),
            GUESS: (self._guess, (Phase.GUESSING,)),
            CLUE: (self._clue, (Phase.ANSWERING,)),
            PEEK: (self._peek, playing),
            CHECK: (self._call_check, playing),
            RESIGN: (self._resign, playing),
            VOTE: (self._vote, (Phase.VOTING,)),
            NEXT: (self._next, (Phase.ENDED,)),
        }
        if action.kind not in moves or self.phase not in moves[action.kind][1]:
            raise Illegal(_("That cannot be done now"))
        either = action.kind in (CHECK, RESIGN) and action.seat is not None
        if action.seat != self.actor and not either and action.kind != NEXT:
            raise Illegal(_("It is not your turn"))
        return moves[action.kind][0](action)

    def _begin(self, starter: int) -> None:
        self.games.append(Game(starter, list(self._dealt[len(self.games)])))
        self._ask_secret(0)

    def _ask_secret(self, first: int) -> None:
        typed = self.setup.options["secrets"] == "typed"
        owing = [seat for seat in range(first, 2) if typed and not self.setup.seats[seat].bot]
        self.phase, self.actor = (Phase.SECRETS, owing[0]) if owing else (Phase.GUESSING, self.game.starter)

    def _secret(self, action: Action) -> list[Event]:
        seat = self.actor
        if "code" in action.data:
            read = self.rules.read_secret if isinstance(self.rules, Words) else self.rules.read
            self.game.secrets[seat] = read(text_in(action))
        self.since = action.t_ns
        self._ask_secret(seat + 1)
        return [Cue("secret_kept", action.t_ns, {"seat": seat})]

    def _guess(self, action: Action) -> list[Event]:
        guess, keeper = guess_in(action, self.rules), 1 - self.actor
        self.game.misses[self.actor] = 0
        secret = self.game.secrets[keeper]
        if self.speaks(keeper) and guess != secret:
            self.pending, self.phase, self.actor, self.since = guess, Phase.ANSWERING, keeper, action.t_ns
            return [Cue("asked", action.t_ns, {"seat": 1 - keeper})]
        return self._write(action.t_ns, self.actor, Line(guess, clue_for(secret, guess)))

    def _clue(self, action: Action) -> list[Event]:
        plus, minus = action.data.get("plus"), action.data.get("minus")
        if type(plus) is not int or type(minus) is not int or min(plus, minus) < 0:
            raise Illegal("a clue is two counts")
        if plus + minus > self.rules.length:
            raise Illegal(_("A clue counts {length} at most").format(length=self.rules.length))
        return self._write(action.t_ns, 1 - self.actor, Line(self.pending, Clue(plus, minus)))

    def _write(self, t_ns: int, seat: int, line: Line) -> list[Event]:
        self.game.lines[seat].append(line)
        false_match = line.clue.plus == self.rules.length and not self.game.found(seat)
        return [clue_event(t_ns, seat, line), *(self._check(t_ns) if false_match else self._pass(t_ns, seat))]

    def _pass(self, t_ns: int, seat: int) -> list[Event]:
        game = self.game
        decided = game.found(0) or game.found(1) or len(game.lines[seat]) >= MAX_LINES
        owed = seat == game.starter and (self.setup.options["equal_turns"] or not game.found(seat))
        if decided and not owed:
            return self._check(t_ns)
        self.phase, self.actor, self.since, self.pending = Phase.GUESSING, 1 - seat, t_ns, ""
        return []

    def _time_up(self, t_ns: int) -> list[Event]:
        seat = self.actor
        if self.phase is Phase.SECRETS:
            return self._secret(Action(t_ns, SECRET, seat))
        self.game.misses[seat] += 1
        if self.game.misses[seat] >= MISSES_TO_LOSE and not self.game.found(1 - seat):
            return self._end(t_ns, Ending.TIMED_OUT, 1 - seat)
        return [Cue("missed", t_ns, {"seat": seat}), *self._pass(t_ns, seat)]

    def _peek(self, action: Action) -> list[Event]:
        self.game.peeks[self.actor] += 1
        return [Cue("peeked", action.t_ns, {"seat": self.actor})]

    def _resign(self, action: Action) -> list[Event]:
        return self._end(action.t_ns, Ending.RESIGNED, int(action.seat == 0))

    def _call_check(self, action: Action) -> list[Event]:
        if self.setup.options["clues"] != "spoken":
            raise Illegal(_("The computer's clues need no check"))
        if not self.game.erred():
            return self._end(action.t_ns, Ending.FALSE_ALARM, int(action.seat == 0))
        return self._check(action.t_ns)

    def _check(self, t_ns: int) -> list[Event]:
        erred = self.game.erred()
        if len(erred) == 2:
            return self._end(t_ns, Ending.VOID, None)
        if erred:
            self.phase, self.actor, self.since, self.pending = Phase.VOTING, 1 - erred[0], t_ns, ""
            return [Cue("checked", t_ns)]
        finders = [seat for seat in (0, 1) if self.game.found(seat)]
        if len(finders) == 1:
            return self._end(t_ns, Ending.FOUND, finders[0])
        return self._end(t_ns, Ending.DRAWN, None)

    def _vote(self, action: Action) -> list[Event]:
        if action.data.get("void") is not True:
            return self._end(action.t_ns, Ending.FORFEIT, 1 - self.game.erred()[0])
        self.game.agreed.add(self.actor)
        if len(self.game.agreed) == 2:
            return self._end(action.t_ns, Ending.VOID, None)
        self.actor, self.since = 1 - self.actor, action.t_ns
        return [Cue("agreed", action.t_ns, {"seat": 1 - self.actor})]

    def _end(self, t_ns: int, ending: Ending, winner: int | None) -> list[Event]:
        self.game.ending, self.game.winner = ending, winner
        self.phase, self.since, self.pending = Phase.ENDED, t_ns, ""
        if winner is not None:
            self.scores[winner] += 1
        self.over = len(self.games) == self.game_count
        fields = {
            "secrets": list(self.game.secrets),
            "winners": [] if winner is None else [winner],
            "scores": list(self.scores),
            "ending": ending.name.lower(),
        }
        return [Event("game_ended", t_ns, fields)]

    def _next(self, action: Action) -> list[Event]:
        self.since = action.t_ns
        self._begin(1 - self.game.starter)
        return [Cue("game_began", action.t_ns)]
