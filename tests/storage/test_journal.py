import errno
import json
import shutil
import tempfile
import threading
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.runner import restore
from game.storage.store import Store
from tests.fuzz import plain_json, scratched, seats
from tests.toy_mode import MODES, begun, played

WHOLE = played(slices=2).replay()


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")


def left(store, actions=3):
    """The path of a journal that was left after this many actions."""
    journal = store.journals.begin(WHOLE)
    journal.write(WHOLE.actions[:actions])
    journal.release()
    return journal.path


def found(store):
    return [journal.replay.actions for journal in store.journals.unfinished(MODES)]


@given(
    st.lists(seats, min_size=1, max_size=3),
    st.integers(),
    st.text(),
    st.lists(plain_json.filter(bool), max_size=5),
)
def test_the_game_reads_any_journal_that_it_wrote(players, seed, party, notes):
    replay = played(players, seed).replay()
    with tempfile.TemporaryDirectory() as name:
        store = Store(Path(name))
        journal = store.journals.begin(replay, party)
        for count, note in enumerate(notes):
            journal.write(replay.actions[:count], note)
        journal.write(replay.actions)
        journal.release()
        (read,) = store.journals.unfinished(MODES)
        assert (read.replay, read.party, read.notes) == (replay, party, notes[-1] if notes else None)
        assert store.take_warnings() == []


def test_cut_at_any_byte_a_match_goes_on_to_the_same_end(store):
    path = left(store, 5)
    content = path.read_bytes()
    header = content.index(b"\n") + 1
    for size in range(header, len(content), 7):
        path.write_bytes(content[:size])
        journal = store.journals.claim(path, MODES)
        assert journal.replay.actions == WHOLE.actions[: content[header:size].count(b"\n")]
        runner = restore(MODES["toy"], journal.replay, store)
        runner.play_out()
        journal.write(runner.actions)
        journal.release()
        assert (runner.replay(), path.read_bytes()) == (WHOLE, content)
    assert store.take_warnings() == []


def test_a_journal_without_a_whole_first_line_is_dropped_quietly(store):
    path = left(store)
    path.write_bytes(path.read_bytes()[:40])
    assert (found(store), store.take_warnings(), list(path.parent.iterdir())) == ([], [], [])


def test_a_live_journal_is_never_taken_and_a_killed_one_is(store, tmp_path):
    journal = store.journals.begin(WHOLE)
    journal.write(WHOLE.actions[:2])
    assert found(Store(store.folder)) == []
    assert found(Store(shutil.copytree(store.folder, tmp_path / "killed"))) == [WHOLE.actions[:2]]
    journal.release()
    taken = Store(store.folder).journals.claim(journal.path, MODES)
    assert store.journals.claim(journal.path, MODES) is None
    taken.discard()
    assert store.journals.claim(journal.path, MODES) is None
    assert (store.take_warnings(), list(store.journals.folder.iterdir())) == ([], [])


def test_the_newest_comes_first(store):
    for actions in (1, 3, 2):
        left(store, actions)
    assert list(map(len, found(store))) == [2, 3, 1]


@pytest.mark.parametrize("line", [b"oops", b"\xff", b"{}", b"[1]", b'{"t_ns": 1, "kind": "dance"}'])
def test_a_bad_line_costs_the_actions_from_there_on(store, line):
    path = left(store)
    lines = path.read_bytes().split(b"\n")
    content = b"\n".join([*lines[:2], line, *lines[3:]])
    path.write_bytes(content)
    assert found(store) == found(store) == [WHOLE.actions[:1]]
    (warning,) = store.take_warnings()
    assert "a mistake at line 3" in warning
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [content]


def test_a_journal_survives_a_windows_editor(store):
    path = left(store)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert (found(store), store.take_warnings()) == ([WHOLE.actions[:3]], [])


@pytest.mark.parametrize("field", [b'{"version": ', b'"rules_version": '])
def test_a_newer_journal_is_left_untouched(store, field):
    path = left(store)
    content = path.read_bytes().replace(field + b"1", field + b"2", 1)
    path.write_bytes(content)
    assert (found(store), path.read_bytes()) == ([], content)
    assert "newer version" in store.take_warnings()[0]


def sample():
    with tempfile.TemporaryDirectory() as name:
        return left(Store(Path(name))).read_bytes()


@settings(max_examples=150)
@given(scratched(sample()))
def test_any_journal_is_read_or_kept(content):
    with tempfile.TemporaryDirectory() as name:
        store = Store(Path(name))
        store.journals.folder.mkdir()
        (store.journals.folder / "a.jsonl").write_bytes(content)
        assert found(store) or store.take_warnings() or b"\n" not in content
        assert b"\n" not in content or content in [
            each.read_bytes() for each in store.journals.folder.iterdir()
        ]


def test_a_full_disk_is_told_once_and_nothing_is_lost_when_there_is_room_again(store):
    journal = store.journals.begin(WHOLE)
    with mock.patch("pathlib.Path.open", side_effect=OSError(errno.ENOSPC, "no room")):
        journal.write(WHOLE.actions[:1])
        assert store.take_warnings() == ["Cannot save: no room"]
        journal.write(WHOLE.actions[:2])
    journal.write(WHOLE.actions[:3])
    journal.release()
    assert (found(store), store.take_warnings()) == ([WHOLE.actions[:3]], [])


def test_writing_does_not_wait_for_the_disk(store):
    journal, disk, synced = store.journals.begin(WHOLE), threading.Event(), []
    with mock.patch("os.fsync", lambda _file: synced.append(disk.wait(5))):
        for count in range(4):
            journal.write(WHOLE.actions[:count])
            journal.sync_in_background()
        assert (len(list(map(json.loads, journal.path.read_bytes().splitlines()))), synced) == (4, [])
        disk.set()
        journal.release()
    assert synced == [True, True]


def test_a_match_that_was_left_and_then_finished_has_one_record_and_no_journal(store):
    runner = begun()
    journal = store.journals.begin(runner.replay())
    store.keep(runner, journal)
    journal.release()
    journal = store.journals.claim(journal.path, MODES)
    assert store.recorded(journal).actions == 0
    runner.play_out()
    assert [store.keep(runner, journal)] == store.history(attempts=True)
    assert list(store.journals.folder.iterdir()) == []
