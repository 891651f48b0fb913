"""Saves every kind of phone screen at three sizes, as contact sheets, and lists what does not fit."""

import argparse
import io
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from msgspec import structs
from PIL import Image
from playwright.sync_api import Browser

from game.app.party.programme import Programme
from game.app.party.scenes.start import open_party
from game.app.phones.addresses import LOOPBACK
from game.app.phones.hub import GO_ON
from game.app.phones.link import ServerProcess
from game.app.phones.messages import Page
from game.app.phones.room import Room
from game.core.chance import Stream
from game.core.codec import Json
from game.core.language import LANGUAGES
from game.core.phone_screen import Buttons, Entry, Sheet, Token
from tools.driver import LONG_NAMES, Driver
from tools.phones.browser import BrowserPhone, chromium
from tools.phones.pretend import open_room

SIZES = ((320, 500), (430, 750), (640, 300))  # what is left beside a browser's own bars

# Each mode, its options, its number of phones, and how many seconds of it to play.
MATCHES: tuple[tuple[str, Json, int, int], ...] = (
    ("obake", {"cards": 2}, 2, 12),
    ("obake", {"deck": "midnight", "rules": ["mirror", "owl"]}, 2, 2),
    ("obake", {"rules": ["frog", "language"]}, 2, 2),
    ("obake", {"rules": ["frog", "language"], "layout": "choice"}, 2, 20),
    ("obake", {"rules": ["frog"], "layout": "choice", "aloud": True}, 2, 40),
    ("obake", {"layout": "spotlight"}, 2, 2),
    ("bucket", {}, 3, 30),
    ("arti-eksi", {"clues": "spoken"}, 2, 40),
    ("arti-eksi", {"words": "tr", "length": 5, "secrets": "computer"}, 2, 2),
    ("arti-eksi-solo", {"length": 10}, 1, 6),
    ("arti-eksi-solo", {"words": "ja"}, 1, 1),
    ("code-race", {}, 2, 12),
    ("code-sheets", {"length": 3, "symbols": "animals"}, 2, 20),
    ("code-quiz", {"length": 5, "count": 1}, 2, 16),
    ("code-quiz", {"count": 1, "symbols": "animals"}, 2, 4),
    ("code-sheets", {"marked": True}, 2, 20),
    ("team-duel", {}, 4, 20),
    ("team-duel", {"marked": True, "seconds": 15, "turns": 4}, 4, 35),
    ("algoritmi", {"card": 7, "gamemaster": "rotate"}, 2, 45),
    ("algoritmi", {"card": 12, "turns": "race"}, 2, 70),
    ("algoritmi", {"card": 19}, 2, 30),
    ("algoritmi", {"card": 2, "turns": "together"}, 2, 40),
    ("friends", {"questions": 4}, 3, 36),
)

_FAULTS = """() => [...document.querySelectorAll("header > *, main p, main button, .label, .cell, .sheet")]
  .flatMap((node) => {
    const box = node.getBoundingClientRect(), name = node.dataset.action ?? node.textContent;
    if (!box.width || node.parentElement.closest(".sheet, .hidden")) return [];
    const room = node.parentElement.closest("button, section, header").getBoundingClientRect();
    const over = [room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom];
    if (Math.max(...over) > 3 || box.bottom > innerHeight) return [`${name} does not fit`];
    const cramped = box.height < 44 || node.scrollWidth > node.clientWidth;
    if (node.matches(".sheet") && cramped) return ["the sheet is cramped"];
    return node.matches("button") && Math.min(box.width, box.height) < 27 ? [`${name} is too small`] : [];
  })"""


def _is_marked(sheet: Sheet) -> bool:
    return any(isinstance(cell, Token) for row in sheet.rows for cell in row.left)


def _kind(page: Page) -> object:
    """Pages of one kind differ only in their details."""
    info = [
        (
            type(each),
            getattr(each, "style", ""),
            isinstance(each, Sheet) and (len(each.rows) > 3, _is_marked(each)),
        )
        for each in page.screen.info
    ]
    controls = [
        [(button.action, bool(button.label), len(button.cells)) for button in each.buttons][-2:]
        if isinstance(each, Buttons)
        else (each.action, each.length, isinstance(each, Entry) and len(each.symbols))
        for each in page.screen.controls
    ]
    return repr((info, controls))


def pages(language: str) -> list[Page]:
    """One page of each kind, as phones get them in real play."""
    kinds = {_kind(page): page for page in _pages(language)}
    return list(kinds.values())


def _pages(language: str) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), language=language)) as driver:
        stream = Stream("phones")
        open_party(driver.context, None, Programme(round_count=1))
        server = open_room(driver)
        phones = [server.join(name, language) for name in LONG_NAMES[:4]]
        for _screen in range(3):
            driver.wait(1.5)
            phones[0].tap(GO_ON)
        for game, options, count, seconds in MATCHES:
            driver.home()
            driver.play(game, tuple(phone.seat(index) for index, phone in enumerate(phones[:count])), options)
            for _turn in range(2 * seconds):
                driver.wait(0.5)
                stream.choice(phones[:count]).tap_something(stream)
        driver.press("Esc")
        driver.wait(1)
        yield from (each for phone in phones for each in phone.received if isinstance(each, Page))


def look(browser: Browser, language: str, shown: Sequence[Page], folder: Path | None) -> list[str]:
    """Shows the pages on a phone, and returns what does not fit."""
    faults: list[str] = []
    with closing(Room(LOOPBACK, ServerProcess)) as room:
        room.wait_until_open(30)
        phone = BrowserPhone(browser, room.url, language)
        phone.page.emulate_media(reduced_motion="reduce")
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            shots = []
            for number, page in enumerate(shown):
                label = f"{language} {width} {number}"
                while phone.page.evaluate("() => page?.match") != label:
                    list(room.poll(time.perf_counter_ns()))
                    for guest in room.guests.values():
                        room.show(guest, structs.replace(page, match=label, colour_aid=width == 430))
                phone.page.evaluate("() => document.fonts.ready")
                faults += [f"{label}: {fault}" for fault in phone.page.evaluate(_FAULTS)]
                shots += [Image.open(io.BytesIO(phone.page.screenshot()))] if folder else []
            if folder:
                _save_sheets(shots, folder / f"{language}-{width}")
        phone.context.close()
    return faults + phone.errors


def _save_sheets(shots: Sequence[Image.Image], stem: Path) -> None:
    width, height = (side + 10 for side in shots[0].size)
    across, down = 2000 // width, 1600 // height
    for number, first in enumerate(range(0, len(shots), across * down), 1):
        sheet = Image.new("RGB", (across * width, down * height), "white")
        for index, shot in enumerate(shots[first : first + across * down]):
            sheet.paste(shot, (index % across * width, index // across * height))
        sheet.save(f"{stem}-{number}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", choices=LANGUAGES, action="append")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for language in arguments.lang or LANGUAGES:
            print(*look(browser, language, pages(language), arguments.folder), sep="\n")


if __name__ == "__main__":
    main()
