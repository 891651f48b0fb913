"""Adds up each player's feats over a party, and gives out the awards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.app import catalogue
from game.core.awards import Award

Feats: TypeAlias = dict[Award, float]  # a player's best or total so far


@dataclass(frozen=True)
class Prize:
    award: Award
    holders: tuple[int, ...]
    value: float


def add(feats: Feats, latest: Mapping[Award, float]) -> None:
    for award, value in latest.items():
        if award.lowest:
            feats[award] = min(value, feats.get(award, value))
        elif value:
            feats[award] = value + feats.get(award, 0)


def prizes(everyone: Sequence[Feats]) -> list[Prize]:
    """Equal feats share an award, and one that nobody earned is not given."""
    given = []
    for award in catalogue.awards():
        if values := [feats[award] for feats in everyone if award in feats]:
            best = min(values) if award.lowest else max(values)
            holders = tuple(index for index, feats in enumerate(everyone) if feats.get(award) == best)
            given.append(Prize(award, holders, best))
    return given
