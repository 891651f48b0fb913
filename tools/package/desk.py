"""Unpacks a download as a player would, and runs it on a virtual display. Windows' runs under Wine."""

import shutil
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

from game.core.errors import Refusal
from game.core.system import System
from tools.package import pythons
from tools.package.build import PROGRAMS, archive_of
from tools.xvfb import PATIENCE, Desk


def unpack(system: System, folder: Path) -> list[str]:
    """Returns the command that starts the game."""
    if not (archive := archive_of(system)).exists():
        raise Refusal(f"{archive} is missing. Build it: python -m tools.package {system}")
    shutil.unpack_archive(archive, folder)
    (program,) = folder.glob(f"*/{PROGRAMS[system]}")
    return ["wine", str(program)] if system == "windows" else [str(program)]


class DownloadDesk(Desk):
    """`command` is what `unpack` gave."""

    def __init__(self, folder: Path, command: Sequence[str], size: tuple[int, int] = (1536, 864)) -> None:
        super().__init__(folder, size)
        self.command = command
        self._wine: subprocess.Popen[bytes] | None = None
        self._relay = subprocess.Popen(["cat"], stdin=subprocess.PIPE)  # Python under Wine needs pipes
        self.output = self._relay.stdin
        if command[0] == "wine":
            pythons.prepare_wine()
            pythons.run(["wineserver", "--wait"], pythons.WINE)  # it serves one display until it ends
            self.environment |= pythons.WINE
            # Wine takes seconds to boot, and stays up for as long as some program runs.
            quiet = subprocess.DEVNULL
            self._wine = subprocess.Popen(
                ["wine", "cmd"], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, env=self.environment
            )
            # Its services keep the output of the first program open, so no later one may be that.
            pythons.run([*command, "--version"], self.environment)

    def __exit__(self, *error: object) -> None:
        self.stop()
        if self._wine:
            self._wine.communicate(b"exit\r\n", PATIENCE)
            pythons.run(["wineserver", "--wait"], pythons.WINE)
        self._relay.communicate(timeout=PATIENCE)
        super().__exit__(*error)

    def now(self) -> int:
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW) if self._wine else super().now()

    def launch(self, command: Sequence[object]) -> None:
        super().launch(command)
        self.focus()  # with no window manager, Wine's window would get no keys

    def run(self, *arguments: object, given: str = "") -> subprocess.CompletedProcess[str]:
        """A command that opens no window."""
        return subprocess.run(
            [str(word) for word in (*self.command, *arguments)],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=self.environment,
            timeout=5 * PATIENCE,
        )
