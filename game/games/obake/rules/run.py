"""One run: the cards, the penalties and the splits."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.match import MS, Pause, Resume, Setup, Timed
from game.games.obake.rules import laps
from game.games.obake.rules.actions import Judge, KeyPress, ObakeAction, Show, Wait, keys_of
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_match import CardMatch
from game.games.obake.rules.category import BOT, DAILY, DRILL, Category
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.events import ObakeEvent, SplitEnded, WaitBegan
from game.games.obake.rules.laps import Lap, RunSummary
from game.games.obake.rules.options import RunOptions
from game.games.obake.rules.views import Phase, RunView

READY_TIME = 700 * MS
# From one answer to the next card. The longest leaves room for the frame that shows the card.
SHORTEST_GAP, LONGEST_GAP = 300 * MS, 570 * MS
# The first part of that gap shows the verdict, and ignores presses.
RIGHT_TIME, MISTAKE_TIME = 200 * MS, 420 * MS
DRILL_MISTAKE_TIME = 2200 * MS  # long enough to read why
_LEAST_WAIT = 100 * MS

# Why a run sets no record, beside BOT and DRILL.
SEED, SLOW, PAUSED, REPEAT, RACE = "seed", "slow", "paused", "repeat", "race"


def stream_for(setup: Setup[RunOptions]) -> Stream:
    """Named by the category too, so that one daily run gives away nothing of another."""
    seed = setup.options.date if setup.options.run == DAILY else setup.seed
    return Stream(seed, "speedrun", Category.of(setup.options))


class SpeedrunMatch(CardMatch[RunOptions, RunView]):
    def __init__(
        self,
        setup: Setup[RunOptions],
        cards: Sequence[Card],
        spares: Sequence[Card],
        repeat: bool,
        weak: Sequence[str],
        confusions: Sequence[Confusion],
    ) -> None:
        """`repeat` marks a daily run whose cards the runner has seen, and `weak` names a drill's kinds."""
        self.category = Category.of(setup.options)
        referee = self.category.referee
        super().__init__(setup, referee, cards, keys_of(referee, spotlight=False))
        self.weak, self.confusions = tuple(weak), tuple(confusions)
        self.laps: list[Lap] = []
        self.splits: list[int] = []  # the run's time at the end of each
        self._clock: list[int] = []  # the clock's time at the same moments
        self.cleared = 0
        self._spares: dict[str, list[Card]] = {}
        for card in spares:
            self._spares.setdefault(self.referee.judge(card).kind, []).append(card)
        self._spares_used = dict.fromkeys(self._spares, 0)
        self._stream = stream_for(setup)
        self._repeat = repeat
        self._shown = self._total_ns = self._before_pause = 0
        self._stopped = self._paused = False

    @property
    def time_ms(self) -> int:
        return self.scores[0]

    @property
    def unranked(self) -> str | None:
        """Why this run sets no record, if it does not."""
        reasons = {
            BOT: self.setup.seats[0].bot,
            DRILL: self.setup.options.run == DRILL,
            RACE: self.setup.rival,
            SEED: self.setup.seed_chosen,
            REPEAT: self._repeat,
            SLOW: self.setup.slow,
            PAUSED: self._paused,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def due(self) -> Timed[ObakeAction] | None:
        if self.over:
            return None
        if self.phase is Phase.WAITING:
            return Timed(self.phase_ns + self._wait_ns, Show())
        if self.phase is Phase.LIVE:
            assert self.race
            return Timed(self.race.decided_ns, Judge())
        return Timed(self.phase_ns + self.setup.paced(self._stay_ns), Wait())

    def view(self, seat: int | None) -> RunView:
        race, judged = self.race, self.phase is Phase.VERDICT
        return RunView(
            phase=self.phase,
            turn=self.turn,
            card=race.card if race else None,
            cards_left=len(self.pile),
            false_starts=race.false_starts if race and not judged else self.false_starts,
            own=self._seat_view(seat),
            verdict=race.verdict if race and judged else None,
            time_ms=self.time_ms,
            laps=tuple(self.laps),
            splits=tuple(self.splits),
            cleared=self.cleared,
            unranked=self.unranked,
            weak=self.weak,
            confusions=self.confusions,
            over=self.over,
        )

    def standings(self) -> list[tuple[int, ...]]:
        return [(-self.time_ms,)]

    def summary(self) -> RunSummary:
        return RunSummary(
            laps.VERSION,
            tuple(self.splits),
            self.unranked,
            self.setup.seed,
            self.setup.options.date,
            self._shown,
            self.now // MS,
            *laps.pack(self.laps, self.referee.deck),
            self._before_pause,
            laps.pack_cards(self.laps, self.referee.deck),
            tuple(self._clock),
        )

    @property
    def _stay_ns(self) -> int:
        if self.phase is Phase.READY:
            return READY_TIME
        if self.laps[-1].right:
            return RIGHT_TIME
        return DRILL_MISTAKE_TIME if self.setup.options.run == DRILL else MISTAKE_TIME

    def apply(self, t_ns: int, action: ObakeAction | Pause | Resume) -> Sequence[ObakeEvent]:
        events = super().apply(t_ns, action)
        # Only going on after a pause spoils a run, and the splits before it can still be golds.
        if self._stopped and not self.unranked:
            self._before_pause = len(self.splits)
        self._paused |= self._stopped
        self._stopped = isinstance(action, Pause)
        return events

    def _apply(self, t_ns: int, action: ObakeAction) -> list[ObakeEvent]:
        self._check(t_ns, action)
        match action:
            case KeyPress():
                return self._press(t_ns, action)
            case Wait():
                return self._wait(t_ns)
            case Show():
                self._shown += 1
                return self._turn_card(t_ns, {0: 0})
            case _:  # only `Judge` can be due besides
                return self._judge(t_ns)

    def _press(self, t_ns: int, press: KeyPress) -> list[ObakeEvent]:
        if self.phase in (Phase.READY, Phase.VERDICT):
            return []
        events = self._log(press)
        if not self.race:
            return events + self._false_start(0)
        # The verdict comes at once, since there are no runners-up to wait for.
        return events + self._judge(t_ns) if self.race.press(0, press.key, t_ns) else events

    def _wait(self, t_ns: int) -> list[ObakeEvent]:
        self.turn += 1
        spent = min(self._stay_ns, MISTAKE_TIME) if self.phase is Phase.VERDICT else 0
        gap = self._stream.fork("gap", self.turn).between(max(SHORTEST_GAP, spent + _LEAST_WAIT), LONGEST_GAP)
        self._wait_ns = self.setup.paced(gap - spent)
        self.race = None
        self._enter(Phase.WAITING, t_ns)
        return [WaitBegan()]

    def _judge(self, t_ns: int) -> list[ObakeEvent]:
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
        pressed = self.referee.pieces_for(attempt.answer)[0] if attempt else ""
        self.laps.append(
            Lap(verdict.kind, piece, self.time_ms - before - penalty, result, race.card.items, pressed)
        )
        self._enter(Phase.VERDICT, t_ns)
        events: list[ObakeEvent] = [self._judged(race)]
        if penalty:
            self._deal_another(verdict.kind)
            return events
        self.cleared += 1
        self.over = not self.pile
        if self.cleared in self.category.ends:
            self.splits.append(self.time_ms)
            self._clock.append(t_ns // MS)
            events.append(SplitEnded())
        return events

    def _deal_another(self, kind: str) -> None:
        """One more card of this kind, anywhere in what is left of the split."""
        stream = self._stream.fork("spare", self.turn)
        spares, used = self._spares[kind], self._spares_used[kind]
        self._spares_used[kind] += 1
        card = spares[used] if used < len(spares) else stream.choice(spares)
        self.pile.insert(stream.below(self.category.ends[len(self.splits)] - self.cleared), card)

    def _pause(self, t_ns: int) -> list[ObakeEvent]:
        if self.phase is Phase.LIVE:
            assert self.race
            self._deal_another(self.race.verdict.kind)
        self.race = None
        self._enter(Phase.READY, t_ns)
        return []
