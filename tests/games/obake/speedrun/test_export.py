import json
import os
import subprocess
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.app.cli.dispatch import main
from game.core.match import MS, Seat
from game.games.obake.rules.actions import KeyPress
from game.storage.store import Store
from tests import needs
from tests.games.obake.speedrun.running import keep


@pytest.fixture
def export(store, tmp_path, capsys):
    def export(*more, path=tmp_path / "run.lss"):
        status = main(["export-splits", str(path), "--data-dir", str(store.folder), *more])
        return status, "".join(capsys.readouterr())

    export.path = tmp_path / "run.lss"
    return export


@pytest.fixture
def livesplit():
    node, folders = needs.program("node"), os.environ.get("NODE_PATH", "").split(os.pathsep)
    if not any(folder and Path(folder, "livesplit-core").is_dir() for folder in folders):
        needs.missing("the npm package livesplit-core on NODE_PATH")
    script = Path(__file__).with_name("read_splits.js")
    return lambda path, method="gameTime": json.loads(subprocess.check_output([node, script, path, method]))


def runner_in(path):
    return ElementTree.parse(path).findtext("Metadata/Variables/Variable")


def test_livesplit_finds_the_segments_the_attempts_and_the_personal_best(store, export, livesplit):
    keep(store, 600, 500)
    keep(store, 400)
    keep(store, 300, 300, seed_chosen=True)
    keep(store, 9001, 9000)
    assert export("--cards", "10")[0] == 0
    found = livesplit(export.path)
    ended = [datetime.fromisoformat(text).timestamp() for text in found.pop("ended")]
    assert ended == [int(record.ended_at) for record in store.history(attempts=True)]
    assert found == {
        "timer": "LiveSplit",
        "category": "Bathhouse · Basic · 10 cards",
        "count": 4,
        "attempts": [5500, None, None, 90_005],
        "names": ["Cards 1–5", "Cards 6–10"],
        "best": [3000, 5500],
        "golds": [2000, 2500],
        "history": [{"1": 3000, "2": 2000, "4": 45_005}, {"1": 2500, "4": 45_000}],
    }


def test_real_time_is_the_clocks_and_an_older_record_has_only_its_end(store, export, livesplit):
    def clock_of(runner):
        presses = [each.t_ns // MS for each in runner.actions if isinstance(each.action, KeyPress)]
        return presses[4], presses[9]

    half, end = clock_of(keep(store, 600, 500))
    export("--cards", "10")
    found = livesplit(export.path, "realTime")
    assert (found["attempts"], found["best"], found["golds"]) == ([end], [half, end], [half, end - half])
    assert found["history"] == [{"1": half}, {"1": end - half}] and end > 5500 + 10 * 300

    older = keep(Store(store.folder.parent / "other"), 400, 400)
    (record,) = Store(store.folder.parent / "other").history()
    store.records.add(replace(record, summary={**record.summary, "clock": []}))
    export("--cards", "10")
    found = livesplit(export.path, "realTime")
    assert (found["best"], found["golds"]) == ([None, clock_of(older)[1]], [half, end - half])


def test_a_bots_run_is_an_attempt_with_no_record(store, export, livesplit):
    category = ["--deck", "midnight", "--rules", "owl,mirror"]
    assert (
        main(["play", "speedrun", "--headless", "--bots", "1", "--data-dir", str(store.folder), *category])
        == 0
    )
    assert export(*category)[0] == 0
    found = livesplit(export.path)
    assert (found["count"], found["best"], found["names"][-1]) == (1, [None] * 7, "Cards 61–63")


def test_a_name_stays_text(store, export, livesplit):
    keep(store, 500, 500, seat=Seat("<b>&お{0}'\x01"))
    export("--cards", "10")
    assert runner_in(export.path) == "<b>&お{0}'\ufffd"
    assert livesplit(export.path)["best"] == [2500, 5000]


def test_the_runner_is_the_last_person_unless_one_is_named(store, export):
    for seat in (Seat("Fox"), Seat("Whale"), Seat("Cat", "hard")):
        keep(store, 500, 500, seat=seat)
    assert export("--cards", "10")[1].endswith("by Whale; attempts: 1; personal best: 5.000\n")
    export("--cards", "10", "--runner", "fOX")
    assert runner_in(export.path) == "Fox"
    status, said = export("--cards", "10", "--runner", "Bear")
    assert status == 1 and "Whale, Fox, Cat" in said
    assert runner_in(export.path) == "Fox"


def test_a_category_without_attempts_makes_a_new_file_but_replaces_none(export):
    assert export()[0] == 0
    assert len(ElementTree.parse(export.path).findall("Segments/Segment")) == 6
    export.path.write_text("mine")
    assert export()[0] == 1
    assert export.path.read_text() == "mine"


def test_a_failed_write_leaves_the_old_file(store, export, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    keep(store, 500, 500)
    export.path.write_text("mine")
    monkeypatch.setattr(os, "fsync", full)
    status, said = export("--cards", "10")
    assert status == 1 and "No space left" in said
    assert export.path.read_text() == "mine"
    assert sorted(path.name for path in export.path.parent.iterdir()) == ["data", "run.lss"]


def test_the_games_own_files_a_folder_and_wrong_options_are_refused(store, export):
    keep(store, 500, 500)
    assert export("--cards", "10", path=store.folder)[0] == 1
    assert export("--cards", "10", path=store.records.path)[0] == 1
    assert len(store.history()) == 1
    assert [export(*wrong)[0] for wrong in (["--cards", "61"], ["--deck", "attic"], ["--run", "x"])] == [
        2,
        2,
        2,
    ]
    assert not export.path.exists()
