import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app import catalogue
from game.app.cli import main
from game.app.party import awards, playlist, saved
from game.app.party.party import Party
from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.get_ready import GetReady
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.party.scenes.track import Track
from game.app.shell.lessons import LessonCards
from game.core.controllers import assign
from game.core.controls import KEY_ROWS, us_key
from game.core.seating import line_up
from game.ui.host import Host
from game.ui.remarks import STREAK
from tests.app.party.test_finale import ended
from tools.driver import controls_of
from tools.people import People
from tools.screens.party import play_round, reopen

COLUMNS = {us_key(label): (row, at) for row, labels in enumerate(KEY_ROWS) for at, label in enumerate(labels)}


def joined(count):
    return [
        replace(seat, control=us_key(key)) for seat, key in zip(line_up(count, 0), "ASDFGHJK", strict=False)
    ]


def show(count, **programme):
    return Party.of(1, joined(count), Programme(**programme), True)


def events(driver):
    return [json.loads(line) for line in driver.events.read_text().splitlines()]


@pytest.mark.parametrize("count", range(2, 9))
def test_in_every_round_of_a_long_show_all_play_and_no_hand_lies_over_another(count):
    party = show(count, minutes=40)
    while not party.over:
        setup, plan = party.deal(), party.plan()
        controllers = assign(plan.mode.bindings(setup.options), setup.seats, {})
        hands = [[COLUMNS[key] for key in controls_of(each).values()] for each in controllers]
        assert len(hands) == count and all(hands), party.upcoming.key
        # A hand reaches in from the near or the far edge, over the keys between.
        covered = [{(row < 2, at) for row, at in hand} for hand in hands]
        assert len(set().union(*covered)) == sum(map(len, covered)), party.upcoming.key
        party.played += 1


@pytest.mark.parametrize("count", range(5, 9))
def test_three_rounds_are_choosing_at_once_in_each_game_and_then_the_finale(count):
    party, games = show(count, round_count=3), []
    while not party.over:
        plan, setup = party.plan(), party.setup()
        assert plan.mode.bindings(setup.options).actions == ("offer1", "offer2", "offer3")[: 2 + (count < 7)]
        games.append((setup.game, party.in_finale))
        party.played += 1
    rounds = ["obake", "code-quiz", "algoritmi"]
    assert games == [*((game, False) for game in rounds), ("obake", True), ("bucket", True)]


def test_the_menus_open_a_show_and_a_game_can_be_left_out_but_not_all(driver):
    driver.choose("Party")
    party = driver.top.party
    driver.press("Q", "P")
    driver.choose("Options")
    for title in ("Keep it close", "Obake Catch", "Algoritmi", "Artı-Eksi"):
        driver.choose(title)
    driver.wait(0.1)
    assert driver.shows("at least one game")
    driver.press("Esc", "Right", "Right", "Right")
    driver.choose("go")
    assert party.is_show and party.table().keep_close
    assert {playlist.game_of(each).name for each in party.playlist} == {"arti-eksi"}


def test_a_show_runs_from_its_start_to_the_awards_with_no_key_but_the_answers(driver):
    driver.context.seed, driver.loop.frame_ns = 2, 10**9
    open_party(driver.context, line_up(5, 0), Programme(round_count=3))
    people, seen, lines = People(driver, ["normal", "easy"] * 2 + ["hard"]), [], []

    def over():
        people.act()
        if not seen or driver.top is not seen[-1]:
            seen.append(driver.top)
        return isinstance(driver.top, Finale) and driver.top.awards_given

    driver.until(over, 1200)
    lines = [scene.lesson.key for scene in seen if isinstance(scene, LessonCards)]
    assert lines and len(set(lines)) == len(lines)
    assert [sum(isinstance(scene, kind) for scene in seen) for kind in (Scoreboard, Track)] == [3, 1]
    *_earlier, finale, ended = events(driver)
    assert ended["event"] == "party_ended" and ended["scores"] == finale["scores"]
    assert [prize.holders for prize in driver.top.prizes] == [(seat,) for seat in range(5)]
    assert len(driver.context.said) > 8 and not (driver.store.folder / saved.FILE).exists()


def test_a_show_ends_even_if_nobody_ever_presses_a_key(driver):
    driver.loop.frame_ns = 10**9
    rounds = tuple(game.party.show[0] for game in catalogue.GAMES[:1])
    open_party(driver.context, line_up(3, 0), Programme(own_rounds=rounds))
    driver.until(lambda: isinstance(driver.top, Finale), 1200)
    assert len(events(driver)[-1]["scores"]) == 3


def test_own_keys_neither_stop_nor_hurry_the_scoreboard_but_an_arrow_stops_it(driver):
    party = show(3)
    play_round(driver, party)
    for keys, stays in ((["Q", "W"], False), (["Right"], True)):
        outcomes = []
        driver.top.push(Scoreboard(driver.context, party, fresh=True), outcomes.append)
        driver.wait(1.2)
        driver.press(*keys)
        assert driver.shows("wins the round" if len(party.round_winners()) == 1 else "shared") != stays
        driver.wait(10)
        assert outcomes == ([] if stays else ["next"])


def test_a_saved_show_goes_on_as_a_show_also_in_its_finale(driver):
    party = show(4, round_count=1, keep_close=True)
    play_round(driver, party)
    reopen(driver, party)
    assert driver.shows("The finale")
    driver.press("Enter", "Enter")
    driver.wait(1.5)
    driver.press("Enter")
    assert isinstance(driver.top, GetReady)
    again = saved.document(driver.store).load()
    assert saved.party_json(again) == saved.party_json(party) and again.is_show and again.keep_close


@given(st.lists(st.lists(st.integers(0, 3), min_size=6, max_size=6), min_size=1, max_size=5), st.randoms())
def test_everyone_gets_one_award_and_it_is_true(rounds, random):
    party = show(6)
    for scores in rounds:
        feats = [
            {each: random.randint(0, 3) for each in random.sample(catalogue.awards(), 2)} for _seat in scores
        ]
        match = ended(scores)
        match.feats = feats.__getitem__
        party.score(match)
    given_out = awards.one_each([player.feats for player in party.players])
    assert [prize.holders for prize in given_out] == [(seat,) for seat in range(6)]
    for seat, prize in enumerate(given_out):
        values = [player.feats[prize.award] for player in party.players if prize.award in player.feats]
        assert prize.value == party.players[seat].feats[prize.award]
        assert prize.award in awards.PERSONAL or prize.value == (min if prize.award.lowest else max)(values)
        if prize.award is awards.ROUND_WINS:
            assert prize.value == sum(scores[seat] == max(scores) for scores in rounds)


@pytest.mark.parametrize(
    ("chosen", "junior", "kept"), [(None, True, True), (None, False, False), (False, True, False)]
)
def test_a_show_with_a_junior_is_kept_close_unless_that_is_turned_off(chosen, junior, kept):
    seats = [replace(seat, junior=junior and not seat.avatar) for seat in joined(3)]
    assert Party.of(1, seats, Programme(keep_close=chosen), True).keep_close == kept


def test_a_junior_who_was_once_the_quickest_gets_the_award_for_it():
    feats = {}
    awards.add(feats, awards.for_round([1, 2, 3], 2) | awards.for_answers([2, 0, 1]))
    assert awards.one_each([feats], [True]) == [awards.Prize(awards.QUICKEST, (0,), 1)]


def test_a_junior_is_neither_teased_nor_given_milliseconds():
    feats = dict.fromkeys([*catalogue.awards(), awards.GOOD_SPORT], 1)
    assert awards.one_each([feats], [True])[0].award is awards.GOOD_SPORT


def test_the_host_falls_silent_rather_than_repeat_a_line(driver):
    said = []
    for _screen in range(len(STREAK.lines) + 2):
        host = Host(driver.top, driver.top.menu.widgets[0].box)
        said += [host.line] if host.say(STREAK, name="{Fox}", count=3) else []
    assert len(set(said)) == len(said) == len(STREAK.lines) and any("{Fox}" in line for line in said)


def test_a_headless_show_logs_its_questions(tmp_path, capsys):
    log = tmp_path / "log"
    flags = f"--style show --rounds 3 --bots 5 --seed 1 --headless --events {log} --data-dir {tmp_path}"
    assert main(["play", "party", *flags.split()]) == 0
    logged = [json.loads(line) for line in log.read_text().splitlines()]
    names = [each["event"] for each in logged]
    assert names.count("match_started") == 5 and names.count("offered") == names.count("answered") > 20
    assert json.loads(capsys.readouterr().out)["scores"] == logged[-2]["scores"]


def test_the_join_screen_tells_of_junior_and_then_of_the_snails(driver):
    open_party(driver.context)
    driver.press("Q", "P")
    assert driver.shows("Turn on Junior")
    child = driver.top.party.players[0]
    child.seat = replace(child.seat, junior=True)
    driver.press("Q")
    assert driver.shows("snails") and not driver.shows("Turn on Junior")


@pytest.mark.parametrize("familiar", [False, True])
def test_a_later_round_shows_the_keys_only_if_they_have_changed(driver, familiar):
    party = show(4)
    party.played = 1
    driver.loop.stack.push(GetReady(driver.context, party, familiar=familiar))
    driver.wait(2)
    assert driver.shows("try its keys") != familiar
    assert driver.shows(party.upcoming.title) and not driver.faults()


def test_a_new_hat_is_no_reason_to_show_the_keys_again(driver):
    driver.loop.frame_ns = 10**9
    rounds = tuple(playlist.by_key()[key] for key in ("algoritmi-friends", "team-duel"))
    open_party(driver.context, line_up(6, 0), Programme(own_rounds=rounds))
    party, people = driver.loop.stack.scenes[-2].party, People(driver, ["normal"] * 6)
    driver.until(lambda: people.act() or (party.played == 1 and isinstance(driver.top, GetReady)), 600)
    assert any(seat.hat for seat in party.seats) and not driver.shows("Find your animal")
    driver.until(lambda: people.act() or isinstance(driver.top, Scoreboard), 600)
    assert len(party.winning_team) == 3 and party.winning_team == party.round_winners()
    assert driver.shows(f"Team {party.winning_team[0].seat.name} wins the round!")


def test_a_round_s_winner_gets_an_award_that_names_it_also_after_a_resume():
    party = show(2)
    won = party.upcoming
    for scores in ([5, 1], [1, 5]):
        party.score(ended(scores))
    prize = saved.read_party(saved.party_json(party)).prizes()[0]
    assert (prize.title, prize.text) == (f"Star of “{won.title}”", "Nobody did it better. Bravo!")


def test_an_own_award_does_not_claim_what_another_did_better():
    once, often = awards.one_each([{awards.QUICKEST: 1}, {awards.QUICKEST: 5}])
    assert (once.title, once.text) == ("A moment to shine", "1 lightning answer")
    assert (often.title, often.text) == ("Quick paws", "Quickest 5 times")
