"""The room as the game sees it: who is in it, what each phone shows, and which touches count."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from msgspec import structs

from game.app.phones import addresses, messages
from game.app.phones.addresses import Listen
from game.app.phones.link import Link
from game.app.phones.messages import Page
from game.core.controls import Phone
from game.core.language import language
from game.core.match import MS, SECOND
from game.core.phone_screen import Tap
from game.core.press_order import settled_until

PAUSE = "pause"  # the action of the button in the page's corner
CODE_LETTERS, CODE_LENGTH = "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 7  # 34 bits, and no two letters look alike
QUIET = 2 * SECOND  # a phone that has not reported for this long is no longer waited for
STALE = SECOND  # a timed touch that took longer to arrive was meant for another card

StartServer: TypeAlias = Callable[[Listen, str, str], Link]


@dataclass(eq=False)
class Guest:
    phone: Phone  # as seats know it
    line: str  # as the server knows it. They differ once the guest has taken over another phone's seat
    language: str
    name: str  # as the phone remembers them; they may be empty, taken or unfit
    avatar: int | None
    came_ns: int = 0
    online: bool = True
    reported_ns: int = 0
    shown: Page | None = None


class Touch(NamedTuple):
    guest: Guest
    tap: Tap
    t_ns: int


class Room:
    def __init__(self, listen: Listen, start_server: StartServer) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _each in range(CODE_LENGTH))
        self.hosts = addresses.hosts_for(listen)
        self.port: int | None = None  # once it listens
        self.failure = ""  # why it does not, or no longer does
        self.visited = self.locked = False
        self.guests: dict[Phone, Guest] = {}  # in joining order
        self.settled_ns = 0  # no touch that is still to come can have an earlier time
        self.seen_ns: dict[Phone, int] = {}  # when each was last online
        self._opened_ns = self._now_ns = 0
        self._link = start_server(listen, self.code, language())

    @property
    def url(self) -> str:
        return f"http://{self.hosts[0]}:{self.port}/{self.code}"

    def next_address(self) -> None:
        self.hosts.append(self.hosts.pop(0))

    def lock(self, locked: bool) -> None:
        self.locked = locked
        self._link.send(messages.Lock(locked))

    def remove(self, phone: Phone) -> None:
        guest = self.guests.pop(phone, None)
        self._link.send(messages.Remove(guest.line if guest else phone.name))

    def hand_over(self, phone: Phone, guest: Guest) -> None:
        """The guest stands for `phone` from now on, and the browser that did is shut out."""
        self.remove(phone)
        del self.guests[guest.phone]
        guest.phone, guest.came_ns, self.guests[phone] = phone, 0, guest

    def away_ns(self, phone: Phone) -> int:
        """One that has never come counts from when the room opened."""
        return self._now_ns - self.seen_ns.get(phone, self._opened_ns)

    def is_online(self, phone: Phone) -> bool:
        return phone in self.guests and self.guests[phone].online

    def close(self) -> None:
        self._link.close()

    def show(self, guest: Guest, page: Page, left_ms: int | None = None) -> None:
        if guest.online and page != guest.shown:
            guest.shown = page
            self._link.send(messages.Show(guest.line, structs.replace(page, left_ms=left_ms)))

    def complain(self, guest: Guest, text: str) -> None:
        self._link.send(messages.Show(guest.line, messages.Complaint(text)))

    def wait_until_open(self, seconds: float) -> None:
        if news := self._link.receive(seconds):
            self._take(news)

    def poll(self, now_ns: int) -> Iterator[Touch]:
        """Takes in the server's news, and then moves `settled_ns` on."""
        self._opened_ns, self._now_ns = self._opened_ns or now_ns, now_ns
        while not self.failure and (news := self._link.receive()):
            if touch := self._take(news):
                yield touch
        self.seen_ns |= {phone: now_ns for phone, guest in self.guests.items() if guest.online}
        present = (each for each in self.guests.values() if each.online and each.reported_ns > now_ns - QUIET)
        self.settled_ns = max(self.settled_ns, settled_until(now_ns, (each.reported_ns for each in present)))

    def _take(self, news: messages.News) -> Touch | None:
        match news:
            case messages.Opened(port):
                self.port = port
            case messages.Failed(cause):
                self.failure = cause
            case messages.Visited():
                self.visited = True
            case messages.Connected(phone, wanted) if guest := self._on_line(phone):
                guest.language, guest.online, guest.shown = wanted, True, None
            case messages.Connected(phone, wanted, name, avatar):
                self.visited = True
                self.guests.setdefault(
                    Phone(phone), Guest(Phone(phone), phone, wanted, name, avatar, self._now_ns)
                )
            case messages.Disconnected(phone) if guest := self._on_line(phone):
                guest.online = False
            case messages.Reported(phone, until_ns) if guest := self._on_line(phone):
                guest.reported_ns = until_ns
            case messages.Touched(phone) if guest := self._on_line(phone):
                return self._checked_touch(guest, news)
        return None

    def _on_line(self, line: str) -> Guest | None:
        return next((guest for guest in self.guests.values() if guest.line == line), None)

    def _checked_touch(self, guest: Guest, touched: messages.Touched) -> Touch | None:
        """A stamp from the future, or from before a settled moment, gives way to the time of arrival."""
        page, action, t_ns, within_ns = guest.shown, touched.action, touched.t_ns, touched.within_ns
        if not page or not (page.screen.offers(action) or (action == PAUSE and page.can_pause)):
            return None
        late_ns = touched.arrived_ns - t_ns
        if late_ns > STALE and page.screen.times(action):
            return None
        if t_ns < self.settled_ns or late_ns < 0:
            t_ns, within_ns = (
                max(touched.arrived_ns, self.settled_ns),
                max(within_ns, min(abs(late_ns), STALE)),
            )
        return Touch(guest, Tap(action, touched.text, round(within_ns / MS, 3)), t_ns)
