import pytest

from game.app import catalogue
from game.app.shell.controls import Controls
from game.core.controls import Key
from game.games.obake.layouts import FIVE
from game.storage.store import Store
from tools.driver import crowd


@pytest.fixture
def prompt(driver):
    driver.choose("Settings")
    driver.choose("Controls")
    driver.choose((0, 0))


def first_keys(driver):
    saved = FIVE.keys(Store(driver.store.folder).settings.keys)
    return [driver.context.label(keys[0]) for keys in saved[:2]]


def test_a_rebound_key_is_saved_and_plays(driver, prompt):
    driver.press("Z")
    assert first_keys(driver) == ["Z", "J"]
    assert Key(29) in driver.play("obake", crowd(2)).session.controllers[0].keys.values()


def test_a_taken_key_is_refused_by_its_owners_name_with_an_offer_to_swap(driver, prompt):
    driver.press("J")
    assert driver.shows("It belongs to Player 2 · Piece 1.")
    driver.press("Enter")
    assert first_keys(driver) == ["A", "J"]
    driver.press("Enter", "J", "Right", "Enter")
    assert first_keys(driver) == ["J", "A"]
    driver.choose("Default keys")
    assert first_keys(driver) == ["A", "J"]


@pytest.mark.parametrize(("key", "warned"), [(Key(225), True), (Key(229), True), ("Z", False)])
def test_binding_shift_warns_of_sticky_keys(driver, prompt, key, warned):
    driver.press(key)
    driver.wait(0.1)
    assert driver.shows("Sticky Keys") == warned


def test_escape_cancels_rebinding(driver, prompt):
    driver.press("Esc")
    assert isinstance(driver.top, Controls) and first_keys(driver) == ["A", "J"]


def test_a_key_without_a_name_gets_a_label(driver, prompt):
    driver.press(Key(170))
    assert driver.shows("#170")


def test_no_default_key_is_a_modifier_or_on_the_keypad():
    keys = {key for layout in catalogue.layouts() for place in layout.keys({}) for key in place}
    assert all(4 <= key.scancode <= 56 for key in keys)


@pytest.fixture
def tester(driver):
    driver.choose("Settings")
    driver.choose("Keyboard test")
    return driver.top


def test_the_keyboard_test_passes_keys_that_all_come_through(driver, tester):
    for control in tester.asked:
        driver.key(control, True)
    driver.wait(5)
    assert driver.shows("All of them came through.") and not tester.dropped


def test_the_keyboard_test_shows_a_clash_and_suggests_free_keys(driver, tester):
    lost, *others = tester.asked
    for control in others:
        driver.key(control, True)
    driver.wait(3)
    assert tester.dropped == {lost}
    assert driver.shows("This keyboard drops G while L W P are down. Under Controls, try H T B instead.")
