"""Who sits at the table for a mode, remembered from last time."""

from dataclasses import replace

from game.core import seating
from game.core.controls import PadButton, pad_of
from game.core.match import Seat
from game.core.mode import AnyMode
from game.storage.settings import Settings
from game.ui.seat_editor import with_avatar


class LineUp:
    def __init__(self, mode: AnyMode, settings: Settings, pads: list[int]) -> None:
        self._mode, self._settings = mode, settings
        self.seats: list[Seat] = []
        for seat in settings.seats.get(mode.name, [])[: mode.seats[-1]]:
            control = seat.control if pad_of(seat.control) in pads else None
            self.seats.append(replace(with_avatar(seat, seat.avatar), control=control))
        for _missing in range((mode.seats[0] if self.seats else mode.usual_seats) - len(self.seats)):
            self.add_person()

    @property
    def full(self) -> bool:
        return len(self.seats) >= self._mode.seats[-1]

    def add_person(self) -> None:
        """Someone who has played before, if one is not seated yet."""
        taken = {seat.avatar for seat in self.seats}
        known = next((person for person in self._settings.people if person.avatar not in taken), None)
        avatar = known.avatar if known else seating.free_avatar(self.seats)
        self.seats.append(with_avatar(known or Seat(seating.AVATARS[avatar], None, avatar), avatar))

    def add_bot(self) -> None:
        self.seats.append(seating.new_bot(self.seats))

    def has_pad(self, pad: int) -> bool:
        return any(pad_of(seat.control) == pad for seat in self.seats)

    def seat_pad(self, pad: int) -> None:
        """A pad takes over the first seat at the keyboard, or else gets a new one."""
        free = [index for index, seat in enumerate(self.seats) if not seat.bot and not seat.control]
        if not free and not self.full:
            self.add_person()
            free = [len(self.seats) - 1]
        if free:
            self.seats[free[0]] = replace(self.seats[free[0]], control=PadButton(pad))

    def remember(self) -> None:
        self._settings.seats[self._mode.name] = list(self.seats)
        people = [
            Seat(seat.name, None, seat.avatar, junior=seat.junior) for seat in self.seats if not seat.bot
        ]
        taken = {person.avatar for person in people}
        self._settings.people = people + [each for each in self._settings.people if each.avatar not in taken]
