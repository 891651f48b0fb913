"""Reads the word lists that ship with the game, and players' own."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from game.core.errors import Refusal
from game.core.language import _
from game.core.paths import ASSETS
from game.games.arti_eksi.rules.codes import ALPHABETS, WORD_LENGTHS, Words, fold
from game.games.arti_eksi.rules.packed import Packer
from game.storage.files import MEGABYTE, cause, read_text, write_atomically

SHIPPED = tuple(ALPHABETS)
LIMIT = 20 * MEGABYTE
FEWEST_WORDS = 2

_COMMENT = re.compile(r"#.*")
_LANGUAGE = re.compile(r"#[ \t]*language[ \t]*[:=][ \t]*(\w+)", re.IGNORECASE)
_ENTRY = re.compile(r"[^\n\t,;]+")  # a line, or a cell of a spreadsheet's row
_BATCH = re.compile(r"(?s:.{1,200000})[^\n\t,;]*")  # it ends between two entries
_WRAPPING = " \"'\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}\N{ZERO WIDTH SPACE}\ufeff\x1a"
_TURKISH_LETTERS = frozenset("ıİğĞşŞ")
_SAMPLE = 5000


def load_words(source: str, length: int) -> Words:
    """The words of one length from `tr`, `en` or a file, or a `Refusal` that says why not."""
    if source in SHIPPED:
        return _shipped(source, length)
    by_length = _read(Path(source))
    if length not in by_length:
        raise Refusal(
            _("{file}: it has too few words of {length} letters; choose the length {other}").format(
                file=source, length=length, other=min(by_length)
            )
        )
    return by_length[length]


def lengths_in(path: Path) -> list[int]:
    return sorted(_read(path))


def describe_list(path: Path) -> str:
    """What `check` prints of a good list."""
    by_length = _read(path)
    language = by_length[min(by_length)].language
    counts = ", ".join(
        f"{len(words.guesses)} words of {length} letters" for length, words in by_length.items()
    )
    return f"{'Turkish word list' if language == 'tr' else 'word list'}, {counts}"


def own_folder(data_folder: Path) -> Path:
    return data_folder / "words"


def own_lists(data_folder: Path) -> list[Path]:
    return sorted(own_folder(data_folder).glob("*.[tT][xX][tT]"))


def adopt_list(path: Path, data_folder: Path) -> Path:
    """Copies a usable list among the player's own. Another list of the same name is kept."""
    _read(path)
    content = read_text(path, LIMIT)
    copy, number = own_folder(data_folder) / f"{path.stem}.txt", 1
    while copy.exists():
        if _holds(copy, content):
            return copy
        number += 1
        copy = copy.with_name(f"{path.stem} {number}.txt")
    try:
        write_atomically(copy, content.encode())
    except OSError as error:
        raise Refusal(
            _("{file}: it cannot be saved ({cause})").format(file=copy, cause=cause(error))
        ) from None
    return copy


def _holds(path: Path, content: str) -> bool:
    try:
        return read_text(path, LIMIT) == content
    except Refusal:
        return False


@cache
def _shipped(language: str, length: int) -> Words:
    def words(name: str) -> tuple[str, ...]:
        entries = _entries(read_text(ASSETS / "words" / f"{language}-{name}.txt", LIMIT))
        return tuple(sorted(word for word in entries if len(word) == length))

    return Words(length, language, words("secrets"), words("guesses"))


def _entries(text: str) -> Iterator[str]:
    return (entry[0].strip(_WRAPPING) for entry in _ENTRY.finditer(_COMMENT.sub("", text)))


def _read(path: Path) -> dict[int, Words]:
    """A list's words, for each length that has enough of them."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return _parse(path)
    return _remembered(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)  # the set-up screen asks at every change, and the solver knows a list by identity
def _remembered(path: Path, changed: int, size: int) -> dict[int, Words]:
    return _parse(path)


def _parse(path: Path) -> dict[int, Words]:
    text = read_text(path, LIMIT)
    language = _language_of(text)
    packers = {length: Packer(length) for length in WORD_LENGTHS}
    for batch in _BATCH.finditer(_COMMENT.sub("", text)):
        entries = set(_entries(fold(batch[0], language)))
        for packer in packers.values():
            packer.add(entries)
    usable = {
        length: Words(length, language, words, words)
        for length, packer in packers.items()
        if len(words := packer.packed()) >= FEWEST_WORDS
    }
    if not usable:
        raise Refusal(
            _("{file}: a word list needs at least two words of 4 letters, or of 5, one on each line").format(
                file=path
            )
        )
    return usable


def _language_of(text: str) -> str:
    """Only Turkish folds differently, so this tells Turkish from all the rest."""
    if declared := _LANGUAGE.search(text):
        return "tr" if declared[1].lower() in ("tr", "turkish", "türkçe") else ""
    sample = set(islice(filter(None, _entries(text)), _SAMPLE))
    # Folding as English composes ğ and ş, and cannot turn a plain I into ı.
    marked = sum(
        not _TURKISH_LETTERS.isdisjoint(word + fold(word, "en")) or "I\u0307" in word for word in sample
    )
    playable = {word for word in (fold(word, "tr") for word in sample) if len(word) in WORD_LENGTHS}
    known = sum(len(playable.intersection(_shipped("tr", length).guesses)) for length in WORD_LENGTHS)
    return "tr" if marked * 20 > len(sample) or known * 2 > len(playable) else ""
