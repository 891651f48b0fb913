"""Sets up matches with known cards, and plays them press by press."""

from game.core.codec import encode
from game.core.match import MS, Seat, Timed
from game.core.options import read_options
from game.core.runner import Runner
from game.games.obake.mode import MODE, TableDeal
from game.games.obake.rules.actions import KeyPress
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.events import Judged
from game.games.obake.rules.views import Phase

GHOST = "white ghost, grey brush"  # grab ghost
SPARES = ["grey bath, blue ghost"] * 3  # grab bath


def options_of(**given):
    return read_options(MODE.defaults, given)


def offers_of(card, options):
    """The right one is on the left."""
    referee = options.referee
    right = as_offered(referee.judge(referee.read(card)).answer, options.one_shout_offer)
    return tuple(map(str, (right, *(each for each in referee.answers if each != right))))[: options.offers]


def record_events(runner):
    """Gives the runner `events`: each is a `Timed` whose `action` is the event."""
    runner.events = []
    runner.listeners.append(lambda event: runner.events.append(Timed(runner.match.now, event)))
    return runner


def logged(runner, kind):
    return [each.action for each in runner.events if isinstance(each.action, kind)]


def times_of(runner, kind):
    return [each.t_ns for each in runner.events if isinstance(each.action, kind)]


def as_logged(event):
    return {key: list(value) if isinstance(value, tuple) else value for key, value in encode(event).items()}


def play_due(runner):
    due = runner.upcoming()
    runner.apply(due.t_ns, due.action)


class Game:
    def __init__(
        self,
        people=2,
        cards=(GHOST,) * 6,
        handicaps=None,
        slow=False,
        scores=None,
        juniors=(),
        mode=MODE,
        **options,
    ):
        handicaps = handicaps or [0] * people
        seats = tuple(
            Seat(f"P{seat}", handicap_ms=handicaps[seat], junior=seat in juniors) for seat in range(people)
        )
        setup = mode.setup(1, seats, options_of(cards=len(cards), **options), slow=slow)
        spares = cards[:1] if "deck" in options else SPARES
        offers = tuple(offers_of(card, setup.options) for card in (*cards, *spares) if setup.options.offers)
        self.runner = record_events(Runner(mode, setup, TableDeal(tuple(cards), tuple(spares), offers), None))
        self.match = self.runner.match
        self.match.scores = list(scores or self.match.scores)

    def until(self, phase):
        while self.match.phase is not phase and not self.match.over:
            play_due(self.runner)
        self.began = self.match.phase_ns
        return self

    def show(self):
        return self.until(Phase.WAITING).until(Phase.LIVE)

    def act(self, ms, action):
        """Acts `ms` after the start of the phase that was last waited for."""
        t_ns = self.began + round(ms * MS)
        self.runner.advance(t_ns)
        self.runner.apply(t_ns, action)

    def press(self, ms, seat, key):
        self.act(ms, KeyPress(seat, key, 0.1))

    def card(self, *presses):
        """Shows a card, makes the presses (ms, seat, key), and returns the verdict as it is logged."""
        self.show()
        for press in presses:
            self.press(*press)
        return self.verdict()

    def verdict(self):
        self.until(Phase.VERDICT)
        return as_logged(logged(self.runner, Judged)[-1])
