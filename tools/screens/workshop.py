"""The workshop: an empty shelf, a painted card, a built one, and a shelf with the worst on it."""

from collections.abc import Iterator
from dataclasses import replace

from game.games.algoritmi.content import deck
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.card import LONGEST, MAX_POINTS, Card
from game.games.algoritmi.scenes.workshop.editor import RULE, STORY, TESTS
from game.games.algoritmi.workshop import edits, library
from game.games.algoritmi.workshop.edits import Slot
from tools.driver import Driver

_LONG_PROGRAM = "count any both | swap neighbours | shift halfway | sort | trade black violet | invert"


def tour(driver: Driver) -> Iterator[str]:
    open_shelf(driver)
    yield "empty-shelf"
    yield from _painted(driver)
    yield from _built(driver)
    yield from _crowded(driver)


def open_shelf(driver: Driver) -> None:
    driver.context.seed = 1
    driver.context.launcher.open_options(MODE)
    driver.choose("Workshop")


def judged(driver: Driver) -> None:
    driver.until(lambda: driver.top.draft.verdict)
    driver.wait(0.6)


def _painted(driver: Driver) -> Iterator[str]:
    driver.choose("paint")
    yield "blank-card"
    driver.type("3045" + "0010" + "5423" + "7700" + "0006")
    driver.wait(0.3)
    yield "painting"
    driver.choose(("tab", RULE))
    yield "no-blocks"
    driver.choose(("tab", STORY))
    yield "blank-story"
    driver.press("Esc")
    yield "unsaved"
    driver.choose("Save")
    driver.type("Headstand")
    yield "naming"
    driver.press("Enter")
    driver.wait(0.1)
    yield "saved"
    driver.wait(7)


def _built(driver: Driver) -> Iterator[str]:
    driver.choose("build")
    for kind in ("overlay", "mirror", "recolour"):
        driver.choose(("add", kind))
    judged(driver)
    yield "blocks"
    driver.choose(("tab", TESTS))
    yield "fair"
    driver.choose(("brush", "yellow"))
    for test, pair in enumerate(driver.top.draft.card.pairs[:-1]):
        for column, balls in enumerate(pair.test):
            for row in (row for row, ball in enumerate(balls) if ball == "red"):
                driver.choose(Slot(test, column, row))
    driver.choose(("brush", "red"))
    driver.choose(Slot(3, 0, 0))
    judged(driver)
    yield "unfair"
    driver.choose("why")
    yield "why"
    driver.press("Esc", "Esc")
    driver.choose("Don't save")


def _worst() -> Card:
    card = edits.with_program(deck.numbered(12, None), blocks.parse(_LONG_PROGRAM))
    return replace(
        card,
        name=("Wolfgang's Wonderful Machine " * 3)[: LONGEST["name"]],
        story=("むかしむかし、あるところに、おばけがいました。" * 40)[: LONGEST["story"]],
        note=("Mind the white balls. " * 20)[: LONGEST["note"]],
        author="W" * LONGEST["author"],
        points=(MAX_POINTS,) * len(card.pairs),
    )


def _crowded(driver: Driver) -> Iterator[str]:
    worst = library.save(_worst(), driver.store)
    for card in deck.printed()[:4]:
        library.save(replace(card, author="Fox"), driver.store)
    broken = worst.path.with_name("from a friend.tmx")
    broken.write_bytes(worst.path.read_bytes().replace(b'infinite="0"', b'infinite="1"'))
    driver.top.build()
    yield "shelf"
    driver.choose(("bin", worst.path))
    yield "delete"
    driver.press("Esc", "Tab")
    yield "bad-file"
    driver.choose(broken)
    yield "fault"
    driver.press("Esc", "Tab")
    driver.context.settings.colour_aid = True
    driver.choose(worst.path)
    judged(driver)
    yield "seven-tests"
    driver.press("Tab")
    yield "longest-story"
    driver.press("Tab")
    yield "six-blocks"
