"""A game needs its folder and one line in the list of games, and nothing else."""

import json
import re

import pytest

from game.app import catalogue
from game.app.cli import main
from game.app.party.programme import Programme
from game.app.party.scenes.start import open_party
from game.core.seating import line_up
from tests import egg_timer
from tests.egg_timer.scenes import EggScene
from tests.program import ROOT


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setattr(catalogue, "GAMES", [egg_timer.GAME, *catalogue.GAMES])


def test_it_is_played_from_the_title_screen_to_its_results_and_records(driver):
    assert driver.shows("Egg Timer") and not driver.faults()
    driver.press("Enter")
    assert driver.shows("Longest time")
    driver.choose("Longest time")
    driver.choose("Play")
    assert driver.shows("The nearest wins")
    driver.choose("Play")
    driver.wait(driver.top.view.seconds)
    driver.press("P")
    driver.wait(0.5)
    driver.press("Q")
    driver.until(lambda: driver.shows("Whale wins!"))
    (record,) = driver.store.history()
    assert (record.game, record.scores, record.options) == ("egg-timer", (0, 1), {"longest": 5})


def test_it_has_its_command_flag_events_and_replay(tmp_path, capsys):
    log, given = tmp_path / "log", ["--data-dir", str(tmp_path)]
    play = [*given, "play", "egg-timer", "--headless", "--events", str(log), "--longest"]
    assert main([*play, "3"]) == 0
    played, events = capsys.readouterr().out, [json.loads(line) for line in log.read_text().splitlines()]
    assert [each["event"] for each in events] == [
        "match_started",
        "stopped",
        "stopped",
        "rang",
        "match_ended",
    ]
    assert main([*given, "replay", events[-1]["replay"]]) == 0
    assert capsys.readouterr().out == played
    assert main([*play, "2"]) == 2
    assert "--longest cannot be '2': 3 to 60 seconds" in capsys.readouterr().err


def test_it_gets_a_round_and_an_award_in_a_party(driver):
    open_party(driver.context, line_up(2, 0), Programme("classic", round_count=1))
    assert driver.shows("A soft egg")
    driver.until(lambda: isinstance(driver.top, EggScene))
    driver.wait(1)
    driver.press("Q")
    driver.until(lambda: driver.shows("Fox wins!"))
    driver.wait(1)
    driver.choose("Awards")
    driver.until(lambda: driver.shows("Best egg"))


def test_only_the_list_of_games_names_one():
    outside = [path for path in (ROOT / "game").rglob("*.py") if ROOT / "game" / "games" not in path.parents]
    naming = [path.name for path in outside if re.search(r"\bgame\.games\b", path.read_text("utf-8"))]
    assert naming == ["catalogue.py"]


def test_no_scene_of_a_game_reaches_past_the_views():
    scenes = list((ROOT / "game" / "games").glob("*/scenes/**/*.py"))
    reaching = [path for path in scenes if re.search(r"session\.runner|\._runner\b", path.read_text("utf-8"))]
    assert scenes and reaching == []
