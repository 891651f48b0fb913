"""What a scene can be told."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from game.core.controls import Control, PadButton
from game.engine.box import Point

Command: TypeAlias = Literal[
    "up", "down", "left", "right", "accept", "back", "erase",
    "pause", "help", "previous", "next", "other", "fullscreen"
]  # fmt: skip


@dataclass(frozen=True)
class Press:
    control: Control
    t_ns: int  # on the loop's clock
    within_ns: int = 0
    command: Command | None = None  # what the control means in a menu
    repeat: bool = False  # only arrows and Backspace repeat, and a match never acts on that
    shift: bool = False
    shortcut: str = ""  # with Ctrl or Command, the key's capital Latin letter on any layout

    @property
    def on_pad(self) -> bool:
        return isinstance(self.control, PadButton)


@dataclass(frozen=True)
class Release:
    control: Control


@dataclass(frozen=True)
class Typed:
    text: str
    composing: bool = False  # an input method's draft, which the next one replaces


@dataclass(frozen=True)
class Pointer:
    kind: Literal["move", "down", "up"]
    at: Point
    button: int = 0  # 1 is the left and 3 the right; on a move, the one that is held


@dataclass(frozen=True)
class Wheel:
    steps: int  # positive is down the page


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class PadChanged:
    pad: int
    connected: bool


@dataclass(frozen=True)
class UnknownPad:
    name: str


@dataclass(frozen=True)
class FocusLost:
    pass


@dataclass(frozen=True)
class Closing:
    insists: bool  # a signal, as against the window's close button or Cmd+Q


Input: TypeAlias = (
    Press | Release | Typed | Pointer | Wheel | Dropped | PadChanged | UnknownPad | FocusLost | Closing
)


def command_of(given: Input) -> Command | None:
    return given.command if isinstance(given, Press) else None


def click_of(given: Input) -> Point | None:
    return given.at if isinstance(given, Pointer) and given.kind == "down" and given.button == 1 else None


def page_turn_of(given: Input) -> int:
    """1 for the next page, -1 for the one before, and 0 for any other input."""
    if isinstance(given, Wheel):
        return 1 if given.steps > 0 else -1
    return {"previous": -1, "next": 1}.get(command_of(given) or "", 0)
