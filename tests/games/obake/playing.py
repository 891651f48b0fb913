"""Sets up matches with known cards, and plays them press by press."""

from game.core.match import MS, Action, Seat, Setup
from game.core.runner import Runner
from game.games.obake.mode import MODE
from game.games.obake.rules.match import PRESS, Phase

GHOST = "white ghost, grey brush"  # grab ghost
SPARES = ["grey bath, blue ghost"] * 3  # grab bath


class Game:
    def __init__(self, people=2, cards=(GHOST,) * 6, handicaps=None, slow=False, scores=None, **options):
        handicaps = handicaps or [0] * people
        seats = tuple(Seat(f"P{seat}", handicap_ms=handicaps[seat]) for seat in range(people))
        setup = Setup("obake", 1, seats, {"cards": len(cards), **options}, slow=slow)
        spares = list(cards[:1]) if "deck" in options else SPARES
        self.runner = Runner(MODE, setup, {"cards": list(cards), "spares": spares}, None)
        self.match = self.runner.match
        self.match.scores = list(scores or self.match.scores)
        self.events = []
        self.runner.listeners.append(self.events.append)

    def until(self, phase):
        while self.match.phase is not phase and not self.match.over:
            self.runner.apply(self.match.due())
        self.began = self.match.phase_ns
        return self

    def show(self):
        return self.until(Phase.WAITING).until(Phase.LIVE)

    def act(self, ms, kind, seat=None, **data):
        """Acts `ms` after the start of the phase that was last waited for."""
        t_ns = self.began + round(ms * MS)
        self.runner.advance(t_ns)
        self.runner.apply(Action(t_ns, kind, seat, data))

    def press(self, ms, seat, key):
        self.act(ms, PRESS, seat, key=key, within_ms=0.1)

    def card(self, *presses):
        """Shows a card, makes the presses (ms, seat, key), and returns the verdict's fields."""
        self.show()
        for press in presses:
            self.press(*press)
        return self.verdict()

    def verdict(self):
        self.until(Phase.VERDICT)
        return self.named("verdict")[-1].fields

    def named(self, name):
        return [event for event in self.events if event.name == name]
