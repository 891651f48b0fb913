"""The game's end of the pipes to the server process."""

import contextlib
import multiprocessing
from typing import Protocol

import msgspec

from game.app.phones.addresses import Listen
from game.app.phones.messages import Failed, News, Order
from game.core.language import _

_NEWS: msgspec.msgpack.Decoder[News] = msgspec.msgpack.Decoder(News)


class Pipe(Protocol):
    """What the ends of a `multiprocessing.Pipe` have in common on every system."""

    def send_bytes(self, buf: bytes) -> None: ...

    def recv_bytes(self) -> bytes: ...


class Link(Protocol):
    def send(self, order: Order) -> None: ...

    def receive(self, seconds: float = 0) -> News | None:
        """The next piece of news, if one comes within this time."""

    def close(self) -> None: ...


class ServerProcess:
    def __init__(self, listen: Listen, code: str, language: str) -> None:
        # A fork would copy the window and the sound device, and Windows has none.
        spawn = multiprocessing.get_context("spawn")
        (orders, self._orders), (self._news, news) = spawn.Pipe(duplex=False), spawn.Pipe(duplex=False)
        self._process = spawn.Process(target=_serve, args=(listen, code, language, orders, news), daemon=True)
        self._process.start()
        orders.close()
        news.close()

    def send(self, order: Order) -> None:
        with contextlib.suppress(OSError):  # `receive` tells that the server has gone
            self._orders.send_bytes(msgspec.msgpack.encode(order))

    def receive(self, seconds: float = 0) -> News | None:
        try:
            return _NEWS.decode(self._news.recv_bytes()) if self._news.poll(seconds) else None
        except (EOFError, OSError):
            return Failed(_("the server stopped"))

    def close(self) -> None:
        self._orders.close()
        self._news.close()
        self._process.join(1.5)  # time to tell the phones
        self._process.kill()
        self._process.join()


def _serve(listen: Listen, code: str, language: str, orders: Pipe, news: Pipe) -> None:
    from game.app.phones import server  # only the child needs asyncio and websockets

    server.run(listen, code, language, orders, news)
