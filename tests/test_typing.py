"""Mistakes planted in the worked example, each of which mypy must reject."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.program import ROOT

SCENE_OF_ANOTHER_MATCH = "ModeScenes(MODE, MatchScene[EggOptions, EggAction, EggEvent, int], draw_lesson)"
# The example opens no scene of its own, so this one lies beside it.
ASKING = """
from game.core.options import Choice
from game.ui.dialog import Dialog
from game.ui.entry import TextEntry
from game.ui.screen import Page


class Asking(Page[int]):
    def ask(self) -> None:
        self.push(Dialog(self.context, "How long?", "", [Choice(3, "Soft")]), self.timed)
        self.push(TextEntry(self.context, "Whose egg?", "", 12), self.named)

    def timed(self, minutes: int | None) -> None:
        self.finish(minutes)

    def named(self, name: str | None) -> None:
        print(name)

    def boil(self, minutes: int) -> None:
        print(minutes)
"""
MISTAKES = {
    "callback_of_another_outcome": ("asking.py", "self.named)", "self.timed)"),
    "callback_of_other_choices": ("asking.py", "self.timed)", "self.named)"),
    "callback_that_forgets_backing_out": ("asking.py", "self.timed)", "self.boil)"),
    "outcome": ("asking.py", "finish(minutes)", "finish(str(minutes))"),
    "option_set": ("features.py", "EggOptions(longest=4)", "EggOptions(longset=4)"),
    "option_read": ("mode.py", "options.longest", "options.longset"),
    "option_type": ("features.py", "longest=4", "longest='4'"),
    "options_of_another_mode": ("features.py", "EggOptions(longest=4)", "_table"),
    "payload": ("scenes.py", "Stop(seat)", "Stop(action)"),
    "event_sent_as_action": ("scenes.py", "Stop(seat)", "Stopped(seat)"),
    "event_field": ("scenes.py", "Stopped(seat=seat)", "Stopped(saet=seat)"),
    "view_field": ("scenes.py", "view.seconds", "view.secnods"),
    "scene_of_another_match": (
        "scenes.py",
        "ModeScenes(MODE, EggScene, draw_lesson)",
        SCENE_OF_ANOTHER_MATCH,
    ),
}


def test_mypy_passes_the_example_and_rejects_each_mistake_on_its_line(tmp_path):
    pytest.importorskip(
        "mypy.nativeparse", reason="mypy's parser needs a library that Wine 8 lacks", exc_type=ImportError
    )
    shutil.copytree(ROOT / "tests" / "egg_timer", tmp_path / "sound")
    (tmp_path / "sound" / "asking.py").write_text(ASKING, "utf-8")
    expected = set()
    for name, (file, right, wrong) in MISTAKES.items():
        path = shutil.copytree(tmp_path / "sound", tmp_path / name) / file
        before, found, after = path.read_text("utf-8").partition(right)
        assert found
        path.write_text(before + wrong + after, "utf-8")
        expected.add((name, file, str(before.count("\n") + 1)))
    command = [sys.executable, "-m", "mypy", *tmp_path.iterdir()]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert set(re.findall(r"(\w+)[/\\](\w+\.py):(\d+): error", printed)) == expected
