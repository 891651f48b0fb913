from dataclasses import replace

import pytest

from game.app.shell.lessons import LessonCards
from game.core.game import PartyTable
from game.core.seating import line_up
from game.games.obake.rounds import ROUNDS
from tools.driver import controls_of


def first_round(seats):
    plan = ROUNDS.show[0].plan(PartyTable(seats))
    return plan.mode, plan.mode.setup(1, seats, plan.options)


@pytest.fixture
def cards(driver):
    driver.context.launcher.play(first_round(line_up(3, 1))[1], known=(), hands_free=True)
    assert isinstance(driver.top, LessonCards)
    return driver.top


def press(driver, cards, *seats):
    driver.press(*(controls_of(cards.roll_call.controllers[seat])["offer1"] for seat in seats))


def stays(driver, cards):
    """For how many more seconds."""
    lesson, start = cards.lesson, driver.clock.now()
    driver.until(lambda: cards.lesson is not lesson, 30)
    return (driver.clock.now() - start) / 10**9


def test_a_card_waits_for_the_last_person_but_not_for_a_bot(driver, cards):
    first = cards.lesson
    driver.wait(2)
    press(driver, cards, 0, 1, 1)
    driver.wait(18)
    assert cards.lesson is first
    press(driver, cards, 2)
    assert stays(driver, cards) < 1
    assert not cards.roll_call.ready


@pytest.mark.parametrize(("seats", "limit"), [((), 9.7), ((0,), 25), ((0, 1, 2), 4)])
def test_a_card_turns_at_its_limit(driver, cards, seats, limit):
    press(driver, cards, 0, 1, 2)  # these were meant for the screen before
    driver.wait(2)
    press(driver, cards, *seats)
    assert stays(driver, cards) == pytest.approx(limit - 2, abs=0.6)


def test_enter_turns_a_card_and_an_arrow_holds_it(driver, cards):
    driver.press("Enter", "Down")
    driver.wait(40)
    assert driver.top is cards and driver.shows("2/3")


@pytest.mark.parametrize("junior", [False, True])
def test_the_first_cards_have_a_line_each_and_a_junior_learns_only_true_colours(junior):
    mode, setup = first_round([replace(seat, junior=junior) for seat in line_up(2, 0)])
    lines = [line for lesson in mode.brief_lessons(setup) for line in lesson.lines]
    assert len(lines) == len(mode.brief_lessons(setup)) == 3 - junior
    assert any("missing" in line for line in lines) != junior


def test_a_card_waits_for_a_junior_and_ticks_nobody_who_has_not_pressed(driver):
    seats = [replace(seat, junior=at == 0) for at, seat in enumerate(line_up(3, 0))]
    setup = first_round(seats)[1]
    driver.context.launcher.play(setup, known=(), hands_free=True)
    cards, first = driver.top, driver.top.lesson
    driver.wait(20)
    assert cards.lesson is first and not cards.roll_call.ready
    press(driver, cards, 1, 2)
    assert set(cards.roll_call.ready) == {1, 2}
    assert stays(driver, cards) == pytest.approx(setup.paced(25 * 10**9) / 10**9 - 20, abs=0.6)
