"""What may be a secret or a guess: numbers with no repeated digit, or the words of a list."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.language import _
from game.games.arti_eksi.rules.spelling import fold, is_word, letters

DIGITS = "0123456789"
NUMBER_LENGTHS = range(3, 11)
WORD_LENGTHS = range(4, 6)

ALPHABETS = {
    "en": "abcdefghijklmnopqrstuvwxyz",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyz",
    "fi": "abcdefghijklmnopqrstuvwxyzäö",
    "ja": (
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー"
        "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔぁぃぅぇぉっゃゅょ"
    ),
}


@dataclass(frozen=True)
class Numbers:
    length: int
    alphabet: ClassVar[str] = DIGITS
    language: ClassVar[str] = ""

    def read(self, text: str) -> str:
        """The number that `text` spells, or `Illegal` with the rule that it breaks."""
        code = text.strip()
        if not all(symbol in DIGITS for symbol in code):
            raise Illegal(_("Use only the digits 0 to 9"))
        if len(code) != self.length:
            raise Illegal(
                _("The number needs {length} digits, not {count}").format(length=self.length, count=len(code))
            )
        if code[0] == "0":
            raise Illegal(_("The first digit cannot be 0"))
        if len(set(code)) < len(code):
            raise Illegal(_("No digit may repeat"))
        return code

    def draw(self, stream: Stream) -> str:
        first = stream.choice(DIGITS[1:])
        return first + "".join(stream.sample(DIGITS.replace(first, ""), self.length - 1))


@dataclass(frozen=True)
class Letters:
    """Any letters of the right length: all that can be asked of a word without its list."""

    length: int
    language: str  # it says how to `fold`

    def read(self, text: str) -> str:
        code = fold(text.strip(), self.language)
        if code and not is_word(code):
            raise Illegal(_("Use only letters"))
        if (count := len(letters(code))) != self.length:
            raise Illegal(
                _("The word needs {length} letters, not {count}").format(length=self.length, count=count)
            )
        return code


@dataclass(frozen=True)
class Words(Letters):
    secrets: Sequence[str] = field(repr=False)  # folded and sorted
    guesses: Sequence[str] = field(repr=False)  # the same, and every secret is among them
    alphabet: tuple[str, ...] = field(default=(), repr=False)  # the letters that the list uses, in order
    extras: frozenset[str] = field(default=frozenset(), repr=False)  # players may guess these; bots never do

    def read(self, text: str) -> str:
        """The folded word, or `Illegal` with the reason."""
        code = super().read(text)
        if not _among(code, self.guesses) and code not in self.extras:
            raise Illegal(_("That word is not in the list"))
        return code

    def read_secret(self, text: str) -> str:
        code = self.read(text)
        if not _among(code, self.secrets):
            raise Illegal(_("A secret must be a more common word"))
        return code

    def draw(self, stream: Stream) -> str:
        return stream.choice(self.secrets)


def in_order(used: set[str], language: str) -> tuple[str, ...]:
    """Letters in the language's own order, or else in Unicode's."""
    usual = [letter for letter in ALPHABETS.get(language, ALPHABETS["ja"]) if letter in used]
    return (*usual, *sorted(used.difference(usual)))


def _among(word: str, ordered: Sequence[str]) -> bool:
    place = bisect_left(ordered, word)
    return word in ordered[place : place + 1]


Codes: TypeAlias = Numbers | Words
Rules: TypeAlias = Numbers | Letters  # enough to referee, though not to draw a secret
