"""A controller turns one person's presses into named actions, and labels their buttons."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from game.core.controls import SCANCODES, Control, Key, PadButton, Phone, pad_of
from game.core.errors import WrongOption
from game.core.language import _
from game.core.layouts import ONE, KeyBindings, Layout, Rebound, squared_distance
from game.core.match import Seat
from game.core.seating import uses_keyboard

_US_LABELS = {code: label for label, code in SCANCODES.items()}
_PAD_LABELS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "start": "Start", "select": "Select"}


class Cap(NamedTuple):
    """How a button is drawn."""

    label: str
    round: bool = False
    icon: str = ""  # drawn in place of the label


def us_label(key: Key) -> str:
    return _US_LABELS.get(key.scancode, f"#{key.scancode}")


def pad_label(button: PadButton) -> str:
    return _PAD_LABELS.get(button.name, button.name.upper())


def plain_label(control: Control) -> str:
    """As on a US keyboard or an Xbox pad."""
    if isinstance(control, PadButton):
        return pad_label(control)
    return us_label(control) if isinstance(control, Key) else ""


class Controller(ABC):
    """Another kind of device needs a subclass of this and one of `Control`."""

    @abstractmethod
    def action_for(self, control: Control) -> str | None:
        """The action that this press means, or None if it is not one of this person's buttons."""

    @abstractmethod
    def cap(self, action: str) -> Cap: ...

    def owns(self, control: Control) -> bool:
        """Whether the press came from a device that only this person holds."""
        return False

    def scancodes(self) -> dict[str, int]:
        """The key of each action, for the event log."""
        return {}


class KeyboardController(Controller):
    def __init__(self, keys: Mapping[str, Key], label: Callable[[Key], str] = us_label) -> None:
        self.keys = keys
        self._actions: dict[Control, str] = {key: action for action, key in keys.items()}
        self._label = label

    def action_for(self, control: Control) -> str | None:
        return self._actions.get(control)

    def cap(self, action: str) -> Cap:
        return Cap(self._label(self.keys[action]))

    def scancodes(self) -> dict[str, int]:
        return {action: key.scancode for action, key in self.keys.items()}


class PadController(Controller):
    def __init__(
        self, pad: int, names: Mapping[str, str], label: Callable[[PadButton], str] = pad_label
    ) -> None:
        self.pad = pad
        self._label = label
        self.buttons = {action: PadButton(pad, name) for action, name in names.items()}

    def action_for(self, control: Control) -> str | None:
        return next((action for action, button in self.buttons.items() if button == control), None)

    def cap(self, action: str) -> Cap:
        return Cap(self._label(self.buttons[action]), round=True)

    def owns(self, control: Control) -> bool:
        return pad_of(control) == self.pad


class PhoneController(Controller):
    def __init__(self, phone: Phone) -> None:
        self.phone = phone

    def action_for(self, control: Control) -> None:
        """A touch names its own action."""

    def cap(self, action: str) -> Cap:
        return Cap("", icon="phone")

    def owns(self, control: Control) -> bool:
        return control == self.phone


def claim_places(layout: Layout, seats: Sequence[Seat]) -> dict[int, int]:
    """By seat, the place of each person at the keyboard, for as many as a layout with home keys holds.

    Whoever holds a home key gets its place. Then any other key gets the nearest that is free, and
    people with no key get the rest in seat order.
    """
    homes, hands = layout.home_keys, layout.keys({})

    def rank(claim: tuple[int, int]) -> tuple[bool, float]:
        key, place = seats[claim[0]].control, claim[1]
        distance = min(squared_distance(key, each) for each in hands[place]) if key else math.inf
        return key != homes[place], distance

    typists = [index for index, seat in enumerate(seats) if uses_keyboard(seat)]
    places: dict[int, int] = {}
    for seat, place in sorted(product(typists, range(len(homes))), key=rank):
        if seat not in places and place not in places.values():
            places[seat] = place
    return dict(sorted(places.items()))


def assign(
    bindings: KeyBindings | None,
    seats: Sequence[Seat],
    rebound: Rebound,
    label: Callable[[Control], str] = plain_label,
) -> list[Controller | None]:
    """Each seat's controller, or None for a bot.

    People claim the places of a layout with home keys, and take those of any other in seat order.
    """
    layout, actions = (bindings.layout, bindings.actions) if bindings else (ONE, ())
    joined = {seat.control for seat in seats} if layout is ONE else set()
    places = [keys for keys in layout.keys(rebound) if keys[0] not in joined]
    if layout.homes:
        places = [places[place] for place in claim_places(layout, seats).values()]
    controllers: list[Controller | None] = []
    for seat in seats:
        if seat.bot:
            controllers.append(None)
        elif isinstance(seat.control, Phone):
            controllers.append(PhoneController(seat.control))
        elif isinstance(seat.control, PadButton):
            controllers.append(
                PadController(seat.control.pad, dict(zip(actions, layout.buttons, strict=False)), label)
            )
        elif layout is ONE and isinstance(seat.control, Key):
            controllers.append(KeyboardController(dict.fromkeys(actions, seat.control), label))
        elif places:
            controllers.append(KeyboardController(dict(zip(actions, places.pop(0), strict=False)), label))
        else:
            raise WrongOption(
                _("The keyboard has room for {count} on this layout").format(count=len(layout.places))
            )
    return controllers
