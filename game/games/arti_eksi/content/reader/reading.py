"""Reads one list in slices, from its bytes to its sorted words."""

import hashlib
import re
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from game.core.errors import Refusal
from game.core.language import _
from game.core.mode import Thinking
from game.games.arti_eksi.content import shipped_words
from game.games.arti_eksi.content.reader import encodings, json_lists, layout
from game.games.arti_eksi.content.reader.entries import LONGEST, bare
from game.games.arti_eksi.content.reader.report import Report, Skipped, WordList
from game.games.arti_eksi.rules.codes import WORD_LENGTHS, Words, in_order
from game.games.arti_eksi.rules.packed import Packer
from game.games.arti_eksi.rules.spelling import ANY_LANGUAGE, fold, has_joined_letters, is_word, letters

FEWEST_WORDS = 2

_LANGUAGE = re.compile(r"#[ \t]*language[ \t]*[:=][ \t]*(\w+)", re.IGNORECASE)
_TURKISH_LETTERS = frozenset("ıİğĞşŞ")
_SAMPLE = 5000  # entries that settle the language
_SORTING = 0.2  # its share of the time

Batches: TypeAlias = Iterator[tuple[list[str], int]]  # entries, and how far into the text they reach


def read(content: bytes, path: Path, progress: Callable[[float], None]) -> Thinking[WordList]:
    """Raises `Refusal` if no length has enough words."""
    text, encoding, rival = encodings.decode(content, path)
    report = Report(encoding, rival)
    yield
    batches = _batches(text, path, report)
    head: list[tuple[list[str], int]] = []
    while (
        sum(len(entries) for entries, _end in head) < _SAMPLE
        and len(head) < 20
        and (batch := next(batches, None))
    ):
        head.append(batch)
        yield
    language = yield from _language_of(text, [entries for entries, _end in head])
    sorter = _Sorter(language, report)
    for entries, end in chain(head, batches):
        sorter.add(entries)
        progress(end / len(text) * (1 - _SORTING))
        yield
    found = WordList({}, {}, report)
    left = total = sum(packer.added for packer in sorter.packers.values())
    for length, packer in sorter.packers.items():
        for count in packer.sort():
            left -= count
            progress(1 - _SORTING * left / total)
            yield
        words = packer.packed()
        report.skip(Skipped.REPEAT, count=packer.added - len(words))
        if len(words) >= FEWEST_WORDS:
            found.by_length[length] = Words(
                length, language, words, words, in_order(sorter.used[length], language)
            )
            found.fingerprints[length] = yield from _fingerprint(words.blocks)
        elif words:
            report.skip(Skipped.ALONE, words[0])
    if not found.by_length:
        raise _too_few(path, report)
    return found


def _batches(text: str, path: Path, report: Report) -> Batches:
    if json_lists.is_json(text):
        source = json_lists.source_of(text)
        report.column = next(iter(source.names)) if len(source.names) == 1 else ""
        return json_lists.batches(text, source)
    laid = layout.layout_of(text, path.suffix.lower() in (".csv", ".tsv"))
    report.column = laid.column
    for title in laid.titles:
        report.skip(Skipped.TITLE, title)
    return ((laid.split(piece), end) for piece, end in layout.batches(text, laid.start))


class _Sorter:
    """Sends each entry to the packer of its length, or to the report."""

    def __init__(self, language: str, report: Report) -> None:
        self._language, self._report = language, report
        self.packers = {length: Packer() for length in WORD_LENGTHS}
        self.used: dict[int, set[str]] = {length: set() for length in WORD_LENGTHS}

    def add(self, entries: list[str]) -> None:
        text = "\n".join(
            each if each.isalpha() else bare(each[: LONGEST + 1]).replace("\n", " ") for each in entries
        )
        text = fold(text, self._language)
        joined = has_joined_letters(text)
        by_length: dict[int, list[str]] = {length: [] for length in WORD_LENGTHS}
        for word in text.split("\n"):
            if word.isalpha() or is_word(word):
                if (pile := by_length.get(len(letters(word) if joined else word))) is None:
                    self._report.skip(Skipped.LENGTH, word)
                else:
                    pile.append(word)
            elif word:
                self._report.skip(_fault(word), word)
        for length, words in by_length.items():
            different = set(words)
            self._report.skip(Skipped.REPEAT, count=len(words) - len(different))
            self.packers[length].add(different)
            self.used[length].update(*(map(letters, different) if joined else ["".join(different)]))


def _fault(entry: str) -> Skipped:
    if "\ufffd" in entry:
        return Skipped.DAMAGED
    if entry.endswith((":", "：")):
        return Skipped.TITLE
    return Skipped.PHRASE if len(entry.split()) > 1 else Skipped.SIGNS


def _fingerprint(blocks: tuple[str, ...]) -> Thinking[str]:
    digest = hashlib.sha256()
    for number, block in enumerate(blocks, 1):
        digest.update(block.encode() + b" ")
        if number % 100 == 0:
            yield
    return digest.hexdigest()[:10]


def _language_of(text: str, batches: list[list[str]]) -> Thinking[str]:
    """Only Turkish folds differently, so this tells Turkish from all the rest."""
    if declared := _LANGUAGE.search(text):
        return "tr" if declared[1].lower() in ("tr", "turkish", "türkçe") else ANY_LANGUAGE
    count = marked = 0
    playable: set[str] = set()
    for entries in batches:
        sample = set(filter(None, map(bare, entries)))
        count += len(sample)
        # Folding as English composes ğ and ş, and cannot turn a plain I into ı.
        unusual = (word for word in sample if not word.isascii())
        marked += sum(
            not _TURKISH_LETTERS.isdisjoint(word + fold(word, "en")) or "I\u0307" in word for word in unusual
        )
        playable.update(
            word for word in fold("\n".join(sample), "tr").split("\n") if len(word) in WORD_LENGTHS
        )
        yield
    known = len(playable & shipped_words.entries("tr", "guesses"))
    return "tr" if marked * 20 > count or known * 2 > len(playable) else ANY_LANGUAGE


def _too_few(path: Path, report: Report) -> Refusal:
    said = [_("{file}: a word list needs at least two words of 4 letters, or of 5.").format(file=path)]
    if has_joined_letters(example := report.examples.get(Skipped.LENGTH, "")[:40]):
        counted = _("A letter includes its vowel signs, so {word} has {count}: {letters}.")
        said.append(
            counted.format(word=example, count=len(letters(example)), letters=" ".join(letters(example)))
        )
    return Refusal(" ".join(said + report.sentences()))
