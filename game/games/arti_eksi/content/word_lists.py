"""Finds word lists, shipped or a player's own. A file is read again only when it has changed.

The reader is imported only when there is a file to read, since its patterns would slow every start.
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from game.core.errors import Refusal
from game.core.language import _, language
from game.core.mode import Thinking, run_to_end
from game.games.arti_eksi.content import shipped_words
from game.games.arti_eksi.content.reader.report import WordList
from game.games.arti_eksi.rules.codes import ALPHABETS, Words
from game.storage.files import MEGABYTE, cause, exists, marked_encoding, read_bytes, write_atomically

SHIPPED = tuple(ALPHABETS)
SUFFIXES = (".txt", ".csv", ".tsv", ".dic", ".json")
LIMIT = 20 * MEGABYTE


class ListFile:
    """One version of a file, and how far it has been read. Everyone who waits for it shares the work."""

    def __init__(self, path: Path, stamp: tuple[int, ...]) -> None:
        self.path, self.stamp = path, stamp
        self.progress = 0.0
        self.outcome: WordList | Refusal | None = None
        self.language = language()
        self._work = self._read()

    def read(self) -> Thinking[WordList]:
        """Raises `Refusal`."""
        while self.outcome is None:
            if next(self._work, True) and self.outcome is None:  # an error or Ctrl+C ended the work
                self._work = self._read()
            yield
        if isinstance(self.outcome, Refusal):
            raise Refusal(str(self.outcome))
        return self.outcome

    def _read(self) -> Thinking[None]:
        from game.games.arti_eksi.content.reader import reading

        try:
            content = read_bytes(self.path, LIMIT)
            yield
            self.outcome = yield from reading.read(content, self.path, self._advance)
        except Refusal as refusal:
            self.outcome = Refusal(str(refusal))  # the original's traceback would keep the whole text alive
        self.progress = 1.0

    def _advance(self, progress: float) -> None:
        self.progress = progress


_files: dict[Path, ListFile] = {}


def list_file(path: Path) -> ListFile:
    try:
        status = path.stat()
    except (OSError, ValueError):
        _files.pop(path, None)
        return ListFile(path, ())  # reading it will say what is wrong
    stamp = (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
    known = _files.get(path)
    stale_message = known and isinstance(known.outcome, Refusal) and known.language != language()
    if known is None or known.stamp != stamp or stale_message:
        known = _files[path] = ListFile(path, stamp)
    return known


def load(path: Path) -> Iterator[float]:
    """Reads a list in slices, and yields the share done. `read_list` then answers or refuses at once."""
    file = list_file(path)
    with contextlib.suppress(Refusal):
        for _slice in file.read():
            yield file.progress


def unread_bytes(path: Path) -> int:
    """The size of a list that has yet to be read, or else 0."""
    file = list_file(path)
    return file.stamp[0] if file.stamp and file.outcome is None else 0


def fingerprint(path: Path, length: int) -> str:
    """Tells lists apart by their words as last read, so a file that changes in mid-match does not count."""
    with contextlib.suppress(Refusal):
        return run_to_end((_files.get(path) or list_file(path)).read()).fingerprints.get(length, "")
    return ""


def read_list(path: Path) -> WordList:
    return run_to_end(list_file(path).read())


def load_words(source: str, length: int) -> Words:
    """The words of one length from a shipped list or a file, or a `Refusal` that says why not."""
    if source in SHIPPED:
        return shipped_words.load(source, length)
    by_length = read_list(Path(source)).by_length
    if length not in by_length:
        raise Refusal(
            _("{file}: it has too few words of {length} letters; choose the length {other}").format(
                file=source, length=length, other=min(by_length)
            )
        )
    return by_length[length]


def is_word_list(path: Path) -> bool:
    """Whether the file is meant as a list, usable or not. A .json file may be a replay instead."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in SUFFIXES
    from game.games.arti_eksi.content.reader import json_lists

    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(8192)
            return json_lists.could_be_list(start.decode(marked_encoding(start) or "utf-8-sig", "replace"))
    return False


def describe_list(path: Path) -> str:
    """What `check` prints of a good list."""
    found = read_list(path)
    kind = "Turkish word list" if found.by_length[min(found.by_length)].language == "tr" else "word list"
    counts = (f"{len(words.guesses)} words of {length} letters" for length, words in found.by_length.items())
    summary, notes = ", ".join([kind, *counts]), " ".join(found.report.sentences())
    return f"{summary}. {notes}" if notes else summary


def own_folder(data_folder: Path) -> Path:
    return data_folder / "words"


def own_lists(data_folder: Path) -> list[Path]:
    paths = own_folder(data_folder).glob("[!.]*")
    return sorted(path for path in paths if path.suffix.lower() in SUFFIXES)


def adopt_list(path: Path, data_folder: Path) -> Path:
    """Copies a usable list among the player's own. Another list of the same name is kept."""
    from game.games.arti_eksi.content.reader import encodings

    found = read_list(path)
    content = read_bytes(path, LIMIT)
    if found.report.encoding:  # as UTF-8 it reads the same in every display language
        unicode = encodings.decode(content, path).text.encode()
        content = unicode if len(unicode) <= LIMIT else content
    suffix = path.suffix.lower() if path.suffix.lower() in SUFFIXES else ".txt"
    others = {each.stem: each for each in own_lists(data_folder)}
    name, number = path.stem.lstrip(".") or "words", 1
    copy = own_folder(data_folder) / f"{name}{suffix}"
    while copy.stem in others or exists(copy):
        if _holds(others.get(copy.stem, copy), content):
            return others.get(copy.stem, copy)
        number += 1
        copy = copy.with_name(f"{name} {number}{suffix}")
    try:
        write_atomically(copy, content)
    except OSError as error:
        raise Refusal(
            _("{file}: it cannot be saved ({cause})").format(file=copy, cause=cause(error))
        ) from None
    list_file(copy).outcome = found
    return copy


def _holds(path: Path, content: bytes) -> bool:
    try:
        return read_bytes(path, LIMIT) == content
    except Refusal:
        return False
