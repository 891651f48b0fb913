"""A card, and the line of text that stands for it. Faults are in English, as `judge` prints them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from game.core.errors import Refusal
from game.games.obake.rules.decks import Deck

CLOCK = "clock"
MIRROR = "mirror"


class InvalidCard(Refusal):
    """The card cannot be read, or has no single answer."""


class Item(NamedTuple):
    colour: str
    shape: str

    def __str__(self) -> str:
        return f"{self.colour} {self.shape}"


@dataclass(frozen=True)
class Card:
    items: tuple[Item, ...]
    time: str | None = None
    reflection: Item | None = None

    def item(self, shape: str) -> Item | None:
        """The pictured item of this shape. A reflection does not count as pictured."""
        for item in self.items:
            if item.shape == shape:
                return item
        return None

    def __str__(self) -> str:
        parts = [", ".join(map(str, self.items))]
        if self.time:
            parts.append(f"time {self.time}")
        if self.reflection:
            parts.append(f"reflects {self.reflection}")
        return "; ".join(parts)


def read_card(line: str, deck: Deck) -> Card:
    """Reads "white ghost, red clock, green mirror; time 11:55; reflects black torch"."""
    pictured, *notes = line.lower().split(";")
    items = tuple(_read_item(text, deck) for text in pictured.split(","))
    extras: dict[str, str] = {}
    for note in notes:
        word, _space, rest = " ".join(note.split()).partition(" ")
        if word not in ("time", "reflects"):
            raise InvalidCard(f"after ';' comes 'time' or 'reflects', not {word[:20]!r}")
        if word in extras:
            raise InvalidCard(f"'{word}' is given twice")
        extras[word] = rest
    card = Card(
        items,
        _read_time(extras["time"]) if "time" in extras else None,
        _read_item(extras["reflects"], deck) if "reflects" in extras else None,
    )
    _check_picture(card, deck)
    return card


def _read_item(text: str, deck: Deck) -> Item:
    words = text.split()
    if len(words) != 2:
        raise InvalidCard(
            f"an item is a colour and a shape, such as 'white ghost', not {text.strip()[:30]!r}"
        )
    colour, shape = "grey" if words[0] == "gray" else words[0], words[1]
    if colour not in deck.colours:
        raise InvalidCard(f"the {deck.name} deck has no colour {colour[:20]!r}")
    if shape not in deck.pieces:
        raise InvalidCard(f"the {deck.name} deck has no piece {shape[:20]!r}")
    return Item(colour, shape)


def _read_time(text: str) -> str:
    # Any time will do here: the printed cards show others than our plinths.
    time = re.sub(r" ?: ?", ":", text)
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", time):
        raise InvalidCard(f"a time looks like 11:55, not {text[:20]!r}")
    return time


def _check_picture(card: Card, deck: Deck) -> None:
    if len(card.items) != deck.items:
        raise InvalidCard(f"a {deck.name} card has {deck.items} items, not {len(card.items)}")
    if len({item.shape for item in card.items}) < deck.items:
        raise InvalidCard("two items have the same shape")
    if len({item.colour for item in card.items}) < deck.items:
        raise InvalidCard("two items have the same colour")
    reflected = card.reflection.shape if card.reflection else None
    if card.item(CLOCK) and not card.time:
        raise InvalidCard("the clock shows no time; add one, such as '; time 11:55'")
    if card.time and not card.item(CLOCK) and reflected != CLOCK:
        raise InvalidCard("there is a time but no clock")
    if reflected and not card.item(MIRROR):
        raise InvalidCard("there is a reflection but no mirror")
    if reflected == MIRROR:
        raise InvalidCard("the mirror cannot reflect itself")
