"""A match of Obake Catch: the deck, the waits, the pot and the play-off."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from game.core.awards import Award
from game.core.chance import Stream
from game.core.match import MS, Setup, Timed
from game.games.obake.rules.actions import Judge, KeyPress, Next, ObakeAction, Show, Spot, Wait, keys_of
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_match import CardMatch
from game.games.obake.rules.events import Mistake, ObakeEvent, PlayOffBegan, SpotMoved, WaitBegan
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.race import Race
from game.games.obake.rules.spotlight import STEP, Spotlight
from game.games.obake.rules.tally import TableSummary, summarise
from game.games.obake.rules.views import LAST_PRESSES, Outcome, Phase, TableView

SHORTEST_WAIT, LONGEST_WAIT = 600 * MS, 1400 * MS
READY_TIME = 1200 * MS  # hands back on the keys: at the start, after a pause, before a play-off
VERDICT_TIME, PHOTO_TIME, MISTAKE_TIME = 1200 * MS, 1800 * MS, 2600 * MS


class ObakeMatch(CardMatch[TableOptions, TableView]):
    def __init__(self, setup: Setup[TableOptions], cards: Sequence[Card], spares: Sequence[Card]) -> None:
        referee = setup.options.referee
        super().__init__(setup, referee, cards, keys_of(referee, setup.options.spotlight))
        self.pot = 0
        self.play_off = False
        self.playing = tuple(range(len(setup.seats)))
        self.spotlight: Spotlight | None = None
        self.outcome: Outcome | None = None
        self.races: list[Race] = []  # those that came to a verdict
        self.waits_for_key = setup.options.wait_for_key and any(not seat.bot for seat in setup.seats)
        self._spares = list(spares)
        self._wrong = self._blind = frozenset[int]()  # the mistakes that the room has been told of

    def due(self) -> Timed[ObakeAction] | None:
        if self.over:
            return None
        if self.phase is Phase.READY:
            return Timed(self.phase_ns + READY_TIME, Wait())
        if self.phase is Phase.WAITING:
            return Timed(self.phase_ns + self._wait_ns, Show())
        if self.phase is Phase.LIVE:
            assert self.race
            light = self.spotlight
            if light and (step := light.lit_ns + self.setup.paced(STEP)) < self.race.decided_ns:
                return Timed(step, Spot())
            return Timed(self.race.closes_ns, Judge())
        if self.waits_for_key:
            return None
        assert self.outcome
        if self.outcome.at_fault or not self.outcome.winners:
            stay = MISTAKE_TIME
        else:
            stay = PHOTO_TIME if self.outcome.photo_finish else VERDICT_TIME
        return Timed(self.phase_ns + self.setup.paced(stay), Next())

    def view(self, seat: int | None) -> TableView:
        race, live = self.race, self.phase is Phase.LIVE
        light = self.spotlight if live else None
        offer = light.lit if light else None
        return TableView(
            phase=self.phase,
            turn=self.turn,
            card=race.card if race else None,
            cards_left=len(self.pile),
            false_starts=race.false_starts if race else self.false_starts,
            own=self._seat_view(seat, offer, light.lit_ns if light else 0),
            scores=tuple(self.scores),
            pot=self.pot,
            play_off=self.play_off,
            playing=self.playing,
            wrong=self._wrong if live else frozenset(),
            blind=self._blind if live else frozenset(),
            offer=offer,
            outcome=self.outcome,
            waits_for_key=self.waits_for_key,
        )

    def summary(self) -> TableSummary:
        return summarise(self.races, len(self.scores))

    def feats(self, seat: int) -> dict[Award, float]:
        return self.summary().feats(seat)

    def fair_handicaps(self) -> Sequence[int]:
        return self.summary().handicaps

    def _copy_for_preview(self) -> Self:
        twin = super()._copy_for_preview()
        twin.spotlight = copy(self.spotlight)
        return twin

    def _apply(self, t_ns: int, action: ObakeAction) -> list[ObakeEvent]:
        if not (isinstance(action, Next) and self.outcome and self.outcome.may_dismiss(t_ns)):
            self._check(t_ns, action)
        match action:
            case KeyPress():
                return self._press(t_ns, action)
            case Wait():
                return self._wait(t_ns)
            case Show():
                return self._show(t_ns)
            case Spot():
                return self._spot(t_ns)
            case Judge():
                return self._judge(t_ns)
            case Next():
                return self._next(t_ns)

    def _press(self, t_ns: int, press: KeyPress) -> list[ObakeEvent]:
        if self.outcome:
            return self._next(t_ns) if self.waits_for_key and self.outcome.may_dismiss(t_ns) else []
        # When a key moves the game on, several players will hit theirs at about the same time.
        moving_on = self.waits_for_key and self.phase is Phase.WAITING and t_ns < self.phase_ns + LAST_PRESSES
        if self.phase is Phase.READY or moving_on:
            return []
        seat, events = press.seat, self._log(press)
        if not self.race:
            return events + self._false_start(seat) if seat in self.playing else events
        if self.spotlight:
            attempt = self.race.answer(seat, self.spotlight.taken(t_ns), t_ns)
        else:
            attempt = self.race.press(seat, press.key, t_ns)
        # Once the race is decided the picture is frozen, and a late mistake costs nothing.
        if attempt and not attempt.right and t_ns <= self.race.decided_ns:
            self._wrong |= {seat}
            if attempt.blind:
                self._blind |= {seat}
            events.append(Mistake(seat))
        return events

    def _wait(self, t_ns: int) -> list[ObakeEvent]:
        self.turn += 1
        stream = Stream(self.setup.seed, "turn", self.turn)
        self._wait_ns = stream.between(SHORTEST_WAIT, LONGEST_WAIT)
        self.race = self.outcome = None
        if self.setup.options.spotlight:
            self.spotlight = Spotlight(self.referee, self.pile[0], stream.fork("spotlight"))
        self._enter(Phase.WAITING, t_ns)
        return [WaitBegan()]

    def _show(self, t_ns: int) -> list[ObakeEvent]:
        handicaps = {seat: self.setup.seats[seat].handicap_ms * MS for seat in self.playing}
        self._wrong = self._blind = frozenset()
        if self.spotlight:
            self.spotlight.step(t_ns)
        return self._turn_card(t_ns, handicaps)

    def _spot(self, t_ns: int) -> list[ObakeEvent]:
        assert self.spotlight
        self.spotlight.step(t_ns)
        return [SpotMoved()]

    def _judge(self, t_ns: int) -> list[ObakeEvent]:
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
        self.outcome = Outcome(
            race.verdict,
            tuple(map(race.attempts.get, range(len(self.scores)))),
            tuple(race.ranking()),
            tuple(winners),
            tuple(race.at_fault()),
            tuple(payers),
            tuple(now - was for now, was in zip(self.scores, before, strict=True)),
            race.photo_finish,
            t_ns,
        )
        self.races.append(race)
        self._enter(Phase.VERDICT, t_ns)
        return [self._judged(race)]

    def _collect_forfeits(self, race: Race) -> list[int]:
        payers = [seat for seat in race.at_fault() if self.scores[seat]]
        for seat in payers:
            self.scores[seat] -= 1
        self.pot += len(payers)
        return payers

    def _drop_needless_pot(self) -> None:
        if self.play_off or len(self.scores) == 1:
            self.pot = 0

    def _next(self, t_ns: int) -> list[ObakeEvent]:
        if self.pile:
            return self._wait(t_ns)
        self.pot = 0
        leaders = tuple(self.winners())
        if len(leaders) == 1 or not self._spares or not self.setup.options.play_off:
            self.over = True
            return []
        self.play_off, self.playing = True, leaders
        self.pile.append(self._spares.pop(0))
        self.race = self.outcome = None
        self._enter(Phase.READY, t_ns)
        return [PlayOffBegan()]

    def _pause(self, t_ns: int) -> list[ObakeEvent]:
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
