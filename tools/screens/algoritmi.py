"""Algoritmi: a round at the table, a full race, the gamemaster, the rules cards and the puzzle book."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.choosing import OFFER_ACTIONS
from game.core.codec import Json
from game.core.controls import Key
from game.core.match import Seat
from game.core.seating import line_up
from game.games.algoritmi.content import deck
from game.games.algoritmi.mode import CLAIM_KEY, MODE, PUZZLE
from game.games.algoritmi.rules.card import COLOURS, Answer
from game.games.algoritmi.rules.match import Algoritmi
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes.table import Table
from tools.driver import Driver, crowd


def tour(driver: Driver) -> Iterator[str]:
    yield from _round(driver)
    yield from _race(driver)
    yield from _gamemaster(driver)
    yield from _together(driver)
    yield from _lessons(driver)
    yield from _book(driver)


def match_of(table: Table) -> Algoritmi:
    """It holds the answers, which the scene cannot see."""
    match = table.session.runner.match
    assert isinstance(match, Algoritmi)
    return match


def claim(driver: Driver, table: Table, seat: int) -> None:
    controller = table.session.controllers[seat]
    assert controller
    driver.press(Key(controller.scancodes()[CLAIM_KEY]))


def reach(driver: Driver, table: Table, phase: Phase) -> None:
    driver.until(lambda: match_of(table).phase is phase)
    driver.wait(0.9 if phase is Phase.EXPLAINING else 0.55)


def go_on(driver: Driver) -> None:
    driver.wait(0.3)
    driver.press("Enter")


def right_answer(table: Table) -> Answer:
    return match_of(table).round.pile[match_of(table).round.answered].answer


def build(driver: Driver, answer: Answer) -> None:
    """With arrows and Enter alone, from where a turn starts."""
    go_on(driver)
    for ball in answer:
        steps = COLOURS.index(ball) - COLOURS.index("white")
        driver.press(*["Right" if steps > 0 else "Left"] * abs(steps), "Enter")
    driver.press("Enter")


def play_on(driver: Driver, table: Table, until: Phase = Phase.EXPLAINING, misses: int = 0) -> None:
    """People are wrong in the first tests, and then right."""
    match = match_of(table)
    while match.phase is not until and not match.over:
        if table.picker:
            build(driver, right_answer(table) if match.round.answered >= misses else ("yellow",) * 4)
        elif waiting := [seat for seat in match.unclaimed if not table.setup.seats[seat].bot]:
            claim(driver, table, waiting[0])
        else:
            go_on(driver)
    driver.wait(0.9)


def _round(driver: Driver) -> Iterator[str]:
    table = driver.play("algoritmi", line_up(2, 1), {"card": 13})
    reach(driver, table, Phase.STORY)
    yield "story"
    go_on(driver)
    reach(driver, table, Phase.PLACING)
    yield "first-test"
    build(driver, right_answer(table))
    driver.wait(0.5)
    driver.type("35")
    yield "building"
    driver.type("22")
    go_on(driver)
    driver.wait(0.5)
    yield "bot-thinking"
    reach(driver, table, Phase.GEARS)
    yield "gears"
    reach(driver, table, Phase.SCORING)
    driver.wait(1.2)
    yield "scoring"
    reach(driver, table, Phase.PLACING)
    driver.press("F2")
    yield "story-again"
    driver.press("F2")
    play_on(driver, table, misses=3)
    yield "explanation"
    driver.home()


def _race(driver: Driver) -> Iterator[str]:
    driver.context.settings.colour_aid = True
    table = driver.play("algoritmi", crowd(8), {"card": 12, "turns": "race"})
    play_on(driver, table, Phase.PLACING)
    yield "race"
    while match_of(table).round.answered < 5:
        play_on(driver, table, Phase.SCORING)
        driver.wait(0.8)
        if match_of(table).round.answered == 5:
            yield "race-all-right"
        play_on(driver, table, Phase.PLACING)
    for seat in (5, 2, 7, 0, 1, 3, 4):
        claim(driver, table, seat)
    for colour in COLOURS[1:]:
        build(driver, (colour, "black", "red", "green"))
    driver.wait(0.5)
    yield "race-queue"
    build(driver, ("black", "blue", "yellow", "white"))
    driver.wait(0.5)
    yield "race-last-call"
    play_on(driver, table)
    yield "race-explanation"
    driver.context.settings.colour_aid = False
    driver.home()


def _gamemaster(driver: Driver) -> Iterator[str]:
    card = next(card for card in deck.printed() if card.choose_first)
    table = driver.play("algoritmi", crowd(5), {"card": card.number, "gamemaster": "rotate", "timer": 30})
    reach(driver, table, Phase.STORY)
    yield "gamemaster-story"
    go_on(driver)
    reach(driver, table, Phase.CHOOSING)
    driver.press("Right")
    yield "choosing"
    go_on(driver)
    driver.type("35")
    driver.until(lambda: table.view.late)
    driver.wait(1)
    yield "time-up"
    play_on(driver, table, Phase.WAITING, misses=1)
    yield "gamemaster-reveals"
    go_on(driver)
    reach(driver, table, Phase.SCORING)
    driver.wait(1)
    yield "nobody-right"
    driver.home()
    table = driver.play("algoritmi", line_up(1, 0), {"pile": "endless", "announce": False})
    reach(driver, table, Phase.STORY)
    yield "invented-story"
    play_on(driver, table, misses=2)
    yield "invented-explanation"
    driver.home()


def pick(driver: Driver, table: Table, seat: int, right: bool = True) -> None:
    controller, offers = table.session.controllers[seat], table.view.offers
    assert controller
    offer = offers.index(right_answer(table)) + (0 if right else 1 + seat % (len(offers) - 1))
    driver.press(Key(controller.scancodes()[OFFER_ACTIONS[offer % len(offers)]]))
    driver.wait(0.1)


def _together(driver: Driver) -> Iterator[str]:
    for people, card, tempo in ((3, 12, "table"), (8, 8, "show")):
        table = driver.play("algoritmi", crowd(people), {"card": card, "turns": "together", "tempo": tempo})
        reach(driver, table, Phase.STORY)
        yield f"together-{people}-story"
        while not match_of(table).round.finished:
            reach(driver, table, Phase.PICKING)
            left = len(match_of(table).round.pile) - match_of(table).round.answered
            for seat in range(people):
                if seat == 2 and left in (1, 4):
                    yield f"together-{people}-picking-{left}"
                pick(driver, table, seat, right=seat % 3 == left % 3)
            reach(driver, table, Phase.SCORING)
            driver.wait(0.6)
            if left == 2:
                yield f"together-{people}-answer"
        reach(driver, table, Phase.EXPLAINING)
        driver.wait(1.2)
        yield f"together-{people}-explanation"
        driver.home()
    child, *adults = crowd(4)
    options: Json = {"pile": "pictures", "rounds": 1, "turns": "together", "tempo": "show", "staged": True}
    table = driver.play("algoritmi", (replace(child, junior=True), *adults), options)
    driver.wait(1.4)
    yield "together-junior-example"
    reach(driver, table, Phase.PICKING)
    for seat in range(4):
        pick(driver, table, seat, right=seat == 0)
    reach(driver, table, Phase.SCORING)
    driver.wait(1.6)
    yield "together-junior-answer"
    driver.home()
    driver.context.launcher.show_rules(MODE.setup(1, line_up(3, 0), AlgoritmiOptions(turns="together")))
    driver.wait(2.6)
    yield "lesson-together"
    driver.home()


def _lessons(driver: Driver) -> Iterator[str]:
    setup = MODE.setup(1, line_up(3, 0), AlgoritmiOptions(turns="race", gamemaster="rotate"))
    driver.context.launcher.show_rules(setup)
    for name in ("basic", "gamemaster", "race"):
        driver.wait(0.4)
        yield f"lesson-{name}"
        driver.press("Enter")
    driver.home()
    driver.context.launcher.show_rules(PUZZLE.setup(1, line_up(1, 0), PUZZLE.defaults))
    driver.press("Enter")
    driver.wait(0.4)
    yield "lesson-puzzle"
    driver.home()


def _book(driver: Driver) -> Iterator[str]:
    driver.context.settings.lessons_seen += ["algoritmi", "algoritmi-puzzle"]
    driver.context.launcher.open_options(MODE)
    driver.wait(0.3)
    yield "set-up"
    driver.context.settings.seats["algoritmi"] = [Seat("Anna-Liisa Mäkel", avatar=2)]
    driver.choose("Puzzle book")
    for misses in (1, 9, 3):
        go_on(driver)
        table = driver.top
        play_on(driver, table, misses=misses)
        if misses == 1:
            yield "puzzle-solved"
        go_on(driver)
        driver.wait(0.2)
    yield "puzzle-book"
    driver.home()
