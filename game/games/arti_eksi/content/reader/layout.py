"""Works out from the top of a text how its entries are laid out, and then cuts all of it into entries."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from game.games.arti_eksi.content.reader import headings, tables
from game.games.arti_eksi.content.reader.entries import MARKER, bare, holds_word, is_playable

BATCH = 8000  # characters: a millisecond or two of work
_SAMPLE_LINES = 120

_COMMENT = re.compile(r"(?<![,;\t\"|])#(?![\d,;\t|\"]).*|^ *//.*|\Asep=.$", re.MULTILINE)
_RULE = re.compile(r"[-=_*~|:+ ]{3,}")
_SEPARATORS = str.maketrans(dict.fromkeys("\t,;|、，；،؛\f\v\x85\u2028\u2029", "\n"))
_DELIMITERS = "\t;|,、，"
_BREAKS = (re.compile("\n"), re.compile(r"[\s,;|、，]"))
_FLAGS = re.compile(r"(?:/|\t| \w\w:).*")
_GLOSS = re.compile(rf"^ *({MARKER}?[^\s\d,;:=][^\s,;:=]*)(?: +[-–—→]+ | *[=：]| ?:(?!//)).+", re.MULTILINE)
_LABEL = re.compile(r"^[^\n,;:：]{1,60}[:：]", re.MULTILINE)


@dataclass
class Layout:
    split: Callable[[str], list[str]]  # whole lines into entries
    start: int = 0  # the characters before the first entry
    titles: list[str] = field(default_factory=list)
    column: str = ""  # which column of a table was taken


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text or "/" in text or "sep=" in text else text


def batches(text: str, start: int) -> Iterator[tuple[str, int]]:
    """Pieces that end between two entries, each with the place of its end."""
    while start < len(text):
        end = start + BATCH
        cut = next(filter(None, (each.search(text, end, end + BATCH) for each in _BREAKS)), None)
        end = cut.end() if cut else end + BATCH
        for _line in range(20):  # a quoted cell may hold line ends
            if text.count('"', start, end) % 2 == 0 or not (cut := _BREAKS[0].search(text, end, end + BATCH)):
                break
            end = cut.end()
        yield without_comments(text[start:end]), min(end, len(text))
        start = end


def layout_of(text: str, is_table: bool) -> Layout:
    """`is_table` tells that a lone "word" at the top is surely a heading."""
    ends: list[int] = []  # where each line of the sample ends
    lines: list[str] = []
    for line in re.finditer(rf"[^\n]{{1,{BATCH}}}", text):
        if (content := without_comments(line[0])).strip(' \t,;"\ufeff'):
            lines.append(content)
            ends.append(line.end())
        if len(lines) == _SAMPLE_LINES or (lines and line.end() - ends[0] > BATCH):
            break
    if not lines:
        return Layout(_loose)
    split, body = _splitter(lines), lines
    if split is _hunspell and lines[0].strip().isdecimal():
        return Layout(split, ends[0])
    if split in (_loose, _spaced) and (table := _table(lines, ends)):
        return table
    gaps = [re.match(r"\n[ \t,;]*\n", text[end : end + 40]) is not None for end in ends[:-1]]
    while len(lines) - len(body) < 5 and _is_title(body, gaps[len(lines) - len(body) :], split, is_table):
        body = body[1:]
    count = len(lines) - len(body)
    return Layout(split, ends[count - 1] if count else 0, [line.strip(" \t,;") for line in lines[:count]])


def _loose(text: str) -> list[str]:
    return text.translate(_SEPARATORS).split("\n")


def _spaced(text: str) -> list[str]:
    parts = re.sub("[/・]", " ", _LABEL.sub("", text).translate(_SEPARATORS)).split()
    return [part for part in parts if any(map(str.isalpha, part))]


def _labelled(text: str) -> list[str]:
    return _loose(_LABEL.sub("", text))


def _glossed(text: str) -> list[str]:
    return _loose(_GLOSS.sub(r"\1", text))


def _hunspell(text: str) -> list[str]:
    return _FLAGS.sub("", text).split("\n")


def _cells(table: tables.Table, delimiter: str, text: str) -> list[str]:
    rows = [row for row in tables.split(text, delimiter) if row != table.header]
    if rows and headings.plain(rows[-1][0]) in headings.TOTALS and _is_total(rows):
        rows.pop()
    return [cell for index in table.columns for cell in tables.column(rows, index)]


def _is_total(rows: list[list[str]]) -> bool:
    """A footer, unlike the word "total", has a capital or lacks a cell."""
    last, first = tables.filled(rows[-1]), tables.filled(rows[0])
    return len(last) < len(first) or (last[0][0].isupper() and not first[0][0].isupper())


def _is_hunspell(lines: list[str]) -> bool:
    flagged = sum(re.fullmatch(r"[^\s/,;]+/[^\s/]+(\s+\w\w:.*)?\s*", line) is not None for line in lines)
    counted = lines[0].strip().isdecimal() and not any(line.strip().isdecimal() for line in lines[1:])
    has_commas = any("," in line and "/" not in line for line in lines)
    return (counted and not has_commas) or flagged * 4 > len(lines)


def _splitter(lines: list[str]) -> Callable[[str], list[str]]:
    if _is_hunspell(lines):
        return _hunspell
    labelled = [_loose(line[label.end() :]) for line in lines if (label := _LABEL.match(line))]
    listing = sum(len(parts) > 1 and all(map(holds_word, tables.filled(parts))) for parts in labelled)
    if listing * 2 > len(lines):
        return _labelled
    if len(lines) > 1 and sum(_GLOSS.match(line) is not None for line in lines) * 2 > len(lines):
        return _glossed
    entries = [bare(entry) for entry in tables.filled(_loose("\n".join(lines[1:] or lines)))]
    several = sum(len(_spaced(entry)) > 1 for entry in entries)
    return _spaced if several * 2 > len(entries) and not _is_prose(lines[1:] or lines) else _loose


def _is_prose(lines: list[str]) -> bool:
    words = [bare(word) for word in _spaced("\n".join(lines))]
    short = sum(len(word) <= 2 and word.isascii() for word in words)
    sentences = len(re.findall(r"\b[A-Z]\w+ \w+ [\w ,]+[.!?]", "\n".join(line[:200] for line in lines)))
    return short * 6 >= len(words) or sentences * 25 >= len(words)


def _table(lines: list[str], ends: list[int]) -> Layout | None:
    sample = "\n".join(lines)

    def reach(delimiter: str) -> int:
        return sum(len(row) > 1 for row in tables.split(sample, delimiter))

    delimiter = max(_DELIMITERS, key=reach)
    if reach(delimiter) < max(2, (len(lines) - 3) / 2):
        spaced = _splitter(lines) is _spaced
        delimiter = tables.GAP if reach(tables.GAP) * 5 > len(lines) * 3 else " " if spaced else ""
    rows = tables.split(sample, delimiter) if delimiter else []
    if len(rows) < 2 or not (table := tables.table_in(rows)):
        return None
    above = 0  # lines, which a quoted line end makes more than rows
    while len(tables.split("\n".join(lines[:above]), delimiter)) < table.first:
        above += 1
    names = [
        (tables.column([table.header], index) or [str(index + 1)])[0].strip('"') for index in table.columns
    ]
    titles = [", ".join(tables.filled(row)) for row in rows[: table.first]]
    return Layout(
        partial(_cells, table, delimiter), ends[above - 1] if above else 0, titles, ", ".join(names)
    )


def _is_title(lines: list[str], gaps: list[bool], split: Callable[[str], list[str]], is_table: bool) -> bool:
    """Whether the first line is set apart from the list below it."""
    first, rest = lines[0].strip(' \t,;"'), lines[1:]
    below = [bare(entry) for entry in tables.filled(split("\n".join(rest)))]
    own = [bare(entry) for entry in tables.filled(split(first))]
    if len(below) < 2:
        return False
    if first.endswith((":", "：")) or _RULE.fullmatch(first) or _RULE.fullmatch(rest[0]):
        return not (first.islower() and holds_word(first))
    if re.fullmatch(r"\[.*\]|【.*】|[*=_]{2,}.*", first):
        return not rest[0].strip().startswith(first[0])
    if len(own) > 1 and split is not _spaced:
        return False
    if headings.names_words(first) and (len(own) == 1 or not first.islower()):
        return is_table or first not in ("word", "sana") or any(len(word) != 4 for word in below)
    if split is not _spaced and " " in "".join(own):
        return True
    if own and all(word.islower() for word in below if word) and own[0][:1].isupper():
        return len(below) > 2 or gaps[0] or not is_playable(first)
    if (
        first == bare(first)
        and len(own) == 1
        and all(line.strip() != bare(line) or "," in line for line in rest)
    ):
        return not first.islower()  # every line below has a number, a bullet or several words
    return gaps[0] and not any(gaps[1:]) and not first.islower()
