"""Algoritmi's lab: the ladder, a level with its hints and exams, a crowded blackboard and a day's rule."""

from collections.abc import Iterator
from itertools import islice, product

from game.core.seating import line_up
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.card import COLOURS, Column
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes.lab.bench import Bench
from game.games.algoritmi.scenes.lab.report import Report
from tools.driver import Driver
from tools.screens.algoritmi import play_on, reach


def match_of(bench: Bench) -> Lab:
    """It holds the rule, which the scene cannot see."""
    match = bench.session.runner.match
    assert isinstance(match, Lab)
    return match


def digits(slots: Column) -> str:
    return "".join(str(COLOURS.index(slot or "white") + 1) for slot in slots)


def send(driver: Driver, keys: str, seconds: float = 0.8) -> None:
    driver.type(keys)
    driver.press("Enter")
    driver.wait(seconds)


def start_exam(driver: Driver, bench: Bench) -> None:
    driver.press("F2")
    driver.until(lambda: bench.view.asked)
    driver.wait(0.5)


def answer_right(driver: Driver, bench: Bench) -> None:
    assert bench.view.asked
    send(driver, digits(match_of(bench).level.secret.answer(bench.view.asked)))


def pass_exam(driver: Driver, bench: Bench) -> None:
    start_exam(driver, bench)
    while bench.view.asked:
        answer_right(driver, bench)
    driver.until(lambda: isinstance(driver.top, Report))
    driver.wait(1)


def tour(driver: Driver) -> Iterator[str]:
    driver.context.launcher.open_options(MODE)
    driver.wait(0.3)
    yield "set-up"
    driver.choose("The lab")
    driver.wait(0.3)
    driver.press("Enter")
    driver.wait(0.5)
    yield "lesson"
    driver.press("Enter")
    driver.wait(0.5)
    bench = driver.top
    yield "opening"
    send(driver, "34522217")
    send(driver, "03")
    yield "experiments"
    start_exam(driver, bench)
    answer_right(driver, bench)
    driver.type("37")
    yield "exam"
    send(driver, "66")
    yield "missed"
    pass_exam(driver, bench)
    yield "solved"
    driver.press("Enter")
    driver.wait(0.5)
    bench = driver.top
    tests = ("".join(each) for each in product("13", "24", "52", "62", "27", "12"))
    for keys in islice(tests, 9):
        send(driver, keys, 0)
    for _hint in range(3):
        driver.choose("hint")
        driver.until(lambda: bench.menu.widgets)
    driver.wait(0.8)
    yield "hints"
    for keys in islice(tests, 30):
        send(driver, keys, 0)
    driver.wait(0.8)
    yield "crowded"
    for keys in tests:
        send(driver, keys, 0)
    driver.wait(0.8)
    yield "second-page"
    driver.choose("Give up")
    driver.wait(0.3)
    yield "give-up"
    driver.choose("Show the rule")
    driver.wait(1.5)
    yield "given-up"
    driver.press("Esc")
    driver.wait(0.5)
    yield "ladder"
    driver.home()
    driver.context.settings.colour_aid = True
    driver.play("lab", line_up(1, 0), {"day": "2027-01-05"})
    driver.until(lambda: isinstance(driver.top, Bench))
    driver.wait(0.4)
    pass_exam(driver, driver.top)
    yield "day"
    driver.context.settings.colour_aid = False
    driver.home()
    yield from _puzzle(driver)


def _puzzle(driver: Driver) -> Iterator[str]:
    """The puzzle book borrows the lab's exam. This is its longest card that has one."""
    table = driver.play("puzzle", line_up(1, 0), {"card": 13, "hold_story": True})
    reach(driver, table, Phase.STORY)
    yield "puzzle-story-held"
    for name in ("got-it", "exam", "exam-missed"):
        play_on(driver, table, Phase.SCORING, misses=1 if name != "exam-missed" else 9)
        play_on(driver, table, Phase.PLACING)
        yield f"puzzle-{name}"
        if table.view.offers_exam:
            driver.press("Tab")
            reach(driver, table, Phase.PLACING)
    play_on(driver, table)
    yield "puzzle-ended"
    driver.home()
