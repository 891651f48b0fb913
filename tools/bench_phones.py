"""How exactly the real game times touches through a poor line, and whether the earlier finger wins.

Eight Chromium phones and one keyboard play Obake Catch under Xvfb. Each way, a relay adds 2 ms for half of
the phones and 42 ms for the rest, an exponential 10 ms, and 50 to 200 ms more on one message in twenty.
On each card two players answer 5 ms apart. Run it on a quiet machine: 50 races take under 3 minutes.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from game.core.match import MAX_SEATS, MS
from game.games.obake.rules.options import DeckOptions
from tools.bench_timing import cores_awake, sleep_until
from tools.figures import percentile
from tools.phones.browser import BrowserPhone, chromium
from tools.phones.relay import Relay
from tools.xvfb import LABELS, Desk

GAP_NS = 5 * MS
LINES = (0.002, 0.042)  # seconds each way
_REFEREE = DeckOptions().referee
_CARDS = 50  # in one match


@dataclass
class Tally:
    phone_errors_ms: list[float] = field(default_factory=list)
    key_errors_ms: list[float] = field(default_factory=list)
    verdicts_ms: list[float] = field(default_factory=list)
    races: dict[str, list[bool]] = field(default_factory=dict)  # whether the earlier won alone
    lost: int = 0

    def report(self) -> None:
        print(f"{'ms':26}   count     p50     p95   worst")
        offset = statistics.median(self.key_errors_ms)  # the X server's delay, as in `bench_timing`
        key_errors = [error - offset for error in self.key_errors_ms]
        rows = {"a touch's error": self.phone_errors_ms, "a key's, less its median": key_errors}
        for name, values in {**rows, "touch to verdict": self.verdicts_ms}.items():
            sizes = [abs(value) for value in values]
            figures = (percentile(sizes, 50), percentile(sizes, 95), max(sizes))
            print(f"{name:26}{len(sizes):8}" + "".join(f"{each:8.2f}" for each in figures))
        print(f"a touch's median error, with its sign: {statistics.median(self.phone_errors_ms):+.2f} ms")
        for name, results in self.races.items():
            print(f"{name}: the earlier won {sum(results)} of {len(results)}")
        print(f"presses that were never logged: {self.lost}")


def play(desk: Desk, browser: Browser, cards: range, tally: Tally) -> None:
    """Seat 0 has the keyboard. The eighth phone is in the room too, and waits for a seat."""
    flags = ["--players", 1, "--phones", MAX_SEATS - 1, "--listen", "127.0.0.1:0", "--seed", cards.start]
    desk.start("play", "obake", *flags)
    url = urlsplit(desk.next("room_opened")["url"])
    with ExitStack() as stack:
        phones = []
        for number in range(MAX_SEATS):
            relay = stack.enter_context(
                closing(Relay(url.port or 0, LINES[number % 2], cards.start + number))
            )
            phones.append(BrowserPhone(browser, f"http://127.0.0.1:{relay.port}{url.path}"))
            stack.callback(phones[-1].context.close)
            if number < MAX_SEATS - 1:
                desk.next("phone_joined")
        keys = desk.next("match_started")["seats"][0]["keys"]
        for phone in phones[:-1]:
            phone.page.wait_for_selector("[data-action=ghost]")
        places = {piece: phones[0].place_of(piece) or (0, 0) for piece in _REFEREE.deck.pieces}
        while desk.poll("card_shown"):  # nobody answers the cards that came while the phones were loading
            pass
        for number in cards:
            piece = _REFEREE.judge(_REFEREE.read(desk.next("card_shown")["card"])).answer.what
            _race(desk, phones, number, LABELS[keys[piece]], places[piece], tally)
    desk.stop()


def _race(
    desk: Desk,
    phones: Sequence[BrowserPhone],
    number: int,
    key: str,
    place: tuple[float, float],
    tally: Tally,
) -> None:
    one = 1 + number // 4 % 6
    seats = [one, one + 1 if number % 2 else 0][:: 1 if number % 4 < 2 else -1]
    shown_ns = next(each["t_ns"] for each in reversed(desk.events) if each["event"] == "card_shown")
    earlier = len(desk.events)
    first_ns = max(shown_ns + 250 * MS, time.perf_counter_ns()) + random.randrange(5 * MS, 40 * MS)
    times = dict(zip(seats, (first_ns, first_ns + GAP_NS), strict=True))
    if 0 in times:  # a key cannot be backdated, so the touch is timed from the key
        sleep_until(desk, times[0])
        slip_ns = desk.key(key, True) - times[0]
        desk.key(key, False)
        times = {seat: t_ns + slip_ns for seat, t_ns in times.items()}
    # Real phones have processors of their own, so Chromium is kept idle while the key is being stamped.
    sleep_until(desk, max(times.values()) + GAP_NS)
    for seat in filter(None, seats):
        phones[seat - 1].land(place, times[seat])
    verdict = desk.next("verdict")
    tally.verdicts_ms.append((time.perf_counter_ns() - times[seats[0]]) / MS)
    stamps = {each["seat"]: each["t_ns"] for each in desk.events[earlier:] if each["event"] == "press"}
    for seat in seats:
        if seat in stamps:
            (tally.phone_errors_ms if seat else tally.key_errors_ms).append((stamps[seat] - times[seat]) / MS)
        if seat:
            phones[seat - 1].lift()
    tally.lost += len(times) - len(stamps)
    kind = "phone against key" if 0 in times else "phone against phone"
    tally.races.setdefault(kind, []).append(verdict["winners"] == seats[:1])
    sleep_until(desk, verdict["t_ns"] + 550 * MS)
    desk.tap("Enter", gap=0)  # cuts the verdict short


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=50)
    races, tally = parser.parse_args().races, Tally()
    with (
        tempfile.TemporaryDirectory() as folder,
        Desk(Path(folder)) as desk,
        chromium() as browser,
        cores_awake(),
    ):
        desk.environment["SDL_RENDER_DRIVER"] = "software"
        for first in range(0, races, _CARDS):
            play(desk, browser, range(first, min(first + _CARDS, races)), tally)
    tally.report()


if __name__ == "__main__":
    main()
