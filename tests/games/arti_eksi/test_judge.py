import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.app.cli import main
from tests.needs import missing, program

MAIN = Path(__file__).resolve().parents[3] / "main.py"


@pytest.fixture
def judge(monkeypatch, capsys):
    def replies(text, *flags, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        assert main(["judge", "arti-eksi", *flags]) == status
        printed = capsys.readouterr()
        return (printed.err if status else printed.out).splitlines()

    return replies


def test_numbers(judge):
    replies = judge("2483 8253\n\n  1234   5671 \n1234 1234\n1234 5678\n")
    assert replies == ["+1 -2", "+0 -1", "+4 -0", "0"]
    assert judge("1234567890 1234567809\n", "--length", "10") == ["+8 -2"]


def test_a_bad_line_names_its_fault_and_the_next_is_read(judge):
    assert judge("1234 1123\n0123 1234\n1234\n1234 4321\n") == [
        "invalid: No digit may repeat (the guess)",
        "invalid: The first digit cannot be 0 (the secret)",
        "invalid: a line is the secret, a space, then the guess",
        "+0 -4",
    ]


def test_letters_of_any_equal_length(judge):
    replies = judge("ABBEY bobby\nxq qx\nKILO kilo\nabc abcd\nab1 abc\n", "--letters", "en")
    assert replies[:3] == ["+2 -1", "+0 -2", "+4 -0"]
    assert "3 letters, not 4" in replies[3]
    assert "only letters" in replies[4]


@pytest.mark.parametrize("flags", [("--length", "2"), ("--length", "11"), ("--letters", "fr")])
def test_a_wrong_option(judge, flags):
    assert flags[1] in judge("", *flags, status=2)[0]


@pytest.mark.parametrize("locale", ["C", "tr_TR.UTF-8", "tr_TR.ISO-8859-9"])
def test_turkish_under_any_system_locale(locale, tmp_path):
    if locale != "C":  # few machines have it, and asking for a missing one quietly gives C
        name, charset = locale.split(".")
        if subprocess.run([program("localedef"), "-i", name, "-f", charset, tmp_path / locale]).returncode:
            missing("the source of the Turkish locale")
    done = subprocess.run(
        [sys.executable, MAIN, "judge", "arti-eksi", "--letters", "tr"],
        input="IŞIK ışık\nKİLO kilo\nKILO kilo\nhâlâ HALA\n".encode(),
        capture_output=True,
        env=os.environ
        | {"LC_ALL": locale, "LOCPATH": str(tmp_path), "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        check=True,
    )
    assert done.stdout.decode().splitlines() == ["+4 -0", "+4 -0", "+3 -0", "+4 -0"]
