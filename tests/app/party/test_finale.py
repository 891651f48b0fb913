import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.app import catalogue
from game.app.party import awards, playlist, saved
from game.app.party.party import Party, places_of
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.party.scenes.track import Track
from game.core.choosing import TOWEL
from game.core.mode import run_to_end
from game.core.runner import Runner
from game.core.seating import line_up
from game.engine.display_list import Art
from game.games.algoritmi.content import dealer
from game.storage.replays import replay_from, replay_json
from game.storage.store import Store
from game.ui.match_scene import MatchScene
from game.ui.podium import headline
from tests.program import ROOT
from tools.people import People
from tools.screens.party import play_round

USUAL = [1, 2, 3, 4]


def ended(scores, setup=None):
    """A match whose own tie-break is the seat order."""
    return SimpleNamespace(
        over=True,
        setup=setup or SimpleNamespace(head_starts=()),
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


@pytest.mark.parametrize(("style", "points", "winners"), [("show", [8, 8, 8], 3), ("classic", [5, 3, 1], 1)])
def test_only_in_a_show_equal_scores_share_their_points_and_their_win(style, points, winners):
    party = Party.of(1, line_up(3, 0), Programme(style), True)
    party.score(ended([8, 8, 8]))
    assert party.scores == points and len(party.round_winners()) == winners


def test_a_show_adds_up_the_points_that_were_scored_and_its_finale_goes_on_from_them():
    party = show(*[USUAL] * 3, rounds=3)
    setup = party.deal()
    assert party.scores == [24, 21, 18, 15] == list(setup.head_starts)
    party.score(ended([30, 9, 25, 31], setup))
    assert party.over and party.scores == [30, 9, 25, 31]
    assert party.prizes()[3] == awards.Prize(awards.COMEBACK, (3,), 3)


def test_a_team_duel_pays_what_its_players_scored():
    party = Party.of(1, line_up(4, 0), Programme(own_rounds=(playlist.by_key()["team-duel"],)), True)
    party.score(ended([44, 44, 20, 20]))
    assert party.scores == [44, 44, 20, 20]


@pytest.mark.parametrize("first", range(3), ids=[game.name for game in catalogue.GAMES])
def test_the_last_of_six_can_win_any_games_finale_and_its_replay_keeps_the_points(tmp_path, first):
    programme = Programme(round_count=1, left_out=frozenset(catalogue.GAMES[:first]))
    party = Party.of(1, line_up(0, 6), programme, True)
    party.score(ended([2000, 50, 40, 30, 20, 10]))
    setup, store = party.deal(), Store(tmp_path)
    # Only the last player answers.
    seats = (*line_up(5, 0), replace(setup.seats[5], bot="hard"))
    runner = Runner.begin(party.plan().mode, replace(setup, seats=seats), store)
    assert runner.match.scores == party.scores
    runner.play_out()
    party.score(runner.match)
    assert places_of(party.scores) == [2, 3, 4, 5, 6, 1]
    stored = replay_from(replay_json(runner.replay()), catalogue.modes())
    assert stored.setup.head_starts == setup.head_starts


def test_whoever_sits_the_finale_out_keeps_their_points():
    party = show(*[USUAL] * 3, rounds=3)
    party.players[1].resting = True
    setup = party.deal()
    party.score(ended([40, 35, 31], setup))
    assert setup.head_starts == (24, 18, 15) and party.scores == [40, 21, 35, 31]


@pytest.mark.parametrize("played", [3, 4, 5])
def test_a_party_saved_with_bets_and_a_finale_of_three_bursts_goes_on_to_its_end(driver, played):
    stored = saved.party_json(show(*[USUAL] * 3, rounds=3))
    stored["playlist"][-1:] = ["code-burst", "algoritmi-burst", "obake-burst"]
    stored["players"][0] |= {"bet": 1, "feats": {"bets": 2, "backed": 1}}
    party = saved.read_party(stored | {"played": played, "head_starts_given": True})
    assert party.scores == [24, 21, 18, 15]
    while not party.in_finale:
        play_round(driver, party)
    before = party.scores
    party.score(ended([1] * 4, replace(party.deal(), head_starts=())))  # as it was dealt then
    assert party.over and party.scores == [points + 1 for points in before]


def test_the_track_shows_everyones_points_and_then_the_towel(driver):
    outcomes = []
    driver.top.push(Track(driver.context, show(*[USUAL] * 3, rounds=3)), outcomes.append)
    driver.wait(3)
    assert {"24", "21", "18", "15"} <= set(driver.texts())
    driver.wait(4.5)
    assert driver.shows("towel") and {"50", str(50 - TOWEL)} <= set(driver.texts())
    driver.wait(5)
    assert outcomes == ["go"]


def test_the_race_is_in_sight_and_still_under_every_live_card_and_names_the_winner(driver):
    party = show(*[USUAL] * 3, rounds=3)
    party.players[0].points = 60
    driver.context.launcher.play(party.deal(), teach=False)
    scene, people, runners = driver.top, People(driver, ["normal"] * 4), {}
    while not scene.session.over:
        people.act()
        if scene.racing:
            arts = [item for item in driver.look().items if isinstance(item, Art)]
            on_track = tuple(art for art in arts if art.name.startswith("avatars/") and art.box.y < 370)
            runners.setdefault(scene.view.turn, set()).add(on_track)
        driver.wait(0.25)
    assert [[len(picture) for picture in seen] for seen in runners.values()] == [[4]] * 8
    assert (ROOT / f"assets/art/places/{scene.place}.svg").exists()  # a phone's page cannot do without it
    assert scene.host.line == headline(party.seats, places_of(scene.view.scores))


def test_the_runner_up_does_not_give_the_winner_away(driver):
    party = show(*[USUAL] * 4, rounds=3)
    driver.top.push(Finale(driver.context, party))
    driver.until(lambda: str(party.scores[1]) in driver.texts(), 10)
    assert str(party.scores[0]) in driver.texts()


def test_nobody_in_a_family_cries(driver):
    driver.top.push(Finale(driver.context, show(*[USUAL] * 4, juniors=[2], rounds=3)))
    pictures = set()
    while not driver.top.awards_given:
        driver.wait(1)
        pictures |= {item.name for item in driver.look().items if isinstance(item, Art)}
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


@pytest.mark.parametrize(("juniors", "cards"), [((), 6), ((0,), 3)])
@pytest.mark.parametrize("seed", range(8))
def test_the_machine_has_no_rule_twice(juniors, cards, seed):
    party, rules = replace(show(juniors=juniors, rounds=18), seed=seed), []
    for party.played in range(18):
        if (setup := party.deal()).game == "algoritmi":
            dealt = dealer.deal(setup, None)
            made = map(run_to_end, map(dealer.maker(setup.seed, dealt), range(len(dealt))))
            rules += [
                tuple(re.findall("fall|rise|mirror|shift|paint|recolour|keep", card.blocks)) for card in made
            ]
    assert len(set(rules)) == len(rules) == cards
