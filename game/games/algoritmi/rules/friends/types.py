"""The human machine's options, actions, events and view."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from game.core.awards import Award, counted
from game.core.choosing import Pick, Picked, QuestionView
from game.core.language import N_, ngettext
from game.core.match import Action, Cue, Event, Summary
from game.core.options import Flag, Options, Row
from game.core.speech import Speech, SpeechBegan

MIND_READER, OPEN_BOOK, ENIGMA = AWARDS = (
    Award(
        "mind-reader",
        N_("Mind reader"),
        "speech",
        counted(lambda count: ngettext("Knew a friend {count} time", "Knew a friend {count} times", count)),
        memorable=True,
    ),
    Award(
        "open-book",
        N_("Open book"),
        "book",
        counted(lambda count: ngettext("Seen through {count} time", "Seen through {count} times", count)),
        memorable=True,
    ),
    Award(
        "enigma",
        N_("Enigma"),
        "question",
        counted(
            lambda count: ngettext("Fooled a friend {count} time", "Fooled friends {count} times", count)
        ),
        memorable=True,
    ),
)


@dataclass(frozen=True, kw_only=True)
class FriendsOptions(Options):
    # It is even, so that two players are in the machine equally often.
    questions: Annotated[
        int,
        Meta(ge=2, le=24, multiple_of=2),
        Row(N_("Questions"), {6: "6", 12: "12", 18: "18", 24: "24"}),
        Flag("N", "how many questions: an even number from 2 to 24"),
    ] = 12
    offers: Literal[2, 3] = 3  # it follows from the seats
    # A party sets these two, so that a later round goes on where the last one stopped.
    asked: tuple[int, ...] = ()  # question numbers, oldest first
    first_subject: Annotated[int, Meta(ge=0)] | None = None  # counted round the table


class Turn(Struct, frozen=True):
    """A question as it was dealt: a dilemma about its subject, or else a vote."""

    number: int
    subject: int | None
    offers: tuple[int, ...]  # from the left: a dilemma's answers by index, or a vote's nominees by seat


class Advance(Action, frozen=True, tag="advance"):
    """The phase is over."""


class Phase(Enum):
    READY = auto()
    ASKING = auto()
    GUESSES = auto()  # every pick is shown but the subject's
    TRUTH = auto()
    BEST_FRIENDS = auto()


class PhaseBegan(Cue, frozen=True):
    pass


class FriendsAsked(Event, frozen=True, tag="friends_asked"):
    question: int
    subject: int | None
    offers: tuple[int, ...]


class FriendsAnswered(Event, frozen=True, tag="friends_answered"):
    picks: tuple[int | None, ...]
    right: tuple[int, ...]
    scores: tuple[int, ...]


class Outcome(Struct, frozen=True):
    turn: Turn
    picks: tuple[int | None, ...]
    right: tuple[int, ...]  # places among the offers: the subject's pick, or those with the most votes
    knew: tuple[int, ...]  # the seats that guessed the subject's pick, or voted with the room
    changes: tuple[int, ...]  # of the scores

    @property
    def missed(self) -> list[int]:
        """The seats that guessed or voted otherwise."""
        guessed = (seat for seat, pick in enumerate(self.picks) if pick is not None)
        return [seat for seat in guessed if self.right and seat not in (*self.knew, self.turn.subject)]

    @property
    def elected(self) -> list[int]:
        return [self.turn.offers[place] for place in self.right] if self.turn.subject is None else []


class Bond(Struct, frozen=True):
    seats: tuple[int, int]
    count: int  # how often one knew the other, or both voted alike


@dataclass(frozen=True)
class FriendsView:
    phase: Phase
    ends_ns: int
    turn: Turn | None
    question: QuestionView | None
    guesses: tuple[int | None, ...]  # by seat, once they are shown; None for the subject
    outcomes: tuple[Outcome, ...]
    coming: Turn | None  # between questions, so that its pictures can be loaded ahead
    best_friends: Bond | None  # so far
    scores: tuple[int, ...]
    speaker: int | None = None  # during the truth: who is invited to speak about it
    speech: Speech | None = None  # once they have the microphone

    @property
    def asked_again(self) -> bool:
        """The question that is being asked is the last one, about another player."""
        return bool(self.turn and self.outcomes and self.outcomes[-1].turn.number == self.turn.number)


class FriendsSummary(Summary, frozen=True):
    asked: tuple[int, ...]


FriendsAction: TypeAlias = Pick | Advance
FriendsEvent: TypeAlias = PhaseBegan | SpeechBegan | Picked | FriendsAsked | FriendsAnswered
