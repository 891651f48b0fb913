"""The display language. Text is English until a language is chosen."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from game.core.paths import ASSETS

LANGUAGES = {"en": "English", "fi": "Suomi", "tr": "Türkçe", "ja": "日本語"}
DOMAIN = "three-wits"

_current = "en"


@cache
def load_catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, ASSETS / "locale", [code], fallback=True)


def set_language(code: str) -> None:
    global _current
    _current = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For text that goes to one guest's phone."""
    before = _current
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def language() -> str:
    return _current


def in_language(code: str, message: str) -> str:
    # gettext answers the empty message with the catalogue's header.
    return load_catalogue(code).gettext(message) if message and code != "en" else message


def _(message: str) -> str:
    return in_language(_current, message)


def join_sentences(sentences: Iterable[str], code: str | None = None) -> str:
    """Japanese puts no space between them."""
    return ("" if (code or _current) == "ja" else " ").join(sentences)


def ngettext(singular: str, plural: str, count: int) -> str:
    if _current == "en":
        return singular if count == 1 else plural
    return load_catalogue(_current).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that English uses in two senses."""
    return message if _current == "en" else load_catalogue(_current).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a constant for translation; it goes through `_` when it is shown."""
    return message
