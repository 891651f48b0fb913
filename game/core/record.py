"""What is kept of a match: a replay that can be played again, and a record to look up."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from game.core.codec import Json, WrongField, decode
from game.core.match import Action, AnySetup, Timed

T = TypeVar("T")


@dataclass(frozen=True)
class Replay:
    setup: AnySetup
    dealt: object  # the cards and secrets, so that it plays whatever becomes of the dealer
    actions: tuple[Timed[Action], ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Record:
    game: str
    board: str  # the mode's own name for matches that compare, such as a speedrun category
    ended_at: float  # seconds since 1970, UTC
    names: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    options: Json  # as stored; `summary_as` gives the summary its type
    summary: Json
    finished: bool = True  # False for an abandoned attempt, which has no replay
    replay: Path | None = None

    def summary_as(self, kind: type[T]) -> T | None:
        try:
            return decode(self.summary, kind)
        except WrongField:
            return None


class Alike(Struct, Generic[T], frozen=True, gc=False):
    """Records that have the same players and the same summary."""

    names: tuple[str, ...]
    summary: T
    count: int
    first_at: float  # when the first and the last of them ended
    last_at: float


class PlayerData(Protocol):
    """What a dealer may consult of the player's own things."""

    @property
    def folder(self) -> Path:
        """The data folder, which need not exist yet."""

    def history(
        self,
        game: str | None = None,
        *,
        board: str | None = None,
        player: str | None = None,
        attempts: bool = False,
        last: int | None = None,
    ) -> list[Record]:
        """Records, oldest first. `player` names the first seat; `attempts` adds abandoned ones."""

    def summaries(self, game: str, kind: type[T]) -> Sequence[Alike[T]]:
        """All of a game's records, abandoned ones too, in the order in which each summary first came.

        It is far quicker than `history` over many records. `kind` may hold just the fields that are needed.
        """

    def warn(self, message: str) -> None:
        """Tells the player of a fault that does not stop play."""
