import json

import pygame
import pytest

from game.core.controls import PadButton
from game.core.match import MS, SECOND, Seat
from game.core.options import read_options
from game.engine.box import Box
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.speedrun.records import RunnerRecords
from game.games.obake.scenes.speedrun.results import RunResults
from game.games.obake.scenes.speedrun.run_scene import RESTART_BUTTON, RunScene
from game.games.obake.speedrun_mode import SPEEDRUN
from game.ui import charts
from game.ui.dialog import Dialog
from tests.games.obake.speedrun.running import FOX, TEN, history_of, keep
from tools.driver import controls_of, shoot
from tools.screens import speedrun
from tools.screens.speedrun import answer, answer_keys, finish

THREE = {"cards": 3}


def start(driver, seat, options):
    return speedrun.start(driver, seat, read_options(SPEEDRUN.defaults, options))


def live(driver):
    driver.until(lambda: driver.top.view.phase is Phase.LIVE)


def picture(driver):
    return pygame.image.tobytes(driver.look().surface, "RGB")


def test_a_run_is_logged_stored_and_becomes_the_record(driver):
    match = start(driver, FOX, THREE).session.runner.match
    finish(driver)
    events = [json.loads(line) for line in driver.events.read_text().splitlines()]
    assert [event["event"] for event in events] == [
        "match_started", *["card_shown", "press", "verdict"] * 3, "match_ended",
    ]  # fmt: skip
    reactions = [
        pressed["t_ns"] - shown["t_ns"] for shown, pressed in zip(events[1:-1:3], events[2::3], strict=True)
    ]
    assert (
        events[-1]["scores"]
        == [round(sum(reactions) / MS)]
        == [history_of(driver.store, options=THREE).best.time_ms]
    )
    assert driver.shows("Your first record!") and match.unranked is None


def test_nothing_moves_and_no_frame_is_drawn_while_a_card_is_live(driver):
    keep(driver.store, 500, 500)
    start(driver, FOX, TEN)
    answer(driver)
    live(driver)
    before, frames = picture(driver), driver.output.frames
    driver.wait(1)
    driver.press("C")
    driver.wait(1)
    assert driver.top.holding and driver.output.frames == frames
    assert picture(driver) == before


@pytest.mark.parametrize("how", ["Backspace", "Delete", "mouse"])
def test_one_key_restarts_with_a_new_seed_and_counts_the_attempt(driver, how):
    first = start(driver, FOX, TEN)
    answer(driver)
    began = driver.clock.now()
    driver.click(RESTART_BUTTON.centre) if how == "mouse" else driver.press(how)
    live(driver)
    assert driver.clock.now() - began < 2 * SECOND
    assert driver.top.setup.seed != first.setup.seed
    assert driver.shows("#2") and driver.top.view.unranked is None


def test_the_timer_has_moved_before_the_next_card(driver):
    match = start(driver, FOX, TEN).session.runner.match
    answer(driver)
    live(driver)
    assert driver.shows("1/10") and driver.shows(f"{match.time_ms / 1000:.3f}")


def test_a_daily_result_names_its_day(driver):
    start(driver, FOX, {**THREE, "run": "daily", "date": "2027-01-31"})
    finish(driver)
    assert driver.shows("2027-01-31")


def test_holding_the_restart_key_restarts_once(driver):
    start(driver, FOX, TEN)
    driver.key("Backspace", True)
    driver.wait(1.5)
    assert len(history_of(driver.store).attempts) == 1


def test_a_pad_plays_and_restarts_with_select(driver, pad):
    scene = start(driver, Seat("Fox", control=PadButton(0, "start")), TEN)
    live(driver)
    driver.wait(0.3)
    pad.press(controls_of(scene.session.controllers[0])[answer_keys(scene.session.runner.match)[0]].name)
    assert scene.view.cleared == 1
    pad.press("x")  # a piece's button, though it erases in menus
    assert driver.top is scene
    pad.press("select")
    assert isinstance(driver.top, RunScene) and driver.top is not scene


def test_the_mouse_grabs(driver):
    scene = start(driver, FOX, TEN)
    live(driver)
    driver.wait(0.3)
    driver.click(scene.tabletop.plinths[answer_keys(scene.session.runner.match)[0]].centre)
    assert scene.view.cleared == 1


def test_losing_focus_costs_the_record_and_the_screen_says_so(driver):
    start(driver, FOX, THREE)
    live(driver)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.press("Esc")
    assert driver.shows("No record: paused or lost focus")
    finish(driver)
    assert driver.shows("No record: paused or lost focus")
    fox = history_of(driver.store, options=THREE)
    assert (len(fox.finished), fox.best) == (1, None)


def test_one_key_starts_a_drill_and_a_button_leads_back(driver):
    start(driver, FOX, THREE)
    finish(driver)
    weak = driver.top.weak
    driver.press("F2")
    driver.loop.present()
    assert weak and list(driver.top.view.weak) == weak
    finish(driver)
    driver.choose("timed")
    assert driver.top.setup.options.run == "timed" and driver.shows("#2")


def test_a_run_that_cannot_be_stored_still_gets_its_results(driver):
    (driver.store.folder / "records.sqlite3").mkdir(parents=True)
    start(driver, FOX, THREE)
    finish(driver)
    assert isinstance(driver.top, RunResults) and driver.shows("Accuracy")


def test_the_records_screen_shows_each_runner_and_plays_their_runs(driver):
    keep(driver.store, 300, 300, seat=Seat("Whale"))
    for seed, ms in enumerate((700, 400, 600, 601, 602, 603, 604, 605, 606)):
        keep(driver.store, ms, ms, seed=seed)
    driver.loop.stack.push(RunnerRecords(driver.context))
    assert driver.shows("6.060") and not driver.shows("7.000")
    driver.choose("Older")
    assert driver.shows("7.000")
    driver.choose(("run", 1))
    assert driver.top.session.watching and driver.top.setup.seed == 0
    driver.press("Backspace", "Esc")
    driver.choose("Watch the best run")
    replay = driver.top
    driver.until(lambda: replay.view.over)
    assert replay.view.time_ms == 4000 and driver.shows("−3.000")  # against the best of that time
    driver.press("Esc")
    driver.choose("runner")
    assert (driver.top.history.runner, driver.top.history.best.time_ms) == ("Whale", 3000)
    assert len(driver.store.history(attempts=True)) == 10


def test_the_export_button_keeps_any_name_inside_the_splits_folder(driver):
    keep(driver.store, 500, 500, seat=Seat("../../Fox"))
    driver.loop.stack.push(RunnerRecords(driver.context))
    driver.choose("Export to LiveSplit")
    assert isinstance(driver.top, Dialog) and not driver.faults()
    (path,) = (driver.store.folder / "splits").iterdir()
    assert path.match("timed-bath-none-10-Fox-????????.lss")


def test_runners_with_like_names_export_to_different_files(driver):
    for name in ("Fox", "Fox!", "fox"):
        keep(driver.store, 500, 500, seat=Seat(name))
        driver.loop.stack.push(RunnerRecords(driver.context))
        driver.choose("Export to LiveSplit")
    names = {path.name.lower() for path in (driver.store.folder / "splits").iterdir()}
    assert len(names) == 3 and "timed-bath-none-10-fox.lss" in names


def test_playing_a_daily_run_again_takes_the_date_afresh(driver):
    start(driver, FOX, {**THREE, "run": "daily", "date": "2001-01-31"})
    driver.press("Backspace")
    assert driver.top.setup.options.date > "2001-01-31"


def test_a_board_with_only_an_abandoned_attempt_shows(driver):
    keep(driver.store)
    driver.loop.stack.push(RunnerRecords(driver.context))
    assert driver.shows("No finished run yet.") and not driver.faults()


@pytest.mark.parametrize("values", [[5000], [5000, 5000], [1, 10**7, 3], list(range(20_000, 10_000, -1))])
def test_a_trend_fits_its_box(values):
    trend = shoot(
        lambda canvas: charts.trend(canvas, Box(600, 300, 600, 300), values, "{:g}".format), (640, 360)
    )
    drawn = pygame.mask.from_threshold(trend.surface, "black", (1, 1, 1))
    drawn.invert()
    first, *rest = drawn.get_bounding_rects()
    drawn = first.unionall(rest)
    assert drawn.w > 150 and pygame.Rect(198, 98, 204, 104).contains(drawn)


def test_a_long_trend_keeps_its_best_and_its_last():
    values = [900] * 5000 + [100] + [800] * 5000 + [700]
    points = charts.thinned(values)
    assert (len(points), points[0], points[-1]) == (charts.MOST_POINTS, (900, 900), (700, 100))
