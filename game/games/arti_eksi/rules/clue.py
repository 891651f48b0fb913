"""The clue that a guess earns, and how it is written."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from game.core.errors import Illegal
from game.core.language import _
from game.games.arti_eksi.rules.spelling import letters

_NOTHING = {"0", "sıfır", "sifir", "zero"}
_DASHES = str.maketrans(dict.fromkeys("−–—", "-"))
_COUNTS = re.compile(r"(?:\+([0-9]{1,2}))?(?:-([0-9]{1,2}))?|-([0-9]{1,2})\+([0-9]{1,2})")

Mark: TypeAlias = Literal["here", "elsewhere", "absent"]
MarkedGuess: TypeAlias = tuple[str, tuple[Mark, ...]]


class Clue(NamedTuple):
    plus: int  # shared symbols in the right place
    minus: int  # shared symbols in another place

    @property
    def closeness(self) -> tuple[int, int]:
        """Sorts the better clue higher: a plus is worth two minuses, and parts a tie."""
        return 2 * self.plus + self.minus, self.plus


class Line(NamedTuple):
    """One row of a sheet."""

    guess: str
    clue: Clue


def clue_for(secret: str, guess: str) -> Clue:
    """Each symbol of the secret gives one plus or one minus at most, and pluses come first."""
    kept, tried = letters(secret), letters(guess)
    plus = sum(one == other for one, other in zip(kept, tried, strict=True))
    shared = sum(min(kept.count(symbol), tried.count(symbol)) for symbol in set(tried))
    return Clue(plus, shared - plus)


def marks_for(secret: str, guess: str) -> tuple[Mark, ...]:
    """The clue of each symbol of the guess by itself. Only for codes that repeat no symbol."""
    return tuple(
        "here" if tried == kept else "elsewhere" if tried in secret else "absent"
        for kept, tried in zip(secret, guess, strict=True)
    )


def known_mark(symbol: str, place: int, guesses: Iterable[MarkedGuess]) -> Mark | None:
    """The mark that a symbol would get in this place, if the marks that it has had tell."""
    for guess, marks in guesses:
        if symbol in guess:
            at = guess.index(symbol)
            if at == place or marks[at] == "absent":
                return marks[at]
            if marks[at] == "here":
                return "elsewhere"
    return None


def known_places(length: int, guesses: Iterable[MarkedGuess]) -> list[str | None]:
    """Each place's symbol, if a guess has had it there."""
    found = {at: guess[at] for guess, marks in guesses for at, mark in enumerate(marks) if mark == "here"}
    return [found.get(place) for place in range(length)]


def contradicted(code: str, lines: Iterable[Line]) -> list[int]:
    """The rows whose clues would be different if `code` were the secret."""
    return [row for row, line in enumerate(lines) if clue_for(code, line.guess) != line.clue]


def clue_text(clue: Clue) -> str:
    return f"+{clue.plus} -{clue.minus}" if any(clue) else "0"


def read_clue(text: str) -> Clue:
    """Understands `+1 -2`, `+1−2`, `+1`, `-2`, `0` and `sıfır`, or raises `Illegal`."""
    packed = "".join(text.split()).lower().translate(_DASHES)
    if packed in _NOTHING:
        return Clue(0, 0)
    counts = _COUNTS.fullmatch(packed) if packed else None
    if counts is None:
        raise Illegal(_("A clue is written like +1 -2, or 0 for no match"))
    return Clue(int(counts[1] or counts[4] or 0), int(counts[2] or counts[3] or 0))
