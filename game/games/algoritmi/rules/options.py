"""Algoritmi's options."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.core.language import N_
from game.core.options import Flag, Options, Row, Worth
from game.games.algoritmi.rules.board import FIRST_BONUS
from game.games.algoritmi.rules.card import DIFFICULTIES, Difficulty
from game.games.algoritmi.rules.stored_card import StoredCard

FEWEST_ROUNDS = 4
MAX_ROUNDS = 99
TABLE_SEATS = 7  # the most that can take turns clockwise

Turns: TypeAlias = Literal["clockwise", "race", "together", "secret"]
Tempo: TypeAlias = Literal["table", "show", "burst"]


def _read_rounds(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


# The mode reads this flag's file, and fills in the choices of these rows.
CARD_FLAG = Flag("NUMBER|FILE", "one card, by its number or its .tmx file")
PILE_ROW = Row(
    N_("Cards"),
    {
        "order": N_("In order"),
        "shuffled": N_("Shuffled"),
        "own": N_("Our own first"),
        "fresh": N_("Old rules, new tests"),
        "endless": N_("Invented rules"),
        "pictures": N_("Picture cards"),
    },
    N_("Cards that one of you has met are skipped. The pile never runs out."),
)
ROUNDS_ROW = Row(N_("Rounds"))
BRING_ROW = Row(N_("{name} brings"), {None: N_("No card")})
TIMER_ROW = Row(N_("Turn timer"), {0: N_("Off")})

_MIXES = {
    DIFFICULTIES: N_("All"),
    ("easy",): N_("Easy only"),
    ("easy", "normal"): N_("Easy and normal"),
    ("normal",): N_("Normal only"),
    ("normal", "hard"): N_("Normal and hard"),
    ("hard",): N_("Hard only"),
}

# The file name of the card that a seat brings for its turn as gamemaster.
_Brought: TypeAlias = Annotated[str | None, BRING_ROW]


@dataclass(frozen=True, kw_only=True)
class AlgoritmiOptions(Options):
    card: Annotated[int | StoredCard | None, CARD_FLAG] = None  # if given, the game is this one round
    pile: Annotated[Literal["order", "shuffled", "own", "fresh", "endless", "pictures"], PILE_ROW] = "order"
    difficulties: Annotated[tuple[Difficulty, ...], Meta(min_length=1), Row(N_("Difficulty"), _MIXES)] = (
        DIFFICULTIES
    )
    rounds: Annotated[
        int,
        Meta(ge=0, le=MAX_ROUNDS),
        ROUNDS_ROW,
        Flag("N", f"the number of rounds, from 1 to {MAX_ROUNDS}", _read_rounds),
    ] = 0  # 0 stands for `usual_rounds`
    gamemaster: Annotated[
        Literal["computer", "rotate"],
        Row(
            N_("Gamemaster"),
            {"computer": N_("The computer"), "rotate": N_("We take turns")},
            N_("The gamemaster reads the story, reveals the answers and does not score."),
        ),
        Flag("computer|rotate", "the gamemaster is the computer, or rotate"),
    ] = "computer"
    bring_0: _Brought = None
    bring_1: _Brought = None
    bring_2: _Brought = None
    bring_3: _Brought = None
    bring_4: _Brought = None
    bring_5: _Brought = None
    bring_6: _Brought = None
    bring_7: _Brought = None
    announce: Annotated[
        bool, Row(N_("Type and difficulty"), {True: N_("Announced"), False: N_("Kept secret")})
    ] = True
    turns: Annotated[
        Turns,
        Row(
            N_("Turns"),
            {
                "clockwise": N_("Clockwise"),
                "race": N_("A race"),
                "together": N_("All together"),
                "secret": N_("In secret"),
            },
            N_("In a race, press your key to place next. All together, everyone picks an answer at once."),
        ),
        Flag(
            "clockwise|race|together|secret",
            "place pawns in turn or in a race, all pick at once, or build on phones",
        ),
    ] = "clockwise"
    race: bool = False  # how version 1 stored `turns`; the mode's `validate` converts it
    offers: Literal[2, 3] = 3  # when all pick together; `validate` sets it from the seats
    tempo: Tempo = "table"  # when all pick together
    staged: bool = False  # a show's large machine works on each test, which takes longer; for picture cards
    worth: Worth = 1  # multiplies each test's points
    bonus: Worth = FIRST_BONUS  # for the quickest, when all pick together
    timer: Annotated[int, Meta(ge=0, le=600), TIMER_ROW] = 0  # seconds for a turn
    wait: bool = False  # the story and the explanation stay until a key is pressed
    hold_story: bool = False  # in the puzzle book, until the player asks for it
    keep_place: bool = False  # in the puzzle book, a card that was left goes on from there
    skip: tuple[int, ...] = ()  # numbers of printed cards to leave out
    first_rule: int | None = None  # picture cards take their rules in turn from here, so none comes twice
    only: tuple[int, ...] = ()  # if given, the numbers of the printed cards to deal from

    @property
    def brought(self) -> tuple[str | None, ...]:
        """By seat."""
        first = self.bring_0, self.bring_1, self.bring_2, self.bring_3
        return *first, self.bring_4, self.bring_5, self.bring_6, self.bring_7

    @property
    def rotating(self) -> bool:
        return self.gamemaster == "rotate"

    def usual_rounds(self, seats: int) -> int:
        if self.rotating:  # everyone is gamemaster equally often
            return -(-FEWEST_ROUNDS // seats) * seats
        return max(FEWEST_ROUNDS, seats)
