"""The options of the duel, the solo game and the code race."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.core.errors import WrongOption
from game.core.language import N_, _
from game.core.options import OFF_ON, Flag, Options, Row
from game.games.arti_eksi.rules.codes import NUMBER_LENGTHS, WORD_LENGTHS

TurnSeconds: TypeAlias = Literal[0, 15, 30, 45, 60, 90, 120]

# The mode fills in these rows' choices, and reads this flag.
WORDS_ROW = Row(
    N_("Play with"),
    hint=N_("Drop a word list or a spreadsheet (.csv) on this window to add your own"),
    order=-1,
)
LENGTH_ROW = Row(N_("Length"))
TIMER_ROW = Row(N_("Turn timer"), hint=N_("When it runs out, the turn passes"))
WORDS_FLAG = Flag(
    "tr|en|fi|ja|FILE", "play with Turkish, English, Finnish or Japanese words, or a list of your own"
)

_HINT_ROW = Row(N_("Hints"), OFF_ON, N_("Warns when a guess contradicts an earlier clue"))


@dataclass(frozen=True, kw_only=True)
class CodeOptions(Options):
    """What a secret is made of. All three modes share these."""

    length: Annotated[int, LENGTH_ROW, Flag("N", "3 to 10 digits, or 4 or 5 letters", int)] = 4
    words: Annotated[str, WORDS_ROW, WORDS_FLAG] = ""  # empty for numbers, else a language or a file's path

    def check_length(self, digits: range = NUMBER_LENGTHS) -> None:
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
