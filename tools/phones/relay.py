"""A poor Wi-Fi line on the loopback: it passes bytes both ways, late but in order."""

import asyncio
import contextlib
import math
import socket
import threading
import time

from game.core.chance import Stream


def extra_delay(stream: Stream) -> float:
    """In seconds: an exponential 10 ms, and 50 to 200 ms more on one message in twenty."""
    return -0.010 * math.log(1 - stream.random()) + (stream.uniform(0.05, 0.2) if stream.chance(0.05) else 0)


def _send_at_once(writer: asyncio.StreamWriter) -> None:
    writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)


class Relay:
    """While `cut` is set it drops everything and closes nothing, like a phone that has left the Wi-Fi."""

    def __init__(self, to_port: int, base_seconds: float, seed: int = 0) -> None:
        self.cut = False
        self._to_port, self._base, self._stream = to_port, base_seconds, Stream("relay", seed)
        self._loop, self._ended = asyncio.new_event_loop(), asyncio.Event()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._ended.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            server = runner.run(asyncio.start_server(self._join, sock=self._listener))
            runner.run(self._ended.wait())
            server.close()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(writer):
            _send_at_once(writer)
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._to_port)
            with contextlib.closing(far_writer):
                await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        waiting: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await waiting.get()
                await asyncio.sleep(due - time.perf_counter())
                if not data:
                    writer.close()
                    return
                writer.write(data)

        delivering, broken = asyncio.create_task(deliver()), False
        while not reader.at_eof():
            data = await reader.read(1 << 20)
            broken |= self.cut  # a stream with a hole in it can never go on
            if not broken:
                waiting.put_nowait((time.perf_counter() + self._base + extra_delay(self._stream), data))
        if broken:
            delivering.cancel()
        else:
            waiting.put_nowait((0, b""))
            await delivering
