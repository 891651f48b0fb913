"""How quickly screens open among many cards, word lists and records, and how long a frame waits for a file.

    python -m tools.bench_files [--cards 2000] [--lists 50] [--records 100000] [--megabytes 20]

An opening runs from the press to the finished 1920×1080 picture, with SDL's dummy video driver.
"""

import argparse
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.app.shell.global_overlay import GlobalOverlay
from game.core.seating import line_up
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.card_file import card_bytes
from game.games.algoritmi.content.lessons import PRACTICE
from game.games.algoritmi.mode import MODE, PUZZLE
from game.games.algoritmi.scenes.workshop.card_list import CardList
from game.games.arti_eksi import GAME as ARTI_EKSI
from game.games.arti_eksi.content import word_lists
from game.storage.files import MEGABYTE
from game.storage.store import Store
from tools.bench_words import write_list
from tools.driver import Driver
from tools.screens.algoritmi import go_on, play_on

OPENING, FRAME = 0.3, 0.1  # the targets, in seconds


class Figure(NamedTuple):
    name: str
    seconds: float
    target: float


def opening(driver: Driver, action: Callable[[], object]) -> float:
    before, began = driver.top, time.process_time()
    action()
    driver.loop.present()
    driver.output.painter.paint(driver.output.presented)
    if driver.top is before:
        raise RuntimeError("no screen opened")
    return time.process_time() - began


def longest_turn(driver: Driver, done: Callable[[], object]) -> float:
    """The longest that the loop goes without looking at the keys or drawing."""
    longest = 0.0
    while not done():
        began = time.process_time()
        driver.turn()
        longest = max(longest, time.process_time() - began)
    return longest


def cards(driver: Driver, count: int) -> Iterator[Figure]:
    folder = driver.store.folder / deck.OWN
    folder.mkdir(parents=True)
    for number in range(101, 101 + count):
        (folder / f"{number}.tmx").write_bytes(
            card_bytes(replace(PRACTICE, number=number, name=f"Card {number}"))
        )
    set_up = partial(driver.app.launcher.open_options, MODE)
    yield Figure(f"set-up screen, {count} cards", opening(driver, set_up), OPENING)
    yield Figure(
        "longest frame while they are read", longest_turn(driver, lambda: driver.top.loader.done), FRAME
    )
    driver.home()
    driver.context.settings.seats[MODE.name] = list(line_up(7, 0))
    driver.context.settings.options[MODE.name] = {"gamemaster": "rotate"}
    yield Figure("set-up screen where seven may bring one", opening(driver, set_up), OPENING)
    workshop = partial(driver.loop.stack.push, CardList(driver.context))
    yield Figure("the workshop's list", opening(driver, workshop), OPENING)


def lists(driver: Driver, count: int) -> Iterator[Figure]:
    for number in range(count):
        write_list(word_lists.own_folder(driver.store.folder) / f"{number}.txt", 1000)
    set_up = partial(driver.app.launcher.open_options, ARTI_EKSI.modes[0])
    yield Figure(f"set-up screen, {count} word lists", opening(driver, set_up), OPENING)


def long_list(driver: Driver, megabytes: int) -> Iterator[Figure]:
    write_list(path := driver.store.folder / "long.txt", megabytes * MEGABYTE // 6)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    overlay = driver.loop.overlay
    assert isinstance(overlay, GlobalOverlay)
    longest = longest_turn(driver, lambda: overlay.notice)
    yield Figure(f"longest frame while {megabytes} MB is dropped", longest, FRAME)


def records(driver: Driver, count: int) -> Iterator[Figure]:
    """Ten puzzles are really played, and their rows are copied."""
    for number in range(1, 11):
        play_on(driver, driver.play(PUZZLE.name, line_up(1, 0), {"card": number}), misses=number % 4)
        go_on(driver)
        driver.wait(0.2)
        driver.home()
    columns = "game, board, player, finished, ended_at, replay, result, summary"
    with closing(sqlite3.connect(driver.store.records.path)) as database, database:
        while (stored := database.execute("SELECT count(*) FROM matches").fetchone()[0]) < count:
            copy = f"INSERT INTO matches ({columns}) SELECT {columns} FROM matches LIMIT ?"
            database.execute(copy, [count - stored])
    store, began = Store(driver.store.folder), time.process_time()  # as at launch, no record has been read
    PUZZLE.deal(PUZZLE.setup(1, line_up(1, 0), PUZZLE.defaults), store)
    yield Figure(f"dealing a puzzle, {count} records", time.process_time() - began, OPENING)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=2000)
    parser.add_argument("--lists", type=int, default=50)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--megabytes", type=int, default=word_lists.LIMIT // MEGABYTE)
    sizes = parser.parse_args()
    cases = (
        (cards, sizes.cards),
        (lists, sizes.lists),
        (records, sizes.records),
        (long_list, sizes.megabytes),
    )
    missed = False
    for case, size in cases:
        with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), (1920, 1080))) as driver:
            driver.look().surface.get_size()  # the title screen has been painted
            for name, seconds, target in case(driver, size) if size else ():
                missed |= seconds > target
                print(f"{name:45} {seconds:.3f} s: {target} s {'MISSED' if seconds > target else 'met'}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
