"""How long Today, a player's page and a rename take in a folder of 100,000 records.

    python -m tools.bench_players [--records 100000]

A third each are one player's speedruns, solo codes and matches against friends. Every record has a replay
of its own. Each figure is processor time, from a store that has read nothing to the screen's first frame.
"""

import argparse
import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.app import catalogue
from game.app.shell.players.page import PlayerPage, open_players
from game.app.shell.players.roster import Roster
from game.core.game import AnyMatchPlan
from game.games.obake.rules.options import RunOptions
from game.storage.database import COLUMNS, INSERT
from game.storage.store import Store
from tools.driver import Driver, crowd
from tools.screens.players import store_match
from tools.screens.speedrun import store_run

_PLAYED = 40  # of each kind; their rows are copied


def fill(store: Store, count: int) -> None:
    seats, modes = crowd(8), catalogue.modes()
    table, solo = modes["obake"], modes["arti-eksi-solo"]
    for seed in range(_PLAYED):
        store_run(store, seats[0], RunOptions(cards=10), seed, "normal")
        store_match(store, AnyMatchPlan(solo, replace(solo.defaults, length=3)), seats[:1], seed)
        short = AnyMatchPlan(table, replace(table.defaults, cards=10))
        store_match(store, short, [seats[0], seats[1 + seed % 3], seats[4 + seed % 4]], seed)
    replays = store.records.replays
    with closing(sqlite3.connect(store.records.path)) as database, database:
        rows = database.execute(f"SELECT {COLUMNS} FROM matches").fetchall()
        for number in range(len(rows), count):
            row = rows[number % len(rows)]
            os.link(replays / row[5], replays / f"{number}.json")
            database.execute(INSERT, [*row[:5], f"{number}.json", *row[6:]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    count, name = parser.parse_args().records, crowd(1)[0].name
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder))) as driver:
        fill(driver.store, count)
        context = driver.context

        def measure(label: str, action: Callable[[], object]) -> None:
            driver.home()
            context.store = Store(Path(folder))
            began = time.process_time()
            action()
            driver.loop.present()
            print(f"{label:42} {time.process_time() - began:.2f} s")

        def list_players() -> None:
            open_players(context)
            driver.until(lambda: isinstance(driver.top, Roster), 10_000)

        def set_up() -> None:
            context.launcher.open_options(catalogue.modes()["obake"])

        def page() -> None:
            driver.top.push(PlayerPage(context, context.store.players.last()))

        measure("set-up screen, before players.json exists", set_up)
        measure("list of players, with every replay unread", list_players)
        measure("list of players", list_players)
        measure("set-up screen", set_up)
        measure("Today", lambda: driver.choose("Today"))
        assert context.store.players.last().name == name
        measure("player's page", page)
        measure("rename", lambda: context.store.players.rename(name, "Ada"))


if __name__ == "__main__":
    main()
