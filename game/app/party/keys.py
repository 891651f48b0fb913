"""Which key is whose. The key that a person joins with is theirs in every one-key round."""

from collections.abc import Sequence
from itertools import permutations

from game.core.controllers import KeyboardController, assign
from game.core.controls import KEY_ROWS, Control, Key, us_key
from game.core.layouts import ONE, KeyBindings, Layout, Rebound
from game.core.match import Seat
from game.core.seating import uses_keyboard

_SPOTS: dict[Control | None, tuple[float, float]] = {
    us_key(label): (column + row / 2, row)
    for row, labels in enumerate(KEY_ROWS)
    for column, label in enumerate(labels)
}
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


def as_they_sit(seats: Sequence[Seat], layout: Layout, rebound: Rebound) -> list[int]:
    """A seat order that gives each person the row of keys nearest to the one that they joined with."""
    places = layout.keys(rebound)
    order = list(range(len(seats)))
    typists = [index for index in order if uses_keyboard(seats[index])]
    if len(typists) > len(places):
        return order

    def reach(control: Control | None, middle: Key) -> float:
        (x, y), (to_x, to_y) = (_SPOTS.get(each, (14, 2)) for each in (control, middle))
        return (x - to_x) ** 2 + (y - to_y) ** 2

    costs = {
        one: [reach(seats[one].control, keys[min(2, len(keys) // 2)]) for keys in places] for one in typists
    }
    best = min(permutations(typists), key=lambda who: sum(costs[one][place] for place, one in enumerate(who)))
    for slot, index in zip(typists, best, strict=True):
        order[slot] = index
    return order
