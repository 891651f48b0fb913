"""The folder of a player's own cards. Nothing here writes over another card or destroys a file."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.core.errors import Refusal
from game.core.language import _
from game.core.record import PlayerData
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.card_file import PICTURE, card_bytes, read_card
from game.games.algoritmi.content.card_folder import FRIEND_MARK, Faulty, Filed, read
from game.games.algoritmi.rules.card import LONGEST, MAX_NUMBER, Card
from game.storage import files
from game.storage.documents import cannot_save
from game.storage.lock import locked

FIRST_NUMBER = 101
BIN = "deleted"  # inside the cards' folder
_LONGEST_STEM = 40  # letters, which may take four bytes each


def folder(player_data: PlayerData) -> Path:
    return player_data.folder / deck.OWN


def contents(player_data: PlayerData) -> list[Filed | Faulty]:
    """The cards in number order, then the files that cannot be read."""
    return deck.own_folder(player_data).contents(player_data.warn)


def save(card: Card, player_data: PlayerData, over: Filed | None = None) -> Filed:
    """Writes a new card, or replaces `over` if its file has not changed since. Raises `Refusal`."""
    with _changing(player_data):
        if over is None or read(over.path) != over:
            return _add(replace(card, number=0), player_data)
        old = over.path.read_bytes()
        if old != card_bytes(over.card):  # it may hold an author's own layers and properties
            files.write_atomically(_unused(folder(player_data) / BIN, over.path.stem), old)
        return _write(replace(card, number=over.card.number), over.path)


def copy(card: Card, player_data: PlayerData) -> Filed:
    label = _("{name} (copy)")
    name = card.name[: LONGEST["name"] - len(label.format(name=""))]
    return save(replace(card, name=label.format(name=name)), player_data)


def discard(path: Path, player_data: PlayerData) -> Path:
    """Moves a file to the bin, and tells where it went."""
    with _changing(player_data):
        return path.rename(_unused(folder(player_data) / BIN, path.stem))


def adopt(card: Card, player_data: PlayerData) -> str:
    """Adds a card from elsewhere, and returns what to tell the player. Raises `Refusal`."""
    with _changing(player_data):
        for known in (*deck.printed(), *_cards(player_data)):
            if replace(known, number=card.number) == card:
                message = _("You already have “{name}”. It is card {number}.")
                return message.format(name=known.name, number=known.number)
        added = _add(card, player_data, FRIEND_MARK).card
    return _("“{name}” is in the deck as card {number}.").format(name=added.name, number=added.number)


@contextmanager
def _changing(player_data: PlayerData) -> Iterator[None]:
    try:
        with locked(player_data.folder):
            yield
    except OSError as error:
        raise Refusal(cannot_save(error)) from None


def _cards(player_data: PlayerData) -> list[Card]:
    return [each.card for each in contents(player_data) if isinstance(each, Filed)]


def _add(card: Card, player_data: PlayerData, *marks: str) -> Filed:
    """The card keeps its number if that is free."""
    taken = {each.number for each in _cards(player_data)}
    wishes = (card.number, max(taken, default=0) + 1)
    number = next((each for each in wishes if FIRST_NUMBER <= each <= MAX_NUMBER and each not in taken), 0)
    number = number or next(each for each in count(FIRST_NUMBER) if each not in taken)
    encoding = sys.getfilesystemencoding()
    name = card.name.lower().encode(encoding, "ignore").decode(encoding)
    # The number in front keeps clear of hidden files and of Windows' reserved names.
    stem = "-".join((str(number), *marks, *re.findall(r"[^\W_]+", name)))
    return _write(replace(card, number=number), _unused(folder(player_data), stem))


def _unused(place: Path, stem: str) -> Path:
    stem = stem[:_LONGEST_STEM].rstrip("-")
    files.make_folder(place)
    taken = {path.name.casefold() for path in place.iterdir()}
    names = (f"{stem}-{twin}.tmx" if twin > 1 else f"{stem}.tmx" for twin in count(1))
    return place / next(name for name in names if name.casefold() not in taken)


def _write(card: Card, path: Path) -> Filed:
    if not files.exists(picture := path.with_name(PICTURE.name)):
        files.write_atomically(picture, PICTURE.read_bytes())
    files.write_atomically(path, card_bytes(card))
    return Filed(path, read_card(path))
