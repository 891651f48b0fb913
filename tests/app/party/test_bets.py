from dataclasses import replace
from itertools import product

import pytest

from game.app.party import awards, playlist, saved
from game.app.party.bets import Odds
from game.app.party.jar import jar_of
from game.app.party.party import Party
from game.app.party.programme import Programme
from game.app.party.scenes.betting import Betting
from game.app.party.scenes.finale import Finale
from game.core.controls import PadButton
from game.core.seating import line_up
from game.engine.inputs import Press
from game.ui import parts
from tests.app.party.test_finale import USUAL, ended, show
from tools.driver import controls_of
from tools.phones import pretend
from tools.screens.party import play_round


def second_round(seats):
    party = Party.of(1, seats, Programme(round_count=3), True)
    party.score(ended(list(range(len(seats)))))
    return party


def test_an_outsider_pays_more_and_the_lower_half_wins_double():
    odds = Odds([0, 2, 5], [11, 9, 7, 5, 3, 1])
    assert [odds.prize(bet) for bet in range(3)] == [2, 3, 4]
    assert [odds.winnings(seat, 1, [4, 9, 5, 0, 0, 1]) for seat in range(6)] == [3, 3, 3, 6, 6, 6]


def test_a_bet_wins_exactly_when_no_other_runner_scored_more():
    for scores, bet in product(product(range(3), repeat=4), range(3)):
        assert Odds([0, 1, 2], [1] * 4).winnings(3, bet, scores) == (scores[bet] == max(scores[:3]))
    assert Odds([0, 1], [1, 1]).winnings(0, None, [1, 0]) == 0


@pytest.mark.parametrize(("players", "count"), list(product(range(2, 9), (2, 3))))
def test_everyone_is_a_runner_within_four_rounds(players, count):
    turns = [Odds.drawn(5, turn, [0] * players, count).runners for turn in range(1, 5)]
    assert {len(each) for each in turns} == {min(players, count)}
    assert set().union(*turns) == set(range(players))


def test_a_saved_bet_is_paid_once_and_wins_nobody_the_round():
    party = second_round(line_up(3, 0))
    party.players[0].bet = party.players[2].bet = 1
    party = saved.read_party(saved.party_json(party))
    party.score(ended([0, 9, 5]))
    assert party.scores == [1 + 1 + 4, 3 + 5, 5 + 3 + 2] and party.round_winners() == [party.players[1]]
    party.score(ended([0, 9, 5]))
    assert [player.winnings for player in party.players] == [0, 0, 0]


def test_keys_pads_phones_and_bots_bet_in_secret_and_only_once(driver, monkeypatch):
    driver.choose("Party")
    phone = pretend.open_room(driver).join("Aino")
    driver.wait(0.3)
    typist, other, _guest, bot = line_up(3, 1)
    party = second_round([typist, replace(other, control=PadButton(0)), phone.seat(2), bot])
    betting, outcomes = Betting(driver.context, party, introduces=True), []
    driver.top.push(betting, outcomes.append)
    driver.wait(1)
    paws = []
    monkeypatch.setattr(parts, "paw", lambda _canvas, seat, *_rest: paws.append(seat.name))
    driver.press("E", "Q")
    betting.handle(Press(controls_of(betting.controllers[1])["offer2"], driver.clock.now()))
    driver.wait(0.5)
    assert driver.shows("Bet on the winner!") and not paws
    phone.tap("offer1")
    driver.wait(2)
    assert [player.bet for player in party.players] == [2, 1, 0, party.hunch(3)]
    assert driver.shows("Bet on the winner!") and len(set(paws)) == 4
    driver.wait(3)
    assert outcomes == ["go"]


def test_two_runners_are_on_the_outer_keys_and_the_bets_close_without_the_rest(driver):
    party, outcomes = second_round(line_up(2, 0)), []
    driver.top.push(Betting(driver.context, party, introduces=True), outcomes.append)
    driver.wait(1)
    driver.press("W", "E")
    driver.until(lambda: outcomes, 15)
    assert [player.bet for player in party.players] == [1, None]


def test_keep_it_close_gives_a_point_for_every_three_behind():
    assert show(USUAL).scores == [7, 5, 3, 1]
    assert show(USUAL, juniors=[3]).scores == [7, 5, 3 + 1, 1 + 2]


def test_a_familys_right_answers_fill_the_jar_and_the_podium_cheers_it(driver):
    assert jar_of(show()) is None
    party = show(juniors=[3], rounds=1)
    play_round(driver, party)
    jar = jar_of(party)
    assert 20 < jar.stars <= 4 * 13
    for stars, full in ((jar.goal - 1, False), (jar.goal, True)):
        for player in party.players:
            player.feats[awards.RIGHT_ANSWERS] = stars / 4
        driver.top.push(Finale(driver.context, party))
        driver.until(lambda: driver.shows("The team prize") or driver.top.awards_given, 40)
        assert driver.shows("The team prize") == full


@pytest.mark.parametrize("people", range(2, 7))
def test_ten_minutes_with_a_junior_have_two_different_obake_rounds_before_the_finale(people):
    seats = [replace(seat, junior=not seat.avatar) for seat in line_up(people, 0)]
    rounds = Party.of(1, seats, Programme(minutes=10), True).playlist[:-1]
    obake = [each for each in rounds if playlist.game_of(each).name == "obake"]
    assert len(set(obake)) == len(obake) == 2
