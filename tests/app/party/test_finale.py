from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.app import catalogue
from game.app.party import saved
from game.app.party.party import Party, head_starts
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.party.scenes.track import Track
from game.core.seating import line_up
from game.ui.match_scene import MatchScene
from tools.people import People

USUAL = [1, 2, 3, 4]


def ended(scores):
    """A match whose own tie-break is the seat order."""
    return SimpleNamespace(
        over=True,
        scores=scores,
        places=lambda: list(range(1, len(scores) + 1)),
        cards_seen=list,
        feats=lambda _seat: {},
        right_ranks=lambda _seat: [],
    )


def show(*results, juniors=(), rounds=4):
    """A show of four, after rounds and bursts that ended with these places."""
    seats = [replace(seat, junior=index in juniors) for index, seat in enumerate(line_up(4, 0))]
    party = Party.of(1, seats, Programme(round_count=rounds), True)
    for places in results:
        party.deal()
        party.score(ended([9 - place for place in places]))
    return party


@pytest.mark.parametrize(("style", "points", "winners"), [("show", [3, 3, 3], 3), ("classic", [5, 3, 1], 1)])
def test_only_in_a_show_equal_scores_share_their_points_and_their_win(style, points, winners):
    party = Party.of(1, line_up(3, 0), Programme(style), True)
    party.score(ended([8, 8, 8]))
    assert party.scores == points and len(party.round_winners()) == winners


@pytest.mark.parametrize("count", range(2, 9))
def test_head_starts_keep_the_order_and_leave_the_last_player_within_reach(count):
    starts = head_starts([100 * place for place in range(count)])
    assert starts == sorted(set(starts)) and starts[0] == 0 and starts[-1] < 2 * 2 * (count - 1)
    assert head_starts([7] * count) == [0] * count


def test_a_runaway_leader_wins_with_a_usual_finale_and_loses_with_a_bad_one():
    assert show(*[USUAL] * 7).scores == [30, 19, 11, 3]
    assert show(*[USUAL] * 4, *[[4, 3, 2, 1]] * 3).scores == [12, 13, 17, 21]


def test_the_leaders_during_a_burst_are_those_that_its_end_would_bring():
    party = show(*[USUAL] * 4, [2, 1, 3, 4])
    assert party.leaders_at_table(None) == [0] and party.leaders_at_table([0, 9, 5, 5]) == [1]
    party.players[0].resting = True
    assert party.leaders_at_table(None) == []


def test_head_starts_are_given_once_also_to_a_party_that_was_saved():
    party = show(*[USUAL] * 4)
    party.give_head_starts()
    party.players[3].points = 1
    again = saved.read_party(saved.party_json(party))
    again.deal()
    assert again.scores == [9, 4, 2, 1]


def test_a_party_saved_with_a_second_race_goes_on_with_its_totals():
    party = show(*[USUAL] * 5)
    stored = saved.party_json(party)
    del stored["head_starts_given"]
    for player in stored["players"]:
        player["finale_points"] = 3
    again = saved.read_party(stored)
    again.deal()
    assert again.scores == party.scores


def test_a_juniors_burst_is_celebrated(driver):
    party, outcomes, texts = show(*[USUAL] * 5, [2, 3, 4, 1], juniors=[3]), [], set()
    driver.top.push(Track(driver.context, party), outcomes.append)
    driver.until(lambda: texts.update(driver.texts()) or outcomes, 15)
    assert f"{party.players[3].seat.name} wins the round!" in texts and outcomes == [True]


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
