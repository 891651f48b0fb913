from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from game.core.codec import WrongField, encode
from game.core.errors import WrongOption
from game.core.options import OFF_ON, Flag, Options, Row, flags_of, read_options, rows_of, with_option


@dataclass(frozen=True, kw_only=True)
class Picnic(Options):
    cakes: Annotated[int, Meta(ge=1), Row("Cakes", {1: "One", 2: "Two"}, "Each"), Flag("N", "cakes")] = 1
    blanket: Annotated[bool, Row("Blanket", OFF_ON, order=-1)] = False
    drinks: Annotated[tuple[Literal["tea", "juice"], ...], Flag("A,B", "drinks", str.split)] = ()
    note: str = ""


def test_rows_follow_from_the_fields_in_their_order():
    blanket, cakes = rows_of(Picnic())
    assert (blanket.key, cakes.key, cakes.label, cakes.hint) == ("blanket", "cakes", "Cakes", "Each")
    assert [(each.value, each.label) for each in cakes.choices] == [(1, "One"), (2, "Two")]


def test_a_flags_text_becomes_its_fields_type():
    flags = dict(flags_of(Picnic()))
    assert list(flags) == ["cakes", "drinks"]
    options = with_option(Picnic(), "cakes", flags["cakes"].read(" 3 "), strict=False)
    options = with_option(options, "drinks", flags["drinks"].read("tea juice"), strict=False)
    assert options == Picnic(cakes=3, drinks=("tea", "juice"))


def test_stored_options_come_back_and_missing_ones_keep_their_defaults():
    options = Picnic(cakes=2, drinks=("tea",), note="yö")
    assert read_options(Picnic(), encode(options)) == options
    assert read_options(options, {"blanket": True, "gone": 1}) == with_option(options, "blanket", True)


@pytest.mark.parametrize(
    ("key", "value"), [("cakes", 0), ("cakes", "2"), ("cakes", True), ("blanket", 1), ("drinks", ["ale"])]
)
def test_a_wrong_value_is_refused_by_its_name(key, value):
    with pytest.raises(WrongField, match=f'"{key}"'):
        with_option(Picnic(), key, value)
    with pytest.raises(WrongOption, match=f'"{key}"'):
        read_options(Picnic(), {key: value})


def test_an_unknown_option_cannot_be_set():
    with pytest.raises(WrongField, match='"ants"'):
        with_option(Picnic(), "ants", 1)
