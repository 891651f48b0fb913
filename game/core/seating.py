"""Default names and line-ups."""

from collections.abc import Iterable
from dataclasses import replace

from game.core.controls import pad_of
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


def default_name(avatar: int) -> str:
    return _(AVATARS[avatar])


def is_default_name(name: str, animals: Iterable[str] = AVATARS) -> bool:
    """In any language."""
    return any(name == in_language(code, animal) for animal in animals for code in LANGUAGES)


def with_avatar(seat: Seat, avatar: int) -> Seat:
    """A name that nobody typed follows the avatar and the language."""
    usual = is_default_name(seat.name, [AVATARS[seat.avatar]])
    return replace(seat, avatar=avatar, name=default_name(avatar) if usual else seat.name)


def at_keyboard(seats: Iterable[Seat]) -> int:
    """How many people share the keyboard."""
    return sum(not seat.bot and pad_of(seat.control) is None for seat in seats)


def free_avatar(seats: Iterable[Seat], start: int = 0, step: int = 1) -> int:
    """The first avatar from `start` that none of the seats has."""
    taken = {seat.avatar for seat in seats}
    order = ((start + step * offset) % MAX_SEATS for offset in range(MAX_SEATS))
    return next((avatar for avatar in order if avatar not in taken), start % MAX_SEATS)


def new_bot(seated: Iterable[Seat]) -> Seat:
    """Bots take avatars from the end, which leaves the first ones to people."""
    avatar = free_avatar(seated, -1, -1)
    return Seat(default_name(avatar), "normal", avatar)


def line_up(people: int, bots: int) -> tuple[Seat, ...]:
    """People first, then middling bots."""
    avatars = [index % MAX_SEATS for index in range(people + bots)]
    return tuple(
        Seat(default_name(avatar), "normal" if index >= people else None, avatar)
        for index, avatar in enumerate(avatars)
    )
