"""Plays runs through the rules, with reactions chosen by the test."""

from game.core.match import MS, Seat
from game.core.options import read_options
from game.core.runner import Runner
from game.games.obake.rules.actions import KeyPress
from game.games.obake.rules.category import TIMED, Board, Category
from game.games.obake.rules.views import Phase
from game.games.obake.runs.history import RunHistory
from game.games.obake.speedrun_mode import SPEEDRUN
from tests.games.obake.playing import play_due, record_events
from tools.screens.speedrun import answer_keys

FOX = Seat("Fox")
TEN = {"cards": 10}


def begin(store, options=TEN, seat=FOX, seed=1, **setup):
    setup = SPEEDRUN.setup(seed, (seat,), read_options(SPEEDRUN.defaults, options), **setup)
    return record_events(Runner.begin(SPEEDRUN, setup, store))


def reach(runner, phase=Phase.LIVE):
    while runner.match.phase is not phase:
        play_due(runner)


def press(runner, key, t_ns):
    runner.apply(t_ns, KeyPress(0, key))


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


def history_of(store, runner="Fox", run=TIMED, options=TEN):
    return RunHistory.open(
        store.records, runner, Board(Category.of(read_options(SPEEDRUN.defaults, options)), run)
    )
