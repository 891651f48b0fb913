import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import pytest

from game.app.cli import main, window
from game.app.cli.language import choose_language, system_language
from game.console import flags
from game.core import language
from game.core.errors import WrongOption
from game.core.options import Flag, Options, flags_of
from game.storage.store import Store


@dataclass(frozen=True, kw_only=True)
class Toy(Options):
    round_count: Annotated[int, Flag("N", "how many rounds")] = 5


def parse(line):
    parser = argparse.ArgumentParser()
    command = parser.add_subparsers().add_parser("play")
    for each in (parser, command):
        flags.add_data_dir(each)
        flags.add_session_flags(each)
    flags.add_flags(command, flags_of(Toy()))
    return flags.with_defaults(parser.parse_args(line.split()))


@pytest.fixture
def environment(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    yield monkeypatch
    language.set_language("en")


@pytest.mark.parametrize("text", ["0", "-5", "9" * 40])
def test_a_seed_is_any_whole_number(text):
    assert flags.seed(text) == int(text)


@pytest.mark.parametrize("text", ["", "1.5", "x", "9" * 41])
def test_a_wrong_seed_is_refused(text):
    with pytest.raises(argparse.ArgumentTypeError, match="whole number"):
        flags.seed(text)


def test_a_count_runs_from_0_to_999():
    assert (flags.count("0"), flags.count("999")) == (0, 999)
    for text in ("", "-1", "1000", "²", "two"):
        with pytest.raises(argparse.ArgumentTypeError, match="from 0 to 999"):
            flags.count(text)


@pytest.mark.parametrize("line", ["{} play", "play {}"])
def test_shared_flags_stand_before_or_after_the_command(line):
    found = parse(line.format("--seed 0 --lang FI --windowed --data-dir d --events e"))
    assert (found.seed, found.lang, found.fullscreen) == (0, "fi", False)
    assert (found.data_dir, found.events) == (Path("d"), Path("e"))


def test_a_flag_that_is_not_given_is_none():
    assert vars(parse("")) == dict.fromkeys(["data_dir", "lang", "events", "fullscreen", "seed", "listen"])


def test_a_modes_flags_become_its_options():
    assert flags.read_flags(parse("play"), Toy()) == Toy()
    assert flags.read_flags(parse("play --round-count 3"), Toy()) == Toy(round_count=3)
    with pytest.raises(WrongOption, match=r"--round-count cannot be '\{x\}': how many rounds"):
        flags.read_flags(parse("play --round-count {x}"), Toy())


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "fi_FI.UTF-8"}, "fi"),
        ({"LANG": "ja.UTF-8"}, "ja"),
        ({"LANG": "tr-TR"}, "tr"),
        ({"LANG": "fi@euro"}, "fi"),
        ({"LANG": "fil_PH"}, "en"),
        ({"LC_ALL": "C", "LANG": "fi_FI"}, "en"),
        ({"LC_ALL": "", "LANG": "fi_FI"}, "fi"),
        ({"LANGUAGE": "sv:tr:fi", "LANG": "ja_JP"}, "tr"),
    ],
)
def test_the_systems_language_comes_from_the_environment(environment, variables, code):
    for name, value in variables.items():
        environment.setenv(name, value)
    assert system_language() == code


@pytest.mark.parametrize(("preferred", "code"), [(["tr"], "tr"), (["sv", "ja", "fi"], "ja"), ([], "en")])
def test_or_else_from_the_systems_settings(environment, preferred, code):
    assert system_language(lambda: preferred) == code
    environment.setenv("LANG", "fi_FI")
    assert system_language(lambda: preferred) == "fi"


@pytest.mark.parametrize(
    ("flag", "setting", "code"), [("ja", "tr", "ja"), (None, "tr", "tr"), (None, "", "fi")]
)
def test_the_flag_goes_before_the_setting_and_that_before_the_system(
    environment, tmp_path, flag, setting, code
):
    environment.setenv("LANG", "fi_FI")
    store = Store(tmp_path)
    store.settings.language = setting
    choose_language(argparse.Namespace(lang=flag, store=store))
    assert language.language() == code


def test_today_follows_the_systems_settings_as_the_window_does(environment, tmp_path, capsys):
    environment.setattr("game.core.system.keeps_language_in_environment", lambda: False)
    environment.setattr(window, "preferred_languages", lambda: ["ja"])
    assert main(["today", "--data-dir", str(tmp_path)]) == 0
    by_system = capsys.readouterr().out
    assert main(["today", "--data-dir", str(tmp_path), "--lang", "ja"]) == 0
    assert by_system == capsys.readouterr().out
