"""What follows from guesses in which each digit has its own mark."""

from functools import lru_cache
from itertools import product

from game.games.arti_eksi.rules.clue import MarkedGuess, known_mark
from game.games.arti_eksi.rules.codes import DIGITS


def digits_on(place: int) -> str:
    return DIGITS if place else DIGITS[1:]


def known_digits(guesses: tuple[MarkedGuess, ...]) -> set[str]:
    """Those that are known to be in the secret."""
    return {guess[at] for guess, marks in guesses for at, mark in enumerate(marks) if mark != "absent"}


def fitting_codes(length: int, guesses: tuple[MarkedGuess, ...]) -> list[str]:
    """Every number that would earn these marks, the smallest first."""
    known = known_digits(guesses)
    places = (
        [digit for digit in digits_on(place) if known_mark(digit, place, guesses) in (None, "here")]
        for place in range(length)
    )
    return ["".join(code) for code in product(*places) if len(used := set(code)) == length and known <= used]


@lru_cache(maxsize=8)  # every frame asks
def possible_digits(length: int, guesses: tuple[MarkedGuess, ...]) -> tuple[frozenset[str], ...]:
    """For each place, the digits that the marks do not rule out."""
    return tuple(map(frozenset, zip(*fitting_codes(length, guesses), strict=True)))
