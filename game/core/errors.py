"""Errors whose message is fit to show to a player as it stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Refusal(Exception):
    """Something cannot be done, and the message names the cause."""


class Illegal(Refusal):
    """The rules forbid an action. The match is exactly as it was before."""


class WrongOption(Refusal):
    """A match cannot be set up this way."""


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Puts the file's name before the message of a refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{file}: {refusal}") from None
