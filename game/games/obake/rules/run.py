"""One run: the cards, the penalties and the splits."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import MS, PAUSE, RESUME, Action, Cue, Event, Json, Match, Setup
from game.games.obake.rules import laps
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB
from game.games.obake.rules.category import BOT, DAILY, DRILL, Category
from game.games.obake.rules.laps import Lap
from game.games.obake.rules.match import JUDGE, SHOW, WAIT, Phase, Sight, actions_of, read_press
from game.games.obake.rules.race import DEAD_KEYS, TIME_OUT, Race
from game.games.obake.rules.tally import in_ms

READY_TIME = 700 * MS
# From one answer to the next card. The longest leaves room for the frame that shows the card.
SHORTEST_GAP, LONGEST_GAP = 300 * MS, 570 * MS
# The first part of that gap shows the verdict, and ignores presses.
RIGHT_TIME, MISTAKE_TIME = 200 * MS, 420 * MS
DRILL_MISTAKE_TIME = 2200 * MS  # long enough to read why
_LEAST_WAIT = 100 * MS

# Why a run sets no record, beside BOT and DRILL.
SEED, SLOW, PAUSED, REPEAT = "seed", "slow", "paused", "repeat"


def stream_for(setup: Setup) -> Stream:
    """Named by the category too, so that one daily run gives away nothing of another."""
    seed = setup.options["date"] if setup.options["run"] == DAILY else setup.seed
    return Stream(seed, "speedrun", Category.of(setup.options))


class SpeedrunMatch(Match):
    def __init__(
        self, setup: Setup, cards: Sequence[Card], spares: Sequence[Card], repeat: bool, weak: Sequence[str]
    ) -> None:
        """`repeat` marks a daily run whose cards the runner has seen, and `weak` names a drill's kinds."""
        super().__init__(setup)
        self.weak = tuple(weak)
        self.category = Category.of(setup.options)
        self.referee = self.category.referee
        self.pile = list(cards)  # the next card is first
        self.phase, self.phase_ns = Phase.READY, 0
        self.turn = 0  # counts every wait for a card
        self.race: Race | None = None
        self.false_start = False
        self.laps: list[Lap] = []
        self.splits: list[int] = []  # the run's time at the end of each
        self.cleared = 0
        self._spares: dict[str, list[Card]] = {}
        for card in spares:
            self._spares.setdefault(self.referee.judge(card).kind, []).append(card)
        self._spares_used = dict.fromkeys(self._spares, 0)
        self._keys = actions_of(self.referee, spotlight=False)
        self._stream = stream_for(setup)
        self._repeat = repeat
        self._shown = self._total_ns = self._wait_ns = 0
        self._stopped = self._paused = False

    @property
    def time_ms(self) -> int:
        return self.scores[0]

    @property
    def unranked(self) -> str | None:
        """Why this run sets no record, if it does not."""
        reasons = {
            BOT: self.setup.seats[0].bot,
            DRILL: self.setup.options["run"] == DRILL,
            SEED: self.setup.seed_chosen,
            REPEAT: self._repeat,
            SLOW: self.setup.slow,
            PAUSED: self._paused,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def due(self) -> Action | None:
        if self.over:
            return None
        if self.phase is Phase.WAITING:
            return Action(self.phase_ns + self._wait_ns, SHOW)
        if self.phase is Phase.LIVE:
            assert self.race
            return Action(self.race.decided_ns, JUDGE)
        return Action(self.phase_ns + self.setup.paced(self._stay_ns), WAIT)

    def view(self, seat: int) -> Sight | None:
        race = self.race
        if self.phase is not Phase.LIVE or not race:
            return None
        keys_live_ns = race.shown_ns + (DEAD_KEYS if race.false_starts else 0)
        return Sight(self.turn, race.card, race.shown_ns, keys_live_ns, race.manners.get(seat, GRAB))

    def standings(self) -> list[tuple[int, ...]]:
        return [(-self.time_ms,)]

    def summary(self) -> dict[str, Json]:
        return {
            "version": laps.VERSION,
            "splits": list(self.splits),
            "unranked": self.unranked,
            "seed": self.setup.seed,
            "date": self.setup.options["date"],
            "shown": self._shown,
            "took_ms": self.now // MS,
            **laps.pack(self.laps, self.referee.deck),
        }

    @property
    def _stay_ns(self) -> int:
        if self.phase is Phase.READY:
            return READY_TIME
        if self.laps[-1].right:
            return RIGHT_TIME
        return DRILL_MISTAKE_TIME if self.setup.options["run"] == DRILL else MISTAKE_TIME

    def _apply(self, action: Action) -> list[Event]:
        events = self._take(action)
        # Only going on after a pause spoils a run: leaving by the pause menu keeps its gold splits.
        self._paused |= self._stopped
        self._stopped = action.kind == PAUSE
        return events

    def _take(self, action: Action) -> list[Event]:
        t_ns = action.t_ns
        if action.seat is not None:
            return self._press(action)
        if action.kind in (PAUSE, RESUME):
            return self._pause(t_ns) if action.kind == PAUSE else []
        due = self.due()
        if not due or action.kind != due.kind or t_ns < due.t_ns:
            raise Illegal(_("That is not due yet"))
        return {WAIT: self._wait, SHOW: self._show, JUDGE: self._judge}[due.kind](t_ns)

    def _press(self, action: Action) -> list[Event]:
        t_ns, (key, within) = action.t_ns, read_press(action, self._keys)
        if self.phase in (Phase.READY, Phase.VERDICT):
            return []
        events: list[Event] = []
        if not self.setup.seats[0].bot:
            events.append(Event("press", t_ns, {"seat": 0, "action": key, "within_ms": within}))
        if self.race:
            # There are no runners-up to wait for.
            return events + self._judge(t_ns) if self.race.press(0, key, t_ns) else events
        if not self.false_start:
            self.false_start = True
            events.append(Cue("false_start", t_ns))
        return events

    def _enter(self, phase: Phase, t_ns: int) -> None:
        self.phase, self.phase_ns = phase, t_ns

    def _wait(self, t_ns: int) -> list[Event]:
        self.turn += 1
        spent = min(self._stay_ns, MISTAKE_TIME) if self.phase is Phase.VERDICT else 0
        gap = self._stream.fork("gap", self.turn).between(max(SHORTEST_GAP, spent + _LEAST_WAIT), LONGEST_GAP)
        self._wait_ns = self.setup.paced(gap - spent)
        self.race = None
        self._enter(Phase.WAITING, t_ns)
        return [Cue("waiting", t_ns)]

    def _show(self, t_ns: int) -> list[Event]:
        card, early = self.pile.pop(0), [0] if self.false_start else []
        self.race = Race(self.referee, card, t_ns, {0: 0}, early, self.setup.paced(TIME_OUT))
        self.false_start = False
        self._shown += 1
        self._enter(Phase.LIVE, t_ns)
        return [Event("card_shown", t_ns, {"card": str(card)})]

    def _judge(self, t_ns: int) -> list[Event]:
        race = self.race
        assert race
        attempt, verdict, before = race.attempts.get(0), race.verdict, self.time_ms
        if attempt:
            result = laps.RIGHT if attempt.right else laps.BLIND if attempt.blind else laps.WRONG
        else:
            result = laps.TIMED_OUT
        penalty = 0 if result == laps.RIGHT else laps.PENALTY_MS
        # Only the total is rounded, so no error builds up, and the laps are its steps.
        self._total_ns += race.decided_ns - race.shown_ns + penalty * MS
        self.scores[0] = (self._total_ns + MS // 2) // MS
        piece = self.referee.pieces_for(verdict.answer)[0]
        self.laps.append(Lap(verdict.kind, piece, self.time_ms - before - penalty, result))
        self._enter(Phase.VERDICT, t_ns)
        fields = {
            "answer": str(verdict.answer),
            "winners": race.winners(),
            "reactions_ms": [in_ms(attempt.reaction_ns) if attempt else None],
            "scores": list(self.scores),
        }
        events = [Event("verdict", t_ns, fields)]
        if penalty:
            self._deal_another(verdict.kind)
            return events
        self.cleared += 1
        self.over = not self.pile
        if self.cleared in self.category.ends:
            self.splits.append(self.time_ms)
            events.append(Cue("split", t_ns))
        return events

    def _deal_another(self, kind: str) -> None:
        """One more card of this kind, anywhere in what is left of the split."""
        stream, spares, used = (
            self._stream.fork("spare", self.turn),
            self._spares[kind],
            self._spares_used[kind],
        )
        self._spares_used[kind] += 1
        card = spares[used] if used < len(spares) else stream.choice(spares)
        self.pile.insert(stream.below(self.category.ends[len(self.splits)] - self.cleared), card)

    def _pause(self, t_ns: int) -> list[Event]:
        if self.phase is Phase.LIVE:
            assert self.race
            self._deal_another(self.race.verdict.kind)
        self.race = None
        self._enter(Phase.READY, t_ns)
        return []
