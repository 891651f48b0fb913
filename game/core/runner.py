"""Runs a match: merges the host's deadlines, the bots' plans and people's actions in time order."""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias

from game.core.chance import Stream
from game.core.errors import Refusal
from game.core.match import A, Action, AnyMatch, E, Pause, Resume, Setup, Timed, V
from game.core.mode import AnyMode, Bot, D, Mode, Thinking
from game.core.options import O
from game.core.record import PlayerData, Replay

# What rules raise on values of the right type that make no sense, which only a damaged replay can hold.
_MALFORMED = (ArithmeticError, AssertionError, LookupError, StopIteration, ValueError)


@dataclass
class _BotSeat(Generic[V, A]):
    bot: Bot[V, A]
    question: Hashable | None = None
    thinking: Thinking[Timed[A] | None] | None = None
    plan: Timed[A] | None = None


class Runner(Generic[O, A, E, V]):
    """One match with its bots and its list of actions. Time is whatever the caller says it is."""

    def __init__(
        self, mode: Mode[O, D, A, E, V], setup: Setup[O], dealt: D, player_data: PlayerData | None
    ) -> None:
        """Without player data it plays a replay, so no bot runs."""
        self.mode: Mode[O, Any, A, E, V] = mode
        self.setup = setup
        self.dealt: object = dealt
        self.match = mode.start(setup, dealt, player_data)
        self.actions: list[Timed[Action]] = []
        self.listeners: list[Callable[[E], None]] = []  # an event's time is `match.now`
        self.on_action: Callable[[], None] = lambda: None  # called before the action's events are told
        self._bots = {
            index: _BotSeat(mode.bot(setup, index, Stream(setup.seed, "bot", index)))
            for index, seat in enumerate(setup.seats)
            if seat.bot and player_data is not None
        }
        self._brief_bots()

    @staticmethod
    def begin(mode: Mode[O, D, A, E, V], setup: Setup[O], player_data: PlayerData) -> "Runner[O, A, E, V]":
        return Runner(mode, setup, mode.deal(setup, player_data), player_data)

    def apply(self, t_ns: int, action: A | Pause | Resume) -> None:
        events = self.match.apply(t_ns, action)
        self.actions.append(Timed(t_ns, action))
        self.on_action()
        self._brief_bots()
        for event in events:
            for listener in self.listeners:
                listener(event)

    def upcoming(self) -> Timed[A] | None:
        """The next action that no person makes. A bot goes before a deadline of the same moment."""
        if self.match.over:
            return None
        candidates = [each.plan for each in self._bots.values()] + [self.match.due()]
        first = min((each for each in candidates if each), key=lambda each: each.t_ns, default=None)
        return replace(first, t_ns=self.match.now) if first and first.t_ns < self.match.now else first

    def advance(self, t_ns: int, held: tuple[type[Action], ...] = ()) -> None:
        """Plays what falls due by `t_ns`. It stops at a `held` action, which the caller will apply.

        It also waits for a thinking bot, so that a slow machine plays the same match.
        """
        while not self.thinking and (due := self.upcoming()):
            if due.t_ns > t_ns or isinstance(due.action, held):
                return
            self.apply(due.t_ns, due.action)

    @property
    def thinking(self) -> bool:
        return bool(self.match.work) or any(each.thinking for each in self._bots.values())

    def think(self) -> bool:
        """Gives the host and each thinking bot one slice, and tells whether any needs more."""
        if self.match.work and next(self.match.work, "done"):
            self.match.work = None
        for each in self._bots.values():
            if each.thinking:
                try:
                    next(each.thinking)
                except StopIteration as done:
                    each.thinking, each.plan = None, done.value
        return self.thinking

    def play_out(self) -> None:
        """Plays in virtual time until the match ends or waits for a person."""
        while True:
            while self.think():
                pass
            due = self.upcoming()
            if due is None:
                return
            self.apply(due.t_ns, due.action)

    def catch_up(
        self, actions: Iterable[Timed[Any]], after_each: Callable[[], object] = lambda: None
    ) -> None:
        """Plays a stored match's actions. The bots think as they did then, so they end up as they were.

        Raises `Refusal` at an action that the rules do not take.
        """
        for number, timed in enumerate(actions, 1):
            with _refusing(_action_name(number, timed)):
                while self.think():
                    pass
                self.apply(timed.t_ns, timed.action)
            after_each()

    def replay(self) -> Replay:
        return Replay(self.setup, self.dealt, tuple(self.actions), tuple(self.match.scores))

    def _brief_bots(self) -> None:
        for seat, each in self._bots.items():
            view = self.match.view(seat)
            question = None if self.match.over else each.bot.question(view)
            if question != each.question:
                plan = None if question is None else each.bot.plan(view)
                each.question = question
                each.thinking, each.plan = (plan, None) if isinstance(plan, Generator) else (None, plan)


AnyRunner: TypeAlias = Runner[Any, Any, Any, Any]


@contextmanager
def _refusing(part: str) -> Iterator[None]:
    """Turns whatever the rules raise into a refusal that names this part of a stored match."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{part} is against the rules: {refusal}") from None
    except _MALFORMED:
        raise Refusal(f"{part} is damaged") from None


def _action_name(number: int, timed: Timed[Action]) -> str:
    return f"action {number} ({timed.action.__struct_config__.tag})"


def restore(mode: AnyMode, replay: Replay, player_data: PlayerData | None) -> AnyRunner:
    """The match after the replay's last action, or `Refusal`. With player data it can be played on."""
    with _refusing("its set-up"):
        runner = Runner(mode, replay.setup, replay.dealt, player_data)
    runner.catch_up(replay.actions)
    return runner


def verify(mode: AnyMode, replay: Replay) -> AnyMatch:
    """Plays a replay through the rules, and refuses one whose scores do not follow from it."""
    match = restore(mode, replay, None).match
    if not match.over:
        raise Refusal("its actions stop before the match is over")
    if tuple(match.scores) != replay.scores:
        raise Refusal(f"it stores the scores {list(replay.scores)}, but its actions give {match.scores}")
    return match
