"""Finds the word in one entry, inside its numbering, quotes, count or note."""

import re

from game.games.arti_eksi.rules.codes import WORD_LENGTHS
from game.games.arti_eksi.rules.spelling import ANY_LANGUAGE, fold, is_word, letters

LONGEST = 200  # characters; patterns are not tried on more

_WRAPPING = (
    " \t\"'`“”„‘’«»「」『』[]*_\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}\N{ZERO WIDTH SPACE}\ufeff\x1a\0"
)
MARKER = (
    r"(?:[-–—*+•◦▪■□●○‣·・>→✓✔☐☑①-⑳\uf0b7]+\s*(?:\[[ xX]?\]\s*)?"  # a bullet, perhaps with a tick box
    r"|[#(（]?\d+(?:[.,]\d+)*(?:\s*[-–.):）．、]\s*|\s+)"  # 1. or (1), or a count before the word
    r"|\(?(?:[a-zA-Z]|[ivxIVX]{2,4})[.)]\s+)"  # a) or iv.
)
_MARKER = re.compile(MARKER)
_AFTERWORD = re.compile(r"(?:\s*[:=]\s*|\s+[-–]?\s*)[x×]?\d[\d.,% ]*$|\s*[(（【].*|\s+[/\[].*|[.!?。…]+$")


def bare(entry: str) -> str:
    if entry.isalpha() or len(entry) > LONGEST:
        return entry
    entry = entry.strip(_WRAPPING)
    if marker := _MARKER.match(entry):
        entry = entry[marker.end() :]
    return (_AFTERWORD.sub("", entry) or entry.strip("()（）")).strip(_WRAPPING)


def holds_word(entry: str) -> bool:
    return is_word(fold(bare(entry), ANY_LANGUAGE))


def is_playable(entry: str) -> bool:
    word = fold(bare(entry), ANY_LANGUAGE)
    return is_word(word) and len(letters(word)) in WORD_LENGTHS
