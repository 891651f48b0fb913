"""Seats as they are stored in replays, settings and a saved party."""

import unicodedata
from dataclasses import asdict

from game.core.language import _
from game.core.layouts import is_control
from game.core.match import BOT_LEVELS, MAX_HANDICAP_MS, MAX_NAME, MAX_SEATS, Json, Seat
from game.storage.documents import take


def seat_json(seat: Seat) -> dict[str, Json]:
    return asdict(seat)


def read_seats(entries: Json) -> tuple[Seat, ...]:
    """Raises `ValueError` for anything but a list of sound seats."""
    if not isinstance(entries, list) or len(entries) > MAX_SEATS:
        raise _wrong()
    return tuple(map(_read_seat, entries))


def _read_seat(entry: Json) -> Seat:
    seat = Seat(
        unicodedata.normalize("NFC", take(entry, "name", str)),
        entry.get("bot"),
        take(entry, "avatar", int),
        take(entry, "handicap_ms", int),
        entry.get("control"),
    )
    if not (
        len(seat.name) <= MAX_NAME
        and seat.name.isprintable()
        and seat.bot in (None, *BOT_LEVELS)
        and 0 <= seat.avatar < MAX_SEATS
        and 0 <= seat.handicap_ms <= MAX_HANDICAP_MS
        and (seat.control is None or is_control(seat.control))
    ):
        raise _wrong()
    return seat


def _wrong() -> ValueError:
    return ValueError(_('"{field}" is missing or wrong').format(field="seats"))
