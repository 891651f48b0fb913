"""A bot that reasons from the pairs on the table, and has a person's chance of getting it."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import Pick, QuestionView
from game.core.match import MS, SECOND, BotLevel, Timed
from game.core.mode import Thinking
from game.games.algoritmi.rules.actions import AlgoritmiAction, Choose, Claim, Place
from game.games.algoritmi.rules.board import READY_MADE
from game.games.algoritmi.rules.card import Answer, Difficulty, Pair, Test
from game.games.algoritmi.rules.view import Phase, RoundView, TableView


class BotProfile(NamedTuple):
    insight: float  # the chance that one more pair shows it the rule of a normal card
    copying: float  # the chance that it joins a taken square while it has no idea
    seconds: tuple[float, float]  # before it claims a turn in a race
    picking: tuple[float, float]  # seconds before it picks an offer, while it has no idea


PROFILES: dict[BotLevel, BotProfile] = {
    "easy": BotProfile(0.14, 0.35, (11, 24), (4, 9)),
    "normal": BotProfile(0.28, 0.5, (8, 20), (3.5, 8)),
    "hard": BotProfile(0.46, 0.6, (5, 15), (3, 7)),
}
_EASE: dict[Difficulty, float] = {"easy": 1.35, "normal": 1.0, "hard": 0.6}
_FROM_ONE_PAIR = 0.5  # a single pair rarely gives a rule away
_SURE = 0.65  # its share of the picking time once it knows the rule, or with no pair to study
_LAST_MOMENT = 400 * MS  # before a question closes


class Guesser:
    def __init__(self, seat: int, level: BotLevel, stream: Stream) -> None:
        self._seat = seat
        self._profile = PROFILES[level]
        self._stream = stream
        self._picked: dict[int, int] = {}  # by the time of the test, so that hurrying needs no new thought

    def question(self, view: TableView) -> Hashable | None:
        if (asked := view.question) and view.round:
            waiting = not asked.reveal and self._seat not in (*asked.picked, view.round.gamemaster)
            return (asked.opened_ns, asked.closes_ns) if waiting else None
        if self._seat in view.unclaimed:
            return view.round, view.turned_up_at, view.people_done_at, view.secret and view.deadline
        return (view.round, view.phase, view.since, view.pawns) if self._seat == view.turn else None

    def plan(self, view: TableView) -> Thinking[Timed[AlgoritmiAction] | None]:
        assert view.round
        pairs, tests = view.round.pairs, view.round.tests
        streams = self._stream.fork(view.round.number, len(pairs))
        if view.question:
            return (yield from self._pick(view.question, view.offers, view.round, streams))
        if self._seat in view.unclaimed and not view.secret:
            return self._claim(view, streams.fork("claim"))
        if view.phase is Phase.CHOOSING:
            stream = streams.fork("choose")
            return _after(view, stream.uniform(2, 3.5), Choose(self._seat, stream.below(len(tests))))
        stream = streams.fork("place")
        answer = (yield from reasoned(pairs, tests[0])) if self.gets_it(view.round) else None
        if answer is None and view.pawns and stream.chance(self._profile.copying):
            answer = stream.choice(view.pawns).answer
        answer = answer or stream.choice(list(_hunches(pairs, tests[0])))
        if view.secret:
            t_ns = self._claim(view, streams.fork("claim")).t_ns
            return Timed(min(t_ns, view.deadline or t_ns), Place(self._seat, answer))
        return _after(view, stream.fork("wait").uniform(0.9, 1.7), Place(self._seat, answer))

    def gets_it(self, seen: RoundView) -> bool:
        """Once it has seen the rule, it knows it for the rest of the round."""
        stream = self._stream.fork(seen.number, "insight")
        chance = self._profile.insight * _EASE[seen.card.difficulty or "normal"]
        return any(stream.chance(chance * (1 if pair else _FROM_ONE_PAIR)) for pair in range(len(seen.pairs)))

    def _pick(
        self, asked: QuestionView, offers: tuple[Answer, ...], seen: RoundView, streams: Stream
    ) -> Thinking[Timed[AlgoritmiAction]]:
        knows = self.gets_it(seen)
        if asked.opened_ns not in self._picked:
            answer = (yield from reasoned(seen.pairs, seen.tests[0], offers)) if knows else None
            colours = {"white"}.union(*(pair.answer for pair in seen.pairs), *seen.tests[0])
            likely = [offer for offer in offers if colours.issuperset(offer)] or offers
            self._picked[asked.opened_ns] = offers.index(answer or streams.fork("pick").choice(likely))
        seconds = streams.fork("wait").uniform(*self._profile.picking)
        t_ns = asked.opened_ns + int(seconds * (_SURE if knows or not seen.pairs else 1) * SECOND)
        if asked.closes_ns is not None:  # the timer hurries it, as it does a person
            t_ns = min(t_ns, asked.closes_ns - int(streams.fork("hurry").uniform(1, 3) * _LAST_MOMENT))
        return Timed(t_ns, Pick(self._seat, self._picked[asked.opened_ns]))

    def _claim(self, view: TableView, stream: Stream) -> Timed[AlgoritmiAction]:
        # The wait is the same with or without the rule, or it would tell whom to copy.
        wait = stream.uniform(*self._profile.seconds)
        if view.people_done_at is not None:  # nobody should have to wait for bots alone
            wait = min(wait, (view.people_done_at - view.turned_up_at) / SECOND + stream.uniform(0.5, 2))
        return Timed(view.turned_up_at + int(wait * SECOND), Claim(self._seat))


def _after(view: TableView, seconds: float, action: AlgoritmiAction) -> Timed[AlgoritmiAction]:
    """This long into the turn, but never past its deadline."""
    t_ns = view.since + int(seconds * SECOND)
    return Timed(min(t_ns, view.deadline or t_ns), action)


def reasoned(pairs: tuple[Pair, ...], test: Test, offers: tuple[Answer, ...] = ()) -> Thinking[Answer | None]:
    """The likeliest answer by the rules that fit the pairs, if any does. With `offers`, one of those."""
    from game.games.algoritmi.bots.rivals import fitting, forecast

    rivals = yield from fitting(pairs)
    answers = yield from forecast(rivals, pairs, test)
    return next((answer for answer in answers if not offers or answer in offers), None)


def _hunches(pairs: tuple[Pair, ...], test: Test) -> Iterator[Answer]:
    """What a person tries while they have no idea: something that looks like the answers so far."""
    seen = {ball for pair in pairs for ball in pair.answer}
    columns = [tuple(ball or "white" for ball in column) for column in test if any(column)]
    lookalikes = [*columns, *(column[::-1] for column in columns)]
    if not pairs:
        yield from lookalikes or READY_MADE
    elif all(pair.answer in READY_MADE for pair in pairs):
        yield from (answer for answer in READY_MADE if set(answer) <= seen | {"white"})
    else:
        yield from lookalikes
        yield from (pairs[-1].answer, pairs[-1].answer[::-1])
