import re
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest

from game.app import catalogue
from game.app.party import awards, playlist, saved
from game.app.party.party import Party, head_starts, places_of
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.party.scenes.track import Track
from game.core.runner import Runner
from game.core.seating import line_up
from game.engine.display_list import Art
from game.games.algoritmi.content import dealer
from game.storage.replays import replay_from, replay_json
from game.storage.store import Store
from game.ui.match_scene import MatchScene
from tools.people import People
from tools.screens.party import play_round

USUAL = [1, 2, 3, 4]


def ended(scores, setup=None):
    """A match whose own tie-break is the seat order."""
    return SimpleNamespace(
        over=True,
        setup=setup,
        scores=scores,
        places=lambda: list(range(1, len(scores) + 1)),
        cards_seen=list,
        feats=lambda _seat: {},
        right_ranks=lambda _seat: [],
    )


def show(*results, juniors=(), rounds=4):
    """A show of four, after rounds that ended with these places."""
    seats = [replace(seat, junior=index in juniors) for index, seat in enumerate(line_up(4, 0))]
    party = Party.of(1, seats, Programme(round_count=rounds), True)
    for places in results:
        party.score(ended([9 - place for place in places], party.deal()))
    return party


@pytest.mark.parametrize(("style", "points", "winners"), [("show", [3, 3, 3], 3), ("classic", [5, 3, 1], 1)])
def test_only_in_a_show_equal_scores_share_their_points_and_their_win(style, points, winners):
    party = Party.of(1, line_up(3, 0), Programme(style), True)
    party.score(ended([8, 8, 8]))
    assert party.scores == points and len(party.round_winners()) == winners


@pytest.mark.parametrize("count", range(2, 9))
def test_head_starts_keep_the_order_and_leave_the_last_player_within_reach(count):
    starts = head_starts([100 * place for place in range(count)])
    assert starts == sorted(starts) and starts[0] == 0 and starts[-2] < starts[-1] <= 10
    assert head_starts([7] * count) == [0] * count


def test_the_finale_begins_on_the_head_starts_and_its_scores_are_the_result():
    party = show(*[USUAL] * 4)
    setup = party.deal()
    assert party.scores == [28, 20, 12, 4] and setup.head_starts == (8, 2, 1, 0)
    party.score(ended([20, 9, 15, 21], setup))
    assert party.over and party.scores == [20, 9, 15, 21]
    assert party.prizes()[3] == awards.Prize(awards.COMEBACK, (3,), 3)


@pytest.mark.parametrize("first", range(3), ids=[game.name for game in catalogue.GAMES])
def test_the_last_of_six_can_win_any_games_finale_and_its_replay_keeps_the_head_starts(tmp_path, first):
    programme = Programme(round_count=1, left_out=frozenset(catalogue.GAMES[:first]))
    party = Party.of(1, line_up(0, 6), programme, True)
    party.score(ended([6, 5, 4, 3, 2, 1]))
    setup, store = party.deal(), Store(tmp_path)
    # Only the last player answers.
    seats = (*line_up(5, 0), replace(setup.seats[5], bot="hard"))
    runner = Runner.begin(party.plan().mode, replace(setup, seats=seats), store)
    assert runner.match.scores == [10, 4, 3, 2, 1, 0]
    runner.play_out()
    party.score(runner.match)
    assert places_of(party.scores) == [2, 3, 4, 5, 6, 1]
    stored = replay_from(replay_json(runner.replay()), catalogue.modes())
    assert stored.setup.head_starts == setup.head_starts


def test_whoever_sits_the_finale_out_keeps_their_head_start():
    party = show(*[USUAL] * 4)
    party.players[1].resting = True
    setup = party.deal()
    party.score(ended([20, 15, 21], setup))
    assert setup.head_starts == (8, 1, 0) and party.scores == [20, 2, 15, 21]


@pytest.mark.parametrize("played", [4, 5, 6])
def test_a_party_saved_with_a_finale_of_three_bursts_goes_on_to_its_end(driver, played):
    stored = saved.party_json(show(*[USUAL] * 4))
    stored["playlist"][-1:] = ["code-burst", "algoritmi-burst", "obake-burst"]
    party = saved.read_party(stored | {"played": played, "head_starts_given": True})
    assert party.scores == [28, 20, 12, 4]
    while not party.in_finale:
        play_round(driver, party)
    starts = head_starts(party.scores)
    party.score(ended([1] * 4, replace(party.deal(), head_starts=())))  # as it was dealt then
    assert party.over and party.scores == [start + 1 for start in starts]


def test_the_track_shows_the_head_starts(driver):
    outcomes = []
    driver.top.push(Track(driver.context, show(*[USUAL] * 4)), outcomes.append)
    driver.wait(3)
    assert {"+8", "+2", "+1", "+0"} <= set(driver.texts())
    driver.wait(5)
    assert outcomes == [True]


def test_the_runner_up_does_not_give_the_winner_away(driver):
    party = show(*[USUAL] * 5)
    driver.top.push(Finale(driver.context, party))
    driver.until(lambda: str(party.scores[1]) in driver.texts(), 10)
    assert str(party.scores[0]) in driver.texts()


@pytest.mark.parametrize(("stars", "celebrated"), [(500, True), (1, False)])
def test_a_full_jar_has_its_own_moment_and_nobody_in_a_family_cries(driver, stars, celebrated):
    party, seen, pictures = show(*[USUAL] * 5, juniors=[3]), [], set()
    party.players[0].feats[awards.RIGHT_ANSWERS] = stars
    driver.top.push(Finale(driver.context, party))
    while not driver.top.awards_given:
        driver.wait(1)
        seen.append(driver.top.heading())
        pictures |= {item.name for item in driver.look().items if isinstance(item, Art)}
    assert list(dict.fromkeys(seen))[2:] == ["The team prize"] * celebrated + ["Awards"]
    assert "avatars/0_winning" in pictures and not any(name.endswith("_losing") for name in pictures)


@pytest.mark.parametrize(("places", "praised"), [([1, 2, 4, 3], True), (USUAL, False)])
def test_a_junior_who_beats_a_grown_up_is_praised(driver, places, praised):
    party = show(places, juniors=[3])
    driver.top.push(Scoreboard(driver.context, party, fresh=True))
    driver.wait(6)
    assert sum(party.players[3].seat.name in text for text in driver.texts()) == 1 + praised


def test_only_the_finale_has_head_starts_and_the_last_card_is_announced(driver):
    driver.context.seed, driver.loop.frame_ns = 1, 10**9 // 2
    left_out = frozenset(catalogue.GAMES[1:])
    open_party(driver.context, line_up(3, 0), Programme(round_count=1, left_out=left_out))
    people, started = People(driver, ["hard"] * 3), {}

    def last_card():
        people.act()
        if isinstance(driver.top, MatchScene):
            started[driver.top] = bool(driver.top.setup.head_starts)
        return len(started) == 2 and driver.shows("The last card!")

    driver.until(last_card, 300)
    assert list(started.values()) == [False, True]


@pytest.mark.parametrize("people", range(4, 9))
def test_ten_minutes_bring_four_adults_or_more_five_different_rounds(people):
    party = Party.of(1, line_up(people, 0), Programme(minutes=10), True)
    keys = [each.key for each in party.playlist[:-1]]
    assert len(set(keys)) == len(keys) == 5 and {"obake-aloud", "team-duel"} <= set(keys)


@pytest.mark.parametrize(("people", "junior"), [(count, at) for count in (3, 4, 6) for at in range(count)])
def test_a_familys_ten_minutes_repeat_no_round_and_bring_a_team_duel(people, junior):
    seats = [replace(seat, junior=at == junior) for at, seat in enumerate(line_up(people, 0))]
    keys = [each.key for each in Party.of(1, seats, Programme(minutes=10), True).playlist]
    assert len(set(keys)) == len(keys) and "team-duel" in keys


@pytest.mark.parametrize("rounds", range(2, 12))
def test_no_game_comes_twice_running(rounds):
    games = list(map(playlist.game_of, show(rounds=rounds).playlist))
    assert all(one is not other for one, other in pairwise(games))


@pytest.mark.parametrize(("juniors", "cards"), [((), 6), ((0,), 3)])
@pytest.mark.parametrize("seed", range(8))
def test_the_machine_has_no_rule_twice(juniors, cards, seed):
    party, rules = replace(show(juniors=juniors, rounds=9), seed=seed), []
    for party.played in range(9):
        if (setup := party.deal()).game == "algoritmi":
            dealt = dealer.deal(setup, None)
            made = map(dealer.maker(setup.seed, dealt), range(len(dealt)))
            rules += [
                tuple(re.findall("fall|rise|mirror|shift|paint|recolour|keep", card.blocks)) for card in made
            ]
    assert len(set(rules)) == len(rules) == cards
