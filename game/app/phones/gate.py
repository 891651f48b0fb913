"""Decides which HTTP requests get a file, which become a socket, and which are refused."""

import asyncio
import hmac
import ipaddress
import re
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.app.phones import page

SOCKET = "/socket"
WRONG_CODE_SECONDS = 1.0
WRONG_CODES_AT_ONCE = 4  # while this many from one address are being delayed, it is refused outright

_HOST = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([^:\[\]]+))(?::[0-9]{1,5})?")
_ALWAYS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer", "Connection": "close"}


def is_direct(host: str) -> bool:
    """A domain name could be one that a web page elsewhere has pointed at this machine."""
    if not (found := _HOST.fullmatch(host)):
        return False
    try:
        ipaddress.ip_address(found[1] or found[2])
    except ValueError:
        return found[2] == "localhost"
    return True


class Gate:
    def __init__(self, code: str, on_visit: Callable[[], None]) -> None:
        self._code, self._on_visit = code, on_visit
        self._files = page.files(code)
        self._waiting: Counter[str] = Counter()  # wrong codes, by address

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the request become a socket."""
        hosts, address = request.headers.get_all("Host"), connection.remote_address[0]
        if len(hosts) != 1 or not is_direct(hosts[0]):
            return _refusal(HTTPStatus.FORBIDDEN)
        if self._waiting[address] >= WRONG_CODES_AT_ONCE:
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS)
        code, slash, rest = request.path.partition("?")[0].removeprefix("/").partition("/")
        if not hmac.compare_digest(code.upper().encode(errors="replace"), self._code.encode()):
            await self._slow_down(address)
            return _refusal(HTTPStatus.NOT_FOUND)
        if slash + rest == SOCKET:
            same_origin = request.headers.get_all("Origin") == [f"http://{hosts[0]}"]
            return None if same_origin else _refusal(HTTPStatus.FORBIDDEN)
        if not (file := self._files.get(slash + rest if rest else "")):
            return _refusal(HTTPStatus.NOT_FOUND)
        self._on_visit()
        headers = dict(file.headers)
        if "Content-Security-Policy" in headers:  # older Safari does not count a socket as 'self'
            headers["Content-Security-Policy"] += f"; connect-src 'self' ws://{hosts[0]}"
        return _response(HTTPStatus.OK, file.body, headers)

    async def _slow_down(self, address: str) -> None:
        self._waiting[address] += 1
        try:
            await asyncio.sleep(WRONG_CODE_SECONDS)
        finally:
            self._waiting -= Counter([address])


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, f"{status.phrase}\n".encode(), {"Content-Type": "text/plain"})


def _response(status: HTTPStatus, body: bytes, headers: dict[str, str]) -> Response:
    return Response(
        status, status.phrase, Headers({**headers, **_ALWAYS, "Content-Length": str(len(body))}), body
    )
