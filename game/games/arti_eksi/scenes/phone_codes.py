"""Codes, clues and the keypad as a phone shows them."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.language import _
from game.core.phone_screen import (
    Button,
    Cell,
    Controls,
    Entry,
    Picture,
    Sheet,
    SheetRow,
    Stamp,
    Symbol,
    TextField,
    Token,
)
from game.games.arti_eksi.rules.clue import Clue, Line, Mark, MarkedGuess, known_mark
from game.games.arti_eksi.rules.codes import Numbers, Rules, Words
from game.games.arti_eksi.rules.options import CodeOptions
from game.games.arti_eksi.rules.spelling import capitals, from_the_left, reads_leftward
from game.games.arti_eksi.rules.team import Team
from game.games.arti_eksi.scenes import paper, tokens

GUESS = "guess"
_MOST_KEYS = 32  # a larger alphabet is typed on the phone's own keyboard
_LONGEST_TEXT = 40


def _stamps(clue: Clue) -> tuple[Cell, ...]:
    plus = [Stamp(f"+{clue.plus}", paper.GREEN)] if clue.plus else []
    minus = [Stamp(f"−{clue.minus}", paper.ORANGE, solid=False)] if clue.minus else []
    return (*plus, *minus) or (Stamp("0", paper.BLUE, solid=False),)


def _token(mark: Mark, marks: str | Picture = "") -> Token:
    icon, colour, _pale = tokens.LOOKS[mark]
    return Token(Picture(icon), colour, mark != "here", marks)


@dataclass(frozen=True)
class PhoneCodes:
    rules: Rules
    options: CodeOptions

    def cells(self, code: str) -> tuple[Cell, ...]:
        return tuple(map(self._cell, from_the_left(code, self.rules.language)))

    def sheet(self, lines: Sequence[Line]) -> Sheet:
        if self.options.animals:
            return self.quiz_sheet(lines, ())
        return Sheet(tuple(SheetRow(self.cells(line.guess), _stamps(line.clue)) for line in lines))

    def quiz_sheet(self, lines: Sequence[Line], marks: Sequence[Mark]) -> Sheet:
        """With the big screen's tokens. If there are `marks`, the newest guess alone carries them."""
        if marks:
            return self.marked_sheet([(lines[-1].guess, tuple(marks))])
        rows = (
            SheetRow(self.cells(guess), tuple(map(_token, tokens.of_clue(clue)))) for guess, clue in lines
        )
        return Sheet(tuple(rows))

    def marked_sheet(self, guesses: Sequence[MarkedGuess]) -> Sheet:
        rows = (SheetRow(tuple(map(_token, marks, map(self._cell, guess)))) for guess, marks in guesses)
        return Sheet(tuple(rows))

    def wheel(self, team: Team, index: int) -> Cell:
        """With the mark that its digit is known to get there."""
        digit = team.wheels[index]
        mark = known_mark(digit, index, team.evidence)
        return _token(mark, self._cell(digit)) if mark else self._cell(digit)

    def keypad(
        self,
        draft: object,
        notes: object = "",
        enabled: bool = True,
        action: str = GUESS,
        shortcut: Button | None = None,
    ) -> tuple[Controls, ...]:
        """`draft` names what is being typed, and `notes` the secret that the notes are about."""
        rules = self.rules
        alphabet = rules.alphabet if isinstance(rules, Numbers | Words) else ()
        if not 0 < len(alphabet) <= _MOST_KEYS or reads_leftward(alphabet[0]):
            return (TextField(action, _("Type a word"), "", _LONGEST_TEXT, str(draft)),) if enabled else ()
        order = (*alphabet[1:], alphabet[0]) if isinstance(rules, Numbers) else alphabet
        symbols = tuple(Symbol(each, self._cell(capitals(each, rules.language))) for each in order)
        return (
            Entry(
                action, _("Send"), symbols, rules.length, str(draft), enabled, str(notes), shortcut=shortcut
            ),
        )

    def _cell(self, face: str) -> str | Picture:
        return Picture(f"animals/{face}") if self.options.animals else face
