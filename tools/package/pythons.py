"""The Pythons that build and test the downloads, set up on demand in the user's cache folder.

They come from conda-forge, whose builds run on older systems than this one and carry their licences.
On Linux, the one for Windows runs under Wine.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import platformdirs

from game.core.errors import Refusal
from game.core.system import SYSTEM, System

ROOT = Path(__file__).resolve().parents[2]
CACHE = platformdirs.user_cache_path("three-wits-build", appauthor=False)
PATIENCE = 3600  # seconds for any one step

_VERSION = "3.11"  # 3.12 aborts under Wine 8
# pip judges a requirement's markers by the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
# Wine's own C runtime makes numpy abort, and its debugger would wait for ever after a crash.
WINE = {
    "WINEPREFIX": str(CACHE / "wine"),
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",  # Wine reads file names by the locale
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b",
}


@dataclass(frozen=True)
class Python:
    system: System
    folder: Path

    @property
    def under_wine(self) -> bool:
        return self.system != SYSTEM

    @property
    def command(self) -> list[str]:
        program = self.folder / ("python.exe" if self.system == "windows" else "bin/python")
        return ["wine", str(program)] if self.under_wine else [str(program)]

    @property
    def site_packages(self) -> Path:
        return (
            self.folder / ("Lib" if self.system == "windows" else f"lib/python{_VERSION}") / "site-packages"
        )

    @property
    def environment(self) -> dict[str, str]:
        """The variables to add, so that it finds its own libraries and no others."""
        libraries = self.folder / "Library" / "bin"
        variables = {"PYTHONNOUSERSITE": "1", "PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
        if self.under_wine:
            return variables | WINE | {"WINEPATH": f"Z:{libraries}"}
        return variables | {"PATH": f"{libraries}{os.pathsep}{os.environ['PATH']}"}

    def run(self, *arguments: object) -> None:
        run([*self.command, *arguments], self.environment)

    def host_path(self, path: str) -> Path:
        """A path that this Python has reported, as the calling one knows it."""
        return Path(path[2:].replace("\\", "/") if self.under_wine else path)


def prepare(system: System, purpose: str, requirements: str, *more: str) -> Python:
    """A Python with the packages of a requirements file. It is made again when the lists have changed."""
    python = Python(system, CACHE / f"{system}-{purpose}")
    if python.under_wine:
        if (SYSTEM, system) != ("linux", "windows"):
            raise Refusal(f"the download for {system} can be built only on {system}")
        prepare_wine()
    lists = [(ROOT / name).read_text("utf-8") for name in ("requirements.txt", requirements)]
    wanted, stamp = "\n".join([_VERSION, *lists, *more]), python.folder / "installed.txt"
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        print(f"Setting up Python for {system} in {python.folder}", file=sys.stderr)
        _install(python, ["-r", ROOT / requirements, *more])
        stamp.write_text(wanted, "utf-8")
    return python


def prepare_wine() -> None:
    need("wine", "wine", "wine64")
    stamp = Path(WINE["WINEPREFIX"], "ready")
    if not stamp.exists():
        print(f"Setting up Wine in {stamp.parent}", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        unseen = WINE | {"DISPLAY": ""}
        run(["wine", "wineboot", "--init"], unseen)
        run(["wine", "winecfg", "-v", "win10"], unseen)
        run(["wineserver", "--wait"], unseen)
        stamp.touch()


def need(program: str, *packages: str) -> None:
    """As root on Debian or Ubuntu it installs a missing program. Elsewhere it says how to."""
    if shutil.which(program):
        return
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        raise Refusal(f"{program} is missing. On Debian or Ubuntu: sudo apt-get install {' '.join(packages)}")
    print(f"Installing {program}", file=sys.stderr)
    run(["apt-get", "update"])
    run(["apt-get", "install", "-y", *packages], {"DEBIAN_FRONTEND": "noninteractive"})


def run(command: Sequence[object], variables: Mapping[str, str] | None = None) -> None:
    """Shows the output only if the command fails."""
    output: list[bytes] = []
    if follow(command, variables or {}, output.append) != 0:
        ending = b"".join(output).decode(errors="replace")[-4000:]
        raise Refusal(f"this failed: {' '.join(map(str, command))}\n{ending}")


def follow(command: Sequence[object], variables: Mapping[str, str], write: Callable[[bytes], object]) -> int:
    """Passes on a command's output, and returns its status. Python under Wine needs pipes, not files."""
    words, (reader, writer) = list(map(str, command)), os.pipe()

    def copy() -> None:
        while output := os.read(reader, 4096):
            write(output)
        os.close(reader)

    (copier := Thread(target=copy, daemon=True)).start()
    try:
        environment = {**os.environ, **variables}
        return subprocess.run(
            words, input=b"", stdout=writer, stderr=writer, env=environment, timeout=PATIENCE
        ).returncode
    except subprocess.TimeoutExpired:
        raise Refusal(f"this took over {PATIENCE} s: {' '.join(words)}") from None
    finally:
        os.close(writer)
        copier.join(2)  # Wine's own services may keep the pipe open for much longer


def _install(python: Python, packages: Sequence[object]) -> None:
    if not (micromamba := shutil.which("micromamba")):
        raise Refusal("micromamba is missing. See https://mamba.readthedocs.io for how to install it.")
    shutil.rmtree(python.folder, ignore_errors=True)
    create = [micromamba, "create", "--yes", "--prefix", python.folder, "--override-channels"]
    create += ["--channel", "conda-forge", f"python={_VERSION}"]
    if not python.under_wine:
        run([*create, "pip"])
        python.run("-m", "pip", "install", "--only-binary=:all:", *packages)
        return
    run([*create, "--platform", "win-64"])
    # micromamba puts pip where Linux would look, and Wine cannot tell that `lib` from Windows' `Lib`.
    shutil.rmtree(python.folder / "lib", ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--target", python.site_packages, "--only-binary=:all:"]
    run([*pip, "--platform", "win_amd64", "--python-version", _VERSION, *packages, *_WINDOWS_ONLY])
