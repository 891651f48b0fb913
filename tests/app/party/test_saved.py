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
    ],
)
def test_a_damaged_party_is_put_aside_with_a_warning(tmp_path, old, new):
    damaged = SAMPLE.replace(old, new)
    party, (warning,) = load(tmp_path, damaged)
    assert party is None and "party.json was damaged" in warning
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("party.json*")] == [damaged]


@pytest.mark.parametrize(
    ("old", "new", "named", "scores"),
    [
        ('"key:19"', '"key:20"', "control", [11, 12, 15, 10]),
        ('"points": 11', '"points": -1', "points", [0, 12, 15, 10]),
        ("822.843", '"fast"', "feats", [11, 12, 15, 10]),
        ("822.843", "-1", "feats", [11, 12, 15, 10]),
        ("[12]", "[[12]]", "cards_seen", [11, 12, 15, 10]),
        ("]}", "", "line", [11, 12, 15, 10]),
    ],
)
def test_a_damaged_part_of_a_party_costs_only_that_part(tmp_path, old, new, named, scores):
    damaged = SAMPLE.replace(old, new)
    party, (warning,) = load(tmp_path, damaged)
    assert (party.scores, party.played) == (scores, 3) and named in warning
    assert damaged in [path.read_text(encoding="utf-8") for path in tmp_path.glob("party.json*")]


def test_nobody_has_gained_more_than_they_have(tmp_path):
    party, _warnings = load(tmp_path, SAMPLE.replace('"gained": 1,', '"gained": 99,'))
    assert all(player.gained <= player.points for player in party.players)


@given(altered(json.loads(SAMPLE)))
def test_whatever_is_read_survives_being_saved_again(content):
    party = None
    with suppress(ValueError):
        party = saved.read_party(content)
    if party:
        assert saved.party_json(saved.read_party(saved.party_json(party))) == saved.party_json(party)
        assert party.over or len(party.setup().seats) >= 2
