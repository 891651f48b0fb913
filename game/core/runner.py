"""Runs a match: merges the host's deadlines, the bots' plans and people's actions in time order."""

from collections.abc import Callable, Container, Generator, Hashable
from dataclasses import dataclass, replace

from game.core.chance import Stream
from game.core.errors import Refusal
from game.core.match import Action, Event, Json, Match, Setup
from game.core.mode import Bot, Mode, Thinking
from game.core.record import PlayerData, Replay

# What rules raise on data of the wrong shape, which only a damaged replay can hold.
_MALFORMED = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    StopIteration,
    TypeError,
    ValueError,
)


@dataclass
class _Mind:
    bot: Bot
    view: Hashable | None = None
    thinking: Thinking[Action | None] | None = None
    plan: Action | None = None


class Runner:
    """One match with its bots and its list of actions. Time is whatever the caller says it is."""

    def __init__(self, mode: Mode, setup: Setup, dealt: Json, player_data: PlayerData | None) -> None:
        self.mode = mode
        self.setup = setup
        self.dealt = dealt
        self.match: Match = mode.start(setup, dealt, player_data)
        self.actions: list[Action] = []
        self.listeners: list[Callable[[Event], None]] = []
        self._minds = {
            index: _Mind(mode.bot(setup, index, Stream(setup.seed, "bot", index), player_data))
            for index, seat in enumerate(setup.seats)
            if seat.bot and player_data is not None
        }
        self._brief_bots()

    @classmethod
    def begin(cls, mode: Mode, setup: Setup, player_data: PlayerData) -> "Runner":
        setup = replace(setup, options=mode.validate(setup.options, setup.seats))
        return cls(mode, setup, mode.deal(setup, player_data), player_data)

    def apply(self, action: Action) -> None:
        events = self.match.apply(action)
        self.actions.append(action)
        self._brief_bots()
        for event in events:
            for listener in self.listeners:
                listener(event)

    def upcoming(self) -> Action | None:
        """The next action that no person makes. A bot goes before a deadline of the same moment."""
        if self.match.over:
            return None
        candidates = [mind.plan for mind in self._minds.values()] + [self.match.due()]
        first = min((each for each in candidates if each), key=lambda each: each.t_ns, default=None)
        return replace(first, t_ns=self.match.now) if first and first.t_ns < self.match.now else first

    def advance(self, t_ns: int, held: Container[str] = ()) -> None:
        """Plays what falls due by `t_ns`. It stops at a `held` kind, which the caller will apply.

        It also waits for a thinking bot, so that a slow machine plays the same match.
        """
        while not self.thinking and (action := self.upcoming()):
            if action.t_ns > t_ns or action.kind in held:
                return
            self.apply(action)

    @property
    def thinking(self) -> bool:
        return any(mind.thinking for mind in self._minds.values())

    def think(self) -> bool:
        """Gives each thinking bot one slice, and tells whether any needs more."""
        for mind in self._minds.values():
            if mind.thinking:
                try:
                    next(mind.thinking)
                except StopIteration as done:
                    mind.thinking, mind.plan = None, done.value
        return self.thinking

    def play_out(self) -> None:
        """Plays in virtual time until the match ends or waits for a person."""
        while True:
            while self.think():
                pass
            action = self.upcoming()
            if action is None:
                return
            self.apply(action)

    def replay(self) -> Replay:
        return Replay(
            self.setup, self.mode.rules_version, self.dealt, tuple(self.actions), tuple(self.match.scores)
        )

    def _brief_bots(self) -> None:
        for seat, mind in self._minds.items():
            view = None if self.match.over else self.match.view(seat)
            if view != mind.view:
                plan = None if view is None else mind.bot.plan(view)
                mind.view = view
                mind.thinking, mind.plan = (plan, None) if isinstance(plan, Generator) else (None, plan)


def verify(mode: Mode, replay: Replay) -> Match:
    """Plays a replay through the rules, and refuses one whose scores do not follow from it."""
    if replay.rules_version > mode.rules_version:
        raise Refusal("it was played under the rules of a newer version of Three Wits")
    where = "its set-up"
    try:
        mode.validate(replay.setup.options, replay.setup.seats)
        match = mode.start(replay.setup, replay.dealt, None)
        for number, action in enumerate(replay.actions, 1):
            kind = "".join(filter(str.isprintable, action.kind[:20]))
            where = f"action {number} ({kind})"
            match.apply(action)
    except Refusal as refusal:
        raise Refusal(f"{where} is against the rules: {refusal}") from None
    except _MALFORMED:
        raise Refusal(f"{where} is damaged") from None
    if not match.over:
        raise Refusal("its actions stop before the match is over")
    if tuple(match.scores) != replay.scores:
        raise Refusal(f"it stores the scores {list(replay.scores)}, but its actions give {match.scores}")
    return match
