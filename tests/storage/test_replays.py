import json
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.controls import Key
from game.core.errors import Refusal
from game.core.match import Seat
from game.core.runner import verify
from game.storage.replays import LATEST_NS, read_replay, replay_bytes
from tests.fuzz import altered, scratched, seats
from tests.toy_mode import MODES, ToyMode, played

REPLAY = played((Seat("\"{Işık}'", None, 3, 250, Key(4)), Seat("おばけ", "hard")), seed=-(10**38)).replay()
CONTENT = replay_bytes(REPLAY)
ACTION = {"t_ns": 0, "kind": "call", "seat": 0, "data": {"number": 1}}


def read(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "match.json"
        path.write_bytes(content)
        return read_replay(path, MODES)


@pytest.mark.parametrize("flag", ["slow", "seed_chosen"])
def test_a_replay_comes_back_whole(flag):
    replay = replace(REPLAY, setup=replace(REPLAY.setup, **{flag: True}))
    assert read(replay_bytes(replay)) == replay


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_replay_survives_a_windows_editor(encoding):
    text = json.dumps(json.loads(CONTENT), indent=2, sort_keys=True, ensure_ascii=False)
    assert read(text.replace("\n", "\r\n").encode(encoding)) == REPLAY


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": 2}, "newer version"),
        ({"rules_version": 2}, "newer version"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"dealt": None}, '"dealt"'),
        ({"seats": []}, "its set-up is against the rules"),
        ({"options": {"rounds": "x"}}, 'its set-up is against the rules: "rounds"'),
        ({"actions": [ACTION | {"data": {}}]}, 'action 1: "number"'),
        ({"actions": [ACTION | {"kind": "x\n" * 9999}]}, r'action 1: "kind" is missing or wrong\Z'),
        ({"seed": "1"}, '"seed" is missing or wrong'),
        ({"seats": None}, '"seats"'),
        ({"scores": [1.0, 2]}, '"scores"'),
        ({"actions": [ACTION, 7]}, 'action 2: "t_ns"'),
        ({"actions": [ACTION | {"t_ns": LATEST_NS + 1}]}, 'action 1: "t_ns"'),
        ({"actions": [ACTION | {"seat": True}]}, 'action 1: "seat"'),
        ({"actions": [ACTION | {"data": []}]}, 'action 1: "data"'),
    ],
)
def test_a_fault_is_named(change, reason):
    with pytest.raises(Refusal, match=rf"match\.json: .*{reason}"):
        read(json.dumps(json.loads(CONTENT) | change).encode())


@settings(max_examples=300)
@given(scratched(CONTENT) | altered(json.loads(CONTENT)).map(lambda document: json.dumps(document).encode()))
def test_any_replay_is_refused_or_gives_its_stored_scores(content):
    try:
        replay = read(content)
        match = verify(ToyMode(), replay)
    except Refusal:
        return
    assert match.over
    assert tuple(match.scores) == replay.scores


@given(st.lists(seats, min_size=1, max_size=3), st.integers(), st.text())
def test_the_game_reads_any_replay_that_it_wrote(players, seed, board):
    replay = played(players, seed, board=board).replay()
    assert read(replay_bytes(replay)) == replay
