"""What the menus choose when a junior sits down, and what a junior's table shows."""

from dataclasses import replace
from functools import partial

from game.app import catalogue
from game.core.match import Seat
from game.games.algoritmi.rules.view import Phase
from game.games.obake.rules.ruling import SHOUT_TIME, Ruling
from game.games.obake.rules.views import Phase as ObakePhase
from game.games.obake.scenes.ruling import draw_ruling
from tools.driver import shoot

FAMILY = (Seat("Fox"), Seat("Whale", None, 1, junior=True))


def open_options(driver, game):
    driver.home()
    driver.app.launcher.open_options(catalogue.modes()[game])
    driver.settle()
    return driver.top


def switch_junior(driver):
    driver.choose(("seat", 1))
    driver.choose("Junior")
    driver.choose("Done")
    driver.settle()


def test_keep_it_close_comes_and_goes_with_a_junior(driver):
    page = open_options(driver, "obake")
    assert not page.options.keep_close
    switch_junior(driver)
    assert page.options.keep_close
    page = open_options(driver, "obake")
    assert page.options.keep_close
    switch_junior(driver)
    assert not page.options.keep_close


def test_keep_it_close_stays_off_once_it_was_turned_off_for_a_junior(driver):
    open_options(driver, "obake")
    switch_junior(driver)
    driver.choose("keep_close")
    page = open_options(driver, "obake")
    assert not page.options.keep_close
    switch_junior(driver)
    switch_junior(driver)
    assert not page.options.keep_close


def test_a_junior_gets_picture_cards_and_the_adults_get_their_own_choice_back(driver):
    page = open_options(driver, "algoritmi")
    driver.choose("turns")
    switch_junior(driver)
    assert (page.options.pile, page.options.turns) == ("pictures", "together")
    page = open_options(driver, "algoritmi")
    assert driver.shows("Picture cards")
    switch_junior(driver)
    assert (page.options.pile, page.options.turns, len(page.options.difficulties)) == ("order", "race", 3)


def test_picture_cards_show_an_example_in_place_of_a_story(driver):
    table = driver.play("algoritmi", FAMILY, {"pile": "pictures", "turns": "together", "rounds": 1})
    driver.until(lambda: table.view.phase is Phase.PICKING)
    assert table.setup.options.staged
    assert len(table.view.traces) == 1
    assert not table.view.round.card.story
    driver.until(lambda: table.session.over, 400)


def test_a_juniors_wrong_grab_says_that_nothing_is_lost(driver):
    table = driver.play("obake", FAMILY, {"cards": 3})
    driver.until(lambda: table.view.phase is ObakePhase.LIVE)
    driver.wait(0.6)
    right = table.referee.judge(table.view.card).answer.what
    driver.press("K" if right == table.referee.deck.pieces[0] else "J")
    assert table.view.wrong == {1}
    assert driver.shows("Nothing lost")
    assert not driver.shows("Wrong!")


def test_animals_get_no_clue_that_must_be_read(driver):
    driver.play("arti-eksi-solo", FAMILY[1:], {"length": 3})
    driver.wait(1)
    driver.type("123")
    driver.press("Enter")
    driver.wait(1)
    assert driver.shows("None is in the secret")
    assert not [text for text in driver.texts() if text.startswith(("+", "−", "SIFIR"))]


def test_the_bar_of_a_ruling_shrinks_from_the_start_at_a_juniors_pace():
    mode = catalogue.modes()["obake"]
    setup = mode.setup(1, FAMILY, replace(mode.defaults, rules=("frog",), aloud=True))
    ruling = Ruling(1, frozenset({0}), ("ghost", "bath"), setup.paced(SHOUT_TIME))
    start, soon = (
        shoot(partial(draw_ruling, ruling=ruling, setup=setup, controllers=(), aid=False, now_ns=now))
        for now in (0, SHOUT_TIME // 5)
    )
    assert start.items != soon.items
