"""Desktop Chromium posing as phones."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

# The room is on the loopback, and nothing else is to be fetched.
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class BrowserPhone:
    """It has its own storage, and a touch screen. `errors` gathers what its page's script complains of."""

    def __init__(self, browser: Browser, url: str, language: str = "en", size: tuple[int, int] = (390, 664)):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, is_mobile=True, has_touch=True, locale=language
        )
        self.errors: list[str] = []
        self.page = self.open_tab(url)
        self._devtools = self.context.new_cdp_session(self.page)

    def open_tab(self, url: str) -> Page:
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: self.errors.append(line.text) if "Policy" in line.text else None)
        page.goto(url)
        return page

    def actions(self) -> list[str]:
        """The controls that can be touched now."""
        found: list[str] = self.page.evaluate(
            """() => document.getElementById("away")?.hidden
                ? [...document.querySelectorAll("main :enabled")].map((each) => each.dataset.action)
                : []"""
        )
        return found

    def place_of(self, action: str) -> tuple[float, float] | None:
        place = self.page.evaluate(
            """(action) => {
                const box = document.querySelector(`[data-action="${action}"]`)?.getBoundingClientRect();
                return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            action,
        )
        return (place[0], place[1]) if place else None

    def tap(self, *actions: str) -> None:
        """A control that has just gone is missed, as a thumb would miss it."""
        for action in actions:
            if place := self.place_of(action):
                self.land(place)
                self.lift()

    def land(self, place: tuple[float, float], t_ns: int | None = None) -> None:
        """A finger lands, at a moment of `time.perf_counter_ns` that has just gone by, or now."""
        ago = 0 if t_ns is None else (time.perf_counter_ns() - t_ns) / 1e9
        touch = {"type": "touchStart", "touchPoints": [{"x": place[0], "y": place[1]}]}
        self._devtools.send("Input.dispatchTouchEvent", {**touch, "timestamp": time.time() - ago})

    def lift(self) -> None:
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
