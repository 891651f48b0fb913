"""The card files in a folder. Each is read once, and again only when it has changed."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.core.errors import Refusal
from game.core.language import language
from game.games.algoritmi.content.card_file import read_card
from game.games.algoritmi.rules.card import MAX_NUMBER, Card
from game.storage import files

Warn: TypeAlias = Callable[[str], None]
_Version: TypeAlias = tuple[int, ...]


# In the file name of a card that was dropped on the window. No card's own name gives brackets there.
FRIEND_MARK = "(friend)"


class Filed(NamedTuple):
    path: Path
    card: Card

    @property
    def from_friend(self) -> bool:
        return FRIEND_MARK in self.path.name


class Faulty(NamedTuple):
    path: Path
    fault: str


class _Read(NamedTuple):
    entry: Filed | Faulty
    version: _Version
    language: str  # of a fault's text


def read(path: Path) -> Filed | Faulty:
    try:
        return Filed(path, read_card(path))
    except Refusal as refusal:
        return Faulty(path, str(refusal).removeprefix(f"{path}: "))


class CardFolder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._read: dict[str, _Read] = {}  # by file name
        self.reads = 0  # how many times a file has been read

    def names(self, warn: Warn) -> list[str]:
        """It opens no file."""
        try:
            names = sorted(os.listdir(self._path))  # noqa: PTH208  paths are slow to make by the thousand
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            warn(f"{self._path}: {files.cause(error)}")
            return []
        # A Mac leaves a "._" twin beside each file that it copies.
        return [name for name in names if name.lower().endswith(".tmx") and not name.startswith(".")]

    def known(self, name: str) -> Filed | Faulty | None:
        """The file as it was last read, or None if it has not been."""
        return self._read[name].entry if name in self._read else None

    def load(self, warn: Warn) -> Iterator[float]:
        """Reads the new and changed files, and yields the share done after each."""
        versions = {name: self._version(name) for name in self.names(warn)}
        self._read = {
            name: each
            for name, each in self._read.items()
            if each.version == versions.get(name)
            and (isinstance(each.entry, Filed) or each.language == language())
        }
        for name, version in versions.items():
            if name not in self._read:
                self._read[name] = _Read(read(self._path / name), version, language())
                self.reads += 1
                yield len(self._read) / len(versions)

    def contents(self, warn: Warn) -> list[Filed | Faulty]:
        """The cards in number order, then the files that cannot be read."""
        for _share in self.load(warn):
            pass
        entries = (self._read[name].entry for name in sorted(self._read))
        return sorted(
            entries, key=lambda each: each.card.number if isinstance(each, Filed) else MAX_NUMBER + 1
        )

    def cards(self, warn: Warn) -> dict[str, Card]:
        """By file name, in number order. It warns of each file that cannot be read."""
        entries = self.contents(warn)
        for each in entries:
            if isinstance(each, Faulty):
                warn(f"{each.path}: {each.fault}")
        return {each.path.name: each.card for each in entries if isinstance(each, Filed)}

    def _version(self, name: str) -> _Version:
        try:
            status = (self._path / name).stat()
        except OSError:  # reading it will name the fault
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_mode
