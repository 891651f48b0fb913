from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from game.app import catalogue
from game.app.party import playlist
from game.app.party.programme import Programme
from game.core.game import PartyTable
from game.core.seating import line_up
from game.storage.store import Store
from tools import bench_points


def rounds_for(people, junior=None, **programme):
    seats = [replace(seat, junior=at == junior) for at, seat in enumerate(line_up(people, 0))]
    return Programme(**programme).playlist(PartyTable(seats))


@pytest.mark.parametrize("junior", [None, 0])
@pytest.mark.parametrize("people", range(2, 9))
def test_ten_minutes_alternate_each_games_puzzle_with_social_rounds(people, junior):
    *rounds, volley, door = rounds_for(people, junior, minutes=10)
    crowd = people - (junior is not None) >= 4
    assert rounds[2].key == ("team-duel" if crowd else "code-quiz")
    social = [each.social and not (crowd and each.crowd_opener) for each in rounds]
    assert social in ([False, True] * 2 + [False], [False, True] * 3)
    assert [playlist.game_of(each) for each in rounds[::2]] == list(catalogue.GAMES)
    assert len(set(rounds)) == len(rounds) and [volley, door] == playlist.finale_of(catalogue.GAMES[0])


@pytest.mark.parametrize("minutes", [20, 40])
def test_a_longer_show_keeps_alternating_and_brings_social_rounds_back(minutes):
    rounds = rounds_for(3, minutes=minutes)[:-4]  # the last two may have changed places
    assert all(one.social != other.social for one, other in pairwise(rounds))
    assert all(playlist.game_of(one) is not playlist.game_of(other) for one, other in pairwise(rounds))
    assert rounds.count(rounds[1]) > 1


@pytest.mark.parametrize("count", range(1, 14))
def test_any_number_of_rounds_has_the_puzzles_of_the_games_that_are_left_in(count):
    for left_out in (each for size in range(3) for each in combinations(catalogue.GAMES, size)):
        games = [game for game in catalogue.GAMES if game not in left_out]
        legs = len(playlist.finale_of(games[0]))
        rounds = rounds_for(3, round_count=count, left_out=frozenset(left_out))[:-legs]
        assert len(rounds) == count
        assert {playlist.game_of(each) for each in rounds if not each.social} == set(games[:count])


@pytest.mark.parametrize(
    ("key", "seats"),
    [
        ("obake-choice", 6),
        ("obake-aloud", 6),
        ("obake-keys", 2),
        ("code-quiz", 6),
        ("team-duel", 6),
        ("algoritmi-easy", 6),
    ],
)
def test_a_round_of_a_show_pays_its_winner_about_forty(tmp_path, key, seats):
    assert 30 <= bench_points.measure(Store(tmp_path), playlist.by_key()[key], seats, 4).winner <= 50


def test_a_crowd_meets_the_team_duel_before_the_quiz_unless_it_plays_three_rounds():
    keys = [each.key for each in rounds_for(6, minutes=20)]
    assert keys.index("team-duel") < keys.index("code-quiz")
    assert rounds_for(6, round_count=3, order_seed=5)[1].key == "code-quiz"


@pytest.mark.parametrize("people", [3, 6])
def test_the_seed_varies_the_order_after_the_opening_round(people):
    usual = rounds_for(people, minutes=10)
    orders = {tuple(rounds_for(people, minutes=10, order_seed=seed)) for seed in range(30)}
    assert len(orders) > 1
    for order in orders:
        assert order[0] is usual[0] and set(order) == set(usual)
        assert {order[1], order[3]} == {usual[1], usual[3]}
