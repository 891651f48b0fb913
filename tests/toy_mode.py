"""The smallest game that uses all of a mode: the first to call each number scores it."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.core.chance import Stream
from game.core.errors import Illegal, WrongOption
from game.core.match import MS, SECOND, Action, Cue, Event, Match, Seat, SeatAction, Summary, Timed
from game.core.mode import Mode
from game.core.options import Flag, Options, Row
from game.core.runner import Runner

BOTS = (Seat("Fox", "easy"), Seat("Whale", "hard", 1))
PEOPLE = (Seat("Fox"), Seat("Whale", avatar=1))


@dataclass(frozen=True, kw_only=True)
class ToyOptions(Options):
    rounds: Annotated[int, Meta(le=99), Row("Rounds", {2: "2", 5: "5"}), Flag("N", "how many rounds")] = 5
    slices: int = 0  # how long a bot thinks
    delay_ms: tuple[int, int] = (100, 900)
    board: str = ""


class Call(SeatAction, frozen=True, tag="call"):
    number: int


class Timeout(Action, frozen=True, tag="timeout"):
    pass


class Called(Event, frozen=True, tag="call"):
    seat: int


class Sparkle(Cue, frozen=True):
    pass


class ToySummary(Summary, frozen=True):
    rounds: int


class ToyView(NamedTuple):
    round: int
    since: int
    number: int | None


class ToyMatch(Match):
    def __init__(self, setup, numbers):
        super().__init__(setup)
        self.numbers = numbers
        self.round = 0
        self.since = 0

    def _apply(self, t_ns, action):
        number, events = self.numbers[self.round], []
        if isinstance(action, Call):
            if action.number != number:
                raise Illegal("that is not the number")
            self.scores[action.seat] += number
            events = [Called(action.seat)]
        self.round += 1
        self.since = t_ns
        self.over = self.round == len(self.numbers)
        return [*events, Sparkle()]

    def due(self):
        return Timed(self.since + SECOND, Timeout())

    def view(self, seat):
        return ToyView(self.round, self.since, None if self.over else self.numbers[self.round])

    def summary(self):
        return ToySummary(self.round)


class ToyBot:
    """It draws from one stream throughout, so each plan depends on all the earlier ones."""

    def __init__(self, seat, stream, options):
        self.seat, self.stream, self.options = seat, stream, options

    def question(self, view):
        return view

    def plan(self, view):
        return self._think(view) if self.options.slices else self._call(view)

    def _think(self, view):
        for _slice in range(self.options.slices):
            yield
        return self._call(view)

    def _call(self, view):
        delay = self.stream.between(*self.options.delay_ms) * MS
        return Timed(view.since + delay, Call(self.seat, view.number))


class ToyMode(Mode):
    name = "toy"
    title = "Toy"
    seats = range(1, 4)
    defaults = ToyOptions()
    deal_type = tuple[int, ...]
    action_type = Call | Timeout

    def validate(self, options, seats):
        if options.rounds < 1:
            raise WrongOption("a match needs a round")
        return super().validate(options, seats)

    def deal(self, setup, player_data):
        stream = Stream(setup.seed, "numbers")
        return tuple(stream.between(1, 9) for _ in range(setup.options.rounds))

    def start(self, setup, dealt, player_data):
        return ToyMatch(setup, dealt)

    def bot(self, setup, seat, stream):
        return ToyBot(seat, stream, setup.options)

    def board(self, setup):
        return setup.options.board

    def lessons(self, options):
        return []


MODES = {"toy": ToyMode()}


def begun(seats=BOTS, seed=1, **options):
    mode = ToyMode()
    return Runner.begin(mode, mode.setup(seed, seats, ToyOptions(**options)), player_data=object())


def played(seats=BOTS, seed=1, **options):
    runner = begun(seats, seed, **options)
    runner.play_out()
    return runner
