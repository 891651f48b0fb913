"""The edge between typed values and plain JSON."""

import re
from typing import Any, TypeAlias, TypeVar

import msgspec

from game.core.controls import Control, read_control
from game.core.language import _

T = TypeVar("T")

# Only for what has just been read from a file, or is about to be written to one.
Json: TypeAlias = Any


class WrongField(ValueError):
    def __init__(self, field: str) -> None:
        super().__init__(_('"{field}" is missing or wrong').format(field=field))
        self.field = field


def encode(value: object) -> Json:
    return msgspec.to_builtins(value, enc_hook=_encode_control)


def decode(value: Json, kind: type[T], name: str = "", *, strict: bool = True) -> T:
    """Raises `WrongField`, with the field inside the value if there is one, and otherwise `name`."""
    try:
        return msgspec.convert(value, kind, strict=strict, dec_hook=_decode_control)
    except msgspec.ValidationError as error:
        found = re.search(r"required field `(\w+)`", str(error)) or re.search(r"`\$\S*?\.(\w+)", str(error))
        raise WrongField(found[1] if found else name) from None
    except (OverflowError, UnicodeError):  # a huge number, or half of a surrogate pair
        raise WrongField(name) from None


def _encode_control(value: object) -> str:
    if not isinstance(value, Control):
        raise NotImplementedError(type(value))
    return repr(value)


def _decode_control(_kind: type, value: Json) -> Control:
    return read_control(value)
