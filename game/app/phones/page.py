"""The files that a phone is served, the page's own texts, and its pictures."""

import base64
import gzip
import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct, structs

from game.app.phones.messages import Art, Page, Welcome
from game.core.language import LANGUAGES, N_, in_language
from game.core.paths import ASSETS
from game.core.phone_screen import Picture
from game.ui import theme

_FOLDER = ASSETS / "phone"
_BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" viewBox="0 0 1 1"/>'
_FONT = ASSETS / "fonts" / "MPLUSRounded1c-ExtraBold.ttf"
_OWN_ART = ("host/think", *(f"icons/{name}" for name in ("gear", "pause", "left", "pencil", "eye_closed")))
_WORDS = {
    "reconnecting": N_("Looking for the game…"),
    "full": N_("All eight seats are taken."),
    "locked": N_("The host has locked the room."),
    "removed": N_("The host has removed you from the room."),
    "replaced": N_("You are playing in another tab."),
    "closed": N_("The room has closed. Thanks for playing!"),
    "retry": N_("Try again"),
    "here": N_("Play here"),
    "settings": N_("Settings"),
    "aid": N_("Colour aid"),
    "pause": N_("Pause"),
    "erase": N_("Erase"),
    "notes": N_("Notes"),
    "done": N_("Done"),
    "ok": N_("OK"),
}


class File(NamedTuple):
    body: bytes
    headers: dict[str, str]


def files(code: str) -> dict[str, File]:
    """All that is served, by what follows the room code in the path."""
    font_headers = {"Content-Type": "font/ttf", "Content-Encoding": "gzip", "Cache-Control": "max-age=86400"}
    return {"": _document(code), "/font.ttf": File(gzip.compress(_FONT.read_bytes(), 1), font_headers)}


def _document(code: str) -> File:
    """The style and the scripts go inside the page, so that a phone needs one connection to load it."""
    allowed: dict[str, list[str]] = {"style": [], "script": []}

    def inline(found: re.Match[str]) -> str:
        tag, name = ("style", found[1]) if found[1] else ("script", found[2])
        text = (_FOLDER / name).read_text(encoding="utf-8").replace("ROOM_CODE", code)
        allowed[tag].append(f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'")
        return f"<{tag}>{text}</{tag}>"

    source = (_FOLDER / "index.html").read_text(encoding="utf-8")
    html = re.sub(r'<link rel="stylesheet" href="(\S+)">|<script src="(\S+)"></script>', inline, source)
    policy = (
        f"default-src 'none'; script-src {' '.join(allowed['script'])}; "
        f"style-src {' '.join(allowed['style'])}; img-src data:; font-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    headers = {"Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store"}
    return File(html.encode(), {**headers, "Content-Security-Policy": policy})


def pick_language(wanted: Sequence[str], otherwise: str) -> str:
    codes = (tag.partition("-")[0].lower() for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), otherwise)


def welcome(language: str) -> Welcome:
    words = {key: in_language(language, text) for key, text in _WORDS.items()}
    return Welcome(language, LANGUAGES, words, theme.COLOURS)


def art_names(page: Page | None) -> list[str]:
    """The pictures that a page needs. With None, those that every page does."""
    if page is None:
        return list(_OWN_ART)
    return [*_pictures(page.screen), f"avatars/{page.avatar}", f"places/{page.place}"]


def _pictures(node: object) -> Iterator[str]:
    if isinstance(node, Picture):
        yield node.art
        if node.colour in theme.COLOURS:
            yield from (f"aid/{node.colour}", f"aid/{node.colour}_pattern")
    elif isinstance(node, Struct | tuple):
        for part in structs.astuple(node) if isinstance(node, Struct) else node:
            yield from _pictures(part)


@cache
def art(name: str) -> Art:
    """A picture that is missing stays blank, since an error here would end the phone's connection."""
    path = ASSETS / "art" / f"{name}.svg"
    return Art(name, path.read_text(encoding="utf-8") if path.exists() else _BLANK)
