import argparse
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.phones import addresses, messages
from game.app.phones.clock_sync import ClockSync
from game.app.phones.messages import Page
from game.app.phones.room import Room
from game.console import flags
from game.core.chance import Stream
from game.core.match import MS, SECOND
from game.core.phone_screen import Button, Buttons, PhoneScreen
from game.core.press_order import PressOrder
from tools.phones.pretend import PretendServer
from tools.phones.relay import extra_delay

NOW = 100 * SECOND


def ping(sync, sent, offset, out, back):
    sync.add(sent, sent + out + offset, sent + out + back)


def test_the_offset_is_found_through_a_poor_line_and_lies_within_its_bound():
    errors = []
    for seed in range(40):
        sync, stream, offset = ClockSync(), Stream(seed), seed * 7 * SECOND
        for number in range(150):
            out, back = (round((0.042 + extra_delay(stream)) * SECOND) for _way in range(2))
            ping(sync, number * 100 * MS, offset, out, back)
            stamp = sync.stamp(NOW + offset)
            assert abs(stamp.t_ns - NOW) <= stamp.within_ns
        errors.append(abs(stamp.t_ns - NOW))
    assert max(errors) < 0.5 * MS


@pytest.mark.parametrize("jump", [-3 * SECOND, 3 * SECOND])
def test_a_clock_that_stopped_or_jumped_is_measured_afresh(jump):
    sync = ClockSync()
    ping(sync, 0, 0, MS, MS)
    ping(sync, 4 * SECOND, jump, 5 * MS, 5 * MS)
    assert sync.stamp(NOW + jump) == (NOW, 5 * MS)


def test_trips_older_than_ten_seconds_are_forgotten():
    sync = ClockSync()
    ping(sync, 0, 0, MS, MS)
    ping(sync, 11 * SECOND, MS, 5 * MS, 5 * MS)
    assert sync.stamp(NOW + MS) == (NOW, 5 * MS)


def test_held_presses_come_out_in_time_order_once_settled():
    order = PressOrder()
    for t_ns, name in [(30, "d"), (20, "b"), (10, "a"), (20, "c")]:
        order.hold(t_ns, name)
    assert [name for _t_ns, name in order.release(29)] == ["a", "b", "c"]
    assert list(order.release(30)) == [(30, "d")]


@pytest.fixture
def table():
    server = PretendServer()
    room = Room(addresses.LOOPBACK, server.start)
    server.news += [messages.Connected("a", "en"), messages.Connected("b", "en")]
    list(room.poll(0))
    buttons = Buttons((Button("grab"), Button("off", enabled=False)), timed=True), Buttons((Button("go"),))
    for guest in room.guests.values():
        room.show(guest, Page(PhoneScreen(controls=buttons), "", 0, "", "fair"))
    return room, server


@pytest.mark.parametrize(("behind_ms", "held_ms"), [(50, 100), (300, 300), (900, 500), (2500, 100)])
def test_the_slowest_phone_is_waited_for_half_a_second_at_most(table, behind_ms, held_ms):
    room, server = table
    server.news += [messages.Reported("a", NOW - 100 * MS), messages.Reported("b", NOW - behind_ms * MS)]
    list(room.poll(NOW))
    assert room.settled_ns == NOW - held_ms * MS


@pytest.mark.parametrize(
    ("action", "claimed_ms", "counted_ms"),
    [
        ("grab", -150, -150),
        ("grab", -250, 0),  # backdated
        ("grab", 80, 0),  # from the future
        ("grab", -1500, None),
        ("go", -1500, 0),
        ("off", -10, None),
        ("unknown", -10, None),
        ("pause", -10, None),
    ],
)
def test_only_a_likely_stamp_on_an_offered_control_is_believed(table, action, claimed_ms, counted_ms):
    room, server = table
    server.news.append(messages.Reported("a", NOW - 200 * MS))
    list(room.poll(NOW))
    server.news.append(messages.Touched("a", action, "", NOW + claimed_ms * MS, MS, NOW))
    counted = [touch.t_ns - NOW for touch in room.poll(NOW)]
    assert counted == ([] if counted_ms is None else [counted_ms * MS])


def test_a_home_network_comes_before_a_vpn_or_a_containers():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.3"),
        ("tun0", "10.8.0.2"),
        ("eth0", "192.168.0.9"),
        ("wlp3s0", "10.0.0.7"),
    ]
    assert addresses.ranked(adapters) == [
        *("10.0.0.7", "192.168.0.9", "192.168.56.1", "10.8.0.2", "172.17.0.1", "169.254.3.3")
    ]


@pytest.mark.parametrize(
    "text", ["", "8000", "127.0.0.1", "127.0.0.1:65536", "name.invalid:80", "127.0.0.1:-1"]
)
def test_a_bad_place_to_listen_is_refused(text):
    with pytest.raises(argparse.ArgumentTypeError):
        flags.listen(text)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4
)
GOOD = [
    {"type": "hello", "token": "0" * 32, "languages": ["fi"], "name": "Aino", "avatar": 1},
    {"type": "pong", "number": 1, "now": 2.5},
    {"type": "touch", "action": "frog", "stamp": 2.5, "text": ""},
]


@st.composite
def mangled(draw):
    message = dict(draw(st.sampled_from(GOOD)))
    message[draw(st.sampled_from([*message, "seat"]))] = draw(VALUES)
    text = json.dumps(message)
    cut = draw(st.integers(0, 2 * len(text)))
    return text if cut > len(text) else text[:cut] + draw(st.text(max_size=3)) + text[cut + 1 :]


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(mangled() | st.text() | st.binary() | st.just("[" * 4096) | st.just('"\ud800"'))
def test_the_reader_gives_a_message_or_says_that_it_is_malformed(text):
    try:
        message = messages.read(text)
    except messages.Malformed:
        return
    assert (
        isinstance(message, messages.Hello)
        or 0 <= getattr(message, "now", 0) + getattr(message, "stamp", 0) <= 1e12
    )
