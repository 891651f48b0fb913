"""Algoritmi's human machine: a dilemma, a vote and the best friends, at a full table and with a junior."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.choosing import OFFER_ACTIONS
from game.core.controls import Key
from game.games.algoritmi.rules.friends.types import Phase
from game.games.algoritmi.scenes.friends.scene import HumanMachine
from tools.driver import Driver, controls_of, crowd


def tour(driver: Driver) -> Iterator[str]:
    three = crowd(3)
    tables = {
        "six": (crowd(6, 2), (1, 1, 0, 1, 2, 1)),
        "eight": (crowd(8), (0, 0, 1, 0, 0, 0, 1, 0)),
        "junior": ((replace(three[0], junior=True), *three[1:]), (2, 2, 0)),
    }
    for name, (seats, picks) in tables.items():
        driver.home()
        scene = driver.play("friends", seats, {"questions": 4})
        for kind in ("dilemma", "again", "vote"):
            reach(driver, scene, Phase.ASKING)
            driver.wait(1.2)
            yield f"{name}-{kind}"
            pick(driver, scene, picks)
            reach(driver, scene, Phase.GUESSES)
            yield f"{name}-{kind}-guesses"
            reach(driver, scene, Phase.TRUTH)
            yield f"{name}-{kind}-truth"
            if scene.view.speaker is not None:
                driver.wait(1)
                yield f"{name}-{kind}-speech"
        reach(driver, scene, Phase.BEST_FRIENDS)
        yield f"{name}-best-friends"
        driver.press("F1")
        driver.wait(0.6)
        yield f"{name}-rules"


def reach(driver: Driver, scene: HumanMachine, phase: Phase) -> None:
    driver.until(lambda: scene.view.phase is phase)
    driver.wait(1.5)


def pick(driver: Driver, scene: HumanMachine, places: Sequence[int]) -> None:
    """The first seats press their keys for these offers."""
    for controller, place in zip(scene.session.controllers, places, strict=False):
        key = controls_of(controller)[OFFER_ACTIONS[place]]
        assert isinstance(key, Key)
        driver.press(key)
