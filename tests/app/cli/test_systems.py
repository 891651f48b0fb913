"""The command line as Windows and macOS start it."""

import errno
import sys

import pygame
import pytest

from game.app.cli import main
from game.core import language, system


@pytest.fixture
def boxes(monkeypatch):
    """The program has no console, and these are the messages that it shows instead."""
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_more: shown.append(text))
    monkeypatch.setattr(system, "_attach_console", lambda: False)
    return shown


def without_streams(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        status = main(list(map(str, arguments)))
        sys.stdout.close()
    return status


def test_with_no_console_a_command_ends_cleanly(boxes, tmp_path):
    assert without_streams("deal", "obake", "--data-dir", tmp_path) == 0
    assert boxes == []


def test_with_no_console_a_refusal_is_shown_in_a_box(boxes, tmp_path):
    assert without_streams("check", tmp_path / "lost.txt", "--data-dir", tmp_path) == 1
    assert boxes == [f"{tmp_path / 'lost.txt'}: there is no such file"]


@pytest.mark.parametrize("name", ["windows", "linux"])
def test_only_on_windows_does_the_program_expand_wildcards(monkeypatch, tmp_path, name):
    monkeypatch.setattr(system, "SYSTEM", name)
    monkeypatch.chdir(tmp_path)
    for file in ("b [1].txt", "a [1].txt", "c.tmx"):
        (tmp_path / file).touch()
    given = ["check", "* [1].txt", "?.tmx", "*.json"]
    expanded = ["check", "a [1].txt", "b [1].txt", "c.tmx", "*.json"]
    assert system.expand_wildcards(given) == (expanded if name == "windows" else given)


@pytest.mark.parametrize(
    ("name", "error", "closed"),
    [
        ("linux", BrokenPipeError(), True),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), False),
        ("windows", OSError(errno.EINVAL, "Invalid argument"), True),
        ("windows", OSError(errno.EINVAL, "Invalid argument", "a?.txt"), False),
        ("windows", OSError(errno.ENOSPC, "No space left"), False),
    ],
)
def test_a_closed_pipe_is_told_from_other_errors(monkeypatch, name, error, closed):
    monkeypatch.setattr(system, "SYSTEM", name)
    assert system.is_closed_pipe(error) == closed


def test_an_app_started_from_the_finder_speaks_the_systems_language(monkeypatch, tmp_path):
    spoken = []
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(system, "SYSTEM", "macos")
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ja", "country": "JP"}])
    monkeypatch.setattr("game.app.cli.window.title", lambda _arguments: spoken.append(language.language()))
    try:
        assert main(["--data-dir", str(tmp_path)]) == 0
    finally:
        language.set_language("en")
    assert spoken == ["ja"]
