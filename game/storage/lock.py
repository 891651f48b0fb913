"""Lets copies of the game take turns at changing one data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.storage import files

_held: set[Path] = set()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """May be nested. Where no lock can be had the work goes ahead, and reports its own trouble."""
    with ExitStack() as stack:
        if folder not in _held:
            with suppress(OSError, sqlite3.Error):
                files.make_folder(folder)
                # SQLite's lock works on every system, and a kill releases it. The file stays empty.
                lock = sqlite3.connect(folder / ".lock", timeout=5, isolation_level=None)
                stack.enter_context(closing(lock))
                lock.execute("PRAGMA journal_mode = MEMORY")
                lock.execute("BEGIN IMMEDIATE")
            _held.add(folder)
            stack.callback(_held.remove, folder)
        yield
