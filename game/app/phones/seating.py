"""Gives guests their seats, and lets them choose a name and an animal."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.app.phones.claims import CLAIM
from game.app.phones.room import Guest
from game.core import seating
from game.core.controls import Phone
from game.core.language import _
from game.core.match import MAX_NAME, MAX_SEATS, Event, Seat
from game.core.phone_screen import Button, Buttons, PhoneScreen, Picture, Tap, Text, TextField
from game.storage.players import Players
from game.storage.seats import printable

NAME, TYPING, ANIMAL, JOIN = "name", "typing", "animal-", "join"


class PhoneJoined(Event, frozen=True, tag="phone_joined"):
    seat: int


def seat_of(phone: Phone, seats: Sequence[Seat]) -> int | None:
    return next((index for index, seat in enumerate(seats) if seat.control == phone), None)


def clean_name(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))[:MAX_NAME].strip()


def is_named(seat: Seat) -> bool:
    return not seating.is_default_name(seat.name)


def first_seat(guest: Guest) -> Seat:
    """As the phone remembers its player."""
    avatar = guest.avatar if guest.avatar is not None and 0 <= guest.avatar < MAX_SEATS else 0
    return Seat(clean_name(guest.name) or seating.default_name(avatar), None, avatar, control=guest.phone)


def as_known(seat: Seat, players: Players) -> Seat:
    """Someone who has played here under this name keeps their handicap, and stays a junior."""
    known = players.named(seat.name) if is_named(seat) else None
    return (
        replace(seat, name=known.name, handicap_ms=known.handicap_ms, junior=known.junior) if known else seat
    )


def form(seat: Seat, others: Sequence[Seat], vacant: Sequence[Seat], title: str) -> PhoneScreen:
    """A touch on the animal of a `vacant` seat asks for that seat."""
    taken = {other.avatar for other in others if other not in vacant}
    animals = tuple(
        Button(
            f"{ANIMAL}{avatar}",
            _("Phone away") if any(each.avatar == avatar for each in vacant) else "",
            (Picture(f"avatars/{avatar}"),),
            enabled=avatar not in (*taken, seat.avatar),
            look="chosen" if avatar == seat.avatar else "plain",
        )
        for avatar in range(MAX_SEATS)
    )
    name = TextField(NAME, _("Your name"), seat.name if is_named(seat) else "", MAX_NAME, typing=TYPING)
    return PhoneScreen((Text(title, "title"),), (name, Buttons(animals, "grid")))


def is_of_form(tap: Tap) -> bool:
    return tap.action in (NAME, TYPING) or tap.action.startswith((ANIMAL, CLAIM))


def meant_by(tap: Tap, seats: Sequence[Seat]) -> Seat | None:
    """The seat whose name was sent, or whose animal was touched."""
    if tap.action == NAME:
        return next((seat for seat in seats if seat.name.casefold() == clean_name(tap.text).casefold()), None)
    return next(
        (seat for seat in seats if tap.action in (f"{ANIMAL}{seat.avatar}", f"{CLAIM}{seat.avatar}")), None
    )


def edited(seat: Seat, others: Sequence[Seat], tap: Tap, players: Players) -> Seat:
    if tap.action in (NAME, TYPING):
        name = "" if meant_by(tap._replace(action=NAME), others) else clean_name(tap.text)
        renamed = replace(seat, name=name or seating.default_name(seat.avatar))
        # Half a name may be another player's, whose handicap must not stick.
        return seating.among(as_known(renamed, players) if tap.action == NAME else renamed, others)
    free = {f"{ANIMAL}{avatar}": avatar for avatar in {*range(MAX_SEATS)} - {each.avatar for each in others}}
    return seating.with_avatar(seat, free.get(tap.action, seat.avatar))
