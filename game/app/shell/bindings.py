"""The keys of each layout as the player has bound them."""

from game.core.controls import Control, Key
from game.core.language import _
from game.core.layouts import Layout
from game.ui.context import AppContext

# Esc, F1 and F11 work everywhere, the system keys belong to the system, and 0 is an unknown key.
RESERVED = frozenset(map(Key, (0, 41, 58, 68, 227, 231)))
SHIFTS = frozenset(map(Key, (225, 229)))


def bound(context: AppContext, layout: Layout) -> list[list[Key]]:
    return layout.keys(context.settings.keys)


def player_name(place: int) -> str:
    return _("Player {number}").format(number=place + 1)


def owner(places: list[list[Key]], control: Control) -> tuple[int, int] | None:
    """The place and the slot that hold this control."""
    slots = (
        (place, slot) for place, keys in enumerate(places) for slot, key in enumerate(keys) if key == control
    )
    return next(slots, None)


def rebind(context: AppContext, layout: Layout, place: int, slot: int, key: Key) -> None:
    """If the key is in use, its owner gets this slot's old key."""
    places = bound(context, layout)
    if taken := owner(places, key):
        places[taken[0]][taken[1]] = places[place][slot]
    places[place][slot] = key
    context.settings.keys[layout.name] = places
    context.default_keys = False
    context.store.save_settings()
    if key in SHIFTS:
        context.tell(_("Five quick presses of Shift can turn on Sticky Keys. Another key is safer."))
