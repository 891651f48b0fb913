"""The edge between typed values and plain JSON."""

import re
from collections.abc import Iterable
from dataclasses import is_dataclass
from itertools import repeat
from types import NoneType, UnionType
from typing import Annotated, Any, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

from game.core.controls import Control, read_control
from game.core.language import _

T = TypeVar("T")

# Only for what has just been read from a file, or is about to be written to one.
Json: TypeAlias = Any

# The last two come from a huge number, and from half of a surrogate pair.
_MISFIT = (msgspec.ValidationError, OverflowError, UnicodeError)


class WrongField(ValueError):
    """Its `place` holds the keys and indexes that lead from the top of a document to the wrong part."""

    def __init__(self, field: str, *within: str | int) -> None:
        super().__init__(_('"{field}" is missing or wrong').format(field=field))
        self.field = field
        self.place: tuple[str | int, ...] = (field, *within)


def encode(value: object) -> Json:
    return msgspec.to_builtins(value, enc_hook=_encode_control)


def decode(value: Json, kind: type[T], name: str = "", *, strict: bool = True) -> T:
    """Raises `WrongField`, with the field inside the value if there is one, and otherwise `name`."""
    try:
        return msgspec.convert(value, kind, strict=strict, dec_hook=_decode_control)
    except _MISFIT as error:
        found = re.search(r"required field `(\w+)`", str(error)) or re.search(r"`\$\S*?\.(\w+)", str(error))
        wrong = WrongField(found[1] if found else name)
        wrong.place = (*filter(None, [name]), *_wrong_place(value, kind, strict))
        raise wrong from None


def _wrong_place(value: Json, kind: object, strict: bool) -> tuple[str | int, ...]:
    """The way to the innermost part that does not fit its type. msgspec's message hides a dict's keys."""
    for key, part in _parts(value, kind):
        try:
            msgspec.convert(value[key], part, strict=strict, dec_hook=_decode_control)
        except _MISFIT:
            return (key, *_wrong_place(value[key], part, strict))
    return ()


def _parts(value: Json, kind: object) -> Iterable[tuple[str | int, object]]:
    """Each key or index of a list or an object, with the type that belongs there."""
    origin, inner = get_origin(kind), [each for each in get_args(kind) if each is not NoneType]
    if origin is Annotated or (origin in (Union, UnionType) and len(inner) == 1):
        return _parts(value, inner[0])
    if isinstance(value, list) and (origin is list or (origin is tuple and ... in inner)):
        return zip(range(len(value)), repeat(inner[0]))
    if isinstance(value, dict) and origin is dict:
        return zip(value, repeat(inner[1]))
    if isinstance(value, dict) and (is_dataclass(kind) or isinstance(kind, msgspec.StructMeta)):
        return [each for each in get_type_hints(kind, include_extras=True).items() if each[0] in value]
    return ()


def _encode_control(value: object) -> str:
    if not isinstance(value, Control):
        raise NotImplementedError(type(value))
    return repr(value)


def _decode_control(_kind: type, value: Json) -> Control:
    return read_control(value)
