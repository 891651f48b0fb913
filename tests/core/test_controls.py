import pygame
import pytest

from game.core.codec import WrongField, decode, encode
from game.core.controls import SCANCODES, Control, Key, PadButton, pad_of


def test_the_scancodes_are_sdls():
    marks = "MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON APOSTROPHE GRAVE COMMA PERIOD SLASH"
    names = dict(zip("-=[]\\;'`,./", marks.split(), strict=True))
    for label, code in SCANCODES.items():
        assert code == getattr(pygame, f"KSCAN_{names.get(label, label)}")


@pytest.mark.parametrize(("text", "control"), [("key:44", Key(44)), ("pad0:lb", PadButton(0, "lb"))])
def test_a_control_is_stored_as_text(text, control):
    assert encode(control) == text
    assert vars(decode(text, Control)) == vars(control)
    assert {decode(text, Control), control} == {control}


def test_only_a_pads_button_has_a_pad():
    assert [pad_of(each) for each in (Key(44), PadButton(0, "lb"), None)] == [None, 0, None]


@pytest.mark.parametrize("text", ["", "key:", "key:a", "key:4\n", "key:٤", "key:1234", "pad:a", "pad1:", 4])
def test_what_is_no_control_is_refused(text):
    with pytest.raises(WrongField):
        decode(text, Control)
