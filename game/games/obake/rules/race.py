"""The race for one card: who answered what and when, and who has won."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from game.core.match import MS, SECOND
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import GRAB, SAY, Answer
from game.games.obake.rules.referee import SAY_KEY, Referee

BLIND = 200 * MS  # nobody reads a card faster
DEAD_HEAT = 1 * MS
PHOTO_FINISH = 50 * MS
FREEZE = 150 * MS  # the picture holds still this long, so that the runners-up are timed too
DEAD_KEYS = 1 * SECOND  # after a false start
TIME_OUT = 10 * SECOND


@dataclass(frozen=True)
class Attempt:
    seat: int
    answer: Answer
    reaction_ns: int  # from the card's onset to the press
    adjusted_ns: int  # with the handicap
    right: bool

    @property
    def blind(self) -> bool:
        return self.reaction_ns < BLIND

    def overruled(self) -> "Attempt":
        return replace(self, right=False)


class Race:
    """It judges by stamps alone: the order in which equal stamps arrive changes nothing."""

    def __init__(
        self,
        referee: Referee,
        card: Card,
        shown_ns: int,
        handicaps_ns: Mapping[int, int],
        false_starts: Collection[int] = (),
        time_out: int = TIME_OUT,
    ) -> None:
        """`handicaps_ns` has an entry for each seat that takes part."""
        self.referee = referee
        self.card = card
        self.verdict = referee.judge(card)
        self.shown_ns = shown_ns
        self.seats = tuple(handicaps_ns)
        self.false_starts = frozenset(false_starts)
        self.attempts: dict[int, Attempt] = {}
        self.manners: dict[int, str] = {}  # the seats that have tapped a say key
        self._handicaps_ns = handicaps_ns
        self._time_out = time_out

    def may_answer(self, seat: int) -> bool:
        return seat in self.seats and seat not in self.attempts

    def press(self, seat: int, key: str, t_ns: int) -> Attempt | None:
        """A key of the direct layout. Only a piece's key makes an attempt."""
        if key in self.referee.deck.colour_of:
            answer = self.referee.meaning(self.manners.get(seat, GRAB), key, self.verdict.answer)
            return self.answer(seat, answer, t_ns)
        say_keys = self.referee.say_keys
        if say_keys and self._hears(seat, t_ns):
            self.manners.setdefault(seat, say_keys.get(key, say_keys[SAY_KEY]))
        return None

    def shout(self, seat: int, t_ns: int) -> Attempt | None:
        """A say key, where words are said aloud. The word is taken to be right until it is overruled."""
        right = self.verdict.answer
        return self.answer(seat, Answer(SAY, right.what) if right.manner == GRAB else right, t_ns)

    def overrule(self, seat: int) -> None:
        """The word was wrong. Nobody else wins the card, since the right word has been shown."""
        shout = self.attempts[seat].overruled()
        self.attempts = {each.seat: each for each in (*self.attempts.values(), shout) if not each.right}

    def answer(self, seat: int, answer: Answer, t_ns: int) -> Attempt | None:
        if not self._hears(seat, t_ns):
            return None
        reaction = t_ns - self.shown_ns
        right = answer == self.verdict.answer and reaction >= BLIND
        self.attempts[seat] = Attempt(seat, answer, reaction, reaction + self._handicaps_ns[seat], right)
        return self.attempts[seat]

    def _hears(self, seat: int, t_ns: int) -> bool:
        dead = seat in self.false_starts and t_ns < self.shown_ns + DEAD_KEYS
        return self.may_answer(seat) and not dead and t_ns <= self.closes_ns

    @property
    def best_ns(self) -> int | None:
        """The best adjusted time of a right answer."""
        return min((each.adjusted_ns for each in self.attempts.values() if each.right), default=None)

    @property
    def decided_ns(self) -> int:
        """When the result is certain, unless somebody answers before."""
        if (best := self.best_ns) is not None:
            return self.shown_ns + best
        if len(self.attempts) == len(self.seats):
            return self.shown_ns + max(each.reaction_ns for each in self.attempts.values())
        return self.shown_ns + self._time_out

    @property
    def closes_ns(self) -> int:
        timed_out = self.best_ns is None and len(self.attempts) < len(self.seats)
        return self.decided_ns + (0 if timed_out else FREEZE)

    def ranking(self) -> list[Attempt]:
        """The right answers, the best first."""
        right = (each for each in self.attempts.values() if each.right)
        return sorted(right, key=lambda each: (each.adjusted_ns, each.seat))

    @property
    def photo_finish(self) -> bool:
        ranking = self.ranking()
        return len(ranking) > 1 and ranking[1].adjusted_ns - ranking[0].adjusted_ns <= PHOTO_FINISH

    def winners(self) -> list[int]:
        ranking = self.ranking()
        return sorted(each.seat for each in ranking if each.adjusted_ns - ranking[0].adjusted_ns < DEAD_HEAT)

    def at_fault(self) -> list[int]:
        """The seats that were wrong before anyone was right."""
        best = self.best_ns
        return sorted(
            each.seat
            for each in self.attempts.values()
            if not each.right and (best is None or each.adjusted_ns < best)
        )
