"""Fits text into a box: by wrapping, then shrinking, then narrowing, and only then by cutting it short."""

import re
import unicodedata
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine import fonts, shaping
from game.engine.fonts import FONTS as FONTS

SMALLEST = 28  # legible from a sofa
NARROWEST = 0.6
LEADING = 1.3
_INK = 1.1  # the height of one line, as a share of the type size
_MIDDLE = 0.715  # how far below the top of a rendered line the middle of a capital lies
_RULER = 100  # lines are measured at one size, so that they break alike in every window

# Japanese may break after any character, but not before a closing mark or a small kana.
_JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_CLOSING = "、。，．！？：；）」』】ー…ゃゅょっぁぃぅぇぉャュョッァィゥェォ"
_PIECE = re.compile(rf"[（「『【]*(?:[ァ-ヺー]+|[{_JAPANESE}]|[^ {_JAPANESE}]+)[{_CLOSING}]* *| +")
_LATIN_ELLIPSIS = re.compile(rf"(?<![{_JAPANESE}])…")  # the font draws it at mid-height, as Japanese wants


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: float
    squeeze: float
    width: float
    clipped: bool

    @property
    def height(self) -> float:
        return _height(len(self.lines), self.size)


class Line(NamedTuple):
    """One line of a fitted text, at its size in the window."""

    text: str
    pixels: int
    bold: bool
    colour: str
    squeeze: float
    outline: str | None


@lru_cache(maxsize=4096)
def _ruled(text: str, bold: bool) -> int:
    return shaping.width(text, _RULER, bold)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _ruled(_printable(text), bold) * size / _RULER


def _printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(each if _is_drawn(each) else " " for each in text)


def _is_drawn(character: str) -> bool:
    """A font may have a private character, or an emoji that is newer than Python."""
    unknown = unicodedata.category(character) in ("Co", "Cn")
    return unknown or character.isprintable() or fonts.JOINERS.match(character) is not None


def _height(lines: int, size: float) -> float:
    return size * (_INK + LEADING * (lines - 1))


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines with their trailing spaces. A word that no line can hold is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in _PIECE.findall(_printable(paragraph)):
            whole = width_of(word.rstrip(), size, bold) * NARROWEST <= width
            for piece in [word] if whole else shaping.clusters(word):
                if line and used + width_of(piece.rstrip(), size, bold) > width:
                    lines.append(line)
                    line, used = "", 0.0
                line += piece
                used += width_of(piece, size, bold)
        lines.append(line)
    return lines


@lru_cache(maxsize=2048)
def fit(text: str, width: float, height: float, size: float, bold: bool, wrap: bool) -> Fit:
    text = _LATIN_ELLIPSIS.sub("...", text)

    def attempt(size: float, squeeze: float) -> Fit:
        lines = wrapped(text, width / squeeze, size, bold) if wrap else [_printable(text)]
        widest = max(width_of(line.rstrip(), size, bold) for line in lines)
        clipped = widest * squeeze > width * 1.02 or (len(lines) > 1 and _height(len(lines), size) > height)
        squeeze = min(1, width / widest) if widest else 1
        return Fit(tuple(line.rstrip() for line in lines), size, squeeze, widest * squeeze, clipped)

    floor = min(size, SMALLEST)
    size = max(floor, min(size, height))
    while size > floor:
        if not (found := attempt(size, 1)).clipped:
            return found
        size = max(floor, int(size * 0.93))
    for squeeze in (1, 0.9, 0.8, 0.7, NARROWEST):
        if not (found := attempt(floor, squeeze)).clipped:
            return found
    kept = list(found.lines[: max(1, int((height / floor - _INK) / LEADING) + 1)])
    last = kept[-1][:200]
    while last and width_of(last + "...", floor, bold) * NARROWEST > width:
        last = last[:-1]
    return Fit((*kept[:-1], last + "..."), floor, NARROWEST, width, True)


def line_picture(line: Line) -> Surface:
    """The middle of its capitals lies `middle(pixels)` below the top."""
    text, pixels, bold, colour, squeeze, outline = line
    try:
        picture = shaping.render(text, pixels, bold, colour)
    except pygame.error:  # nothing but marks without width
        return Surface((1, 1), pygame.SRCALPHA)
    if outline:
        reach = outline_width(pixels)
        rim = shaping.render(text, pixels, bold, outline)
        if not text.isascii():  # an emoji keeps its own colours
            rim.fill("black", special_flags=pygame.BLEND_RGB_MULT)
            rim.fill(outline, special_flags=pygame.BLEND_RGB_ADD)
        face, picture = picture, _thickened(rim, reach)
        picture.blit(face, (reach, 0))
    if squeeze < 1:
        picture = pygame.transform.smoothscale(
            picture, (max(1, round(picture.width * squeeze)), picture.height)
        )
    return picture


def outline_width(pixels: int) -> int:
    return max(1, round(pixels / 16))


def _thickened(letters: Surface, reach: int) -> Surface:
    """The letters, grown by `reach` on every side."""
    picture = Surface((letters.width + 2 * reach, letters.height), pygame.SRCALPHA)
    # They are of one colour, so keeping the more opaque pixel joins them, and is far quicker than blending.
    join = partial(picture.blit, special_flags=pygame.BLEND_RGBA_MAX)
    if reach < 4:
        for turn in range(0, 360, 45):
            join(letters, pygame.Vector2(reach + 0.5, 0.5) + pygame.Vector2(reach, 0).rotate(turn))
        return picture
    # Smearing in four directions, one after another, grows it by an octagon in a few blits.
    slant = round(reach * 0.55)
    straight = 2 * (reach - slant)
    join(letters, (0, slant - reach))
    join(letters, (straight, slant - reach))
    for step in ((0, straight), (slant, slant), (slant, -slant)):
        join(picture.copy(), step)
    return picture


def middle(size: float) -> float:
    return size * _MIDDLE


def first_middle(size: float) -> float:
    """How far the middle of the first line lies below the top of a fitted text."""
    return size * _INK / 2
