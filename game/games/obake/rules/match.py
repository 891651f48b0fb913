"""A match of Obake Catch: the deck, the waits, the pot and the play-off."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from msgspec.structs import replace

from game.core.awards import Award
from game.core.chance import Stream
from game.core.choosing import Picked
from game.core.match import MS, Setup, Timed
from game.games.obake.rules.actions import (
    Hide,
    Judge,
    KeyPress,
    Next,
    ObakeAction,
    Show,
    Spot,
    Tell,
    Wait,
    keys_of,
)
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_match import CardMatch
from game.games.obake.rules.card_rules import GRAB
from game.games.obake.rules.events import (
    DoubleBegan,
    Mistake,
    ObakeEvent,
    PlayOffBegan,
    Ruled,
    ShoutBegan,
    SpotMoved,
    WaitBegan,
)
from game.games.obake.rules.handicaps import Handicaps
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.race import BLIND, Race
from game.games.obake.rules.ruling import OBJECTION_TIME, RULING_TIME, SHOUT_TIME, Ruling
from game.games.obake.rules.spotlight import STEP, Spotlight
from game.games.obake.rules.tally import TableSummary, feats_of, summarise
from game.games.obake.rules.views import LAST_PRESSES, Outcome, Phase, TableView

SHORTEST_WAIT, LONGEST_WAIT = 600 * MS, 1400 * MS
READY_TIME = 1200 * MS  # hands back on the keys: at the start, after a pause, before a play-off
VERDICT_TIME, PHOTO_TIME, MISTAKE_TIME = 1200 * MS, 1800 * MS, 2600 * MS
DOUBLE_NOTICE = 2000 * MS  # before the first card that counts double
BLINK_TIME = 500 * MS
PRACTICE_VERDICT_TIME = 4500 * MS  # long enough for a newcomer to see why


class ObakeMatch(CardMatch[TableOptions, TableView]):
    """By the published rules. The choice layout and the knock-out change parts of it."""

    points_a_card = 1  # about what winning a card gains over the others

    def __init__(self, setup: Setup[TableOptions], cards: Sequence[Card], spares: Sequence[Card]) -> None:
        referee = setup.options.referee
        super().__init__(setup, referee, cards, keys_of(referee, setup.options.spotlight))
        self.pot = 0
        self.play_off = False
        self.playing = tuple(range(len(setup.seats)))
        self.spotlight: Spotlight | None = None
        self.outcome: Outcome | None = None
        self.races: list[Race] = []  # those that came to a verdict, without the practice cards
        self._practice_left = setup.options.practice  # with the card on the table
        self.waits_for_key = setup.options.wait_for_key and any(not seat.bot for seat in setup.seats)
        self.handicaps = Handicaps(setup.seats, setup.options.keep_close)
        self.ruling: Ruling | None = None
        self.hidden = False  # the live card has blinked
        self._voting_keys = referee.deck.pieces[0], referee.deck.pieces[-1]
        self._ready_ns = READY_TIME
        self._spares = list(spares)
        self._wrong = self._blind = frozenset[int]()  # the mistakes that the room has been told of

    @property
    def double(self) -> bool:
        return not self.play_off and len(self.pile) + bool(self.race) <= self.setup.options.double_last

    @property
    def practice(self) -> bool:
        return self._practice_left > 0

    def due(self) -> Timed[ObakeAction] | None:
        if self.over:
            return None
        if self.phase is Phase.READY:
            return Timed(self.phase_ns + self._ready_ns, Wait())
        if self.phase is Phase.WAITING:
            return Timed(self.phase_ns + self._wait_ns, Show())
        if self.phase is Phase.LIVE:
            assert self.race
            return self._due_in(self.race)
        if self.ruling:
            return Timed(self.ruling.closes_ns, Tell() if self.phase is Phase.SHOUT else Judge())
        if self.waits_for_key:
            return None
        assert self.outcome
        span_ns = PRACTICE_VERDICT_TIME if self.practice else self._verdict_ns(self.outcome)
        return Timed(self.phase_ns + self.setup.paced(span_ns), Next())

    def _due_in(self, race: Race) -> Timed[ObakeAction]:
        blink_ns = race.shown_ns + self.setup.paced(BLINK_TIME)
        if self.setup.options.blink and not self.hidden and blink_ns < race.decided_ns:
            return Timed(blink_ns, Hide())
        light = self.spotlight
        if light and (step := light.lit_ns + self.setup.paced(STEP)) < race.decided_ns:
            return Timed(step, Spot())
        return Timed(race.closes_ns, Judge())

    def _verdict_ns(self, outcome: Outcome) -> int:
        if outcome.at_fault or not outcome.winners:
            return MISTAKE_TIME
        return PHOTO_TIME if outcome.photo_finish else VERDICT_TIME

    def view(self, seat: int | None) -> TableView:
        race, live = self.race, self.phase is Phase.LIVE
        light = self.spotlight if live else None
        offer = light.lit if light else None
        face_down = (live and self.hidden) or self.phase is Phase.SHOUT
        return TableView(
            phase=self.phase,
            turn=self.turn,
            card=race.card if race and not face_down else None,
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
            handicaps_ms=self.handicaps.ms,
            double=self.double,
            practice=self.practice,
            ruling=self.ruling,
        )

    def summary(self) -> TableSummary:
        return summarise(self.races, len(self.scores))

    def feats(self, seat: int) -> dict[Award, float]:
        return feats_of(seat, self.races, self.summary())

    def right_ranks(self, seat: int) -> list[int]:
        return [rank for race in self.races for rank, each in enumerate(race.ranking()) if each.seat == seat]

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
            case Hide():
                self.hidden = True
                return []
            case Tell():
                return self._tell(t_ns)
            case Judge():
                return self._close(t_ns)
            case Next():
                return self._next(t_ns)

    def _press(self, t_ns: int, press: KeyPress) -> list[ObakeEvent]:
        if self.outcome:
            return self._next(t_ns) if self.waits_for_key and self.outcome.may_dismiss(t_ns) else []
        if self.ruling:
            return self._vote(self.ruling, t_ns, press)
        # When a key moves the game on, several players will hit theirs at about the same time.
        moving_on = self.waits_for_key and self.phase is Phase.WAITING and t_ns < self.phase_ns + LAST_PRESSES
        if self.phase is Phase.READY or moving_on:
            return []
        seat, events = press.seat, self._log(press)
        if self.setup.seats[seat].junior and (not self.race or t_ns < self.race.shown_ns + BLIND):
            return events  # a child's early press is neither a false start nor a blind guess
        if not self.race:
            return events + self._false_start(seat) if seat in self.playing else events
        return events + self._answer(self.race, seat, press.key, t_ns)

    def _answer(self, race: Race, seat: int, key: str, t_ns: int) -> list[ObakeEvent]:
        if self.spotlight:
            attempt = race.answer(seat, self.spotlight.taken(t_ns), t_ns)
        elif self.setup.options.aloud and key not in self.referee.deck.pieces:
            attempt = race.shout(seat, t_ns)
        else:
            attempt = race.press(seat, key, t_ns)
        # Once the race is decided the picture is frozen, and a late mistake costs nothing.
        if not attempt or t_ns > race.decided_ns:
            return []
        if self.handicaps.ms[seat]:
            return [Picked(seat)]  # right or wrong, since telling of a mistake would give the rest away
        if attempt.right:
            return []
        self._wrong |= {seat}
        if attempt.blind:
            self._blind |= {seat}
        return [Mistake(seat)]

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
        handicaps = {seat: self.handicaps.ms[seat] * MS for seat in self.playing}
        self.hidden = False
        self._wrong = self._blind = frozenset()
        if self.spotlight:
            self.spotlight.step(t_ns)
        return self._turn_card(t_ns, handicaps)

    def _spot(self, t_ns: int) -> list[ObakeEvent]:
        assert self.spotlight
        self.spotlight.step(t_ns)
        return [SpotMoved()]

    def _close(self, t_ns: int) -> list[ObakeEvent]:
        race, ruling, seats = self.race, self.ruling, self.setup.seats
        assert race
        if ruling:
            self.ruling = None
            if not ruling.upheld:
                race.overrule(ruling.shouter)
            return [Ruled(ruling.shouter, ruling.upheld), *self._judge(race, t_ns)]
        first = next(iter(race.ranking()), None)
        if not (self.setup.options.aloud and first and first.answer.manner != GRAB) or seats[first.seat].bot:
            return self._judge(race, t_ns)
        voters = frozenset(index for index, seat in enumerate(seats) if not seat.bot) - {first.seat}
        self.ruling = Ruling(first.seat, voters, self._voting_keys, t_ns + self.setup.paced(SHOUT_TIME))
        self._enter(Phase.SHOUT, t_ns)
        return [ShoutBegan()]

    def _tell(self, t_ns: int) -> list[ObakeEvent]:
        assert self.race and self.ruling
        closes_ns = t_ns + self.setup.paced(RULING_TIME if self.practice else OBJECTION_TIME)
        self.ruling = replace(self.ruling, word=self.race.verdict.answer, told_ns=t_ns, closes_ns=closes_ns)
        self._enter(Phase.RULING, t_ns)
        return []

    def _vote(self, ruling: Ruling, t_ns: int, press: KeyPress) -> list[ObakeEvent]:
        self.ruling = ruling.with_vote(press.seat, press.key, t_ns, self.setup.paced(RULING_TIME))
        return [] if self.ruling is ruling else [*self._log(press), Picked(press.seat)]

    def _judge(self, race: Race, t_ns: int) -> list[ObakeEvent]:
        before, winners = list(self.scores), race.winners()
        payers, events = self._score(race)
        a_card = self.points_a_card * self.setup.options.worth
        self.handicaps.follow([score / a_card for score in self.scores])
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
        if not self.practice:
            self.races.append(race)
        self._enter(Phase.VERDICT, t_ns)
        return [*events, self._judged(race)]

    def _score(self, race: Race) -> tuple[list[int], list[ObakeEvent]]:
        """Changes the scores. Returns the seats that paid a forfeit, and any events."""
        if self.practice:
            return [], []
        winners, cards = race.winners(), 2 if self.double else 1
        payers = self._collect_forfeits(race) if winners or not self.play_off else []
        if winners:
            share, self.pot = divmod(self.pot, len(winners))
            for seat in winners:
                self.scores[seat] += (cards + share) * self.setup.options.worth
        else:
            self.pot += cards
        self._drop_needless_pot()
        return payers, []

    def _collect_forfeits(self, race: Race) -> list[int]:
        payers = [seat for seat in race.at_fault() if self.scores[seat] and not self.setup.seats[seat].junior]
        for seat in payers:
            self.scores[seat] -= self.setup.options.worth
        self.pot += len(payers)
        return payers

    def _drop_needless_pot(self) -> None:
        if self.play_off or len(self.scores) == 1:
            self.pot = 0

    def _next(self, t_ns: int) -> list[ObakeEvent]:
        if self.practice:
            self._practice_left -= 1
            if self.pile and not self.practice:
                self._get_ready(t_ns)
                return []
        if self.pile:
            return self._announce_double(t_ns) or self._wait(t_ns)
        self.pot = 0
        leaders = tuple(self.winners())
        if len(leaders) == 1 or not self._spares or not self.setup.options.play_off:
            self.over = True
            return []
        self.play_off, self.playing = True, leaders
        self.pile.append(self._spares.pop(0))
        self._get_ready(t_ns)
        return [PlayOffBegan()]

    def _announce_double(self, t_ns: int) -> list[ObakeEvent]:
        if len(self.pile) != self.setup.options.double_last:
            return []
        self._get_ready(t_ns, DOUBLE_NOTICE)
        return [DoubleBegan()]

    def _get_ready(self, t_ns: int, span_ns: int = READY_TIME) -> None:
        self.race = self.outcome = None
        self._ready_ns = span_ns
        self._enter(Phase.READY, t_ns)

    def _pause(self, t_ns: int) -> list[ObakeEvent]:
        if self.outcome or self.ruling:
            return []
        if self.phase is Phase.LIVE:
            assert self.race
            if t_ns >= self.race.decided_ns:
                return self._close(t_ns)
            if not self.play_off:
                self._collect_forfeits(self.race)
                self._drop_needless_pot()
            self._put_back(self.race.card)
        self._get_ready(t_ns)
        return []

    def _put_back(self, card: Card) -> None:
        if self.pile:
            place = Stream(self.setup.seed, "pause", self.turn).between(1, len(self.pile))
            self.pile.insert(place, card)
        else:
            # There is no later place, and everyone has seen this card: a spare stands in for it.
            self._spares.append(card)
            self.pile.append(self._spares.pop(0))
