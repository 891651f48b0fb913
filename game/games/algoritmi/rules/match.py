"""The rules of a game of Algoritmi."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.core.errors import Illegal
from game.core.language import _
from game.core.match import PAUSE, RESUME, SECOND, Action, Cue, Event, Json, Match, Setup
from game.games.algoritmi.content.card_json import answer_from_json, card_from_json, card_json
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.board import Pawn, winnings
from game.games.algoritmi.rules.card import Card, Pair, Test
from game.games.algoritmi.rules.round import Round, clockwise

# A player's actions.
CHOOSE = "choose"  # {"test": its place in the pile, from 0}
CLAIM = "claim"
PLACE = "place"  # {"answer": four colours}
REVEAL = "reveal"
# The host's.
DEAL = "deal"  # with {"card": …} when the card is made only now
NEXT = "next"
HOLD = "hold"  # the story or the explanation stays until NEXT
TIME_UP = "time_up"


class Phase(Enum):
    DEALING = auto()
    STORY = auto()
    CHOOSING = auto()
    PLACING = auto()
    WAITING = auto()  # for the gamemaster's key
    GEARS = auto()
    SCORING = auto()
    EXPLAINING = auto()


@dataclass(frozen=True)
class Lot:
    """What the deal holds for one round. A fresh or invented card is None until it is needed."""

    card: Card | None
    key: str | None
    gamemaster: int | None


@dataclass(frozen=True)
class View:
    """What a seat sees when it has something to decide."""

    task: str  # CHOOSE, CLAIM or PLACE
    since: int
    limit: int | None  # how long it may take
    round: int
    difficulty: str
    pairs: tuple[Pair, ...]
    tests: tuple[Test, ...]  # the one turned up, or the whole pile to choose from
    pawns: tuple[Pawn, ...] = ()
    awaited: int | None = None  # in a race: since when the people have been waiting for bots alone


class Algoritmi(Match):
    def __init__(self, setup: Setup, lots: Sequence[Lot], make: Callable[[int], Card] | None = None) -> None:
        """`make` gives a round's missing card. A replay needs none: its DEAL actions hold them."""
        super().__init__(setup)
        self.lots = lots
        self.racing: bool = setup.options["race"]
        self.rounds: list[Round] = []
        self.phase = Phase.DEALING
        self.since = 0  # when this phase or turn began
        self.deadline: int | None = 0
        self.pawns: list[Pawn] = []
        self.queue: list[int] = []  # whose turn it is, and who follows
        self.unclaimed: list[int] = []  # in a race, those who are still thinking
        self.won: dict[int, int] = {}  # in the test just scored
        self._make = make
        self._opened = 0
        self._awaited: int | None = None
        self._lone = [0] * len(setup.seats)
        self._copied = [0] * len(setup.seats)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def turn(self) -> int | None:
        return self.queue[0] if self.queue else None

    @property
    def host(self) -> int | None:
        """The gamemaster, if that is a person."""
        seat = self.round.gamemaster
        return None if seat is None or self.setup.seats[seat].bot else seat

    def due(self) -> Action | None:
        if self.over or self.deadline is None:
            return None
        if self.phase is not Phase.DEALING:
            return Action(self.deadline, TIME_UP if self.phase in (Phase.CHOOSING, Phase.PLACING) else NEXT)
        if self.lots[len(self.rounds)].card:
            return Action(self.deadline, DEAL)
        if self._make is None:
            return None
        return Action(self.deadline, DEAL, data={"card": card_json(self._make(len(self.rounds)))})

    def view(self, seat: int) -> View | None:
        if seat != self.turn and seat not in self.unclaimed:
            return None
        now = self.round
        table = (len(self.rounds), now.card.difficulty, now.pairs)
        tests = (now.pile[now.answered].test,)
        if seat in self.unclaimed:
            thinking = self.setup.paced(pace.THINKING)
            return View(CLAIM, self._opened, thinking, *table, tests, awaited=self._awaited)
        limit = None if self.deadline is None else self.deadline - self.since
        if self.phase is Phase.CHOOSING:
            return View(CHOOSE, self.since, limit, *table, tuple(pair.test for pair in now.pile))
        return View(PLACE, self.since, limit, *table, tests, tuple(self.pawns))

    def summary(self) -> dict[str, Json]:
        seats = range(len(self.setup.seats))
        return {
            "people": [seat for seat in seats if not self.setup.seats[seat].bot],
            "cards": [
                {
                    "key": each.key,
                    "number": each.card.number,
                    "tests": len(each.pile),
                    "solved": [each.solved(seat) for seat in seats],
                }
                for each in self.rounds
                if each.answered
            ],
            "lone": list(self._lone),
            "copied": list(self._copied),
        }

    def _apply(self, action: Action) -> list[Event]:
        if action.kind in (PAUSE, RESUME):
            return []
        timed = self.phase in (Phase.CHOOSING, Phase.PLACING) and self.deadline is not None
        if timed and action.kind != TIME_UP and action.t_ns > (self.deadline or 0):
            raise Illegal(_("Time is up"))
        handlers: dict[tuple[Phase, str], Callable[[Action], list[Event]]] = {
            (Phase.DEALING, DEAL): self._deal,
            (Phase.STORY, HOLD): self._hold,
            (Phase.STORY, NEXT): self._begin,
            (Phase.CHOOSING, CHOOSE): self._choose,
            (Phase.CHOOSING, TIME_UP): self._time_up,
            (Phase.PLACING, CLAIM): self._claim,
            (Phase.PLACING, PLACE): self._place,
            (Phase.PLACING, TIME_UP): self._time_up,
            (Phase.WAITING, REVEAL): self._reveal,
            (Phase.GEARS, NEXT): self._score,
            (Phase.SCORING, NEXT): self._clear,
            (Phase.EXPLAINING, HOLD): self._hold,
            (Phase.EXPLAINING, NEXT): self._end_round,
        }
        if (self.phase, action.kind) not in handlers:
            raise Illegal(_("That cannot be done now"))
        return handlers[self.phase, action.kind](action)

    def _enter(self, phase: Phase, t_ns: int, duration: int | None) -> list[Event]:
        self.phase, self.since = phase, t_ns
        self.deadline = None if duration is None else t_ns + duration
        return [Cue("phase", t_ns, {"phase": phase})]

    def _reading(self, duration: int) -> int | None:
        """Text moves on by itself, unless a person is reading it out or is puzzling alone."""
        people = [seat for seat in self.setup.seats if not seat.bot]
        if self.host is not None or (people and self.setup.options["wait"]):
            return None
        return self.setup.paced(duration) if people else duration // 2

    def _turn_limit(self, in_a_race: int) -> int | None:
        return self.setup.paced(in_a_race if self.racing else self.setup.options["timer"] * SECOND) or None

    def _deal(self, action: Action) -> list[Event]:
        lot, seats = self.lots[len(self.rounds)], len(self.setup.seats)
        card = lot.card or card_from_json(action.data.get("card"))
        opener = len(self.rounds) if lot.gamemaster is None else lot.gamemaster + 1
        guessers = clockwise(seats, opener, lot.gamemaster)
        self.rounds.append(Round(card, lot.key, lot.gamemaster, guessers, list(card.pairs)))
        return [
            Event("round_started", action.t_ns, {"card": card.number, "gamemaster": lot.gamemaster}),
            *self._enter(Phase.STORY, action.t_ns, self._reading(pace.story(card))),
        ]

    def _hold(self, action: Action) -> list[Event]:
        self.deadline = None
        return []

    def _begin(self, action: Action) -> list[Event]:
        if not self.round.card.choose_first:
            return self._turn_up(action.t_ns)
        self.queue = [self.round.guessers[0]]
        return self._enter(Phase.CHOOSING, action.t_ns, self._turn_limit(pace.CHOOSING))

    def _own_turn(self, action: Action) -> int:
        if action.seat is None or action.seat != self.turn:
            raise Illegal(_("It is not your turn"))
        return action.seat

    def _choose(self, action: Action) -> list[Event]:
        self._own_turn(action)
        index, pile = action.data.get("test"), self.round.pile
        if type(index) is not int or not 0 <= index < len(pile):
            raise Illegal(_("The pile has no such test"))
        pile.insert(0, pile.pop(index))
        return self._turn_up(action.t_ns)

    def _turn_up(self, t_ns: int) -> list[Event]:
        order = self.round.turn_order()
        self.queue, self.unclaimed = ([], order) if self.racing else (order, [])
        self._opened, self._awaited = t_ns, None
        return [Cue("test", t_ns), *self._next_turn(t_ns)]

    def _next_turn(self, t_ns: int) -> list[Event]:
        if self.queue:
            return self._enter(Phase.PLACING, t_ns, self._turn_limit(pace.CLAIMED))
        if self.unclaimed:
            left = self._opened + self.setup.paced(pace.THINKING) - t_ns
            return self._enter(Phase.PLACING, t_ns, max(left, self.setup.paced(pace.LAST_CALL)))
        if self.host is not None:
            return self._enter(Phase.WAITING, t_ns, None)
        return self._enter(Phase.GEARS, t_ns, pace.GEARS)

    def _claim(self, action: Action) -> list[Event]:
        if action.seat is None or action.seat not in self.unclaimed:
            raise Illegal(_("You have no turn to claim"))
        self.unclaimed.remove(action.seat)
        self.queue.append(action.seat)
        seats = self.setup.seats
        if not seats[action.seat].bot and all(seats[seat].bot for seat in self.unclaimed):
            self._awaited = action.t_ns
        cue = Cue("claim", action.t_ns, {"seat": action.seat})
        return [cue, *(self._next_turn(action.t_ns) if len(self.queue) == 1 else ())]

    def _place(self, action: Action) -> list[Event]:
        seat = self._own_turn(action)
        answer = answer_from_json(action.data.get("answer"))
        if answer is None:
            raise Illegal(_("An answer is four balls"))
        self.pawns.append(Pawn(self.queue.pop(0), answer))
        return [Cue("pawn", action.t_ns, {"seat": seat}), *self._next_turn(action.t_ns)]

    def _time_up(self, action: Action) -> list[Event]:
        if self.deadline is None or action.t_ns < self.deadline:
            raise Illegal(_("That cannot be done now"))
        if self.phase is Phase.CHOOSING:
            return self._turn_up(action.t_ns)
        if self.queue:
            late = [self.queue.pop(0)]
        else:
            late, self.unclaimed = self.unclaimed, []
        return [Cue("late", action.t_ns, {"seats": late}), *self._next_turn(action.t_ns)]

    def _reveal(self, action: Action) -> list[Event]:
        if action.seat != self.host:
            raise Illegal(_("Only the gamemaster reveals the answer"))
        return self._enter(Phase.GEARS, action.t_ns, pace.GEARS)

    def _score(self, action: Action) -> list[Event]:
        now = self.round
        answer, points = now.pile[now.answered].answer, now.card.points[now.answered]
        now.played.append(tuple(self.pawns))
        self.won = winnings(self.pawns, answer, points)
        for place, (seat, gain) in enumerate(self.won.items()):
            self.scores[seat] += gain
            self._lone[seat] += gain if len(self.won) == 1 else 0
            self._copied[seat] += gain if place else 0
        fields = {
            "pawns": [{"seat": pawn.seat, "answer": list(pawn.answer)} for pawn in self.pawns],
            "answer": list(answer),
            "points": points,
            "scores": list(self.scores),
        }
        return [
            Event("test_scored", action.t_ns, fields),
            *self._enter(Phase.SCORING, action.t_ns, self.setup.paced(pace.SCORING)),
        ]

    def _clear(self, action: Action) -> list[Event]:
        self.pawns, self.won = [], {}
        if not self.round.finished:
            return self._turn_up(action.t_ns)
        return self._enter(Phase.EXPLAINING, action.t_ns, self._reading(pace.explanation(self.round.card)))

    def _end_round(self, action: Action) -> list[Event]:
        if len(self.rounds) < len(self.lots):
            return self._enter(Phase.DEALING, action.t_ns, 0)
        self.over = True
        return []
