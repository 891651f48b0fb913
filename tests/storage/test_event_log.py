import errno
import json
from dataclasses import replace
from unittest import mock

import pytest

from game.core.controllers import KeyboardController, PadController
from game.core.controls import Key
from game.core.errors import Refusal
from game.core.match import Seat, Setup
from game.core.record import Record
from game.storage.event_log import EventLog
from tests.toy_mode import Called, Sparkle, ToyOptions


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new" / "events.jsonl"


@pytest.fixture
def log(path):
    log = EventLog(path, pytest.fail)
    yield log
    log.close()


def logged(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def test_an_event_can_be_read_at_once_and_a_cue_is_left_out(log, path):
    log.write(1, Sparkle())
    log.write(105, Called(1))
    assert logged(path) == [{"event": "call", "t_ns": 105, "seat": 1}]


def test_the_start_lists_each_seat_with_its_keys(log, path):
    name = '"}\n{ışık'
    setup = Setup("toy", 7, (Seat(name), Seat("Cat"), Seat("Bear", "easy")), ToyOptions())
    log.match_started(3, setup, [KeyboardController({"call": Key(4)}), PadController(0, {"call": "a"}), None])
    seats = [
        {"name": name, "bot": False, "keys": {"call": 4}},
        {"name": "Cat", "bot": False, "keys": {}},
        {"name": "Bear", "bot": True, "keys": {}},
    ]
    assert logged(path) == [{"event": "match_started", "t_ns": 3, "game": "toy", "seed": 7, "seats": seats}]


def test_the_end_names_the_replay_if_it_was_saved(log, path):
    record = Record("toy", "", 0, ("Fox",), (4,), (0,), {}, {})
    log.match_ended(9, record)
    log.match_ended(9, replace(record, replay=path))
    ended = {"event": "match_ended", "t_ns": 9, "scores": [4]}
    assert logged(path) == [ended | {"replay": None}, ended | {"replay": str(path)}]


def test_with_no_path_nothing_is_opened_and_nothing_is_wrong():
    with mock.patch("pathlib.Path.open") as opening:
        EventLog(None, pytest.fail).write(0, Called(0))
    opening.assert_not_called()


def test_a_log_that_cannot_be_opened_is_refused(tmp_path):
    with pytest.raises(Refusal, match="the event log cannot be written"):
        EventLog(tmp_path, pytest.fail)


def test_a_disk_that_fills_up_is_told_once_and_play_goes_on(path):
    warnings = []
    with mock.patch("pathlib.Path.open") as opening:
        file = opening.return_value
        file.flush.side_effect = file.close.side_effect = OSError(errno.ENOSPC, "no room")
        log = EventLog(path, warnings.append)
    log.write(0, Called(0))
    log.write(1, Called(0))
    assert warnings == [f"{path}: the event log cannot be written (no room)"]
