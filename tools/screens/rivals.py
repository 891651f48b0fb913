"""Rivals: a friend's file and code, a race in each game, and the challenge that is sent back."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame

from game.app import headless
from game.core.match import SECOND, Seat
from game.core.mode import AnyMode
from game.core.options import Options
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.lab.types import LabOptions
from game.games.algoritmi.scenes.lab.report import Report
from game.games.arti_eksi.mode import SOLO
from game.games.obake.rules.options import RunOptions
from game.storage.event_log import EventLog
from game.storage.store import Store
from tools.driver import Driver, crowd
from tools.screens import lab, speedrun

_TEN = RunOptions(cards=10)


def bots_replay(store: Store, mode: AnyMode, options: Options, seat: Seat, seed: int = 5) -> Path:
    setup = mode.setup(seed, [replace(seat, bot="normal")], options)
    _runner, record = headless.play(mode, setup, store, EventLog(None, store.warn))
    assert record.replay
    return record.replay


def race(driver: Driver) -> None:
    """Takes the offer that is on screen, with no rules cards."""
    setup = driver.top.race.setup([Seat("")])
    lessons = driver.top.race.contest.mode.lessons(setup.options)
    driver.context.settings.lessons_seen += [lesson.key for lesson in lessons]
    driver.choose("race")
    driver.loop.present()


def tour(driver: Driver) -> Iterator[str]:
    driver.loop.frame_ns = SECOND
    seat, friend = crowd(2)
    elsewhere = Store(driver.store.folder / "elsewhere")
    driver.store.players.remember([seat])
    speedrun.store_run(driver.store, seat, _TEN, 1, "normal")
    driver.choose("Records")
    yield "records"
    driver.choose("Rivals")
    yield "none"
    driver.choose("Type a code")
    driver.type("20011 8M3QH")
    yield "typing"
    driver.press("Enter")
    yield "damaged"
    driver.home()
    driver.post(pygame.DROPFILE, file=str(speedrun.store_run(elsewhere, friend, _TEN, 2, "hard").replay))
    yield "offer"
    driver.choose("Watch")
    driver.press("PageDown", "PageDown", "PageDown", "Down", "Left")
    yield "watching"
    driver.press("Esc")
    race(driver)
    for _card in range(6):
        speedrun.answer(driver, 0.8)
    driver.wait(0.2)
    yield "run"
    speedrun.finish(driver, 0.9)
    yield "run-results"
    driver.choose("Challenge")
    yield "challenge"
    driver.choose("Save file")
    yield "saved"
    driver.press("Esc")
    driver.choose("Records")
    yield "board"
    driver.home()
    yield from _code_and_lab(driver, elsewhere, friend)
    driver.choose("Records")
    driver.choose("Rivals")
    yield "list"


def _code_and_lab(driver: Driver, elsewhere: Store, friend: Seat) -> Iterator[str]:
    driver.post(pygame.DROPFILE, file=str(bots_replay(elsewhere, SOLO, SOLO.defaults, friend)))
    race(driver)
    yield "code"
    driver.type(driver.top.session.runner.match.secret)
    driver.press("Enter")
    driver.wait(2)
    driver.choose("enter")
    driver.wait(2)
    yield "code-results"
    driver.home()
    driver.post(pygame.DROPFILE, file=str(bots_replay(elsewhere, LAB, LabOptions(level=1), friend)))
    yield "lab-offer"
    race(driver)
    yield "lab"
    lab.pass_exam(driver, driver.top)
    driver.until(lambda: isinstance(driver.top, Report))
    driver.wait(5)
    yield "lab-results"
    driver.home()
