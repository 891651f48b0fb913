"""Sends random keys, clicks, resizes and pad events from every screen, and then finds the way out.

python -m tools.monkey [--events 100000] [--seed 0]
"""

import argparse
from collections import Counter
from contextlib import closing
from itertools import islice

import pygame

from game.app.shell.pause import PauseMenu
from game.app.shell.title import Title
from game.core.chance import Stream
from game.core.controls import Key
from game.core.language import LANGUAGES
from game.engine.pads import BUTTONS
from game.ui.dialog import Dialog
from tools.driver import KEYS, Driver
from tools.screens import AREAS, visit
from tools.virtual_pad import VirtualPad

_SIZE = (640, 360)
_SIZES = (_SIZE, (480, 270), (500, 700), (900, 300))
_STEERING = (
    "Enter",
    "Enter",
    "Enter",
    "Up",
    "Down",
    "Down",
    "Left",
    "Right",
    "Right",
    "Tab",
    "Space",
    "Backspace",
)
_TEXTS = (
    "a",
    "e",
    "k",
    "İ",
    "ı",
    "ş",
    "ä",
    "お",
    "{0}",
    "'\"<&>",
    "\u0301",
    "\u200b",
    "😀",
    " ",
    "7",
    "x" * 40,
)


class Monkey:
    def __init__(self, driver: Driver, stream: Stream) -> None:
        self._driver, self._stream = driver, stream
        self._pad: VirtualPad | None = None
        driver.context.seed = stream.below(1000)

    def act(self) -> None:
        driver, stream = self._driver, self._stream
        moves = (self._steer, self._key, self._click, self._type, self._use_pad, self._wait, self._upset)
        stream.weighted(moves, (30, 22, 18, 6, 12, 10, 2))()
        if driver.top is None:
            driver.home()

    def _steer(self) -> None:
        self._driver.press(self._stream.choice(_STEERING))

    def _key(self) -> None:
        stream = self._stream
        named = sorted(set(KEYS) - {"F11"})
        key = Key(stream.below(290) if stream.chance(0.1) else KEYS[stream.choice(named)])
        self._driver.key(key, True, stream.choice((0, 0, 0, 0, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT)))
        if stream.chance(0.97):
            self._driver.key(key, False)

    def _click(self) -> None:
        stream, widgets = self._stream, self._driver.top.menu.widgets
        anywhere = (stream.uniform(-20, 1940), stream.uniform(-20, 1100))
        at = stream.choice(widgets).box.centre if widgets and stream.chance(0.5) else anywhere
        self._driver.click(at, stream.choice((1, 1, 1, 3)))

    def _type(self) -> None:
        kind = self._stream.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        self._driver.post(kind, text=self._stream.choice(_TEXTS))
        self._driver.post(pygame.TEXTEDITING, text="")

    def _use_pad(self) -> None:
        if self._pad is None:
            self._pad = VirtualPad(self._driver)
        elif self._stream.chance(0.05):
            self.unplug()
        else:
            self._pad.press(self._stream.choice(("a", "a", *BUTTONS.values())))

    def _wait(self) -> None:
        self._driver.wait(self._stream.choice((0.05, 0.3, 0.3, 1.5)))

    def _upset(self) -> None:
        match self._stream.below(4):
            case 0:
                self._driver.display.window.size = self._stream.choice(_SIZES)
            case 1:
                self._driver.post(pygame.WINDOWFOCUSLOST)
            case 2:
                self._driver.post(pygame.MOUSEWHEEL, y=self._stream.choice((-1, 1)))
            case 3:
                self._driver.post(
                    pygame.DROPFILE, file=self._stream.choice(("no.tmx", "no.txt", "no.json", "no"))
                )

    def unplug(self) -> None:
        if self._pad:
            self._pad.unplug()
        self._pad = None


def escape(driver: Driver) -> None:
    """Esc, and agreeing to leave when asked, must reach the title from anywhere."""
    for _attempt in range(60):
        driver.wait(0.6)
        if isinstance(driver.top, Title | None):
            return
        if isinstance(driver.top, PauseMenu | Dialog):
            driver.click(driver.top.menu.widgets[-1].box.centre)
        else:
            driver.press("Esc")
    raise AssertionError(f"stuck on {driver.top}")


def romp(area: str, stop: int, events: int, seed: int) -> Counter[str]:
    """Lets the monkey loose at one stop of a tour. Counts its events by the scene that got them."""
    stream = Stream("monkey", seed, area, stop)
    scenes: Counter[str] = Counter()
    with closing(visit(area, _SIZE, stream.choice(list(LANGUAGES)))) as tour:
        for _name, driver in islice(tour, stop, stop + 1):
            monkey = Monkey(driver, stream)
            try:
                for _event in range(events):
                    scenes[type(driver.top).__name__] += 1
                    monkey.act()
                escape(driver)
            finally:
                monkey.unplug()
            break
    return scenes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--area", choices=AREAS, action="append")
    arguments = parser.parse_args()
    stops = [
        (area, stop) for area in arguments.area or AREAS for stop, _ in enumerate(visit(area, _SIZE, "en"))
    ]
    scenes: Counter[str] = Counter()
    for area, stop in stops:
        try:
            scenes += romp(area, stop, -(-arguments.events // len(stops)), arguments.seed)
        except Exception as error:
            error.add_note(f"at stop {stop} of the {area} tour")
            raise
    print(f"{scenes.total()} events from {len(stops)} screens: {dict(scenes.most_common())}")


if __name__ == "__main__":
    main()
