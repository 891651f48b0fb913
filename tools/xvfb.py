"""Runs the real program on a virtual X display, presses real keys there and follows its event log."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self, TypeVar

from PIL import Image
from Xlib import X
from Xlib.display import Display
from Xlib.error import BadWindow
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage
from Xlib.xobject.drawable import Window

from game.core.controls import SCANCODES

T = TypeVar("T")

MAIN = Path(__file__).resolve().parent.parent / "main.py"
PATIENCE = 60  # seconds

# X's key codes, which name places on the keyboard, by the label on a US one.
_ROWS = {10: "1234567890-=", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL;'`", 52: "ZXCVBNM,./"}
KEYCODES = {label: first + index for first, row in _ROWS.items() for index, label in enumerate(row)} | {
    "Esc": 9, "Backspace": 22, "Tab": 23, "Enter": 36, "Shift": 50, "Space": 65, "F1": 67, "F2": 68,
    "Up": 111, "Left": 113, "Right": 114, "Down": 116, "Num Enter": 104, "Num 1": 87, "Num 2": 88,
}  # fmt: skip
LABELS = {scancode: label for label, scancode in SCANCODES.items()}


def wait_for(found: Callable[[], T | None], what: str, seconds: float = PATIENCE) -> T:
    deadline = time.monotonic() + seconds
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return result


class Desk:
    """A screen and a keyboard. The game's window takes five sixths of the screen."""

    def __init__(self, folder: Path, size: tuple[int, int] = (1536, 864), quick_flip: bool = True) -> None:
        self.folder, self.size = folder, size
        self.command: Sequence[object] = (sys.executable, MAIN)
        self.output: IO[bytes] | None = None  # for the game's output, in place of this program's own
        self.events: list[dict[str, Any]] = []
        self.program: subprocess.Popen[bytes] | None = None
        self.took = 0.0  # seconds from the last launch to its first picture
        self._log = folder / "events.jsonl"
        self._read = self._taken = 0
        reader, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size[0]}x{size[1]}x24", "-noreset"]
        self._server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            name = f":{pipe.readline().strip()}"
        self._x = Display(name)
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
        self.environment |= {"DISPLAY": name, "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
        self.environment.pop("WAYLAND_DISPLAY", None)
        if quick_flip:
            self.environment["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        self._x.close()
        self._server.terminate()
        self._server.wait()

    def start(self, *arguments: object, program: Sequence[object] = ()) -> None:
        """Starts the game, and waits for its first picture."""
        self._log.unlink(missing_ok=True)
        self.events, self._read, self._taken = [], 0, 0
        files = ("--data-dir", self.folder / "data", "--events", self._log)
        self.launch([*(program or self.command), *arguments, *files])

    def launch(self, command: Sequence[object]) -> None:
        self.stop()
        wait_for(lambda: not self._lit(), "the last window to go")
        started = time.monotonic()
        self.program = subprocess.Popen(
            list(map(str, command)),
            env=self.environment,
            cwd=self.folder,
            stdout=self.output,
            stderr=self.output,
        )
        wait_for(lambda: self._alive() and self._lit(), "a window")
        self.took = time.monotonic() - started

    def stop(self) -> int | None:
        if self.program is None:
            return None
        self.program.terminate()
        try:
            return self.program.wait(PATIENCE)
        finally:
            self.program.kill()
            self.program = None

    def close_window(self) -> int:
        """Presses the close button, and again if the game asks a question. Returns the exit status."""
        program = self.program
        assert program
        protocols, delete = map(self._x.intern_atom, ("WM_PROTOCOLS", "WM_DELETE_WINDOW"))
        for _press in range(PATIENCE // 2):
            for window in self._windows():
                request = ClientMessage(window=window, client_type=protocols, data=(32, [delete, 0, 0, 0, 0]))
                window.send_event(request, onerror=lambda *_gone: True)
            self._x.flush()
            with suppress(subprocess.TimeoutExpired):
                status, self.program = program.wait(2), None
                return status
        raise TimeoutError("the program did not end")

    def focus(self) -> None:
        widest = max(self._windows(), key=lambda window: window.get_geometry().width)
        widest.set_input_focus(X.RevertToParent, X.CurrentTime)
        self._x.sync()

    def now(self) -> int:
        """The clock of the event log."""
        return time.perf_counter_ns()

    def key(self, label: str, down: bool) -> int:
        """Returns the clock's reading as the event was sent."""
        xtest.fake_input(self._x, X.KeyPress if down else X.KeyRelease, KEYCODES[label])
        sent_ns = self.now()
        self._x.flush()
        return sent_ns

    def tap(self, *labels: str, gap: float = 0.06) -> None:
        for label in labels:
            self.key(label, True)
            self.key(label, False)
            time.sleep(gap)

    def next(self, *names: str, seconds: float = PATIENCE) -> dict[str, Any]:
        """The next event with one of these names. Others before it are passed over."""
        return wait_for(lambda: self.poll(*names), f"the event {' or '.join(names)}", seconds)

    def poll(self, *names: str) -> dict[str, Any] | None:
        self._alive()
        if self._log.exists():
            with self._log.open("rb") as log:
                log.seek(self._read)
                whole_lines = b"".join(log.read().rpartition(b"\n")[:2])
            self._read += len(whole_lines)
            self.events += map(json.loads, whole_lines.splitlines())
        while self._taken < len(self.events):
            self._taken += 1
            if self.events[self._taken - 1]["event"] in names:
                return self.events[self._taken - 1]
        return None

    def picture(self) -> Image.Image:
        pixels = self._x.screen().root.get_image(0, 0, *self.size, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes("RGB", self.size, pixels, "raw", "BGRX")

    def _windows(self) -> list[Window]:
        shown = []
        for window in self._x.screen().root.query_tree().children:
            with suppress(BadWindow):  # it has just closed
                shown += [window] if window.get_attributes().map_state == X.IsViewable else []
        return shown

    def _alive(self) -> bool:
        if self.program and self.program.poll() is not None:
            raise RuntimeError(f"the program ended with status {self.program.returncode}")
        return True

    def _lit(self) -> bool:
        x, y = self.size[0] // 2, self.size[1] * 3 // 4
        data = self._x.screen().root.get_image(x, y, 1, 1, X.ZPixmap, 0xFFFFFF).data
        return any(data.encode() if isinstance(data, str) else data)
