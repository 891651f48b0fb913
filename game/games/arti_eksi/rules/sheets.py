"""Own sheets: everyone cracks the same secret at once, and sees only the clues of the others."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from game.core.awards import CODEBREAKER, Award
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import SECOND, Event, Match, Setup, Timed
from game.games.arti_eksi.rules.actions import Guess, TimeUp, require_due
from game.games.arti_eksi.rules.clue import Clue, Line, Mark, MarkedGuess, clue_for, marks_for
from game.games.arti_eksi.rules.codes import Rules
from game.games.arti_eksi.rules.events import SecretRevealed
from game.games.arti_eksi.rules.options import SheetsOptions
from game.games.arti_eksi.rules.views import CodeView, Lines

MOST_GUESSES = 10
BONUSES = (2, 1)  # for the first to crack it, and the next
FOR_EACH_SYMBOL, FOR_EACH_MARKED_SYMBOL = 40 * SECOND, 30 * SECOND
AFTER_MOST = 30 * SECOND  # what is left for the rest once most people have finished


class SheetsDeal(Struct, frozen=True):
    language: str
    secret: str


class SheetClue(Event, frozen=True, tag="sheet_clue"):
    """It leaves out the guess, which only its own player may know."""

    seat: int
    plus: int
    minus: int


SheetsAction: TypeAlias = Guess | TimeUp
SheetsEvent: TypeAlias = SheetClue | SecretRevealed


@dataclass(frozen=True, kw_only=True)
class SheetsView(CodeView):
    deadline: int
    clues: tuple[tuple[Clue, ...], ...]  # for each seat
    marks: tuple[tuple[tuple[Mark, ...], ...], ...]  # of each seat's guesses, if the match is marked
    finders: tuple[int, ...]  # the first first
    scores: tuple[int, ...]
    own: Lines  # empty in the room's view
    own_since: int  # when the seat last guessed
    secret: str | None  # once the game is over

    def marked_guesses(self, seat: int) -> tuple[MarkedGuess, ...]:
        """Of the seat whose view this is."""
        return tuple((line.guess, marks) for line, marks in zip(self.own, self.marks[seat], strict=False))

    def may_guess(self, seat: int) -> bool:
        return not self.over and seat not in self.finders and len(self.clues[seat]) < MOST_GUESSES


class Sheets(Match[SheetsOptions, SheetsAction, SheetsEvent, SheetsView]):
    def __init__(self, setup: Setup[SheetsOptions], rules: Rules, dealt: SheetsDeal) -> None:
        super().__init__(setup)
        self.rules = rules
        self.secret = rules.read(dealt.secret)
        self.lines: list[list[Line]] = [[] for _seat in setup.seats]
        self.finders: list[int] = []
        self._marks: list[list[tuple[Mark, ...]]] = [[] for _seat in setup.seats]
        each = FOR_EACH_MARKED_SYMBOL if setup.options.marked else FOR_EACH_SYMBOL
        self.deadline = setup.paced(each * rules.length)
        self._guessed_at = [0] * len(setup.seats)

    def due(self) -> Timed[SheetsAction] | None:
        return None if self.over else Timed(self.deadline, TimeUp())

    def view(self, seat: int | None) -> SheetsView:
        return SheetsView(
            rules=self.rules,
            since=0,
            over=self.over,
            deadline=self.deadline,
            clues=tuple(tuple(line.clue for line in lines) for lines in self.lines),
            marks=tuple(map(tuple, self._marks)),
            finders=tuple(self.finders),
            scores=tuple(self.scores),
            own=() if seat is None else tuple(self.lines[seat]),
            own_since=0 if seat is None else self._guessed_at[seat],
            secret=self.secret if self.over else None,
        )

    def feats(self, seat: int) -> Mapping[Award, float]:
        return {CODEBREAKER: len(self.lines[seat]) - 1} if seat in self.finders else {}

    def _apply(self, t_ns: int, action: SheetsAction) -> list[SheetsEvent]:
        if isinstance(action, TimeUp):
            require_due(t_ns, action, self.due())
            return [self._end()]
        seat, guess, lines = action.seat, self.rules.read(action.code), self.lines[action.seat]
        if not self.view(None).may_guess(seat):
            raise Illegal(_("That cannot be done now"))
        if any(line.guess == guess for line in lines):
            raise Illegal(_("You have tried that one"))
        lines.append(Line(guess, clue_for(self.secret, guess)))
        if self.setup.options.marked:
            self._marks[seat].append(marks_for(self.secret, guess))
        self._guessed_at[seat] = t_ns
        if guess == self.secret:
            bonus = BONUSES[len(self.finders)] if len(self.finders) < len(BONUSES) else 0
            self.scores[seat] = (MOST_GUESSES + 1 - len(lines)) * self.setup.options.worth + bonus
            self.finders.append(seat)
        return [SheetClue(seat, *lines[-1].clue), *self._close_in(t_ns)]

    def _close_in(self, t_ns: int) -> list[SheetsEvent]:
        """Bots never hurry people. Half is enough, or one absent guest of two would hold the other up."""
        seats, view = self.setup.seats, self.view(None)
        playing = [seat for seat in range(len(seats)) if view.may_guess(seat)]
        people = [index for index, seat in enumerate(seats) if not seat.bot]
        if people and 2 * sum(seat in playing for seat in people) <= len(people):
            self.deadline = min(self.deadline, t_ns + self.setup.paced(AFTER_MOST))
        return [] if playing else [self._end()]

    def _end(self) -> SecretRevealed:
        self.over = True
        winners = tuple(self.winners()) if self.finders else ()
        return SecretRevealed((None,) * len(self.scores), self.secret, winners, tuple(self.scores))
