"""Algoritmi when all pick together: each test comes with offers, and nobody has a turn."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from game.core.choosing import OFFER_ACTIONS, Offered, Pick, Question, Reveal, ranks_of
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import Setup, Timed
from game.core.seating import has_junior
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.actions import AlgoritmiAction, Offer, TimeUp
from game.games.algoritmi.rules.board import Pawn
from game.games.algoritmi.rules.card import CHOOSE_FIRST_NOTE, Answer, Card, Trace, is_answer
from game.games.algoritmi.rules.events import AlgoritmiEvent, Scored, TurnedUp
from game.games.algoritmi.rules.match import Algoritmi
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.round import DealtRound, MakeCard
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.view import Phase, TableView

# Gives the offers for a round's index, its card and the index of a test.
MakeOffers: TypeAlias = Callable[[int, Card, int], Generator[None, None, tuple[Answer, ...]]]


def in_pictures(setup: Setup[AlgoritmiOptions]) -> bool:
    """In a show or with picture cards, a junior's table gets moving examples in place of the story."""
    return (setup.options.tempo != "table" or setup.options.pile == "pictures") and has_junior(setup.seats)


class Together(Algoritmi):
    def __init__(
        self,
        setup: Setup[AlgoritmiOptions],
        dealt: Sequence[DealtRound],
        make: MakeCard | None = None,
        make_offers: MakeOffers | None = None,
        trace: Callable[[Card], tuple[Trace, ...]] = lambda _card: (),
    ) -> None:
        """A replay needs no `make_offers`, since its `Offer` actions hold them."""
        super().__init__(setup, dealt, make)
        self.offers: tuple[Answer, ...] = ()
        self._question: Question | None = None
        self._make_offers, self._trace = make_offers, trace
        self._next_offers: tuple[Answer, ...] = ()
        self._timings = pace.TIMINGS[setup.options.tempo]
        self._reveals: list[Reveal] = []
        if setup.options.staged:
            self._timings = self._timings._replace(reveal=pace.STAGED_REVEAL)
        self._right_ns = [0] * len(setup.seats)  # the time that each seat's right picks took

    @property
    def _test_is_next(self) -> bool:
        return self.phase is Phase.DEALING and bool(self.rounds) and not self.round.finished

    def due(self) -> Timed[AlgoritmiAction] | None:
        if self.phase is Phase.PICKING and self._question:
            return Timed(self._question.closes_ns, TimeUp())
        if not self._test_is_next:
            return super().due()
        if self._make_offers is None:
            return None
        self._finish_work()
        return Timed(self.since, Offer(self._next_offers))

    def _make_card(self, make: MakeCard, index: int) -> Iterator[None]:
        yield from super()._make_card(make, index)
        if self._made and in_pictures(self.setup):
            yield
            self._trace(self._as_played(self._made.to_card()))  # the round's first view needs it

    def _prepare_offers(self) -> None:
        def work(make: MakeOffers) -> Iterator[None]:
            self._next_offers = yield from make(len(self.rounds) - 1, self.round.card, self.round.answered)
            yield
            self._trace(self.round.card)  # it is cached, so the solution's first frame need not wait

        self.work = work(self._make_offers) if self._make_offers and not self.round.finished else None

    def view(self, seat: int | None) -> TableView:
        question = self._question.view(seat) if self._question else None
        view = super().view(seat)
        shown = view.round
        traced = shown and (shown.solution or in_pictures(self.setup))
        traces = self._trace(self.round.card)[: self.round.answered] if traced else ()
        return replace(view, question=question, offers=self.offers, traces=traces)

    def standings(self) -> list[tuple[int, ...]]:
        """A burst has few tests, so there the quicker of two equal scores is ahead."""
        if self.setup.options.tempo != "burst":
            return super().standings()
        return [(score, -spent) for score, spent in zip(self.scores, self._right_ns, strict=True)]

    def right_ranks(self, seat: int) -> list[int]:
        return ranks_of(seat, self._reveals)

    def _apply(self, t_ns: int, action: AlgoritmiAction) -> list[AlgoritmiEvent]:
        question = self._question
        match action:
            case Offer(answers) if self._test_is_next:
                return self._offer(t_ns, answers)
            case Pick():  # a late pick does nothing
                return [*question.pick(t_ns, action)] if question else []
            case TimeUp() if self.phase is Phase.PICKING and question and t_ns >= question.closes_ns:
                return self._close(t_ns, question)
        if self._test_is_next:
            raise Illegal(_("That cannot be done now"))
        return super()._apply(t_ns, action)

    def _deal(self, t_ns: int, made: StoredCard | None) -> list[AlgoritmiEvent]:
        events = super()._deal(t_ns, made)
        # The first test would be a blind guess, so a show gives it away, and so do pictures.
        if self.setup.options.tempo != "table" or in_pictures(self.setup):
            self.round.played.append(())
        self._prepare_offers()
        return events

    def _as_played(self, card: Card) -> Card:
        """There is no first player to choose the opening test. A show tells a junior no riddles."""
        card = super()._as_played(card)
        if in_pictures(self.setup):
            card = replace(card, story=None)
        return replace(card, choose_first=False, note=None if card.note == CHOOSE_FIRST_NOTE else card.note)

    def _turn_up(self, t_ns: int) -> list[AlgoritmiEvent]:
        return self._enter(Phase.DEALING, t_ns, 0)

    def _offer(self, t_ns: int, answers: tuple[Answer, ...]) -> list[AlgoritmiEvent]:
        right = self.round.pile[self.round.answered].answer
        sound = all(map(is_answer, answers)) and 2 <= len(set(answers)) == len(answers) <= len(OFFER_ACTIONS)
        if not sound or right not in answers:
            raise Illegal(_('"{field}" is missing or wrong').format(field="answers"))
        self.offers, self._turned_up_at = answers, t_ns
        self._question = Question(
            self.setup,
            len(answers),
            answers.index(right),
            t_ns,
            self._timings.question,
            playing=self.round.guessers,
        )
        return [TurnedUp(), *self._enter(Phase.PICKING, t_ns, None), Offered(answers)]

    def _close(self, t_ns: int, question: Question) -> list[AlgoritmiEvent]:
        now = self.round
        answer, points = now.pile[now.answered].answer, now.card.points[now.answered]
        answered = question.close(self.scores, right=points, wrong=0, bonuses=(self.setup.options.bonus,))
        reveal = question.reveal
        assert reveal
        self._reveals.append(reveal)
        times = {seat: time for seat, time in enumerate(reveal.times_ns) if time is not None}
        picks = {seat: self.offers[pick] for seat, pick in enumerate(reveal.picks) if pick is not None}
        self.pawns = [Pawn(seat, picks[seat]) for seat in sorted(times, key=times.__getitem__)]
        now.played.append(tuple(self.pawns))
        self._prepare_offers()
        self.won = {pawn.seat: reveal.changes[pawn.seat] for pawn in self.pawns if pawn.answer == answer}
        for seat, gain in self.won.items():
            self._lone[seat] += gain if len(self.won) == 1 else 0
            self._right_ns[seat] += times[seat]
        return [
            answered,
            Scored(tuple(self.pawns), answer, points, tuple(self.scores)),
            *self._enter(Phase.SCORING, t_ns, self.setup.paced(self._timings.reveal)),
        ]

    def _clear(self, t_ns: int) -> list[AlgoritmiEvent]:
        self._question, self.offers = None, ()
        return super()._clear(t_ns)
