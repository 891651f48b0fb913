"""The two kinds of question."""

from enum import IntEnum
from typing import NamedTuple

from game.core.match import Hat


class Temper(IntEnum):
    """A dilemma lists its answers in this order, which is how bots can have a taste."""

    BOLD = 0
    CAREFUL = 1
    ODD = 2


class Dilemma(NamedTuple):
    text: str  # marked with N_; it names its subject as {name}
    answers: tuple[str, str, str]  # marked with N_, or else pictures under assets/art
    topic: str | None = None  # a picture under assets/art that asks the question without words
    scary: bool = False  # it asks for a fear, and not for a favourite

    @property
    def pictured(self) -> bool:
        return self.topic is not None


class Vote(NamedTuple):
    text: str  # marked with N_, as is the winner's title
    title: str
    hat: Hat
    temper: Temper  # of those whom a bot suspects
