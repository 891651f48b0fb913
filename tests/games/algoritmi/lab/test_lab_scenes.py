import pytest

from game.core.language import LANGUAGES, set_language
from game.core.seating import line_up
from game.engine import audit
from game.games.algoritmi.content import ladder
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.lab.types import GiveUp, LabOptions
from game.games.algoritmi.scenes.lab import report
from game.games.algoritmi.scenes.lab.bench import Bench
from game.games.algoritmi.scenes.lab.ladder_page import LadderPage
from tests.games.algoritmi.shorthand import columns
from tools.driver import shoot
from tools.screens.lab import pass_exam, send


def sit(driver, **options):
    setup = driver.context.setup(LAB, line_up(1, 0), LabOptions(**options))
    driver.context.launcher.play(setup, teach=False)
    driver.until(lambda: isinstance(driver.top, Bench))
    driver.wait(0.4)
    return driver.top


def last_test(bench):
    return bench.view.pairs[-1].test


def test_digits_fill_the_card_and_backspace_takes_one_back(driver):
    bench = sit(driver, level=1)
    driver.type("34256")
    driver.press("Backspace")
    send(driver, "7", 0)
    assert last_test(bench) == columns("rg.b/y...")
    send(driver, "1", 0)
    assert last_test(bench) == columns("kg.b/y...")
    driver.press("Enter")
    assert bench.view.summary.experiments == 2


def test_the_mouse_paints_erases_and_copies(driver):
    bench = sit(driver, level=1)
    slots = [widget.box.centre for widget in bench.test.widgets]
    driver.click(slots[1])
    driver.click(bench.test._cells[4].centre)
    for slot in (4, 5, 5, 7):
        driver.click(slots[slot])
    driver.click(slots[7], button=3)
    driver.choose("Run the test")
    assert last_test(bench) == columns(".r../b...")
    driver.click((150, 300))
    assert tuple(bench.test.slots) == sum(ladder.level(1).opening, ())


def test_a_pad_builds_a_test_and_starts_the_exam(driver, pad):
    bench = sit(driver, level=1)
    pad.press("rb", "down", "lb", "right", "rb", "rb", "down", "rb", "x", "a")
    assert last_test(bench) == columns("rk../.g..")
    pad.press("y")
    driver.until(lambda: bench.view.asked)
    assert driver.shows("The exam")


def test_a_solved_level_shows_on_the_ladder_and_its_replay_plays(driver):
    driver.context.settings.lessons_seen.append("lab")
    page = LadderPage(driver.context)
    driver.loop.stack.push(page)
    driver.press("Enter")
    bench = driver.top
    driver.wait(0.4)
    assert not driver.shows("The Bat")
    pass_exam(driver, bench)
    driver.press("Esc")
    driver.wait(0.4)
    assert driver.shows("3/180") and page.menu.focused.key == 2
    driver.context.launcher.watch(bench.session.record.replay)
    driver.until(lambda: driver.top.session.over)
    driver.wait(1)
    assert driver.shows("Within par!") and driver.faults() == []


def test_a_day_that_was_left_goes_on_with_its_experiments_and_its_draft(driver):
    bench = sit(driver, day="2027-01-05")
    send(driver, "34", 0)
    driver.type("5")
    driver.press("F2")
    bench.leave()
    again = sit(driver, day="2027-01-05")
    driver.until(lambda: again.view.asked)
    assert again is not bench and again.view.entries == bench.view.entries
    assert again.view.summary.experiments == 1 and again.test.slots[:2] == ["blue", "green"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_and_explanation_fits(driver, language):
    set_language(language)
    for level in ladder.levels():
        match = Lab(LAB.setup(1, line_up(1, 0), LAB.defaults), level)
        match.apply(0, GiveUp(0))

        def paint(canvas, view=match.view(0)):  # noqa: B008
            report.header(canvas, view, None)
            report.ending(canvas, view, 1)

        assert audit.faults(shoot(paint).marks) == [], level.number
