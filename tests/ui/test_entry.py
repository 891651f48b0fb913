import pygame
import pytest

from game.ui.entry import TextEntry


@pytest.fixture
def outcome(driver):
    outcome = []
    driver.top.push(TextEntry(driver.context, "Name", "Fox", 8, selected=True), outcome.append)
    return outcome


@pytest.mark.parametrize("name", ["Väinö", "Işık İpe", "おばけ", "{0}'\"<"])
def test_names_in_every_language_are_typed_as_they_are(driver, outcome, name):
    driver.type(name)
    driver.press("Enter")
    assert outcome == [name]


def test_the_cursor_moves_and_the_limit_holds(driver, outcome):
    driver.type("abd")
    driver.press("Left")
    driver.type("cx")
    driver.press("Backspace", "Right")
    driver.type("efghijk")
    driver.press("Enter")
    assert outcome == ["abcdefgh"]


def test_escape_changes_nothing(driver, outcome):
    driver.type("x")
    driver.press("Esc")
    assert outcome == [None]


def test_an_input_method_keeps_enter_until_it_has_finished(driver, outcome):
    driver.post(pygame.TEXTEDITING, text="はな")
    assert driver.shows("はな")
    driver.press("Enter")
    driver.post(pygame.TEXTINPUT, text="花")
    assert outcome == []
    driver.press("Enter")
    assert outcome == ["花"]


def test_a_pad_types_voiced_kana(driver, outcome, pad):
    pad.press("rb", "rb")
    for key in "は゛け":
        driver.choose(key)
    pad.press("x", "a", "start")
    assert outcome == ["ばけ"]


def test_a_name_keeps_its_joiners_but_no_other_invisible_character(driver):
    outcome = []
    driver.top.push(TextEntry(driver.context, "Name", "", 16), outcome.append)
    driver.type("a\u200db\u200cc\u202e\x07")
    driver.press("Enter")
    assert outcome == ["a\u200db\u200cc"]
