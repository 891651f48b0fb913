"""The title, the settings and the other screens that belong to no game."""

from collections.abc import Iterator

from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.wait(0.3)
    yield "title"
    driver.press("Esc")
    yield "quit"
    driver.press("Esc")
    yield from _settings(driver)


def _settings(driver: Driver) -> Iterator[str]:
    driver.choose("Settings")
    driver.choose("colour_aid")
    yield "settings"
    driver.choose("colour_aid")
    driver.choose("Credits")
    yield "credits"
    driver.press("Esc")
    driver.choose("Controls")
    driver.choose((0, 0))
    driver.press("F1")
    yield "rebind"
    driver.press("J")
    yield "conflict"
    driver.press("Esc")
    for layout in ("five", "nine", "one"):
        yield f"controls-{layout}"
        driver.choose("Layout")
    driver.press("Esc")
    driver.choose("Keyboard test")
    for control in driver.top.asked[1:]:
        driver.key(control, True)
    driver.wait(2.5)
    yield "keyboard-test"
    driver.home()
