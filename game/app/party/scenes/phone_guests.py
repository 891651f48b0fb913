"""The party as its phones see it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.app.party import keys
from game.app.party.party import FEWEST, Party, places_of
from game.core.controls import Phone
from game.core.language import _
from game.core.match import MAX_SEATS, SECOND, Seat
from game.core.phone_screen import Hero, Info, PhoneScreen, Picture, Text, notice
from game.core.seating import among
from game.ui.context import AppContext

_GONE = 15 * SECOND  # longer than a glance at another app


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
        if len(self._party.players) < MAX_SEATS:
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


def call_roll(context: AppContext, party: Party) -> None:
    """Before a round: latecomers are seated, and those whose phone has long been away sit it out."""
    if not (phones := context.phones):
        return
    before = [player for player in party.players if not player.away]
    phones.seat_guests(PartySeats(context, party))
    for player in party.players:
        if player.away:
            player.away = player.resting = False
    # Phones lock while the room gathers, so nobody misses the first round for that.
    for player in party.at_table() if party.played else ():
        phone = player.seat.control
        if isinstance(phone, Phone) and phones.away_ns(phone) > _GONE and len(party.at_table()) > FEWEST:
            player.away = player.resting = True
    if names := [player.seat.name for player in party.at_table() if player not in before]:
        context.tell(_("Welcome, {name}!").format(name=" · ".join(names)))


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
    elif player.away:
        info.append(Text(_("You join at the next round")))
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
