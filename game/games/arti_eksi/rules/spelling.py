"""Letters as their readers count them, and one spelling for all the ways to write a word."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

ANY_LANGUAGE = "und"  # a player's list that is not Turkish
# Replays of version 1 name a player's list "", and must keep the clues that they had.
_CASE_ONLY = ("en", "tr", "")

_LETTER = r"\X"
_JOINER = r"[^\p{GCB=Other}\p{GCB=LV}\p{GCB=LVT}\p{GCB=LF}\p{GCB=Control}]"
_WORD = r"(?:\p{L}\p{M}{0,4})+"
_DOTTED_I = "i\N{COMBINING DOT ABOVE}"  # what İ becomes outside Turkish
_CIRCUMFLEXES = str.maketrans("âîû", "aiu")
_FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_OTHER_SHAPES = "[\ufb00-\ufdff\ufe70-\ufefc\uff00-\uffef]+"  # ligatures, half and full widths
_GREEK = "[\u0370-\u03ff\u1f00-\u1fff][\u0300-\u03ff\u1f00-\u1fff]*"
_ACCENT = "[\u0300-\u036f]"
_OPTIONAL = (
    r"[\p{Cf}\N{ARABIC TATWEEL}\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"  # vowel points
    r"|(?<=\p{Cyrillic})\u0301"  # a stress mark
)
_SAME_LETTER = {
    **{code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)},  # katakana as hiragana
    **{ord(final): ord(usual) for usual, final in _FINAL_FORMS.items()},
}
_GEORGIAN = range(0x10D0, 0x1100)


@cache
def _compiled(pattern: str) -> "regex.Pattern[str]":
    import regex  # slow to import, and numbers and English never need it

    return regex.compile(pattern)


def letters(text: str) -> Sequence[str]:
    """A consonant and its vowel signs are one letter, as in कि or น้ำ."""
    return _compiled(_LETTER).findall(text) if has_joined_letters(text) else text


def has_joined_letters(text: str) -> bool:
    return not text.isascii() and max(text) >= "\u0300" and _compiled(_JOINER).search(text) is not None


def is_word(text: str) -> bool:
    return text.isalpha() or (not text.isascii() and _compiled(_WORD).fullmatch(text) is not None)


def fold(text: str, language: str) -> str:
    """One spelling for every way to write the same letters. The system's locale plays no part."""
    text = unicodedata.normalize("NFC", text)
    if language == "tr":
        text = text.replace("I", "ı")
    if language in _CASE_ONLY or text.isascii():
        text = text.casefold()
    else:
        text = _compiled(_OTHER_SHAPES).sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), text)
        text = _compiled(_GREEK).sub(
            lambda word: _compiled(_ACCENT).sub("", unicodedata.normalize("NFD", word[0])), text
        )
        # `casefold` would make ß two letters.
        text = _compiled(_OPTIONAL).sub("", text.lower()).translate(_SAME_LETTER)
    text = unicodedata.normalize("NFC", text.replace(_DOTTED_I, "i"))
    return text.translate(_CIRCUMFLEXES) if language == "tr" else text


def written(code: str) -> str:
    """A whole folded word, with the form that Greek and Hebrew give its last letter."""
    return code[:-1] + _FINAL_FORMS.get(code[-1:], code[-1:])


def capitals(text: str, language: str) -> str:
    """A folded code as the sheet shows it. No letter turns into two, and Georgian has no capitals."""
    if language == "tr":
        text = text.replace("i", "İ")
    return "".join(
        each.upper() if len(each.upper()) == 1 and ord(each) not in _GEORGIAN else each for each in text
    )


def shown(code: str, language: str, length: int) -> Sequence[str]:
    """Each letter of a code, or of the start of one, as its square shows it."""
    return letters(capitals(written(code) if len(letters(code)) == length else code, language))


def from_the_left(code: str, language: str) -> Sequence[str]:
    """The squares of a whole code as they lie on the screen."""
    return shown(code, language, len(letters(code)))[:: -1 if reads_leftward(code) else 1]


def keystrokes(alphabet: Sequence[str]) -> list[str]:
    """The parts that letters are typed from: consonants and signs, or the jamo of Hangul syllables."""
    return sorted({part for each in set("".join(alphabet)) for part in _jamo(each)})


def _jamo(character: str) -> str:
    return unicodedata.normalize("NFD", character) if "가" <= character <= "힣" else character


def reads_leftward(text: str) -> bool:
    return bool(text) and unicodedata.bidirectional(text[0]) in ("R", "AL")
