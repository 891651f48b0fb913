"""The layouts that give each piece its own key."""

from game.core.language import N_, _
from game.core.layouts import KeyBindings, Layout
from game.games.obake.rules.actions import keys_of
from game.games.obake.rules.referee import Referee


def _slot_names(pieces: int) -> list[str]:
    return [*(_("Piece {number}").format(number=number + 1) for number in range(pieces)), _("Say")]


FIVE = Layout(
    "five",
    N_("Five pieces"),
    ("ASDFGCV", "JKL;'M,", "12345WE", "890-=OP"),
    ("left", "right", "x", "a", "b", "lb", "rb"),
    lambda: [*_slot_names(5), _("Say foreign")],
)
# The pieces zigzag over two rows of keys, starting in the back row.
NINE = Layout(
    "nine",
    N_("Nine pieces"),
    ("QAWSEDRFTC", "UJIKOLP;[M"),
    ("lb", "left", "up", "down", "right", "x", "y", "a", "b", "rb"),
    lambda: _slot_names(9),
)


def direct_bindings(referee: Referee) -> KeyBindings:
    pieces, keys = referee.deck.pieces, keys_of(referee, spotlight=False)
    unused = tuple(key for key in keys if key not in (*pieces, *referee.say_keys))
    return KeyBindings(FIVE if len(pieces) == 5 else NINE, keys, unused)
