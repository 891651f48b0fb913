import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.party import playlist, saved
from game.app.party.party import Party, Player
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.arti_eksi.rules.actions import KeepSecret, NextGame, Resign
from game.games.arti_eksi.rules.views import DuelPhase
from game.storage.store import Store
from tests.fuzz import altered, seats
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
    ("old", "new", "place", "left"),
    [
        ('"played": 3', '"played": 8', '"played"', '"played": 0'),
        ('"frog", ', '"chess", "frog", ', '"playlist"', '"frog", '),
        ('"frog", ', '"frog", "final", ', '"playlist"', '"frog", '),
        ('"key:19"', '"key:20"', '"players.control"', "null"),
        ('"Aino"', '"Ai\\nno"', '"players.name"', '"?"'),
        ('11, "gained": 1,', '-1, "gained": 0,', '"players.points"', '0, "gained": 0,'),
        ('"fastest": 822.843, ', '"fastest": "fast", ', '"players.feats.fastest"', ""),
        (', "codebreaker": 6', ', "codebreaker": -1', '"players.feats.codebreaker"', ""),
        ("[12]", "[[3], 12]", '"cards_seen"', "[12]"),
        ("]}", "]", "line 1", "]}"),
        ("]}", "],}", "line 1", "]}"),
    ],
)
def test_damage_to_a_party_costs_only_the_damaged_part(tmp_path, old, new, place, left):
    damaged = SAMPLE.strip().replace(old, new)
    party, (warning,) = load(tmp_path, damaged)
    assert saved.party_json(party) == saved.party_json(
        saved.read_party(json.loads(SAMPLE.replace(old, left)))
    )
    assert f"party.json has a mistake at {place}." in warning
    assert (tmp_path / "party.json.damaged-1").read_text(encoding="utf-8") == damaged


@pytest.mark.parametrize("unreadable", [["chess", "go", 7], "frog", None, []])
def test_a_party_whose_whole_playlist_is_unreadable_goes_on_with_the_usual_rounds(tmp_path, unreadable):
    damaged = json.dumps(json.loads(SAMPLE) | {"playlist": unreadable})
    party, warnings = load(tmp_path, damaged)
    assert party.playlist == playlist.usual(playlist.USUAL_ROUNDS)
    assert (party.scores, party.played, len(party.setup().seats)) == ([11, 12, 15, 10], 3, 3)
    assert ['"playlist"' in each for each in warnings] == [True] * (unreadable != [])


def test_a_party_without_players_is_put_aside_with_a_warning(tmp_path):
    damaged = SAMPLE.replace('"players"', '"guests"')
    party, (warning,) = load(tmp_path, damaged)
    assert party is None and "party.json was damaged" in warning and '"players"' in warning
    assert [path.read_text(encoding="utf-8") for path in tmp_path.glob("party.json*")] == [damaged]


def test_nobody_has_gained_more_than_they_have(tmp_path):
    party, _warnings = load(tmp_path, SAMPLE.replace('"gained": 1,', '"gained": 99,'))
    assert all(player.gained <= player.points for player in party.players)


def assert_read_back(party, store):
    assert saved.document(store).save(saved.party_json(party))
    assert saved.party_json(saved.document(store).load()) == saved.party_json(party)
    assert store.take_warnings() == []


@settings(max_examples=8)
@given(st.lists(seats, min_size=2, max_size=8, unique_by=lambda seat: seat.control), st.integers())
def test_the_game_reads_any_party_that_it_wrote(tmp_path_factory, players, seed):
    store = Store(tmp_path_factory.mktemp("party"))
    party = Party(seed, [Player(replace(seat, bot="easy")) for seat in players], playlist.usual(3))
    while not party.over:
        assert_read_back(party, store)
        runner = Runner.begin(party.plan().mode, party.deal(), store)
        runner.play_out()
        party.score(runner.match)
    assert_read_back(party, store)


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_before_the_first_guess_earns_nobody_an_award(tmp_path, seat):
    store, rounds = Store(tmp_path), [playlist.usual(3)[0], playlist.final()]
    party = Party(1, [Player(each) for each in line_up(2, 0)], rounds, played=1, deals=1)
    runner = Runner.begin(party.plan().mode, party.deal(), store)
    while not runner.match.over:
        view = runner.match.view(None)
        moves = {DuelPhase.SECRETS: KeepSecret(view.actor, None), DuelPhase.ENDED: NextGame()}
        runner.apply(runner.match.now, moves.get(view.phase, Resign(seat)))
    party.score(runner.match)
    assert [player.feats for player in party.players] == [{}, {}]
    assert_read_back(party, store)


@given(altered(json.loads(SAMPLE)))
def test_whatever_is_read_survives_being_saved_again(content):
    party = None
    with suppress(ValueError):
        party = saved.read_party(content)
    if party:
        assert saved.party_json(saved.read_party(saved.party_json(party))) == saved.party_json(party)
        assert party.over or len(party.setup().seats) >= 2
