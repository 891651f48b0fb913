"""Today: which attempts count, streaks across midnights and time zones, and what is shared."""

import json
import time
from dataclasses import replace
from datetime import date, datetime

import pygame
import pytest

from game.app import catalogue, today
from game.app.cli import main
from game.app.shell.resume import offer_to_resume
from game.app.shell.today.page import TodayPage
from game.app.today import Diary
from game.core.match import Seat
from game.core.runner import Runner
from game.games.arti_eksi.rules.actions import Guess
from game.storage.store import Store
from tools.screens import arti_eksi, lab, speedrun
from tools.screens.players import store_day

RUN, CODE, RULE = catalogue.challenges()
# As POSIX rules, which need no zone files.
HELSINKI, HONOLULU, KIRITIMATI = "EET-2EEST,M3.5.0/3,M10.5.0/4", "HST10", "LINT-14"
AINO = Seat("Aino")


@pytest.fixture
def set_clock():
    """Sets the wall clock to a local time in a zone. With none named it is Helsinki's, or Windows' own."""
    change_zone = getattr(time, "tzset", None)
    with pytest.MonkeyPatch.context() as patch:

        def set_clock(local, zone=None):
            if change_zone:
                patch.setenv("TZ", zone or HELSINKI)
                change_zone()
            elif zone:
                pytest.skip("this system cannot change its time zone")
            now = datetime.fromisoformat(local).timestamp()
            patch.setattr(time, "time", lambda: now)

        yield set_clock
    if change_zone:
        change_zone()


def open_today(driver):
    modes = catalogue.modes().values()
    driver.store.settings.lessons_seen += [each.key for mode in modes for each in mode.lessons(mode.defaults)]
    driver.press("F2")
    assert isinstance(driver.top, TodayPage)
    return driver.top


def quit_match(driver):
    driver.press("Esc")
    driver.choose("Quit match")
    driver.choose("Quit")


def begin(driver, challenge):
    driver.wait(0.6)
    driver.choose(challenge)
    driver.until(lambda: hasattr(driver.top, "session"))
    driver.wait(0.1)
    return driver.top


def crack(driver, page):
    arti_eksi.enter(driver, driver.top.session.runner.dealt.secret)
    driver.until(lambda: driver.top is page or driver.press("Enter"))


def diary(store):
    return Diary(store, store.players.last())


def solve_code(store, misses=0):
    """Today's code, as the screen deals it."""
    day = today.local_date()
    plan = CODE.plan(day.isoformat())
    store.players.note_visit(store.players.last(), day, today.visit_now(plan.mode.name))
    runner = Runner.begin(plan.mode, plan.mode.setup(1, [store.players.last().seat()], plan.options), store)
    secret = runner.dealt.secret
    for guess in [next(each for each in ("1234", "5678") if each != secret)] * misses + [secret]:
        runner.apply(0, Guess(0, guess))
    store.keep(runner)
    return secret


@pytest.mark.parametrize(
    ("plays", "now", "streak"),
    [
        (["2026-01-01 23:59", "2026-01-02 00:01"], "2026-01-02 00:02", 2),
        (["2026-01-01 00:01", "2026-01-02 23:59"], "2026-01-03 23:59", 2),
        (["2026-01-01 00:01", "2026-01-02 23:59"], "2026-01-04 00:00", 0),
        (["2026-01-01 00:30", "2026-01-01 23:30"], "2026-01-01 23:40", 1),  # two dates in UTC
        (["2026-01-01 23:59", "2026-01-03 00:01"], "2026-01-03 12:00", 1),
        # A day of 23 hours, and one of 25.
        (["2026-03-28 23:30", "2026-03-29 23:30", "2026-03-30 00:10"], "2026-03-30 09:00", 3),
        (["2026-03-28 23:30", "2026-03-30 00:10"], "2026-03-30 09:00", 1),
        (["2026-10-24 00:10", "2026-10-25 23:50", "2026-10-26 00:10"], "2026-10-26 09:00", 3),
        # East across the date line, where a date is skipped in two hours.
        ([("2026-05-01 23:00", HONOLULU)], ("2026-05-03 01:00", KIRITIMATI), 1),
        (
            [("2026-05-01 23:00", HONOLULU), ("2026-05-03 01:00", KIRITIMATI)],
            ("2026-05-04 12:00", KIRITIMATI),
            2,
        ),
        (
            [("2026-05-01 23:00", HONOLULU), ("2026-05-04 01:00", KIRITIMATI)],
            ("2026-05-04 12:00", KIRITIMATI),
            1,
        ),
        # West, where a date comes twice.
        (
            [("2026-05-02 09:00", KIRITIMATI), ("2026-05-03 01:00", KIRITIMATI)],
            ("2026-05-02 09:00", HONOLULU),
            2,
        ),
        (
            [("2026-05-03 01:00", KIRITIMATI), ("2026-05-03 09:00", HONOLULU)],
            ("2026-05-04 09:00", HONOLULU),
            1,
        ),
        # A clock that was once a year ahead.
        (["2027-01-01 12:00", "2026-01-01 12:00", "2026-01-02 12:00"], "2026-01-02 13:00", 2),
    ],
)
def test_streaks_follow_the_players_own_days(tmp_path, set_clock, plays, now, streak):
    for moment in plays:
        set_clock(*[moment] if isinstance(moment, str) else moment)
        solve_code(Store(tmp_path))
    set_clock(*[now] if isinstance(now, str) else now)
    assert diary(Store(tmp_path)).streak == streak


@pytest.mark.parametrize(("day", "hours"), [("2026-03-29", 23), ("2026-06-01", 24), ("2026-10-25", 25)])
def test_the_next_day_comes_at_the_players_midnight(set_clock, day, hours):
    set_clock(f"{day} 00:00", HELSINKI)
    assert today.seconds_left() == hours * 3600


def test_a_code_resumes_and_belongs_to_the_day_on_which_it_was_dealt(driver, set_clock):
    day = date(2021, 1, 1)
    set_clock("2021-01-01 23:58", HONOLULU)  # already the 2nd in UTC
    page = open_today(driver)
    assert begin(driver, CODE).view.day == "2021-01-01"
    arti_eksi.enter(driver, "1234")
    quit_match(driver)
    assert driver.shows("Resume") and not page.diary.result(CODE, day)
    assert [line.guess for line in begin(driver, CODE).view.lines] == ["1234"]
    set_clock("2021-01-02 00:05", HONOLULU)
    crack(driver, page)
    driver.wait(0.1)
    assert page.day == day + today.DAY and not page.diary.result(CODE, page.day)
    assert page.diary.result(CODE, day).score == 2 and page.diary.streak == 1


def test_later_attempts_and_past_days_are_practice(driver, set_clock):
    set_clock("2021-06-01 12:00")
    page = open_today(driver)
    begin(driver, CODE)
    arti_eksi.enter(driver, "1234" if driver.top.session.runner.dealt.secret != "1234" else "5678")
    crack(driver, page)
    driver.choose("earlier")
    past = (page.day.replace(day=1) - today.DAY).replace(day=9)
    for day in (page.day, past):
        if day == past:
            driver.choose(past)
        assert begin(driver, CODE).view.day == day.isoformat() and driver.shows("Practice")
        arti_eksi.enter(driver, driver.top.session.runner.dealt.secret)
        assert driver.top.view.found
        driver.until(lambda: driver.top is page or driver.press("Esc"))
    assert [each.score for each in page.diary.results[CODE].values()] == [2]
    assert page.diary.streak == 1 and len(driver.store.history()) == 1


def test_the_run_cannot_be_started_over_and_walking_away_spends_it(driver):
    page = open_today(driver)
    scene = begin(driver, RUN)
    speedrun.answer(driver)
    driver.press("Backspace")
    assert driver.top is scene
    driver.press("Esc")
    assert not driver.shows("Start again")
    driver.press("Esc")
    quit_match(driver)
    assert driver.shows("Not finished") and page.diary.streak == 0
    assert begin(driver, RUN).view.unranked


def test_all_three_are_played_copied_and_saved(driver, capsys, set_clock):
    set_clock("2021-06-01 12:00")
    driver.store.players.remember([AINO])
    page = open_today(driver)
    begin(driver, RUN)
    speedrun.answer(driver, right=False)
    for _card in range(10):
        speedrun.answer(driver)
    driver.until(lambda: driver.top is page)
    begin(driver, CODE)
    crack(driver, page)
    begin(driver, RULE)
    lab.send(driver, "34522217")
    seen = driver.top.view.pairs
    quit_match(driver)
    bench = begin(driver, RULE)
    assert bench.view.pairs == seen and len(seen) == 2
    lab.pass_exam(driver, bench)
    driver.press("Esc")
    driver.wait(0.6)
    driver.press("Enter")  # the focus has moved on to Copy result
    lines = pygame.scrap.get_text().splitlines()
    assert lines[1].endswith(" s 🟥" + "🟩" * 10)
    assert lines[2:] == ["The code: 1 guess 🟩", "The rule: 1 experiment ⭐⭐⭐", "🔥 1 day in a row"]
    given = ["today", "--lang", "en", "--data-dir", str(driver.store.folder)]
    assert main(given) == 0 and capsys.readouterr().out.splitlines() == lines
    assert main([*given, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["date"], printed["streak"]) == (page.day.isoformat(), 1)
    assert [(each["game"], each["done"]) for each in printed["challenges"]] == [
        ("speedrun", True),
        ("arti-eksi-solo", True),
        ("lab", True),
    ]
    driver.choose("Save picture")
    (path,) = (driver.store.folder / "pictures").iterdir()
    assert pygame.image.load(path).size == (1280, 720) and driver.top.text == str(path)


def test_a_result_reads_the_same_whatever_the_secret_was(tmp_path, set_clock):
    secrets, shared = set(), set()
    for day in range(1, 9):
        set_clock(f"2026-02-0{day} 12:00")
        store = Store(tmp_path / str(day))
        secrets.add(solve_code(store, misses=2))
        shared.add(tuple(diary(store).shared_lines(today.local_date())[1:]))
    assert len(secrets) == 8 and len(shared) == 1


def test_shared_lines_hold_only_titles_scores_and_marks(tmp_path):
    store, day = Store(tmp_path), today.local_date()
    store.players.remember([AINO])
    for challenge in (RUN, CODE, RULE):
        store_day(store, AINO, challenge, day)
    found = diary(store)
    for challenge, line in zip((RUN, CODE, RULE), found.shared_lines(day)[1:], strict=False):
        result = found.result(challenge, day)
        assert line.rstrip("🟩🟨🟥⭐") == f"{challenge.title}: {today.result_text(challenge, result)} "


def test_a_daily_played_ahead_of_its_day_does_not_count(tmp_path, set_clock):
    store = Store(tmp_path)
    store.players.remember([AINO])
    set_clock("2026-02-01 12:00")
    store_day(store, AINO, CODE, date(2026, 2, 3))
    store_day(store, replace(AINO, name="Bo"), CODE, date(2026, 2, 1))
    assert diary(store).results[CODE] == {}


def test_a_renamed_player_keeps_the_streak(tmp_path):
    store = Store(tmp_path)
    solve_code(store)
    store.players.rename("Fox", "Aino")
    found = diary(Store(tmp_path))
    assert (found.player.name, found.streak) == ("Aino", 1)


def test_with_nothing_played_the_command_makes_no_folder(tmp_path, capsys):
    assert main(["today", "--json", "--data-dir", str(tmp_path / "none")]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["streak"] == 0 and [each["done"] for each in printed["challenges"]] == [False] * 3
    assert not (tmp_path / "none").exists()


def test_a_code_that_is_resumed_at_the_start_keeps_its_name_and_ends_on_today(driver):
    open_today(driver)
    driver.choose(CODE)
    driver.wait(1)
    secret = driver.top.session.runner.replay().dealt.secret
    driver.type("1234" if secret != "1234" else "4321")
    driver.press("Enter")
    driver.home()
    offer_to_resume(driver.context)
    assert driver.shows("Today · The code")
    driver.choose("Resume")
    driver.wait(1)
    driver.type(secret)
    driver.press("Enter")
    for _press in range(5):
        driver.wait(2)
        if not isinstance(driver.top, TodayPage):
            driver.press("Enter")
    assert driver.top.diary.streak == 1
    assert driver.shows("2 guesses")
    driver.home()
    driver.choose("Records")
    assert driver.shows("Today · The code")
