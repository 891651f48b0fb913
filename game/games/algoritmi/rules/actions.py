"""What the players and the host can do."""

from typing import TypeAlias

from game.core.choosing import Pick
from game.core.match import Action, SeatAction
from game.games.algoritmi.rules.card import Answer, Pair
from game.games.algoritmi.rules.stored_card import StoredCard


class Choose(SeatAction, frozen=True, tag="choose"):
    test: int  # the opening test's place in the pile, from 0


class Claim(SeatAction, frozen=True, tag="claim"):
    """In a race, takes the next free turn."""


class Place(SeatAction, frozen=True, tag="place"):
    answer: Answer


class Reveal(SeatAction, frozen=True, tag="reveal"):
    """The gamemaster starts the machine."""


class Deal(Action, frozen=True, tag="deal"):
    card: StoredCard | None = None  # given where the round's card is made only now


class Offer(Action, frozen=True, tag="offer"):
    """Turns up the next test, when all pick together."""

    answers: tuple[Answer, ...]  # from the left


class Next(Action, frozen=True, tag="next"):
    """Moves on from a text or an animation."""


class Hold(Action, frozen=True, tag="hold"):
    """The story or the explanation stays until `Next`."""


class TimeUp(Action, frozen=True, tag="time_up"):
    pass


class TellStory(SeatAction, frozen=True, tag="story"):
    """In the puzzle book, asks for a story that was held back."""


class AskExam(SeatAction, frozen=True, tag="got_it"):
    pass


class SetExam(Action, frozen=True, tag="set_exam"):
    pairs: tuple[Pair, ...]  # none if the card turned out to have no exam


_PuzzleAction: TypeAlias = TellStory | AskExam | SetExam
AlgoritmiAction: TypeAlias = (
    _PuzzleAction | Choose | Claim | Place | Pick | Reveal | Deal | Offer | Next | Hold | TimeUp
)
