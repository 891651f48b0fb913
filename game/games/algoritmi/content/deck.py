"""The cards to be had: the printed ones, and a player's own."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.core.errors import Refusal, WrongOption
from game.core.language import _
from game.core.paths import LEVELS
from game.core.record import PlayerData
from game.games.algoritmi.content.card_file import read_card
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.stored_card import StoredCard
from game.storage import files

PRINTED = LEVELS / "algoritmi"
OWN = "cards"  # inside the data folder


@cache
def _printed() -> tuple[tuple[Card, ...], tuple[str, ...]]:
    faults: list[str] = []
    return tuple(_read_folder(PRINTED, faults.append).values()), tuple(faults)


def printed(warn: Callable[[str], None] | None = None) -> tuple[Card, ...]:
    """In number order."""
    cards, faults = _printed()
    if warn:
        for fault in faults:
            warn(fault)
    return cards


def own(player_data: PlayerData) -> dict[str, Card]:
    """By file name, in number order."""
    return _read_folder(player_data.folder / OWN, player_data.warn)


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


def card_files(folder: Path, warn: Callable[[str], None]) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        warn(f"{folder}: {files.cause(error)}")
        return []
    # A Mac leaves a "._" twin beside each file that it copies.
    return [path for path in paths if path.suffix.lower() == ".tmx" and not path.name.startswith(".")]


def _read_folder(folder: Path, warn: Callable[[str], None]) -> dict[str, Card]:
    cards = {}
    for path in card_files(folder, warn):
        try:
            cards[path.name] = read_card(path)
        except Refusal as refusal:
            warn(str(refusal))
    return dict(sorted(cards.items(), key=lambda entry: entry[1].number))
