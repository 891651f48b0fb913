"""Who sits at the table for a mode, remembered from last time."""

from collections.abc import Callable
from dataclasses import replace

from game.core import seating
from game.core.controls import PadButton, Phone, pad_of
from game.core.match import Seat
from game.core.mode import AnyMode
from game.storage.players import Player
from game.storage.store import Store


class LineUp:
    def __init__(self, mode: AnyMode, store: Store, pads: list[int]) -> None:
        self._mode, self._store = mode, store
        store.players.follow_language()
        self.seats: list[Seat] = []
        self.changed: Callable[[], object] = lambda: None  # by a phone
        for seat in store.settings.seats.get(mode.name, [])[: mode.seats[-1]]:
            control = seat.control if pad_of(seat.control) in pads else None
            if seat.bot:
                avatar = seating.free_avatar(self.seats, seat.avatar)
                self.seats.append(replace(seating.with_avatar(seat, avatar), control=None))
            elif all(each.name != seat.name for each in self.seats):  # two may have been merged
                unknown = Player(seat.name, seat.avatar, seat.handicap_ms, seat.junior)
                self.seats.append((store.players.named(seat.name) or unknown).seat(self.seats, control))
        for _missing in range((mode.seats[0] if self.seats else mode.usual_seats) - len(self.seats)):
            self.add_person()

    @property
    def full(self) -> bool:
        return len(self.seats) >= self._mode.seats[-1]

    def add_person(self) -> None:
        """Someone who has played before, if one is not seated yet."""
        players = self._store.players
        player = next(iter(players.absent(self.seats)), None) or players.newcomer(self.seats)
        self.seats.append(player.seat(self.seats))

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

    def sit(self, seat: Seat) -> None:
        """A phone takes over a seat at the keyboard as a pad does: that of its own name, or else the last."""
        free = [index for index, each in enumerate(self.seats) if seating.uses_keyboard(each)]
        if free or not self.full:
            own = [index for index in free if self.seats[index].name == seat.name]
            index = (own or free or [len(self.seats)])[-1]
            others = self.seats[:index] + self.seats[index + 1 :]
            self.seats[index : index + 1] = [seating.among(seat, others)]
            self.changed()

    def change(self, index: int, seat: Seat | None) -> None:
        self.seats[index : index + 1] = [seat] if seat else []
        if len(self.seats) not in self._mode.seats:
            self.add_person()
        self.changed()

    def remember(self) -> None:
        self._store.players.remember(self.seats)
        self._store.settings.seats[self._mode.name] = [
            seat for seat in self.seats if not isinstance(seat.control, Phone)
        ]
