"""The cards to be had: the printed ones, and a player's own."""

import hashlib
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from game.core.errors import WrongOption
from game.core.language import _
from game.core.paths import LEVELS
from game.core.record import PlayerData
from game.games.algoritmi.content.card_folder import CardFolder
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.stored_card import StoredCard

PRINTED = LEVELS / "algoritmi"
OWN = "cards"  # inside the data folder


@cache
def _folder(path: Path) -> CardFolder:
    return CardFolder(path)


def own_folder(player_data: PlayerData) -> CardFolder:
    return _folder(player_data.folder / OWN)


def load(player_data: PlayerData) -> Iterator[float]:
    """Reads all the cards in slices, and yields the share done. It warns of the files that it cannot read."""
    # Two to a slice, so that the printed cards alone never call for a progress bar.
    yield from (0.0 for _share in islice(_folder(PRINTED).load(player_data.warn), 0, None, 2))
    yield from own_folder(player_data).load(player_data.warn)
    printed(player_data.warn)
    own(player_data)


@cache
def _printed() -> tuple[tuple[Card, ...], tuple[str, ...]]:
    faults: list[str] = []
    return tuple(_folder(PRINTED).cards(faults.append).values()), tuple(faults)


def printed(warn: Callable[[str], None] | None = None) -> tuple[Card, ...]:
    """In number order."""
    cards, faults = _printed()
    if warn:
        for fault in faults:
            warn(fault)
    return cards


def own(player_data: PlayerData) -> dict[str, Card]:
    """By file name, in number order."""
    return own_folder(player_data).cards(player_data.warn)


def chosen(given: int | StoredCard, player_data: PlayerData | None) -> Card:
    """The card that the `card` option names."""
    return numbered(given, player_data) if isinstance(given, int) else given.to_card()


def numbered(number: int, player_data: PlayerData | None) -> Card:
    """A printed card, or else one of the player's own if there is player data."""
    found = [card for card in printed() if card.number == number]
    if not found and player_data:
        found = [card for card in own(player_data).values() if card.number == number]
    if not found:
        raise WrongOption(
            _("There is no card {number}. The printed cards are 1–{last}").format(
                number=number, last=len(printed())
            )
        )
    return found[0]


def key_of(card: Card) -> str:
    """Names a card in the records, whatever its file is called and however it is renumbered."""
    if card.rule and card in printed():
        return card.rule
    return hashlib.sha256(repr([tuple(pair) for pair in card.pairs]).encode()).hexdigest()[:12]
