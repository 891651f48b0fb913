"""The master's prepared strategy for four digits. `tools/make_book.py` writes it."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from game.core.errors import Refusal
from game.core.paths import ASSETS
from game.games.arti_eksi.bots.relabelling import relabellings
from game.games.arti_eksi.rules.clue import Clue, Line
from game.storage import documents

PATH = ASSETS / "books" / "four-digits.json"
VERSION = 1
LENGTH = 4


def position(clues: Iterable[Clue]) -> str:
    """The book's name for where these clues lead."""
    return " ".join(f"+{clue.plus}-{clue.minus}" for clue in clues)


def next_guess(lines: Sequence[Line]) -> str | None:
    """The book's move, if the guesses so far are the book's or a relabelling of them."""
    book, clues = _read(PATH), [line.clue for line in lines]
    if position(clues) not in book:
        return None
    *played, following = (book[position(clues[:count])] for count in range(len(lines) + 1))
    way = next(relabellings(LENGTH, played, [line.guess for line in lines]), None)
    return way.apply(following) if way else None


@cache
def _read(path: Path) -> dict[str, str]:
    try:
        return documents.take(documents.read(path, VERSION), "guesses", dict)
    except ValueError as error:
        raise Refusal(f"{path}: {error}") from None
