import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.core.match import Seat
from game.storage.settings import Settings
from game.storage.store import Store
from tests.fuzz import altered, scratched

SAMPLE = (Path(__file__).parent.parent / "samples" / "version-1" / "settings.json").read_bytes()
SEAT = {"name": "Fox", "avatar": 0, "handicap_ms": 0}


def opened(folder, content):
    (folder / "settings.json").write_bytes(content)
    return Store(folder)


def test_looking_creates_nothing(tmp_path):
    store = Store(tmp_path / "data")
    assert (store.settings, store.history()) == (Settings(), [])
    store.save_settings()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_edited_by_hand_is_read(tmp_path, encoding):
    text = '\r\n{\r\n\t"version": 1,\r\n\r\n\t"language": "FI", "note": "yö"\r\n}\r\n'
    store = opened(tmp_path, text.encode(encoding))
    assert (store.settings, store.take_warnings()) == (Settings(language="fi"), [])


@pytest.mark.parametrize("name", ["\"'\\", "{0} {name} %s", "'; DROP TABLE x", "おばけ 👻"])
def test_a_name_is_remembered_as_typed(tmp_path, name):
    store = Store(tmp_path)
    store.settings.people.append(Seat(name))
    store.save_settings()
    assert Store(tmp_path).settings.people == [Seat(name)]


@pytest.mark.parametrize(
    "wrong",
    [
        {"language": "xx"},
        {"fullscreen": 1},
        {"music_volume": 11},
        {"effects_volume": -1},
        {"effects_volume": True},
        {"lessons_seen": [1]},
        {"options": {"obake": []}},
        {"seats": {"obake": 3}},
        {"people": [SEAT] * 9},
        *({"people": [SEAT | {"name": name}]} for name in ("x" * 17, "a\nb", "\0", "\x1b[2J", "\udce9")),
        {"people": [SEAT | {"avatar": 8}]},
        {"people": [SEAT | {"bot": "genius"}]},
        {"people": [SEAT | {"handicap_ms": 3001}]},
        {"people": [SEAT | {"control": "mouse"}]},
        {"keys": {"one": [["key:4"]] * 8}},
        {"keys": {"one": [["pad0:a"], ["key:4"]]}},
    ],
)
def test_damaged_settings_are_set_aside_and_the_player_is_told(tmp_path, wrong):
    content = json.dumps({"version": 1, **wrong}).encode()
    store = opened(tmp_path, content)
    assert store.settings == Settings()
    store.settings.music_volume = 1
    store.save_settings()
    assert store.take_warnings() == ["settings.json was damaged. It is kept as settings.json.damaged-1."]
    assert (tmp_path / "settings.json.damaged-1").read_bytes() == content
    assert Store(tmp_path).settings.music_volume == 1


def test_damage_done_while_playing_is_set_aside_and_the_settings_in_use_are_saved(tmp_path):
    store = opened(tmp_path, SAMPLE)
    store.settings.music_volume = 1
    (tmp_path / "settings.json").write_text("oops")
    store.save_settings()
    assert (tmp_path / "settings.json.damaged-1").read_text() == "oops"
    assert Store(tmp_path).settings == store.settings


def test_newer_settings_are_left_untouched(tmp_path):
    content = b'{"version": 2, "music_volume": "loud"}'
    store = opened(tmp_path, content)
    store.settings.music_volume = 1
    store.save_settings()
    assert [path.read_bytes() for path in tmp_path.glob("settings*")] == [content]
    (warning,) = store.take_warnings()
    assert "newer version" in warning


def test_two_copies_keep_each_others_changes(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    one.settings.language, other.settings.colour_aid = "ja", True
    one.save_settings()
    other.save_settings()
    assert Store(tmp_path).settings == Settings(language="ja", colour_aid=True)


@settings(max_examples=200)
@given(scratched(SAMPLE) | altered(json.loads(SAMPLE)).map(lambda document: json.dumps(document).encode()))
def test_any_settings_file_is_read_whole_or_kept_with_a_warning(content):
    with tempfile.TemporaryDirectory() as name:
        store = opened(Path(name), content)
        store.settings.lessons_seen.append("new")
        store.save_settings()
        if store.take_warnings():
            assert content in [path.read_bytes() for path in store.folder.glob("settings*")]
        else:
            assert Store(store.folder).settings == store.settings
