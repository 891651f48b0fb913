"""What a match's races add up to: the fastest grabs, the closest race, and fair handicaps."""

from collections.abc import Sequence

from game.core.match import MAX_HANDICAP_MS, MS, Json
from game.games.obake.rules.race import Race

_UNSEEN = 400 * MS  # how long after a card closed we suppose that a silent player would have answered
_ROUNDED_TO_MS = 50
_WORTH_GIVING_MS = 100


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


def summarise(races: Sequence[Race], seats: int) -> dict[str, Json]:
    rankings = [race.ranking() for race in races]
    right = [
        [each.reaction_ns for one in rankings for each in one if each.seat == seat] for seat in range(seats)
    ]
    margins = [
        (second.adjusted_ns - first.adjusted_ns, [first.seat, second.seat])
        for first, second, *_rest in (ranking for ranking in rankings if len(ranking) > 1)
    ]
    closest = min(margins, key=lambda margin: margin[0], default=None)
    return {
        "fastest_ms": [in_ms(min(times)) if times else None for times in right],
        "mistakes": [sum(seat in race.at_fault() for race in races) for seat in range(seats)],
        "closest": {"ms": in_ms(closest[0]), "seats": closest[1]} if closest else None,
        "handicaps": suggest_handicaps(races, seats),
    }
