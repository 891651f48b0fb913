"""Adds up each player's feats over a party, and gives out the awards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from game.app import catalogue
from game.core.awards import Award, counted
from game.core.language import N_, _, ngettext

Feats: TypeAlias = dict[Award, float]  # a player's best or total so far

# Anyone may get these, so that in a show everyone gets an award. The best comes first.
ROUND_WINS, QUICKEST, RIGHT_ANSWERS, RUNNER_UP, WORTHY_RIVAL, GOOD_SPORT = PERSONAL = (
    Award(
        "wins",
        N_("Round winner"),
        "trophy",
        counted(lambda count: ngettext("Won {count} round", "Won {count} rounds", count)),
    ),
    Award(
        "quickest",
        N_("Quick paws"),
        "flame",
        counted(lambda count: ngettext("Quickest {count} time", "Quickest {count} times", count)),
    ),
    Award(
        "right",
        N_("Star collector"),
        "star",
        counted(lambda count: ngettext("{count} right answer", "{count} right answers", count)),
    ),
    Award(
        "second",
        N_("So very close"),
        "medal",
        counted(lambda count: ngettext("Second in {count} round", "Second in {count} rounds", count)),
    ),
    Award(
        "beaten",
        N_("Worthy rival"),
        "bolt",
        counted(lambda count: ngettext("Beat a rival {count} time", "Beat a rival {count} times", count)),
    ),
    Award(
        "rounds",
        N_("Good sport"),
        "heart",
        counted(lambda count: ngettext("Played {count} round", "Played {count} rounds", count)),
    ),
)
COMEBACK = Award(
    "comeback",
    N_("Back from the dead"),
    "flame",
    counted(
        lambda count: ngettext("Up {count} place in the finale", "Up {count} places in the finale", count)
    ),
    memorable=True,
)


@dataclass(frozen=True)
class Prize:
    award: Award
    holders: tuple[int, ...]
    value: float
    round_title: str = ""  # marked with N_: the round that a round's winner won last
    outdone: bool = False  # someone else did more of it, so the words must not claim a lead

    @property
    def title(self) -> str:
        if self.outdone:
            return _("A moment to shine")
        if self.round_title:
            return _("Star of “{round}”").format(round=_(self.round_title))
        return _(self.award.title)

    @property
    def text(self) -> str:
        if self.round_title and self.value == 1:
            return _("Nobody did it better. Bravo!")
        if self.outdone and self.award is QUICKEST:
            return counted(
                lambda count: ngettext("{count} lightning answer", "{count} lightning answers", count)
            )(self.value)
        return self.award.text(self.value)


def known() -> list[Award]:
    return [COMEBACK, *catalogue.awards(), *PERSONAL]


def add(feats: Feats, latest: Mapping[Award, float]) -> None:
    for award, value in latest.items():
        if award.lowest:
            feats[award] = min(value, feats.get(award, value))
        elif value:
            feats[award] = value + feats.get(award, 0)


def prizes(everyone: Sequence[Feats]) -> list[Prize]:
    """Equal feats share an award, and one that nobody earned is not given."""
    given = []
    for award in (COMEBACK, *catalogue.awards()):
        if values := [feats[award] for feats in everyone if award in feats]:
            best = min(values) if award.lowest else max(values)
            holders = tuple(index for index, feats in enumerate(everyone) if feats.get(award) == best)
            given.append(Prize(award, holders, best))
    return given


def one_each(everyone: Sequence[Feats], juniors: Sequence[bool] = ()) -> list[Prize]:
    """One true award for each player who has played: the best of the party, or else one of their own."""
    won = sorted(
        prizes(everyone),
        key=lambda prize: (not prize.award.memorable, prize.award.teasing, len(prize.holders)),
    )
    given: list[Prize] = []
    for index, feats in enumerate(everyone):
        options = [replace(prize, holders=(index,)) for prize in won if index in prize.holders]
        own = [
            Prize(award, (index,), feats[award], outdone=_is_outdone(award, feats, everyone))
            for award in PERSONAL
            if award in feats
        ]
        # A child understands a round won better than milliseconds, and is not teased.
        options = own if juniors and juniors[index] else options + own
        # Variety first, but never a lesser award only for the sake of it.
        taken = [prize.award for prize in given]
        given += [min(options[:3], key=lambda prize: taken.count(prize.award))] if options else []
    return given


def _is_outdone(award: Award, feats: Feats, everyone: Sequence[Feats]) -> bool:
    """Only these two have titles that sound like the best of the party."""
    return award in (QUICKEST, RIGHT_ANSWERS) and any(each.get(award, 0) > feats[award] for each in everyone)


def for_answers(right_ranks: Sequence[int]) -> Feats:
    return {QUICKEST: right_ranks.count(0), RIGHT_ANSWERS: len(right_ranks)}


def for_round(places: Sequence[int], seat: int) -> Feats:
    """The personal feats of one round."""
    place = places[seat]
    return {
        ROUND_WINS: place == 1,
        RUNNER_UP: place == 2,
        WORTHY_RIVAL: sum(other > place for other in places),
        GOOD_SPORT: 1,
    }
