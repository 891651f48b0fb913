import os

import pygame
import pytest

from game.core import system
from game.engine.inputs import Closing, Wheel
from game.ui.entry import TextEntry


def inputs_from(driver, *events):
    for kind, fields in events:
        pygame.event.post(pygame.Event(kind, **fields))
    return list(driver.loop.poller.poll())


def press_of(driver, scancode, letter, mod):
    return inputs_from(driver, (pygame.KEYDOWN, {"scancode": scancode, "key": ord(letter), "mod": mod}))[-1]


@pytest.mark.parametrize(
    ("scancode", "letter", "mod", "shortcut"),
    [
        (pygame.KSCAN_S, "s", pygame.KMOD_LCTRL, "S"),
        (pygame.KSCAN_S, "s", pygame.KMOD_LGUI, "S"),
        (pygame.KSCAN_S, "s", 0, ""),
        (pygame.KSCAN_S, "ы", pygame.KMOD_LCTRL, "S"),  # Russian
        (pygame.KSCAN_Z, "ζ", pygame.KMOD_LCTRL, "Z"),  # Greek
        (pygame.KSCAN_S, "\u0e2b", pygame.KMOD_LCTRL, "S"),  # Thai
        (pygame.KSCAN_Y, "z", pygame.KMOD_LCTRL, "Z"),  # German
        (pygame.KSCAN_Z, ";", pygame.KMOD_LCTRL, ""),  # Dvorak
        (pygame.KSCAN_S, "ş", pygame.KMOD_LCTRL, ""),
        (pygame.KSCAN_S, "s", pygame.KMOD_LCTRL | pygame.KMOD_RALT, ""),  # Polish ś
    ],
)
def test_a_shortcut_is_a_latin_letter_on_every_layout(driver, scancode, letter, mod, shortcut):
    assert press_of(driver, scancode, letter, mod).shortcut == shortcut


@pytest.mark.parametrize(("letter", "command"), [("r", "help"), ("e", "other"), ("f", "fullscreen")])
def test_the_command_key_stands_in_for_a_function_key_but_ctrl_does_not(driver, letter, command):
    scancode = pygame.KSCAN_A + ord(letter) - ord("a")
    assert press_of(driver, scancode, letter, pygame.KMOD_LGUI).command == command
    assert press_of(driver, scancode, letter, pygame.KMOD_LCTRL).command is None


def test_a_macs_hints_name_the_command_key(driver, monkeypatch):
    monkeypatch.setattr(system, "SYSTEM", "macos")
    driver.press("Right")
    assert driver.shows("⌘F") and not driver.shows("F11")


@pytest.mark.parametrize(
    ("name", "distances", "steps"),
    [
        ("windows", [-1, -1, 2], [1, 1, -2]),
        ("windows", [-0.25] * 9, [1, 1]),
        ("macos", [-1, 1], [1, -1]),
        ("macos", [-0.5] * 17, [1, 1]),
        ("macos", [-3.5, 0.5, -0.5], []),
    ],
)
def test_scrolling_goes_by_distance(driver, monkeypatch, name, distances, steps):
    monkeypatch.setattr(system, "SYSTEM", name)
    events = [(pygame.MOUSEWHEEL, {"y": 1 if each > 0 else -1, "precise_y": each}) for each in distances]
    assert [given.steps for given in inputs_from(driver, *events) if isinstance(given, Wheel)] == steps


@pytest.mark.parametrize("kinds", [[pygame.QUIT], [pygame.WINDOWCLOSE, pygame.QUIT]])
def test_cmd_q_and_the_close_button_each_ask_once(driver, kinds):
    given = inputs_from(driver, *((kind, {}) for kind in kinds))
    assert [each for each in given if isinstance(each, Closing)] == [Closing(insists=False)]


def test_an_input_methods_candidates_follow_the_field_and_the_window(driver, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver.loop.stack.push(TextEntry(driver.context, "Name", "", 16))
    driver.wait(0.3)
    driver.display.window.size = (1920, 1200)
    driver.wait(0.3)
    field = TextEntry.typing_box
    assert places[0] == pygame.Rect([round(each / 3) for each in field])
    assert places[-1] == pygame.Rect(field).move(0, 60)
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


@pytest.mark.parametrize(
    ("name", "shorter", "fullscreen"), [("macos", 0, True), ("macos", 52, False), ("linux", 0, False)]
)
def test_a_macs_own_fullscreen_button_is_noticed(driver, monkeypatch, name, shorter, fullscreen):
    monkeypatch.setattr(system, "SYSTEM", name)
    width, height = pygame.display.get_desktop_sizes()[0]
    driver.display.window.size = (width, height - shorter)
    driver.wait(0.3)
    assert driver.display.fullscreen == fullscreen
