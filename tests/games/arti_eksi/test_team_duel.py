from dataclasses import replace
from itertools import product

import pytest

from game.core.choosing import offer_bindings, offer_count
from game.core.controls import PadButton
from game.core.errors import Illegal
from game.core.match import SECOND
from game.core.seating import line_up
from game.games.arti_eksi.rules.clue import clue_for, contradicted, known_mark, marks_for
from game.games.arti_eksi.rules.codes import DIGITS, Numbers
from game.games.arti_eksi.rules.marked import fitting_codes
from game.games.arti_eksi.rules.options import TeamOptions
from game.games.arti_eksi.rules.team import Grip, Team, split
from game.games.arti_eksi.rules.team_duel import LockWheel, TeamDeal, TeamDuel, TurnWheel
from game.games.arti_eksi.scenes.phone_rounds import TeamPad
from game.games.arti_eksi.team_mode import TEAM
from tests.games.arti_eksi.table import Table
from tools.driver import crowd
from tools.screens.arti_eksi import press


def duel(count, secrets=("758", "246"), **options):
    return TeamDuel(
        TEAM.setup(1, line_up(count, 0), TeamOptions(**options)), TeamDeal(secrets, ("123", "123"))
    )


def play_turn(match, *guesses):
    t_ns = match.now + SECOND
    for side, guess in enumerate(guesses):
        for seat, wheel, *_state in match.teams[side].grips:
            while match.teams[side].wheels[wheel] != guess[wheel]:
                match.apply(t_ns, TurnWheel(seat, 1))
            match.apply(t_ns, LockWheel(seat))
    assert match.due().t_ns < t_ns + SECOND
    return match.apply(match.due().t_ns, match.due().action)


@pytest.mark.parametrize("count", range(2, 9))
def test_each_half_of_the_keyboard_is_a_team(count):
    seats = line_up(count, 0)
    left, right = split(seats)
    places = offer_bindings(offer_count(seats)).layout.places
    assert abs(len(left) - len(right)) <= 1
    assert [set(places[seat]) <= set("QWERTYZXCV") - set("Y" * (count > 6)) for seat in range(count)] == [
        seat in left for seat in range(count)
    ]


def test_pads_and_bots_even_the_teams_out_with_people_on_both_sides():
    person, other, *bots = line_up(2, 3)
    assert split([bots[0], person, bots[1], replace(other, control=PadButton(0))]) == ((1, 0), (3, 2))


@pytest.mark.parametrize(("count", "length"), list(product(range(2, 9), (3, 4))))
def test_in_every_turn_everyone_holds_a_wheel_and_it_ends_with_no_press(count, length):
    table = Table(TEAM, (None,) * count, length=length, turns=6, seconds=15)
    while not table.match.over:
        for team in table.match.teams:
            assert {grip.seat for grip in team.grips} == set(team.members)
            assert {grip.wheel for grip in team.grips} == set(range(length))
        table.wait()
    assert table.match.now == 90 * SECOND


def test_whatever_the_wheels_show_is_written_as_a_legal_guess_that_keeps_a_locked_wheel():
    for digits, locked in product(product(DIGITS[1:], DIGITS, DIGITS), range(3)):
        wheels = "".join(digits)
        guess = Team((0,), wheels, (Grip(0, locked, True),)).guess()
        assert Numbers(3).read(guess)[locked] == wheels[locked]
        assert guess == wheels or len(set(wheels)) < 3


def test_a_digit_cannot_be_locked_twice_and_a_second_lock_opens_the_wheel():
    match = duel(6)
    match.apply(0, LockWheel(0))
    match.apply(0, TurnWheel(2, -1))
    with pytest.raises(Illegal, match="the same"):
        match.apply(0, LockWheel(2))
    assert match.apply(0, TurnWheel(0, 1)) == []
    match.apply(0, LockWheel(0))
    match.apply(0, TurnWheel(0, -1))
    assert match.teams[0].wheels == "913"


def test_turning_a_shared_wheel_takes_back_the_other_lock():
    match = duel(8)
    first, second = match.teams[0].grips[:2]
    match.apply(0, LockWheel(first.seat))
    assert match.teams[0].locked_wheels == {second.wheel}
    match.apply(0, TurnWheel(second.seat, 1))
    assert not match.teams[0].locked_wheels


@pytest.mark.parametrize(
    ("turns", "scores"),
    [
        ([("758", "245")], [1, 0, 1, 0, 1]),
        ([("759", "135"), ("587", "245")], [0, 1, 0, 1, 0]),
        ([("759", "135"), ("758", "246")], [1, 0, 1, 0, 1]),
        ([("759", "245"), ("758", "246")], [0, 0, 0, 0, 0]),
    ],
)
def test_every_member_gets_the_result_of_the_last_clue_or_else_of_those_before(turns, scores):
    match = duel(5, turns=2)
    for guesses in turns:
        assert not match.over
        play_turn(match, *guesses)
    assert match.over and match.scores == scores


def test_no_view_shows_a_secret_before_the_end():
    matches = [duel(4, secrets, turns=2) for secrets in (("758", "246"), ("759", "247"))]
    for match in matches:
        play_turn(match, "123", "123")
    assert all(matches[0].view(seat) == matches[1].view(seat) for seat in (None, 0, 1))
    for match in matches:
        play_turn(match, "123", "123")
    assert matches[0].view(None) != matches[1].view(None)


def test_a_marked_duel_gives_the_first_guess_and_then_the_whole_time_to_talk():
    match = duel(4, marked=True)
    assert match.apply(0, TurnWheel(0, 1)) == []
    match.apply(match.due().t_ns, match.due().action)
    assert match.now < SECOND and match.due().t_ns == match.now + 30 * SECOND
    assert match.teams[1].marked_guesses == [("123", ("absent", "elsewhere", "absent"))]
    (row,) = TeamPad(match.setup, 1).screen(match.view(1)).info[1].rows
    assert [each.icon.art for each in row.left] == ["icons/cross", "icons/swap", "icons/cross"]


@pytest.mark.parametrize("length", [3, 4])
def test_both_teams_get_as_much_from_the_given_guess(length):
    for seed in range(20):
        dealt = TEAM.deal(TEAM.setup(seed, line_up(4, 0), TeamOptions(length=length, marked=True)), None)
        assert set(map(clue_for, dealt.secrets, dealt.wheels)) == {(0, 1)}


def test_the_mark_on_a_wheel_is_the_one_that_the_safe_would_give():
    told = 0
    for guess in ("725", "587", "123", "759"):
        for tried in ("758", "572", "825", "217"):
            for place, mark in enumerate(marks_for("758", tried)):
                known = known_mark(tried[place], place, [(guess, marks_for("758", guess))])
                assert known in (None, mark)
                told += known is not None
    assert told > 16


@pytest.mark.parametrize("length", [3, 4])
def test_a_hard_bot_s_guesses_fit_every_mark(length):
    table = Table(TEAM, ("hard",) * 2, length=length, marked=True)
    table.runner.play_out()
    for team in table.match.teams:
        for turn, (tried, _clue) in enumerate(team.lines):
            assert all(marks_for(tried, guess) == marks for guess, marks in team.marked_guesses[:turn])
    assert any(team.found for team in table.match.teams) and table.replayed().scores == table.match.scores


def test_the_rules_card_shows_each_person_s_own_keys(driver):
    setup = TEAM.setup(1, crowd(6), TeamOptions(marked=True))
    driver.app.launcher.show_rules(setup)
    assert set("QWERTYIOPZXCVBNM,.") <= set(driver.texts())


def play_until(runner, t_ns):
    while runner.think() or runner.upcoming().t_ns <= t_ns:
        runner.advance(t_ns)


def test_bots_wait_for_their_person_and_fill_in_around_the_locked_wheel():
    table = Table(TEAM, (None, *["hard"] * 5))
    for turn in range(2):
        play_until(table.runner, table.match.now + 10 * SECOND)
        team = table.match.teams[0]
        assert not team.locked_wheels and table.match.teams[1].locked
        table.do(TurnWheel(0, 1))
        table.do(LockWheel(0))
        chosen = table.match.teams[0].wheels[0]
        play_until(table.runner, table.match.now + 4 * SECOND)
        assert table.match.view(None).turn == turn + 1
        guess = table.match.teams[0].lines[-1].guess
        assert guess[0] == chosen and not contradicted(guess, team.lines)


@pytest.mark.parametrize(("count", "keys"), [(2, 3), (5, 3), (8, 2)])
def test_bots_find_a_secret_and_the_replay_agrees(count, keys):
    table = Table(TEAM, ("normal",) * count, turns=12, keys=keys)
    table.runner.play_out()
    (ended,) = table.logged("game_ended")
    assert any(clue["guess"] == ended["secrets"][clue["team"]] for clue in table.logged("clue")[-2:])
    assert table.replayed().scores == table.match.scores


@pytest.mark.parametrize("count", [3, 8])
def test_people_play_it_with_their_own_keys(driver, count):
    scene = driver.play(TEAM.name, crowd(count))
    secrets = scene.session.runner.match.secrets
    for side, guess in enumerate((secrets[0], scene.view.teams[1].wheels)):
        for seat, wheel, *_state in scene.view.teams[side].grips:
            while scene.view.teams[side].wheels[wheel] != guess[wheel]:
                press(driver, seat, "up")
            press(driver, seat, "lock")
    driver.wait(1.5)
    assert driver.shows("found it in 1 guess")
    assert scene.session.runner.match.winners() == sorted(scene.view.teams[0].members)
    driver.until(lambda: driver.top is not scene, 2)


@pytest.mark.parametrize("junior", [False, True])
def test_only_a_junior_s_solved_wheel_does_not_turn(driver, junior):
    seats = tuple(replace(seat, junior=junior) for seat in crowd(2))
    scene = driver.play(TEAM.name, seats, {"marked": True})
    driver.wait(2)
    secret, seat = scene.session.runner.match.secrets[0], scene.view.teams[0].members[0]
    while scene.view.teams[0].wheels[0] != secret[0]:
        press(driver, seat, "up")
    press(driver, seat, "lock")
    match = scene.session.runner.match
    driver.wait((match.due().t_ns - scene.now) / SECOND + 1)
    assert scene.view.turn == 2
    press(driver, seat, "up")
    assert (scene.view.teams[0].wheels[0] == secret[0]) == junior
    press(driver, seat, "lock")
    assert scene.view.teams[0].locked_wheels == {0}


@pytest.mark.parametrize("guesses", [("123",), ("725", "487"), ("587", "875"), ("712", "734", "759")])
def test_the_fitting_codes_are_those_that_would_earn_the_marks(guesses):
    marked = tuple((guess, marks_for("758", guess)) for guess in guesses)
    codes = [code for code in map(str, range(100, 1000)) if len(set(code)) == 3]
    fitting = [code for code in codes if all(marks_for(code, guess) == marks for guess, marks in marked)]
    assert fitting_codes(3, marked) == fitting


def stops(match, seat, step, count):
    wheel, seen = match.teams[0].wheel_of(seat), ""
    for _press in range(count):
        match.apply(match.now + SECOND, TurnWheel(seat, step, skip=True))
        seen += match.teams[0].wheels[wheel]
    return seen


def test_a_skipping_wheel_passes_what_is_ruled_out_or_locked_and_never_sticks():
    match = duel(6, ("728", "246"), marked=True)
    match.apply(match.due().t_ns, match.due().action)  # 123 shows that the 2 stays, and 1 and 3 are out
    first, second, third = match.teams[0].members
    assert (stops(match, first, 1, 7), stops(match, second, -1, 2)) == ("4567894", "22")
    match.apply(match.now, LockWheel(first))
    assert stops(match, third, 1, 2) == "56"
    match.apply(match.now, TurnWheel(second, 1))
    while match.teams[0].wheels[2] != "2":
        match.apply(match.now, TurnWheel(third, 1))
    match.apply(match.now, LockWheel(third))
    assert stops(match, second, 1, 1) == "4"


def test_only_a_juniors_keys_skip(driver):
    seats = [replace(seat, junior=index == 0) for index, seat in enumerate(line_up(6, 0))]
    scene = driver.play(TEAM.name, tuple(seats), {"marked": True})
    driver.wait(2)
    seen = {0: set(), 1: set()}
    for seat in [0, 1] * 10:
        press(driver, seat, "up")
        team = scene.view.team_of(seat)
        seen[seat].add(team.wheels[team.wheel_of(seat)] in team.possible(team.wheel_of(seat)))
    assert seen == {0: {True}, 1: {True, False}}


def test_each_symbol_found_is_paid_and_the_winners_get_a_prize():
    match = duel(4, mark_points=5, prize=14)
    play_turn(match, "758", "261")
    assert match.scores == [44, 15, 44, 15]
    match = duel(2, mark_points=5, prize=14)
    play_turn(match, "758", "135")
    assert match.scores == [44, 5]


def test_a_marked_duel_keeps_its_verdict_until_the_last_marks_have_landed(driver):
    scene = driver.play("team-duel", crowd(0, 4), {"marked": True, "turns": 2})
    driver.until(lambda: scene.view.over)
    driver.wait(1.5)
    assert driver.shows("Photo finish!")
    driver.wait(1.6)
    assert driver.top is scene and not driver.shows("Photo finish!")
