from game.app import catalogue
from game.app.shell.controls import Controls
from game.engine import audit
from game.engine.canvas import record


def test_a_preview_shows_the_next_layout_and_leaves_the_screen_as_it_was(driver):
    page = Controls(driver.context)
    driver.top.push(page)
    before, focused = record(page.draw), page.menu.focused

    previewed = record(page.upcoming()[0])

    assert catalogue.layouts()[1].title in [mark.text for mark in audit.marks(previewed)]
    assert record(page.draw) == before
    assert page.menu.focused is focused
    driver.press("Right")
    assert record(page.draw) == previewed
