"""What can be seen at the table. Only someone on a phone can know more than the room does."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.core.choosing import QuestionView
from game.games.algoritmi.rules.board import Pawn, solved_at
from game.games.algoritmi.rules.card import Answer, Card, CardFront, Pair, Test, Trace


class Phase(Enum):
    DEALING = auto()
    STORY = auto()
    CHOOSING = auto()
    PLACING = auto()
    PICKING = auto()  # everyone at once, among offers
    WAITING = auto()  # for the gamemaster's key
    SETTING_EXAM = auto()  # in the puzzle book
    GEARS = auto()
    SCORING = auto()
    EXPLAINING = auto()


@dataclass(frozen=True)
class RoundView:
    number: int  # from 1
    card: CardFront
    gamemaster: int | None
    pairs: tuple[Pair, ...]  # the tests whose answers are out
    played: tuple[tuple[Pawn, ...], ...]  # the pawns on each of those
    tests: tuple[Test, ...]  # face up: the one in play, or the whole pile to choose from
    solution: Card | None  # the whole card, once the round has ended
    first_try: bool | None  # None outside the puzzle book

    def guess(self, place: int) -> Answer | None:
        """In the puzzle book, the player's own answer to the pair at this place."""
        pawns = self.played[place]
        return pawns[0].answer if pawns and self.first_try is not None else None

    def solved(self, seat: int) -> int | None:
        return solved_at(seat, self.pairs, self.played) if self.solution else None


@dataclass(frozen=True)
class TableView:
    phase: Phase
    since: int  # when this phase or turn began
    deadline: int | None
    round: RoundView | None  # None until the first card is dealt
    rounds: int
    host: int | None  # the gamemaster, if that is a person
    scores: tuple[int, ...]
    pawns: tuple[Pawn, ...]
    won: Mapping[int, int]  # by seat, in the test just scored
    queue: tuple[int, ...]  # whose turn it is, and who follows
    late: tuple[int, ...]  # those who ran out of time on this test
    unclaimed: tuple[int, ...]  # in a race, those who are still thinking
    turned_up_at: int
    people_done_at: int | None  # in a race, when the last person claimed a turn
    # When all pick together, from a test's start until the next one:
    question: QuestionView | None = None
    offers: tuple[Answer, ...] = ()
    traces: tuple[Trace, ...] = ()  # of the pairs: with the solution, and at a junior's table as a hint
    secret: bool = False  # all build at once, and `pawns` holds only one's own until all have
    own_card: Card | None = None  # for a gamemaster on a phone
    # In the puzzle book:
    offers_exam: bool = False
    exam_test: int | None = None  # which of an exam's tests is in play, from 1

    @property
    def turn(self) -> int | None:
        return self.queue[0] if self.queue else None
