"""Replays as each version stored them. Every later release must play them, so never rewrite these files."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.app import catalogue
from game.core.errors import Refusal
from tests.fuzz import altered
from tests.program import ROOT

SAMPLES = sorted((ROOT / "tests" / "samples").glob("version-*/replays/*.json"))
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def test_every_mode_has_a_sample():
    assert {catalogue.open_replay(sample).setup.game for sample in SAMPLES} == set(catalogue.modes())


@each_sample
def test_it_can_be_watched_to_its_stored_scores(driver, sample):
    driver.app.launcher.watch(sample)
    match = driver.top.session.runner.match
    while not match.over:
        driver.press("Right")
        driver.look()
    assert match.scores == json.loads(sample.read_bytes())["scores"]


@each_sample
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_an_altered_copy_is_refused_by_name_or_else_can_be_watched(driver, tmp_path, sample, data):
    path = tmp_path / "altered.json"
    path.write_text(json.dumps(data.draw(altered(json.loads(sample.read_bytes())))))
    try:
        replay = catalogue.open_replay(path)
    except Refusal as refusal:
        assert "altered.json" in str(refusal)
        return
    driver.home()
    driver.app.launcher.play_back(replay)
    for step in range(len(replay.actions)):
        driver.press("Right")
        if step % 7 == 0:
            driver.look()
    assert tuple(driver.top.session.runner.match.scores) == replay.scores
