"""Who someone is when they join: the player whose key they pressed, or a newcomer."""

from collections.abc import Sequence

from game.core import seating
from game.core.controls import Control
from game.core.match import MAX_SEATS, Seat
from game.storage.players import Player
from game.storage.store import Store


def person(
    store: Store, seated: Sequence[Seat], control: Control | None, known_by: Sequence[Control]
) -> Seat:
    """A returning player is looked for under each of `known_by` in turn."""
    store.players.follow_language()
    absent = store.players.absent(seated)
    returning = next((each for key in known_by for each in absent if each.key == key), None)
    return store.parties.crowned((returning or store.players.newcomer(seated)).seat(seated, control))


def next_player(store: Store, seat: Seat, others: Sequence[Seat], step: int) -> Seat:
    """Goes round the players who are not here and the free animals. A name just typed keeps its seat."""
    known, taken = store.players.absent(others), {each.name for each in others}
    first = store.players.newcomer(others)
    avatars = sorted(set(range(MAX_SEATS)) - {each.avatar for each in others})
    animals = [Player(seating.default_name(avatar), avatar) for avatar in avatars]
    ring: dict[str, Player] = {}
    for player in (first, *known, *animals):
        if player.name not in taken:
            ring.setdefault(player.name, player)
    if seat.name not in ring:
        return seating.with_avatar(seat, seating.free_avatar(others, seat.avatar + step, step))
    names = list(ring)
    return store.parties.crowned(
        ring[names[(names.index(seat.name) + step) % len(names)]].seat(others, seat.control)
    )


def in_this_language(seat: Seat, seats: Sequence[Seat]) -> Seat:
    """A name that nobody typed follows the language, unless someone else already has the new one."""
    renamed = seating.with_avatar(seat, seat.avatar)
    return seat if any(each.name == renamed.name for each in seats) else renamed
