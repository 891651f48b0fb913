"""Reads the rows that survive in a damaged SQLite file."""

import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

_PAGE = 4096  # SQLite's default, which the records have always had
_TABLE_LEAF = b"\x0d"  # the first byte of a page that holds rows
_PAGE_COUNT = slice(28, 32)  # in the file's header


def surviving_rows(content: bytes, create_table: str, table: str) -> Iterator[Sequence[object]]:
    """Each row with its id first, unchecked and perhaps more than once. Text that is no UTF-8 is bytes.

    SQLite gives up at the first bad page. So the file gets a sound first page, and then each page
    of rows in turn takes the place of the table's root, which is the second page.
    """
    pages = [content[start : start + _PAGE].ljust(_PAGE, b"\0") for start in range(0, len(content), _PAGE)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rescue"
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.executescript(f"PRAGMA synchronous = OFF; PRAGMA page_size = {_PAGE}; {create_table}")
        first = bytearray(path.read_bytes()[:_PAGE])
        first[_PAGE_COUNT] = len(pages).to_bytes(4, "big")
        path.write_bytes(b"".join([first, *pages[1:]]))
        for page in pages[1:]:
            if page.startswith(_TABLE_LEAF):
                with path.open("r+b") as file:
                    file.seek(_PAGE)
                    file.write(page)
                yield from _readable_rows(path, table)


def _readable_rows(path: Path, table: str) -> Iterator[Sequence[object]]:
    with closing(sqlite3.connect(path)) as database:
        database.text_factory = forgiving_text
        # Reading from both ends gets the rows on either side of a bad one.
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error, MemoryError):
                yield from database.execute(f"SELECT * FROM {table} ORDER BY rowid {order}")
                return


def forgiving_text(stored: bytes) -> str | bytes:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored
