"""A mode's options are a dataclass. A field's annotation gives its check, its menu row and its flag.

cards: Annotated[int, Meta(ge=1), Row(N_("Cards"), {10: "10", 20: "20"}), Flag("N", "how many")] = 10
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Annotated, Any, Generic, NamedTuple, TypeAlias, TypeVar, get_args, get_type_hints

from msgspec import Meta, Struct

from game.core.codec import Json, WrongField, decode, encode
from game.core.errors import WrongOption
from game.core.language import N_, _

T_co = TypeVar("T_co", covariant=True)
M = TypeVar("M")


@dataclass(frozen=True, kw_only=True)
class Options:
    """Subclasses are frozen, keyword-only dataclasses with a default for every field."""


O = TypeVar("O", bound=Options)

OFF_ON: Mapping[bool, str] = {False: N_("Off"), True: N_("On")}
Worth: TypeAlias = Annotated[int, Meta(ge=1, le=99)]  # points; a show sets them so that its rounds pay alike


class Choice(Struct, Generic[T_co], frozen=True):
    value: T_co
    label: str  # already translated


class Row(Struct, frozen=True, eq=False):
    """Puts an option on the set-up screen. `Mode.adapt` can fill in choices that vary, or hide it."""

    label: str  # marked with N_, as are the choices' labels and the hint
    choices: Mapping[Any, str] = {}
    hint: str = ""
    order: int = 0  # rows of equal order stand as their fields do


class Flag(Struct, frozen=True, eq=False):
    """Puts an option on the command line, under its field's name."""

    metavar: str
    help: str
    # It may raise `ValueError`. What it returns is then converted to the field's type.
    read: Callable[[str], object] = lambda text: text.strip().lower()


@dataclass(frozen=True)
class OptionRow:
    """A `Row` as it is offered at the moment, translated."""

    row: Row
    key: str
    label: str
    choices: tuple[Choice[object], ...]
    hint: str

    def value(self, options: Options) -> object:
        return getattr(options, self.key)

    def offers(self, options: Options) -> bool:
        """Whether the value in these options is among the choices."""
        return any(choice.value == self.value(options) for choice in self.choices)


class Declared(NamedTuple, Generic[M]):
    key: str
    mark: M


@cache
def _annotations(kind: type) -> dict[str, type[object]]:
    hints = get_type_hints(kind, include_extras=True)
    return {each.name: hints[each.name] for each in fields(kind)}


def _fields(options: Options) -> dict[str, type[object]]:
    kind: type = type(options)
    return _annotations(kind)


def _declared(options: Options, mark: type[M]) -> Iterator[Declared[M]]:
    for key, annotation in _fields(options).items():
        yield from (Declared(key, each) for each in get_args(annotation) if isinstance(each, mark))


def flags_of(options: Options) -> list[Declared[Flag]]:
    return list(_declared(options, Flag))


def rows_of(options: Options) -> list[OptionRow]:
    return [
        OptionRow(
            row,
            key,
            _(row.label),
            tuple(Choice(value, _(label)) for value, label in row.choices.items()),
            _(row.hint),
        )
        for key, row in sorted(_declared(options, Row), key=lambda each: each.mark.order)
    ]


def with_option(options: O, key: str, value: Json, *, strict: bool = True) -> O:
    """For a value from a menu, a flag or a file. Raises `WrongField`."""
    try:
        return replace(options, **{key: decode(value, _fields(options)[key], strict=strict)})
    except (WrongField, KeyError):
        raise WrongField(key) from None


def read_options(defaults: O, given: Mapping[str, Json]) -> O:
    """Options from JSON, where anything missing keeps its default. Raises `WrongOption`."""
    try:
        return decode({**encode(defaults), **given}, type(defaults))
    except WrongField as error:
        raise WrongOption(str(error)) from None
