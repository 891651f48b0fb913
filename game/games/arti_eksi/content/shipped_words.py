"""The word lists that come with the game. `tools/build_words.py` writes them folded, one word a line."""

from functools import cache
from itertools import chain

from game.core.paths import ASSETS
from game.games.arti_eksi.rules.codes import Words, in_order

FOLDER = ASSETS / "words"


@cache
def entries(language: str, kind: str) -> frozenset[str]:
    """The kinds are secrets, guesses and extras."""
    path = FOLDER / f"{language}-{kind}.txt"
    lines = path.read_text("utf-8").splitlines() if kind != "extras" or path.exists() else []
    return frozenset(line for line in lines if not line.startswith("#"))


@cache  # the solver knows a list by its identity
def load(language: str, length: int) -> Words:
    secrets, guesses = (
        tuple(sorted(word for word in entries(language, kind) if len(word) == length))
        for kind in ("secrets", "guesses")
    )
    extras = entries(language, "extras")
    used = set("".join(chain(guesses, extras)))
    return Words(length, language, secrets, guesses, in_order(used, language), extras)
