"""A bot that reasons from the pairs on the table, and has a person's chance of getting it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.chance import Stream
from game.core.match import SECOND, Action, Json
from game.core.mode import Thinking
from game.games.algoritmi.rules.board import READY_MADE
from game.games.algoritmi.rules.card import Answer, Pair, Test
from game.games.algoritmi.rules.match import CHOOSE, CLAIM, View


class Temper(NamedTuple):
    insight: float  # the chance that one more pair makes a normal card dawn on it
    copying: float  # the chance that it joins a taken square while it has no idea
    seconds: tuple[float, float]  # before it claims a turn in a race


TEMPERS = {
    "easy": Temper(0.14, 0.35, (11, 24)),
    "normal": Temper(0.28, 0.5, (8, 20)),
    "hard": Temper(0.46, 0.6, (5, 15)),
}
_EASE = {"easy": 1.35, "normal": 1.0, "hard": 0.6}
_FROM_ONE_PAIR = 0.5  # a single pair rarely gives a rule away


class Guesser:
    def __init__(self, seat: int, level: str, stream: Stream) -> None:
        self._seat = seat
        self._temper = TEMPERS[level]
        self._stream = stream

    def plan(self, view: View) -> Thinking[Action | None]:
        stream = self._stream.fork(view.round, len(view.pairs), view.task)
        if view.task == CHOOSE:
            wait, data = stream.uniform(2, 3.5), {"test": stream.below(len(view.tests))}
            return self._action(view, wait, data)
        if view.task == CLAIM:
            # The wait is the same with or without the rule, or it would tell whom to copy.
            wait = stream.uniform(*self._temper.seconds)
            if view.awaited is not None:
                wait = min(wait, (view.awaited - view.since) / SECOND + stream.uniform(0.5, 2))
            return self._action(view, wait, {})
        answer = (yield from reasoned(view.pairs, view.tests[0])) if self.gets_it(view) else None
        if answer is None and view.pawns and stream.chance(self._temper.copying):
            answer = stream.choice(view.pawns).answer
        answer = answer or stream.choice(list(_hunches(view.pairs, view.tests[0])))
        return self._action(view, stream.fork("wait").uniform(0.9, 1.7), {"answer": list(answer)})

    def gets_it(self, view: View) -> bool:
        """Once the rule has dawned on it, it stays so for the round."""
        stream = self._stream.fork(view.round, "insight")
        chance = self._temper.insight * _EASE[view.difficulty]
        return any(stream.chance(chance * (1 if seen else _FROM_ONE_PAIR)) for seen in range(len(view.pairs)))

    def _action(self, view: View, seconds: float, data: dict[str, Json]) -> Action:
        wait = int(seconds * SECOND)
        return Action(view.since + min(wait, view.limit or wait), view.task, self._seat, data)


def reasoned(pairs: tuple[Pair, ...], test: Test) -> Thinking[Answer | None]:
    """The likeliest answer among the rules that fit the pairs, if any does."""
    from game.games.algoritmi.bots.rivals import fitting, forecast

    rivals = yield from fitting(pairs)
    answers = yield from forecast(rivals, pairs, test)
    return next(iter(answers), None)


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
