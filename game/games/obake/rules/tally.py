"""What a match's races add up to: the fastest grabs, the closest race, and fair handicaps."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.awards import BUTTERFINGERS, Award
from game.core.language import N_, _
from game.core.match import MAX_HANDICAP_MS, MS, Summary
from game.games.obake.rules.race import Race

_UNSEEN = 400 * MS  # how long after a card closed we suppose that a silent player would have answered
_BELIEVABLE = 350 * MS  # a quicker right answer was a lucky guess
_MOSTLY_RIGHT = 0.7  # a share of a player's answers
_ROUNDED_TO_MS = 50
_WORTH_GIVING_MS = 100


def _ms(value: float) -> str:
    return f"{value:.1f}" if value < 10 else str(round(value))


FASTEST = Award(
    "fastest", N_("Fastest grab"), "bolt", lambda ms: _("{time} ms").format(time=_ms(ms)), lowest=True
)
CLOSEST = Award(
    "closest",
    N_("Closest race"),
    "stopwatch",
    lambda ms: _("{time} ms apart").format(time=_ms(ms)) if ms >= 0.05 else _("Dead heat!"),
    lowest=True,
)


class Margin(Struct, frozen=True):
    ms: float
    seats: tuple[int, int]  # the winner and the runner-up


class TableSummary(Summary, frozen=True):
    fastest_ms: tuple[float | None, ...]  # for each seat, as are `mistakes` and `handicaps`
    mistakes: tuple[int, ...]
    closest: Margin | None
    handicaps: tuple[int, ...]


def feats_of(seat: int, races: Sequence[Race], summary: TableSummary) -> dict[Award, float]:
    """A guesser's lucky press is no fastest grab."""
    times = [each.reaction_ns for race in races for each in race.ranking() if each.seat == seat]
    mostly_right = len(times) >= _MOSTLY_RIGHT * (len(times) + summary.mistakes[seat])
    believable = [in_ms(ns) for ns in times if ns >= _BELIEVABLE and mostly_right]
    feats = {
        FASTEST: min(believable, default=None),
        CLOSEST: summary.closest.ms if summary.closest and seat in summary.closest.seats else None,
        BUTTERFINGERS: summary.mistakes[seat] or None,
    }
    return {award: value for award, value in feats.items() if value is not None}


def in_ms(ns: int) -> float:
    return round(ns / MS, 3)


def suggest_handicaps(races: Sequence[Race], seats: int) -> list[int]:
    """For each seat, the milliseconds that would bring its usual time level with the slowest seat's.

    A card closes soon after it is won, so a slow player's times are mostly unknown. The suggestion
    then errs on the small side, and grows over the next matches.
    """
    won = [race for race in races if race.winners() and len(race.seats) == seats]
    if not won:
        return [0] * seats

    def time_of(seat: int, race: Race) -> int:
        attempt = race.attempts.get(seat)
        return attempt.reaction_ns if attempt and attempt.right else race.closes_ns - race.shown_ns + _UNSEEN

    usual = [sum(time_of(seat, race) for race in won) / len(won) / MS for seat in range(seats)]
    leads = (round((max(usual) - own) / _ROUNDED_TO_MS) * _ROUNDED_TO_MS for own in usual)
    return [min(lead, MAX_HANDICAP_MS) if lead >= _WORTH_GIVING_MS else 0 for lead in leads]


def summarise(races: Sequence[Race], seats: int) -> TableSummary:
    rankings = [race.ranking() for race in races]
    right = [
        [each.reaction_ns for one in rankings for each in one if each.seat == seat] for seat in range(seats)
    ]
    margins = [
        (second.adjusted_ns - first.adjusted_ns, (first.seat, second.seat))
        for first, second, *_rest in (ranking for ranking in rankings if len(ranking) > 1)
    ]
    closest = min(margins, key=lambda margin: margin[0], default=None)
    return TableSummary(
        tuple(in_ms(min(times)) if times else None for times in right),
        tuple(sum(seat in race.at_fault() for race in races) for seat in range(seats)),
        Margin(in_ms(closest[0]), closest[1]) if closest else None,
        tuple(suggest_handicaps(races, seats)),
    )
