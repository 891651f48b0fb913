"""The three decks, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.core.language import N_


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    title: str  # marked with N_
    colour_of: Mapping[str, str]  # each piece's true colour, from left to right on the table
    items: int  # on a card
    size: int  # cards in the box
    optional: tuple[str, ...]  # in the order in which they are taught
    standing: tuple[str, ...] = ()  # rules that always hold
    times: tuple[str, ...] = ()  # what each piece's plinth carries

    @cached_property
    def pieces(self) -> tuple[str, ...]:
        return tuple(self.colour_of)

    @cached_property
    def colours(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.colour_of.values()))

    def pieces_in(self, colour: str) -> tuple[str, ...]:
        return tuple(piece for piece, own in self.colour_of.items() if own == colour)

    def time_of(self, piece: str) -> str:
        """Empty in a deck whose plinths carry no times."""
        return self.times[self.pieces.index(piece)] if self.times else ""


BATH = Deck(
    "bath",
    N_("Bathhouse"),
    {"ghost": "white", "towel": "red", "brush": "blue", "frog": "green", "bath": "grey"},
    items=2,
    size=60,
    optional=("frog", "language", "towel"),
)
CLASSIC = Deck(
    "classic",
    N_("Cellar"),
    {"ghost": "white", "chair": "red", "book": "blue", "bottle": "green", "mouse": "grey"},
    items=2,
    size=60,
    optional=("book",),
)
MIDNIGHT = Deck(
    "midnight",
    N_("Clock tower"),
    {
        "ghost": "white",
        "perfume": "red",
        "owl": "red",
        "clock": "blue",
        "torch": "blue",
        "bat": "black",
        "hat": "black",
        "mirror": "green",
        "key": "green",
    },
    items=3,
    size=63,
    optional=("mirror", "owl"),
    standing=("clock",),
    # They rise from left to right, and no two put the hands in like places.
    times=("1:30", "3:00", "4:45", "6:00", "7:15", "8:00", "9:30", "10:10", "11:55"),
)
DECKS = {deck.name: deck for deck in (BATH, CLASSIC, MIDNIGHT)}
