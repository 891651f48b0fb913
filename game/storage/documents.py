"""Versioned JSON files: reading them strictly, and keeping the ones that the game writes."""

import json
import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NoReturn, TypeVar

from game.core.codec import Json
from game.core.errors import Refusal
from game.core.language import _
from game.storage import files
from game.storage.lock import locked

T = TypeVar("T")

MAX_BYTES = 20 * files.MEGABYTE
MAX_DEPTH = 32
MAX_CONTAINERS = 500_000  # lists and objects; 20 MB of them would take seconds and a gigabyte to parse
MAX_VALUES = 1_500_000


class TooNew(Refusal):
    """A later release wrote the file, so this one must leave it alone."""


class Damaged(Refusal):
    """The file was read, but is not what it should be."""


def read(path: Path, version: int) -> dict[str, Json]:
    content = files.read_bytes(path, MAX_BYTES)
    try:
        document = _parse(files.decode(content, path).rstrip())
        found = take(document, "version", int)
        if found < 1:
            raise ValueError(_('"{field}" is missing or wrong').format(field="version"))
    except ValueError as error:
        raise Damaged(f"{path}: {error}") from None
    except Refusal as refusal:
        raise Damaged(str(refusal)) from None
    if found > version:
        raise too_new(path)
    return document


def too_new(path: Path) -> TooNew:
    return TooNew(_("{file}: it comes from a newer version of Three Wits").format(file=path))


def take(document: Json, field: str, kind: type[T]) -> T:
    """A field of exactly this type (so not `true` for a number), or a `ValueError` that names it."""
    value = document.get(field) if isinstance(document, dict) else None
    if type(value) is not kind:
        raise ValueError(_('"{field}" is missing or wrong').format(field=field))
    return value


def encode(document: Json) -> bytes:
    # A file name that is not UTF-8 reaches Python as lone surrogates; JSON can hold those as escapes.
    return json.dumps(document, ensure_ascii=False).encode("utf-8", "backslashreplace") + b"\n"


def _finite(text: str) -> float:
    # 1e999 would be saved again as Infinity, which is not JSON.
    if math.isinf(number := float(text)):
        raise ValueError(text)
    return number


def _parse(text: str) -> dict[str, Json]:
    def refuse(constant: str) -> NoReturn:
        raise json.JSONDecodeError(constant, text, text.find(constant))

    too_deep = _("it is nested more than {limit} levels deep").format(limit=MAX_DEPTH)
    if text.count("[") + text.count("{") > MAX_CONTAINERS:
        raise ValueError(_("it holds more than {limit} lists and objects").format(limit=MAX_CONTAINERS))
    if text.count(",") > MAX_VALUES:
        raise ValueError(_("it holds more than {limit} values").format(limit=MAX_VALUES))
    try:
        document = json.loads(text, parse_constant=refuse, parse_float=_finite)
    except json.JSONDecodeError as error:
        raise ValueError(
            _("it is not valid JSON at line {line}, column {column}").format(
                line=error.lineno, column=error.colno
            )
        ) from None
    except RecursionError:
        raise ValueError(too_deep) from None
    except ValueError:
        raise ValueError(_("a number in it is too long")) from None
    if not isinstance(document, dict):
        raise ValueError(_("it is not a JSON object"))
    level: list[Json] = [document]
    for _depth in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in (dict, list)
        ]
    if level:
        raise ValueError(too_deep)
    return document


def put_aside(path: Path, warn: Callable[[str], None]) -> bool:
    """Moves a damaged file out of the way and says so. Tells whether its place is now free."""
    try:
        aside = files.set_aside(path)
    except FileNotFoundError:
        return True  # another copy of the game got there first
    except OSError:
        warn(_("{file} is damaged and was left as it is.").format(file=path.name))
        return False
    warn(_("{file} was damaged. It is kept as {aside}.").format(file=path.name, aside=aside.name))
    return True


def cannot_save(cause: object) -> str:
    return _("Cannot save: {cause}").format(cause=cause)


class Document(Generic[T]):
    """A file that the game keeps. Trouble with it becomes a warning, and never costs its content."""

    def __init__(
        self,
        path: Path,
        version: int,
        build: Callable[[dict[str, Json]], T],
        warn: Callable[[str], None],
    ) -> None:
        """`build` makes the value from the file's JSON, and raises `ValueError` if it cannot."""
        self.path = path
        self._version = version
        self._build = build
        self._warn = warn
        self._writable = True

    def load(self) -> T | None:
        self._writable = True
        if not files.exists(self.path):
            return None
        with suppress(Refusal, ValueError):
            return self._read()
        # Look again in our turn: another copy of the game may have just replaced the damaged file.
        with locked(self.path.parent):
            try:
                return self._read() if files.exists(self.path) else None
            except (Damaged, ValueError):
                self._writable = put_aside(self.path, self._warn)
            except Refusal as refusal:
                self._writable = False
                self._warn(str(refusal))
        return None

    def _read(self) -> T:
        return self._build(read(self.path, self._version))

    def save(self, content: dict[str, Json]) -> bool:
        self.load()  # what is there now may be damaged or newer
        if not self._writable:
            return False
        try:
            files.write_atomically(self.path, encode({"version": self._version, **content}))
        except OSError as error:
            self._warn(cannot_save(files.cause(error)))
            return False
        return True

    def discard(self) -> None:
        if self.load() is not None:
            try:
                self.path.unlink(missing_ok=True)
            except OSError as error:
                self._warn(cannot_save(files.cause(error)))
