"""A kill is a copy of the data folder as it is at that moment, which a new start then opens."""

import json
import shutil
from contextlib import closing

import pygame
import pytest

from game.app import catalogue
from game.app.cli import main
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.app.shell.pause import PauseMenu
from game.app.shell.title import Title
from game.core.match import SECOND, Pause, Resume
from game.core.seating import line_up
from game.engine.clock import Clock
from game.games.algoritmi.content import progress
from game.games.obake.rules.category import DAILY, Board
from game.games.obake.rules.options import RunOptions
from game.games.obake.rules.views import Phase
from game.games.obake.runs.history import RunHistory
from game.storage.journal import Journal
from game.storage.store import Store
from game.ui.dialog import Dialog
from game.ui.match_scene import MatchScene
from tools.driver import Driver
from tools.screens import speedrun

(FOX,) = line_up(1, 0)
MODES = catalogue.modes()


@pytest.fixture
def restart(tmp_path):
    started = []

    def restart(driver, kill=True):
        folder = driver.store.folder
        if kill:
            folder = shutil.copytree(folder, tmp_path / f"killed-{len(started)}")
        driver.loop.stack.clear()
        started.append(Driver(folder))
        started[-1].loop.stack.clear()
        started[-1].app.start_at_title()
        return started[-1]

    yield restart
    for driver in started:
        driver.close()


def resumed(driver):
    assert isinstance(driver.top, Dialog)
    driver.choose("Resume")
    driver.wait(0.2)
    assert isinstance(driver.top, MatchScene)
    return driver.top


def played(scene):
    return [timed for timed in scene.session.runner.actions if not isinstance(timed.action, Pause | Resume)]


def guess(driver, *codes):
    for code in codes:
        driver.type(code)
        driver.press("Enter")
        driver.wait(0.6)


def guesses(driver):
    return [line.guess for line in driver.top.view.lines]


def from_pause_menu(driver, entry, answer):
    driver.press("Esc")
    driver.choose(entry)
    driver.choose(answer)
    driver.wait(0.2)


def hurry(driver):
    """Has a card's or a story's waits end quickly, without drawing them."""
    driver.loop.frame_ns *= 10


@pytest.mark.parametrize("kill", [True, False], ids=["kill", "quit"])
@pytest.mark.parametrize("name", MODES)
def test_every_mode_goes_on_from_where_it_was_left(driver, restart, name, kill):
    mode = MODES[name]
    hurry(driver)
    scene = driver.play(name, line_up(0, mode.usual_seats))
    driver.until(
        lambda: len(played(scene)) >= (7 if name in ("algoritmi", "puzzle") else 3) and not scene.holding
    )
    before = played(scene)
    driver = restart(driver, kill)
    driver.choose("Resume")
    scene = driver.top
    assert played(scene) == before
    driver.wait(0.2)
    assert driver.faults() == []
    logged = [json.loads(line)["event"] for line in driver.events.read_text().splitlines()]
    assert logged[:2] == ["match_started", "match_resumed"]
    scene.session.runner.play_out()
    driver.wait(0.1)
    (record,) = driver.store.history(attempts=True)
    assert catalogue.open_replay(record.replay).scores == record.scores
    assert isinstance(restart(driver).top, Title)


@pytest.mark.parametrize("name", ["arti-eksi", "arti-eksi-solo", "code-race", "algoritmi", "puzzle"])
def test_bots_play_on_as_they_would_have(driver, restart, name):
    hurry(driver)
    scene = driver.play(name, line_up(0, MODES[name].usual_seats))
    driver.until(lambda: len(played(scene)) >= 4)
    again = restart(driver)
    again.choose("Resume")
    scene.session.runner.on_action = lambda: None
    for each in (scene, again.top):
        each.session.runner.play_out()
    assert played(again.top) == played(scene)


def test_notes_come_back(driver, restart):
    scene = driver.play("arti-eksi-solo", (FOX,))
    guess(driver, "1234")
    driver.choose("notes")
    driver.type("155")
    assert scene.notes()[0].marks == {"1": "struck", "5": "circled"}
    driver = restart(driver)
    assert resumed(driver).notes() == scene.notes()
    guess(driver, "5678")
    assert guesses(driver) == ["1234", "5678"]
    assert resumed(restart(driver)).notes() == scene.notes()


def test_the_offer_can_be_put_off_or_turned_down(driver, restart):
    driver.play("arti-eksi-solo", (FOX,))
    driver = restart(driver)
    assert driver.shows("Solo code") and driver.faults() == []
    driver.choose("Not now")
    driver = restart(driver)
    driver.choose("Quit match")
    assert isinstance(driver.top, Title) and isinstance(restart(driver).top, Title)


def test_a_match_that_the_players_quit_is_not_offered(driver, restart):
    driver.play("arti-eksi-solo", (FOX,))
    from_pause_menu(driver, "Quit match", "Quit")
    assert isinstance(restart(driver).top, Title)


def test_closing_the_window_promises_that_the_match_is_kept(driver, restart):
    driver.play("arti-eksi-solo", (FOX,))
    guess(driver, "1234")
    driver.post(pygame.WINDOWCLOSE)
    assert driver.shows("You can go on with this match")
    driver.choose("Quit")
    driver = restart(driver, kill=False)
    resumed(driver)
    assert guesses(driver) == ["1234"]


def test_after_a_crash_the_match_is_offered_at_once(driver, monkeypatch):
    scene = driver.play("arti-eksi-solo", (FOX,))
    guess(driver, "1234")
    monkeypatch.setattr(scene, "step", lambda: 1 / 0)
    while driver.top is scene:
        driver.app.turn()
    resumed(driver)
    assert guesses(driver) == ["1234"]


def test_another_copy_is_not_offered_a_match_that_is_being_played(driver):
    driver.play("arti-eksi-solo", (FOX,))
    assert Store(driver.store.folder).unfinished(MODES) == []


@pytest.mark.parametrize("leaving", ["quit", "again", "kill", "declined"])
def test_the_daily_code_keeps_its_earlier_guesses(driver, restart, monkeypatch, leaving):
    monkeypatch.setattr("game.games.arti_eksi.mode.today", lambda: "2026-01-02")
    secret = driver.play("arti-eksi-solo", (FOX,), {"daily": True}).session.runner.match.secret
    guess(driver, "1234", "5678")
    if leaving == "again":
        from_pause_menu(driver, "Start again", "Start again")
    else:
        if leaving == "quit":
            from_pause_menu(driver, "Quit match", "Quit")
            driver.play("arti-eksi-solo", (FOX,))
        else:
            driver = restart(driver)
            driver.choose("Not now" if leaving == "kill" else "Quit match")
        driver.play("arti-eksi-solo", (FOX,), {"daily": True, "hint": True}, seed=9)
    assert guesses(driver) == ["1234", "5678"]
    guess(driver, secret)
    assert [record.scores for record in driver.store.history()] == [(3,)]


def test_another_day_or_another_player_gets_a_fresh_daily_code(driver, monkeypatch):
    for day, seat in [("2026-01-02", FOX), ("2026-01-03", FOX), ("2026-01-03", line_up(2, 0)[1])]:
        monkeypatch.setattr("game.games.arti_eksi.mode.today", lambda day=day: day)
        driver.play("arti-eksi-solo", (seat,), {"daily": True})
        assert guesses(driver) == []
        guess(driver, "1234")
        driver.home()


@pytest.mark.parametrize("name", ["obake", "speedrun"])
def test_a_live_card_is_put_back_as_in_a_pause(driver, restart, name):
    scene = driver.play(name, line_up(MODES[name].usual_seats, 0))
    driver.until(lambda: scene.racing)
    again = restart(driver)
    scene.session.runner.on_action = lambda: None
    scene.session.runner.apply(scene.session.runner.match.now, Pause())
    match = resumed(again).session.runner.match
    assert (match.phase, match.pile) == (Phase.READY, scene.session.runner.match.pile)


@pytest.mark.parametrize("name", ["obake", "speedrun"])
def test_nothing_is_written_from_the_start_of_a_wait_until_the_verdict(driver, monkeypatch, name):
    scene, writes = driver.play(name, line_up(MODES[name].usual_seats, 0)), []
    monkeypatch.setattr(Journal, "_append", lambda _journal, lines: writes.append(lines))
    monkeypatch.setattr(Journal, "sync_in_background", lambda _journal: writes.append("sync"))
    driver.until(lambda: scene.holding)
    writes.clear()
    driver.until(lambda: scene.racing)
    driver.wait(0.3)
    if name == "obake":
        driver.press("A")
    assert scene.holding and writes == []
    driver.until(lambda: not scene.holding)
    assert [line["kind"] for line in writes[0]][:1] == ["show"]


def run_history(driver, scene):
    return RunHistory.open(driver.store.records, FOX.name, Board.of(scene.setup))


def test_a_killed_run_keeps_its_gold_counts_once_and_goes_on_unranked(driver, restart):
    scene = speedrun.start(driver, FOX, RunOptions(cards=10))
    while not scene.view.splits:
        speedrun.answer(driver)
    driver = restart(driver)
    history = run_history(driver, scene)
    assert (len(history.attempts), history.golds[0]) == (1, scene.view.splits[0])
    going_on = resumed(driver)
    assert going_on.view.unranked == "paused"
    while not going_on.view.over:
        speedrun.answer(driver, 0.4)
    after = run_history(driver, scene)
    assert (len(after.attempts), len(after.finished), after.best, after.golds) == (1, 1, None, history.golds)


@pytest.mark.parametrize("cards", [0, 3])
def test_a_killed_daily_run_was_the_first_attempt_whatever_command_comes_next(driver, tmp_path, cards):
    options = RunOptions(cards=10, run=DAILY)
    scene = speedrun.start(driver, FOX, options)
    for _card in range(cards):
        speedrun.answer(driver)
    driver.until(lambda: scene.racing)
    folder = shutil.copytree(driver.store.folder, tmp_path / "killed")
    for _start in range(2):
        assert main(["records", "--data-dir", str(folder)]) == 0
    with closing(Driver(folder)) as again:
        assert len(again.store.history(attempts=True)) == 1
        assert speedrun.start(again, FOX, options).view.unranked == "repeat"


def test_a_rule_that_was_seen_before_a_kill_has_been_met(driver, restart):
    hurry(driver)
    scene = driver.play("algoritmi", line_up(1, 1), {"timer": 15})
    match = scene.session.runner.match
    driver.until(lambda: match.rounds and match.round.answered)
    driver = restart(driver)
    driver.choose("Quit match")
    assert progress.times_met(driver.store, [FOX.name]) == {match.round.key: 1}


@pytest.mark.parametrize("moment", ["waiting for the record", "recorded"])
def test_a_match_killed_as_it_ends_is_recorded_once(driver, restart, monkeypatch, moment):
    scene = driver.play("arti-eksi-solo", (FOX,))
    with monkeypatch.context() as patch:
        patch.setattr(Journal, "discard", lambda _journal: None)
        if moment != "recorded":
            patch.setattr(driver.store.records, "add", lambda *_record: False)
        guess(driver, scene.session.runner.match.secret)
    driver = restart(restart(driver))
    assert isinstance(driver.top, Title)
    assert [record.scores for record in driver.store.history()] == [(1,)]
    assert list(driver.store.journals.folder.iterdir()) == []


@pytest.mark.parametrize("way", ["start", "party button"])
@pytest.mark.parametrize("ended", [False, True])
def test_a_party_goes_on_in_the_middle_of_its_round(driver, restart, way, ended):
    hurry(driver)
    open_party(driver.context, line_up(1, 2))
    driver.until(lambda: isinstance(driver.top, MatchScene))
    scene = driver.top
    driver.until(lambda: any(scene.view.scores))
    if ended:
        scene.session.runner.play_out()
        driver.wait(0.05)
    before = played(scene)
    driver = restart(driver)
    hurry(driver)
    if way == "party button":
        driver.choose("Not now")
        driver.choose("Party")
    driver.choose("Resume")
    if not ended:
        assert played(driver.top) == before
        driver.wait(0.2)
        driver.top.session.runner.play_out()
    driver.until(lambda: isinstance(driver.top, Scoreboard))
    party = json.loads((driver.store.folder / "party.json").read_text())
    points = tuple(each["points"] for each in party["players"])
    assert (party["played"], party["deals"], points) == (1, 1, driver.store.history()[0].scores)
    assert len(driver.store.history()) == 1 and isinstance(restart(driver).top, Title)


@pytest.mark.parametrize("keys", [(), ("Enter",), ("Esc",)])
def test_a_stall_pauses_a_duel_as_of_its_start(driver, keys):
    scene = driver.play("arti-eksi", line_up(2, 0), {"timer": 30})
    driver.wait(1)
    began = scene.now
    driver.clock.stall(60)
    driver.press(*keys)
    driver.wait(0.2)
    assert isinstance(driver.top, PauseMenu) and driver.shows("held up")
    assert played(scene) == [] and abs(scene.now - began) < SECOND // 20
    driver.wait(0.5)
    driver.choose("Resume")
    assert driver.top is scene and scene.now < began + SECOND


def test_a_stall_that_ends_with_the_close_button_is_a_stall_too(driver):
    scene = driver.play("arti-eksi", line_up(2, 0), {"timer": 30})
    driver.wait(1)
    driver.clock.stall(60)
    driver.post(pygame.WINDOWCLOSE)
    assert played(scene) == [] and scene.now < 2 * SECOND


def test_a_stall_puts_a_live_card_back_and_the_run_is_not_ranked(driver):
    scene = speedrun.start(driver, FOX, RunOptions(cards=10))
    driver.until(lambda: scene.racing)
    driver.clock.stall(60)
    driver.wait(0.6)
    driver.choose("Resume")
    assert (scene.view.laps, scene.view.phase, scene.view.unranked) == ((), Phase.READY, "paused")


@pytest.mark.parametrize(
    ("passed", "worked", "stalled"), [(60, 0, True), (2, 0, True), (1, 0, False), (3, 1, False)]
)
def test_a_stall_is_time_that_the_games_own_work_does_not_explain(monkeypatch, passed, worked, stalled):
    clock = Clock()
    for share in (0, 1):
        monkeypatch.setattr("time.time_ns", lambda share=share: share * passed * SECOND)
        monkeypatch.setattr("time.process_time_ns", lambda share=share: share * worked * SECOND)
        assert clock.stalled() == (stalled and bool(share))
    assert not clock.stalled()


def test_a_kill_between_the_end_of_a_match_and_its_storing_loses_nothing(driver, restart, monkeypatch):
    scene = driver.play("obake", line_up(0, 2), {"cards": 2})
    monkeypatch.setattr(scene, "work", scene.session.runner.think)
    driver.until(lambda: scene.session.over)
    assert driver.store.history() == [] and "match_ended" not in driver.events.read_text()
    (record,) = restart(driver).store.history()
    assert list(record.scores) == scene.session.runner.match.scores
