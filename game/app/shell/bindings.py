"""The keys of each layout as the player has bound them, and what each slot is called."""

from game.core import layouts
from game.core.language import _
from game.core.layouts import FIVE, NINE, ONE
from game.core.mode import Choice
from game.ui.context import AppContext

# Esc, F1 and F11 work everywhere, and the system keys belong to the system.
RESERVED = frozenset(map(layouts.key, (41, 58, 68, 227, 231)))


def layout_choices() -> list[Choice]:
    return [Choice(FIVE, _("Five pieces")), Choice(NINE, _("Nine pieces")), Choice(ONE, _("One key each"))]


def bound(context: AppContext, layout: str) -> list[list[str]]:
    return [list(keys) for keys in context.settings.keys.get(layout) or layouts.default_keys(layout)]


def slot_names(layout: str) -> list[str]:
    if layout == ONE:
        return [_("Key")]
    pieces = [_("Piece {number}").format(number=number + 1) for number in range(5 if layout == FIVE else 9)]
    return [*pieces, _("Say"), *([_("Say foreign")] if layout == FIVE else [])]


def player_name(place: int) -> str:
    return _("Player {number}").format(number=place + 1)


def owner(keys: list[list[str]], control: str) -> tuple[int, int] | None:
    """The place and the slot that hold this control."""
    return next(((place, hand.index(control)) for place, hand in enumerate(keys) if control in hand), None)


def rebind(context: AppContext, layout: str, place: int, slot: int, control: str) -> None:
    """If the key is in use, its owner gets this slot's old key."""
    keys = bound(context, layout)
    if taken := owner(keys, control):
        keys[taken[0]][taken[1]] = keys[place][slot]
    keys[place][slot] = control
    context.settings.keys[layout] = keys
    context.default_keys = False
    context.store.save_settings()
