"""What a match leaves behind: its summary in the records, and its awards in a party."""

from msgspec import Struct

from game.core.awards import Award, counted
from game.core.language import N_, ngettext
from game.core.match import Summary

LONE_PAWN = Award(
    "lone",
    N_("The only one right"),
    "star",
    counted(lambda count: ngettext("Won {count} point that way", "Won {count} points that way", count)),
)
COPYCAT = Award(
    "copycat",
    N_("Best copycat"),
    "heart",
    counted(lambda count: ngettext("{count} point copied", "{count} points copied", count)),
)


class CardResult(Struct, frozen=True, omit_defaults=True):
    key: str | None
    number: int
    tests: int
    solved: tuple[int | None, ...]  # by seat: the test from which every pawn was right
    paused: bool = False  # a puzzle that was left, and will go on from there


class AlgoritmiSummary(Summary, frozen=True):
    people: tuple[int, ...]
    cards: tuple[CardResult, ...]  # those of which at least one answer was seen
    lone: tuple[int, ...]  # by seat: points won as the only right pawn
    copied: tuple[int, ...]  # by seat: points won behind another pawn
