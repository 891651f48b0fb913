"""A bot for the bucket. It counts what the table has done so far, and leans against that."""

from math import fsum, prod

from game.core.chance import Stream
from game.core.choosing import Pick
from game.core.match import MS, BotLevel, Timed
from game.core.speech import SPEAKING
from game.games.obake.rules.bucket import LIE_BONUS, BucketView, Step

# How strongly it prefers what looks best, and its usual milliseconds over a choice.
_LEVELS: dict[BotLevel, tuple[int, int]] = {"easy": (1, 2000), "normal": (2, 1600), "hard": (4, 1300)}
_DARE_MS = 2500  # one silly sentence, when it stands in for a person
_EVIDENCE = 2  # a door that was chosen once counts as this many more sweets
_OWN_RECORD = 3  # a trickster's own turns tell this many times as much about them as the others' do


class BucketBot:
    def __init__(self, seat: int, level: BotLevel, stream: Stream) -> None:
        self._seat, self._stream = seat, stream
        self._sharpness, self._usual_ms = _LEVELS[level]

    def question(self, view: BucketView) -> tuple[int, Step] | str | None:
        if view.speech:
            return SPEAKING if view.speech.speaker == self._seat else None
        if view.trickster == self._seat:
            asked = not view.hiding.picked if view.hiding else view.step is Step.POINTING
        else:
            asked = view.question is not None and self._seat not in view.question.picked
        return (view.turn, view.step) if asked else None

    def plan(self, view: BucketView) -> Timed[Pick]:
        if view.speech:
            return Timed(view.since_ns + _DARE_MS * MS, Pick(self._seat, 0))
        think_ms = self._usual_ms * self._stream.uniform(0.6, 1.3)
        return Timed(view.since_ns + round(think_ms * MS), Pick(self._seat, self.door(view)))

    def door(self, view: BucketView) -> int:
        if view.step is Step.HIDING:
            merits = _expected_visits(view)
        else:
            merits = _claim_merits(view) if view.step is Step.POINTING else _expected_sweets(view)
        # `pow` may differ in its last bit between platforms.
        return self._stream.weighted(range(len(merits)), [prod([each] * self._sharpness) for each in merits])


def _expected_visits(view: BucketView) -> list[float]:
    """For each door. People like a large heap, and go on doing as they did."""
    taken = [past.heaps[pick] for past in view.past for pick in past.picks if pick is not None]
    return [heap + _EVIDENCE * taken.count(heap) for heap in view.heaps]


def _claim_merits(view: BucketView) -> list[float]:
    """A lie pays at a trusting table, and has a bonus. The truth pays at a wary one."""
    doors = len(view.heaps)
    trusted = [
        pick == past.claim
        for past in view.past
        for pick in past.picks
        if pick is not None and past.claim is not None
    ]
    trust = (sum(trusted) + 2) / (len(trusted) + 2 * doors)
    lying = trust * (1 + LIE_BONUS * view.factor / view.pay)
    return [lying if door == view.own_bucket else (1 - trust) / (doors - 1) for door in range(doors)]


def _expected_sweets(view: BucketView) -> list[float]:
    """For each door, from where people go, where buckets have been, and how often this trickster has lied."""
    doors = len(view.heaps)
    told = [
        (past.lied, _OWN_RECORD if past.trickster == view.trickster else 1)
        for past in view.past
        if past.claim is not None
    ]
    # The bonus tempts tricksters, so it starts out expecting more lies than chance would give.
    lying = (sum(weight for lied, weight in told if lied) + 3) / (
        sum(each[1] for each in told) + 2 * doors + 1
    )
    wet = [past.heaps[past.bucket] for past in view.past]
    risks = [
        visits
        * (heap + _EVIDENCE * wet.count(heap))
        * (lying if door == view.claim else (1 - lying) / (doors - 1))
        for door, (heap, visits) in enumerate(zip(view.heaps, _expected_visits(view), strict=True))
    ]
    total = fsum(risks)
    return [heap * (1 - risk / total) for heap, risk in zip(view.heaps, risks, strict=True)]
