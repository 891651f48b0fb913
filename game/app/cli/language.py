"""Chooses the display language: the flag, or else the setting, or else the system's."""

import argparse
import os
import re
from collections.abc import Callable, Iterable

from game.core import system
from game.core.language import LANGUAGES, set_language


def choose_language(arguments: argparse.Namespace) -> None:
    # Asking the system loads pygame, which a match with no window does without.
    asks = not (system.keeps_language_in_environment() or getattr(arguments, "headless", False))
    chosen = arguments.lang or arguments.store.settings.language
    set_language(chosen or system_language(_preferred_languages if asks else tuple))


def system_language(preferred: Callable[[], Iterable[str]] = tuple) -> str:
    """From the environment, or else from the languages that the system's settings prefer."""
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = listed.split(":") if (listed := next(filter(None, variables), None)) else preferred()
    codes = (re.split(r"[-_.@]", wish.lower())[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred_languages() -> list[str]:
    from game.app.cli import window

    return window.preferred_languages()
