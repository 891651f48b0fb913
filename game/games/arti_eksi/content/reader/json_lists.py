"""Finds the words in JSON of any shape. It reads token by token, so a long file can be read in slices."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.games.arti_eksi.content.reader import headings, tables
from game.games.arti_eksi.content.reader.entries import is_playable

_START = re.compile(r"""\s*(?:\{\s*["'}]|\[\s*(?:["'\[{]|\]\s*$))""")
_TOKEN = re.compile(r"""("(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')(\s*:)?|[\[\]{},]""")
_SAMPLE = 4000  # strings
_BATCH = 800
_DEEPEST = 32
_SAVED_BY_THE_GAME = re.compile(r'"(?:rules_version"|dealt"\s*:\s*\{|(?:actions|seats)"\s*:\s*\[\s*[{\]])')

_KEY = "{}"  # the last step of the place of an object's keys
_ITEM = "[]"  # a step into an array


class Found(NamedTuple):
    place: tuple[str, ...]
    cell: int  # its index in the array that holds it
    text: str
    end: int


class Source(NamedTuple):
    """Where the words are: under these names, or if there are none, in every array."""

    names: frozenset[str] = frozenset()
    cells: tuple[int, ...] = ()  # for an array of rows, the columns
    header: tuple[str, ...] = ()
    depth: int = 0  # for keys, how deep their object lies

    def holds(self, found: Found) -> bool:
        if self.depth:
            return found.place[-1] == _KEY and len(found.place) == self.depth
        if self.cells:
            return found.cell in self.cells and found.text not in self.header and found.place[-1] == _ITEM
        return _name(found.place) in self.names if self.names else found.place[-1] == _ITEM


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def could_be_list(start: str) -> bool:
    """Tells a list from a replay, or another file that the game saved, by how it begins."""
    named = any(headings.names_words(key) for key in re.findall(r'"([^"\n]*)"\s*:\s*[\[{]', start))
    if not is_json(start) or start.count('"') < 2 or _SAVED_BY_THE_GAME.search(start):
        return False
    return named or re.search(r'"version"\s*:', start) is None


def source_of(text: str) -> Source:
    sample = list(islice(_strings(text), _SAMPLE))
    keys = [each for each in sample if each.place[-1] == _KEY]
    values: dict[str, set[str]] = defaultdict(set)
    for each in sample:
        if each.place[-1] != _KEY:
            values[_name(each.place)].update([each.text] if is_playable(each.text) else [])
    if rows := _rows(sample):
        table = tables.table_in(rows)
        return Source(cells=table.columns, header=tuple(table.header)) if table else Source()
    if named := {name for name, words in values.items() if headings.names_words(name) and len(words) > 1}:
        # An array that begins after the sample may hold more.
        return Source(frozenset(named | ({"guesses", "answers", "secrets", "solutions"} - set(values))))
    records = [
        each for each in sample if each.place[-2:-1] == (_ITEM,) and each.place[-1] not in (_ITEM, _KEY)
    ]
    if records:
        fields = list(dict.fromkeys(each.place[-1] for each in records))
        fields = [name for name in fields if not headings.names_other(name)] or fields
        return Source(frozenset([max(fields, key=lambda name: len(values[name]))]))
    listed = sum(each.place[-1] == _ITEM and is_playable(each.text) for each in sample)
    words = [each for each in keys if is_playable(each.text) and not headings.names_other(each.text)]
    if listed > len(words) or not words:
        return Source()
    depths = [len(each.place) for each in words]
    return Source(depth=max(set(depths), key=depths.count))


def batches(text: str, source: Source) -> Iterator[tuple[list[str], int]]:
    strings = _strings(text)
    while batch := list(islice(strings, _BATCH)):
        yield [each.text for each in batch if source.holds(each)], batch[-1].end


def _name(place: tuple[str, ...]) -> str:
    return next((step for step in reversed(place) if step != _ITEM), "")


def _rows(sample: list[Found]) -> list[list[str]]:
    """The strings of an array of arrays. A number's cell is "0"."""
    rows: list[list[str]] = []
    for each in sample:
        if each.place[-2:] == (_ITEM, _ITEM):
            if not rows or each.cell < len(rows[-1]):
                rows.append([])
            rows[-1] += ["0"] * min(100, each.cell - len(rows[-1])) + [each.text]
    return [row for row in rows if tables.filled(row)]


def _strings(text: str) -> Iterator[Found]:
    place: list[str] = []
    cells: list[int] = []
    for token in _TOKEN.finditer(text):
        string, colon = token.groups()
        if string and place:
            if colon:
                place[-1] = _unquoted(string)
            steps = (*place[-_DEEPEST:-1], _KEY) if colon else tuple(place[-_DEEPEST:])
            yield Found(steps, cells[-1], _unquoted(string), token.end())
        elif token[0] in "[{":
            place.append(_ITEM if token[0] == "[" else "")
            cells.append(0)
            if len(place) > _DEEPEST:
                return
        elif token[0] == "," and cells:
            cells[-1] += 1
        elif place:
            del place[-1], cells[-1]


def _unquoted(string: str) -> str:
    try:
        return str(json.loads(string)).encode(errors="replace").decode() if "\\" in string else string[1:-1]
    except ValueError:
        return string[1:-1]
