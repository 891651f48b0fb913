"""Remakes the manual's pictures from the tours in `tools.screens`: `python -m tools.pictures docs`."""

import argparse
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pygame
from PIL import Image

from game.core.seating import line_up
from tools.screens import visit

SIZE = (960, 540)
# For each tour: the screens to keep, and the page that shows each.
PICTURES = {
    "algoritmi": {"scoring": "algoritmi"},
    "arti_eksi": {"notes": "arti-eksi", "solo": "word-lists"},
    "lab": {"experiments": "lab"},
    "obake": {"basic": "obake-catch"},
    "party": {"room": "phones", "hands-four": "party"},
    "players": {"today-done": "today", "player": "players"},
    "rivals": {"offer": "rivals"},
    "shell": {"controls-five": "controls"},
    "speedrun": {"live": "speedrun"},
    "workshop": {"blocks": "making-cards"},
}


def remake(area: str, folder: Path) -> None:
    wanted = dict(PICTURES[area])
    # The tours strain the layout with the longest names. The manual shows those that players start with.
    names = tuple(seat.name for seat in line_up(8, 0))
    with (
        patch("tools.screens.party.LONG_NAMES", names),
        patch("tools.driver.LONG_NAMES", names),
        closing(visit(area, SIZE, "en")) as tour,
    ):
        for screen, driver in tour:
            if page := wanted.pop(screen, None):
                picture = Image.frombytes("RGB", SIZE, pygame.image.tobytes(driver.look().surface, "RGB"))
                picture.quantize(method=Image.Quantize.FASTOCTREE).save(folder / f"{page}.png", optimize=True)
            if not wanted:
                return
    raise SystemExit(f"the tour {area} has no screen named {' or '.join(wanted)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--area", choices=PICTURES, action="append", help="only the pictures of this tour")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for area in arguments.area or PICTURES:
        remake(area, arguments.folder)


if __name__ == "__main__":
    main()
