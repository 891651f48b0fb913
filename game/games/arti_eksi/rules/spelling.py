"""Letters as their readers count them, and one spelling for all the ways to write a word."""

import re
import unicodedata
from collections.abc import Sequence

import regex

ANY_LANGUAGE = "und"  # a player's list that is not Turkish
# Replays of version 1 name a player's list "", and must keep the clues that they had.
_CASE_ONLY = ("en", "tr", "")

_LETTER = regex.compile(r"\X")
_JOINER = regex.compile(r"[^\p{GCB=Other}\p{GCB=LV}\p{GCB=LVT}\p{GCB=LF}\p{GCB=Control}]")
_WORD = regex.compile(r"(?:\p{L}\p{M}{0,4})+")
_DOTTED_I = "i\N{COMBINING DOT ABOVE}"  # what İ becomes outside Turkish
_CIRCUMFLEXES = str.maketrans("âîû", "aiu")
_FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_OTHER_SHAPES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\uff00-\uffef]+")  # ligatures, half and full widths
_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff][\u0300-\u03ff\u1f00-\u1fff]*")
_ACCENT = re.compile("[\u0300-\u036f]")
_OPTIONAL = regex.compile(
    r"[\p{Cf}\N{ARABIC TATWEEL}\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"  # vowel points
    r"|(?<=\p{Cyrillic})\u0301"  # a stress mark
)
_SAME_LETTER = {
    **{code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)},  # katakana as hiragana
    **{ord(final): ord(usual) for usual, final in _FINAL_FORMS.items()},
}
_GEORGIAN = re.compile("[\u10d0-\u10ff]")


def letters(text: str) -> Sequence[str]:
    """A consonant and its vowel signs are one letter, as in कि or น้ำ."""
    return _LETTER.findall(text) if has_joined_letters(text) else text


def has_joined_letters(text: str) -> bool:
    return not text.isascii() and _JOINER.search(text) is not None


def is_word(text: str) -> bool:
    return text.isalpha() or _WORD.fullmatch(text) is not None


def fold(text: str, language: str) -> str:
    """One spelling for every way to write the same letters. The system's locale plays no part."""
    text = unicodedata.normalize("NFC", text)
    if language == "tr":
        text = text.replace("I", "ı")
    if language in _CASE_ONLY or text.isascii():
        text = text.casefold()
    else:
        text = _OTHER_SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), text)
        text = _GREEK.sub(lambda word: _ACCENT.sub("", unicodedata.normalize("NFD", word[0])), text)
        text = _OPTIONAL.sub("", text.lower()).translate(_SAME_LETTER)  # `casefold` would make ß two letters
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
        each.upper() if len(each.upper()) == 1 and not _GEORGIAN.match(each) else each for each in text
    )


def reads_leftward(text: str) -> bool:
    return bool(text) and unicodedata.bidirectional(text[0]) in ("R", "AL")
