"""Records the README's animation from a real show, played by four simulated people.

python -m tools.animation docs/play.gif
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from game.app.party.programme import Programme
from game.app.party.scenes.finale import Finale
from game.app.party.scenes.scoreboard import Scoreboard
from game.app.party.scenes.start import open_party
from game.core.controls import Key
from game.core.match import SECOND
from game.ui.match_scene import MatchScene
from tools.driver import Driver, controls_of
from tools.people import People

SIZE = (800, 450)
FRAME = 0.1  # seconds
SEED = 3
JOIN_KEYS = "QPZM"
# For each round: the seconds to let pass, the seconds to film, and how much faster they are shown.
ROUNDS = ((19, 4.5, 1.5), (9, 4, 2.5), (9, 4, 2.5))


class Camera:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._people = People(driver, ["normal"] * len(JOIN_KEYS))

    def until(self, reached: Callable[[], object]) -> None:
        def played() -> object:
            self._people.act()
            return reached()

        self._driver.until(played, 900)

    def wait(self, seconds: float) -> None:
        end = self._driver.clock.now() + seconds * SECOND
        self.until(lambda: self._driver.clock.now() >= end)

    def film(self, seconds: float, speed: float = 1) -> list[Image.Image]:
        frames = []
        for _frame in range(round(seconds / FRAME)):
            self.wait(FRAME * speed)
            picture = pygame.transform.smoothscale(self._driver.look().surface, SIZE)
            frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))
        return frames


def shots(driver: Driver) -> Iterator[list[Image.Image]]:
    camera = Camera(driver)
    driver.context.seed = SEED
    open_party(driver.context, programme=Programme(round_count=len(ROUNDS)))
    joining = []
    for key in JOIN_KEYS:
        driver.press(key)
        joining += camera.film(0.5)
    yield joining + camera.film(0.5)
    driver.press("Enter")
    camera.wait(2)
    for controller in driver.top.keys.controllers:
        driver.press(*(key for key in controls_of(controller).values() if isinstance(key, Key)))
    for skipped, seconds, speed in ROUNDS:
        camera.until(lambda: isinstance(driver.top, MatchScene))
        camera.wait(skipped)
        yield camera.film(seconds, speed)
        camera.until(lambda: isinstance(driver.top, Scoreboard))
    yield camera.film(2.5, speed=2)
    camera.until(lambda: isinstance(driver.top, Finale))
    camera.wait(2)
    yield camera.film(2.5, speed=2)


def with_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """Then only what moves is stored again."""
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 6))
    for index in range(6):
        strip.paste(frames[index * (len(frames) - 1) // 5], (0, SIZE[1] * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), (1280, 720))) as driver:
        frames = [frame for shot in shots(driver) for frame in with_one_palette(shot)]
    frames[0].save(sys.argv[1], save_all=True, append_images=frames[1:], duration=1000 * FRAME, loop=0)


if __name__ == "__main__":
    main()
