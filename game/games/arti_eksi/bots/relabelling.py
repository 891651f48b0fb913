"""Renaming the digits 1 to 9, and reordering every place but the first, changes no clue."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from game.core.chance import Stream
from game.games.arti_eksi.rules.codes import DIGITS


class Relabelling(NamedTuple):
    digits: str  # what 0, 1, 2 and so on become
    places: tuple[int, ...]  # where each place's digit comes from

    @classmethod
    def draw(cls, length: int, stream: Stream) -> "Relabelling":
        return cls("0" + "".join(stream.shuffled(DIGITS[1:])), (0, *stream.shuffled(range(1, length))))

    def apply(self, code: str) -> str:
        return "".join(self.digits[int(code[place])] for place in self.places)

    def undo(self, code: str) -> str:
        return "".join(str(self.digits.index(code[self.places.index(place)])) for place in range(len(code)))


def relabellings(length: int, sources: Sequence[str], targets: Sequence[str]) -> Iterator[Relabelling]:
    """For each order of places that allows it, one way to turn each source into its target.

    Digits that appear nowhere keep their order, so equal lists give no change as the first way.
    """
    for rest in permutations(range(1, length)):
        places = (0, *rest)
        pairs = {("0", "0")}
        for source, target in zip(sources, targets, strict=True):
            pairs.update(zip((source[place] for place in places), target, strict=True))
        names = dict(pairs)
        if len(pairs) == len(names) == len(set(names.values())):
            spare = (digit for digit in DIGITS if digit not in names.values())
            yield Relabelling("".join(names.get(digit) or next(spare) for digit in DIGITS), places)
