"""The bucket: a trickster hides it over one door and calls a door safe. Everyone else picks a door."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from game.core.awards import Award, counted
from game.core.chance import Stream
from game.core.choosing import Pace, Pick, Picked, Question, QuestionView
from game.core.errors import Illegal
from game.core.language import N_, _, ngettext
from game.core.match import MS, SECOND, Cue, Event, Match, Setup, Timed
from game.core.options import Flag, Options, Row
from game.core.speech import Speech, SpeechBegan
from game.games.obake.rules.actions import Next

LIE_BONUS = 5  # for a lie that soaks anyone
OPENING, SPILLED = 2200 * MS, 2900 * MS
_TRICKSTER_LIMIT = 7 * SECOND  # to hide, and again to point
_FIRST_LIMIT = 12 * SECOND  # the first trickster has seen nobody do it
_PICKING = Pace(10 * SECOND, 4 * SECOND, decoys=True)
_DARE_LIMIT = 8 * SECOND  # for a person to sell their door
_BOUNCE = 500 * MS  # a press this soon after hiding is a late decoy, and does not point


class Stakes(NamedTuple):
    laps: int
    heaps: tuple[int, ...]  # two doors have the first two
    pay: int  # for each victim


# By the number of seats. They give every table's winner about 40 points, as a show's other rounds do.
_STAKES = {
    2: Stakes(4, (4, 6, 8), 6),
    3: Stakes(2, (4, 6, 8), 8),
    4: Stakes(2, (2, 4, 6), 5),
    5: Stakes(1, (4, 6, 8), 6),
    6: Stakes(1, (4, 6, 8), 5),
    7: Stakes(1, (3, 4, 6), 4),
    8: Stakes(1, (3, 4, 6), 4),
}
# A show's finale triples these. They are small, since its very last door has a stake on top.
_LAST_HEAPS, _LAST_PAY = (2, 3, 4), {2: 5, 3: 3, 4: 2, 5: 2, 6: 2, 7: 1, 8: 1}

BEST_LIAR = Award(
    "best-liar",
    N_("Best liar"),
    "speech",
    counted(lambda count: ngettext("{count} victim of a lie", "{count} victims of lies", count)),
    memorable=True,
)
WETTEST = Award(
    "wettest",
    N_("Wettest"),
    "drop",
    counted(lambda count: ngettext("{count} bucket on the head", "{count} buckets on the head", count)),
    teasing=True,
    memorable=True,
)


@dataclass(frozen=True, kw_only=True)
class BucketOptions(Options):
    laps: Annotated[
        int,
        Meta(ge=0, le=9),
        Row(N_("Turns each"), {0: N_("To suit the table"), 1: "1", 2: "2", 3: "3", 5: "5"}),
        Flag("N", "how often each player is the trickster, up to 9; 0 suits the table"),
    ] = 0
    doors: Annotated[int, Meta(ge=2, le=3)] = 3  # it follows from the seats


class Turn(Struct, frozen=True):
    trickster: int
    heaps: tuple[int, ...]  # the sweets behind each door, from the left
    spare: int  # the bucket's door if the trickster hides none
    double: bool = False


class BucketDeal(Struct, frozen=True):
    turns: tuple[Turn, ...]


def _stakes_of(setup: Setup[BucketOptions]) -> Stakes:
    seats = len(setup.seats)
    return Stakes(1, _LAST_HEAPS, _LAST_PAY[seats]) if setup.head_starts else _STAKES[seats]


def heaps_of(setup: Setup[BucketOptions]) -> tuple[int, ...]:
    """Every turn has the same, in a new order."""
    return _stakes_of(setup).heaps[: setup.options.doors]


def deal_turns(setup: Setup[BucketOptions]) -> BucketDeal:
    """The last of several laps counts double, if the players chose how many."""
    stream, seats, doors = Stream(setup.seed, "turns"), len(setup.seats), setup.options.doors
    order, laps = stream.shuffled(range(seats)), setup.options.laps or _stakes_of(setup).laps
    return BucketDeal(
        tuple(
            Turn(
                seat,
                tuple(stream.shuffled(heaps_of(setup))),
                stream.below(doors),
                lap == setup.options.laps > 1,
            )
            for lap in range(1, laps + 1)
            for seat in order
        )
    )


class TurnBegan(Event, frozen=True, tag="turn_began"):
    trickster: int
    sweets: tuple[int, ...]


class TurnAnnounced(Cue, frozen=True):
    pass


class PickingBegan(Cue, frozen=True):
    pass


class Hidden(Cue, frozen=True):
    pass


class Pointed(Event, frozen=True, tag="pointed"):
    door: int | None


class Walked(Cue, frozen=True):
    pass


class BucketFell(Event, frozen=True, tag="bucket_fell"):
    door: int
    picks: tuple[int | None, ...]
    scores: tuple[int, ...]


BucketAction: TypeAlias = Pick | Next
BucketEvent: TypeAlias = (
    TurnAnnounced | TurnBegan | Hidden | Pointed | SpeechBegan | PickingBegan | Picked | Walked | BucketFell
)


class Step(Enum):
    STARTING = auto()
    HIDING = auto()
    POINTING = auto()
    DARE = auto()
    PICKING = auto()
    OPENING = auto()
    SPILLED = auto()


@dataclass(frozen=True)
class Trick:
    """A turn whose doors have been picked."""

    trickster: int
    heaps: tuple[int, ...]
    bucket: int
    claim: int | None  # the door that was called safe; None if the trickster was too late
    picks: tuple[int | None, ...]
    gains: tuple[int, ...]

    @property
    def lied(self) -> bool:
        return self.claim == self.bucket

    @property
    def soaked(self) -> list[int]:
        return self.behind(self.bucket)

    def behind(self, door: int) -> list[int]:
        return [seat for seat, pick in enumerate(self.picks) if pick == door]


@dataclass(frozen=True)
class BucketView:
    step: Step
    since_ns: int
    ends_ns: int
    turn: int  # from 0
    turns: int
    trickster: int
    next_trickster: int
    heaps: tuple[int, ...]
    factor: int  # 2 in a lap that counts double
    pay: int  # the trickster's sweets for each victim
    scores: tuple[int, ...]
    past: tuple[Trick, ...]  # this turn's is among them once its bucket has fallen
    own_bucket: int | None = None  # only in the trickster's view
    hiding: QuestionView | None = None  # while the trickster hides the bucket
    claim: int | None = None
    question: QuestionView | None = None  # while the others pick
    trick: Trick | None = None  # once they have
    speech: Speech | None = None  # during the dare
    decisive: bool = False  # a show's very last turn, during which the screens hide the scores


class BucketMatch(Match[BucketOptions, BucketAction, BucketEvent, BucketView]):
    def __init__(self, setup: Setup[BucketOptions], dealt: BucketDeal) -> None:
        super().__init__(setup)
        self._seats, self._doors = range(len(setup.seats)), setup.options.doors
        if not dealt.turns or not all(map(self._can_be_dealt, dealt.turns)):
            raise Illegal("these turns cannot be dealt")
        self._turns, self._index = dealt.turns, 0
        self._step, self._since_ns = Step.STARTING, 0
        self._bucket: int | None = None
        self._claim: int | None = None
        self._hiding: Question | None = None
        self._question: Question | None = None
        self._speech: Speech | None = None
        self._trick: Trick | None = None
        self._past: tuple[Trick, ...] = ()

    def _can_be_dealt(self, turn: Turn) -> bool:
        usual = tuple(sorted(turn.heaps)) == heaps_of(self.setup)
        return usual and turn.trickster in self._seats and 0 <= turn.spare < self._doors

    @property
    def _turn(self) -> Turn:
        return self._turns[self._index]

    @property
    def _factor(self) -> int:
        return 2 if self._turn.double else 1

    @property
    def _decisive(self) -> bool:
        return False

    @property
    def _pay(self) -> int:
        return _stakes_of(self.setup).pay * self._factor

    @property
    def _trickster_limit(self) -> int:
        return _TRICKSTER_LIMIT if self._index else _FIRST_LIMIT

    def due(self) -> Timed[BucketAction]:
        if self._hiding:
            return Timed(self._hiding.closes_ns, Next())
        if self._speech:
            return Timed(self._speech.ends_ns, Next())
        if self._question:
            return Timed(self._question.closes_ns, Next())
        limit = self.setup.paced(self._trickster_limit)
        spans = {Step.STARTING: 0, Step.OPENING: OPENING, Step.SPILLED: self.setup.paced(SPILLED)}
        return Timed(self._since_ns + spans.get(self._step, limit), Next())

    def _apply(self, t_ns: int, action: BucketAction) -> Sequence[BucketEvent]:
        if isinstance(action, Pick):
            return self._pick(t_ns, action)
        if t_ns < self.due().t_ns:
            raise Illegal("it is too early to go on")
        if self._hiding:
            return self._hide(t_ns, self._hiding.picks[self._turn.trickster])
        if self._step is Step.POINTING:
            return self._point(t_ns, None)
        if self._speech:
            return self._begin_picking(t_ns)
        if self._question:
            return self._walk(t_ns, self._question.picks)
        if self._trick and self._step is Step.OPENING:
            return self._spill(t_ns, self._trick)
        return self._begin_turn(t_ns)

    def _pick(self, t_ns: int, pick: Pick) -> Sequence[BucketEvent]:
        """A press out of turn does nothing."""
        if not 0 <= pick.offer < self._doors:
            raise Illegal(_("That key has no use in this game"))
        if secret := self._hiding or self._question:
            return secret.pick(t_ns, pick)
        if self._speech:
            return self._begin_picking(t_ns) if self._speech.is_ended_by(t_ns, pick) else []
        points = pick.seat == self._turn.trickster and self._step is Step.POINTING
        return self._point(t_ns, pick.offer) if points and t_ns >= self._since_ns + _BOUNCE else []

    def _begin_turn(self, t_ns: int) -> Sequence[BucketEvent]:
        if len(self._past) == len(self._turns):
            self.over = True
            return []
        self._index, self._step, self._since_ns = len(self._past), Step.HIDING, t_ns
        self._bucket = self._claim = self._trick = None
        pace = Pace(self._trickster_limit, self._trickster_limit, decoys=True)
        self._hiding = Question(self.setup, self._doors, -1, t_ns, pace, playing=[self._turn.trickster])
        return [TurnBegan(self._turn.trickster, tuple(heap * self._factor for heap in self._turn.heaps))]

    def _hide(self, t_ns: int, door: int | None) -> Sequence[BucketEvent]:
        self._hiding, self._bucket = None, door
        if door is None:
            return self._point(t_ns, None)
        self._step, self._since_ns = Step.POINTING, t_ns
        return [Hidden()]

    @property
    def _wet_door(self) -> int:
        return self._turn.spare if self._bucket is None else self._bucket

    def _point(self, t_ns: int, door: int | None) -> Sequence[BucketEvent]:
        trickster, self._claim = self._turn.trickster, door
        if door is None or self.setup.seats[trickster].bot:
            return [Pointed(door), *self._begin_picking(t_ns)]
        self._step, self._since_ns = Step.DARE, t_ns
        self._speech = Speech(trickster, t_ns, t_ns + self.setup.paced(_DARE_LIMIT))
        return [Pointed(door), SpeechBegan()]

    def _begin_picking(self, t_ns: int) -> Sequence[BucketEvent]:
        others = [seat for seat in self._seats if seat != self._turn.trickster]
        self._step, self._since_ns, self._speech = Step.PICKING, t_ns, None
        self._question = Question(self.setup, self._doors, self._wet_door, t_ns, _PICKING, playing=others)
        return [PickingBegan()]

    def _gains(self, picks: tuple[int | None, ...]) -> list[int]:
        turn, bucket = self._turn, self._wet_door
        gains = [0 if pick is None or pick == bucket else turn.heaps[pick] * self._factor for pick in picks]
        gains[turn.trickster] = picks.count(bucket) * self._pay
        if self._claim == bucket and bucket in picks:
            gains[turn.trickster] += LIE_BONUS * self._factor
        return gains

    def _walk(self, t_ns: int, picks: tuple[int | None, ...]) -> Sequence[BucketEvent]:
        turn, gains = self._turn, tuple(self._gains(picks))
        self._trick = Trick(turn.trickster, turn.heaps, self._wet_door, self._claim, picks, gains)
        self._step, self._since_ns, self._question = Step.OPENING, t_ns, None
        return [Walked()]

    def _spill(self, t_ns: int, trick: Trick) -> Sequence[BucketEvent]:
        self.scores = [score + gain for score, gain in zip(self.scores, trick.gains, strict=True)]
        self._step, self._since_ns, self._past = Step.SPILLED, t_ns, (*self._past, trick)
        return [BucketFell(trick.bucket, trick.picks, tuple(self.scores))]

    def view(self, seat: int | None) -> BucketView:
        turn = self._turn
        return BucketView(
            step=self._step,
            since_ns=self._since_ns,
            ends_ns=self.due().t_ns,
            turn=self._index,
            turns=len(self._turns),
            trickster=turn.trickster,
            next_trickster=self._turns[(self._index + 1) % len(self._turns)].trickster,
            heaps=turn.heaps,
            factor=self._factor,
            pay=self._pay,
            scores=tuple(self.scores),
            past=self._past,
            own_bucket=self._bucket if seat == turn.trickster else None,
            hiding=self._hiding.view(seat) if self._hiding else None,
            claim=self._claim,
            question=self._question.view(seat) if self._question else None,
            trick=self._trick,
            speech=self._speech,
            decisive=self._decisive,
        )

    def feats(self, seat: int) -> dict[Award, float]:
        counts = {
            BEST_LIAR: sum(len(each.soaked) for each in self._past if each.trickster == seat and each.lied),
            WETTEST: sum(seat in each.soaked for each in self._past),
        }
        return {award: count for award, count in counts.items() if count}
