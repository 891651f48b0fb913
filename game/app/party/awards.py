"""Awards for what really happened, taken from each match's summary."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.core.language import N_, _, ngettext
from game.core.match import Json

Feats = dict[str, float]  # a player's best or total so far, by award


@dataclass(frozen=True)
class Award:
    key: str
    title: str  # marked with N_
    icon: str
    read: Callable[[Mapping[str, Json], int], float | None]  # one seat's feat in a match's summary
    text: Callable[[float], str]
    lowest: bool = False  # the lowest single feat wins, and not the highest total


def _by_seat(field: str) -> Callable[[Mapping[str, Json], int], float | None]:
    return lambda summary, seat: summary[field][seat] if field in summary else None


def _margin(summary: Mapping[str, Json], seat: int) -> float | None:
    closest = summary.get("closest")
    return closest["ms"] if closest and seat in closest["seats"] else None


def _clues_needed(summary: Mapping[str, Json], seat: int) -> float | None:
    if "won_in" in summary:  # a duel counts the winning guess too
        return min((guesses - 1 for guesses in summary["won_in"][seat]), default=None)
    return _by_seat("earliest")(summary, seat)


def _ms(value: float) -> str:
    return f"{value:.1f}" if value < 10 else str(round(value))


def _counted(phrase: Callable[[int], str]) -> Callable[[float], str]:
    return lambda value: phrase(int(value)).format(count=int(value))


AWARDS = (
    Award(
        "fastest",
        N_("Fastest grab"),
        "bolt",
        _by_seat("fastest_ms"),
        lambda value: _("{time} ms").format(time=_ms(value)),
        lowest=True,
    ),
    Award(
        "closest",
        N_("Closest race"),
        "stopwatch",
        _margin,
        lambda value: _("{time} ms apart").format(time=_ms(value)),
        lowest=True,
    ),
    Award(
        "codebreaker",
        N_("Sharpest codebreaker"),
        "medal",
        _clues_needed,
        _counted(lambda count: ngettext("After {count} clue", "After {count} clues", count)),
        lowest=True,
    ),
    Award(
        "lone",
        N_("Boldest lone pawn"),
        "star",
        _by_seat("lone"),
        _counted(lambda count: ngettext("{count} point alone", "{count} points alone", count)),
    ),
    Award(
        "copycat",
        N_("Best copycat"),
        "heart",
        _by_seat("copied"),
        _counted(lambda count: ngettext("{count} point copied", "{count} points copied", count)),
    ),
    Award(
        "butterfingers",
        N_("Butterfingers"),
        "hand",
        _by_seat("mistakes"),
        _counted(lambda count: ngettext("{count} wrong answer", "{count} wrong answers", count)),
    ),
)


@dataclass(frozen=True)
class Prize:
    award: Award
    holders: tuple[int, ...]
    value: float


def note(feats: Feats, summary: Mapping[str, Json], seat: int) -> None:
    for award in AWARDS:
        value = award.read(summary, seat)
        if value is not None and award.lowest:
            feats[award.key] = min(value, feats.get(award.key, value))
        elif value:
            feats[award.key] = value + feats.get(award.key, 0)


def prizes(everyone: Sequence[Feats]) -> list[Prize]:
    """Equal feats share an award, and one that nobody earned is not given."""
    given = []
    for award in AWARDS:
        if values := [feats[award.key] for feats in everyone if award.key in feats]:
            best = min(values) if award.lowest else max(values)
            holders = tuple(index for index, feats in enumerate(everyone) if feats.get(award.key) == best)
            given.append(Prize(award, holders, best))
    return given
