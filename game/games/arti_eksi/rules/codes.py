"""What may be a secret or a guess: numbers with no repeated digit, or the words of a list."""

import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeAlias

from game.core.chance import Stream
from game.core.errors import Illegal
from game.core.language import _
from game.games.arti_eksi.rules.packed import Packed

DIGITS = "0123456789"
NUMBER_LENGTHS = range(3, 11)
WORD_LENGTHS = range(4, 6)

ALPHABETS = {"en": "abcdefghijklmnopqrstuvwxyz", "tr": "abcçdefgğhıijklmnoöprsştuüvyz"}

_DOTTED_I = "i\N{COMBINING DOT ABOVE}"  # what İ becomes outside Turkish
_CIRCUMFLEXES = str.maketrans("âîû", "aiu")


def fold(text: str, language: str) -> str:
    """One spelling for every way to write the same letters. The system's locale plays no part."""
    text = unicodedata.normalize("NFC", text)
    if language == "tr":
        text = text.replace("I", "ı")
    text = unicodedata.normalize("NFC", text.casefold().replace(_DOTTED_I, "i"))
    return text.translate(_CIRCUMFLEXES) if language == "tr" else text


def capitals(text: str, language: str) -> str:
    """A folded code as the sheet shows it."""
    return (text.replace("i", "İ") if language == "tr" else text).upper()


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
    language: str  # "tr", "en", or "" for any other

    def read(self, text: str) -> str:
        code = fold(text.strip(), self.language)
        if code and not code.isalpha():
            raise Illegal(_("Use only letters"))
        if len(code) != self.length:
            raise Illegal(
                _("The word needs {length} letters, not {count}").format(length=self.length, count=len(code))
            )
        return code


@dataclass(frozen=True)
class Words(Letters):
    secrets: Sequence[str] = field(repr=False)  # folded and sorted
    guesses: Sequence[str] = field(repr=False)  # the same, and every secret is among them

    @cached_property
    def alphabet(self) -> str:
        """The letters that the list uses, in the language's own order."""
        used = set(self.guesses.text if isinstance(self.guesses, Packed) else "".join(self.guesses))
        usual = [letter for letter in ALPHABETS.get(self.language, "") if letter in used]
        return "".join(usual + sorted(used.difference(usual)))

    def read(self, text: str) -> str:
        """The folded word, or `Illegal` with the reason."""
        code = super().read(text)
        if not _among(code, self.guesses):
            raise Illegal(_("That word is not in the list"))
        return code

    def read_secret(self, text: str) -> str:
        code = self.read(text)
        if not _among(code, self.secrets):
            raise Illegal(_("A secret must be a more common word"))
        return code

    def draw(self, stream: Stream) -> str:
        return stream.choice(self.secrets)


def _among(word: str, ordered: Sequence[str]) -> bool:
    place = bisect_left(ordered, word)
    return word in ordered[place : place + 1]


Codes: TypeAlias = Numbers | Words
Rules: TypeAlias = Numbers | Letters  # enough to referee, though not to draw a secret
