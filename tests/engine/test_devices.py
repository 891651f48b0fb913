import pygame
import pytest

from game.app.shell.options_page import OptionsPage
from game.app.shell.pause import PauseMenu
from game.core.controls import Key, PadButton
from game.engine.audio import Audio
from game.engine.labels import Labels
from tools.driver import controls_of
from tools.virtual_pad import VirtualPad


def test_every_key_has_a_readable_label(driver):
    for scancode in range(512):
        label = driver.context.label(Key(scancode))
        assert label.strip() and label.isprintable()


def test_where_sdl_cannot_be_asked_labels_are_learnt_from_key_events(monkeypatch):
    monkeypatch.setattr("game.engine.labels._sdl_lookup", lambda: None)
    labels = Labels()
    assert labels.of(Key(52)) == "'"
    labels.learn(12, ord("ı"))
    labels.learn(52, ord("i"))
    assert (labels.of(Key(12)), labels.of(Key(52))) == ("I", "İ")


def test_with_no_sound_device_everything_is_silent(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio()
    assert list(audio.start()) == []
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
