import os
from contextlib import closing

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture
def driver(tmp_path):
    from tools.driver import Driver

    with closing(Driver(tmp_path / "data")) as driver:
        yield driver


@pytest.fixture
def pad(driver):
    from tools.virtual_pad import VirtualPad

    pad = VirtualPad(driver)
    yield pad
    pad.unplug()
