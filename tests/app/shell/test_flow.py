import json
from datetime import date

import pygame
import pytest

from game.app import catalogue
from game.app.shell.lessons import LessonCards
from game.app.shell.pause import PauseMenu
from game.app.shell.results import Results
from game.app.shell.title import Title
from game.core.language import language
from game.core.seating import line_up
from game.storage.store import Store
from game.ui.dialog import Dialog
from game.ui.match_scene import MatchScene
from tools.driver import crowd
from tools.screens.players import store_day

STALL_MODES = [mode.name for game in catalogue.GAMES for mode in game.modes]


def finish_match(driver, game="obake", options=None, bots=2):
    scene = driver.play(game, crowd(0, bots), options or {"cards": 3})
    driver.until(lambda: driver.top is not scene, 3600)
    return scene


def test_three_presses_lead_from_the_title_to_a_first_card_and_then_two_do(driver):
    driver.press("Enter", "Enter")
    assert isinstance(driver.top, LessonCards)
    driver.press("Enter")
    driver.until(lambda: driver.top.session.runner.match.race)
    driver.home()
    driver.press("Enter", "Enter")
    assert isinstance(driver.top, MatchScene)


def test_a_try_is_neither_stored_nor_logged(driver):
    driver.press("Enter", "Enter")
    driver.choose("Try")
    assert isinstance(driver.top, MatchScene)
    driver.until(lambda: isinstance(driver.top, LessonCards), 300)
    assert driver.store.history() == [] and driver.events.read_text() == ""


@pytest.mark.parametrize("game", STALL_MODES)
def test_the_arrows_reach_every_widget_of_a_set_up_screen(driver, game):
    driver.app.launcher.open_options(catalogue.modes()[game])
    assert_arrows_reach_every_widget(driver)


@pytest.mark.parametrize("screen", ["Today", "Records"])
def test_the_arrows_reach_every_widget_of_today_and_the_records(driver, screen):
    store_day(driver.store, line_up(1, 0)[0], catalogue.challenges()[0], date.today())
    driver.choose(screen)
    assert_arrows_reach_every_widget(driver)


def assert_arrows_reach_every_widget(driver):
    driver.wait(0.5)  # a screen may rebuild its menu once it has read its files
    menu = driver.top.menu
    reached = [menu.focused]
    for widget in reached:
        for arrow in ("Up", "Down") if widget.listed else ("Up", "Down", "Left", "Right"):
            menu.focused = widget
            driver.press(arrow)
            reached += [menu.focused] if menu.focused not in reached else []
    assert set(reached) == {widget for widget in menu.widgets if widget.enabled}


@pytest.mark.parametrize("game", STALL_MODES)
def test_down_leads_through_every_option_to_play(driver, game):
    driver.app.launcher.open_options(catalogue.modes()[game])
    menu = driver.top.menu
    options = [widget for widget in menu.widgets if widget.listed]
    menu.focused = options[0]
    driver.press(*["Down"] * len(options))
    assert menu.focused.key == "play"


@pytest.mark.parametrize("game", STALL_MODES)
def test_every_choice_of_every_option_can_be_played_and_reads_well(driver, game):
    driver.app.launcher.open_options(catalogue.modes()[game])
    page = driver.top
    for row in page.mode.menu(page.options, page.line_up.seats, driver.store):
        for _choice in row.choices:
            driver.choose(row.key)
            assert driver.faults() == []
            assert page.mode.lessons(page.mode.validate(page.options, page.line_up.seats))


def test_names_seats_and_options_are_remembered(driver):
    driver.press("Enter")
    driver.choose(("seat", 0))
    driver.choose("Change name")
    driver.type("Işıl")
    driver.press("Enter", "Esc")
    driver.choose("bot")
    driver.choose("deck")
    driver.press("Esc")
    kept = Store(driver.store.folder).settings
    assert [(seat.name, seat.bot) for seat in kept.seats["obake"]] == [
        ("Işıl", None),
        ("Whale", None),
        ("Cat", "normal"),
    ]
    assert kept.options["obake"]["deck"] == "classic"
    driver.press("Right", "Enter")
    assert driver.shows("Işıl")


@pytest.mark.parametrize("game", STALL_MODES)
def test_stale_stored_options_give_way_to_sound_ones(driver, game):
    mode = catalogue.modes()[game]
    driver.store.settings.options[game] = dict.fromkeys([*vars(mode.defaults), "unknown"], {"odd": []})  # noqa: RUF024
    driver.app.launcher.open_options(catalogue.modes()[game])
    driver.press("Enter")
    assert isinstance(driver.top, LessonCards)


def test_one_press_swaps_a_duels_rival_for_a_bot_and_back(driver):
    driver.app.launcher.open_options(catalogue.modes()["arti-eksi"])
    for level in ("normal", None):
        driver.choose("rival")
        assert [seat.bot for seat in driver.top.line_up.seats] == [None, level]


def test_quitting_a_match_asks_first(driver):
    table = driver.play("obake", crowd(2))
    driver.press("Esc")
    driver.choose("Quit match")
    driver.press("Enter")
    assert isinstance(driver.top, PauseMenu)
    driver.press("Esc")
    assert driver.top is table
    driver.press("Esc")
    driver.choose("Quit match")
    driver.press("Right", "Enter")
    assert isinstance(driver.top, Title)


def test_losing_focus_pauses_says_why_and_stops_the_clock(driver):
    table = driver.play("obake", crowd(2))
    driver.wait(0.5)
    driver.post(pygame.WINDOWFOCUSLOST)
    stopped = table.now
    driver.wait(60)
    assert driver.shows("The window lost focus.") and table.now == stopped


def test_closing_the_window_in_a_match_asks_but_a_signal_does_not(driver):
    driver.play("obake", crowd(2))
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    driver.post(pygame.QUIT)
    assert isinstance(driver.top, Dialog)
    driver.press("Enter")
    driver.post(pygame.QUIT)  # all that a Mac's Cmd+Q sends
    assert isinstance(driver.top, Dialog)
    driver.press("Enter")
    driver.terminate()
    assert driver.top is None


def test_a_notice_never_covers_a_live_card_and_is_still_there_afterwards(driver):
    table = driver.play("obake", crowd(2))
    driver.until(lambda: table.session.runner.match.race)
    driver.context.tell("News")
    driver.wait(5)
    assert not driver.shows("News")
    driver.until(lambda: not table.holding)
    assert driver.shows("News")


def test_results_wait_and_play_again_is_the_default(driver):
    first = finish_match(driver)
    driver.wait(30)
    assert isinstance(driver.top, Results)
    driver.press("Enter")
    assert isinstance(driver.top, MatchScene) and driver.top is not first


def test_the_end_is_announced_with_the_stored_replay(driver):
    scores = finish_match(driver).session.runner.match.scores
    last = json.loads(driver.events.read_text().splitlines()[-1])
    (record,) = driver.store.history()
    assert (last["event"], last["scores"], last["replay"]) == ("match_ended", scores, str(record.replay))


@pytest.mark.parametrize("frame_ms", [40, 700])
@pytest.mark.parametrize(
    ("game", "options", "bots"),
    [
        ("obake", {"cards": 4}, 3),
        ("speedrun", {"cards": 4}, 1),
        ("arti-eksi", {"length": 3, "games": 1}, 2),
        ("arti-eksi-solo", {"length": 3}, 1),
        ("code-race", {"length": 3, "count": 1}, 3),
        ("algoritmi", {"card": 1}, 2),
    ],
)
def test_a_replay_watched_from_the_records_ends_as_the_match_did(driver, game, options, bots, frame_ms):
    driver.loop.frame_ns = frame_ms * 1_000_000
    live = driver.play(game, crowd(0, bots), options)
    driver.until(lambda: live.session.runner.match.over, 3600)
    driver.loop.frame_ns = 300_000_000
    driver.home()
    driver.wait(1.5)  # a match's last presses are ignored for a moment
    driver.choose("Records")
    driver.press("Down", "Enter")
    watched = driver.top
    driver.until(lambda: watched.session.runner.match.over, 3600)
    assert watched.session.watching and watched.session.runner.actions == live.session.runner.actions
    assert watched.session.runner.match.scores == live.session.runner.match.scores
    assert len(driver.store.history()) == 1


def test_a_replay_pauses_and_steps(driver):
    finish_match(driver)
    driver.choose("Watch replay")
    driver.wait(2)
    driver.press("Space")
    actions = driver.top.session.runner.actions
    seen = len(actions)
    driver.wait(10)
    assert len(actions) == seen
    driver.press("Right", "Right")
    assert len(actions) == seen + 2
    driver.press("Space")
    driver.until(lambda: isinstance(driver.top, Results))


def test_a_missing_replay_is_explained(driver):
    finish_match(driver).session.record.replay.unlink()
    driver.choose("Watch replay")
    assert driver.shows("there is no such file")


def test_an_unexpected_error_is_logged_keeps_the_replay_and_returns_to_the_title(driver):
    table = driver.play("obake", crowd(0, 2))
    driver.wait(8)
    table.paint = lambda canvas: 1 / 0
    while driver.top is table:
        driver.app.turn()
    driver.wait(0.1)
    driver.choose("Not now")
    assert isinstance(driver.top, Title) and driver.shows("Something went wrong")
    errors = driver.store.folder / "errors"
    assert "ZeroDivisionError" in next(errors.glob("*.log")).read_text()
    assert len(json.loads(next(errors.glob("*.json")).read_text())["actions"]) == len(
        table.session.runner.actions
    )


def test_with_a_full_disk_the_game_plays_on_and_says_so(driver, monkeypatch):
    def full(*_arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    finish_match(driver)
    assert isinstance(driver.top, Results) and driver.shows("Cannot save: No space left on device")
    assert json.loads(driver.events.read_text().splitlines()[-1])["replay"] is None


def test_settings_take_effect_and_are_saved(driver):
    driver.choose("Settings")
    for name in ("colour_aid", "reduced_motion", "slow_timers", "language"):
        driver.choose(name)
    driver.press("Down", "Down", "Down", "Left", "Esc")
    kept = Store(driver.store.folder).settings
    assert (kept.language, language(), kept.effects_volume, kept.music_volume) == ("fi", "fi", 8, 6)
    assert kept.colour_aid and kept.reduced_motion and kept.slow_timers


@pytest.mark.parametrize(("key", "mod"), [("F11", 0), ("Enter", pygame.KMOD_LALT)])
def test_fullscreen_switches_from_anywhere(driver, key, mod):
    for expected in (True, False):
        driver.press(key, mod=mod)
        assert driver.display.fullscreen == expected and isinstance(driver.top, Title)


def test_a_dropped_file_is_taken_in_or_refused_with_the_reason(driver, tmp_path):
    driver.post(pygame.DROPFILE, file=str(tmp_path / "gone.txt"))
    driver.wait(0.1)
    assert driver.shows("there is no such file")
    driver.post(pygame.DROPFILE, file=str(finish_match(driver).session.record.replay))
    assert driver.top.session.watching
