import pygame
import pytest

from game.core import layouts
from game.core.errors import WrongOption
from game.core.layouts import FIVE, NINE, ONE, assign, default_keys
from game.core.match import Seat
from game.core.mode import KeyBindings

PERSON, BOT = Seat("Fox"), Seat("Bear", "easy")
SLOTS = {FIVE: 7, NINE: 10, ONE: 1}
every_layout = pytest.mark.parametrize("layout", layouts.LAYOUTS)


def hand(layout):
    return KeyBindings(layout, tuple(f"slot{index}" for index in range(SLOTS[layout])))


def keys(labels):
    return [layouts.key(layouts.SCANCODES[label]) for label in labels]


def dealt(layout, seats, rebound=None):
    return [list(each.values()) for each in assign(hand(layout), seats, rebound or {})]


def test_the_scancodes_are_sdls():
    marks = "MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON APOSTROPHE GRAVE COMMA PERIOD SLASH"
    names = dict(zip("-=[]\\;'`,./", marks.split(), strict=True))
    for label, code in layouts.SCANCODES.items():
        assert code == getattr(pygame, f"KSCAN_{names.get(label, label)}")


@pytest.mark.parametrize(("layout", "places"), [(FIVE, 4), (NINE, 2), (ONE, 8)])
def test_a_full_keyboard_shares_no_key_and_one_more_is_refused(layout, places):
    controls = [control for each in dealt(layout, [PERSON] * places) for control in each]
    assert len(set(controls)) == places * SLOTS[layout]
    with pytest.raises(WrongOption, match=f"room for {places}"):
        dealt(layout, [PERSON] * (places + 1))


def test_two_people_sit_at_opposite_ends_and_a_bot_takes_no_keys():
    assert dealt(FIVE, [BOT, PERSON, PERSON]) == [[], keys("ASDFGCV"), keys("JKL;'M,")]


@every_layout
def test_a_pad_has_a_button_for_each_action_and_leaves_the_keyboard_free(layout):
    pad, person = dealt(layout, [Seat("Cat", control="pad3:a"), PERSON])
    assert len(set(pad)) == SLOTS[layout]
    assert {layouts.pad_of(control) for control in pad} == {3}
    assert person == default_keys(layout)[0]


def test_with_one_key_each_the_joining_key_is_kept_and_given_to_nobody_else():
    assert dealt(ONE, [PERSON, Seat("Cat", control=keys("Q")[0])]) == [keys("P"), keys("Q")]


def test_rebound_keys_are_used_and_not_used_up():
    rebound = {FIVE: default_keys(FIVE)[::-1]}
    assert dealt(FIVE, [PERSON], rebound) == [keys("890-=OP")]
    assert rebound == {FIVE: default_keys(FIVE)[::-1]}


def test_a_short_hand_takes_the_first_slots_and_no_hand_takes_none():
    assert assign(KeyBindings(FIVE, ("ghost", "frog")), [PERSON], {}) == [
        {"ghost": "key:4", "frog": "key:22"}
    ]
    assert assign(None, [PERSON, BOT], {}) == [{}, {}]


@pytest.mark.parametrize(
    ("control", "scancode", "pad"), [("key:44", 44, None), ("pad0:lb", None, 0), (None, None, None)]
)
def test_a_control_is_taken_apart(control, scancode, pad):
    assert (layouts.scancode_of(control), layouts.pad_of(control)) == (scancode, pad)


@pytest.mark.parametrize("text", ["", "key:", "key:a", "key:4\n", "key:٤", "key:1234", "pad:a", "pad1:", 4])
def test_what_is_no_control_is_known(text):
    assert not layouts.is_control(text)
