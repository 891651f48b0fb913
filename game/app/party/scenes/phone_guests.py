"""The party as its phones see it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.app.party import keys
from game.app.party.party import FEWEST, Party, places_of
from game.core.controls import Phone
from game.core.language import _
from game.core.match import MAX_SEATS, Seat
from game.core.phone_screen import Hero, Info, PhoneScreen, Picture, Text, notice
from game.core.seating import among
from game.ui.context import AppContext


class PartySeats:
    """The party's side of `game.ui.phones.Table`."""

    def __init__(
        self, context: AppContext, party: Party, changed: Callable[[], object] = lambda: None
    ) -> None:
        self._context, self._party, self._changed = context, party, changed

    @property
    def seats(self) -> Sequence[Seat]:
        return self._party.seats

    def sit(self, seat: Seat) -> None:
        """A guest who has another phone than before, or a new address, gets their old seat by its name."""
        for player in self._party.players:
            if player.seat.name == seat.name and self._phone_has_left(player.seat):
                player.seat = replace(player.seat, control=seat.control)
                break
        else:
            if len(self._party.players) == MAX_SEATS:
                return
            self._party.join(among(seat, self.seats))
        self._changed()

    def change(self, index: int, seat: Seat | None) -> None:
        players = self._party.players
        if seat:
            players[index].seat = seat
        elif self._party.played and len(players) <= FEWEST:  # the party cannot do without the seat
            players[index].seat = replace(
                self.seats[index], control=keys.spare_key(self.seats, self._context.keys)
            )
        else:
            del players[index]
        self._changed()

    def _phone_has_left(self, seat: Seat) -> bool:
        phones = self._context.phones
        return isinstance(seat.control, Phone) and not (phones and phones.has_guest(seat.control))


def is_away(context: AppContext, seat: Seat) -> bool:
    return isinstance(seat.control, Phone) and not (context.phones and context.phones.is_online(seat.control))


def standing(party: Party, phone: Phone, ended: bool) -> PhoneScreen:
    """A guest's place, and what comes next."""
    index = next((index for index, each in enumerate(party.players) if each.seat.control == phone), None)
    if index is None:
        return notice(_("Just watching"), _("You get a seat as soon as there is one."), "host/think")
    player, places = party.players[index], places_of(party.scores)
    mood = "waiting" if not party.played else "winning" if places[index] == 1 else "thinking"
    info: list[Info] = [Hero(Picture(f"avatars/{player.seat.avatar}_{mood}"))]
    if party.played:
        info.append(
            Text(_("Place {place} of {count}").format(place=places[index], count=len(places)), "title")
        )
    if ended or party.over:
        info.append(Text(_("Look at the big screen")))
    elif player not in party.at_table():
        info.append(Text(_("Sitting out")))
    else:
        info.append(
            Text(
                _("Next: {round}").format(round=_(party.upcoming.title)), "body" if party.played else "title"
            )
        )
        info.append(Text(_(party.plan().mode.tagline), "quiet"))
    return PhoneScreen(tuple(info), score=str(player.points))
