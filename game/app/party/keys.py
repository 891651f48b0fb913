"""Which key is whose. The key that a person joins with is theirs in every one-key round."""

from collections.abc import Sequence
from itertools import permutations

from game.core import layouts
from game.core.match import Seat
from game.core.mode import KeyBindings

_ROWS = ("1234567890-=", "QWERTYUIOP[]\\", "ASDFGHJKL;'", "ZXCVBNM,./")
_SPOTS = {
    layouts.key(layouts.SCANCODES[label]): (column + row / 2, row)
    for row, labels in enumerate(_ROWS)
    for column, label in enumerate(labels)
}
_SPARE = [layouts.key(layouts.SCANCODES[label]) for label in "QPZ/RUVM"]

# Letters and signs, with the extra ones of European and Japanese keyboards, and the keypad's signs.
# Every other key works the menus, types a guess, belongs to the system or is missing from laptops.
_OWNABLE = {*range(4, 30), *range(45, 53), 54, 55, 56, *range(84, 88), 100, 135, 137}


def can_be_own(control: str) -> bool:
    return layouts.scancode_of(control) in _OWNABLE


def own_controls(seats: Sequence[Seat], rebound: layouts.Bindings) -> list[str | None]:
    """Each seat's one key or button. Someone seated from the command line has a default one."""
    return [hand.get("own") for hand in layouts.assign(KeyBindings(layouts.ONE, ("own",)), seats, rebound)]


def spare_key(seats: Sequence[Seat], rebound: layouts.Bindings) -> str:
    """A key that none of up to seven seats has."""
    taken = own_controls(seats, rebound)
    return next(control for control in _SPARE if control not in taken)


def as_they_sit(seats: Sequence[Seat], rebound: layouts.Bindings) -> list[int]:
    """A seat order that gives each person the row of keys nearest to the one that they joined with."""
    places = rebound.get(layouts.FIVE) or layouts.default_keys(layouts.FIVE)
    order = list(range(len(seats)))
    typists = [
        index for index in order if not seats[index].bot and layouts.pad_of(seats[index].control) is None
    ]
    if len(typists) > len(places):
        return order

    def reach(control: str | None, middle: str) -> float:
        (x, y), (to_x, to_y) = (_SPOTS.get(each or "", (14, 2)) for each in (control, middle))
        return (x - to_x) ** 2 + (y - to_y) ** 2

    best = min(
        permutations(typists),
        key=lambda who: sum(
            reach(seats[one].control, keys[2]) for one, keys in zip(who, places, strict=False)
        ),
    )
    for slot, index in zip(typists, best, strict=True):
        order[slot] = index
    return order
