"""The rules of a game of Algoritmi."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.awards import Award
from game.core.controls import Phone
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import SECOND, Match, Setup, Timed
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.actions import (
    AlgoritmiAction,
    Choose,
    Claim,
    Deal,
    Hold,
    Next,
    Place,
    Reveal,
    TimeUp,
)
from game.games.algoritmi.rules.board import Pawn, winnings
from game.games.algoritmi.rules.card import Answer, Card, is_answer
from game.games.algoritmi.rules.events import (
    AlgoritmiEvent,
    PawnPlaced,
    PhaseEntered,
    RoundStarted,
    Scored,
    TimedOut,
    TurnClaimed,
    TurnedUp,
)
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.round import DealtRound, MakeCard, Round, check_deal, clockwise
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.summary import COPYCAT, LONE_PAWN, AlgoritmiSummary
from game.games.algoritmi.rules.view import Phase, TableView

_TURNS = (Phase.CHOOSING, Phase.PLACING)


class Algoritmi(Match[AlgoritmiOptions, AlgoritmiAction, AlgoritmiEvent, TableView]):
    def __init__(
        self,
        setup: Setup[AlgoritmiOptions],
        dealt: Sequence[DealtRound],
        make: MakeCard | None = None,
    ) -> None:
        """`make` gives a round's fresh or invented card. A replay's `Deal` actions hold those already."""
        super().__init__(setup)
        check_deal(dealt, len(setup.seats))
        self.dealt = dealt
        self.rounds: list[Round] = []
        # `TableView` explains these.
        self.phase = Phase.DEALING
        self.since = 0
        self.deadline: int | None = 0
        self.pawns: list[Pawn] = []
        self.queue: list[int] = []
        self.unclaimed: list[int] = []
        self.won: dict[int, int] = {}
        self._late: tuple[int, ...] = ()
        self._turned_up_at = 0
        self._people_done_at: int | None = None
        self._make = make
        self._made: StoredCard | None = None  # the next round's card
        self._lone = [0] * len(setup.seats)
        self._copied = [0] * len(setup.seats)
        self._prepare_card()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def turn(self) -> int | None:
        return self.queue[0] if self.queue else None

    @property
    def host(self) -> int | None:
        seat = self.round.gamemaster if self.rounds else None
        return None if seat is None or self.setup.seats[seat].bot else seat

    def due(self) -> Timed[AlgoritmiAction] | None:
        if self.over or self.deadline is None:
            return None
        if self.phase is not Phase.DEALING:
            return Timed(self.deadline, TimeUp() if self.phase in _TURNS else Next())
        if not self.dealt[len(self.rounds)].make:
            return Timed(self.deadline, Deal())
        if self._make is None:
            return None
        self._finish_work()
        return Timed(self.deadline, Deal(self._made))

    def _prepare_card(self) -> None:
        index = len(self.rounds)
        if self._make and index < len(self.dealt) and self.dealt[index].make:
            self.work = self._make_card(self._make, index)

    def _make_card(self, make: MakeCard, index: int) -> Iterator[None]:
        self._made = StoredCard.of((yield from make(index)))

    def _finish_work(self) -> None:
        """Does whatever there was no spare time for."""
        for _slice in self.work or ():
            pass

    def view(self, seat: int | None) -> TableView:
        announce = self.setup.options.announce
        reads_card = (
            seat is not None and seat == self.host and isinstance(self.setup.seats[seat].control, Phone)
        )
        return TableView(
            phase=self.phase,
            since=self.since,
            deadline=self.deadline,
            round=self.round.view(len(self.rounds), self.phase, announce) if self.rounds else None,
            rounds=len(self.dealt),
            host=self.host,
            scores=tuple(self.scores),
            pawns=tuple(self.pawns),
            won=dict(self.won),
            queue=tuple(self.queue),
            late=self._late,
            unclaimed=tuple(self.unclaimed),
            turned_up_at=self._turned_up_at,
            people_done_at=self._people_done_at,
            own_card=self.round.card if reads_card else None,
        )

    def summary(self) -> AlgoritmiSummary:
        seats = self.setup.seats
        return AlgoritmiSummary(
            people=tuple(index for index, seat in enumerate(seats) if not seat.bot),
            cards=tuple(each.result(len(seats)) for each in self.rounds if each.answered),
            lone=tuple(self._lone),
            copied=tuple(self._copied),
        )

    def feats(self, seat: int) -> dict[Award, float]:
        totals = {LONE_PAWN: self._lone[seat], COPYCAT: self._copied[seat]}
        return {award: total for award, total in totals.items() if total}

    def cards_seen(self) -> list[int]:
        return [each.card.number for each in self.rounds if each.answered and each.card.number]

    def _apply(self, t_ns: int, action: AlgoritmiAction) -> list[AlgoritmiEvent]:
        timed = self.phase in _TURNS and not isinstance(action, TimeUp)
        if timed and self.deadline is not None and t_ns > self.deadline:
            raise Illegal(_("Time is up"))
        match action:
            case Deal(card) if self.phase is Phase.DEALING:
                return self._deal(t_ns, card)
            case Hold() if self.phase in (Phase.STORY, Phase.EXPLAINING):
                self.deadline = None
                return []
            case Next() if self.phase is Phase.STORY:
                return self._begin(t_ns)
            case Choose(seat, test) if self.phase is Phase.CHOOSING:
                return self._choose(t_ns, seat, test)
            case Claim(seat) if self.phase is Phase.PLACING:
                return self._claim(t_ns, seat)
            case Place(seat, answer) if self.phase is Phase.PLACING:
                return self._place(t_ns, seat, answer)
            case TimeUp() if self.phase in _TURNS and self.deadline is not None and t_ns >= self.deadline:
                return self._time_up(t_ns)
            case Reveal(seat) if self.phase is Phase.WAITING:
                if seat != self.host:
                    raise Illegal(_("Only the gamemaster reveals the answer"))
                return self._enter(Phase.GEARS, t_ns, pace.GEARS)
            case Next() if self.phase is Phase.GEARS:
                return self._score(t_ns)
            case Next() if self.phase is Phase.SCORING:
                return self._clear(t_ns)
            case Next() if self.phase is Phase.EXPLAINING:
                self.over = len(self.rounds) == len(self.dealt)
                return [] if self.over else self._enter(Phase.DEALING, t_ns, 0)
        raise Illegal(_("That cannot be done now"))

    def _enter(self, phase: Phase, t_ns: int, duration: int | None) -> list[AlgoritmiEvent]:
        self.phase, self.since = phase, t_ns
        self.deadline = None if duration is None else t_ns + duration
        return [PhaseEntered(phase)]

    def _reading_time(self, duration: int) -> int | None:
        """Text moves on by itself, unless a person is reading it out or is puzzling alone."""
        people = [seat for seat in self.setup.seats if not seat.bot]
        if self.host is not None or (people and self.setup.options.wait):
            return None
        return self.setup.paced(duration) if people else duration // 2

    def _turn_limit(self, in_a_race: int) -> int | None:
        options = self.setup.options
        return self.setup.paced(in_a_race if options.turns == "race" else options.timer * SECOND) or None

    def _deal(self, t_ns: int, made: StoredCard | None) -> list[AlgoritmiEvent]:
        dealt = self.dealt[len(self.rounds)]
        stored = made if dealt.make else dealt.card
        if stored is None:
            raise Illegal(_('"{field}" is missing or wrong').format(field="card"))
        card, gamemaster = self._as_played(stored.to_card()), dealt.gamemaster
        opener = len(self.rounds) if gamemaster is None else gamemaster + 1
        guessers = clockwise(len(self.setup.seats), opener, gamemaster)
        self.rounds.append(Round(card, dealt.key, gamemaster, dealt.first_try, guessers, list(card.pairs)))
        return [
            RoundStarted(card.number, gamemaster),
            *self._enter(Phase.STORY, t_ns, self._reading_time(self._story_ns(card))),
        ]

    def _story_ns(self, card: Card) -> int:
        options = self.setup.options
        return pace.STAGED_OPENING if options.staged else pace.story(card, options.tempo)

    def _as_played(self, card: Card) -> Card:
        return replace(card, points=tuple(each * self.setup.options.worth for each in card.points))

    def _begin(self, t_ns: int) -> list[AlgoritmiEvent]:
        if not self.round.card.choose_first:
            return self._turn_up(t_ns)
        self.queue = [self.round.guessers[0]]
        return self._enter(Phase.CHOOSING, t_ns, self._turn_limit(pace.CHOOSING))

    def _check_turn(self, seat: int) -> None:
        if seat != self.turn:
            raise Illegal(_("It is not your turn"))

    def _choose(self, t_ns: int, seat: int, test: int) -> list[AlgoritmiEvent]:
        self._check_turn(seat)
        pile = self.round.pile
        if not 0 <= test < len(pile):
            raise Illegal(_("The pile has no such test"))
        pile.insert(0, pile.pop(test))
        return self._turn_up(t_ns)

    def _turn_up(self, t_ns: int) -> list[AlgoritmiEvent]:
        order = self.round.turn_order()
        self.queue, self.unclaimed = ([], order) if self.setup.options.turns == "race" else (order, [])
        self._turned_up_at, self._people_done_at = t_ns, None
        return [TurnedUp(), *self._next_turn(t_ns)]

    def _next_turn(self, t_ns: int) -> list[AlgoritmiEvent]:
        if self.queue:
            return self._enter(Phase.PLACING, t_ns, self._turn_limit(pace.CLAIMED))
        if self.unclaimed:
            left = self._turned_up_at + self.setup.paced(pace.THINKING) - t_ns
            return self._enter(Phase.PLACING, t_ns, max(left, self.setup.paced(pace.LAST_CALL)))
        if self.host is not None:
            return self._enter(Phase.WAITING, t_ns, None)
        return self._enter(Phase.GEARS, t_ns, pace.GEARS)

    def _claim(self, t_ns: int, seat: int) -> list[AlgoritmiEvent]:
        if seat not in self.unclaimed:
            raise Illegal(_("You have no turn to claim"))
        self.unclaimed.remove(seat)
        self.queue.append(seat)
        seats = self.setup.seats
        if not seats[seat].bot and all(seats[other].bot for other in self.unclaimed):
            self._people_done_at = t_ns
        return [TurnClaimed(seat), *(self._next_turn(t_ns) if len(self.queue) == 1 else ())]

    def _place(self, t_ns: int, seat: int, answer: Answer) -> list[AlgoritmiEvent]:
        self._check_turn(seat)
        if not is_answer(answer):
            raise Illegal(_("An answer is four balls"))
        self.pawns.append(Pawn(self.queue.pop(0), answer))
        return [PawnPlaced(seat), *self._next_turn(t_ns)]

    def _time_up(self, t_ns: int) -> list[AlgoritmiEvent]:
        if self.phase is Phase.CHOOSING:
            return self._turn_up(t_ns)
        if self.queue:
            late = [self.queue.pop(0)]
        else:
            late, self.unclaimed = self.unclaimed, []
        self._late += tuple(late)
        return [TimedOut(tuple(late)), *self._next_turn(t_ns)]

    def _score(self, t_ns: int) -> list[AlgoritmiEvent]:
        now = self.round
        answer, points = now.pile[now.answered].answer, now.card.points[now.answered]
        now.played.append(tuple(self.pawns))
        self.won = winnings(self.pawns, answer, points)
        for place, (seat, gain) in enumerate(self.won.items()):
            self.scores[seat] += gain
            self._lone[seat] += gain if len(self.won) == 1 else 0
            self._copied[seat] += gain if place else 0
        return [
            Scored(tuple(self.pawns), answer, points, tuple(self.scores)),
            *self._enter(Phase.SCORING, t_ns, self.setup.paced(pace.SCORING)),
        ]

    def _clear(self, t_ns: int) -> list[AlgoritmiEvent]:
        self.pawns, self.won, self._late = [], {}, ()
        if not self.round.finished:
            return self._turn_up(t_ns)
        self._prepare_card()
        duration = pace.explanation(self.round.card, self.setup.options.tempo)
        return self._enter(Phase.EXPLAINING, t_ns, self._reading_time(duration))
