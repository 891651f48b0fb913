"""The code quiz as a way to play."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.chance import Stream
from game.core.choosing import offer_bindings, offer_count
from game.core.language import N_, _
from game.core.layouts import KeyBindings
from game.core.match import Seat, Setup
from game.core.mode import Lesson
from game.core.record import PlayerData
from game.games.arti_eksi.bots.quiz_dealer import deal_sheet, one_clue_sheet, practice_sheet
from game.games.arti_eksi.bots.quiz_player import PROFILES, QuizBot
from game.games.arti_eksi.content import variant
from game.games.arti_eksi.mode import CodeMode
from game.games.arti_eksi.rules.codes import WORD_LENGTHS
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.rules.quiz import (
    MOST_CLUES,
    Quiz,
    QuizAction,
    QuizDeal,
    QuizEvent,
    QuizSheet,
    QuizView,
)

MARKED_CLUES = 2  # for each secret of a marked quiz that has several


def _one_clue_sheets(setup: Setup[QuizOptions]) -> tuple[QuizSheet, ...]:
    options = setup.options
    return tuple(
        one_clue_sheet(options.length, options.offers, Stream(setup.seed, "quiz", number), questions)
        for number, questions in enumerate([1] * options.practice + [MARKED_CLUES] * options.count)
    )


class QuizMode(CodeMode[QuizOptions, QuizDeal, QuizAction, QuizEvent, QuizView]):
    name = "code-quiz"
    title = N_("Code quiz")
    tagline = N_("Which code fits every clue? Everyone picks at once")
    seats = range(1, 9)
    usual_seats = 3
    digits = range(3, 6)  # nobody checks a longer number in their head
    defaults = QuizOptions()
    deal_type = QuizDeal
    action_type = QuizAction

    def validate(self, options: QuizOptions, seats: Sequence[Seat]) -> QuizOptions:
        length = options.length or (WORD_LENGTHS if options.words else self.digits)[0]
        offers = 2 if offer_count(seats) == 2 else options.offers
        if options.words or length > 4:
            options = replace(options, practice=False, marked=False, gentle=False, one_clue=False)
        return super().validate(replace(options, length=length, offers=offers), seats)

    def deal(self, setup: Setup[QuizOptions], player_data: PlayerData) -> QuizDeal:
        options, codes = setup.options, variant.codes_for(setup.options)
        if options.one_clue:
            return QuizDeal(codes.language, _one_clue_sheets(setup))
        sheets = (
            [practice_sheet(codes.length, options.offers, Stream(setup.seed, "practice"))]
            if options.practice
            else []
        )
        clues = MARKED_CLUES if options.marked and options.count > 1 else MOST_CLUES
        for number in range(options.count):
            stream, marked = Stream(setup.seed, "quiz", number), options.is_marked(len(sheets))
            sheets.append(deal_sheet(codes, options.offers, stream, marked, clues))
        return QuizDeal(codes.language, tuple(sheets))

    def start(self, setup: Setup[QuizOptions], dealt: QuizDeal, player_data: PlayerData | None) -> Quiz:
        return Quiz(setup, variant.rules_for(setup.options, dealt.language, player_data), dealt)

    def bot(self, setup: Setup[QuizOptions], seat: int, stream: Stream) -> QuizBot:
        return QuizBot(seat, PROFILES[setup.seats[seat].bot or "normal"], stream)

    def lessons(self, options: QuizOptions) -> list[Lesson]:
        if options.one_clue:
            line = _("Look at the lit animal. Pinned? Pick the row with it. Crossed out? The row without it.")
            return [Lesson(f"{self.name}-one-clue", _("Crack the safe"), (line,))]
        if options.is_marked(0):
            lines = (
                _("The safe has a secret code. These marks are your clues."),
                _("Pick the code that fits every mark."),
            )
        else:
            lines = (
                _("A clue says how many of a guess are right, but not which."),
                _("Pick the code that fits every clue."),
            )
        return [Lesson(f"{self.name}-animals" if options.animals else self.name, _("Crack the safe"), lines)]

    def brief_lessons(self, setup: Setup[QuizOptions]) -> list[Lesson]:
        if setup.options.one_clue:
            return self.lessons(setup.options)
        line = _("Pick the code that fits the marks, and we try it on the safe.")
        return [replace(each, lines=(line,)) for each in self.lessons(setup.options)]

    def bindings(self, options: QuizOptions) -> KeyBindings:
        return offer_bindings(options.offers)

    def trial(self, options: QuizOptions) -> QuizOptions:
        return replace(options, count=1, practice=False)


QUIZ = QuizMode()
