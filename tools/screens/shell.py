"""The title, the settings and the other screens that belong to no game."""

from collections.abc import Iterator

import pygame

from game.app import catalogue
from game.app.shell.results import Results
from tools.driver import Driver, crowd


def tour(driver: Driver) -> Iterator[str]:
    driver.wait(0.3)
    yield "title"
    driver.press("Esc")
    yield "quit"
    driver.press("Esc")
    yield from _settings(driver)
    driver.choose("Records")
    yield "records-empty"
    yield from _set_ups(driver)
    yield from _match(driver)


def _set_ups(driver: Driver) -> Iterator[str]:
    for mode in (mode for game in catalogue.GAMES for mode in game.modes):
        driver.home()
        driver.store.settings.seats[mode.name] = list(crowd(4, 4))
        driver.app.launcher.open_options(mode)
        yield f"set-up-{mode.name}"
    driver.home()
    driver.press("Enter")
    driver.choose(("seat", 0))
    yield "seat"
    driver.choose("Handicap")
    yield "handicap"
    driver.choose("Change name")
    yield "name"
    driver.home()


def _match(driver: Driver) -> Iterator[str]:
    for seats in (crowd(0, 8), crowd(0, 2)):
        driver.play("obake", seats, {"cards": 3})
        driver.until(lambda: isinstance(driver.top, Results))
        driver.wait(2)
        yield f"results-{len(seats)}"
    driver.choose("Watch replay")
    driver.wait(2.8)
    yield "replay"
    driver.home()
    driver.choose("Records")
    yield "records"
    driver.play("obake", crowd(2))
    driver.post(pygame.WINDOWFOCUSLOST)
    yield "pause"
    driver.choose("Quit match")
    yield "pause-quit"
    driver.press("Esc", "Esc")
    driver.clock.stall(60)
    driver.wait(0.1)
    yield "stalled"
    driver.post(pygame.WINDOWCLOSE)
    yield "closing"
    driver.home()
    driver.play("obake", crowd(4, 4))
    driver.loop.stack.clear()
    driver.app.start_at_title()
    yield "resume"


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
    for layout in catalogue.layouts():
        yield f"controls-{layout.name}"
        driver.choose("Layout")
    driver.choose("Pad buttons")
    driver.choose(0)
    yield "pad-buttons"
    driver.press("Esc", "Esc", "Esc")
    driver.choose("Keyboard test")
    for control in driver.top.asked[1:]:
        driver.key(control, True)
    driver.wait(2.5)
    yield "keyboard-test"
    driver.home()
