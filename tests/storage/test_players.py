"""Players: where they come from, and what follows them through a rename or a merge."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game.app import catalogue
from game.app.party import saved
from game.app.party.party import Party
from game.app.party.programme import Programme
from game.core.controls import Key, Phone
from game.core.errors import Refusal
from game.core.language import set_language
from game.core.match import Seat
from game.core.record import Record
from game.core.runner import Runner
from game.games.algoritmi.bests import bests as puzzle_bests
from game.games.obake.bests import bests as run_bests
from game.storage.line_ups import Rivalry
from game.storage.parties import PastParty, Standing
from game.storage.players import Player, Visit
from game.storage.store import Store
from tests.program import ROOT

ANNA = "Anna-Liisa Mäkel"


@pytest.fixture
def released(tmp_path):
    """Version 1 wrote it. Robo, Cat and Whale are bots, and Fox is a person once and a bot once."""
    return Store(shutil.copytree(ROOT / "tests" / "samples" / "version-1-folder", tmp_path / "data"))


def best_time(store, name):
    return [each.value.split()[-1] for each in run_bests(store, name)][:1]


def stars(store, name):
    return [each.value.split("/")[0] for each in puzzle_bests(store, name)]


def replays(store):
    return {path.name: path.read_bytes() for path in (store.folder / "replays").iterdir()}


def record(store, scores, winners=()):
    store.records.add(Record("obake", "", 1.0, tuple(scores), tuple(scores.values()), winners, {}, {}))


def test_names_handicaps_bests_and_stars_of_version_1_arrive_on_the_right_players(released):
    assert released.players.known == [
        Player("Işık", 0, 150),
        Player("おばけ", 1),
        Player(ANNA, 2),
        Player("Aino", 4, 300, key=Key(20)),
        Player("Fox", 0, key=Key(19)),
    ]
    names = ("Işık", "おばけ", ANNA, "Aino")
    assert [best_time(released, name) for name in names] == [["12.907"], ["33.493"], [], []]
    assert [stars(released, name) for name in names] == [[], [], ["4"], []]
    assert released.line_ups.rivalries("Fox") == [Rivalry("Aino", 0, 0, 1)]
    assert released.take_warnings() == []


def test_without_replays_only_typed_names_are_taken_for_people(released):
    shutil.rmtree(released.folder / "replays")
    names = {each.name for each in released.players.known}
    assert "Aino" in names and not names & {"Fox", "Whale", "Cat"}


def test_a_rename_takes_everything_along_and_leaves_replays_and_bots_alone(released):
    before, count = replays(released), len(released.history(attempts=True))
    assert best_time(released, "Işık") == ["12.907"]
    for old, new in (("Işık", 'I"ş\\ık'), (ANNA, "Anna"), ("Fox", "Veikko")):
        released.players.rename(old, new)
    for store in (released, Store(released.folder)):
        store.players.find_in_records()
        assert [each.name for each in store.players.known] == ['I"ş\\ık', "おばけ", "Anna", "Aino", "Veikko"]
        assert store.players.known[0].handicap_ms == 150
        assert (best_time(store, 'I"ş\\ık'), best_time(store, "Işık")) == (["12.907"], [])
        assert (stars(store, "Anna"), stars(store, ANNA)) == (["4"], [])
        assert store.settings.seats["obake"][0].name == 'I"ş\\ık'
        assert [each.names for each in store.history("obake")][1:] == [
            ("Aino", "Veikko", "Cat"),
            ("Fox", "Whale"),
        ]
        assert len(store.history(attempts=True)) == count and store.take_warnings() == []
    assert replays(released) == before


def test_a_merge_keeps_the_better_best_and_both_players_days(released):
    players, day = released.players, date(2026, 3, 1)
    players.note_visit(players.named("Işık"), day, Visit(5, 0, ("speedrun",)))
    players.note_visit(players.named("おばけ"), day, Visit(6, 0, ("lab",)))
    players.rename("Işık", "おばけ")
    store = Store(released.folder)
    assert store.players.named("Işık") is None
    assert store.players.last() == Player("おばけ", 1, visits={day: Visit(6, 0, ("lab", "speedrun"))})
    assert best_time(store, "おばけ") == ["12.907"] and len(store.history("speedrun", player="おばけ")) == 3
    assert store.line_ups.rivalries("おばけ") == []


def test_a_rename_reaches_parties_and_unfinished_matches(tmp_path):
    store, seats, mode = Store(tmp_path), (Seat("Aino"), Seat("Aino", "easy", 1)), catalogue.modes()["obake"]
    party = saved.party_json(Party.of(1, seats, Programme(), False))
    saved.document(store).save(party)
    store.parties.add(PastParty((Standing(seats[0], 5), Standing(seats[1], 2))))
    journal = store.journals.begin(
        Runner.begin(mode, mode.setup(1, seats, mode.defaults), store).replay(), party
    )
    journal.write([])
    journal.release()
    store.players.rename("Aino", "Helmi")
    store = Store(tmp_path)
    (journal,) = store.unfinished(catalogue.modes())
    for found in (
        journal.replay.setup.seats,
        [each.seat for each in saved.party_of(journal, store).players],
        [each.seat for each in saved.document(store).load().players],
        [each.seat for each in store.parties.past[0].standings],
    ):
        assert [seat.name for seat in found] == ["Helmi", "Aino"]


@pytest.mark.parametrize("name", ["", "x" * 17, "a\nb"])
def test_what_is_no_name_is_refused(released, name):
    with pytest.raises(Refusal):
        released.players.rename("Işık", name)
    assert released.players.named("Işık")


def test_a_rename_that_the_records_cannot_take_changes_nothing(released):
    assert released.players.named("Işık")
    with closing(sqlite3.connect(released.records.path)) as database:
        database.execute("CREATE TRIGGER no BEFORE UPDATE ON matches BEGIN SELECT RAISE(ABORT, 'full'); END")
    with pytest.raises(Refusal):
        released.players.rename("Işık", "Ada")
    assert released.players.named("Işık") and best_time(released, "Işık") == ["12.907"]


def test_the_score_against_a_rival_counts_who_finished_ahead(tmp_path):
    store = Store(tmp_path)
    record(store, {"Al": 3, "Bo": 1, "Cy": 5}, (2,))
    record(store, {"Al": 3, "Bo": 1, "Cy": 5}, (2,))
    record(store, {"Bo": 2, "Al": 2}, (0,))  # a tie-break
    record(store, {"Al": 0, "Bo": 0}, (0, 1))
    record(store, {"Al": 9})
    record(store, {"Alf": 9, "Bo": 0})
    assert store.line_ups.rivalries("Al") == [Rivalry("Bo", 2, 1, 1), Rivalry("Cy", 0, 2, 0)]


def test_a_key_belongs_to_one_player_and_a_borrowed_animal_is_given_back(tmp_path):
    players = Store(tmp_path).players
    players.remember([Seat("Aino", None, 3, control=Key(4))], keys=True)
    players.remember(
        [Seat("Bo", None, 3, control=Key(4)), Seat("Aino", None, 4, control=Phone("ab"))], keys=True
    )
    assert Store(tmp_path).players.known == [Player("Bo", 3, key=Key(4)), Player("Aino", 3)]


def test_two_copies_of_the_game_keep_each_others_players(tmp_path):
    one, other = Store(tmp_path).players, Store(tmp_path).players
    assert one.known == other.known == [] and not list(tmp_path.iterdir())
    one.remember([Seat("Aino")])
    other.remember([Seat("Bo")])
    assert [each.name for each in Store(tmp_path).players.known] == ["Bo", "Aino"]


def test_an_animals_name_follows_the_language_only_until_it_has_records(tmp_path):
    store = Store(tmp_path)
    store.players.remember([Seat("Fox"), Seat("Whale", avatar=1)])
    record(store, {"Fox": 1})
    set_language("fi")
    try:
        store.players.follow_language()
    finally:
        set_language("en")
    assert [each.name for each in store.players.known] == ["Fox", "Valas"]


def test_damage_costs_only_the_damaged_part(tmp_path):
    stored = [
        {"name": "Aino", "avatar": 99, "handicap_ms": 50, "visits": {"soon": 1}},
        {"name": "a\n"},
        {"name": "Bo"},
    ]
    (tmp_path / "players.json").write_text(json.dumps({"version": 1, "players": stored}))
    standings = [{"seat": {"name": "Bo"}, "points": "many"}]
    (tmp_path / "parties.json").write_text(
        json.dumps({"version": 1, "parties": [7, {"standings": standings}]})
    )
    store = Store(tmp_path)
    assert store.players.known == [replace(Player("Aino"), handicap_ms=50), Player("Bo")]
    assert store.parties.past == [PastParty((Standing(Seat("Bo")),))]
    assert len(store.take_warnings()) == 2
