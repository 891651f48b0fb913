"""Which key is whose.

In a classic party, a seat holds the key that its person joined with. In a show it holds the home key of
their hand. Either is their key in a one-key round.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from game.core.choosing import offer_bindings, offer_count
from game.core.controllers import KeyboardController, assign, claim_places
from game.core.controls import Control, Key, us_key
from game.core.layouts import ONE, KeyBindings, Layout, Rebound, position, squared_distance
from game.core.match import Seat
from game.core.seating import uses_keyboard

_SPARE = [us_key(label) for label in "QPZ/RUVM"]

# Letters and signs, with the extra ones of European and Japanese keyboards, and the keypad's signs.
# Every other key works the menus, types a guess, belongs to the system or is missing from laptops.
_OWNABLE = {*range(4, 30), *range(45, 53), 54, 55, 56, *range(84, 88), 100, 135, 137}


def can_be_own(control: Control) -> bool:
    return isinstance(control, Key) and control.scancode in _OWNABLE


def own_controls(seats: Sequence[Seat], rebound: Rebound) -> list[Control | None]:
    """Each seat's one key or button. Someone seated from the command line has a default one."""
    controllers = assign(KeyBindings(ONE, ("own",)), seats, rebound)
    return [
        each.keys["own"] if isinstance(each, KeyboardController) else seat.control
        for seat, each in zip(seats, controllers, strict=True)
    ]


def spare_key(seats: Sequence[Seat], rebound: Rebound) -> Key:
    """A key that none of up to seven seats has."""
    taken = own_controls(seats, rebound)
    return next(key for key in _SPARE if key not in taken)


def hand_layout(seats: Sequence[Seat]) -> Layout:
    return offer_bindings(offer_count(seats)).layout


def hands(seats: Sequence[Seat], rebound: Rebound) -> dict[Control | None, list[Key]]:
    """The keys of every hand, taken or free, by its home key."""
    layout = hand_layout(seats)
    return dict(zip(layout.home_keys, layout.keys(rebound), strict=True))


def with_hands(seats: Sequence[Seat]) -> list[Seat]:
    """Everyone at the keyboard holds a home key. Those who had one keep it, if its hand still exists."""
    layout = hand_layout(seats)
    homes = {seat: layout.home_keys[place] for seat, place in claim_places(layout, seats).items()}
    return [replace(seat, control=homes.get(index, seat.control)) for index, seat in enumerate(seats)]


def free_hands(seats: Sequence[Seat], rebound: Rebound) -> dict[Control | None, list[Key]]:
    """The hands that one more person could take. For a seventh, these have two keys."""
    taken = {seat.control for seat in seats}
    return {home: keys for home, keys in hands([*seats, Seat("")], rebound).items() if home not in taken}


def nearest_free_hand(
    key: Control, seats: Sequence[Seat], rebound: Rebound
) -> tuple[Control | None, list[Key]]:
    """Its home key and its keys."""
    return min(
        free_hands(seats, rebound).items(),
        key=lambda hand: (key not in hand[1], min(squared_distance(key, each) for each in hand[1])),
    )


def from_left_to_right(seats: Sequence[Seat]) -> list[int]:
    """A seat order in which people at the keyboard appear on the screen as they sit."""
    typists = [index for index, seat in enumerate(seats) if uses_keyboard(seat)]
    ordered = iter(sorted(typists, key=lambda index: position(seats[index].control)))
    return [next(ordered) if index in typists else index for index in range(len(seats))]


def as_they_sit(seats: Sequence[Seat], layout: Layout, rebound: Rebound) -> list[int]:
    """A seat order that gives each person the row of keys nearest to the one that they joined with."""
    places = layout.keys(rebound)
    order = list(range(len(seats)))
    typists = [index for index in order if uses_keyboard(seats[index])]
    if len(typists) > len(places):
        return order
    middles = [keys[min(2, len(keys) // 2)] for keys in places]
    costs = {one: [squared_distance(seats[one].control, middle) for middle in middles] for one in typists}
    best = min(permutations(typists), key=lambda who: sum(costs[one][place] for place, one in enumerate(who)))
    for slot, index in zip(typists, best, strict=True):
        order[slot] = index
    return order
