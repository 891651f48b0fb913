"""The room's server. It has a process of its own, since a busy thread would blur the keyboard's stamps.

`time.perf_counter_ns` is the same in every process of a machine, so its stamps are on the game's clock.
"""

import asyncio
import contextlib
import errno
import hashlib
import logging
import os
import signal
import socket
import threading
from collections.abc import Callable
from typing import ClassVar

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from game.app.phones import messages, page
from game.app.phones.addresses import Listen
from game.app.phones.gate import Gate
from game.app.phones.line import SILENT_SECONDS, Line, send
from game.app.phones.link import Pipe
from game.app.phones.messages import Goodbye, Hello, Malformed, News, Order, Refused
from game.core.match import MAX_SEATS

MAX_CONNECTIONS = 32
_GOODBYE_SECONDS = 0.5


def run(listen: Listen, code: str, language: str, orders: Pipe, news: Pipe) -> None:
    """The process's whole life. It ends when the game closes its end of `orders`, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to handle
    logging.disable()  # a refused visitor is nothing to print

    def tell(message: News) -> None:
        with contextlib.suppress(OSError):
            news.send_bytes(msgspec.msgpack.encode(message))

    try:
        listener = _bind(listen)
    except OSError as error:
        tell(messages.Failed(error.strerror or str(error)))
        return
    asyncio.run(_Server(language, tell).serve(listener, code, orders))


def _bind(listen: Listen) -> socket.socket:
    family = socket.AF_INET6 if ":" in listen.host else socket.AF_INET
    try:
        return socket.create_server(listen, family=family)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise OSError(error.errno, os.strerror(error.errno or 0)) from None
        return socket.create_server((listen.host, 0), family=family)


class _CountedConnection(ServerConnection):
    """Connections count from their first byte, and not only once they are sockets."""

    _open: ClassVar[set[ServerConnection]] = set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # A ping must not wait to be bundled. asyncio sets this only on sockets of its own making.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._open.add(self)
        if len(self._open) > MAX_CONNECTIONS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.discard(self)
        super().connection_lost(exc)


class _Server:
    def __init__(self, language: str, tell: Callable[[News], None]) -> None:
        self._language, self._tell = language, tell
        self._lines: dict[str, Line] = {}
        self._guests: set[str] = set()
        self._removed: set[str] = set()
        self._locked = False
        self._goodbyes: set[asyncio.Task[None]] = set()

    async def serve(self, listener: socket.socket, code: str, orders: Pipe) -> None:
        loop, ended = asyncio.get_running_loop(), asyncio.Event()

        def read_orders() -> None:  # a thread, because asyncio cannot wait on a pipe on Windows
            decoder: msgspec.msgpack.Decoder[Order] = msgspec.msgpack.Decoder(Order)
            with contextlib.suppress(EOFError, OSError):
                while True:
                    loop.call_soon_threadsafe(self._obey, decoder.decode(orders.recv_bytes()))
            loop.call_soon_threadsafe(ended.set)

        server = await serve(
            self._attend,
            sock=listener,
            process_request=Gate(code, lambda: self._tell(messages.Visited())).answer,
            create_connection=_CountedConnection,
            server_header=None,
            compression=None,
            ping_interval=None,
            max_size=messages.MAX_BYTES,
            write_limit=0,  # or the end of a file would be lost when its connection is closed
        )
        threading.Thread(target=read_orders, daemon=True).start()
        self._tell(messages.Opened(listener.getsockname()[1]))
        await ended.wait()
        server.close(close_connections=False)
        await asyncio.gather(*(_say_goodbye(line.connection, "closed") for line in self._lines.values()))

    def _obey(self, order: Order) -> None:
        match order:
            case messages.Show(phone, message) if phone in self._lines:
                self._lines[phone].show(message)
            case messages.Lock(locked):
                self._locked = locked
            case messages.Remove(phone):
                self._guests.discard(phone)
                self._removed.add(phone)
                self._hang_up(phone, "removed")

    def _hang_up(self, phone: str, reason: Refused) -> None:
        if line := self._lines.pop(phone, None):
            task = asyncio.create_task(_say_goodbye(line.connection, reason))
            self._goodbyes.add(task)
            task.add_done_callback(self._goodbyes.discard)

    async def _attend(self, connection: ServerConnection) -> None:
        try:
            async with asyncio.timeout(SILENT_SECONDS):
                hello = messages.read(await connection.recv())
            if not isinstance(hello, Hello):
                raise Malformed("no hello")
            await self._admit(connection, hello)
        except* Malformed:
            await _close(connection, CloseCode.POLICY_VIOLATION)
        except* (ConnectionClosed, TimeoutError):
            connection.transport.abort()

    async def _admit(self, connection: ServerConnection, hello: Hello) -> None:
        # Replays and a saved party store this name, and must not give the token away.
        phone = hashlib.sha256(hello.token.encode()).hexdigest()[:16]
        language = page.pick_language(hello.languages, self._language)

        def tell(message: News) -> None:
            if self._lines.get(phone) is line:
                self._tell(message)

        line = Line(connection, phone, tell)
        await send(connection, page.welcome(language))
        await line.send_art(None)
        if reason := self._refusal(phone):
            await _say_goodbye(connection, reason)
            return
        self._hang_up(phone, "replaced")
        self._guests.add(phone)
        self._lines[phone] = line
        tell(messages.Connected(phone, language, hello.name, hello.avatar))
        try:
            await line.run()
        finally:
            tell(messages.Disconnected(phone))
            if self._lines.get(phone) is line:
                del self._lines[phone]

    def _refusal(self, phone: str) -> Refused | None:
        if phone in self._guests:
            return None
        if phone in self._removed:
            return "removed"
        # While someone is away there is one more place, so that they can return in another browser.
        full = len(self._lines) >= MAX_SEATS or len(self._guests) > MAX_SEATS
        return "locked" if self._locked else "full" if full else None


async def _say_goodbye(connection: ServerConnection, reason: Refused) -> None:
    with contextlib.suppress(ConnectionClosed, TimeoutError):
        await asyncio.wait_for(send(connection, Goodbye(reason)), _GOODBYE_SECONDS)
    await _close(connection, CloseCode.NORMAL_CLOSURE)


async def _close(connection: ServerConnection, code: CloseCode) -> None:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(connection.close(code), _GOODBYE_SECONDS)
    connection.transport.abort()
