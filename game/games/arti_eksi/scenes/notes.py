"""What one player pencils on their page while thinking. It is plain data, and the rules never see it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from game.games.arti_eksi.rules.spelling import letters

Mark: TypeAlias = Literal["struck", "circled"]


@dataclass
class Notes:
    marks: dict[str, Mark]  # by digit or letter, oldest first
    places: list[str]  # the symbols pencilled into each place of the secret

    @classmethod
    def blank(cls, length: int) -> "Notes":
        return cls({}, [""] * length)

    def cycle(self, symbol: str) -> None:
        """Strikes a symbol out, then circles it, then clears it."""
        if self.marks.get(symbol) == "circled":
            del self.marks[symbol]
        else:
            self.marks[symbol] = "circled" if symbol in self.marks else "struck"

    def pencil(self, place: int, symbol: str) -> None:
        """Writes a symbol into a place, or rubs it out if it is there."""
        there, length = list(letters(self.places[place])), len(self.places)
        room = 3 if length <= 5 else 2 if length <= 8 else 1  # a longer secret has narrower tiles
        kept = [each for each in there if each != symbol] if symbol in there else [*there, symbol][-room:]
        self.places[place] = "".join(kept)
