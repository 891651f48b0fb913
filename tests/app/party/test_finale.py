import re
from dataclasses import replace
from itertools import combinations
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
from game.core.choosing import Pick
from game.core.mode import run_to_end
from game.core.runner import Runner
from game.core.seating import line_up
from game.games.algoritmi.content import dealer
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.rules.actions import Next
from game.games.obake.rules.bucket import BucketDeal, Step, Turn, heaps_of
from game.games.obake.rules.last_door import LastDoorMatch
from game.games.obake.scenes.bucket.phone import BucketPad
from game.storage.replays import replay_from, replay_json
from game.storage.store import Store
from game.ui.match_scene import MatchScene
from game.ui.podium import headline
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
        hats=dict,
        winning_team=tuple,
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
    party.score(ended([30, 9, 25, 26], setup))
    party = saved.read_party(saved.party_json(party))
    assert party.between_legs and party.setup().head_starts == (30, 9, 25, 26)
    party.score(ended([30, 9, 25, 31], party.deal()))
    assert party.over and party.scores == [30, 9, 25, 31]
    assert party.prizes()[3] == awards.Prize(awards.COMEBACK, (3,), 3)


def test_a_team_duel_pays_what_its_players_scored():
    party = Party.of(1, line_up(4, 0), Programme(own_rounds=(playlist.by_key()["team-duel"],)), True)
    party.score(ended([44, 44, 20, 20]))
    assert party.scores == [44, 44, 20, 20]


@pytest.mark.parametrize("first", range(3), ids=[game.name for game in catalogue.GAMES])
def test_the_last_of_six_can_climb_in_any_games_finale_and_its_replay_keeps_the_points(tmp_path, first):
    programme = Programme(round_count=1, left_out=frozenset(catalogue.GAMES[:first]))
    party = Party.of(1, line_up(0, 6), programme, True)
    party.score(ended([2000, 20, 18, 16, 14, 10]))
    setup, store = party.deal(), Store(tmp_path)
    # Only the last player answers.
    seats = (*line_up(5, 0), replace(setup.seats[5], bot="hard"))
    runner = Runner.begin(party.plan().mode, replace(setup, seats=seats), store)
    assert runner.match.scores == party.scores
    runner.play_out()
    party.score(runner.match)
    assert places_of(party.scores) == [1, 3, 4, 5, 6, 2]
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
    stored["playlist"][-2:] = ["code-burst", "algoritmi-burst", "obake-burst"]
    stored["players"][0] |= {"bet": 1, "feats": {"bets": 2, "backed": 1}}
    party = saved.read_party(stored | {"played": played, "head_starts_given": True})
    assert party.scores == [24, 21, 18, 15]
    while not party.in_finale:
        play_round(driver, party)
    before = party.scores
    party.score(ended([1] * 4, replace(party.deal(), head_starts=())))  # as it was dealt then
    assert party.over and party.scores == [points + 1 for points in before]


def test_the_track_shows_everyones_points_and_the_stakes(driver):
    outcomes = []
    driver.top.push(Track(driver.context, show(*[USUAL] * 3, rounds=3)), outcomes.append)
    driver.wait(3)
    assert {"24", "21", "18", "15"} <= set(driver.texts())
    assert driver.shows("triple") and not outcomes
    driver.wait(3.5)
    assert outcomes == ["go"]


def test_the_race_is_in_sight_and_still_under_every_live_card(driver):
    party = show(*[USUAL] * 3, rounds=3)
    party.players[0].points = 60
    driver.context.launcher.play(party.deal(), teach=False)
    scene, people, runners = driver.top, People(driver, ["normal"] * 4), {}
    while not scene.session.over:
        people.act()
        if scene.racing:
            arts = list(driver.look().art)
            on_track = tuple(art for art in arts if art.name.startswith("avatars/") and art.box.y < 370)
            runners.setdefault(scene.view.turn, set()).add(on_track)
        driver.wait(0.25)
    assert [[len(picture) for picture in seen] for seen in runners.values()] == [[4]] * 5


def at_the_last_door(scores, seed=1):
    party = Party.of(seed, line_up(len(scores), 0), Programme(round_count=1), True)
    party.score(ended(scores))
    party.score(ended(scores, party.deal()))
    return party


def test_the_lowest_who_has_not_hidden_a_bucket_hides_it_and_a_tie_goes_by_lot(tmp_path):
    first = set()
    for seed in range(12):
        party = at_the_last_door([90, 40, 60, 40], seed)
        runner = Runner.begin(party.plan().mode, replace(party.deal(), seats=line_up(0, 4)), Store(tmp_path))
        runner.play_out()
        scores, tricks = party.scores, runner.match.view(None).past
        for trick in tricks:
            last = trick is tricks[-1]
            waiting = [seat for seat in range(4) if not last or seat != tricks[0].trickster]
            assert trick.trickster in waiting
            assert scores[trick.trickster] == min(scores[seat] for seat in waiting)
            dry = [(seat, pick) for seat, pick in enumerate(trick.picks) if pick not in (None, trick.bucket)]
            assert all(trick.gains[seat] == 3 * trick.heaps[pick] + 20 * last for seat, pick in dry)
            scores = [score + gain for score, gain in zip(scores, trick.gains, strict=True)]
        assert len(tricks) == 2 and scores == runner.match.scores
        first.add(tricks[0].trickster)
    assert first == {1, 3}


@pytest.mark.parametrize(
    ("junior", "picks", "gains"),
    [
        (None, (1, 1, 1), (20, 20, 0, 20)),
        (None, (0, 1, 1), (-20, 20, 6, 20)),
        (None, (None, 0, 1), (-20, -20, 6, 20)),
        (None, (0, 0, 0), (-20, -20, 18, -12)),
        (0, (0, 1, 1), (-20, 20, 6, 20)),
        (1, (1, 0, 1), (20, 0, 6, 20)),
    ],
)
def test_the_very_last_door_stakes_twenty_but_spares_a_junior_who_trails(junior, picks, gains):
    """Seat 2 is the trickster. They hide nothing, so they get no bonus for a lie."""
    picks = (*picks[:2], None, picks[2])
    seats = [replace(seat, junior=index == junior) for index, seat in enumerate(line_up(4, 0))]
    setup = replace(BUCKET.setup(1, seats, BUCKET.defaults), head_starts=(200, 150, 100, 12))
    match = LastDoorMatch(setup, BucketDeal((Turn(0, heaps_of(setup), 0),) * 2))
    while not (match.view(None).decisive and match.view(None).question):
        match.apply(match.due().t_ns, Next())
    for seat, door in enumerate(picks):
        if door is not None:
            match.apply(match.now, Pick(seat, door))
    match.apply(match.due().t_ns, Next())
    sweets = [9 * (door == 1) for door in picks]
    assert match.view(None).trick.gains == tuple(map(sum, zip(gains, sweets, strict=True)))


def test_the_very_last_door_hides_the_totals_and_only_the_podium_names_the_winner(driver):
    party = at_the_last_door([500, 300, 100])
    driver.context.launcher.play(party.deal(), teach=False)
    scene, people, texts, totals = driver.top, People(driver, ["normal"] * 3), set(), set()
    while driver.top is scene:
        people.act()
        view = scene.view
        if view.decisive and view.step is not Step.STARTING:
            texts.update(driver.texts())
            totals.update(map(str, view.scores))
            assert BucketPad(scene.setup, 0).screen(view).score == "?"
        elif not view.decisive:
            assert set(map(str, view.scores)) <= set(driver.texts())
        driver.wait(0.5)
    assert "?" in texts and any("lose 20" in text for text in texts)
    assert not totals & texts and headline(party.seats, [1, 2, 3]) not in texts


@pytest.mark.parametrize("scores", [[90] * 8, [200, *[50] * 7], [90, 89, 88, 87, 86, 20]])
def test_no_runner_covers_another(driver, scores):
    driver.top.push(Track(driver.context, at_the_last_door(scores)))
    driver.wait(3)
    faces = [art.box for art in driver.look().art if art.name.startswith("avatars/")]
    assert len(faces) == len(scores) and all(0 < face.x < face.right < 1920 for face in faces)
    assert all(abs(a.x - b.x) >= a.w or abs(a.y - b.y) >= a.h for a, b in combinations(faces, 2))


def test_a_hat_from_the_human_machine_is_kept_and_worn_on_the_track_and_the_podium(driver):
    friends = next(each for each in catalogue.GAMES[2].party.show if each.social)
    party = Party.of(1, line_up(5, 0), Programme(own_rounds=(friends,)), True)
    play_round(driver, party)
    party = saved.read_party(saved.party_json(party))
    hats = {f"hats/{seat.hat}" for seat in party.seats if seat.hat}
    for screen in (Track, Finale):
        driver.top.push(screen(driver.context, party))
        driver.wait(2)
        assert hats and hats <= {art.name for art in driver.look().art}


def test_the_tracks_scale_is_linear(driver):
    driver.top.push(Track(driver.context, at_the_last_door([92, 85, 54, 20])))
    driver.wait(3)
    names = [f"avatars/{avatar}" for avatar in range(4)]
    arts = list(driver.look().art)
    xs = [next(art.box.x for art in arts if art.name.startswith(name)) for name in names]
    point = (xs[0] - xs[3]) / 72
    assert point > 10 and xs == pytest.approx([xs[3] + point * lead for lead in (72, 65, 34, 0)], abs=1)


def test_an_award_for_what_players_did_to_each_other_goes_first():
    by_key = {award.key: award for award in awards.known()}
    feats = {by_key["fastest"]: 400, by_key["wettest"]: 2}
    assert awards.one_each([feats])[0].award.key == "wettest"


def test_the_runner_up_does_not_give_the_winner_away(driver):
    party = show(*[USUAL] * 5, rounds=3)
    driver.top.push(Finale(driver.context, party))
    driver.until(lambda: str(party.scores[1]) in driver.texts(), 10)
    assert str(party.scores[0]) in driver.texts()


def test_nobody_in_a_family_cries(driver):
    driver.top.push(Finale(driver.context, show(*[USUAL] * 4, juniors=[2], rounds=3)))
    pictures = set()
    while not driver.top.awards_given:
        driver.wait(1)
        pictures |= {art.name for art in driver.look().art}
    assert "avatars/0_winning" in pictures and not any(name.endswith("_losing") for name in pictures)


@pytest.mark.parametrize(("places", "praised"), [([1, 2, 4, 3], True), (USUAL, False)])
def test_a_junior_who_beats_a_grown_up_is_praised(driver, places, praised):
    party = show(places, juniors=[3])
    driver.top.push(Scoreboard(driver.context, party, fresh=True))
    driver.wait(6)
    assert sum(party.players[3].seat.name in text for text in driver.texts()) == 1 + praised


def test_only_the_finale_has_head_starts_and_its_legs_follow_each_other_at_once(driver):
    driver.context.seed, driver.loop.frame_ns = 1, 10**9 // 2
    left_out = frozenset(catalogue.GAMES[1:])
    open_party(driver.context, line_up(3, 0), Programme(round_count=1, left_out=left_out))
    people, started = People(driver, ["hard"] * 3), {}
    seen = set()

    def last_door():
        people.act()
        seen.add(driver.top)
        if isinstance(driver.top, MatchScene):
            started[driver.top] = bool(driver.top.setup.head_starts)
        return len(started) == 3 and driver.shows("The last door")

    driver.until(last_door, 300)
    assert list(started.values()) == [False, True, True]
    assert sum(isinstance(each, Scoreboard) for each in seen) == 1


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
