"""The team duel as a show plays it: on until a team cracks its code."""

import pytest

from game.core.chance import Stream
from game.core.match import SECOND
from game.games.arti_eksi.rules.team_duel import LockWheel, TurnWheel
from game.games.arti_eksi.scenes.phone_rounds import TeamPad
from game.games.arti_eksi.team_mode import TEAM
from tests.games.arti_eksi.table import Table
from tests.games.arti_eksi.test_team_duel import duel
from tools.driver import crowd
from tools.screens.arti_eksi import press


def time_up(match):
    match.apply(match.due().t_ns, match.due().action)


def begun(count, secrets):
    """Both teams' given guess is 123."""
    match = duel(count, secrets, until_cracked=True, turns=7)
    time_up(match)
    return match


def set_and_lock(match, side, guess):
    t_ns = match.now + SECOND
    for seat, wheel, _locked, solved in match.teams[side].grips:
        while match.teams[side].wheels[wheel] != guess[wheel]:
            match.apply(t_ns, TurnWheel(seat, 1))
        if not solved:
            match.apply(t_ns, LockWheel(seat))


def test_turns_grow_shorter_and_the_hint_grows_until_only_the_secret_s_digits_are_left():
    match, lengths, left = begun(2, ("758", "246")), [], []
    while not match.over:
        team = match.teams[0]
        left.append(set().union(*map(team.possible, range(3))))
        lengths.append((match.due().t_ns - match.now) // SECOND)
        time_up(match)
    assert lengths == [30, 20, 15, 12, 10, 8]
    assert list(map(len, left)) == [7, 7, 5, 4, 3, 3] and all(each >= set("758") for each in left)


def test_a_solved_wheel_locks_itself_and_its_holder_turns_a_friend_s_but_cannot_lock_it():
    match = begun(6, ("158", "246"))
    helper, second, third = match.teams[0].members
    t_ns = match.now + SECOND
    assert match.apply(t_ns, LockWheel(helper)) == [] and match.teams[0].locked_wheels == {0}
    match.apply(t_ns, TurnWheel(helper, 1))
    assert match.teams[0].wheels == "143"  # past the 3, which is out
    match.apply(t_ns, LockWheel(second))
    match.apply(t_ns, TurnWheel(helper, 1))
    assert match.teams[0].wheels == "145"
    buttons = TeamPad(match.setup, helper).screen(match.view(helper)).controls[1].buttons
    assert [each.enabled for each in buttons] == [True, False, True]
    match.apply(t_ns, LockWheel(third))
    assert match.teams[0].locked and match.apply(t_ns, TurnWheel(helper, 1)) == []


def test_opening_one_s_wheels_again_leaves_a_solved_one_locked():
    match = begun(2, ("158", "246"))
    set_and_lock(match, 0, "145")
    match.apply(match.now, LockWheel(0))
    assert match.teams[0].locked_wheels == {0}


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_teams_that_crack_it_the_first_to_lock_wins(first):
    match = begun(4, ("758", "246"))
    for side in (first, 1 - first):
        set_and_lock(match, side, match.secrets[side])
    time_up(match)
    assert match.winning_team() == match.teams[first].members and match.view(None).won_by_speed


def test_speed_does_not_part_teams_of_unequal_size():
    match = begun(5, ("758", "746"))
    for side in (0, 1):
        set_and_lock(match, side, match.secrets[side])
    time_up(match)
    assert match.over and match.winner is None


@pytest.mark.parametrize(("count", "length"), [(2, 3), (5, 3), (6, 4), (8, 3)])
def test_easy_bots_crack_it_and_the_replay_agrees(count, length):
    table = Table(TEAM, ("easy",) * count, length=length, until_cracked=True, turns=7)
    table.runner.play_out()
    assert table.match.teams[table.match.winner].found and table.replayed().scores == table.match.scores


def test_the_host_tells_of_helping_and_of_his_hint(driver):
    scene = driver.play(TEAM.name, crowd(6), {"until_cracked": True, "turns": 7})
    driver.wait(2)
    secret, seat = scene.session.runner.match.secrets[0], scene.view.teams[0].members[0]
    while scene.view.teams[0].wheels[0] != secret[0]:
        press(driver, seat, "up")
    press(driver, seat, "lock")
    driver.until(lambda: scene.view.turn == 2)
    driver.wait(6)
    press(driver, seat, "lock")
    driver.wait(0.5)
    assert driver.shows("Help turn") and scene.view.teams[0].locked_wheels >= {0} and not driver.faults()
    driver.until(lambda: scene.view.turn == 3)
    driver.wait(1)
    assert driver.shows("Psst!") and not driver.faults()


def test_a_helping_bot_thinks_again_after_a_push_that_moved_nothing():
    match = begun(6, ("125", "246"))
    for _turn in range(4):
        time_up(match)
    bot = TEAM.bot(match.setup, 0, Stream(1))
    match.apply(match.now + SECOND, TurnWheel(0, 1))
    team, question = match.teams[0], bot.question(match.view(0))
    match.apply(match.now + SECOND, TurnWheel(0, 1))
    assert match.teams[0] == team and bot.question(match.view(0)) != question


@pytest.mark.parametrize(("count", "keys"), [(6, "Left and right turn"), (8, "Left turns, right locks")])
def test_the_hint_names_the_keys_and_the_points_wait_for_the_end(driver, count, keys):
    scene = driver.play(TEAM.name, crowd(count), {"until_cracked": True, "turns": 2, "mark_points": 5})
    driver.wait(3)
    assert driver.shows(keys) and not driver.shows("+") and not driver.faults()
    driver.until(lambda: scene.view.over)
    driver.wait(3.5)
    assert driver.shows("+")
