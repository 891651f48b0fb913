import errno
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from game.core.controls import Key, PadButton
from game.core.match import Seat
from game.core.record import Record
from game.core.runner import verify
from game.core.system import SYSTEM
from game.storage.replays import read_replay
from game.storage.settings import Settings
from game.storage.store import Store
from tests.toy_mode import MODES, Timeout, ToyMode, begun, played

ROOT = Path(__file__).parent.parent.parent


def test_the_files_of_version_1_open_whole(tmp_path):
    """Never remake these samples: players have such files. A new version adds a folder of its own."""
    store = Store(shutil.copytree(ROOT / "tests" / "samples" / "version-1", tmp_path / "data"))
    assert store.settings == Settings(
        language="tr",
        fullscreen=True,
        effects_volume=3,
        music_volume=0,
        colour_aid=True,
        reduced_motion=True,
        slow_timers=True,
        keys={"one": [[Key(code)] for code in range(4, 12)]},
        lessons_seen=["obake"],
        people=[Seat("Işık", None, 2, 150, PadButton(0))],
        seats={"obake": [Seat("おばけ", control=Key(44)), Seat("Bear", "hard", 4)]},
        options={"obake": {"deck": "bath"}},
    )
    won = Record(
        "obake", "", 1700000000.5, ("Işık", "おばけ"), (12, 9), (0,), {"deck": "bath"}, {"cards": 21}
    )
    assert store.history(attempts=True) == [
        replace(won, replay=store.folder / "replays" / "first.json"),
        Record("arti-eksi", "sprint", 1700000100.0, ("Fox",), (0,), (), {}, {}, finished=False),
    ]
    assert read_replay(store.folder / "replay.json", MODES) == played(rounds=2).replay()
    assert store.take_warnings() == []


def test_a_finished_match_is_kept_with_its_replay(tmp_path):
    runner = played(board="sprint")
    record = Store(tmp_path).keep(runner)
    assert Store(tmp_path).history("toy", board="sprint", player="Fox") == [record]
    assert (record.summary, list(record.winners)) == ({"rounds": 5}, runner.match.winners())
    assert verify(ToyMode(), read_replay(record.replay, MODES)).scores == list(record.scores)


def test_an_abandoned_match_has_no_winner_and_no_replay(tmp_path):
    store, runner = Store(tmp_path), begun()
    runner.apply(0, Timeout())
    record = store.keep(runner)
    assert (record.finished, record.winners, record.replay) == (False, (), None)
    assert (store.history(), store.history(attempts=True)) == ([], [record])


def test_the_data_folder_can_be_moved(tmp_path):
    Store(tmp_path / "old").keep(played())
    name = "yö #1%20" if SYSTEM == "windows" else "yö #1?%20"
    (record,) = Store((tmp_path / "old").rename(tmp_path / name)).history()
    assert read_replay(record.replay, MODES) == played().replay()


@pytest.mark.parametrize("folder", ["file", "file/data"])
def test_with_nowhere_to_save_the_game_plays_on_and_says_so(tmp_path, folder):
    (tmp_path / "file").write_text("mine")
    store = Store(tmp_path / folder)
    store.settings.music_volume = 1
    store.save_settings()
    record = store.keep(played())
    assert (list(record.scores), record.replay, store.history()) == (played().match.scores, None, [])
    assert store.take_warnings() == [f"Cannot save: {os.strerror(errno.ENOTDIR)}"]
    assert store.take_warnings() == []
    assert (tmp_path / "file").read_text() == "mine"


@pytest.mark.parametrize(("step", "code"), [("os.fsync", errno.ENOSPC), ("tempfile.mkstemp", errno.EROFS)])
def test_a_full_or_read_only_disk_is_told_once_and_saving_resumes(tmp_path, step, code):
    store = Store(tmp_path)
    store.settings.music_volume = 1
    with mock.patch(step, side_effect=OSError(code, "no room")):
        store.save_settings()
        assert store.keep(played()).replay is None
    assert store.take_warnings() == ["Cannot save: no room"]
    store.save_settings()
    assert Store(tmp_path).settings.music_volume == 1


# A copy of the game that announces each result once it is kept, and turns up one volume each time.
COPY = """
import sys
from pathlib import Path
from game.core.system import SYSTEM
from game.storage.store import Store
from tests.toy_mode import played

store, volume = Store(Path(sys.argv[1])), sys.argv[2]
print("ready", flush=True)
input()
for number in range(int(sys.argv[3])):
    print(store.keep(played(seed=number)).replay.name, flush=True)
    setattr(store.settings, volume, number % 11)
    store.save_settings()
    assert getattr(Store(store.folder).settings, volume) == number % 11
"""


def start_copies(stack, folder, matches):
    copies = []
    for volume in ("music_volume", "effects_volume"):
        command = [sys.executable, "-c", COPY, folder, volume, str(matches)]
        copy = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        copies.append(stack.enter_context(copy))
        stack.callback(copy.kill)
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    return copies


@pytest.mark.parametrize("damaged", [[], ["records.sqlite3", "settings.json"]])
def test_two_copies_on_one_folder_lose_nothing(tmp_path, damaged):
    for name in damaged:
        (tmp_path / name).write_text("precious" * 99)
    with ExitStack() as stack:
        copies = start_copies(stack, tmp_path, 33)
        announced = [name for copy in copies for name in copy.stdout.read().split()]
        assert [copy.wait() for copy in copies] == [0, 0]
    store = Store(tmp_path)
    assert sorted(record.replay.name for record in store.history()) == sorted(announced)
    assert len(set(announced)) == 66
    assert store.settings == Settings(music_volume=10, effects_volume=10)
    assert [path.read_text() for path in tmp_path.glob("*.damaged-*")] == ["precious" * 99] * len(damaged)


def test_an_announced_result_survives_a_kill(tmp_path):
    announced = set()
    for results in (1, 2, 5):
        with ExitStack() as stack:
            copies = start_copies(stack, tmp_path, 10**6)
            for copy in copies:
                announced |= {copy.stdout.readline().strip() for _ in range(results)}
                copy.kill()
                announced |= set(copy.stdout.read().split())
    store = Store(tmp_path)
    assert announced <= {record.replay.name for record in store.history()}
    for record in store.history():
        assert read_replay(record.replay, MODES).scores == record.scores
    assert store.settings.language == ""
    assert (store.take_warnings(), list(tmp_path.glob("*.damaged-*"))) == ([], [])
