"""Gathers the licence of everything that went into a download. A file of unknown origin stops the build."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from game.core.errors import Refusal
from tools.package.pythons import ROOT, Python

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|^lgpl|^ofl", re.IGNORECASE)
_NEEDS_NO_TEXT = ("blessing",)  # SQLite is in the public domain
_PYGAME_LIBRARIES = Path(__file__).with_name("pygame-libraries.txt")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    texts: list[Path]
    files: set[str]  # as `_key` gives them


def bundled_packages(python: Python, sources: Iterable[Path]) -> list[Package]:
    """The packages that these files came from, and PyInstaller, whose loader starts the program."""
    unclaimed = {_key(path) for path in sources if not path.resolve().is_relative_to(ROOT / "game")}
    used = []
    for package in (*_wheels(python), *_conda_packages(python)):
        if package.files & unclaimed or package.name == "pyinstaller":
            if not package.texts and package.licence not in _NEEDS_NO_TEXT:
                raise Refusal(f"{package.name} would be bundled, but it comes with no licence text")
            used.append(package)
            unclaimed -= package.files
    if unclaimed:
        raise Refusal(f"no licence is known for {', '.join(sorted(unclaimed)[:10])}")
    return used


def write(packages: list[Package], folder: Path) -> None:
    index = ["Three Wits is under the licence in three-wits/LICENSE. This download also holds:", ""]
    _copy([ROOT / "LICENSE"], folder / "three-wits")
    for part in sorted((ROOT / "assets").iterdir()):
        if texts := [path for path in sorted(part.glob("*")) if _LICENCE_FILE.search(path.name)]:
            _copy([*texts, *part.glob("README.md")], folder / part.name)
            index.append(f"The {part.name}: see {part.name}/")
    for package in sorted(packages, key=lambda each: each.name):
        _copy(package.texts, folder / package.name)
        index.append(f"{package.name} {package.version}: {package.licence or f'see {package.name}/'}")
    _copy([_PYGAME_LIBRARIES], folder / "pygame-ce")
    index.append(f"SDL and the other libraries inside pygame-ce: see pygame-ce/{_PYGAME_LIBRARIES.name}")
    (folder / "README.txt").write_text("\n".join(index) + "\n", "utf-8")


def _key(path: Path) -> str:
    """Windows names one library in more than one case."""
    return str(path.resolve()).lower()


def _copy(texts: list[Path], folder: Path) -> None:
    for number, text in enumerate(texts):
        folder.mkdir(parents=True, exist_ok=True)
        taken = (folder / text.name).exists()
        shutil.copyfile(text, folder / (f"{number}-{text.name}" if taken else text.name))


def _wheels(python: Python) -> Iterator[Package]:
    for wheel in metadata.distributions(path=[str(python.site_packages)]):
        files = sorted(python.site_packages / file for file in wheel.files or ())
        texts = [path for path in files if _LICENCE_FILE.search(path.name) and ".py" not in path.suffix]
        name, licence = wheel.name.lower(), wheel.metadata.get_all("License-Expression") or [""]
        yield Package(name, wheel.version, licence[0], texts, set(map(_key, files)))


def _conda_packages(python: Python) -> Iterator[Package]:
    for path in sorted(python.folder.glob("conda-meta/*.json")):
        record = json.loads(path.read_bytes())
        licences = Path(record["extracted_package_dir"], "info", "licenses")
        texts = [text for text in sorted(licences.rglob("*")) if text.is_file()]
        files = {_key(python.folder / file) for file in record["files"]}
        yield Package(record["name"], record["version"], record.get("license", ""), texts, files)
