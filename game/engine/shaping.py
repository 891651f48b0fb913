"""Draws one line that may mix scripts, fonts and directions."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine import fonts

# All but the characters that the game's own font has for certain, and that need no shaping.
_UNSURE = re.compile("[^ -~\xa0-\u017e–—‘’“”•…−×←-↓、。「」ぁ-ゖァ-ー！（）：？]")
_KANJI = re.compile("[\u4e00-\u9fff]")
# The scripts whose letters change shape or order with their neighbours.
_SHAPED = (
    "Arab Hebr Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Tibt Mymr Khmr"
)
_BOX_WIDTH = 0.72  # of the type size
_PICTURE_HEIGHT = 1.1


class Run(NamedTuple):
    text: str
    font: Path | None  # None draws a box for each letter
    script: str
    leftward: bool


def is_plain(text: str, bold: bool) -> bool:
    """Whether the game's own font draws it with no shaping."""
    return all(
        _KANJI.match(each) and fonts.font_for(each, bold) == fonts.FONTS[bold]
        for each in _UNSURE.findall(text)
    )


def clusters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji whole."""
    import regex  # slow to import, and most text never needs it

    return regex.findall(r"\X", text)


def width(text: str, pixels: int, bold: bool) -> int:
    if is_plain(text, bold):
        return fonts.sized(fonts.FONTS[bold], pixels).size(text)[0]
    return sum(_run_width(run, pixels) for run in runs(text, bold))


def render(text: str, pixels: int, bold: bool, colour: str) -> Surface:
    """As high as the game's own font draws a line, and on its baseline."""
    own = fonts.sized(fonts.FONTS[bold], pixels)
    if is_plain(text, bold):
        return own.render(text, True, colour)
    pieces = [_draw(run, pixels, colour) for run in runs(text, bold) if _run_width(run, pixels)]
    line = Surface((max(1, sum(piece.width for piece, _ascent in pieces)), own.size("A")[1]), pygame.SRCALPHA)
    left = 0
    for piece, ascent in pieces:
        line.blit(piece, (left, own.get_ascent() - ascent))
        left += piece.width
    return line


@lru_cache(maxsize=1024)
def runs(text: str, bold: bool) -> tuple[Run, ...]:
    """The stretches of one font, script and direction, from the left."""
    parts = clusters(text)
    for part in parts:
        if fonts.font_for(part, bold) is None:
            fonts.note_undrawn(part)
    marked = zip(parts, _levels(parts), strict=True)
    found = [
        (level, Run("".join(part for part, _level in same), font, script, level % 2 == 1))
        for (level, font, script), same in groupby(
            marked, lambda each: (each[1], fonts.font_for(each[0], bold), _script(each[0][0]))
        )
    ]
    return tuple(run for _level, run in _reversed_from(1, _reversed_from(2, found)))


def _reversed_from(level: int, found: list[tuple[int, Run]]) -> list[tuple[int, Run]]:
    """Turns round every stretch of runs at this level or deeper."""
    stretches = groupby(found, lambda each: each[0] >= level)
    return [each for deep, same in stretches for each in list(same)[:: -1 if deep else 1]]


def _levels(parts: list[str]) -> list[int]:
    """Unicode's bidirectional levels, for text with no direction marks. Odd ones run right to left.

    The line runs leftward only if most of its letters do, so a Hebrew name may open an English sentence.
    """
    classes = [unicodedata.bidirectional(part[0]) for part in parts]
    kinds = "".join({"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1"}.get(each, " ") for each in classes)
    if "R" not in kinds:
        return [0] * len(parts)
    base = "R" if kinds[0] != "L" and kinds.count("R") > 2 * kinds.count("L") else "L"
    for number in re.finditer(r"\d+(?:[.,:/]\d+)*%?", "".join(part[0] for part in parts)):
        kinds = kinds[: number.start()] + "1" * len(number[0]) + kinds[number.end() :]
    # A number after left-to-right text belongs to it. A space or a sign follows neighbours that agree.
    kinds = re.sub("L[ 1]*1", lambda span: "L" * len(span[0]), base + kinds + base)
    kinds = re.sub("(?<=L) +(?=L)", lambda span: "L" * len(span[0]), kinds)
    kinds = re.sub("(?<=[R1]) +(?=[R1])", lambda span: "R" * len(span[0]), kinds).replace(" ", base)
    return [{"L": 2 * (base == "R"), "R": 1, "1": 2}[kind] for kind in kinds[1:-1]]


@cache
def _script(character: str) -> str:
    import regex

    if not "\u0590" <= character <= "\u17ff" and not "\ufb1d" <= character <= "\ufefc":
        return "Latn"
    return next((code for code in _SHAPED.split() if regex.match(rf"\p{{scx={code}}}", character)), "Latn")


@lru_cache(maxsize=24)
def _shaper(path: Path, pixels: int, script: str, leftward: bool) -> pygame.Font:
    if script == "Latn" and not leftward:
        return fonts.sized(path, pixels)
    font = pygame.Font(path, max(1, pixels))
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if leftward else pygame.DIRECTION_LTR)
    return font


def _scale(path: Path, pixels: int) -> float:
    """A font of colour pictures comes in one size, whatever is asked for."""
    return 1 if fonts.is_scalable(path) else _PICTURE_HEIGHT * pixels / fonts.sized(path, pixels).get_height()


def _run_width(run: Run, pixels: int) -> int:
    if run.font is None:
        return round(pixels * _BOX_WIDTH) * len(clusters(run.text))
    font = _shaper(run.font, pixels, run.script, run.leftward)
    return round(font.size(run.text)[0] * _scale(run.font, pixels))


def _draw(run: Run, pixels: int, colour: str) -> tuple[Surface, int]:
    """A run's picture, and how far below its top the baseline lies."""
    if run.font is None:
        return _boxes(len(clusters(run.text)), pixels, colour)
    font, scale = _shaper(run.font, pixels, run.script, run.leftward), _scale(run.font, pixels)
    picture = font.render(run.text, True, colour)
    if scale != 1:
        return pygame.transform.smoothscale_by(picture, scale), round(pixels * 0.9)
    return picture, font.get_ascent()


def _boxes(count: int, pixels: int, colour: str) -> tuple[Surface, int]:
    step, height = round(pixels * _BOX_WIDTH), max(1, round(pixels * 0.76))
    picture = Surface((step * count, height), pygame.SRCALPHA)
    for index in range(count):
        box = pygame.Rect(index * step, 0, step, height).inflate(-step // 4, 0)
        pygame.draw.rect(picture, colour, box, max(1, pixels // 14))
    return picture, height
