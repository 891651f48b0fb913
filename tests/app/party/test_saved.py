import json
from contextlib import suppress

import pytest
from hypothesis import given

from game.app.party import saved
from game.storage.store import Store
from tests.fuzz import altered
from tests.program import ROOT
from tests.released import within

# Never remake this sample: players have such files.
SAMPLE = (ROOT / "tests" / "samples" / "version-1" / "party.json").read_text(encoding="utf-8")


def load(folder, text):
    (folder / saved.FILE).write_bytes(text.encode())
    store = Store(folder)
    return saved.document(store).load(), store.take_warnings()


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        "\ufeff" + json.dumps(json.loads(SAMPLE), indent=1).replace("\n", "\r\n").replace("frog", "Frog "),
    ],
    ids=["as written", "edited on Windows"],
)
def test_a_version_1_party_goes_on(tmp_path, text):
    party, warnings = load(tmp_path, text)
    assert (party.scores, party.upcoming.key, party.cards_seen, warnings) == (
        [11, 12, 15, 10],
        "frog",
        [12],
        [],
    )
    assert [seat.name for seat in party.setup().seats] == ["Aino", "Işık", "Cat"]
    assert within(json.loads(SAMPLE), json.loads(json.dumps({"version": 1, **saved.party_json(party)})))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"played": 3', '"played": 8'),
        ('"played": 3', '"played": 0'),
        ('"frog"', '"chess"'),
        ('"easy", "frog", "three-digits"', '"easy", "frog", "final"'),
        ('"key:19"', '"key:20"'),
        ('"points": 11', '"points": -1'),
        ('"gained": 1,', '"gained": 99,'),
        ("822.843", '"fast"'),
        ("[12]", "[[12]]"),
        ("]}", ""),
    ],
)
def test_a_damaged_party_is_put_aside_with_a_warning(tmp_path, old, new):
    damaged = SAMPLE.replace(old, new)
    party, (warning,) = load(tmp_path, damaged)
    assert party is None and "party.json was damaged" in warning
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("party.json*")] == [damaged]


@given(altered(json.loads(SAMPLE)))
def test_whatever_is_read_survives_being_saved_again(content):
    party = None
    with suppress(ValueError):
        party = saved.read_party(content)
    if party:
        assert saved.party_json(saved.read_party(saved.party_json(party))) == saved.party_json(party)
        assert party.over or len(party.setup().seats) >= 2
