"""One phone's socket: it pings the phone, stamps its touches and sends it its page."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from itertools import count

import msgspec
from websockets.asyncio.server import ServerConnection

from game.app.phones import messages, page
from game.app.phones.clock_sync import ClockSync, Stamp
from game.app.phones.messages import Complaint, Malformed, News, Page, Ping, Pong, Reported, Touch, Touched
from game.core.match import MS, SECOND

MESSAGES_A_SECOND = 60
SILENT_SECONDS = 6.0  # a phone that sleeps may never close its socket
PING_SECONDS = 0.1
# A new connection is pinged faster at first, so that its first touches are timed well too.
_FIRST_PINGS, _FIRST_PING_SECONDS = 60, 0.035
# After a stall the answers come in a bunch, which must not count as a flood.
_MOST_UNANSWERED = 12
_TOUCH_DELAY = 150 * MS  # a touch may reach the page's script this long after its stamp


async def send(connection: ServerConnection, message: messages.ToPage) -> None:
    await connection.send(msgspec.json.encode(message), text=True)


class Line:
    def __init__(self, connection: ServerConnection, phone: str, tell: Callable[[News], None]) -> None:
        self.connection, self._phone, self._tell = connection, phone, tell
        self._clock = ClockSync()
        self._pings: dict[int, int] = {}  # when each unanswered one left
        self._arrivals: deque[int] = deque(maxlen=MESSAGES_A_SECOND)
        # Only the latest of each kind waits, so a phone that does not read costs no memory.
        self._unsent: dict[type, Page | Complaint] = {}
        self._has_unsent = asyncio.Event()
        self._art_sent: set[str] = set()

    def show(self, message: Page | Complaint) -> None:
        self._unsent[type(message)] = message
        self._has_unsent.set()

    async def run(self) -> None:
        """It ends by raising a group of `ConnectionClosed`, `Malformed` or `TimeoutError`."""
        async with asyncio.TaskGroup() as tasks:
            for job in (self._read, self._ping, self._write):
                tasks.create_task(job())

    async def send_art(self, shown: Page | None) -> None:
        for name in page.art_names(shown):
            if name not in self._art_sent:
                self._art_sent.add(name)
                await send(self.connection, page.art(name))

    async def _write(self) -> None:
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            while self._unsent:
                message = self._unsent.pop(next(iter(self._unsent)))
                if isinstance(message, Page):
                    await self.send_art(message)
                await send(self.connection, message)

    async def _ping(self) -> None:
        for number in count():
            if len(self._pings) < _MOST_UNANSWERED:
                self._pings[number] = time.perf_counter_ns()
                await send(self.connection, Ping(number))
            await asyncio.sleep(_FIRST_PING_SECONDS if number < _FIRST_PINGS else PING_SECONDS)

    async def _read(self) -> None:
        while True:
            async with asyncio.timeout(SILENT_SECONDS):
                text = await self.connection.recv()
            now = time.perf_counter_ns()
            if len(self._arrivals) == MESSAGES_A_SECOND and now - self._arrivals[0] < SECOND:
                raise Malformed("too many messages")
            self._arrivals.append(now)
            match messages.read(text):
                case Pong(number, phone_ms) if number in self._pings:
                    self._clock.add(self._pings.pop(number), round(phone_ms * MS), now)
                    self._tell(Reported(self._phone, self._stamp(phone_ms, now).t_ns - _TOUCH_DELAY))
                case Touch(action, phone_ms, typed):
                    self._tell(Touched(self._phone, action, typed, *self._stamp(phone_ms, now), now))
                case _:
                    raise Malformed("unexpected message")

    def _stamp(self, phone_ms: float, arrived_ns: int) -> Stamp:
        return self._clock.stamp(round(phone_ms * MS)) or Stamp(arrived_ns, _TOUCH_DELAY)
