"""Keys, pad buttons and phones. Their text form, such as "key:4" or "pad0:a", is only for files."""

import re

# SDL's scancodes, by the label on a US keyboard.
SCANCODES = {
    **{letter: 4 + index for index, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ")},
    **{digit: 30 + index for index, digit in enumerate("1234567890")},
    **{"-": 45, "=": 46, "[": 47, "]": 48, "\\": 49, ";": 51, "'": 52, "`": 53, ",": 54, ".": 55, "/": 56},
}
KEY_ROWS = ("1234567890-=", "QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./")
# A pad's buttons, by their place on an Xbox pad. Start and Select work everywhere, so they are not here.
GAME_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "up", "down", "left", "right")


class Control:
    """Anything that can be pressed."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Control) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)


class Key(Control):
    """A key by its place on the keyboard, whatever is printed on it."""

    def __init__(self, scancode: int) -> None:
        super().__init__(f"key:{scancode}")
        self.scancode = scancode


class PadButton(Control):
    def __init__(self, pad: int, name: str = "a") -> None:
        super().__init__(f"pad{pad}:{name}")
        self.pad, self.name = pad, name


class Phone(Control):
    """A whole phone. Its `PhonePad` says what a touch means."""

    def __init__(self, name: str) -> None:
        super().__init__(f"phone:{name}")
        self.name = name


def us_key(label: str) -> Key:
    """The key that has this label on a US keyboard."""
    return Key(SCANCODES[label])


def pad_of(control: Control | None) -> int | None:
    return control.pad if isinstance(control, PadButton) else None


def read_control(text: str) -> Control:
    """Raises `ValueError`."""
    if found := re.fullmatch(r"key:([0-9]{1,3})", text):
        return Key(int(found[1]))
    if found := re.fullmatch(r"pad([0-9]{1,2}):([a-z]+)", text):
        return PadButton(int(found[1]), found[2])
    if found := re.fullmatch(r"phone:([0-9a-f]{1,16})", text):
        return Phone(found[1])
    raise ValueError(text)
