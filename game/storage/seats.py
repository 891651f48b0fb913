"""Seats as they are stored in replays, settings and a saved party."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.core.codec import Json, WrongField
from game.core.match import MAX_NAME, MAX_SEATS, Seat

# Persian, Indian scripts and emoji need the zero-width joiners, and Japanese has a wide space.
_ALLOWED_BLANKS = str.maketrans("", "", "\u200c\u200d\u00a0\u3000")


def checked_seats(stored: Sequence[Seat], field: str = "seats", *within: str) -> tuple[Seat, ...]:
    """What the types alone cannot check. Raises `WrongField` for a part of the list at this place."""
    seats = tuple(replace(seat, name=_composed(seat.name)) for seat in stored)
    for index, seat in enumerate(seats):
        if index >= MAX_SEATS:
            raise WrongField(field, *within, index)
        if not is_name(seat.name):
            raise WrongField(field, *within, index, "name")
    return seats


def is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and text.translate(_ALLOWED_BLANKS).isprintable()


def printable(typed: str) -> str:
    """With a plain space for each blank, and without the characters that no name may hold."""
    return "".join(" " if each.isspace() else each for each in typed if each.isspace() or is_name(each))


def rename_in(stored: Json, old: str, new: str) -> bool:
    """Renames a person in a list of seats as JSON holds it. Tells whether they were there."""
    seats = [each for each in stored if isinstance(each, dict)] if isinstance(stored, list) else []
    own = [each for each in seats if each.get("name") == old and not each.get("bot")]
    for seat in own:
        seat["name"] = new
    return bool(own)


def _composed(name: str) -> str:
    # NFC splits a few letters in two, which could take a name past its limit.
    return min(unicodedata.normalize("NFC", name), name, key=len)
