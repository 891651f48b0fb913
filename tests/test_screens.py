"""Every screen, in every language, and under a monkey's hands."""

import pytest

from game.core.language import LANGUAGES
from tools import monkey
from tools.screens import AREAS, visit


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("area", AREAS)
def test_no_text_is_clipped_tiny_or_overlapping(area, language):
    """Text is fitted in the canvas's units, so one window size stands for all."""
    faults = {name: driver.faults() for name, driver in visit(area, (1280, 720), language)}
    assert faults and not any(faults.values()), {name: found for name, found in faults.items() if found}


@pytest.mark.parametrize("stop", [0, 2, 4])
@pytest.mark.parametrize("area", AREAS)
def test_a_monkey_breaks_nothing_and_can_always_leave(area, stop):
    assert monkey.romp(area, stop, 150, seed=0).total() == 150
