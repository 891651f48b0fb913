"""Sets up matches of Algoritmi for tests, and plays people's parts in them."""

import json
from dataclasses import replace

from game.core.codec import encode
from game.core.match import Cue, Seat
from game.core.options import read_options
from game.core.runner import Runner
from game.games.algoritmi.content.card_file import card_bytes
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.actions import Choose, Next, Place, Reveal
from game.games.algoritmi.rules.card import Card, Pair, usual_points
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.view import Phase

WRONG = ("violet", "yellow", "violet", "yellow")


def home_made(tests=4, colour="red", **fields):
    """Test n shows n balls and its answer is the same, so every pair differs."""
    answers = [tuple(colour if count >> bit & 1 else "white" for bit in range(4)) for count in range(1, 8)]
    pairs = tuple(Pair((answer, (None,) * 4), answer) for answer in answers[:tests])
    card = Card(101, None, "Ours", "easy", "position", "The same again.", pairs, usual_points(tests))
    return replace(card, **fields)


def as_json(value):
    return json.loads(json.dumps(encode(value)))


def card_json(card):
    return as_json(StoredCard.of(card))


def save(store, card, name="ours.tmx"):
    (store.folder / "cards").mkdir(parents=True, exist_ok=True)
    (store.folder / "cards" / name).write_bytes(card_bytes(card))


def people(count):
    return tuple(Seat(f"P{index}", avatar=index) for index in range(count))


class Table:
    def __init__(self, store, seats, card=None, mode=MODE, seed=1, seed_chosen=False, slow=False, **options):
        seats = people(seats) if isinstance(seats, int) else tuple(seats)
        options["card"] = card_json(card) if isinstance(card, Card) else card
        setup = mode.setup(
            seed, seats, read_options(mode.defaults, options), seed_chosen=seed_chosen, slow=slow
        )
        self.runner = Runner.begin(mode, setup, store)
        self.match = self.runner.match
        self.events = []
        self.runner.listeners.append(
            lambda event: isinstance(event, Cue) or self.events.append(as_json(event))
        )

    def act(self, action, after=0):
        self.runner.apply(self.match.now + after, action)

    def wait(self):
        """Until the next deadline."""
        due = self.runner.upcoming()
        self.runner.apply(due.t_ns, due.action)

    def until(self, *phases):
        while not self.match.over and self.match.phase not in phases:
            if self.match.due():
                self.wait()
            elif self.match.phase is Phase.WAITING:
                self.act(Reveal(self.match.host))
            else:
                self.act(Next())
        return self

    @property
    def right(self):
        return self.match.round.pile[self.match.round.answered].answer

    def play_test(self, right=()):
        """These seats are right and the rest are wrong. Returns the order in which they placed."""
        self.until(Phase.PLACING)
        while self.match.phase is Phase.PLACING:
            seat = self.match.turn
            self.act(Place(seat, self.right if seat in right else WRONG))
        self.until(Phase.SCORING)
        return [pawn.seat for pawn in self.match.pawns]

    def play_out(self, right=()):
        while not self.until(Phase.PLACING, Phase.CHOOSING).match.over:
            if self.match.phase is Phase.CHOOSING:
                self.act(Choose(self.match.turn, 0))
            self.play_test(right)
        return self

    def logged(self, name, field):
        return [event[field] for event in self.events if event["event"] == name]
