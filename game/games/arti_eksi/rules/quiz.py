"""The code quiz: which offered code fits every clue so far? The right one is the next guess."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from game.core.awards import BUTTERFINGERS, CODEBREAKER, Award
from game.core.choosing import (
    BONUSES,
    RIGHT_POINTS,
    WRONG_POINTS,
    Answered,
    Offered,
    Pace,
    Pick,
    Picked,
    Question,
    QuestionView,
    Reveal,
    ranks_of,
)
from game.core.errors import Illegal
from game.core.match import MS, SECOND, Match, Setup, Timed
from game.games.arti_eksi.rules.actions import HouseGuess, NextGame, TimeUp, require_due
from game.games.arti_eksi.rules.clue import Line, Mark, clue_for, contradicted, marks_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.events import ClueWritten, GameBegan, SecretRevealed
from game.games.arti_eksi.rules.options import QuizOptions
from game.games.arti_eksi.rules.views import CodeView, Lines

MOST_CLUES = 3  # nobody at a party checks more, so the right offer after them is the secret
FIRST_LINE = 800 * MS
TO_CHEER = 1600 * MS  # a reveal in which everyone was right
TO_LEARN = 2500 * MS  # one in which somebody needs to see why not
TO_LEARN_COUNTS = 3200 * MS  # while clues that only count are new
TO_LEARN_MARKS = 4200 * MS  # in a show, where a room reads it from the sofa
PRACTICE_REVEAL = 4000 * MS  # long enough for a newcomer to see why
REST = 1100 * MS  # with the secret showing
BRISK_CHEER, BRISK_LEARN = 1800 * MS, 2800 * MS  # one lit mark needs little explaining
BRISK_REST = 2000 * MS  # while the safe opens
AFTER_MOST = 3 * SECOND

QuizAction: TypeAlias = Pick | HouseGuess | TimeUp | NextGame
QuizEvent: TypeAlias = Offered | Picked | Answered | ClueWritten | SecretRevealed | GameBegan


class QuizSheet(Struct, frozen=True):
    secret: str
    opening: str  # the first guess, which nobody picks
    questions: tuple[tuple[str, ...], ...]  # the offers of each, from the left


class QuizDeal(Struct, frozen=True):
    language: str
    sheets: tuple[QuizSheet, ...]


@dataclass(frozen=True, kw_only=True)
class QuizView(CodeView):
    number: int  # of the sheet, from 0
    practice: bool  # this sheet gives no points
    lines: Lines
    marks: tuple[Mark, ...]  # on the newest guess; only on a marked sheet
    lit: int | None  # the place of the one mark that tells the offers apart, in a quiz with `one_clue`
    offers: tuple[str, ...]
    question: QuestionView | None
    scores: tuple[int, ...]
    secret: str | None  # once it has been written


def pace(length: int, lines: int, patient: bool) -> Pace:
    """Longer codes and more clues take longer to check. A `patient` question waits for everyone."""
    limit = (11 + length * lines // 3) * SECOND
    return Pace(limit, limit if patient else AFTER_MOST)


def drops_marks(options: QuizOptions, sheet: int) -> bool:
    """Whether this is the first sheet whose clues only count, after marked ones."""
    return sheet > 0 and options.is_marked(sheet - 1) and not options.is_marked(sheet)


def right_offers(sheet: QuizSheet, rules: Rules, count: int) -> list[int]:
    """The place of each question's right offer. Raises `Illegal` for a sheet that breaks the rules."""
    if not 0 < len(sheet.questions) <= MOST_CLUES or any(len(offers) != count for offers in sheet.questions):
        raise Illegal("the deal does not fit the options")
    codes = (sheet.secret, sheet.opening, *(code for offers in sheet.questions for code in offers))
    if any(rules.read(code) != code for code in codes):
        raise Illegal("a dealt code is misspelt")
    secret, guess, lines, places = sheet.secret, sheet.opening, [], []
    for offers in sheet.questions:
        lines.append(Line(guess, clue_for(secret, guess)))
        fitting = [place for place, code in enumerate(offers) if not contradicted(code, lines)]
        if len(fitting) != 1 or guess == secret:
            raise Illegal("exactly one offer must fit the clues")
        places.append(fitting[0])
        guess = offers[fitting[0]]
    if guess != secret:
        raise Illegal("the last right offer must be the secret")
    return places


class Quiz(Match[QuizOptions, QuizAction, QuizEvent, QuizView]):
    def __init__(self, setup: Setup[QuizOptions], rules: Rules, dealt: QuizDeal) -> None:
        super().__init__(setup)
        if len(dealt.sheets) != setup.options.practice + setup.options.count:
            raise Illegal("the deal does not fit the options")
        self.rules, self.sheets = rules, dealt.sheets
        self._rights = [right_offers(sheet, rules, setup.options.offers) for sheet in dealt.sheets]
        self.number = 0
        self.lines: list[Line] = []
        self.question: Question | None = None
        self._since = 0
        self._reveals: list[Reveal] = []
        self._fewest_clues: dict[int, int] = {}  # after which each seat was the first to pick a secret

    @property
    def sheet(self) -> QuizSheet:
        return self.sheets[self.number]

    @property
    def practice(self) -> bool:
        return self.number < self.setup.options.practice

    @property
    def _offers(self) -> tuple[str, ...]:
        return self.sheet.questions[len(self.lines) - 1] if self.question else ()

    def due(self) -> Timed[QuizAction] | None:
        if self.over:
            return None
        if not self.question:
            rest = BRISK_REST if self.setup.options.brisk else REST
            wait, action = (rest, NextGame()) if self.lines else (FIRST_LINE, HouseGuess())
            return Timed(self._since + wait, action)
        if reveal := self.question.reveal:
            return Timed(self._since + self._reveal_ns(reveal), HouseGuess())
        return Timed(self.question.closes_ns, TimeUp())

    def _reveal_ns(self, reveal: Reveal) -> int:
        if self.practice:
            return PRACTICE_REVEAL
        if self.setup.options.brisk:
            return BRISK_LEARN if None in reveal.ranks else BRISK_CHEER
        to_learn = TO_LEARN_COUNTS if drops_marks(self.setup.options, self.number) else TO_LEARN
        if self.setup.options.marked:
            to_learn = TO_LEARN_MARKS
        return self.setup.paced(to_learn if None in reveal.ranks else TO_CHEER)

    def view(self, seat: int | None) -> QuizView:
        marked = self.lines and self.setup.options.is_marked(self.number)
        return QuizView(
            rules=self.rules,
            since=self._since,
            over=self.over,
            number=self.number,
            practice=self.practice,
            lines=tuple(self.lines),
            marks=marks_for(self.sheet.secret, self.lines[-1].guess) if marked else (),
            lit=self._lit(),
            offers=self._offers,
            question=self.question.view(seat) if self.question else None,
            scores=tuple(self.scores),
            secret=self.sheet.secret if self.lines and not self.question else None,
        )

    def _lit(self) -> int | None:
        if not (self.setup.options.one_clue and self._offers):
            return None
        earned = zip(*(marks_for(code, self.lines[-1].guess) for code in self._offers), strict=True)
        return next((place for place, marks in enumerate(earned) if len(set(marks)) > 1), None)

    def standings(self) -> list[tuple[int, ...]]:
        """Equal scores are parted by the number of right picks, and then by the time that those took."""
        times = [
            [each.times_ns[seat] or 0 for each in self._reveals if each.ranks[seat] is not None]
            for seat in range(len(self.scores))
        ]
        return [(score, len(own), -sum(own)) for score, own in zip(self.scores, times, strict=True)]

    def right_ranks(self, seat: int) -> list[int]:
        return ranks_of(seat, self._reveals)

    def feats(self, seat: int) -> Mapping[Award, float]:
        feats: dict[Award, float] = {}
        if wrong := sum(each.picks[seat] not in (None, each.right) for each in self._reveals):
            feats[BUTTERFINGERS] = wrong
        if seat in self._fewest_clues:
            feats[CODEBREAKER] = self._fewest_clues[seat]
        return feats

    def _apply(self, t_ns: int, action: QuizAction) -> list[QuizEvent]:
        if isinstance(action, Pick):
            return [*self.question.pick(t_ns, action)] if self.question else []
        require_due(t_ns, action, self.due())
        self._since = t_ns
        if isinstance(action, NextGame):
            self.number, self.lines = self.number + 1, []
            return [GameBegan(), *self._write(t_ns, self.sheet.opening)]
        if not self.question:
            return self._write(t_ns, self.sheet.opening)
        if not (reveal := self.question.reveal):
            worth = 0 if self.practice else self.setup.options.worth
            right, wrong, *bonuses = (worth * each for each in (RIGHT_POINTS, WRONG_POINTS, *BONUSES))
            return [self.question.close(self.scores, right=right, wrong=wrong, bonuses=bonuses)]
        if not self.practice:
            self._reveals.append(reveal)
        return self._write(t_ns, self._offers[reveal.right])

    def _write(self, t_ns: int, guess: str) -> list[QuizEvent]:
        clue = clue_for(self.sheet.secret, guess)
        self.lines.append(Line(guess, clue))
        written, count = ClueWritten(None, guess, *clue), len(self.lines)
        if guess == self.sheet.secret:
            return [written, self._end_sheet()]
        patient = self.practice or (count == 1 and drops_marks(self.setup.options, self.number))
        right, limits = self._rights[self.number][count - 1], pace(self.rules.length, count, patient)
        self.question = Question(self.setup, self.setup.options.offers, right, t_ns, limits)
        return [written, Offered(self._offers)]

    def _end_sheet(self) -> SecretRevealed:
        self.question, self.over = None, self.number == len(self.sheets) - 1
        ranks = () if self.practice else self._reveals[-1].ranks
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 0)
        for seat in winners:
            self._fewest_clues[seat] = min(len(self.lines) - 1, self._fewest_clues.get(seat, MOST_CLUES))
        return SecretRevealed((None,) * len(self.scores), self.sheet.secret, winners, tuple(self.scores))
