import json

import pytest

from game.app.cli import main
from tests.program import three_wits


def play(capsys, folder, *options):
    log = folder / "events.jsonl"
    arguments = [
        "play",
        "party",
        "--headless",
        "--lang",
        "en",
        "--data-dir",
        folder,
        "--events",
        log,
        *options,
    ]
    assert main(list(map(str, arguments))) == 0
    return json.loads(capsys.readouterr().out), [json.loads(line) for line in log.read_text().splitlines()]


@pytest.mark.parametrize(("bots", "codes"), [(2, "arti-eksi"), (3, "code-race"), (8, "code-race")])
def test_every_round_is_a_match_with_its_own_events(capsys, tmp_path, bots, codes):
    result, events = play(capsys, tmp_path, "--bots", bots, "--rounds", 4, "--seed", 7)
    started = [event["game"] for event in events if event["event"] == "match_started"]
    assert started == ["obake", codes, "algoritmi", "obake"]
    assert events[-1] == {"event": "party_ended", "t_ns": events[-2]["t_ns"], "scores": result["scores"]}
    assert result["game"] == "party" and sum(result["scores"]) == 4 * bots**2
    times = [event["t_ns"] for event in events if event["event"].startswith("match_")]
    assert times == sorted(times)
    for ended in (event for event in events if event["event"] == "match_ended"):
        assert main(["replay", ended["replay"], "--data-dir", str(tmp_path)]) == 0
        assert json.loads(capsys.readouterr().out)["scores"] == ended["scores"]


def test_a_seed_gives_the_same_party_and_a_saved_one_is_left_alone(capsys, tmp_path):
    def story(seed):
        events = play(capsys, tmp_path, "--rounds", 3, "--seed", seed)[1]
        return [event | {"replay": None} for event in events]

    (tmp_path / "party.json").write_text("mine")
    assert story(1) == story(1) != story(2)
    assert (tmp_path / "party.json").read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bots 1", "2–8, not 1"),
        ("--players 5 --bots 4", "2–8, not 9"),
        ("--rounds 0", "1 to 99"),
        ("--rounds 100 --headless", "1 to 99"),
        ("--players 2 --headless", "bots only"),
    ],
)
def test_a_wrong_option_is_refused_by_name(capsys, tmp_path, options, cause):
    assert main(["play", "party", "--lang", "en", "--data-dir", str(tmp_path), *options.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_headless_party_never_loads_pygame(tmp_path):
    done = three_wits(
        "play", "party", "--headless", "--rounds", 1, "--data-dir", tmp_path, PYTHONPROFILEIMPORTTIME="1"
    )
    assert done.returncode == 0 and "game.app.party" in done.stderr and " pygame\n" not in done.stderr
