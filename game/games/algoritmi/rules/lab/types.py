"""The lab's options, actions, events and view."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.core.match import Action, Cue, Event, SeatAction, Summary
from game.core.options import Flag, Options
from game.games.algoritmi.rules.actions import AskExam as AskExam
from game.games.algoritmi.rules.card import EXAM_TESTS as EXAM_TESTS
from game.games.algoritmi.rules.card import Answer, CardType, Pair, Test
from game.games.algoritmi.rules.lab.level import Level

MAX_LEVEL = 99_999
WRONG_COST = 2

HintKind: TypeAlias = Literal["type", "name", "test"]
HINT_COSTS: dict[HintKind, int] = {"type": 1, "name": 1, "test": 2}
Source: TypeAlias = Literal["opening", "experiment", "hint", "exam"]


@dataclass(frozen=True, kw_only=True)
class LabOptions(Options):
    # With neither, it is the player's next level.
    level: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_LEVEL)] | None, Flag("N", f"the level, from 1 to {MAX_LEVEL}", int)
    ] = None
    day: Annotated[
        str | None,
        Flag("YYYY-MM-DD", "the rule of that day", lambda text: date.fromisoformat(text.strip()).isoformat()),
    ] = None


class Experiment(SeatAction, frozen=True, tag="experiment"):
    test: Test


class AskHint(SeatAction, frozen=True, tag="hint"):
    pass


class Predict(SeatAction, frozen=True, tag="predict"):
    answer: Answer


class GiveUp(SeatAction, frozen=True, tag="give_up"):
    pass


class SetTests(Action, frozen=True, tag="set_tests"):
    """The host has chosen an exam. A hint shows the first of its tests."""

    tests: tuple[Test, ...]


LabAction: TypeAlias = Experiment | AskHint | AskExam | Predict | GiveUp | SetTests


class PairShown(Event, frozen=True, tag="pair_shown"):
    test: Test
    answer: Answer
    source: Source
    guess: Answer | None  # in an exam
    experiments: int


class HintGiven(Event, frozen=True, tag="hint_given"):
    hint: HintKind
    experiments: int


class ExamStarted(Event, frozen=True, tag="exam_started"):
    pass


class LevelEnded(Event, frozen=True, tag="level_ended"):
    solved: bool
    experiments: int
    par: int
    stars: int


class Preparing(Cue, frozen=True):
    """The host has begun to look for tests."""


LabEvent: TypeAlias = PairShown | HintGiven | ExamStarted | LevelEnded | Preparing


class LabPhase(Enum):
    EXPERIMENTING = auto()
    FINDING_HINT = auto()
    SETTING_EXAM = auto()
    EXAM = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Entry:
    """A pair on the blackboard, and how it came there."""

    pair: Pair
    source: Source
    guess: Answer | None = None

    @property
    def missed(self) -> bool:
        return self.guess not in (None, self.pair.answer)


class LabSummary(Summary, frozen=True):
    level: int  # 0 for a day's rule
    day: str | None
    solved: bool
    experiments: int  # with what hints and wrong answers cost
    par: int
    stars: int  # by par; the ladder counts them only on a first try
    first_try: bool
    hints: int
    failed_exams: int
    raced: bool = False  # against a rival, so it is no part of the ladder


@dataclass(frozen=True)
class LabView:
    phase: LabPhase
    since: int
    entries: tuple[Entry, ...]
    summary: LabSummary
    next_hint: HintKind
    type: CardType | None  # None until a hint gives it, as is `name`
    name: str | None
    asked: Test | None  # the exam's test in play
    passed: int  # right answers in this exam
    solution: Level | None  # once the level has ended

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(entry.pair for entry in self.entries)


def stars_for(experiments: int, par: int) -> int:
    return 3 if experiments <= par else 2 if experiments <= 2 * par else 1
