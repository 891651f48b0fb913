"""Something on a card that trips one runner up."""

from collections.abc import Iterable

from msgspec import Struct

from game.games.obake.rules.card import Item
from game.games.obake.rules.decks import Deck


class Confusion(Struct, frozen=True, omit_defaults=True):
    """A pictured colour, a pictured shape, that shape in that colour, or else the key of the answer."""

    colour: str = ""
    shape: str = ""
    piece: str = ""  # whose key is the answer
    slip: str = ""  # the piece whose key is usually pressed in its place

    def belongs_to(self, deck: Deck) -> bool:
        named = {self.shape, self.piece, self.slip} - {""}
        known = self.colour in ("", *deck.colours) and named <= set(deck.pieces)
        return known and bool(self.colour or self.shape or self.piece)

    def hits(self, items: Iterable[Item], piece: str) -> bool:
        """Whether it is on a card with these items, whose answer is this piece's key."""
        if self.piece:
            return piece == self.piece
        return any(self.colour in ("", colour) and self.shape in ("", shape) for colour, shape in items)
