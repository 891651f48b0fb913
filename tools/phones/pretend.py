"""Phones with no socket, which live in this process and run on the driver's virtual clock."""

from collections import deque
from collections.abc import Callable

from game.app.phones import hub, messages
from game.app.phones.addresses import Listen
from game.app.phones.messages import Complaint, News, Order, Page
from game.core.chance import Stream
from game.core.controls import Phone
from game.core.match import MS, Seat
from game.core.phone_screen import Buttons, Entry
from tools.driver import LONG_NAMES, Driver

_REPORT_EVERY = 100 * MS


class PretendServer:
    def __init__(self, now: Callable[[], int] = int) -> None:
        self.news: deque[News] = deque()
        self.phones: dict[str, PretendPhone] = {}
        self.now = now
        self.closed = False
        self._reported_ns = 0

    def start(self, _listen: Listen, _code: str, _language: str) -> "PretendServer":
        self.news.appendleft(messages.Opened(8642))
        return self

    def send(self, order: Order) -> None:
        if isinstance(order, messages.Show) and order.phone in self.phones:
            self.phones[order.phone].received.append(order.message)

    def receive(self, seconds: float = 0) -> News | None:
        if self.now() >= self._reported_ns + _REPORT_EVERY:
            self._reported_ns = self.now()
            for name, phone in self.phones.items():
                self.news += [messages.Reported(name, self.now() - phone.lag_ns)] * phone.online
        return self.news.popleft() if self.news else None

    def close(self) -> None:
        self.closed = True

    def join(self, name: str = "", language: str = "en") -> "PretendPhone":
        phone = PretendPhone(self, Phone(f"{len(self.phones) + 1:x}"), name, language)
        self.phones[phone.control.name] = phone
        phone.connect()
        return phone


def open_room(driver: Driver) -> PretendServer:
    """Call it from a screen other than the title, where an empty room closes."""
    server = PretendServer(driver.clock.now)
    hub.open_room(driver.context, server.start)
    return server


class PretendPhone:
    def __init__(self, server: PretendServer, control: Phone, name: str, language: str) -> None:
        self.control, self.name, self.language = control, name, language
        self.received: list[Page | Complaint] = []
        self.online = False
        self.lag_ns = 150 * MS  # how far its reports are behind
        self._server = server

    @property
    def page(self) -> Page:
        return next(each for each in reversed(self.received) if isinstance(each, Page))

    def seat(self, index: int) -> Seat:
        return Seat(self.name or LONG_NAMES[index], None, index, control=self.control)

    def connect(self) -> None:
        self.online = True
        self._server.news.append(messages.Connected(self.control.name, self.language, self.name))

    def disconnect(self) -> None:
        self.online = False
        self._server.news.append(messages.Disconnected(self.control.name))

    def offers(self, action: str) -> bool:
        return bool(self.received) and self.page.screen.offers(action)

    def tap(self, action: str, text: str = "", ago_ns: int = 0) -> None:
        now = self._server.now()
        self._server.news.append(messages.Touched(self.control.name, action, text, now - ago_ns, MS, now))

    def tap_something(self, stream: Stream) -> None:
        """Any control of its screen but the one that moves the party on."""
        taps = []
        for each in self.page.screen.controls if self.received else ():
            if isinstance(each, Buttons):
                taps += [(button.action, "") for button in each.buttons]
            elif isinstance(each, Entry):
                values = stream.sample((symbol.value for symbol in each.symbols), each.length)
                taps.append((each.action, "".join(values)))
        if taps := [tap for tap in taps if tap[0] != hub.GO_ON and self.offers(tap[0])]:
            self.tap(*stream.choice(taps))
