"""Records the README's animation from real play between bots.

python -m tools.animation docs/play.gif
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from game.core.seating import line_up
from tools.driver import Driver

SIZE = (800, 450)
FRAME = 0.08  # seconds


def film(driver: Driver, seconds: float, speed: float = 1) -> list[Image.Image]:
    frames = []
    for _frame in range(round(seconds / FRAME)):
        driver.wait(FRAME * speed)
        picture = pygame.transform.smoothscale(driver.look().surface, SIZE)
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB")))
    # One palette for the whole shot, so that only what moves is stored again.
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 6))
    for index in range(6):
        strip.paste(frames[index * (len(frames) - 1) // 5], (0, SIZE[1] * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), (1600, 900))) as driver:
        frames = film(driver, 1.6)
        driver.play("obake", line_up(0, 4), {"rules": ["frog"]}, seed=4)
        driver.wait(1.6)
        frames += film(driver, 7)
        driver.play("arti-eksi", line_up(0, 2), seed=2)
        driver.wait(8)
        frames += film(driver, 3.5, speed=2)
        table = driver.play("algoritmi", line_up(0, 3), {"card": 1})
        driver.until(lambda: table.match.rounds and table.match.round.answered == 2)
        driver.wait(5)
        frames += film(driver, 5, speed=2)
    frames[0].save(sys.argv[1], save_all=True, append_images=frames[1:], duration=1000 * FRAME, loop=0)


if __name__ == "__main__":
    main()
