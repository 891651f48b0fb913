import ctypes
import os
import subprocess
import sys
from contextlib import closing, contextmanager

import pygame
import pytest

from game.app.shell.options_page import OptionsPage
from game.app.shell.pause import PauseMenu
from game.core import system
from game.core.controls import Key, PadButton
from game.core.match import Seat
from game.engine import sdl
from game.engine.audio import Audio
from game.engine.labels import Labels
from game.games.obake.layouts import FIVE
from game.storage.store import Store
from tests.program import ROOT
from tools.driver import Driver, controls_of
from tools.virtual_pad import VirtualPad


def test_every_key_has_a_readable_label(driver):
    for scancode in range(512):
        label = driver.context.label(Key(scancode))
        assert label.strip() and label.isprintable()


def test_where_sdl_cannot_be_asked_labels_are_learnt_from_key_events(monkeypatch):
    monkeypatch.setattr("game.engine.sdl.keycode", lambda _scancode: None)
    labels = Labels()
    assert labels.of(Key(52)) == "'"
    labels.learn(12, ord("ı"))
    labels.learn(52, ord("i"))
    assert (labels.of(Key(12)), labels.of(Key(52))) == ("I", "İ")


@pytest.mark.parametrize(("at_i", "label"), [("ı", "İ"), ("i", "İ"), ("c", "I")])
def test_only_the_second_i_of_a_layout_is_dotted(monkeypatch, at_i, label):
    monkeypatch.setattr("game.engine.sdl.keycode", {12: ord(at_i), 52: ord("i")}.get)
    assert (Labels().of(Key(12)), Labels().of(Key(52))) == (at_i.upper(), label)


def test_the_keys_of_a_japanese_keyboard_have_distinct_labels(monkeypatch):
    layout = {46: ord("^"), 47: ord("@"), 135: ord("\\"), 137: ord("\\")}
    monkeypatch.setattr("game.engine.sdl.keycode", lambda scancode: layout.get(scancode, 0))
    labels = [Labels().of(Key(scancode)) for scancode in (46, 53, 135, 136, 137, 138, 139)]
    assert labels == ["^", "半/全", "ろ", "かな", "¥", "変換", "無変換"]
    layout[135] = ord("/")
    assert Labels().of(Key(135)) == "/"


def test_sdl_itself_is_asked_for_labels(driver):
    assert sdl.keycode(4) == ord("a")


def test_windows_does_not_try_to_open_a_sound_device_that_is_not_listed(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setattr(system, "waits_for_missing_sound_device", lambda: True)
    list(Audio().start())
    assert pygame.mixer.get_init()
    pygame.mixer.quit()
    monkeypatch.setattr(sdl.library(), "SDL_GetNumAudioDevices", lambda _recording: 0)
    list(Audio().start())
    assert pygame.mixer.get_init() is None


# It reads the pipe once its input closes. The limit ends the test if the game freezes instead.
LATE_READER = "import select, sys; select.select([0], [], [], 20); open(sys.argv[1], 'rb').read()"


@pytest.mark.skipif(system.SYSTEM == "windows", reason="the slow device is a Unix named pipe")
def test_the_game_answers_while_a_slow_sound_device_opens_and_is_heard_afterwards(monkeypatch, tmp_path):
    pygame.mixer.quit()
    os.mkfifo(device := tmp_path / "device")  # opening it blocks until it has a reader
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(device))
    with (
        subprocess.Popen([sys.executable, "-c", LATE_READER, device], stdin=subprocess.PIPE) as reader,
        closing(Driver(tmp_path / "data")) as driver,
    ):
        try:
            for key in ("Enter", "Esc", "Enter"):
                driver.press(key)
            assert isinstance(driver.top, OptionsPage) and pygame.mixer.get_init() is None
        finally:
            reader.stdin.close()
            while driver.loop.overlay.work():
                pass
            heard = pygame.mixer.music.get_busy()
            pygame.mixer.quit()
    assert heard


CLOSE_AT_ONCE = """
import pathlib, sys
from tools.driver import Driver
driver = Driver(pathlib.Path(sys.argv[1]))
driver.wait(1)
driver.close()
"""


@pytest.mark.skipif(system.SYSTEM == "windows", reason="the silent device is a Unix named pipe")
def test_the_program_ends_though_the_sound_device_never_answers(tmp_path):
    os.mkfifo(device := tmp_path / "device")
    variables = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
    command = [sys.executable, "-c", CLOSE_AT_ONCE, tmp_path / "data"]
    assert subprocess.run(command, cwd=ROOT, env=variables, timeout=30).returncode == 0


def test_with_no_sound_device_everything_is_silent(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio()
    list(audio.start())
    audio.set_volumes(1, 1)
    audio.tune("fair")
    audio.play("right")
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("volume", "heard"), [(1, True), (0, False)])
def test_effects_play_at_their_own_volume(volume, heard):
    audio = Audio()
    list(audio.start())
    pygame.mixer.stop()
    audio.set_volumes(volume, 1)
    audio.play("fanfare")
    assert pygame.mixer.get_busy() == heard


def test_the_stick_steers_one_step_for_each_push(driver, pad):
    first, second, *_others = driver.top.menu.widgets
    assert driver.top.menu.focused is first
    for value in (25_000, 19_000, 30_000, 0):
        pad.lean(pygame.CONTROLLER_AXIS_LEFTX, value)
    assert driver.top.menu.focused is second


def test_a_pad_plays_beside_the_keyboard_and_survives_being_unplugged(driver, pad):
    pad.press("a")
    assert isinstance(driver.top, OptionsPage)
    pad.press("a", "a")
    table = driver.top
    assert [seat.control for seat in table.setup.seats] == [PadButton(0), None]

    def win_card(press, seat):
        driver.until(lambda: table.session.runner.match.phase.name == "LIVE")
        driver.wait(0.3)
        press(
            controls_of(table.session.controllers[seat])[table.session.runner.match.race.verdict.answer.what]
        )
        driver.until(lambda: table.session.runner.match.phase.name == "VERDICT")

    win_card(lambda control: pad.press(control.name), 0)
    win_card(driver.press, 1)
    pad.unplug()
    assert isinstance(driver.top, PauseMenu) and driver.shows("The pad of Fox was unplugged.")
    returned = VirtualPad(driver)
    try:
        returned.press("start")
        win_card(lambda control: returned.press(control.name), 0)
    finally:
        returned.unplug()
    assert table.session.runner.match.scores == [2, 1]


@contextmanager
def plugged(driver, model):
    pad = VirtualPad(driver, model)
    try:
        yield pad
    finally:
        pad.unplug()


def piece_caps(driver):
    table = driver.play("obake", (Seat("Fox", control=PadButton(0)), Seat("Owl", "normal", 1)))
    controller = table.session.controllers[0]
    return "".join(controller.cap(action).label for action in list(controls_of(controller))[:5])


@pytest.mark.parametrize(
    ("model", "accept", "pieces"),
    [("xbox", "A", "←→XAB"), ("playstation", "✕", "←→□✕○"), ("nintendo", "B", "←→YBA")],
)
def test_a_pad_shows_its_own_symbols_in_hints_and_in_a_match(driver, model, accept, pieces):
    with plugged(driver, model) as pad:
        pad.press("right")
        texts = driver.texts()
        assert texts[texts.index("Choose") - 1] == accept
        assert piece_caps(driver) == pieces
        assert not driver.shows("its buttons are unknown")


def test_a_joystick_whose_buttons_are_unknown_is_named(driver):
    with plugged(driver, "Flight Stick 9"):
        assert driver.shows("Flight Stick 9 cannot be used") and driver.context.pads == []


def test_a_rebound_button_swaps_with_its_owner_is_saved_and_plays(driver, pad):
    for name in ("Settings", "Controls", "Pad buttons", 0):
        driver.choose(name)
    pad.press("start")  # cancels
    assert driver.context.settings.buttons == {}
    for slot, name in ((0, "b"), (1, "y")):
        driver.choose(slot)
        pad.press(name)
    assert driver.faults() == []
    assert FIVE.pad_buttons(Store(driver.store.folder).settings.buttons)[:5] == ("b", "y", "x", "a", "left")
    assert piece_caps(driver) == "BYXA←"
    driver.home()
    for name in ("Settings", "Controls", "Pad buttons", "Default buttons"):
        driver.choose(name)
    assert piece_caps(driver) == "←→XAB"


@pytest.mark.parametrize("stored", [["a"], ["a"] * 7, ["start", *FIVE.buttons[1:]], ["?", *FIVE.buttons[1:]]])
def test_stored_buttons_that_could_not_be_played_with_are_ignored(stored):
    assert FIVE.pad_buttons({FIVE.name: stored}) == FIVE.buttons


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (b"SDL_WINDOWS_DPI_AWARENESS", b"permonitorv2"),
        (b"SDL_IME_SHOW_UI", b"1"),
        (b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", b"0"),
    ],
)
def test_sdl_is_told_of_display_scaling_input_methods_and_button_places(driver, hint, value):
    get_hint = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_char_p)(("SDL_GetHint", sdl.library()))
    assert get_hint(hint) == value
