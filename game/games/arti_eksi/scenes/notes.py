"""What a player pencils on their sheet while thinking. The rules never see it."""

from typing import Literal, TypeAlias

Mark: TypeAlias = Literal["struck", "circled"] | None

_FOLLOWING: dict[Mark, Mark] = {None: "struck", "struck": "circled", "circled": None}


class Notes:
    def __init__(self, length: int) -> None:
        self.marks: dict[str, Mark] = {}
        self.places = [""] * length
        self._room = 3 if length <= 5 else 2 if length <= 8 else 1  # what one place's square can show

    def cycle(self, symbol: str) -> None:
        self.marks[symbol] = _FOLLOWING[self.marks.get(symbol)]

    def pencil(self, place: int, symbol: str) -> None:
        """Writes a symbol into a place, or rubs it out if it is there."""
        there = self.places[place]
        self.places[place] = there.replace(symbol, "") if symbol in there else (there + symbol)[-self._room :]
