"""What a game offers on the Today screen, and on a player's page."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from game.core.record import PlayerData

if TYPE_CHECKING:
    from game.core.game import AnyMatchPlan

Mark: TypeAlias = Literal["hit", "try", "miss", "star"]


class Attempt(NamedTuple):
    """One try at a day's challenge. It is shared, so it holds nothing of the cards or the secret."""

    day: str  # as 2026-12-31
    ended_at: float
    score: int | None  # lower is better; None if the player failed or gave up
    marks: tuple[Mark, ...]
    finished: bool = True  # False if the player walked away


class Challenge(Struct, frozen=True, eq=False):
    title: str  # marked with N_, as is `blurb`
    blurb: str
    plan: Callable[[str], "AnyMatchPlan"]  # for a day; the deal must depend on nothing else
    attempts: Callable[[PlayerData, str], Iterable[Attempt]]  # of the player with this name, oldest first
    score_text: Callable[[int], str]
    bands: tuple[int, ...]  # the highest score in each column of the spread, but for the last
    band_text: Callable[[int], str] = str
    results: bool = False  # whether the mode's results screen follows. It must not offer to start over


class Best(NamedTuple):
    """A line on a player's page."""

    label: str  # already translated, as is `value`
    value: str
    icon: str = ""  # a name under assets/art/icons
    colour: str = ""  # of the icon; gold unless given
