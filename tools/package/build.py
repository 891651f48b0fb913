"""Freezes the game with PyInstaller, adds what a player should find beside it, and packs the folder."""

import json
import shutil
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game import __version__
from game.core.errors import Refusal
from game.core.paths import ASSETS
from game.core.system import System
from tools.package import licences, pythons
from tools.package.pythons import ROOT, Python

PYINSTALLER = "pyinstaller==6.22.3"
LIMIT_MB = 60
PROGRAMS: dict[System, str] = {"windows": "Three Wits.exe", "linux": "three-wits", "macos": "Three Wits.app"}

_READ_ME = """Three Wits {version}

Unpack this whole folder, and then open {program}. Nothing needs to be installed.
{advice}
Arrows, Enter and Esc work every menu, and each game teaches its rules before the first match.

Settings and records are kept in your own data folder, so a newer download finds them.
The licences are in the folder "licences".
"""
_ADVICE: dict[System, str] = {
    "windows": "The program is not signed. If Windows warns of that, choose More info, and then Run anyway.\n"
    "For phones to join a party, allow it on private networks when the firewall asks.\n",
    "linux": "",
    "macos": "The app is not signed. After the first try, allow it in System Settings, Privacy & Security.\n",
}


def archive_of(system: System) -> Path:
    return ROOT / "dist" / f"three-wits-{__version__}-{system}.{'tar.gz' if system == 'linux' else 'zip'}"


def build(system: System) -> Path:
    python = pythons.prepare(system, "build", "requirements.txt", PYINSTALLER)
    if system == "linux":
        pythons.need("objdump", "binutils")
    with tempfile.TemporaryDirectory() as name:
        work = Path(name).resolve()
        folder = _freeze(python, work)
        sources = map(python.host_path, json.loads((work / "bundled.json").read_bytes()))
        extras = _extras(python, work)
        for path in extras:
            shutil.copyfile(path, folder / path.name)
        libraries = [path for path in extras if path.suffix == ".dll"]
        licences.write(licences.bundled_packages(python, [*sources, *libraries]), folder / "licences")
        read_me = _READ_ME.format(version=__version__, program=PROGRAMS[system], advice=_ADVICE[system])
        (folder / "README.txt").write_text(read_me, "utf-8")
        archive = _pack(system, folder)
    if (size := archive.stat().st_size / 1e6) >= LIMIT_MB:
        raise Refusal(f"{archive} is {size:.1f} MB, and a download must be under {LIMIT_MB}")
    return archive


def _freeze(python: Python, work: Path) -> Path:
    """The folder that holds the program."""
    (work / "version.txt").write_text(__version__)
    drawing = pygame.image.load_sized_svg(ASSETS / "art/title/icon.svg", (512, 512))
    icon = Image.frombytes("RGBA", drawing.size, pygame.image.tobytes(drawing, "RGBA"))
    for suffix in ("png", "ico", "icns"):
        icon.save(work / f"icon.{suffix}")
    spec, frozen = Path(__file__).with_name("three-wits.spec"), work / "frozen"
    python.run("-m", "PyInstaller", "--workpath", work / "build", "--distpath", frozen, spec)
    program = PROGRAMS[python.system]
    if python.system == "linux":  # its debugging symbols are an eighth of the download
        pythons.run(["strip", "--strip-unneeded", *frozen.glob("*/_internal/libpython*")])
    if python.system != "macos":
        return frozen / Path(program).stem
    (folder := work / "Three Wits").mkdir()
    (frozen / program).rename(folder / program)
    return folder


def _extras(python: Python, work: Path) -> list[Path]:
    if python.system == "windows":
        return [python.folder / "ucrtbase.dll"]  # Windows 10 ignores it, but numpy aborts with Wine's own
    return [work / "icon.png"] if python.system == "linux" else []


def _pack(system: System, folder: Path) -> Path:
    archive = archive_of(system)
    archive.parent.mkdir(exist_ok=True)
    for older in archive.parent.glob(f"three-wits-*-{system}.*"):
        older.unlink()
    if system == "macos":  # Python's zip would lose the app's symbolic links
        pythons.run(["ditto", "-c", "-k", "--keepParent", folder, archive])
    else:
        kind, base = "gztar" if system == "linux" else "zip", str(archive).removesuffix(".tar.gz")
        shutil.make_archive(base.removesuffix(".zip"), kind, folder.parent, folder.name)
    return archive
