"""Every screen, in every language, and under a monkey's hands."""

import pygame
import pytest

from game.core.language import LANGUAGES
from tools import monkey
from tools.screens import AREAS, visit


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)], ids=["720p", "4K"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("area", AREAS)
def test_no_text_is_clipped_tiny_or_overlapping(area, language, size):
    faults = {name: driver.faults() for name, driver in visit(area, size, language)}
    assert faults and not any(faults.values()), {name: found for name, found in faults.items() if found}


@pytest.mark.parametrize("stop", [0, 2, 4])
@pytest.mark.parametrize("area", AREAS)
def test_a_monkey_breaks_nothing_and_can_always_leave(area, stop):
    assert monkey.romp(area, stop, 150, seed=0).total() == 150


@pytest.mark.parametrize("area", AREAS)
def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all(area):
    for name, driver in visit(area, (640, 360), "en"):
        driver.display.draw(driver.loop.draw)
        patched = driver.display.window.get_surface().copy()
        alike = pygame.mask.from_threshold(patched, "black", (3, 3, 3, 255), driver.look().surface)
        assert (name, alike.count()) == (name, 640 * 360)
        driver.display.draw(driver.loop.draw)
