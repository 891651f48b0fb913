import json
from dataclasses import replace

import pytest

from game.app.cli import main
from game.core.codec import WrongField, decode
from game.core.errors import Refusal, WrongOption
from game.core.match import Seat
from game.core.options import with_option
from game.core.runner import verify
from game.games.algoritmi.content import deck, progress
from game.games.algoritmi.content.card_file import card_bytes
from game.games.algoritmi.content.explanations import explanation
from game.games.algoritmi.mode import MODE, PUZZLE
from game.games.algoritmi.rules.actions import Place
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.rules.view import Phase
from game.storage.replays import read_replay, replay_bytes, replay_from
from game.storage.store import Store
from tests.games.algoritmi.table import Table, card_json, home_made, people, save


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")


def card_from_json(document):
    return decode(document, StoredCard).to_card()


def numbers(table):
    return [each.card and each.card.number for each in table.runner.dealt]


def printed_numbers(*difficulties):
    return [card.number for card in deck.printed() if not difficulties or card.difficulty in difficulties]


def test_cards_come_in_number_order_within_the_difficulties(store):
    assert numbers(Table(store, 2)) == printed_numbers()[:4]
    assert numbers(Table(store, 2, difficulties=["normal"], rounds=2)) == printed_numbers("normal")[:2]
    assert numbers(Table(store, 2, skip=printed_numbers()[:2], rounds=1)) == printed_numbers()[2:3]


def test_shuffling_follows_the_seed(store):
    deals = [numbers(Table(store, 2, pile="shuffled", seed=seed)) for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_a_card_that_anyone_at_the_table_has_met_is_skipped(store):
    store.keep(Table(store, [Seat("Işıl")], rounds=1).play_out().runner)
    abandoned = Table(store, [Seat("Aino"), Seat("Robot", "easy")], printed_numbers()[1])
    abandoned.until(Phase.PLACING).act(Place(0, ("red",) * 4))
    abandoned.runner.play_out()
    store.keep(abandoned.runner)
    first = {
        names: numbers(Table(store, map(Seat, names), rounds=1))[0]
        for names in (("Işıl",), ("Işıl", " aino"), ("Robot", "Ken"))
    }
    assert list(first.values()) == [printed_numbers()[index] for index in (1, 2, 0)]


def test_after_the_printed_cards_come_fresh_ones_and_then_invented_ones(store):
    hard = printed_numbers("hard")
    options = {"difficulties": ["hard"], "skip": hard[1:], "rounds": 2}
    tables = []
    for _game in range(3):
        tables.append(Table(store, 1, seed=len(tables), **options).play_out(right={0}))
        record = store.keep(tables[-1].runner)
        assert verify(MODE, read_replay(record.replay, {MODE.name: MODE})).scores == tables[-1].match.scores
    assert [table.logged("round_started", "card") for table in tables] == [[hard[0], 0], [hard[0], 0], [0, 0]]
    printed, fresh, invented = (table.match.rounds[0].card for table in tables)
    assert printed in deck.printed() and fresh.rule == printed.rule and fresh.pairs != printed.pairs
    assert invented.blocks and invented.difficulty == "hard"


def test_own_cards_join_the_deck_and_a_bad_one_does_not_stop_the_others(store):
    save(store, home_made(), "Z.TMX")
    save(store, home_made(colour="blue", number=102), "a.tmx")
    (store.folder / "cards" / "broken.tmx").write_text("<map")
    (store.folder / "cards" / "._a.tmx").write_text("a Mac's twin")
    assert numbers(Table(store, 2, pile="own", rounds=3)) == [101, 102, printed_numbers()[0]]
    (warning,) = store.take_warnings()
    assert "broken.tmx: line 1" in warning
    assert numbers(Table(store, 2, rounds=99))[len(deck.printed()) :][:3] == [101, 102, None]


def test_a_chosen_seed_ignores_the_data_folder(store):
    def deal(seed):
        return Table(store, 2, seed=seed, seed_chosen=True, pile="own")

    before = deal(7)
    store.keep(before.play_out().runner)
    save(store, home_made())
    assert deal(7).runner.dealt == before.runner.dealt != deal(8).runner.dealt
    assert numbers(before) == sorted(numbers(before))


def test_an_author_is_always_the_gamemaster_of_their_card(store):
    save(store, home_made(author="p2"))

    def round_and_master(seats, **options):
        dealt = Table(store, seats, pile="own", **options).runner.dealt
        return [(index, each.gamemaster) for index, each in enumerate(dealt) if each.card.author]

    assert round_and_master(3) == [(0, 2)]
    assert round_and_master(3, gamemaster="rotate") == [(2, 2)]
    assert round_and_master(3, gamemaster="rotate", bring_0="ours.tmx") == [(2, 2)]
    assert round_and_master(2) == [(0, None)]
    assert round_and_master([Seat("P2")]) == []


def test_a_gamemaster_may_bring_a_card(store):
    save(store, home_made())
    rows = {row.key: row for row in MODE.menu(AlgoritmiOptions(gamemaster="rotate"), people(2), store)}
    assert [choice.value for choice in rows["bring_1"].choices] == [None, "ours.tmx"]
    table = Table(store, 2, gamemaster="rotate", bring_1="ours.tmx", bring_0="deleted.tmx")
    assert numbers(table) == [printed_numbers()[0], 101, *printed_numbers()[1:3]]


def test_every_choice_on_the_menu_is_accepted(store):
    for gamemaster in ("computer", "rotate"):
        for row in MODE.menu(AlgoritmiOptions(gamemaster=gamemaster), people(3), store):
            assert getattr(MODE.defaults, row.key) in [choice.value for choice in row.choices]
            for choice in row.choices:
                options = MODE.validate(with_option(MODE.defaults, row.key, choice.value), people(3))
                assert getattr(options, row.key) == choice.value


@pytest.mark.parametrize(
    ("seats", "options", "message"),
    [
        (8, {}, "1–7"),
        (1, {"gamemaster": "rotate"}, "two players"),
        (2, {"rounds": 10**9}, "rounds"),
        (2, {"difficulties": []}, "difficulties"),
        (2, {"pile": ["order"]}, "pile"),
        (2, {"card": 999}, "no card 999"),
    ],
)
def test_a_wrong_option_is_named(store, seats, options, message):
    with pytest.raises(WrongOption, match=message):
        Table(store, seats, **options)


@pytest.mark.parametrize("field", sorted(card_json(home_made())))
def test_a_card_in_json_is_checked(field):
    card = home_made(story="Once", author="Me", choose_first=True)
    assert card_from_json(json.loads(json.dumps(card_json(card)))) == card
    with pytest.raises(WrongField, match=field):
        card_from_json(card_json(card) | {field: [1.5]})


NO_CARD = {"make": None, "key": None, "gamemaster": None}


@pytest.mark.parametrize(
    ("dealt", "field"),
    [
        ([], "dealt"),
        ({}, "dealt"),
        ([None], "dealt"),
        ([NO_CARD | {"gamemaster": 5}], "gamemaster"),
        ([NO_CARD], "card"),
    ],
)
def test_a_replay_with_a_damaged_deal_is_refused(store, dealt, field):
    replay = Table(store, 2, home_made()).play_out().runner.replay()
    with pytest.raises((Refusal, WrongField), match=f'"{field}" is missing or wrong'):
        verify(MODE, replay_from(json.loads(replay_bytes(replay)) | {"dealt": dealt}, {MODE.name: MODE}))


@pytest.mark.parametrize(("tests", "stars"), [(3, [3, 3, 1]), (4, [3, 3, 2, 1]), (6, [3, 3, 3, 3, 2, 1])])
def test_earlier_is_more_stars(tests, stars):
    assert [progress.stars(solved, tests) for solved in (*range(1, tests + 1), None)] == [*stars, 0]


def test_the_book_goes_by_difficulty_and_only_a_first_try_earns_stars(store):
    def play(card, right):
        table = Table(store, 1, card, PUZZLE).play_out(right)
        store.keep(table.runner)
        return table.match.round.card, table.runner.dealt[0].first_try

    order = progress.book_order()
    assert [card.number for card in order] == [
        number for level in ("easy", "normal", "hard") for number in printed_numbers(level)
    ]
    assert play(None, {0}) == (order[0], True)
    assert play(None, ()) == (order[1], True)
    assert play(order[1].number, {0}) == (order[1], False)
    assert [page[1:4] for page in progress.book(store, "P0")[:3]] == [
        (True, True, 3),
        (True, True, 0),
        (False, False, 0),
    ]
    assert not any(page.tried for page in progress.book(store, "P1"))


@pytest.fixture
def deal(store, capsys):
    def deal(*arguments):
        status = main(["deal", "algoritmi", "--data-dir", str(store.folder), *arguments])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return deal


def test_deal_prints_every_card_or_one(deal):
    status, cards, err = deal()
    assert (status, err) == (0, "")
    assert list(map(card_from_json, cards)) == [
        replace(card, explanation=explanation(card)) for card in deck.printed()
    ]
    assert deal("--card", "1")[1] == cards[:1]


def test_deal_with_a_seed_prints_a_fresh_instance(deal):
    printed, first, again, other = (
        deal("--card", "1", *seed)[1][0] for seed in ((), ("--seed", "0"), ("--seed", "0"), ("--seed", "2"))
    )
    assert first == again and first["rule"] == printed["rule"]
    assert printed["tests"] != first["tests"] != other["tests"]


def test_deal_reads_a_file_whatever_its_name(deal, tmp_path):
    (tmp_path / "01-lift.tmx").write_bytes(card_bytes(home_made()))
    assert deal("--card", str(tmp_path / "01-lift.tmx"))[1] == [card_json(home_made())]
    status, cards, err = deal("--card", str(tmp_path / "01-lift.tmx"), "--seed", "1")
    assert (status, cards) == (1, []) and "rule" in err


@pytest.mark.parametrize(("card", "status", "cause"), [("0", 2, "no card 0"), ("no.tmx", 1, "no such file")])
def test_deal_refuses_a_card_that_is_not_there(deal, card, status, cause):
    found = deal("--card", card)
    assert found[0] == status and cause in found[2]
