"""A race as a short code to paste into a chat.

Its bytes are the version and the contest's number, the figure to beat, the deal's numbers, and a checksum.
"""

import base64
import binascii
import unicodedata
from collections.abc import Iterable, Iterator

from game.core.errors import Refusal, WrongOption
from game.core.language import _
from game.core.match import MAX_FIGURE, Rival, Seat
from game.core.rivals import AnyContest, Race

VERSION = 1
PREFIX = "WITS"
MAX_TEXT = 500  # characters; the longest code has about 70

# Crockford's alphabet leaves out I, L and O, which people mistake for digits.
_ALPHABET, _RFC_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LOOKALIKES = str.maketrans("ILO", "110")
_GROUP = 5
_SHORTEST = 10


def write(race: Race) -> str:
    figure = -1 if race.rival.figure is None else race.rival.figure
    body = bytes([VERSION << 4 | race.contest.number, *_bytes_of([figure, *race.numbers])])
    text = _spell(body + _checksum(body))
    return "-".join([PREFIX, *(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))])


def read(text: str, contests: Iterable[AnyContest]) -> Race:
    """Letter case, spaces, punctuation and words before the code do not matter. Raises `Refusal`."""
    body = _checked_bytes(_symbols(text))
    version, number = divmod(body[0], 16)
    contest = next((each for each in contests if each.number == number), None)
    if version != VERSION or contest is None:
        raise Refusal(_("This code comes from a newer version of Three Wits."))
    try:
        figure, *numbers = _numbers_of(body[1:])
        if not -1 <= figure <= MAX_FIGURE:
            raise ValueError(figure)
        race = Race(contest, tuple(numbers), Rival("", None if figure < 0 else figure))
        race.setup([Seat("")])
    except (LookupError, OverflowError, ValueError, WrongOption):
        raise Refusal(_("This code names a deal that this version does not have.")) from None
    return race


def _symbols(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refusal(_("This text is too long to be a challenge code."))
    # NFKD turns wide Japanese letters into plain ones, and takes the dot off a Turkish İ.
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).upper().replace("ー", "")))
    _before, prefix, symbols = plain.rpartition(PREFIX)
    if not prefix:
        raise Refusal(_("A challenge code begins with {prefix}.").format(prefix=PREFIX))
    symbols = symbols.translate(_LOOKALIKES)
    if stray := next((each for each in symbols if each not in _ALPHABET), None):
        raise Refusal(_("This code is damaged: no code holds “{symbol}”.").format(symbol=stray))
    if len(symbols) < _SHORTEST:
        raise Refusal(_("This code is damaged: its end is missing."))
    return symbols


def _checked_bytes(symbols: str) -> bytes:
    try:
        padded = symbols + "=" * (-len(symbols) % 8)
        content = base64.b32decode(padded.translate(str.maketrans(_ALPHABET, _RFC_ALPHABET)))
    except binascii.Error:
        content = b""
    # The last symbol can have bits to spare, so it is spelt again to catch a change in those.
    if _spell(content) != symbols or content[-2:] != _checksum(content[:-2]):
        raise Refusal(_("This code is damaged: a character is wrong, missing or extra."))
    return content[:-2]


def _spell(content: bytes) -> str:
    return base64.b32encode(content).decode().rstrip("=").translate(str.maketrans(_RFC_ALPHABET, _ALPHABET))


def _checksum(body: bytes) -> bytes:
    return binascii.crc_hqx(body, 0xFFFF).to_bytes(2, "big")


def _bytes_of(numbers: Iterable[int]) -> Iterator[int]:
    """Zigzag varints: the lowest bit is the sign, and a byte's top bit says that another byte follows."""
    for number in numbers:
        rest = 2 * number if number >= 0 else ~(2 * number)
        while rest >= 128:
            rest, low = divmod(rest, 128)
            yield 128 + low
        yield rest


def _numbers_of(content: bytes) -> Iterator[int]:
    value = shift = 0
    for byte in content:
        value, shift = value | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield ~(value >> 1) if value & 1 else value >> 1
            value = shift = 0
