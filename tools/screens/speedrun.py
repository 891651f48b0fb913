"""The speedrun: a run against the ghost, its results, a drill and the records."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.core.chance import Stream
from game.core.match import SECOND, BotLevel, Pause, Resume, Seat
from game.core.record import Record
from game.core.runner import Runner
from game.games.obake.bots import PROFILES, respond
from game.games.obake.rules.actions import KeyPress
from game.games.obake.rules.card import Card, Item
from game.games.obake.rules.options import RunOptions
from game.games.obake.rules.run import SpeedrunMatch
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.speedrun.results import RunResults
from game.games.obake.scenes.speedrun.run_scene import RunScene
from game.games.obake.speedrun_mode import SPEEDRUN
from game.storage.store import Store
from tools.driver import Driver, crowd
from tools.screens.obake import key_of

_BATH = RunOptions(rules=("frog", "language", "towel"), cards=10)
_TOWER = RunOptions(deck="midnight", rules=("mirror", "owl"))


def answer_keys(match: SpeedrunMatch, right: bool = True) -> tuple[str, ...]:
    assert match.race
    wanted = match.race.verdict.answer
    if right:
        return match.referee.keys_for(wanted)
    return (
        next(piece for piece in match.referee.deck.pieces if piece not in match.referee.pieces_for(wanted)),
    )


def store_run(
    store: Store, seat: Seat, options: RunOptions, seed: int, level: BotLevel, paused: bool = False
) -> Record:
    """A past run in a person's name, which a bot of this level plays for them."""
    runner = Runner.begin(SPEEDRUN, SPEEDRUN.setup(seed, (seat,), options), store)
    bot = SPEEDRUN.bot(replace(runner.setup, seats=(replace(seat, bot=level),)), 0, Stream(seed))
    if paused:
        runner.apply(0, Pause())
        runner.apply(0, Resume())
    while due := runner.upcoming():
        plan = bot.plan(runner.match.view(0))
        first = plan if plan and plan.t_ns <= due.t_ns else due
        runner.apply(first.t_ns, first.action)
    return store.keep(runner)


def store_confused_run(
    store: Store, seat: Seat, options: RunOptions, seed: int, flaw: Callable[[Card, str], str | float | None]
) -> None:
    """Given a card and its piece, `flaw` names a wrong key that tempts the runner, or a delay in seconds."""
    runner = Runner.begin(SPEEDRUN, SPEEDRUN.setup(seed, (seat,), options), store)
    match, stream = runner.match, Stream(seed, "confused")
    assert isinstance(match, SpeedrunMatch)
    while due := runner.upcoming():
        if not (match.race and match.phase is Phase.LIVE):
            runner.apply(due.t_ns, due.action)
            continue
        response = respond(PROFILES["hard"], match.referee, match.race.card, stream)
        t_ns, keys = match.race.shown_ns + response.reaction_ns, match.referee.keys_for(response.answer)
        trouble = flaw(match.race.card, answer_keys(match)[-1])
        if isinstance(trouble, float):
            t_ns += round(trouble * SECOND)
        elif trouble and stream.chance(0.5):
            keys = (trouble,)
        for key in keys:
            runner.apply(t_ns, KeyPress(0, key))
    store.keep(runner)


def start(driver: Driver, seat: Seat, options: RunOptions, seed: int = 7) -> RunScene:
    """A run that may set a record, though its seed is fixed."""
    driver.app.launcher.start(SPEEDRUN.setup(seed, (seat,), options))
    driver.loop.present()
    scene: RunScene = driver.top
    return scene


def answer(driver: Driver, seconds: float = 0.5, right: bool = True) -> None:
    scene = driver.top
    driver.until(lambda: scene.view.phase is Phase.LIVE)
    driver.clock.t_ns += round(seconds * SECOND)
    driver.turn()  # or the press would be stamped halfway through that jump
    keys = answer_keys(scene.session.runner.match, right)
    driver.press(*(key_of(scene.session.controllers[0], key) for key in keys))


def finish(driver: Driver, seconds: float = 0.5) -> None:
    match = driver.top.session.runner.match
    while not match.over:
        answer(driver, seconds * (0.8 + 0.07 * (match.turn * 5 % 7)))
    driver.until(lambda: isinstance(driver.top, RunResults))


def tour(driver: Driver) -> Iterator[str]:
    driver.loop.frame_ns = SECOND  # a run has many cards, and only some are looked at
    seat, *others = crowd(5)
    driver.app.launcher.open_options(SPEEDRUN)
    yield "set-up"
    driver.choose("Records")
    yield "records-empty"
    driver.press("Esc")
    driver.choose("rules card")
    driver.choose("next")
    yield "lesson"
    driver.home()
    for index, other in enumerate(others):
        store_run(driver.store, other, _BATH, index, "hard")
    for seed in range(9):
        store_run(driver.store, seat, _BATH, 100 + seed, "normal", paused=seed == 7)
    yield from _short_run(driver, seat)
    yield from _long_run(driver, seat)
    yield from _confused(driver, others[0])


def _short_run(driver: Driver, seat: Seat) -> Iterator[str]:
    start(driver, seat, _BATH)
    yield "ready"
    for seconds in (0.9, 1.3, 0.8, 1.1, 1.0, 1.2):
        answer(driver, seconds)
    driver.wait(0.17)
    yield "right"
    driver.until(lambda: driver.top.view.phase is Phase.LIVE)
    yield "live"
    answer(driver, 0.7, right=False)
    driver.wait(0.2)
    yield "mistake"
    driver.until(lambda: driver.top.view.phase is Phase.WAITING)
    driver.press("A")
    yield "false-start"
    answer(driver, 1.1)
    finish(driver, 0.8)
    driver.wait(0.9)
    yield "new-record"
    driver.choose("Progress")
    yield "progress"
    driver.press("Esc")
    driver.choose("Records")
    yield "records"
    driver.choose("Export to LiveSplit")
    yield "exported"
    driver.press("Esc")
    driver.choose("Watch the best run")
    driver.wait(5)
    yield "replay"
    driver.press("Esc", "Esc", "F2")
    driver.loop.present()
    for seconds in (0.9, 1.3, 0.8):
        answer(driver, seconds)
    answer(driver, right=False)
    driver.wait(0.3)
    yield "drill"
    finish(driver)
    yield "drill-results"
    driver.home()


def _long_run(driver: Driver, seat: Seat) -> Iterator[str]:
    driver.context.settings.colour_aid = True
    for seed in range(3):
        store_run(driver.store, seat, _TOWER, 200 + seed, "normal")
    start(driver, seat, _TOWER)
    match = driver.top.session.runner.match
    while match.cleared < 44:
        answer(
            driver, 1.3 + 0.13 * (match.turn * 3 % 11) + 0.5 * (match.cleared // 10 % 2), match.turn % 13 > 0
        )
    driver.press("Esc", "Esc")
    driver.until(lambda: match.phase is Phase.LIVE)
    yield "tower"
    finish(driver, 2)
    yield "tower-results"
    driver.choose("Records")
    yield "tower-records"
    driver.home()


def _confused(driver: Driver, seat: Seat) -> Iterator[str]:
    def flaw(card: Card, piece: str) -> str | None:
        return "frog" if Item("blue", "frog") in card.items else "bath" if piece == "towel" else None

    for seed in range(12):
        store_confused_run(driver.store, seat, RunOptions(cards=30), seed, flaw)
    driver.app.launcher.open_options(SPEEDRUN)
    driver.choose("Records")
    driver.choose("Progress")
    yield "confusions"
    driver.home()
    start(driver, seat, RunOptions(cards=10, run="drill"))
    answer(driver)
    yield "confusion-drill"
    driver.home()
