"""What a runner's cards say about them, and the drill that follows from it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from game.core.record import PlayerData
from game.games.obake.content import mix
from game.games.obake.rules.category import GAME, LENGTHS, RUNS, Board, Category
from game.games.obake.rules.laps import Lap, RunSummary, unpack

RECENT_RUNS = 20  # of each board
RECENT_CARDS = 40  # of each kind or piece, so that a weakness once mended is forgotten
_DOUBT = 2  # this many average cards are added to each group, so that one slip does not decide
_WEAK_SHARE = 0.8
_WEAK_WEIGHTS = (3, 2, 1)


@dataclass(frozen=True)
class Tally:
    cards: int
    mistakes: int
    mean_ms: float | None  # of the right answers

    @classmethod
    def of(cls, laps: Sequence[Lap]) -> "Tally":
        times = [lap.ms for lap in laps if lap.right]
        return cls(len(laps), len(laps) - len(times), fmean(times) if times else None)

    @property
    def accuracy(self) -> float:
        return 1 - self.mistakes / max(1, self.cards)


def consistency(laps: Sequence[Lap]) -> float:
    """1 less the right answers' coefficient of variation: 1 means that all took the same time."""
    times = [lap.ms for lap in laps if lap.right]
    return max(0, 1 - pstdev(times) / fmean(times)) if times else 0


def grouped(laps: Iterable[Lap], name_of: Callable[[Lap], str]) -> dict[str, list[Lap]]:
    groups: dict[str, list[Lap]] = {}
    for lap in laps:
        groups.setdefault(name_of(lap), []).append(lap)
    return groups


def recent_laps(player_data: PlayerData, category: Category, runner: str) -> list[Lap]:
    """Oldest first, under this deck and these rules: any usual length, drills and abandoned runs too."""
    referee = category.referee
    records = [
        record
        for cards in sorted({*LENGTHS, referee.deck.size, category.cards})
        for run in RUNS
        for record in player_data.history(
            GAME,
            board=str(Board(Category(referee, cards), run)),
            player=runner,
            attempts=True,
            last=RECENT_RUNS,
        )
    ]
    records.sort(key=lambda record: record.ended_at)
    laps = (lap for record in records for lap in unpack(record.summary_as(RunSummary), referee.deck))
    known = mix.kinds(referee)
    return [lap for lap in laps if lap.kind in known]


def _costliest(laps: Sequence[Lap], name_of: Callable[[Lap], str]) -> list[str]:
    """The groups by what a card costs, penalties included, the costliest first."""
    usual = fmean(lap.cost for lap in laps) if laps else 0
    recent = {name: group[-RECENT_CARDS:] for name, group in grouped(laps, name_of).items()}
    costs = {
        name: (sum(lap.cost for lap in group) + _DOUBT * usual) / (len(group) + _DOUBT)
        for name, group in recent.items()
    }
    return sorted(costs, key=lambda name: (-costs[name], name))


def weakest_kinds(laps: Sequence[Lap]) -> list[str]:
    """The worse half of the kinds played, and three at most."""
    kinds = _costliest(laps, lambda lap: lap.kind)
    return kinds[: min(len(_WEAK_WEIGHTS), max(1, len(kinds) // 2))]


def weakest_piece(laps: Sequence[Lap]) -> str | None:
    return next(iter(_costliest(laps, lambda lap: lap.piece)), None)


def drill_mix(category: Category, weak: Sequence[str]) -> list[str]:
    """Mostly the weak kinds. The rest are others, or the runner would know the rule before the card."""
    others = [kind for kind in dict.fromkeys(mix.mix(category.referee, 10)) if kind not in weak]
    weights, chosen = dict(zip(weak, _WEAK_WEIGHTS, strict=False)), Counter[str]()
    count = round(category.cards * _WEAK_SHARE)
    for _card in range(count):
        chosen[max(weights, key=lambda kind: weights[kind] / (2 * chosen[kind] + 1))] += 1
    return [*chosen.elements(), *(others[place % len(others)] for place in range(category.cards - count))]
