"""What is printed on a key or button. Keys are bound by place, so this follows the keyboard's layout."""

from collections.abc import Callable

from game.core.controllers import pad_label, us_label
from game.core.controls import Control, Key, PadButton
from game.engine import sdl
from game.engine.pads import Family

_NAMED = {
    40: "Enter", 41: "Esc", 42: "Bksp", 43: "Tab", 44: "Space", 57: "Caps", 73: "Ins", 74: "Home",
    75: "PgUp", 76: "Del", 77: "End", 78: "PgDn", 79: "→", 80: "←", 81: "↓", 82: "↑", 84: "Num /",
    85: "Num *", 86: "Num -", 87: "Num +", 88: "Num Enter", 98: "Num 0", 99: "Num .", 224: "L Ctrl",
    225: "L Shift", 226: "L Alt", 228: "R Ctrl", 229: "R Shift", 230: "R Alt",
    70: "PrtSc", 71: "ScrLk", 72: "Pause", 83: "Num Lock", 101: "Menu",
    136: "かな", 137: "¥", 138: "変換", 139: "無変換",
    **{58 + index: f"F{index + 1}" for index in range(12)},
    **{89 + index: f"Num {index + 1}" for index in range(9)},
}  # fmt: skip
# SDL has no name for a dead key. These are the accents that most European layouts put there.
_DEAD = {46: "´", 47: "^", 48: "¨", 52: "´", 53: "^"}
_I_KEY, _AFTER_P_KEY, _BEFORE_1_KEY, _RO_KEY = 12, 47, 53, 135
_DOTLESS_I, _NO_CHARACTER = 0x131, 1 << 30
# Buttons are named by their place on an Xbox pad.
_SYMBOLS: dict[Family, dict[str, str]] = {
    "xbox": {},
    "playstation": {
        "a": "✕", "b": "○", "x": "□", "y": "△", "lb": "L1", "rb": "R1", "start": "Options", "select": "Share"
    },
    "nintendo": {"a": "B", "b": "A", "x": "Y", "y": "X", "lb": "L", "rb": "R", "start": "+", "select": "−"},
}  # fmt: skip


def character(keycode: int) -> str:
    """What a key with this SDL keycode types, or nothing."""
    letter = chr(keycode) if 0 < keycode < _NO_CHARACTER else ""
    return letter.strip() if letter.isprintable() else ""


class Labels:
    def __init__(self, family_of: Callable[[int], Family] = lambda _pad: "xbox") -> None:
        self._family_of = family_of
        self._seen: dict[int, int] = {}

    def learn(self, scancode: int, keycode: int) -> None:
        """Where SDL cannot be asked, labels start as a US keyboard's and key events correct them."""
        self._seen[scancode] = keycode

    def forget(self) -> None:
        self._seen.clear()

    def of(self, control: Control) -> str:
        if isinstance(control, PadButton):
            return _SYMBOLS[self._family_of(control.pad)].get(control.name) or pad_label(control)
        return self._of_key(control) if isinstance(control, Key) else ""

    def _of_key(self, key: Key) -> str:
        scancode = key.scancode
        if scancode in _NAMED:
            return _NAMED[scancode]
        keycode = self._keycode(scancode)
        letter = character(keycode or 0)
        # Japanese layouts give Ro the same backslash as Yen. A Brazilian keyboard has a slash there.
        if scancode == _RO_KEY and letter in ("", "\\"):
            return "ろ"
        if keycode is None:
            return us_label(key)
        if not letter:
            if scancode == _BEFORE_1_KEY and self._keycode(_AFTER_P_KEY) == ord("@"):  # a Japanese layout
                return "半/全"
            return _DEAD.get(scancode) or us_label(key)
        # A Turkish layout has two. Windows reports its dotless one, at the US place, as a plain i too.
        if letter == "i" and scancode != _I_KEY and self._keycode(_I_KEY) in (_DOTLESS_I, ord("i")):
            return "İ"
        return letter.upper() if len(letter.upper()) == 1 else letter

    def _keycode(self, scancode: int) -> int | None:
        keycode = sdl.keycode(scancode)
        return self._seen.get(scancode) if keycode is None else keycode
