from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.app import catalogue
from game.app.party import awards, saved
from game.app.party.party import Party
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.party.scenes.track import Track
from game.core.seating import line_up
from game.ui.match_scene import MatchScene
from tools.people import People

USUAL = [1, 2, 3, 4]


def show(*results, juniors=(), rounds=4):
    """A show of four, after rounds and bursts that ended with these places."""
    seats = [replace(seat, junior=index in juniors) for index, seat in enumerate(line_up(4, 0))]
    party = Party.of(1, seats, Programme(round_count=rounds), True)
    for places in results:
        party.score(SimpleNamespace(over=True, places=places.copy, cards_seen=list, feats=lambda _seat: {}))
    return party


def test_a_runaway_leader_keeps_the_crown_but_one_good_burst_wins_anyone_the_hat():
    assert show(*[USUAL] * 4).hat_points() == [0, 5, 11, 17]
    assert show(*[USUAL] * 7).hat_winner == 0
    for places, winner in (([2, 1, 3, 4], 1), ([1, 3, 2, 4], 2), ([1, 2, 4, 3], 3)):
        party = show(*[USUAL] * 6, places)
        assert party.leaders() == ((0,), winner)
        assert [prize.holders for prize in party.prizes() if prize.award is awards.GOLDEN_HAT] == [(winner,)]


def test_nobody_wins_the_hat_in_a_party_that_was_ended_early():
    party = show(*[USUAL] * 6)
    assert party.hat_winner is None and awards.GOLDEN_HAT not in [prize.award for prize in party.prizes()]


def test_the_leaders_during_a_burst_are_those_that_its_end_would_bring():
    party, places = show(*[USUAL] * 6), [4, 2, 1, 3]
    assert party.leaders_at_table(places) == show(*[USUAL] * 6, places).leaders() != party.leaders()
    party.players[0].resting = True
    assert party.leaders_at_table([3, 2, 1]) == ((), 2)


def test_the_hats_race_is_saved_and_a_party_saved_without_it_opens():
    party = show(*[USUAL] * 4, [4, 3, 2, 1])
    stored = saved.party_json(party)
    assert saved.read_party(stored).hat_points() == party.hat_points() == [1, 8, 16, 24]
    for player in stored["players"]:
        del player["finale_points"]
    assert saved.read_party(stored).scores == party.scores


def test_a_juniors_last_burst_is_celebrated_and_the_totals_wait_for_the_podium(driver):
    party = show(*[USUAL] * 6, [2, 3, 4, 1], juniors=[3])
    name, outcomes, texts = party.players[3].seat.name, [], set()
    driver.top.push(Track(driver.context, party), outcomes.append)
    driver.until(lambda: texts.update(driver.texts()) or outcomes, 15)
    assert {f"{name} wins the round!", f"{name} wins the golden hat!"} <= texts
    assert str(max(party.scores)) not in texts and outcomes == [True]


def test_the_runner_up_does_not_give_the_winner_away(driver):
    party = show(*[USUAL] * 7)
    driver.top.push(Finale(driver.context, party))
    driver.until(lambda: str(party.scores[1]) in driver.texts(), 10)
    assert str(party.scores[0]) in driver.texts()


@pytest.mark.parametrize(("places", "praised"), [([1, 2, 4, 3], True), (USUAL, False)])
def test_a_junior_who_beats_a_grown_up_is_praised(driver, places, praised):
    party = show(places, juniors=[3])
    driver.top.push(Scoreboard(driver.context, party, fresh=True))
    driver.wait(6)
    assert sum(party.players[3].seat.name in text for text in driver.texts()) == 1 + praised


def test_only_the_bursts_show_who_leads_and_the_last_card_is_announced(driver):
    driver.context.seed, driver.loop.frame_ns = 1, 10**9 // 2
    left_out = frozenset(catalogue.GAMES[1:])
    open_party(driver.context, line_up(3, 0), Programme(round_count=1, left_out=left_out))
    people, stakes = People(driver, ["hard"] * 3), {}

    def last_card():
        people.act()
        if isinstance(driver.top, MatchScene):
            stakes[driver.top] = driver.context.stakes is not None
        return len(stakes) == 2 and driver.shows("The last card!")

    driver.until(last_card, 300)
    assert list(stakes.values()) == [False, True]
    driver.home()
    assert driver.context.stakes is None


@pytest.mark.parametrize("people", range(4, 9))
def test_ten_minutes_bring_four_adults_or_more_five_different_rounds(people):
    party = Party.of(1, line_up(people, 0), Programme(minutes=10), True)
    keys = [each.key for each in party.playlist[:-3]]
    assert len(set(keys)) == len(keys) == 5 and {"obake-aloud", "team-duel"} <= set(keys)
