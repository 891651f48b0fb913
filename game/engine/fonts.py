"""Finds a font for each character: the game's own if it has the glyph, or else one of the system's."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from game.core.language import _
from game.core.paths import ASSETS

FONTS = {
    False: ASSETS / "fonts/MPLUSRounded1c-Medium.ttf",
    True: ASSETS / "fonts/MPLUSRounded1c-ExtraBold.ttf",
}
# These only join or vary their neighbours, so no font needs a glyph for them.
JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f]")

# Parts of the names of font files that are likely to cover a script, beyond the script's own name.
_LIKELY = {
    "HANGUL": ("malgun", "applesdgothic", "cjk", "nanumgothic", "nanum"),
    "CJK": ("msyh", "pingfang", "hiragino", "wqy", "droidsansfallback"),
    "THAI": ("leela", "thonburi"),
    "ARABIC": ("segoeui", "geeza"),
    "EMOJI": ("seguiemj",),
}
_BROAD = ("notosans-", "dejavusans", "segoeui", "nirmala", "arial", "freesans")
_UNUSUAL = re.compile("serif|italic|oblique|mono|condensed|light|thin|black|looped")

_MOST_SIZES = 40  # that are kept open
_SEARCHES = 3  # for a script that no font has; each opens every font

_found: dict[str, list[Path]] = defaultdict(list)  # by script
_misses: Counter[str] = Counter()
_undrawn: set[str] = set()
_untold: list[str] = []


def folders() -> list[Path]:
    """Where Linux, macOS and Windows keep fonts."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (this one cannot raise)
    places = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home / ".local/share/fonts"]
    places += [home / ".fonts", Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    windows = (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))
    return places + [Path(os.environ[name], inside) for name, inside in windows if name in os.environ]


@lru_cache(maxsize=_MOST_SIZES)
def sized(path: Path, pixels: int) -> pygame.Font:
    return pygame.Font(path, max(1, pixels))


@lru_cache(maxsize=8192)
def font_for(cluster: str, bold: bool) -> Path | None:
    """The font that has a letter and its marks, or None if there is none."""
    needed = JOINERS.sub("", cluster)
    script = "EMOJI" if _is_emoji(cluster) else unicodedata.name(cluster[0], "?").split()[0]
    ours = FONTS[bold] if _has(FONTS[bold], needed) else None
    if ours and script != "EMOJI":
        return ours
    earlier = _found[script]
    if not earlier and _misses[script] >= _SEARCHES:
        return ours
    likely = sorted(_installed(), key=lambda path: _rank(path, script, bold))
    # The best font for this weight, then those that have served, spare a search of them all.
    for path in [*likely[:1], *earlier, *likely[1:]]:
        if _has(path, needed):
            _found[script] = list(dict.fromkeys([*earlier, path]))
            return path
    _misses[script] += 1
    return ours


def note_undrawn(cluster: str) -> None:
    """Keeps a notice for the player, once for each script."""
    name = unicodedata.name(cluster[0], "") or f"U+{ord(cluster[0]):04X}"
    script = "EMOJI" if _is_emoji(cluster) else name.split()[0] if cluster[0].isalpha() else name
    if script not in _undrawn:
        _undrawn.add(script)
        _untold.append(script)


def take_notice() -> str:
    """Why boxes were drawn since the last call, or nothing if none was."""
    if not _untold:
        return ""
    scripts = ", ".join(_untold[:3])
    _untold.clear()
    return _(
        "This computer has no font for some characters ({scripts}), so they show as boxes. "
        "Install one that has them, such as Noto Sans."
    ).format(scripts=scripts)


def _is_emoji(cluster: str) -> bool:
    wide_sign = "\u231a" <= cluster[0] <= "\u2b55" and unicodedata.east_asian_width(cluster[0]) == "W"
    return wide_sign or "\U0001f000" <= cluster[0] <= "\U0001faff" or "\ufe0f" in cluster


@cache
def _installed() -> list[Path]:
    files = (Path(root, name) for folder in folders() for root, _, names in os.walk(folder) for name in names)
    # LastResort has a placeholder for every character.
    return sorted(
        path
        for path in files
        if path.suffix.lower() in (".ttf", ".otf", ".ttc") and "LastResort" not in path.name
    )


def _rank(path: Path, script: str, bold: bool) -> tuple[bool, bool, bool, bool, int]:
    name = path.stem.lower().replace(" ", "")
    return (
        not any(part in name for part in (script.lower(), *_LIKELY.get(script, ()))),
        not name.startswith(_BROAD),
        _UNUSUAL.search(name) is not None or not ("sans" in name or "gothic" in name or script == "EMOJI"),
        ("bold" in name) != bold,
        len(name),
    )


@lru_cache(maxsize=8)
def _face(path: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 20)


def _has(path: Path, characters: str) -> bool:
    try:
        if _face(path).scalable:
            return None not in _face(path).get_metrics(characters)
        # A font of colour pictures answers for a missing one with an empty box.
        return all(metrics and metrics[1] for metrics in sized(path, 20).metrics(characters))
    except (OSError, ValueError, RuntimeError):  # a damaged or unsupported font
        return False


@cache
def is_scalable(path: Path) -> bool:
    return _face(path).scalable
