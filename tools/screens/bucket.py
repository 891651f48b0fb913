"""The bucket: its rules card, and each step of a turn at a full table and at a small one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.choosing import OFFER_ACTIONS
from game.core.match import SECOND
from game.core.seating import line_up
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.rules.bucket import Step
from game.games.obake.scenes.bucket.scene import BucketScene
from tools.driver import Driver, crowd
from tools.screens.obake import key_of


def reach(driver: Driver, scene: BucketScene, step: Step, linger: float = 0) -> None:
    driver.until(lambda: scene.view.step is step)
    driver.wait(linger)


def press(driver: Driver, scene: BucketScene, seat: int, door: int) -> None:
    driver.press(key_of(scene.session.controllers[seat], OFFER_ACTIONS[door]))


def play_turn(
    driver: Driver, scene: BucketScene, bucket: int, claim: int, picks: Sequence[int]
) -> Iterator[str]:
    """`picks` are the others' doors, in seat order."""
    reach(driver, scene, Step.HIDING, 0.7)
    trickster = scene.view.trickster
    yield "hiding"
    press(driver, scene, trickster, bucket)
    reach(driver, scene, Step.POINTING, 0.6)
    yield "pointing"
    press(driver, scene, trickster, claim)
    reach(driver, scene, Step.DARE, 1.1)
    yield "dare"
    press(driver, scene, trickster, 0)
    others = [seat for seat in range(len(scene.setup.seats)) if seat != trickster]
    for seat, door in zip(others, picks, strict=True):
        if seat == others[-1]:
            driver.wait(0.5)
            yield "picking"
        press(driver, scene, seat, door)
    reach(driver, scene, Step.OPENING, 1.3)
    yield "opening"
    reach(driver, scene, Step.SPILLED, 1.3)
    yield "spilled"


def tour(driver: Driver) -> Iterator[str]:
    driver.context.launcher.open_options(BUCKET)
    yield "set-up"
    driver.context.launcher.show_rules(BUCKET.setup(1, crowd(3), BUCKET.defaults))
    for name, moment in (("hiding", 1.5), ("spilled", 6)):
        driver.wait((moment - driver.clock.now() / SECOND) % 8)
        yield f"lesson-{name}"
    driver.home()
    scene = driver.play("bucket", crowd(6))
    yield from (f"six-{name}" for name in play_turn(driver, scene, 1, 1, (1, 1, 1, 1, 2)))
    driver.home()
    scene = driver.play("bucket", crowd(8))
    yield from (f"eight-{name}" for name in play_turn(driver, scene, 0, 1, (0,) * 7))
    reach(driver, scene, Step.PICKING, 0.5)
    yield "eight-silent"
    driver.home()
    child, *parents = crowd(3)
    scene = driver.play("bucket", (replace(child, junior=True), *parents))
    yield from (f"junior-{name}" for name in play_turn(driver, scene, 1, 1, (0, 1)))
    driver.home()
    scene = driver.play("bucket", line_up(2, 0), {"laps": 2})
    for claim in (0, 1):
        list(play_turn(driver, scene, 0, claim, (0,)))
    yield from (f"two-double-{name}" for name in play_turn(driver, scene, 2, 2, (1,)))
