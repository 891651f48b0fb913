"""Artı-Eksi: every way to play, with words, long numbers and animals, and the rules cards."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.chance import Stream
from game.core.controls import Key
from game.core.match import Seat
from game.core.seating import line_up
from game.games.arti_eksi.mode import DUEL, RACE
from game.games.arti_eksi.quiz_mode import QUIZ
from game.games.arti_eksi.rules.options import DuelOptions, QuizOptions, RaceOptions
from game.games.arti_eksi.team_mode import TEAM
from tools.driver import Driver, controls_of, crowd


def tour(driver: Driver) -> Iterator[str]:
    for part in (
        _duel,
        _spoken,
        _words,
        _kana,
        _long,
        _solo,
        _race,
        _quiz,
        _teams,
        _animals,
        _lessons,
        _examples,
    ):
        driver.home()
        yield from part(driver)


def enter(driver: Driver, *codes: str) -> None:
    for code in codes:
        driver.type(code)
        driver.press("Enter")


def _duel(driver: Driver) -> Iterator[str]:
    driver.play(DUEL.name, line_up(2, 0), {"hint": True})
    enter(driver, "7305")
    driver.type("248")
    yield "secret"
    enter(driver, "3")
    for guess in ("1234", "1246", "5678", "7531", "9012", "8903", "2384"):
        enter(driver, guess)
        if driver.top.notebook.slip.complaint:
            driver.press("Enter")
    driver.press("F2")
    driver.type("124677")
    driver.press("Tab")
    driver.type("7")
    driver.press("Tab")
    driver.type("35")
    driver.wait(0.4)
    yield "notes"
    driver.press("F2")
    enter(driver, "7351")
    driver.wait(0.4)
    yield "hint"
    driver.choose("peek")
    yield "look-away"
    driver.press("Enter")
    yield "peek"
    driver.press("Enter")
    enter(driver, "7305")
    driver.wait(1.6)
    yield "found"
    driver.choose("review")
    driver.until(lambda: not driver.top.work())
    driver.press("Down")
    yield "review"


def _spoken(driver: Driver) -> Iterator[str]:
    driver.play(DUEL.name, crowd(2), {"clues": "spoken", "games": 1}, seed=2)
    enter(driver, "7305", "7305", "1246", "0", "7531", "11", "8903")
    driver.type("11")
    driver.wait(0.4)
    yield "spoken"
    driver.press("Enter")
    enter(driver, "7305")
    driver.wait(1.2)
    yield "check"
    driver.choose("forfeit")
    driver.wait(5)
    yield "forfeit"


def _words(driver: Driver) -> Iterator[str]:
    options = {"words": "tr", "length": 5, "secrets": "computer", "timer": 30}
    scene = driver.play(DUEL.name, crowd(1, 1), options)
    for word in ("kalem", "çiçek", "ırmak", "düğün"):
        enter(driver, word)
        driver.until(lambda: scene.view.actor == 0)
    driver.press("F2")
    driver.type("kmçaa")
    driver.press("F2")
    enter(driver, "şşşşş")
    driver.wait(0.4)
    yield "words"
    driver.until(lambda: scene.view.actor == 1)
    yield "time-up"


def _kana(driver: Driver) -> Iterator[str]:
    driver.play(DUEL.name, line_up(2, 0), {"words": "ja", "secrets": "computer"})
    enter(driver, "himawari", "ra-men")
    driver.type("gakk")
    driver.wait(0.4)
    yield "kana"


def _long(driver: Driver) -> Iterator[str]:
    scene = driver.play(DUEL.name, crowd(2), {"length": 10, "secrets": "computer"})
    for turn in range(29):
        enter(driver, scene.view.rules.draw(Stream(turn)))
    driver.type("98765")
    driver.wait(0.4)
    yield "ten-digits"


def _solo(driver: Driver) -> Iterator[str]:
    driver.play("arti-eksi-solo", crowd(1), {"words": "en", "daily": True})
    enter(driver, "star", "milk", "pond")
    driver.type("fr")
    driver.wait(0.4)
    yield "solo"


def _race(driver: Driver) -> Iterator[str]:
    scene = driver.play(RACE.name, crowd(8))
    driver.wait(13)
    driver.press("P")
    driver.wait(0.5)
    enter(driver, "9876")
    driver.wait(3)
    yield "race"
    driver.home()
    scene = driver.play(RACE.name, line_up(3, 0))
    driver.wait(23)
    driver.press("Z")
    secret = scene.session.runner.match.round.secret
    driver.type(secret[:3])
    driver.wait(2)
    yield "race-claim"
    enter(driver, secret[3])
    driver.wait(1.6)
    yield "race-won"


def _with_junior(count: int) -> tuple[Seat, ...]:
    first, *rest = crowd(count)
    return replace(first, junior=True), *rest


def press(driver: Driver, seat: int, *actions: str) -> None:
    for action in actions:
        key = controls_of(driver.top.session.controllers[seat])[action]
        assert isinstance(key, Key)
        driver.press(key)


def _answer(driver: Driver, first_seat: int = 0) -> None:
    """The seats pick the offers in turn."""
    view = driver.top.view
    for seat in range(first_seat, len(view.scores)):
        press(driver, seat, f"offer{seat % len(view.offers) + 1}")


def _quiz(driver: Driver) -> Iterator[str]:
    for name, seats, options in (
        ("quiz", crowd(6), {}),
        ("quiz-words", crowd(8), {"words": "tr", "length": 5}),
    ):
        driver.home()
        scene = driver.play(QUIZ.name, seats, options)
        for lines in (1, 2, 3):
            driver.until(lambda: len(scene.view.lines) == lines)  # noqa: B023
            _answer(driver, 3 if lines == 3 else 0)
        driver.wait(0.8)
        yield name
        _answer(driver)
        driver.wait(1.6)
        yield f"{name}-reveal"
    driver.home()
    scene = driver.play(QUIZ.name, crowd(4), {"practice": True, "marked": True})
    driver.until(lambda: scene.view.offers)
    _answer(driver)
    driver.wait(1.6)
    yield "quiz-practice"
    driver.home()
    scene = driver.play(QUIZ.name, _with_junior(3), {"count": 1})
    driver.until(lambda: scene.view.offers)
    driver.wait(0.8)
    yield "quiz-animals"
    _answer(driver)
    driver.wait(1.6)
    yield "quiz-animals-reveal"
    while not scene.view.secret:
        _answer(driver)
        driver.wait(0.3)
    driver.wait(0.6)
    yield "quiz-secret"


def _teams(driver: Driver) -> Iterator[str]:
    for name, seats in (("teams", crowd(6)), ("teams-8", _with_junior(8)), ("teams-bots", crowd(2, 1))):
        driver.home()
        scene = driver.play(TEAM.name, seats, {"turns": 4, "seconds": 15})
        for turn in range(3):
            for seat in range(2):
                press(driver, seat, "up", "up", "lock")
            driver.until(lambda: scene.view.turn > turn)  # noqa: B023
            driver.wait(0.6)
        press(driver, 0, "up", "lock")
        driver.wait(2 if name == "teams" else 5)
        yield name
    driver.until(lambda: scene.view.over)
    driver.wait(1.5)
    yield "teams-won"
    driver.play(TEAM.name, crowd(6), {"turns": 7, "until_cracked": True, "mark_points": 5})
    driver.wait(2)
    yield "teams-marked"


def _animals(driver: Driver) -> Iterator[str]:
    driver.play(DUEL.name, _with_junior(2), {"length": 3})
    enter(driver, "735", "248", "123", "456", "824", "753")
    driver.type("2")
    driver.wait(0.6)
    yield "animals"
    enter(driver, "48")
    driver.wait(1.5)
    driver.choose("review")
    driver.until(lambda: not driver.top.work())
    driver.press("Down", "Down")  # to a guess with few secrets left
    yield "animals-review"


def _examples(driver: Driver) -> Iterator[str]:
    driver.context.settings.reduced_motion = True  # the examples then stand at their last picture
    for setup in (
        QUIZ.setup(1, crowd(3), QUIZ.defaults),
        TEAM.setup(1, crowd(6), TEAM.defaults),
        DUEL.setup(1, _with_junior(2), DuelOptions(length=3)),
    ):
        driver.app.launcher.show_rules(setup)
        yield f"example-{setup.game}"
    driver.app.launcher.show_rules(QUIZ.setup(1, _with_junior(3), QUIZ.defaults))
    yield "example-animal-quiz"
    driver.app.launcher.show_rules(QUIZ.setup(1, crowd(3), QuizOptions(marked=True)))
    yield "example-marked-quiz"
    driver.context.settings.reduced_motion = False


def _lessons(driver: Driver) -> Iterator[str]:
    driver.app.launcher.show_rules(DUEL.setup(1, line_up(2, 0), DuelOptions(clues="spoken")))
    yield "lesson"
    driver.choose("next")
    yield "lesson-spoken"
    driver.app.launcher.show_rules(RACE.setup(1, line_up(3, 0), RaceOptions(words="tr")))
    yield "lesson-words"
    driver.choose("next")
    yield "lesson-race"
