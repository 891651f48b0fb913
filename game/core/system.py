"""What differs between Windows, macOS and Linux. No other module asks which system this is."""

import ctypes
import errno
import glob
import os
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

System: TypeAlias = Literal["windows", "macos", "linux"]

SYSTEM: System = "windows" if sys.platform == "win32" else "macos" if sys.platform == "darwin" else "linux"

# SDL reads these from the environment. Each system ignores those of the others.
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the window, and blurs it
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # a Nintendo pad's buttons by position, like any other's
}

_PARENT_PROCESS = -1
_LONGEST_PATH = 32_768
_LAUNCHD = 1  # the parent of an app that the Finder opened
_NOTCH = 44  # points. The menu bar and a title bar together are taller
_LINUX_CARDS = ("dri/*", "nvidia*", "dxg", "mali*")  # under /dev


def sdl_library(name: str, pygame_module: str) -> str:
    """Where to find SDL's functions. Windows does not look in the libraries that a module depends on."""
    if sys.platform == "win32":
        # A download has two files of this name. Only the one that pygame has loaded knows the window.
        kernel, path = ctypes.WinDLL("kernel32"), ctypes.create_unicode_buffer(_LONGEST_PATH)
        kernel.GetModuleHandleW.restype = ctypes.c_void_p
        if loaded := kernel.GetModuleHandleW(f"{name}.dll"):
            kernel.GetModuleFileNameW(ctypes.c_void_p(loaded), path, len(path))
            return path.value
    return pygame_module


def has_graphics_card() -> bool | None:
    """None where only a graphics driver can tell."""
    if SYSTEM == "linux" and not any(any(Path("/dev").glob(card)) for card in _LINUX_CARDS):
        return False
    return True if SYSTEM == "macos" else None


def is_in_fullscreen_space(window: tuple[int, int], desktops: Iterable[tuple[int, int]]) -> bool:
    """SDL does not report a Mac's green button. Only that makes a window as large as a display."""
    width, height = window
    return SYSTEM == "macos" and any(width == w and 0 <= h - height <= _NOTCH for w, h in desktops)


def keep_pad_driver_loaded() -> None:
    """SDL unloads XInput as the program ends. Wine's may still have a thread running, which then crashes."""
    if sys.platform == "win32":
        with suppress(OSError):
            ctypes.WinDLL("xinput1_4")


def waits_for_missing_sound_device() -> bool:
    """On Windows, SDL tries for 8 s to open a device that is not there."""
    return SYSTEM == "windows"


def keeps_language_in_environment() -> bool:
    return SYSTEM == "linux"


def has_command_key() -> bool:
    """A Mac's F1, F2 and F11 need Fn or belong to the system, so the hints name Command keys there."""
    return SYSTEM == "macos"


def trackpad_distance() -> int:
    """How much smooth scrolling makes one step. A Mac counts lines, and the others a wheel's notches."""
    return 4 if SYSTEM == "macos" else 1


def on_termination(act: Callable[[], object]) -> None:
    """Calls `act` in place of dying, when the program is told to end or its terminal closes."""
    signal.signal(signal.SIGTERM, lambda _number, _frame: act())
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, lambda _number, _frame: act())


def connect_console() -> bool:
    """Gives the program output streams if it has none, and tells whether anyone can read them."""
    if sys.stdout is not None and sys.stderr is not None:
        return not (SYSTEM == "macos" and os.getppid() == _LAUNCHD)
    attached = _attach_console()
    seen = attached or sys.stderr is not None
    stream = Path("CONOUT$" if attached else os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
    return seen


def _attach_console() -> bool:
    """Windows gives a program with a window no console, even when it was started from one."""
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False


def is_closed_pipe(error: OSError) -> bool:
    on_windows = SYSTEM == "windows" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def expand_wildcards(arguments: Iterable[str]) -> list[str]:
    """Windows' shells leave `*` and `?` to the program. A pattern that matches nothing stays as it is."""
    expanded = []
    for argument in arguments:
        is_pattern = SYSTEM == "windows" and ("*" in argument or "?" in argument)
        matches = sorted(glob.glob(argument.replace("[", "[[]"))) if is_pattern else []  # noqa: PTH207
        expanded += matches or [argument]
    return expanded
