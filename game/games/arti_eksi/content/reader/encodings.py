"""Turns a list's bytes into text. An older encoding is told by which one spells likely words."""

import codecs
import re
import unicodedata
from functools import cache
from math import log
from pathlib import Path
from typing import NamedTuple

from game.core.errors import Refusal
from game.core.language import _, language
from game.storage import files

_WESTERN = ("cp1252", "mac_roman", "cp850")
_CENTRAL = ("cp1250", "iso8859_2")
_BALTIC = ("cp1257",)

# Each language's encodings, and its letters beyond ASCII with the commonest first.
_LANGUAGES: dict[str, tuple[tuple[str, ...], str]] = {
    "fi": (_WESTERN, "äöå"),
    "sv": (_WESTERN, "äåöé"),
    "da": (_WESTERN, "åøæé"),
    "de": (_WESTERN, "üäöß"),
    "fr": (_WESTERN, "éèêàçâôîûùïëœ"),
    "es": (_WESTERN, "óíáéñúü"),
    "pt": (_WESTERN, "ãçáéíóêúõâôà"),
    "it": (_WESTERN, "àèòùìé"),
    "is": (("cp1252",), "ðáíóæöþúéý"),
    "tr": (("cp1254", "cp857"), "ıüşçğöâîû"),
    "pl": (_CENTRAL, "łęąóżśćńź"),
    "cs": (_CENTRAL, "íáěéřýžčšůúňťďó"),
    "sk": (_CENTRAL, "áíčýžéúšťľôňäďó"),
    "hu": (_CENTRAL, "éáöóőüíúű"),
    "hr": (_CENTRAL, "čšžćđ"),
    "ro": (_CENTRAL, "ăţşîâ"),
    "et": (_BALTIC, "äõüöšž"),
    "lt": (_BALTIC, "ėšųžąįūčę"),
    "lv": (_BALTIC, "āēīšūļņžķģč"),
    "ru": (("cp1251", "koi8_r", "cp866"), "оаеинтрслвкмдпуяыьгзбчйхжшюцщэфёъ"),
    "uk": (("cp1251",), "оаниівтерскдлумпязьбгчйхцжюшїєщфґ"),
    "el": (("cp1253", "iso8859_7"), "αοετινρκσπμλυςηάίόέγδήωύχθφώβξζψϊ"),
    "he": (("cp1255",), "יוהלרמתאבשנעםדקחכפסןגצטזךףץ"),
    "ar": (("cp1256", "iso8859_6"), "اليمونرتبةعدسفهكقأحجشطصىخإضزثذغئءظؤآیکپچگژ"),
    "th": (("cp874",), "านรอกเงม่ยว้ลดัีทสติบหะคปแจพขชุใไืูโำ็ึ์ผถซณศญษธภฟฉ๊ฐฝฮ๋ฤฏฎฆฬฑฒ"),
    "ja": (("cp932", "euc_jp"), ""),
    "ko": (("cp949",), ""),
    "zh": (("gb18030", "cp950"), ""),
}
# The everyday characters of each double-byte encoding lie between these codes.
_EVERYDAY = {
    "cp932": (b"\x88\x9f", b"\x98\x72"),
    "euc_jp": (b"\xb0\xa1", b"\xcf\xd3"),
    "cp949": (b"\xb0\xa1", b"\xc8\xfe"),
    "gb18030": (b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": (b"\xa4\x40", b"\xc6\x7e"),
}
_NAMES = {"cp932": "Shift JIS", "cp949": "EUC-KR", "cp950": "Big5", "mac_roman": "Mac Roman"}
_SIGNS = "\N{NO-BREAK SPACE}“”„‘’«»–—•·…、。，・「」（）：،\N{IDEOGRAPHIC SPACE}"
_DOCUMENTS = (
    b"PK\x03\x04",
    b"%PDF-",
    b"{\\rtf",
    b"\xd0\xcf\x11\xe0",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x1f\x8b",
)
_HIGH_LINE = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][^\x00-\x3f]*")

# Evidence, as natural logarithms of odds.
_UNLIKELY = -12.0
_SECOND_ENCODING = 2.0  # a language's later encodings are rarer than its first
_DISPLAY_LANGUAGE = 2.5
_DETECTOR = 1.0
_CERTAIN = 3.0


class Decoded(NamedTuple):
    text: str
    encoding: str = ""  # empty for Unicode
    rival: str = ""  # an encoding that is nearly as likely, and would give other letters


def decode(content: bytes, path: Path) -> Decoded:
    if content.startswith(_DOCUMENTS):
        raise _not_text(path)
    try:
        if content.isascii() and b"\x1b$B" in content:
            return Decoded(_lines(content, "iso2022_jp_ext"), "ISO-2022-JP")
        decoded = Decoded(files.decode(content, path))
    except Refusal:
        decoded = _older(content)
    if len(re.findall("[\0-\x08]", decoded.text[:4096].rstrip("\0"))) > 2:
        raise _not_text(path)
    return decoded


def _not_text(path: Path) -> Refusal:
    return Refusal(_("{file}: this is not plain text; save the list as .txt or .csv").format(file=path))


def _lines(content: bytes, encoding: str) -> str:
    return content.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def _older(content: bytes) -> Decoded:
    if marked := files.marked_encoding(content):
        return Decoded(_lines(content, marked))
    first = re.search(rb"[\x80-\xff]", content)
    start = max(0, first.start() - 20) if first else 0
    sample = b"\n".join(_HIGH_LINE.findall(content, start, start + 100_000)[:80])[:800]
    as_unicode = sample.decode("utf-8", "replace")
    sound = sum(not each.isascii() and each != "\ufffd" for each in as_unicode)
    if content.startswith(codecs.BOM_UTF8) or sound >= 2 * as_unicode.count("\ufffd"):
        return Decoded(_lines(content, "utf-8-sig"))  # only the damaged entries are lost
    odds = _odds(sample)
    best, *others = sorted(odds, key=odds.__getitem__, reverse=True)
    reading = sample.decode(best, "replace")
    rival = next(each for each in [*others, ""] if not each or sample.decode(each, "replace") != reading)
    in_doubt = rival and odds[best] - odds[rival] < _CERTAIN
    return Decoded(_lines(content, best), _name(best), _name(rival) if in_doubt else "")


def _name(encoding: str) -> str:
    usual = re.sub(r"^cp(?=12..|874)", "Windows-", encoding).replace("iso8859", "iso-8859").replace("_", "-")
    return _NAMES.get(encoding) or (usual if usual.startswith("Windows") else usual.upper())


def _odds(sample: bytes) -> dict[str, float]:
    """How well each encoding explains the sample, in the language that suits it best."""
    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    odds: dict[str, float] = {}
    for code, (encodings, _letters) in _LANGUAGES.items():
        for encoding in encodings:
            score = _likelihood(sample.decode(encoding, "replace"), code, encoding)
            score += _DISPLAY_LANGUAGE * (code == language()) - _SECOND_ENCODING * (encoding != encodings[0])
            odds[encoding] = max(score, odds.get(encoding, score))
    leaders = sorted(odds, key=odds.__getitem__, reverse=True)[:3]
    # The detector misjudges a few short words, so it only tips a close call.
    if detected := from_bytes(sample, cp_isolation=leaders).best():
        for encoding in set(detected.could_be_from_charset).intersection(leaders):
            odds[encoding] += _DETECTOR
    return odds


def _likelihood(text: str, code: str, encoding: str) -> float:
    own, total, before = _letter_odds(code), 0.0, " "
    latin = bool(own) and unicodedata.name(next(iter(own))).startswith("LATIN")
    for each in text:
        if each.isascii():
            total -= 3.0 if each.isalpha() else 2.0
        elif each in _SIGNS:
            total -= 6.0
        else:
            total += own.get(each.lower()[0], _UNLIKELY) if own else _wide_odds(each, encoding)
        if unicodedata.category(before)[0] in "LM" and unicodedata.category(each)[0] in "LM":
            total -= 6.0 * (before.islower() and each.isupper()) + 0.5 * each.isupper()
            total -= 6.0 * (not latin and before.isascii() != each.isascii())
            total -= 8.0 * (before in "ςךםןףץة")  # these only end a word
        before = each
    return total


@cache
def _letter_odds(code: str) -> dict[str, float]:
    letters = _LANGUAGES[code][1]
    first, fall = (-2.3, 3.5 / len(letters)) if len(letters) > 20 else (-3.2, 0.22)
    return {letter: first - fall * rank for rank, letter in enumerate(letters)}


def _wide_odds(character: str, encoding: str) -> float:
    if "ぁ" <= character <= "ー":
        return -log(80) if encoding in ("cp932", "euc_jp") else _UNLIKELY
    if "ｦ" <= character <= "ﾟ":
        return -5.0
    first, last = _EVERYDAY[encoding]
    spelt = character.encode(encoding, "replace")
    if len(spelt) == 2 and first <= spelt <= last and (spelt[1] > 0xA0 or encoding in ("cp932", "cp950")):
        return -log(800 if encoding == "cp949" else 2500)
    return 1.5 * _UNLIKELY
