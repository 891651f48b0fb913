"""A layout says where each player's keys lie on a shared keyboard, and which buttons a pad uses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.core.controls import GAME_BUTTONS, KEY_ROWS, Control, Key, us_key
from game.core.language import N_, _

# The keys that the players chose in place of the defaults, by the layout's name.
Rebound: TypeAlias = Mapping[str, Sequence[Sequence[Key]]]

_POSITIONS: dict[Control | None, tuple[float, float]] = {
    us_key(label): (column + row / 2, row)
    for row, labels in enumerate(KEY_ROWS)
    for column, label in enumerate(labels)
}
KEYBOARD_MIDDLE = 5  # as `position` counts from the left


def position(key: Control | None) -> tuple[float, float]:
    """Across and down, in keys. Any key outside the four main rows counts as to the right of them."""
    return _POSITIONS.get(key, (14, 2))


def squared_distance(one: Control | None, other: Control | None) -> float:
    (x, y), (to_x, to_y) = position(one), position(other)
    return (x - to_x) ** 2 + (y - to_y) ** 2


@dataclass(frozen=True)
class Layout:
    name: str  # as the settings store it
    title: str  # marked with N_
    places: tuple[str, ...]  # for each player at the keyboard, the US label of the key in each slot
    buttons: tuple[str, ...]  # a pad's button in each slot
    slot_names: Callable[[], Sequence[str]]  # already translated
    homes: str = ""  # for each place, the US label of the key that a seat holds to claim it

    @property
    def home_keys(self) -> list[Key]:
        """They only name the places, so rebinding does not move them."""
        return [us_key(label) for label in self.homes]

    def keys(self, rebound: Rebound) -> list[list[Key]]:
        """For each place, the key in each slot. Rebound keys of another shape are ignored."""
        chosen = rebound.get(self.name, ())
        if list(map(len, chosen)) == list(map(len, self.places)):
            return [list(keys) for keys in chosen]
        return [[us_key(label) for label in labels] for labels in self.places]

    def pad_buttons(self, rebound: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
        """The button in each slot. Rebound buttons that could not be played with are ignored."""
        chosen = rebound.get(self.name, ())
        usable = len(chosen) == len(self.buttons) == len(set(chosen) & set(GAME_BUTTONS))
        return tuple(chosen) if usable and self is not ONE else self.buttons


@dataclass(frozen=True)
class KeyBindings:
    """The keys that each person needs in a match: a layout, and the action in each of its slots."""

    layout: Layout
    actions: tuple[str, ...]
    unused: tuple[str, ...] = ()  # bound, but of no use under these options, so not shown


# In a party, a person's one key is the key that they joined with.
ONE = Layout("one", N_("One key each"), tuple("QPZ/58VM"), ("a",), lambda: [_("Key")])

# For choosing at once. The hands lie side by side along the keyboard's near and far edges.
THREE = Layout(
    "three",
    N_("Three keys each"),
    ("QWE", "IOP", "ZXC", "M,.", "RTY", "VBN"),
    ("x", "a", "b"),
    lambda: [_("Left"), _("Middle"), _("Right")],
    homes="WOX,TB",
)
# The first six lie within the three-key hands, so that nobody moves when a seventh person joins.
TWO = Layout(
    "two",
    N_("Two keys each"),
    ("QW", "OP", "ZX", "M,", "RT", "BN", "YU", "CV"),
    ("x", "b"),
    lambda: [_("Left"), _("Right")],
    homes="WOX,TBUV",
)
