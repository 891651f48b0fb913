"""Values for the writers to store, and damage for the readers to survive."""

import copy
import unicodedata

from hypothesis import strategies as st

from game.core.controls import Key, PadButton
from game.core.match import BOT_LEVELS, MAX_HANDICAP_MS, MAX_NAME, MAX_SEATS, Seat

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
plain_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
# Whatever a name field takes.
names = st.text(max_size=MAX_NAME).map(
    lambda typed: unicodedata.normalize("NFC", "".join(filter(str.isprintable, typed)))[:MAX_NAME]
)
seats = st.builds(
    Seat,
    names,
    st.sampled_from([None, *BOT_LEVELS]),
    st.integers(0, MAX_SEATS - 1),
    st.integers(0, MAX_HANDICAP_MS),
    st.none() | st.builds(Key, st.integers(0, 511)) | st.builds(PadButton, st.integers(0, 15)),
)


def _slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


@st.composite
def altered(draw, document):
    """The JSON document with one value, at any depth, replaced or removed."""
    document = copy.deepcopy(document)
    slots = list(_slots(document))
    parent, key = slots[draw(st.integers(0, len(slots) - 1))]
    if draw(st.integers(0, 4)):
        parent[key] = draw(json_values)
    else:
        del parent[key]
    return document


@st.composite
def scratched(draw, content):
    """The bytes with a few overwritten, and perhaps cut short."""
    used = [index for index, byte in enumerate(content) if byte]
    damaged = bytearray(content)
    for _scratch in range(draw(st.integers(1, 4))):
        damaged[used[draw(st.integers(0, len(used) - 1))]] = draw(st.integers(0, 255))
    return bytes(damaged[: draw(st.none() | st.integers(1, len(content)))])
