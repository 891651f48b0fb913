"""A layout says where each player's keys lie on a shared keyboard, and which buttons a pad uses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.core.controls import GAME_BUTTONS, Key, us_key
from game.core.language import N_, _

# The keys that the players chose in place of the defaults, by the layout's name.
Rebound: TypeAlias = Mapping[str, Sequence[Sequence[Key]]]


@dataclass(frozen=True)
class Layout:
    name: str  # as the settings store it
    title: str  # marked with N_
    places: tuple[str, ...]  # for each player at the keyboard, the US label of the key in each slot
    buttons: tuple[str, ...]  # a pad's button in each slot
    slot_names: Callable[[], Sequence[str]]  # already translated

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
)
TWO = Layout(
    "two",
    N_("Two keys each"),
    ("QW", "OP", "ZX", ",.", "ER", "NM", "YU", "CV"),
    ("x", "b"),
    lambda: [_("Left"), _("Right")],
)
