import json
from pathlib import Path

import pytest

from game.app.cli import main
from game.core.paths import LEVELS
from tests.needs import linux_only
from tests.program import three_wits

SHORT = {
    "obake": ["--bots", "3", "--cards", "8", "--rules", "frog,language,towel"],
    "speedrun": ["--bots", "1", "--cards", "10"],
    "arti-eksi": ["--bots", "2"],
    "code-race": ["--bots", "4"],
    "algoritmi": ["--bots", "3", "--rounds", "2"],
    "party": ["--bots", "5", "--rounds", "3"],
}
FIELDS = {
    "match_started": {"game", "seed", "seats"},
    "card_shown": {"card"},
    "verdict": {"answer", "winners", "reactions_ms", "scores"},
    "clue": {"seat", "guess", "plus", "minus"},
    "game_ended": {"secrets", "winners", "scores"},
    "round_started": {"card", "gamemaster"},
    "test_scored": {"pawns", "answer", "points", "scores"},
    "match_ended": {"scores", "replay"},
    "party_ended": {"scores"},
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments):
        status = main([*map(str, arguments), "--data-dir", str(tmp_path / "data")])
        return status, *capsys.readouterr()

    return run


def events_in(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("game", SHORT)
def test_a_headless_match_is_logged_stored_and_replayed(run, tmp_path, game):
    status, printed, complaints = run("play", game, *SHORT[game], "--headless", "--events", tmp_path / "log")
    events = events_in(tmp_path / "log")
    assert (status, complaints) == (0, "")
    assert json.loads(printed) == {"game": game, "scores": events[-1]["scores"]}
    assert all(event.keys() >= FIELDS[event["event"]] and type(event["t_ns"]) is int for event in events)
    ended = [event for event in events if event["event"] == "match_ended"]
    records = json.loads(run("records", "--json")[1])
    assert [(each["scores"], each["replay"]) for each in records] == [
        (e["scores"], e["replay"]) for e in ended
    ]
    assert len(run("records")[1].splitlines()) == len(records)
    for record in records:
        assert json.loads(run("replay", record["replay"])[1]) == {
            key: record[key] for key in ("game", "scores")
        }
        assert run("check", record["replay"])[1].startswith("ok ")


@pytest.mark.parametrize("game", SHORT)
def test_a_seed_gives_the_same_match_whatever_is_stored_and_however_python_hashes(tmp_path, game):
    logs = []
    for hash_seed in "12":
        arguments = ("--headless", "--seed", 7, "--events", tmp_path / "log", "--data-dir", tmp_path)
        assert three_wits("play", game, *SHORT[game], *arguments, PYTHONHASHSEED=hash_seed).returncode == 0
        logs.append([event | {"replay": None} for event in events_in(tmp_path / "log")])
        (tmp_path / "settings.json").write_text('{"version": 1, "slow_timers": true}')
    assert logs[0] == logs[1]


def test_a_replay_with_false_scores_is_refused(run):
    run("play", "obake", "--headless", "--cards", 5)
    path = Path(json.loads(run("records", "--json")[1])[0]["replay"])
    replay = json.loads(path.read_text(encoding="utf-8"))
    path.write_text(json.dumps(replay | {"scores": [99, 0]}))
    for command in ("replay", "check"):
        status, printed, complaint = run(command, path)
        assert (status, printed) == (1, "") and "[99, 0]" in complaint


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "chess"),
        ("play obake --players 9", "9"),
        ("play obake --players 0", "0"),
        ("play obake --players -1", "-1"),
        ("play obake --players 1 --headless", "bots"),
        ("play obake --bots 2 --deck tarot", "tarot"),
        ("play obake --bots 2 --rules language", "frog"),
        ("play obake --bots 2 --rules book", "book"),
        ("play obake --bots 2 --cards 61", "60"),
        ("play obake --bots 2 --length 4", "--length"),
        ("play obake --bots 2 --seed x", "seed"),
        ("play obake --bots 2 --lang de", "de"),
        ("play speedrun --bots 2", "2"),
        ("play arti-eksi --bots 3", "3"),
        ("play arti-eksi --bots 2 --length 11", "10"),
        ("play algoritmi --bots 8", "7"),
        ("play party --bots 1", "1"),
    ],
)
def test_a_wrong_option_is_refused_by_name_before_anything_is_made(run, tmp_path, arguments, cause):
    status, printed, complaint = run(*arguments.split(), "--events", tmp_path / "log")
    assert (status, printed) == (2, "")
    assert cause in complaint and len(complaint.splitlines()) <= 2
    assert list(tmp_path.iterdir()) == []


@linux_only("only Linux can be without a display")
@pytest.mark.parametrize("arguments", [[], ["play", "obake", "--players", "2"]])
def test_a_missing_display_is_refused_in_one_line(tmp_path, arguments):
    nowhere = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"))
    done = three_wits(*arguments, "--data-dir", tmp_path, "--lang", "en", **nowhere)
    assert (done.returncode, done.stdout) == (1, "")
    assert "no display" in done.stderr and len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(("card", "status"), [("99", 2), ("gone.tmx", 1)])
def test_a_card_that_does_not_exist_is_refused(run, card, status):
    refused, printed, complaint = run("play", "algoritmi", "--headless", "--card", card)
    assert (refused, printed) == (status, "") and card in complaint


def test_every_shipped_map_passes_check(run):
    maps = sorted(LEVELS.rglob("*.tmx"))
    status, printed, _complaints = run("check", *maps)
    assert status == 0 and [line.split()[0] for line in printed.splitlines()] == ["ok"] * len(maps)


def test_check_goes_on_after_a_bad_file(run, tmp_path):
    (tmp_path / "bad.tmx").write_text("<map")
    status, printed, complaint = run("check", tmp_path / "bad.tmx", LEVELS / "obake" / "bath.tmx")
    assert status == 1 and printed.startswith("ok ") and "bad.tmx" in complaint


def test_no_records_is_an_empty_list_and_makes_no_folder(run, tmp_path):
    assert run("records", "--json") == (0, "[]\n", "")
    assert list(tmp_path.iterdir()) == []
