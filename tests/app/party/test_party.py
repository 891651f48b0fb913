from itertools import pairwise, product
from types import SimpleNamespace

import pytest

from game.app import catalogue
from game.app.party import awards, keys, playlist
from game.app.party.party import Party, Player, places_of, points_for
from game.core.controllers import assign
from game.core.controls import PadButton, us_key
from game.core.match import Seat
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.obake.layouts import FIVE
from game.storage.store import Store
from tools.driver import controls_of


def party_of(count, rounds=4, seed=1):
    return Party(seed, list(map(Player, line_up(0, count))), playlist.usual(rounds), seed_chosen=True)


def ended(*places, over=True, cards=(), **by_award):
    def feats(seat):
        known = (award for award in catalogue.awards() if award.key in by_award)
        return {each: by_award[each.key][seat] for each in known if by_award[each.key][seat] is not None}

    return SimpleNamespace(
        over=over,
        places=lambda: list(places),
        cards_seen=lambda: cards,
        feats=feats,
        hats=dict,
        winning_team=tuple,
    )


def test_points_go_by_place_and_a_tie_splits_the_points_of_its_places():
    assert points_for([2, 1, 4, 3]) == [5, 7, 1, 3]
    for count in range(2, 6):
        worth = points_for(range(1, count + 1))
        for scores in product(range(count), repeat=count):
            places = places_of(scores)
            for place, points in zip(places, points_for(places), strict=True):
                tied = places.count(place)
                assert points * tied == sum(worth[place - 1 : place - 1 + tied])


def test_no_game_comes_twice_running_and_the_rules_grow():
    rounds = playlist.usual(playlist.MAX_ROUNDS)
    assert all(one is not other for one, other in pairwise(map(playlist.game_of, rounds)))
    assert [each.key for each in rounds[:18:3]] == ["bath", "frog", "language", "towel", "book", "clock"]
    for count in playlist.LENGTHS.values():
        assert set(map(playlist.game_of, playlist.usual(count))) == set(catalogue.GAMES)


@pytest.mark.parametrize("count", range(2, 9))
def test_every_round_seats_any_number_on_one_keyboard_with_no_key_shared(count):
    for choice in (each for game in catalogue.GAMES for each in game.party.choices):
        setup = Party(1, list(map(Player, line_up(count, 0))), [choice]).deal()
        controllers = assign(catalogue.modes()[setup.game].bindings(setup.options), setup.seats, {})
        controls = [control for each in controllers for control in controls_of(each).values()]
        assert len(setup.seats) == count and len(set(controls)) == len(controls)
        if playlist.game_of(choice).name == "arti-eksi":
            assert setup.game == ("arti-eksi" if count == 2 else "code-race")
        if playlist.game_of(choice).name == "algoritmi":
            assert setup.options.turns == "race"


@pytest.mark.parametrize("chosen", [True, False])
def test_no_algoritmi_card_comes_twice(tmp_path, chosen):
    party = Party(3, list(map(Player, line_up(0, 2))), [playlist.by_key()["easy"]] * 9, chosen)
    while not party.over:
        runner = Runner.begin(party.plan().mode, party.deal(), Store(tmp_path))
        runner.play_out()
        party.score(runner.match)
    assert len(set(party.cards_seen)) == 9


def test_whoever_sits_out_has_no_seat_and_no_points_and_a_latecomer_starts_level_with_the_last():
    party = party_of(3)
    party.score(ended(1, 2, 3))
    party.players[1].resting = True
    assert (party.setup().game, len(party.setup().seats)) == ("arti-eksi", 2)
    party.score(ended(2, 1))
    assert [(player.points, player.gained) for player in party.players] == [(6, 1), (3, 0), (4, 3)]
    party.join(Seat("Late", avatar=5))
    assert party.scores == [6, 3, 4, 3]


def test_an_abandoned_round_gives_nothing_and_is_dealt_anew():
    party = party_of(2)
    first = party.deal()
    party.score(ended(1, 2, over=False, cards=[7]))
    again = party.deal()
    assert (party.scores, party.played, party.cards_seen) == ([0, 0], 0, [7])
    assert again.game == first.game and again.seed != first.seed


@pytest.mark.parametrize(
    ("places", "scores"), [((1, 2), [11, 1, 9, 4]), ((2, 1), [5, 1, 11, 4]), ((1, 1), [5, 1, 9, 4])]
)
def test_the_winner_of_the_final_takes_the_party(places, scores):
    party = party_of(4, 1)
    party.played = 1
    for player, points in zip(party.players, (5, 1, 9, 4), strict=True):
        player.points = points
    assert party.finalists() == [party.players[0], party.players[2]]
    party.playlist.append(playlist.final())
    assert party.deal().game == "arti-eksi"
    party.score(ended(*places))
    assert (party.scores, party.over, party.finalists()) == (scores, True, [])


def test_there_is_no_final_for_two_nor_after_a_code_round_nor_without_a_leader():
    pair, after_codes, absent = party_of(2, 1), party_of(3, 2), party_of(3, 1)
    for party in (pair, after_codes, absent):
        while not party.over:
            party.score(ended(*range(1, len(party.players) + 1)))
    assert absent.finalists()
    absent.players[0].resting = True
    assert pair.finalists() == after_codes.finalists() == absent.finalists() == []


def test_a_tie_for_the_final_favours_no_seat():
    drawn = [0] * 4
    for seed in range(400):
        party = party_of(4, 1, seed)
        party.score(ended(1, 1, 1, 1))
        for player in party.finalists():
            drawn[party.players.index(player)] += 1
    assert all(170 < count < 230 for count in drawn)


def test_awards_follow_the_players_through_the_rounds():
    party = party_of(3, 5)
    party.score(ended(1, 2, 3, fastest=[500, 420.5, None], closest=[9, 9, None]))
    party.score(ended(1, 2, 3, codebreaker=[4, None, 5]))
    party.score(ended(1, 2, 3, lone=[0, 0, 0], copycat=[3, 0, 5]))
    party.players[0].resting = True
    party.score(ended(1, 2, fastest=[600, 430], closest=[0.4, 0.4], butterfingers=[0, 2]))
    party.score(ended(1, 2, codebreaker=[3, None]))
    given = awards.prizes([player.feats for player in party.players])
    assert [(prize.award.key, prize.holders, prize.award.text(prize.value)) for prize in given] == [
        ("fastest", (1,), "420 ms"),
        ("closest", (1, 2), "0.4 ms apart"),
        ("butterfingers", (2,), "2 wrong answers"),
        ("codebreaker", (1,), "After 3 clues"),
        ("copycat", (2,), "5 points copied"),
    ]


def test_the_real_matches_feed_every_award(tmp_path):
    party = party_of(4, 9, seed=2)
    # Bots seldom know one another, so an open book takes several rounds to turn up.
    party.playlist += 8 * [each for game in catalogue.GAMES for each in game.party.show if each.social]
    while not party.over:
        setup = party.deal()
        runner = Runner.begin(catalogue.modes()[setup.game], setup, Store(tmp_path))
        runner.play_out()
        party.score(runner.match)
    given = awards.prizes([player.feats for player in party.players])
    assert [prize.award for prize in given] == catalogue.awards()


def test_people_get_the_row_of_keys_nearest_to_the_key_that_they_joined_with():
    seats = [
        Seat("", control=us_key("P")),
        Seat("", "easy"),
        Seat("", control=PadButton(0)),
        Seat("", control=us_key("Z")),
    ]
    assert keys.as_they_sit(seats, FIVE, {}) == [3, 1, 2, 0]
    assert keys.as_they_sit([Seat("", control=us_key(label)) for label in "PQZMV"], FIVE, {}) == [
        0,
        1,
        2,
        3,
        4,
    ]
