"""Choosing at once: two or three offers appear, exactly one is right, and everyone picks one.

A match holds one `Question` at a time. It decides what is asked and how long a reveal stays.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta

from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.language import N_, _
from game.core.layouts import THREE, TWO, KeyBindings
from game.core.match import MS, AnySetup, Cue, Event, Seat, SeatAction
from game.core.seating import at_keyboard, has_junior

T = TypeVar("T")

OFFER_ACTIONS = ("offer1", "offer2", "offer3")  # from the left
RIGHT_POINTS, WRONG_POINTS, BONUSES = 2, -3, (2, 1)  # the bonuses are for the quickest and the next
LAST_PICK_PAUSE = 350 * MS  # before the reveal, so that the last pick is seen to land
QUIET = 1000 * MS  # with decoys, a question stays open this long after each press
_OVERTIME = 3000 * MS  # but no longer than this past its time
DECOY_HINT = N_("Press any keys as decoys. Only your last press counts!")
_WIDE_HANDICAP = 500 * MS  # beside this, the few milliseconds that drawing blurs do not matter


class Pick(SeatAction, frozen=True, tag="pick"):
    offer: Annotated[int, Meta(ge=0)]
    within_ms: Annotated[float, Meta(ge=0)] = 0  # how far off a person's stamp may be


class Offered(Event, frozen=True, tag="offered"):
    offers: Sequence[str] | Sequence[Sequence[str]]


class Picked(Cue, frozen=True):
    seat: int


class Answered(Event, frozen=True, tag="answered"):
    right: int
    picks: tuple[int | None, ...]
    scores: tuple[int, ...]


class Pace(NamedTuple):
    """Nanoseconds, before `Setup.paced`."""

    limit: int
    after_most: int  # what is left for the rest once most have picked
    in_sight: bool = False  # that while begins only once the picture may move, so the rest see it run out
    decoys: bool = False  # a seat's last press counts, so that neighbours cannot copy it; never in a race


@dataclass(frozen=True)
class Reveal:
    """Each tuple has an entry for each seat."""

    right: int
    picks: tuple[int | None, ...]
    times_ns: tuple[int | None, ...]  # handicaps included
    ranks: tuple[int | None, ...]  # among the right picks, from 0; equal times share a rank
    changes: tuple[int, ...]  # of the scores
    practice: bool = False  # there was nothing to win
    helped: frozenset[int] = frozenset()  # juniors who were paid as the quickest, though they were not


@dataclass(frozen=True)
class QuestionView:
    """What anyone may know of a question. The game's own view adds the offers themselves."""

    count: int
    opened_ns: int
    picked: frozenset[int]  # who has picked, as far as may be shown
    closes_ns: int | None  # None while `racing`
    racing: bool  # the two quickest are not known yet, so nothing may move
    reveal: Reveal | None
    decoys: bool = False  # whoever has picked may pick again
    last_juniors: frozenset[int] = frozenset()  # those yet to pick, once others have and no adult is left


def offer_count(seats: Sequence[Seat]) -> int:
    return 3 if at_keyboard(seats) <= len(THREE.places) else 2


def offer_bindings(count: int) -> KeyBindings:
    return KeyBindings(THREE if count == 3 else TWO, OFFER_ACTIONS[:count])


def arrange(right: T, wrong: Sequence[T], stream: Stream) -> tuple[tuple[T, ...], int]:
    """The offers from the left, and the right one's place, which is as likely to be any."""
    offers, place = stream.shuffled(wrong), stream.below(len(wrong) + 1)
    return (*offers[:place], right, *offers[place:]), place


def ranks_of(seat: int, reveals: Sequence[Reveal]) -> list[int]:
    """Those of its right picks."""
    return [rank for reveal in reveals if (rank := reveal.ranks[seat]) is not None]


class Question:
    def __init__(
        self,
        setup: AnySetup,
        count: int,
        right: int,
        opened_ns: int,
        pace: Pace,
        *,
        playing: Sequence[int] | None = None,
        handicaps_ns: Sequence[int] | None = None,
        timed: bool = False,
        awaited: Sequence[int] = (),  # these are waited for, as juniors are
    ) -> None:
        """With `timed`, the view stays as it is until the two quickest are known or only juniors are left.

        In an uneven race it still shows who has picked, since that wait may last seconds.
        """
        self._setup, self._count, self._right, self._opened_ns = setup, count, right, opened_ns
        self._pace, self._timed, self._awaited = pace, timed, awaited
        self._playing = range(len(setup.seats)) if playing is None else playing
        self._handicaps_ns = handicaps_ns or [0] * len(setup.seats)
        self._picks: dict[int, tuple[int, int]] = {}  # each seat's offer and time, in time order
        self._pressed_ns = opened_ns  # the latest press, decoys included
        self._overruled: set[int] = set()
        self.reveal: Reveal | None = None

    def may_pick(self, seat: int) -> bool:
        return seat in self._playing and (self._pace.decoys or seat not in self._picks) and not self.reveal

    def pick(self, t_ns: int, pick: Pick) -> list[Picked]:
        """A pick by a seat that is not playing does nothing. Nor does a second one, without decoys."""
        if not 0 <= pick.offer < self._count:
            raise Illegal(_("That key has no use in this game"))
        if not self.may_pick(pick.seat) or t_ns > self.closes_ns:
            return []
        first_ns = self._picks[pick.seat][1] if pick.seat in self._picks else t_ns
        self._picks[pick.seat], self._pressed_ns = (pick.offer, first_ns), t_ns
        return [Picked(pick.seat)]

    @property
    def picks(self) -> tuple[int | None, ...]:
        """By seat. They are secret until the match shows them."""
        seats = range(len(self._setup.seats))
        return tuple(self._picks[seat][0] if seat in self._picks else None for seat in seats)

    def overrule(self, seat: int) -> None:
        """This seat's pick counts as wrong, whichever offer it was."""
        self._overruled.add(seat)

    @property
    def closes_ns(self) -> int:
        """When all have picked, a while after most have, or at the limit.

        Bots never hurry people, and nobody hurries a junior.
        """
        ends = [self._opened_ns + self._setup.paced(self._pace.limit)]
        counted = [seat for seat in self._playing if not self._setup.seats[seat].bot] or self._playing
        times = [t_ns for seat, (_offer, t_ns) in self._picks.items() if seat in counted]
        awaited = [*self._awaited, *(seat for seat in counted if self._setup.seats[seat].junior)]
        if len(times) > len(counted) // 2 and all(seat in self._picks for seat in awaited):
            since = max([times[len(counted) // 2], *(self._picks[seat][1] for seat in awaited)])
            quickest = self._right_times()
            if self._pace.in_sight:
                since = max(since, self._opened_ns + quickest[1]) if quickest[1:] else ends[0]
            ends.append(since + self._setup.paced(self._pace.after_most))
        if self._pace.decoys and self._picks:
            quiet_ns = self._pressed_ns + self._setup.paced(QUIET)
            end_ns = quiet_ns if len(self._picks) == len(self._playing) else max(quiet_ns, min(ends))
            return min(end_ns, min(ends) + _OVERTIME)
        if self._picks and len(self._picks) == len(self._playing):
            ends.append(self._latest_ns + LAST_PICK_PAUSE)
        return min(ends)

    def close(
        self,
        scores: list[int],
        *,
        right: int = RIGHT_POINTS,
        wrong: int = WRONG_POINTS,
        bonuses: Sequence[int] = BONUSES,
        double: bool = False,
    ) -> Answered:
        """Changes `scores` in place. None goes below 0.

        A junior's mistake costs nothing. A right pick that leaves them behind pays as the quickest does.
        """
        seats, quickest, before = range(len(scores)), self._right_times(), list(scores)
        picks = self.picks
        times = tuple(self._time_of(seat) if seat in self._picks else None for seat in seats)
        ranks = tuple(quickest.index(self._time_of(seat)) if self._is_right(seat) else None for seat in seats)

        def score_at(seat: int, rank: int | None) -> int:
            if rank is None:
                points = 0 if self._setup.seats[seat].junior else wrong
            else:
                points = right + (bonuses[rank] if rank < len(bonuses) else 0)
            return max(0, before[seat] + points * self._setup.stakes * (2 if double else 1))

        for seat in self._picks:
            scores[seat] = score_at(seat, ranks[seat])
        helped = frozenset(
            seat
            for seat in seats
            if self._setup.seats[seat].junior and ranks[seat] and scores[seat] < max(scores)
        )
        for seat in helped:
            scores[seat] = score_at(seat, 0)
        changes = tuple(now - was for now, was in zip(scores, before, strict=True))
        self.reveal = Reveal(self._right, picks, times, ranks, changes, not right, helped)
        return Answered(self._right, picks, tuple(scores))

    def view(self, seat: int | None) -> QuestionView:
        if self._racing:
            shown = frozenset(each for each in self._picks if each == seat or self._uneven)
            return QuestionView(self._count, self._opened_ns, shown, None, True, None)
        picked, decoys = frozenset(self._picks), self._pace.decoys
        return QuestionView(
            self._count,
            self._opened_ns,
            picked,
            self.closes_ns,
            False,
            self.reveal,
            decoys,
            self._last_juniors,
        )

    @property
    def _last_juniors(self) -> frozenset[int]:
        waiting = frozenset(self._playing).difference(self._picks)
        only_juniors = self._picks and all(self._setup.seats[seat].junior for seat in waiting)
        return waiting if only_juniors and not self.reveal else frozenset()

    @property
    def _uneven(self) -> bool:
        handicaps = [self._handicaps_ns[seat] for seat in self._playing]
        seats = (self._setup.seats[seat] for seat in self._playing)
        return has_junior(seats) or max(handicaps) - min(handicaps) >= _WIDE_HANDICAP

    @property
    def _racing(self) -> bool:
        if not self._timed or self.reveal or len(self._picks) == len(self._playing):
            return False
        if self._last_juniors:
            return False  # a child needs to see the time run out more than to be timed exactly
        quickest = self._right_times()
        return len(quickest) < 2 or self._latest_ns < self._opened_ns + quickest[1]

    @property
    def _latest_ns(self) -> int:
        return max(t_ns for _offer, t_ns in self._picks.values())

    def _time_of(self, seat: int) -> int:
        return self._picks[seat][1] - self._opened_ns + self._handicaps_ns[seat]

    def _right_times(self) -> list[int]:
        return sorted(self._time_of(seat) for seat in self._picks if self._is_right(seat))

    def _is_right(self, seat: int) -> bool:
        return seat in self._picks and self._picks[seat][0] == self._right and seat not in self._overruled
