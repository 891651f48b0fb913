"""The options of each way to play."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.options import OFF_ON, Flag, Options, Row, Worth
from game.games.arti_eksi.rules.codes import NUMBER_LENGTHS, WORD_LENGTHS

TurnSeconds: TypeAlias = Literal[0, 15, 30, 45, 60, 90, 120]
TalkSeconds: TypeAlias = Literal[15, 30, 45, 60]

ANIMALS_LENGTH = 3

# The mode fills in these rows' choices, and reads this flag.
WORDS_ROW = Row(
    N_("Play with"),
    hint=N_("Drop a word list or a spreadsheet (.csv) on this window to add your own"),
    order=-1,
)
SYMBOLS_ROW = Row(N_("Symbols"), hint=N_("Children play with three animals in place of digits"), order=-1)
LENGTH_ROW = Row(N_("Length"))
TIMER_ROW = Row(N_("Turn timer"), hint=N_("When it runs out, the turn passes"))
TALK_ROW = Row(N_("Turn timer"), hint=N_("When it runs out, the wheels are written as they stand"))
WORDS_FLAG = Flag(
    "tr|en|fi|ja|FILE", "play with Turkish, English, Finnish or Japanese words, or a list of your own"
)

_HINT_ROW = Row(N_("Hints"), OFF_ON, N_("Warns when a guess contradicts an earlier clue"))


@dataclass(frozen=True, kw_only=True)
class CodeOptions(Options):
    """What a secret is made of. All modes share these."""

    length: Annotated[int, LENGTH_ROW, Flag("N", "3 to 10 digits, or 4 or 5 letters", int)] = 4
    words: Annotated[str, WORDS_ROW, WORDS_FLAG] = ""  # empty for numbers, else a language or a file's path

    # Empty leaves it to the table: animals if a junior plays. The rules always see digits.
    symbols: Annotated[
        Literal["", "digits", "animals"], SYMBOLS_ROW, Flag("digits|animals", "what a number is drawn with")
    ] = ""

    @property
    def animals(self) -> bool:
        return self.symbols == "animals" and not self.words

    def check_length(self, digits: range = NUMBER_LENGTHS) -> None:
        if self.animals and self.length != ANIMALS_LENGTH:
            raise WrongOption(_("A code has 3 animals, not {count}").format(count=self.length))
        if self.words and self.length not in WORD_LENGTHS:
            raise WrongOption(_("A word has 4 or 5 letters, not {count}").format(count=self.length))
        if not self.words and self.length not in digits:
            raise WrongOption(
                _("A number has {fewest} to {most} digits, not {count}").format(
                    fewest=digits[0], most=digits[-1], count=self.length
                )
            )


@dataclass(frozen=True, kw_only=True)
class DuelOptions(CodeOptions):
    secrets: Annotated[
        Literal["typed", "computer"],
        Row(
            N_("Secrets"),
            {"typed": N_("We choose"), "computer": N_("Computer picks")},
            N_("A secret is typed masked"),
        ),
    ] = "typed"
    clues: Annotated[
        Literal["computer", "spoken"],
        Row(
            N_("Clues"),
            {"computer": N_("By the computer"), "spoken": N_("Spoken")},
            N_("Spoken: you give the clues, and they are checked at the end"),
        ),
    ] = "computer"
    games: Annotated[
        Literal[1, 2],
        Row(
            N_("Games"),
            {2: N_("A sheet of two"), 1: N_("Just one")},
            N_("On a sheet, each of you starts one game"),
        ),
    ] = 2
    equal_turns: Annotated[
        bool, Row(N_("Equal turns"), OFF_ON, N_("The second player gets a last guess, to draw"))
    ] = False
    hint: Annotated[bool, _HINT_ROW] = False
    timer: Annotated[TurnSeconds, TIMER_ROW] = 0


@dataclass(frozen=True, kw_only=True)
class SoloOptions(CodeOptions):
    daily: Annotated[
        bool,
        Row(
            N_("Secret"),
            {False: N_("A new one"), True: N_("Today's")},
            N_("Today's secret is the same for everyone"),
            order=-2,
        ),
    ] = False
    day: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d$")] | None = None  # of a daily; today in UTC if None
    hint: Annotated[bool, _HINT_ROW] = False


@dataclass(frozen=True, kw_only=True)
class RaceOptions(CodeOptions):
    count: Annotated[
        int,
        Meta(ge=1, le=9),
        Row(
            N_("Secrets to crack"),
            {count: str(count) for count in range(1, 10)},
            N_("Each takes about a minute"),
        ),
    ] = 3


@dataclass(frozen=True, kw_only=True)
class SheetsOptions(CodeOptions):
    marked: bool = (
        False  # as in a show, with numbers of 3 or 4 digits: each digit of a guess gets its own mark
    )
    worth: Worth = 1  # of each guess that a finder has to spare


def _read_length(text: str) -> int:
    if not (length := int(text)):
        raise ValueError(text)
    return length


@dataclass(frozen=True, kw_only=True)
class QuizOptions(CodeOptions):
    # 0 stands for the shortest that the numbers or words allow.
    length: Annotated[int, LENGTH_ROW, Flag("N", "3 to 5 digits, or 4 or 5 letters", _read_length)] = 0
    count: Annotated[
        int, Meta(ge=1, le=9), Row(N_("Secrets to crack"), {count: str(count) for count in range(1, 10)})
    ] = 3
    offers: Literal[2, 3] = 3  # two when seven or eight share the keyboard
    worth: Worth = 1  # multiplies what a pick wins or costs
    # For newcomers, with numbers of 3 or 4 digits:
    practice: bool = False  # a very easy question comes first, and gives no points
    marked: bool = False  # as in a show: each symbol of a guess gets its own mark, and reveals stay longer
    one_clue: bool = False  # for a child: one lit mark tells the right offer, and no symbol must move
    brisk: bool = False  # a race: reveals are short and show each pick's time, and the safe opens large
    gentle: bool = False  # only the first secret's guesses are marked; stored replays have it

    def is_marked(self, sheet: int) -> bool:
        """Whether each symbol of a guess carries its own mark. A practice is sheet 0."""
        return self.animals or self.marked or self.one_clue or sheet < self.practice + self.gentle


@dataclass(frozen=True, kw_only=True)
class TeamOptions(CodeOptions):
    length: Annotated[int, LENGTH_ROW, Flag("N", "3 or 4 digits", int)] = 3
    words: Literal[""] = ""  # wheels spell no words
    turns: Annotated[
        int,
        Meta(ge=1, le=20),
        Row(
            N_("Guesses"),
            {count: str(count) for count in (6, 8, 10, 12)},
            N_("If neither team finds its secret, the better last clue wins"),
        ),
    ] = 8
    seconds: Annotated[TalkSeconds, TALK_ROW] = 30
    hint: Annotated[bool, Row(N_("Hints"), OFF_ON, N_("A tick shows that your wheels fit that clue"))] = True
    keys: Literal[2, 3] = 3  # two when seven or eight share the keyboard
    marked: bool = False  # as in a show: the clues are the quiz's marks, and the first guess is given
    # Of a marked duel: turns grow shorter, solved wheels lock themselves and the ghost gives hints.
    until_cracked: bool = False
    prize: Worth = 1  # for each winner
    mark_points: Annotated[int, Meta(ge=0, le=99)] = (
        0  # for each minus of the last clue, and twice for a plus
    )
