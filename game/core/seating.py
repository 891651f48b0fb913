"""Default names and line-ups."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.controls import PadButton, Phone
from game.core.errors import WrongOption
from game.core.language import LANGUAGES, N_, _, in_language
from game.core.match import MAX_SEATS, BotLevel, Seat

AVATARS = (
    N_("Fox"),
    N_("Whale"),
    N_("Axolotl"),
    N_("Parrot"),
    N_("Bear"),
    N_("Seal"),
    N_("Octopus"),
    N_("Cat"),
)
LEVEL_NAMES: dict[BotLevel, str] = {
    "easy": N_("Easy bot"),
    "normal": N_("Normal bot"),
    "hard": N_("Master bot"),
}
AWAITED_PHONE = Phone("0")  # holds a seat for a guest who has yet to come


def default_name(avatar: int) -> str:
    return _(AVATARS[avatar])


def is_default_name(name: str, animals: Iterable[str] = AVATARS) -> bool:
    """In any language."""
    return any(name == in_language(code, animal) for animal in animals for code in LANGUAGES)


def with_avatar(seat: Seat, avatar: int) -> Seat:
    """A name that nobody typed follows the avatar and the language."""
    usual = is_default_name(seat.name, [AVATARS[seat.avatar]])
    return replace(seat, avatar=avatar, name=default_name(avatar) if usual else seat.name)


def uses_keyboard(seat: Seat) -> bool:
    return not seat.bot and not isinstance(seat.control, PadButton | Phone)


def all_on_phones(seats: Iterable[Seat]) -> bool:
    """Whether there are people, and each has a screen of their own."""
    people = [seat for seat in seats if not seat.bot]
    return bool(people) and all(isinstance(seat.control, Phone) for seat in people)


def has_junior(seats: Iterable[Seat]) -> bool:
    return any(seat.junior for seat in seats)


def require_phones(seats: Iterable[Seat]) -> None:
    if not all(seat.bot or isinstance(seat.control, Phone) for seat in seats):
        raise WrongOption(_("Everyone needs a phone for this, to keep their answers secret"))


def at_keyboard(seats: Iterable[Seat]) -> int:
    """How many people share the keyboard."""
    return sum(map(uses_keyboard, seats))


def free_avatar(seats: Iterable[Seat], start: int = 0, step: int = 1) -> int:
    """The first avatar from `start` that none of the seats has."""
    taken = {seat.avatar for seat in seats}
    order = ((start + step * offset) % MAX_SEATS for offset in range(MAX_SEATS))
    return next((avatar for avatar in order if avatar not in taken), start % MAX_SEATS)


def among(seat: Seat, others: Sequence[Seat]) -> Seat:
    """With an animal and a name that none of the others has."""
    seat = with_avatar(seat, free_avatar(others, seat.avatar))
    taken = any(other.name == seat.name for other in others)
    return replace(seat, name=default_name(seat.avatar)) if taken else seat


def new_bot(seated: Iterable[Seat]) -> Seat:
    """Bots take avatars from the end, which leaves the first ones to people."""
    avatar = free_avatar(seated, -1, -1)
    return Seat(default_name(avatar), "normal", avatar)


def line_up(people: int, bots: int, phones: int = 0) -> tuple[Seat, ...]:
    """People at the keyboard first, then those on phones, then middling bots."""
    avatars = [index % MAX_SEATS for index in range(people + phones + bots)]
    return tuple(
        Seat(
            default_name(avatar),
            "normal" if index >= people + phones else None,
            avatar,
            control=AWAITED_PHONE if people <= index < people + phones else None,
        )
        for index, avatar in enumerate(avatars)
    )
