"""Awards for what really happened in a party. A match reports each seat's feats."""

from collections.abc import Callable

from msgspec import Struct

from game.core.language import N_, ngettext


class Award(Struct, frozen=True):
    key: str  # as a saved party stores it
    title: str  # marked with N_
    icon: str
    text: Callable[[float], str]  # a feat in words
    lowest: bool = False  # the lowest single feat wins, and not the highest total
    teasing: bool = False
    memorable: bool = False  # it tells of what players did to each other, so a show prefers it


def counted(phrase: Callable[[int], str]) -> Callable[[float], str]:
    return lambda value: phrase(int(value)).format(count=int(value))


# More than one game gives these.
CODEBREAKER = Award(
    "codebreaker",
    N_("Sharpest codebreaker"),
    "medal",
    counted(lambda count: ngettext("After {count} clue", "After {count} clues", count)),
    lowest=True,
)
BUTTERFINGERS = Award(
    "butterfingers",
    N_("Butterfingers"),
    "hand",
    counted(lambda count: ngettext("{count} wrong answer", "{count} wrong answers", count)),
    teasing=True,
)
