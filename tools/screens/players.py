"""Today, the players' pages and past parties."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime

from game.app import catalogue, today
from game.app.party import archive
from game.app.party.scenes.start import open_party
from game.app.shell.today.pictures import draw_result_card
from game.core.challenge import Challenge
from game.core.controls import us_key
from game.core.game import AnyMatchPlan
from game.core.match import BOT_LEVELS, Seat
from game.core.record import Record
from game.core.runner import Runner
from game.games.obake.rules.options import RunOptions
from game.storage.store import Store
from tools.driver import Driver, crowd
from tools.screens.party import played_by_bots
from tools.screens.speedrun import store_run


def store_match(
    store: Store, plan: AnyMatchPlan, seats: Sequence[Seat], seed: int = 1, ended_at: float | None = None
) -> Record:
    """A past match in these people's names, which bots play for them."""
    bots = [replace(seat, bot=seat.bot or BOT_LEVELS[seed % 2]) for seat in seats]
    runner = Runner.begin(plan.mode, plan.mode.setup(seed, bots, plan.options), store)
    runner.play_out()
    runner.setup = replace(runner.setup, seats=tuple(seats))
    return store.keep(runner, ended_at=ended_at)


def store_day(store: Store, seat: Seat, challenge: Challenge, day: date) -> None:
    noon = datetime(day.year, day.month, day.day, 12).timestamp()
    store_match(store, challenge.plan(day.isoformat()), [seat], day.toordinal(), min(noon, time.time()))


def tour(driver: Driver) -> Iterator[str]:
    driver.choose("Today")
    yield "today-first"
    driver.home()
    for name in ("Players", "Parties"):
        driver.choose("Records")
        driver.choose(name)
        yield f"{name.lower()}-empty"
        driver.home()
    seats = [replace(seat, control=us_key(key)) for seat, key in zip(crowd(8), "QPZMRVUC", strict=True)]
    driver.store.players.remember([replace(seats[0], handicap_ms=150), *seats[1:]], keys=True)
    yield from _today(driver, seats[0])
    yield from _records(driver, seats)


def _today(driver: Driver, seat: Seat) -> Iterator[str]:
    now, (run, code, *others) = today.local_date(), catalogue.challenges()
    for ago in (0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 15, 16):
        for challenge in (run, code) if ago % 4 else (run,):
            store_day(driver.store, seat, challenge, now - ago * today.DAY)
    driver.choose("Today")
    yield "today-begun"
    for challenge in (code, *others):
        store_day(driver.store, seat, challenge, now)
    driver.top.build()
    driver.press("Down", "Up")
    yield "today-done"
    page = driver.top
    page.draw = lambda canvas: draw_result_card(page.diary, now, canvas)
    yield "result-card"
    del page.draw
    driver.choose("Save picture")
    yield "picture-saved"
    driver.press("Esc")
    driver.choose("earlier")
    driver.choose((now.replace(day=1) - today.DAY).replace(day=5))
    yield "today-past"
    driver.home()


def _records(driver: Driver, seats: Sequence[Seat]) -> Iterator[str]:
    store, modes = driver.store, catalogue.modes()
    for options in (RunOptions(cards=10), RunOptions(deck="midnight", rules=("mirror", "owl"), cards=10)):
        store_run(store, seats[0], options, 1, "hard")
    store_match(store, AnyMatchPlan(modes["lab"], replace(modes["lab"].defaults, level=1)), seats[:1])
    short = AnyMatchPlan(modes["obake"], replace(modes["obake"].defaults, cards=5))
    for seed in range(8):
        store_match(store, short, [seats[0], seats[1 + seed % 3], seats[4 + seed % 4]], seed)
    for people in (seats[:3], seats):
        party = played_by_bots(driver, people, 2, 2)
        archive.keep(party, store)
    driver.choose("Records")
    yield "records"
    driver.choose("Parties")
    yield "parties"
    driver.press("Enter")
    yield "party"
    driver.press("Esc", "Esc")
    driver.choose("Players")
    yield "players"
    driver.choose(seats[0].name)
    yield "player"
    driver.choose("Merge")
    yield "merge"
    driver.press("Enter")
    yield "merge-sure"
    driver.home()
    open_party(driver.context)
    driver.press(*"QPZMRVUC")
    driver.wait(0.5)
    yield "lobby"
