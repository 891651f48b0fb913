"""Names and avatars for those who join, remembered from earlier evenings."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import seating
from game.core.controls import Control
from game.core.match import Seat
from game.storage.settings import Settings
from game.ui.seat_editor import with_avatar


def _known_as(settings: Settings, avatar: int) -> str:
    known = next((each for each in settings.people if each.avatar == avatar), None)
    return with_avatar(known, avatar).name if known else seating.default_name(avatar)


def _is_junior(settings: Settings, avatar: int) -> bool:
    return any(each.junior for each in settings.people if each.avatar == avatar)


def person(settings: Settings, seated: Sequence[Seat], control: Control) -> Seat:
    taken = {seat.avatar for seat in seated}
    known = (each.avatar for each in settings.people if each.avatar not in taken)
    avatar = next(known, seating.free_avatar(seated))
    return Seat(
        _known_as(settings, avatar), None, avatar, control=control, junior=_is_junior(settings, avatar)
    )


def next_avatar(settings: Settings, seat: Seat, others: Sequence[Seat], step: int) -> Seat:
    """An avatar brings its remembered name, unless the player has just typed one."""
    avatar = seating.free_avatar(others, seat.avatar + step, step)
    if seat.name == _known_as(settings, seat.avatar):
        return replace(
            seat, avatar=avatar, name=_known_as(settings, avatar), junior=_is_junior(settings, avatar)
        )
    return with_avatar(seat, avatar)


def in_this_language(seat: Seat, seats: Sequence[Seat]) -> Seat:
    """A name that nobody typed follows the language, unless someone else already has the new one."""
    renamed = with_avatar(seat, seat.avatar)
    return seat if any(each.name == renamed.name for each in seats) else renamed


def remember(settings: Settings, seats: Sequence[Seat]) -> None:
    people = [Seat(seat.name, None, seat.avatar, junior=seat.junior) for seat in seats if not seat.bot]
    avatars, names = {each.avatar for each in people}, {each.name for each in people}
    absent = [each for each in settings.people if each.avatar not in avatars and each.name not in names]
    settings.people = people + absent
