"""The smallest game that uses all of a mode: the first to call each number scores it."""

from game.core.chance import Stream
from game.core.errors import Illegal, WrongOption
from game.core.match import MS, SECOND, Action, Cue, Event, Match, Seat, Setup
from game.core.mode import Flag, Mode
from game.core.runner import Runner

BOTS = (Seat("Fox", "easy"), Seat("Whale", "hard", 1))
PEOPLE = (Seat("Fox"), Seat("Whale", avatar=1))


class ToyMatch(Match):
    def __init__(self, setup, numbers):
        super().__init__(setup)
        self.numbers = numbers
        self.round = 0
        self.since = 0

    def _apply(self, action):
        number = self.numbers[self.round]
        if action.kind == "call":
            if action.data["number"] != number:
                raise Illegal("that is not the number")
            self.scores[action.seat] += number
        elif action.kind != "timeout":
            raise Illegal("there is no such action")
        self.round += 1
        self.since = action.t_ns
        self.over = self.round == len(self.numbers)
        return [Event(action.kind, action.t_ns, {"seat": action.seat}), Cue("sparkle", action.t_ns)]

    def due(self):
        return Action(self.since + SECOND, "timeout")

    def view(self, seat):
        return self.round, self.since, self.numbers[self.round]

    def summary(self):
        return {"rounds": self.round}


class ToyBot:
    def __init__(self, seat, stream, options):
        self.seat, self.stream, self.options = seat, stream, options

    def plan(self, view):
        _round, since, number = view
        delay = self.stream.between(*self.options["delay_ms"]) * MS
        action = Action(since + delay, "call", self.seat, {"number": number})
        return self._ponder(action) if self.options["slices"] else action

    def _ponder(self, action):
        for _slice in range(self.options["slices"]):
            yield
        return action


class ToyMode(Mode):
    name = "toy"
    title = "Toy"
    seats = range(1, 4)
    flags = (Flag("--round-count", "N", "how many rounds", lambda text: {"rounds": int(text)}),)

    def __init__(self):
        self.defaults = {"rounds": 5, "slices": 0, "delay_ms": [100, 900]}

    def validate(self, options, seats):
        options = super().validate(options, seats)
        if options["rounds"] < 1:
            raise WrongOption("a match needs a round")
        return options

    def deal(self, setup, player_data):
        stream = Stream(setup.seed, "numbers")
        return [stream.between(1, 9) for _ in range(setup.options["rounds"])]

    def start(self, setup, dealt, player_data):
        return ToyMatch(setup, dealt)

    def bot(self, setup, seat, stream, player_data):
        return ToyBot(seat, stream, setup.options)

    def board(self, setup):
        return setup.options.get("board", "")

    def menu(self, options, seats, player_data):
        return []

    def lessons(self, options):
        return []


def begun(seats=BOTS, seed=1, **options):
    return Runner.begin(ToyMode(), Setup("toy", seed, seats, options), player_data=object())


def played(seats=BOTS, seed=1, **options):
    runner = begun(seats, seed, **options)
    runner.play_out()
    return runner
