"""Versioned JSON files: reading them strictly, and keeping the ones that the game writes."""

import json
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, NoReturn, TypeVar

from game.core.codec import Json, WrongField
from game.core.errors import Refusal
from game.core.language import _
from game.storage import files
from game.storage.lock import locked
from game.storage.loose_json import read_loosely, respelt

T = TypeVar("T")

MAX_BYTES = 20 * files.MEGABYTE
MAX_DEPTH = 32
MAX_CONTAINERS = 500_000  # lists and objects; 20 MB of them would take seconds and a gigabyte to parse
MAX_VALUES = 1_500_000

_MAX_MENDED = files.MEGABYTE  # the game's own files are a thousand times smaller
_MAX_FAULTS = 100  # after this many, the next costs its whole top-level field
_MAX_NAMED = 4  # a warning lists no more


class TooNew(Refusal):
    """A later release wrote the file, so this one must leave it alone."""


class Damaged(Refusal):
    """The file was read, but is not what it should be."""


class _BadSyntax(ValueError):
    def __init__(self, line: int, column: int) -> None:
        super().__init__(
            _("it is not valid JSON at line {line}, column {column}").format(line=line, column=column)
        )
        self.line = line


def read(path: Path, version: int) -> dict[str, Json]:
    content = files.read_bytes(path, MAX_BYTES)
    try:
        document = parse(files.decode(content, path).rstrip())
        found = take(document, "version", int)
        if found < 1:
            raise WrongField("version")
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
    """A field of exactly this type (so not `true` for a number), or `WrongField`."""
    value = document.get(field) if isinstance(document, dict) else None
    if type(value) is not kind:
        raise WrongField(field)
    return value


def encode(document: Json) -> bytes:
    # A file name that is not UTF-8 reaches Python as lone surrogates; JSON can hold those as escapes.
    return json.dumps(document, ensure_ascii=False).encode("utf-8", "backslashreplace") + b"\n"


def _finite(text: str) -> float:
    # 1e999 would be saved again as Infinity, which is not JSON.
    if math.isinf(number := float(text)):
        raise ValueError(text)
    return number


def parse(text: str) -> dict[str, Json]:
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
        raise _BadSyntax(error.lineno, error.colno) from None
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


def _mistaken_line(text: str, noticed: int) -> int:
    """The parser notices a trailing comma only at the bracket after it, which is often on a later line."""
    lines = text.split("\n")
    before = "\n".join(lines[: noticed - 1]).rstrip()
    trailing = before.endswith(",") and lines[noticed - 1].lstrip().startswith(("}", "]"))
    return before.count("\n") + 1 if trailing else noticed


def put_aside(path: Path, warn: Callable[[str], None], fault: object = "") -> bool:
    """Moves a damaged file out of the way and says so. Tells whether its place is now free."""
    try:
        aside = files.set_aside(path)
    except FileNotFoundError:
        return True  # another copy of the game got there first
    except OSError:
        warn(_("{file} is damaged and was left as it is.").format(file=path.name))
        return False
    message = _("{file} was damaged. It is kept as {aside}.").format(file=path.name, aside=aside.name)
    warn(f"{message} ({fault})" if str(fault) else message)
    return True


def replace_damaged(path: Path, mended: bytes, places: Sequence[str], warn: Callable[[str], None]) -> bool:
    """Keeps a copy of a damaged file, puts what is left of it in its place, and names the damage."""
    named = list(dict.fromkeys(places))
    listed = ", ".join(named[:_MAX_NAMED]) + "…" * (len(named) > _MAX_NAMED)
    message = _("{file} has a mistake at {place}. The rest of it was read.").format(
        file=path.name, place=listed
    )
    try:
        aside = files.name_aside(path)
        files.write_atomically(aside, path.read_bytes())
        files.write_atomically(path, mended)
    except OSError:
        warn(message)
        return False
    warn(f"{message} {_('The original is kept as {aside}.').format(aside=aside.name)}")
    return True


def salvage(document: dict[str, Json], build: Callable[[dict[str, Json]], T]) -> tuple[T, list[str]]:
    """Builds a value without the parts that `build` refuses, and names those. Raises `ValueError`.

    A field with a default costs only itself. One without costs the entry or the document that holds it.
    """
    named: list[str] = []
    faults = 0
    while True:
        try:
            return build(document), named
        except WrongField as wrong:
            faults += 1
            place = wrong.place if faults <= _MAX_FAULTS else wrong.place[:1]
            if not _respell_or_remove(document, place):
                raise
            name = '"' + ".".join(key[:40] for key in place if isinstance(key, str))
            # An entry that goes for the lack of a skipped field needs no mention of its own.
            if not (named and named[-1].startswith(f"{name}.")):
                named.append("".join(filter(str.isprintable, name)) + '"')


def _respell_or_remove(document: Json, place: Sequence[str | int]) -> bool:
    """Tells whether there was anything at the place."""
    try:
        for key in place[:-1]:
            document = document[key]
        value = document[place[-1]]
        if (plainer := respelt(value)) is value:
            del document[place[-1]]
        else:
            document[place[-1]] = plainer
    except (LookupError, TypeError):
        return False
    return True


def cannot_save(error: Exception) -> str:
    return _("Cannot save: {cause}").format(cause=files.cause(error))


class Document(Generic[T]):
    """A file that the game keeps. Trouble with it becomes a warning, and never costs its content."""

    def __init__(
        self,
        path: Path,
        version: int,
        build: Callable[[dict[str, Json]], T],
        warn: Callable[[str], None],
    ) -> None:
        """`build` makes the value from the file's JSON, and raises `WrongField` for a part to skip."""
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
        try:
            # Look again in our turn: another copy of the game may have just replaced the damaged file.
            with locked(self.path.parent):
                return self._read_or_mend() if files.exists(self.path) else None
        except (Refusal, OSError) as error:
            self._writable = False
            self._warn(files.cause(error))
        return None

    def _read(self) -> T:
        return self._build(read(self.path, self._version))

    def _read_or_mend(self) -> T | None:
        with suppress(Damaged, ValueError):
            return self._read()
        content = files.read_bytes(self.path, MAX_BYTES)
        try:
            document, places = self._parse_loosely(content)
            value, skipped = salvage(document, self._build)
            mended = encode(document)
        except (ValueError, RecursionError) as fault:
            self._writable = put_aside(self.path, self._warn, fault)
            return None
        self._writable = replace_damaged(self.path, mended, places + skipped, self._warn)
        return value

    def _parse_loosely(self, content: bytes) -> tuple[dict[str, Json], list[str]]:
        """What can be read of the file, and the places where it had to be mended. Raises `ValueError`."""
        if len(content) > _MAX_MENDED:
            raise ValueError
        lines = []
        try:
            text = files.decode(content, self.path)
        except Refusal:
            text = content.decode("utf-8-sig", "replace")  # an older encoding spoils only its own letters
            lines.append(text.partition("\ufffd")[0].count("\n") + 1)
        try:
            document = parse(text)
        except ValueError as fault:
            if not (loose := read_loosely(text)):
                raise
            document = parse(json.dumps(loose))
            lines.append(_mistaken_line(text, fault.line) if isinstance(fault, _BadSyntax) else 1)
        places = [_("line {line}").format(line=line) for line in lines]
        version = document.get("version")
        if type(version) is not int or version < 1:
            document["version"] = self._version
            places.append('"version"')
        elif version > self._version:
            raise too_new(self.path)
        return document, places

    def save(self, content: dict[str, Json]) -> bool:
        self.load()  # what is there now may be damaged or newer
        if not self._writable:
            return False
        try:
            files.write_atomically(self.path, encode({"version": self._version, **content}))
        except OSError as error:
            self._warn(cannot_save(error))
            return False
        return True

    def discard(self) -> None:
        if self.load() is not None:
            try:
                self.path.unlink(missing_ok=True)
            except OSError as error:
                self._warn(cannot_save(error))
