"""Plays runs through the rules, with reactions chosen by the test."""

from game.core.match import MS, Action, Seat, Setup
from game.core.runner import Runner
from game.games.obake.rules.category import TIMED, Board, Category
from game.games.obake.rules.match import PRESS, Phase
from game.games.obake.runs.history import Book
from game.games.obake.speedrun_mode import SPEEDRUN
from tools.screens.speedrun import answer_keys

FOX = Seat("Fox")
TEN = {"cards": 10}


def begin(store, options=TEN, seat=FOX, seed=1, **setup):
    runner = Runner.begin(SPEEDRUN, Setup("speedrun", seed, (seat,), options, **setup), store)
    runner.events = []
    runner.listeners.append(runner.events.append)
    return runner


def reach(runner, phase=Phase.LIVE):
    while runner.match.phase is not phase:
        runner.apply(runner.upcoming())


def press(runner, key, t_ns):
    runner.apply(Action(t_ns, PRESS, 0, {"key": key}))


def answer(runner, ms=500, right=True):
    reach(runner)
    t_ns = runner.match.race.shown_ns + round(ms * MS)
    for key in answer_keys(runner.match, right):
        press(runner, key, t_ns)


def finish(runner, ms=500):
    while not runner.match.over:
        answer(runner, ms)
    return runner


def keep(store, *paces, **more):
    """Stores a ten-card run: each pace is the reaction in one split. With fewer than two it is abandoned."""
    runner = begin(store, **more)
    for ms in paces:
        for _card in range(5):
            answer(runner, ms)
    store.keep(runner)
    return runner


def book_of(store, runner="Fox", run=TIMED, options=TEN):
    return Book.open(store.records, runner, Board(Category.of(options), run))
