"""Notes where text was drawn, so that tests can find any that is clipped, tiny or overlapping."""

from itertools import combinations
from typing import NamedTuple

from game.engine.box import SCREEN, Box
from game.engine.typeset import SMALLEST


class Mark(NamedTuple):
    text: str
    box: Box  # where the ink is
    size: float
    clipped: bool


def faults(marks: list[Mark]) -> list[str]:
    found = [f"clipped: {mark.text!r}" for mark in marks if mark.clipped]
    found += [f"off the screen: {mark.text!r}" for mark in marks if not SCREEN.covers(mark.box)]
    found += [f"smaller than {SMALLEST}: {mark.text!r}" for mark in marks if mark.size < SMALLEST]
    found += [
        f"overlapping: {one.text!r} and {other.text!r}"
        for one, other in combinations(marks, 2)
        if one.box.inset(1).meets(other.box.inset(1))
    ]
    return found
