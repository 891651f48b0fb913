"""Saves a screenshot of every screen with contact sheets, and lists text that is clipped or overlaps.

python -m tools.screens FOLDER [--area obake] [--lang fi] [--size 3840x2160] [--grey]
"""

import argparse
import sys
from pathlib import Path

import pygame

from game.core.language import LANGUAGES
from tools.screens import AREAS, visit

_THUMB = (640, 360)
_ACROSS, _PER_SHEET = 3, 12


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--area", choices=AREAS, action="append")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--grey", action="store_true", help="save in greyscale")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    arguments.folder.mkdir(parents=True, exist_ok=True)
    thumbs, faults = [], 0
    for area in arguments.area or AREAS:
        for name, driver in visit(area, (width, height), arguments.lang):
            picture = driver.look().surface
            picture = pygame.transform.grayscale(picture) if arguments.grey else picture
            pygame.image.save(picture, arguments.folder / f"{area}-{name}.png")
            thumbs.append(pygame.transform.smoothscale(picture, _THUMB))
            for fault in driver.faults():
                faults += 1
                print(f"{area}-{name}: {fault}")
    for first in range(0, len(thumbs), _PER_SHEET):
        _save_sheet(
            thumbs[first : first + _PER_SHEET], arguments.folder / f"sheet-{first // _PER_SHEET + 1}.png"
        )
    print(f"{len(thumbs)} screens in {arguments.folder}, {faults} faults")
    return bool(faults)


def _save_sheet(thumbs: list[pygame.Surface], path: Path) -> None:
    sheet = pygame.Surface((_THUMB[0] * _ACROSS, _THUMB[1] * -(-len(thumbs) // _ACROSS)))
    for index, thumb in enumerate(thumbs):
        sheet.blit(thumb, (index % _ACROSS * _THUMB[0], index // _ACROSS * _THUMB[1]))
    pygame.image.save(sheet, path)


if __name__ == "__main__":
    sys.exit(main())
