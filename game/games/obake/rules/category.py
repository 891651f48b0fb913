"""Runs that compare: one deck, its rules and a length."""

from dataclasses import dataclass
from itertools import accumulate

from game.core.errors import WrongOption
from game.core.match import Json, Options, Setup
from game.games.obake.rules.options import card_count, referee_for
from game.games.obake.rules.referee import Referee

GAME = "speedrun"
# What a run is for. Each has its own boards, and so have bots, which may share a person's name.
TIMED, DAILY, DRILL = RUNS = ("timed", "daily", "drill")
BOT = "bot"
LENGTHS = (10, 30)  # on the menu, beside the whole deck


@dataclass(frozen=True)
class Category:
    referee: Referee
    cards: int

    @classmethod
    def of(cls, options: Options) -> "Category":
        return cls(referee_for(options), card_count(options))

    @property
    def options(self) -> dict[str, Json]:
        return {"deck": self.referee.deck.name, "rules": list(self.referee.rules), "cards": self.cards}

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
    def of(cls, setup: Setup) -> "Board":
        return cls(Category.of(setup.options), BOT if setup.seats[0].bot else setup.options.get("run", TIMED))

    @classmethod
    def read(cls, text: str) -> "Board | None":
        """None for a board that only a newer version knows."""
        try:
            run, deck, rules, cards = text.split()
            options = {
                "deck": deck,
                "rules": [] if rules == "none" else rules.split(","),
                "cards": int(cards),
            }
            return cls(Category.of(options), run) if run in (*RUNS, BOT) else None
        except (ValueError, WrongOption):
            return None

    @property
    def has_records(self) -> bool:
        return self.run in (TIMED, DAILY)

    def __str__(self) -> str:
        return f"{self.run} {self.category}"
