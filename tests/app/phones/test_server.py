"""Each guard of the room, tried against our own server on the loopback."""

import http.client
import json
import secrets
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.app.phones import gate, server
from game.app.phones.addresses import LOOPBACK, Listen
from game.app.phones.link import ServerProcess
from game.app.phones.messages import Page
from game.app.phones.room import Room
from game.core.phone_screen import Button, Buttons, PhoneScreen, Text

PAGE = Page(PhoneScreen(controls=(Buttons((Button("grab"),)),)), "Fox", 0, "#ff9440", "fair")


@pytest.fixture(scope="module")
def shared_room():
    room = Room(LOOPBACK, ServerProcess)
    room.wait_until_open(30)
    yield room
    room.close()


@pytest.fixture
def room(shared_room):
    """Afterwards the room must still take a guest and their touch."""
    yield shared_room
    with Client(shared_room) as client:
        guest = client.guest()
        shared_room.show(guest, PAGE)
        client.next("page")
        client.send(type="touch", action="grab", stamp=1)
        assert wait(shared_room, lambda touches: touches)[0].guest is guest
    for phone in list(shared_room.guests):
        shared_room.remove(phone)


def wait(room, reached):
    touches, end = [], time.monotonic() + 20
    while not (found := reached(touches)):
        assert time.monotonic() < end
        touches += room.poll(time.perf_counter_ns())
        time.sleep(0.005)
    return found


def fetch(room, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", room.port, timeout=20)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def dial(room, origin="own", **options):
    host = f"127.0.0.1:{room.port}"
    origin = f"http://{host}" if origin == "own" else origin
    return connect(f"ws://{host}/{room.code}/socket", origin=origin, proxy=None, close_timeout=0.1, **options)


class Client(ExitStack):
    def __init__(self, room, token=None, languages=(), **options):
        super().__init__()
        self.room, self.token, self.socket = (
            room,
            token or secrets.token_hex(16),
            self.enter_context(dial(room, **options)),
        )
        self.send(type="hello", token=self.token, languages=languages, name=self.token[:8])

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, kind):
        while (message := json.loads(self.socket.recv(20)))["type"] != kind:
            if message["type"] == "ping":
                with suppress(ConnectionClosed):  # a goodbye may be waiting behind the ping
                    self.send(type="pong", number=message["number"], now=time.perf_counter() * 1000)
        return message

    def guest(self):
        guests = self.room.guests.values()
        return wait(self.room, lambda _touches: [each for each in guests if each.name == self.token[:8]])[0]

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.socket.recv(20)
        return closed.value.rcvd and closed.value.rcvd.code


def test_the_address_gives_one_page_under_a_strict_policy(room):
    status, headers, body = fetch(room, f"/{room.code.lower()}")
    assert status == 200 and room.url == f"http://127.0.0.1:{room.port}/{room.code}"
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy and "*" not in policy
    assert b"http://" not in body and b"https://" not in body and b"innerHTML" not in body
    status, headers, font = fetch(room, f"/{room.code}/font.ttf")
    assert status == 200 and len(font) == int(headers["Content-Length"]) > 10**6


@pytest.mark.parametrize(
    "path", ["/page.js", "/../../main.py", "/%2e%2e/main.py", "//font.ttf", "/font.ttf/x"]
)
def test_a_path_outside_the_list_is_refused(room, path):
    assert fetch(room, f"/{room.code}{path}")[0] == 404


def test_wrong_codes_are_slowed_and_tell_nothing_while_many_wait(room):
    began = time.monotonic()
    with ThreadPoolExecutor(12) as pool:
        statuses = list(pool.map(lambda number: fetch(room, f"/WRONG{number}")[0], range(12)))
    assert time.monotonic() - began >= gate.WRONG_CODE_SECONDS
    assert set(statuses) == {404, 429}


@pytest.mark.parametrize("host", ["game.invalid", "127.0.0.1.invalid", "localhost.invalid:80", "1.2.3", ""])
def test_a_host_that_is_a_name_is_refused(room, host):
    assert fetch(room, f"/{room.code}", Host=host)[0] == 403


@pytest.mark.parametrize("host", ["localhost", "localhost:80", "192.168.1.5:8642", "[::1]:8642"])
def test_an_address_or_localhost_is_a_good_host(host):
    assert gate.is_direct(host)


@pytest.mark.parametrize("origin", [None, "null", "http://game.invalid", "http://127.0.0.1:1"])
def test_a_socket_from_a_foreign_origin_is_refused(room, origin):
    with pytest.raises(InvalidStatus, match="403"), dial(room, origin):
        pass


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("x" * 4097, 1009),
        ("{", 1008),
        (b"binary", 1008),
        ('{"type": "touch", "action": "grab", "stamp": 1, "seat": 0}', 1008),
        ('{"type": "touch", "action": "grab", "stamp": -1}', 1008),
        ('{"type": "pong", "number": -5, "now": 1}', 1008),
        (json.dumps({"type": "hello", "token": "a" * 32}), 1008),
    ],
    ids=["oversized", "broken", "binary", "another seat", "negative", "unasked pong", "second hello"],
)
def test_a_bad_message_closes_its_connection(room, message, code):
    with Client(room) as client:
        guest = client.guest()
        client.socket.send(message)
        assert client.close_code() == code
        wait(room, lambda _touches: not guest.online)


def test_a_page_in_a_place_without_a_picture_still_takes_touches(room):
    with Client(room) as client:
        guest = client.guest()
        room.show(guest, replace(PAGE, place="nowhere"))
        client.next("page")
        client.send(type="touch", action="grab", stamp=1)
        assert wait(room, lambda touches: touches)[0].guest is guest


def test_a_flood_closes_its_connection(room):
    with Client(room) as client:
        client.guest()
        for _each in range(61):
            client.send(type="touch", action="grab", stamp=1)
        assert client.close_code() == 1008


def test_connections_past_the_limit_are_closed(open_room):
    room = open_room()
    with ExitStack() as stack:
        address = ("127.0.0.1", room.port)
        idle = [
            stack.enter_context(socket.create_connection(address)) for _each in range(server.MAX_CONNECTIONS)
        ]
        with pytest.raises(ConnectionError):
            fetch(room, f"/{room.code}")
        idle[-1].sendall(f"GET /{room.code} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert idle[-1].recv(12) == b"HTTP/1.1 200"


def test_a_phone_that_never_reads_holds_nobody_up_and_is_dropped(room):
    with Client(room, max_queue=1) as deaf:
        guest = deaf.guest()
        for number in range(300):  # far more than the system's buffers hold
            room.show(guest, Page(PhoneScreen((Text(f"{number}" * 30_000),)), "", 0, "", "fair"))
        with Client(room) as other:
            room.show(other.guest(), PAGE)
            assert other.next("page")["name"] == "Fox"
        wait(room, lambda _touches: not guest.online)


def test_the_same_token_gets_the_same_seat_and_the_older_tab_is_told(room):
    with Client(room) as first:
        guest = first.guest()
        with Client(room, first.token, ["sv", "fi-FI"]) as second:
            assert first.next("goodbye")["reason"] == "replaced"
            assert second.next("welcome")["words"]["pause"] == "Tauko"
            wait(room, lambda _touches: guest.language == "fi")
            assert list(room.guests.values()) == [guest] and guest.online
            assert first.token not in repr(guest.phone)


def test_the_host_can_remove_a_guest_and_lock_the_room(open_room):
    room = open_room()
    with Client(room) as kept, Client(room) as removed:
        kept.guest()
        unwanted = removed.guest()  # before the lock, which would keep it out
        room.lock(True)
        room.remove(unwanted.phone)
        assert removed.next("goodbye")["reason"] == "removed"
    with Client(room) as stranger, Client(room, removed.token) as back, Client(room, kept.token) as again:
        assert stranger.next("goodbye")["reason"] == "locked"
        assert back.next("goodbye")["reason"] == "removed"
        assert again.next("ping")
        room.close()
        assert again.next("goodbye")["reason"] == "closed"
    with pytest.raises(ConnectionRefusedError):
        fetch(room, "/")


def test_a_ninth_phone_is_turned_away(room):
    with ExitStack() as stack:
        for _each in range(8):
            stack.enter_context(Client(room)).guest()
        assert stack.enter_context(Client(room)).next("goodbye")["reason"] == "full"
        room.remove(next(iter(room.guests)))


def test_a_full_room_lets_a_guest_return_in_another_browser_and_shuts_the_old_one_out(open_room):
    room = open_room()
    with ExitStack() as stack:
        with Client(room) as old:
            gone = old.guest()
        wait(room, lambda _touches: not gone.online)
        for _each in range(7):
            stack.enter_context(Client(room)).guest()
        new = stack.enter_context(Client(room))
        room.hand_over(gone.phone, new.guest())
        room.show(room.guests[gone.phone], PAGE)
        assert new.next("page")["name"] == "Fox"
        assert stack.enter_context(Client(room, old.token)).next("goodbye")["reason"] == "removed"


def test_another_port_is_used_when_the_usual_one_is_taken(open_room):
    with socket.create_server(LOOPBACK) as taken:
        port = taken.getsockname()[1]
        room = open_room(Listen("127.0.0.1", port))
    assert room.port != port and fetch(room, f"/{room.code}")[0] == 200
