"""Seats as they are stored in replays, settings and a saved party."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.core.codec import WrongField
from game.core.match import MAX_NAME, MAX_SEATS, Seat


def checked_seats(stored: Sequence[Seat]) -> tuple[Seat, ...]:
    """What the types alone cannot check. Raises `WrongField`."""
    seats = tuple(replace(seat, name=unicodedata.normalize("NFC", seat.name)) for seat in stored)
    if len(seats) > MAX_SEATS or any(
        len(each.name) > MAX_NAME or not each.name.isprintable() for each in seats
    ):
        raise WrongField("seats")
    return seats
