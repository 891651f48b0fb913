"""Reads what it can of JSON that a slip in an editor has spoilt."""

import json
import re
from itertools import pairwise

from game.core.codec import Json

_TOKEN = re.compile(
    r"""
    //.* | \#.* | /\*[\s\S]*?(?:\*/|\Z)     # comments are dropped, as are commas
    | ( "(?:[^"\\\n]|\\.)*+" | '[^'\n]*' | [“”][^“”\n]*[“”]
      | [][{}:]
      | [^][{}:,;\s"/\#]+ )                 # a number, or a word without quotes
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"-?[0-9]{1,99}(\.[0-9]{1,99})?")
_WORDS = {"true": True, "false": False, "null": None, "none": None}


def read_loosely(text: str) -> dict[str, Json]:
    """The first object in the text, or an empty one.

    Commas and comments do not matter, quotes may be of any kind or missing, and brackets need no closing.
    """
    # The last token is never read. In a file that was cut short it may be half of a number.
    tokens = [token for token in _TOKEN.findall(text[max(0, text.find("{")) :]) if token]
    if tokens[:1] != ["{"]:
        return {}
    document: dict[str, Json] = {}
    unclosed: list[Json] = [document]
    key: str | None = None
    for token, following in pairwise(tokens[1:]):
        if token in ("]", "}"):
            key = None
            if len(unclosed) > 1 and isinstance(unclosed[-1], list if token == "]" else dict):
                unclosed.pop()
        elif following == ":":
            key = str(_value(token))
            while isinstance(unclosed[-1], list):
                unclosed.pop()
        elif token != ":":
            value = _value(token)
            if isinstance(unclosed[-1], list):
                unclosed[-1].append(value)
            elif key is not None:
                unclosed[-1][key], key = value, None
            if token in ("[", "{"):
                unclosed.append(value)
    return document


def respelt(value: Json) -> Json:
    """What a refused value may have meant, as 3 for "3" or 3.0. With no such guess, the value itself."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    if value.lower() in _WORDS or _NUMBER.fullmatch(value):
        return _value(value)
    return next((each for each in (value.strip(), value.lower()) if each != value), value)


def _value(token: str) -> Json:
    if token in ("[", "{"):
        return [] if token == "[" else {}
    if token.lower() in _WORDS:
        return _WORDS[token.lower()]
    if _NUMBER.fullmatch(token):
        return float(token) if "." in token else int(token)
    if token.startswith('"'):
        try:
            return json.loads(token, strict=False)
        except ValueError:
            return token[1:-1]
    return token.strip("'“”")
