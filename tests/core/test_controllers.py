import pytest

from game.core.controllers import Cap, assign
from game.core.controls import Key, PadButton, us_key
from game.core.errors import WrongOption
from game.core.layouts import ONE, KeyBindings, Layout
from game.core.match import Seat

PERSON, BOT = Seat("Fox"), Seat("Bear", "easy")
THREE = Layout("three", "Three keys", ("ASD", "JKL", "123"), ("left", "a", "rb"), lambda: "abc")


def bindings(layout):
    return KeyBindings(layout, tuple(f"slot{index}" for index in range(len(layout.buttons))))


def keys(labels):
    return [us_key(label) for label in labels]


def assigned(layout, seats, rebound=None):
    controllers = assign(bindings(layout), seats, rebound or {})
    return [each and list(each.keys.values()) for each in controllers]


@pytest.mark.parametrize(("layout", "places"), [(THREE, 3), (ONE, 8)])
def test_a_full_keyboard_shares_no_key_and_one_more_is_refused(layout, places):
    controls = [control for each in assigned(layout, [PERSON] * places) for control in each]
    assert len(set(controls)) == places * len(layout.buttons)
    with pytest.raises(WrongOption, match=f"room for {places}"):
        assigned(layout, [PERSON] * (places + 1))


def test_people_take_the_places_in_order_and_a_bot_takes_no_keys():
    assert assigned(THREE, [BOT, PERSON, PERSON]) == [None, keys("ASD"), keys("JKL")]


@pytest.mark.parametrize("layout", [THREE, ONE])
def test_a_pad_has_a_button_for_each_action_and_leaves_the_keyboard_free(layout):
    pad, person = assign(bindings(layout), [Seat("Cat", control=PadButton(3)), PERSON], {})
    assert tuple(pad.action_for(PadButton(3, name)) for name in layout.buttons) == bindings(layout).actions
    assert pad.action_for(PadButton(2)) is None
    assert list(person.keys.values()) == layout.keys({})[0]


def test_with_one_key_each_the_joining_key_is_kept_and_given_to_nobody_else():
    assert assigned(ONE, [PERSON, Seat("Cat", control=us_key("Q"))]) == [keys("P"), keys("Q")]


def test_rebound_keys_are_used_and_not_used_up():
    rebound = {"three": THREE.keys({})[::-1]}
    assert assigned(THREE, [PERSON], rebound) == [keys("123")]
    assert rebound == {"three": THREE.keys({})[::-1]}


@pytest.mark.parametrize("rebound", [{"six": []}, {"three": ONE.keys({})}, {"three": [keys("QWE")]}])
def test_rebound_keys_of_another_shape_are_ignored(rebound):
    assert assigned(THREE, [PERSON], rebound) == [keys("ASD")]


def test_few_actions_take_the_first_slots_and_no_bindings_take_none():
    (person,) = assign(KeyBindings(THREE, ("ghost", "frog")), [PERSON], {})
    assert person.scancodes() == {"ghost": 4, "frog": 22}
    assert [person.action_for(key) for key in keys("ASD")] == ["ghost", "frog", None]
    person, bot = assign(None, [PERSON, BOT], {})
    assert (person.scancodes(), bot) == ({}, None)


def test_a_pad_is_one_persons_and_the_keyboard_is_shared():
    pad, person = assign(bindings(THREE), [Seat("Cat", control=PadButton(3)), PERSON], {})
    assert (pad.owns(PadButton(3, "start")), pad.owns(PadButton(1)), person.owns(us_key("A"))) == (1, 0, 0)


def test_buttons_are_labelled():
    pad, person = assign(bindings(THREE), [Seat("Cat", control=PadButton(3)), PERSON], {})
    assert [pad.cap("slot0"), pad.cap("slot2"), person.cap("slot1")] == [
        Cap("←", True),
        Cap("RB", True),
        Cap("S"),
    ]
    (french,) = assign(bindings(THREE), [PERSON], {}, lambda key: "Q" if key == us_key("A") else "?")
    (nameless,) = assign(bindings(ONE), [Seat("Cat", control=Key(138))], {})
    assert (french.cap("slot0").label, nameless.cap("slot0").label) == ("Q", "#138")
