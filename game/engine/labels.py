"""What is printed on a key or button. Keys are bound by place, so this follows the keyboard's layout."""

import ctypes
from collections.abc import Callable

import pygame

from game.core.controllers import pad_label, us_label
from game.core.controls import Control, Key, PadButton

_NAMED = {
    40: "Enter", 41: "Esc", 42: "Bksp", 43: "Tab", 44: "Space", 57: "Caps", 73: "Ins", 74: "Home",
    75: "PgUp", 76: "Del", 77: "End", 78: "PgDn", 79: "→", 80: "←", 81: "↓", 82: "↑", 84: "Num /",
    85: "Num *", 86: "Num -", 87: "Num +", 88: "Num Enter", 98: "Num 0", 99: "Num .", 224: "L Ctrl",
    225: "L Shift", 226: "L Alt", 228: "R Ctrl", 229: "R Shift", 230: "R Alt",
    **{58 + index: f"F{index + 1}" for index in range(12)},
    **{89 + index: f"Num {index + 1}" for index in range(9)},
}  # fmt: skip
# SDL has no name for a dead key. These are the accents that most European layouts put there.
_DEAD = {46: "´", 47: "^", 48: "¨", 52: "´", 53: "^"}
_I_KEY, _DOTLESS_I, _NO_CHARACTER = 12, 0x131, 1 << 30


def _sdl_lookup() -> Callable[[int], int] | None:
    try:
        lookup: Callable[[int], int] = ctypes.CDLL(pygame.base.__file__).SDL_GetKeyFromScancode
    except (OSError, AttributeError):
        return None
    return lookup


class Labels:
    def __init__(self) -> None:
        self._lookup = _sdl_lookup()
        self._seen: dict[int, int] = {}

    def learn(self, scancode: int, keycode: int) -> None:
        """Where SDL cannot be asked, labels start as a US keyboard's and key events correct them."""
        self._seen[scancode] = keycode

    def forget(self) -> None:
        self._seen.clear()

    def of(self, control: Control) -> str:
        if not isinstance(control, Key):
            return pad_label(control) if isinstance(control, PadButton) else ""
        scancode = control.scancode
        if scancode in _NAMED:
            return _NAMED[scancode]
        keycode = self._keycode(scancode)
        if keycode is None:
            return us_label(control)
        letter = chr(keycode) if 0 < keycode < _NO_CHARACTER else ""
        if not letter.isprintable() or not letter.strip():
            return _DEAD.get(scancode) or us_label(control)
        if letter == "i" and self._keycode(_I_KEY) == _DOTLESS_I:
            return "İ"
        return letter.upper() if len(letter.upper()) == 1 else letter

    def _keycode(self, scancode: int) -> int | None:
        return self._lookup(scancode) if self._lookup and scancode < 512 else self._seen.get(scancode)
