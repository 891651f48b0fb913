"""A match of Obake Catch: the deck, the waits, the pot and the play-off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import MS, PAUSE, RESUME, Action, Cue, Event, Json, Match, Setup
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, Answer
from game.games.obake.rules.race import DEAD_KEYS, TIME_OUT, Race
from game.games.obake.rules.referee import SAY_FOREIGN_KEY, SAY_KEY, Referee
from game.games.obake.rules.spotlight import STEP, TAKE, Spotlight
from game.games.obake.rules.tally import in_ms, summarise

# A player's one action. Its data: "key", and for a person "within_ms".
PRESS = "press"
# The host's actions. Each is legal at any time from the moment at which it is due.
WAIT, SHOW, SPOT, JUDGE, NEXT = "wait", "show", "spot", "judge", "next"
# A scene holds these back, and applies them with the time at which their picture went up.
HELD = (SHOW, SPOT)

SHORTEST_WAIT, LONGEST_WAIT = 600 * MS, 1400 * MS
READY_TIME = 1200 * MS  # hands back on the keys: at the start, after a pause, before a play-off
VERDICT_TIME, PHOTO_TIME, MISTAKE_TIME = 1200 * MS, 1800 * MS, 2600 * MS
LAST_PRESSES = 500 * MS  # presses this soon were meant for the card, and do not dismiss its verdict


class Phase(Enum):
    READY = auto()
    WAITING = auto()
    LIVE = auto()
    VERDICT = auto()


@dataclass(frozen=True)
class Sight:
    """What one seat sees of a live card."""

    turn: int
    card: Card
    shown_ns: int
    keys_live_ns: int
    manner: str  # GRAB until the seat taps a say key
    lit: Answer | None = None
    lit_ns: int = 0


@dataclass(frozen=True)
class Outcome:
    """How the last card moved the scores."""

    winners: tuple[int, ...]
    payers: tuple[int, ...]
    changes: tuple[int, ...]  # for each seat


def actions_of(referee: Referee, spotlight: bool) -> tuple[str, ...]:
    """Every key of a seat, in the order of its layout's slots."""
    if spotlight:
        return (TAKE,)
    pieces = referee.deck.pieces
    return (*pieces, SAY_KEY, SAY_FOREIGN_KEY) if len(pieces) == 5 else (*pieces, SAY_KEY)


def read_press(action: Action, keys: Sequence[str]) -> tuple[str, float]:
    """A press's key and how many milliseconds off its stamp may be. Raises `Illegal`."""
    key, within = action.data.get("key"), action.data.get("within_ms", 0)
    if action.kind != PRESS or not isinstance(key, str) or key not in keys:
        raise Illegal(_("That key has no use in this game"))
    if type(within) not in (int, float) or not 0 <= within < math.inf:
        raise Illegal(_("The press has no proper time"))
    return key, within


class ObakeMatch(Match):
    def __init__(self, setup: Setup, referee: Referee, cards: Sequence[Card], spares: Sequence[Card]) -> None:
        super().__init__(setup)
        self.referee = referee
        self.pile = list(cards)  # the next card is first
        self.pot = 0
        self.play_off = False
        self.playing = tuple(range(len(setup.seats)))
        self.false_starts: set[int] = set()
        self.phase, self.phase_ns = Phase.READY, 0
        self.turn = 0  # counts every showing of a card
        self.race: Race | None = None
        self.spotlight: Spotlight | None = None
        self.outcome: Outcome | None = None
        self.races: list[Race] = []  # those that came to a verdict
        self.waits_for_key = setup.options["wait_for_key"] and any(not seat.bot for seat in setup.seats)
        self._spares = list(spares)
        self._keys = actions_of(referee, setup.options["spotlight"])
        self._wait_ns = 0

    def due(self) -> Action | None:
        if self.over:
            return None
        if self.phase is Phase.READY:
            return Action(self.phase_ns + READY_TIME, WAIT)
        if self.phase is Phase.WAITING:
            return Action(self.phase_ns + self._wait_ns, SHOW)
        assert self.race
        if self.phase is Phase.LIVE:
            light = self.spotlight
            if light and (step := light.lit_ns + self.setup.paced(STEP)) < self.race.decided_ns:
                return Action(step, SPOT)
            return Action(self.race.closes_ns, JUDGE)
        if self.waits_for_key:
            return None
        if self.race.at_fault() or not self.race.winners():
            stay = MISTAKE_TIME
        else:
            stay = PHOTO_TIME if self.race.photo_finish else VERDICT_TIME
        return Action(self.phase_ns + self.setup.paced(stay), NEXT)

    def view(self, seat: int) -> Sight | None:
        race, light = self.race, self.spotlight
        if self.phase is not Phase.LIVE or not race or not race.may_answer(seat):
            return None
        return Sight(
            self.turn,
            race.card,
            race.shown_ns,
            race.shown_ns + (DEAD_KEYS if seat in race.false_starts else 0),
            race.manners.get(seat, GRAB),
            light.lit if light else None,
            light.lit_ns if light else 0,
        )

    def summary(self) -> dict[str, Json]:
        return summarise(self.races, len(self.scores))

    def may_dismiss(self, t_ns: int) -> bool:
        """Whether the host may cut the verdict short with NEXT."""
        return self.phase is Phase.VERDICT and t_ns >= self.phase_ns + LAST_PRESSES

    def _apply(self, action: Action) -> list[Event]:
        t_ns = action.t_ns
        if action.seat is not None:
            return self._press(action, action.seat)
        if action.kind in (PAUSE, RESUME):
            return self._pause(t_ns) if action.kind == PAUSE else []
        if action.kind == NEXT and self.may_dismiss(t_ns):
            return self._next(t_ns)
        due = self.due()
        if not due or action.kind != due.kind or t_ns < due.t_ns:
            raise Illegal(_("That is not due yet"))
        return {WAIT: self._wait, SHOW: self._show, SPOT: self._spot, JUDGE: self._judge}[due.kind](t_ns)

    def _press(self, action: Action, seat: int) -> list[Event]:
        t_ns, (key, within) = action.t_ns, read_press(action, self._keys)
        if self.phase is Phase.VERDICT:
            return self._next(t_ns) if self.waits_for_key and self.may_dismiss(t_ns) else []
        # When a key moves the game on, several players will hit theirs at about the same time.
        moving_on = self.waits_for_key and self.phase is Phase.WAITING and t_ns < self.phase_ns + LAST_PRESSES
        if self.phase is Phase.READY or moving_on:
            return []
        events: list[Event] = []
        if not self.setup.seats[seat].bot:
            events.append(Event("press", t_ns, {"seat": seat, "action": key, "within_ms": within}))
        if self.phase is Phase.WAITING:
            if seat in self.playing and seat not in self.false_starts:
                self.false_starts.add(seat)
                events.append(Cue("false_start", t_ns, {"seat": seat}))
            return events
        assert self.race
        if self.spotlight:
            attempt = self.race.answer(seat, self.spotlight.taken(t_ns), t_ns)
        else:
            attempt = self.race.press(seat, key, t_ns)
        # Once the race is decided the picture is frozen, and a late mistake costs nothing.
        if attempt and not attempt.right and t_ns <= self.race.decided_ns:
            events.append(Cue("out", t_ns, {"seat": seat}))
        return events

    def _enter(self, phase: Phase, t_ns: int) -> None:
        self.phase, self.phase_ns = phase, t_ns

    def _wait(self, t_ns: int) -> list[Event]:
        self.turn += 1
        stream = Stream(self.setup.seed, "turn", self.turn)
        self._wait_ns = stream.between(SHORTEST_WAIT, LONGEST_WAIT)
        self.race = self.outcome = None
        if self.setup.options["spotlight"]:
            self.spotlight = Spotlight(self.referee, self.pile[0], stream.fork("spotlight"))
        self._enter(Phase.WAITING, t_ns)
        return [Cue("waiting", t_ns)]

    def _show(self, t_ns: int) -> list[Event]:
        handicaps = {seat: self.setup.seats[seat].handicap_ms * MS for seat in self.playing}
        card = self.pile.pop(0)
        self.race = Race(self.referee, card, t_ns, handicaps, self.false_starts, self.setup.paced(TIME_OUT))
        self.false_starts = set()
        if self.spotlight:
            self.spotlight.step(t_ns)
        self._enter(Phase.LIVE, t_ns)
        return [Event("card_shown", t_ns, {"card": str(card)})]

    def _spot(self, t_ns: int) -> list[Event]:
        assert self.spotlight
        self.spotlight.step(t_ns)
        return [Cue("spot", t_ns)]

    def _judge(self, t_ns: int) -> list[Event]:
        race = self.race
        assert race
        before, winners = list(self.scores), race.winners()
        payers = self._collect_forfeits(race) if winners or not self.play_off else []
        if winners:
            share, self.pot = divmod(self.pot, len(winners))
            for seat in winners:
                self.scores[seat] += 1 + share
        else:
            self.pot += 1
        self._drop_needless_pot()
        changes = tuple(now - was for now, was in zip(self.scores, before, strict=True))
        self.outcome = Outcome(tuple(winners), tuple(payers), changes)
        self.races.append(race)
        self._enter(Phase.VERDICT, t_ns)
        attempts = (race.attempts.get(seat) for seat in range(len(self.scores)))
        fields = {
            "answer": str(race.verdict.answer),
            "winners": winners,
            "reactions_ms": [in_ms(each.reaction_ns) if each else None for each in attempts],
            "scores": list(self.scores),
        }
        return [Event("verdict", t_ns, fields)]

    def _collect_forfeits(self, race: Race) -> list[int]:
        payers = [seat for seat in race.at_fault() if self.scores[seat]]
        for seat in payers:
            self.scores[seat] -= 1
        self.pot += len(payers)
        return payers

    def _drop_needless_pot(self) -> None:
        if self.play_off or len(self.scores) == 1:
            self.pot = 0

    def _next(self, t_ns: int) -> list[Event]:
        if self.pile:
            return self._wait(t_ns)
        self.pot = 0
        leaders = tuple(self.winners())
        if len(leaders) == 1 or not self._spares or not self.setup.options["play_off"]:
            self.over = True
            return []
        self.play_off, self.playing = True, leaders
        self.pile.append(self._spares.pop(0))
        self.race = self.outcome = None
        self._enter(Phase.READY, t_ns)
        return [Cue("play_off", t_ns)]

    def _pause(self, t_ns: int) -> list[Event]:
        if self.phase is Phase.VERDICT:
            return []
        if self.phase is Phase.LIVE:
            assert self.race
            if t_ns >= self.race.decided_ns:
                return self._judge(t_ns)
            if not self.play_off:
                self._collect_forfeits(self.race)
                self._drop_needless_pot()
            self._put_back(self.race.card)
            self.race = None
        self._enter(Phase.READY, t_ns)
        return []

    def _put_back(self, card: Card) -> None:
        if self.pile:
            place = Stream(self.setup.seed, "pause", self.turn).between(1, len(self.pile))
            self.pile.insert(place, card)
        else:
            # There is no later place, and everyone has seen this card: a spare stands in for it.
            self._spares.append(card)
            self.pile.append(self._spares.pop(0))
