"""Runs that compare: one deck, its rules and a length."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Final

from game.core.errors import WrongOption
from game.core.match import Setup
from game.core.options import read_options
from game.games.obake.rules.options import DealOptions, RunOptions, read_rules
from game.games.obake.rules.referee import Referee

GAME = "speedrun"
# What a run is for. Each has its own boards, and so have bots, which may share a person's name.
TIMED: Final = "timed"
DAILY: Final = "daily"
DRILL: Final = "drill"
RUNS = (TIMED, DAILY, DRILL)
BOT = "bot"
LENGTHS = (10, 30)  # on the menu, beside the whole deck


@dataclass(frozen=True)
class Category:
    referee: Referee
    cards: int

    @classmethod
    def of(cls, options: DealOptions) -> "Category":
        return cls(options.referee, options.card_count)

    @property
    def sizes(self) -> tuple[int, ...]:
        """The cards in each split."""
        size = 5 if self.cards == 10 else 10
        return tuple(min(size, self.cards - first) for first in range(0, self.cards, size))

    @property
    def ends(self) -> tuple[int, ...]:
        """The cards cleared by the end of each split."""
        return tuple(accumulate(self.sizes))

    def __str__(self) -> str:
        return f"{self.referee.deck.name} {','.join(self.referee.rules) or 'none'} {self.cards}"


@dataclass(frozen=True)
class Board:
    category: Category
    run: str = TIMED  # one of RUNS, or BOT

    @classmethod
    def of(cls, setup: Setup[RunOptions]) -> "Board":
        return cls(Category.of(setup.options), BOT if setup.seats[0].bot else setup.options.run)

    @classmethod
    def read(cls, text: str) -> "Board | None":
        """None for a board that only a newer version knows."""
        try:
            run, deck, rules, cards = text.split()
            given = {"deck": deck, "rules": read_rules(rules), "cards": int(cards)}
            options = read_options(DealOptions(), given)
            return cls(Category.of(options), run) if run in (*RUNS, BOT) else None
        except (ValueError, WrongOption):
            return None

    @property
    def has_records(self) -> bool:
        return self.run in (TIMED, DAILY)

    def __str__(self) -> str:
        return f"{self.run} {self.category}"
