"""Default keys and pad buttons. A control is named "key:<SDL scancode>" or "pad<slot>:<button>"."""

import re
from collections.abc import Mapping, Sequence

from game.core.errors import WrongOption
from game.core.language import _
from game.core.match import Seat
from game.core.mode import KeyBindings

# SDL's scancodes, by the label on a US keyboard.
SCANCODES = {
    **{letter: 4 + index for index, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ")},
    **{digit: 30 + index for index, digit in enumerate("1234567890")},
    **{"-": 45, "=": 46, "[": 47, "]": 48, "\\": 49, ";": 51, "'": 52, "`": 53, ",": 54, ".": 55, "/": 56},
}

FIVE = "five"  # five pieces from left to right, say, and say in the foreign language
NINE = "nine"  # nine pieces that zigzag over two rows, the back row first, and say
ONE = "one"

_KEYS = {
    FIVE: ("ASDFGCV", "JKL;'M,", "12345WE", "890-=OP"),
    NINE: ("QAWSEDRFTC", "UJIKOLP;[M"),
    ONE: tuple("QPZ/58VM"),
}
_BUTTONS = {
    FIVE: ("left", "right", "x", "a", "b", "lb", "rb"),
    NINE: ("lb", "left", "up", "down", "right", "x", "y", "a", "b", "rb"),
    ONE: ("a",),
}

LAYOUTS = tuple(_KEYS)

Bindings = Mapping[str, Sequence[Sequence[str]]]


def key(scancode: int) -> str:
    return f"key:{scancode}"


def button(pad: int, name: str) -> str:
    return f"pad{pad}:{name}"


def is_control(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch(r"key:[0-9]{1,3}|pad[0-9]{1,2}:[a-z]+", text) is not None


def scancode_of(control: str | None) -> int | None:
    return int(control[4:]) if control and control.startswith("key:") else None


def pad_of(control: str | None) -> int | None:
    return int(control[3:].partition(":")[0]) if control and control.startswith("pad") else None


def default_keys(layout: str) -> list[list[str]]:
    """For each place at the keyboard, the control in each slot."""
    return [[key(SCANCODES[label]) for label in labels] for labels in _KEYS[layout]]


def keyboard_places(layout: str) -> int:
    return len(_KEYS[layout])


def assign(hand: KeyBindings | None, seats: Sequence[Seat], rebound: Bindings) -> list[dict[str, str]]:
    """For each seat, the control of each action. People take the keyboard's places in seat order."""
    if hand is None:
        return [{} for _seat in seats]
    joined = {seat.control for seat in seats} if hand.layout == ONE else set()
    places = [keys for keys in rebound.get(hand.layout) or default_keys(hand.layout) if keys[0] not in joined]
    hands = []
    for seat in seats:
        controls: Sequence[str]
        if seat.bot:
            controls = ()
        elif (pad := pad_of(seat.control)) is not None:
            controls = [button(pad, name) for name in _BUTTONS[hand.layout]]
        elif hand.layout == ONE and seat.control:
            controls = [seat.control]
        elif places:
            controls = places.pop(0)
        else:
            raise WrongOption(
                _("The keyboard has room for {count} on this layout").format(
                    count=keyboard_places(hand.layout)
                )
            )
        hands.append(dict(zip(hand.actions, controls, strict=False)))
    return hands
