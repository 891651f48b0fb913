"""What the room sees happen in a table game or a speedrun."""

from typing import TypeAlias

from game.core.choosing import Answered, Offered, Picked
from game.core.match import Cue, Event


class Pressed(Event, frozen=True, tag="press"):
    seat: int
    action: str
    within_ms: float


class CardShown(Event, frozen=True, tag="card_shown"):
    card: str


class Judged(Event, frozen=True, tag="verdict"):
    answer: str
    winners: tuple[int, ...]
    reactions_ms: tuple[float | None, ...]  # for each seat
    scores: tuple[int, ...]


class Ruled(Event, frozen=True, tag="ruled"):
    seat: int  # who shouted
    upheld: bool


class WaitBegan(Cue, frozen=True):
    pass


class FalseStart(Cue, frozen=True):
    seat: int


class Mistake(Cue, frozen=True):
    seat: int


class ShoutBegan(Cue, frozen=True):
    pass


class DoubleBegan(Cue, frozen=True):
    pass


class BoutBegan(Cue, frozen=True):
    pass


class SpotMoved(Cue, frozen=True):
    pass


class PlayOffBegan(Cue, frozen=True):
    pass


class SplitEnded(Cue, frozen=True):
    pass


ObakeEvent: TypeAlias = (
    Pressed
    | CardShown
    | Judged
    | WaitBegan
    | FalseStart
    | Mistake
    | SpotMoved
    | PlayOffBegan
    | SplitEnded
    | Offered
    | Picked
    | Answered
    | Ruled
    | ShoutBegan
    | DoubleBegan
    | BoutBegan
)
