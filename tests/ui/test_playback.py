import json

import pygame
import pytest

from game.ui.playback import TRACK
from tests.test_released_replays import SAMPLES, each_sample

RUN = next(sample for sample in SAMPLES if sample.stem == "speedrun")


@each_sample
def test_a_replay_rewinds_to_what_was_shown_and_still_ends_with_its_scores(driver, sample):
    stored = json.loads(sample.read_bytes())
    driver.app.launcher.watch(sample)
    driver.press("Space", "PageDown", "PageDown")
    played, view = driver.top.session.played, driver.top.view
    driver.press("PageDown", "PageUp")
    assert (driver.top.session.played, driver.top.view) == (played, view) and played > 0
    driver.look()
    driver.click((TRACK.right - 1, TRACK.centre[1]))
    driver.press("Left")
    driver.wait(1)
    session = driver.top.session
    assert session.played == len(stored["actions"]) - 2
    driver.look()
    driver.press("Space")
    driver.until(lambda: session.over)
    assert session.runner.match.scores == stored["scores"]


@pytest.mark.parametrize(("keys", "speed"), [((), 1), (("Down", "Down"), 0.25), (("Up",) * 5, 4)])
def test_the_speed_sets_how_fast_the_matchs_time_passes_and_outlasts_a_rewind(driver, keys, speed):
    driver.app.launcher.watch(RUN)
    driver.press(*keys, "PageDown", "PageUp")
    driver.loop.present()
    before = driver.top.now
    driver.wait(1)
    assert (driver.top.now - before) / 1e9 == pytest.approx(speed, rel=0.05)


def test_the_mouse_drags_the_bar_both_ways_and_works_the_buttons(driver):
    def at(share):
        return (TRACK.x + share * TRACK.w) / 3, TRACK.centre[1] / 3

    total = len(json.loads(RUN.read_bytes())["actions"])
    driver.app.launcher.watch(RUN)
    driver.wait(0.5)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=at(0.8), button=1)
    driver.wait(2)
    assert driver.top.session.played == round(0.8 * total)
    driver.post(pygame.MOUSEMOTION, pos=at(0.2), rel=(-9, 0), buttons=(1, 0, 0))
    assert driver.top.session.played == round(0.2 * total)
    driver.post(pygame.MOUSEBUTTONUP, pos=at(0.2), button=1)
    driver.wait(3)
    assert driver.top.session.played > round(0.2 * total)
    driver.click((1500, 1056))
    assert driver.shows("Speed 1/2")
    driver.click((1800, 1056))
    assert len(driver.loop.stack.scenes) == 1
