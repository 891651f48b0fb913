"""Tells a table from rows that are all words, and finds its header and its column of words."""

import csv
import io
import re
from collections import Counter
from typing import Literal, NamedTuple

from game.games.arti_eksi.content.reader import headings
from game.games.arti_eksi.content.reader.entries import bare, holds_word, is_playable

GAP = "  "  # columns lined up with spaces
_HEADER_WITHIN = 12  # rows


class Table(NamedTuple):
    columns: tuple[int, ...]
    header: list[str]  # empty if it has none
    first: int  # the first row of words


def split(text: str, delimiter: str) -> list[list[str]]:
    """The rows that are not blank."""
    if delimiter.startswith(" "):
        rows = [re.split(rf"\s{{{len(delimiter)},}}", line.strip()) for line in text.split("\n")]
    else:
        # A stray quote would swallow the lines after it.
        quoting: Literal[0, 3] = csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL
        try:
            rows = list(
                csv.reader(io.StringIO(text), delimiter=delimiter, quoting=quoting, skipinitialspace=True)
            )
        except csv.Error:
            rows = [line.split(delimiter) for line in text.split("\n")]
    return [row for row in rows if any(map(str.strip, row))]


def filled(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def table_in(rows: list[list[str]]) -> Table | None:
    """None if every cell is an entry of the list."""
    widths = Counter(len(filled(row)) for row in rows)
    width = max(widths, key=lambda each: (widths[each], each))
    top = list(enumerate(rows[:-1][:_HEADER_WITHIN]))
    headers = [index for index, row in top if _is_named(row)]
    named = min(headers, key=lambda index: abs(len(filled(rows[index])) - width), default=None)
    start = next(index for index, row in enumerate(rows) if len(filled(row)) >= width)
    if len(filled(rows[start])) > width and (len(rows) > 3 and widths[width] == len(rows) - start - 1):
        start += not all(map(is_playable, filled(rows[start])))  # a title with the delimiter in it
    if named is not None and (named >= start or len(filled(rows[named])) <= width + 1):
        start = named
    else:
        named = None
    has_header = named is not None or _stands_apart(rows[start], rows[start + 1 :])
    header, body = (rows[start], rows[start + 1 :]) if has_header else ([], rows[start:])
    if not has_header and (width < 2 or len(body) < 2 or _is_grid(body, width)):
        return None
    if named is None and has_header and _is_grid(body, width) and width > 2:
        return Table(tuple(range(len(header))), header, start + 1)  # a column for each topic
    return Table(_word_columns(header, body), header, start + has_header)


def column(rows: list[list[str]], index: int) -> list[str]:
    return [row[index].strip() for row in rows if index < len(row) and row[index].strip()]


def _is_named(row: list[str]) -> bool:
    cells = filled(row)
    if len(row) < 2 or (len(cells) < 2 and not (row[0].strip() == "" and headings.names_words(cells[0]))):
        return False
    known = sum(headings.names_words(cell) or headings.names_other(cell) for cell in cells)
    ordinary = all(cell.islower() and is_playable(cell) for cell in cells)  # "level, plant" may be two words
    named = any(map(headings.names_words, cells))
    if ordinary:
        return known == len(cells) or (named and len(cells) == 2)
    if any(not any(map(str.isalpha, cell)) and cell != "#" for cell in cells):
        return False
    return known * 2 > len(cells) or (named and (len(cells) < 4 or not all(map(is_playable, cells))))


def _stands_apart(row: list[str], body: list[list[str]]) -> bool:
    """A header in any language: it has text above numbers, or capitals above small letters."""
    if len(filled(row)) < 2 or not body:
        return False
    capitals = []
    for index, cell in enumerate(row):
        if cell.strip() and (below := column(body, index)):
            if any(map(str.isalpha, cell)) and not any(map(str.isalpha, "".join(below))):
                return True
            if holds_word(below[0]):
                small = sum(bare(each).islower() for each in below) * 5 >= len(below) * 4
                capitals.append(small and cell.strip()[0].isupper())
    return bool(capitals) and all(capitals)


def _is_grid(rows: list[list[str]], width: int) -> bool:
    columns = [column(rows, index) for index in range(max(map(len, rows)))]
    if any(_is_label(cells) or (len(cells) > 1 and not any(map(holds_word, cells))) for cells in columns):
        return False
    cells = [cell for row in rows for cell in filled(row)]
    ragged = sum(len(filled(row)) != width for row in rows[:-1]) * 3 > len(rows)
    return sum(map(holds_word if width > 3 or ragged else is_playable, cells)) * 10 >= len(cells) * 9


def _is_label(cells: list[str]) -> bool:
    """A column such as a level or a topic, which repeats a few values."""
    different = {cell.casefold() for cell in cells}
    return bool(cells) and (different <= headings.LABELS or len(different) * 3 <= len(cells) * 2)


def _word_columns(header: list[str], body: list[list[str]]) -> tuple[int, ...]:
    indexes = range(max(map(len, body)))
    counts = [len({cell for cell in column(body, index) if is_playable(cell)}) for index in indexes]
    titles = [header[index] if index < len(header) else "" for index in indexes]
    if named := [index for index in indexes if headings.names_words(titles[index])]:
        best = next(index for index in named if counts[index] * 2 >= max(counts[each] for each in named))
        return tuple(
            index for index in named if headings.plain(titles[index]) == headings.plain(titles[best])
        )
    wordy = [index for index in indexes if any(map(holds_word, column(body, index)))] or [0]
    likely = [index for index in wordy if not _is_label(column(body, index))] or wordy
    likely = [index for index in likely if not headings.names_other(titles[index])] or likely
    most = max(counts[index] for index in likely)
    return (next(index for index in likely if counts[index] * 3 >= most),)
