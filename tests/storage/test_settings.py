import json
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.controls import Key
from game.core.language import LANGUAGES
from game.core.match import Seat
from game.storage.settings import Settings
from game.storage.store import Store
from tests.fuzz import altered, names, plain_json, scratched, seats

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


@pytest.mark.parametrize(
    "name", ["\"'\\", "{0} {name} %s", "'; DROP TABLE x", "おばけ 👻", "👩\u200d🚀\u3000", "\u0958" * 16]
)
def test_a_name_is_remembered_as_typed(tmp_path, name):
    store = Store(tmp_path)
    store.settings.people.append(Seat(name))
    store.save_settings()
    assert Store(tmp_path).settings.people == [Seat(name)]


def assert_mended(folder, content, expected, place):
    store = opened(folder, content)
    assert store.settings == expected
    assert store.take_warnings() == [
        f"settings.json has a mistake at {place}. The rest of it was read."
        " The original is kept as settings.json.damaged-1."
    ]
    assert (folder / "settings.json.damaged-1").read_bytes() == content
    again = Store(folder)
    assert (again.settings, again.take_warnings()) == (expected, [])
    store.settings.music_volume = 1
    store.save_settings()
    assert Store(folder).settings == replace(expected, music_volume=1)


FOX, CAT = Seat("Fox"), Seat("Cat", avatar=7)
SOUND = {"name": "Cat", "avatar": 7}
BAD_NAMES = ("x" * 17, "a\nb", "\0", "\x1b[2J", "\udce9")


@pytest.mark.parametrize(
    ("wrong", "kept", "place"),
    [
        ({"language": "xx"}, {}, "language"),
        ({"fullscreen": 1}, {}, "fullscreen"),
        ({"music_volume": 11}, {}, "music_volume"),
        ({"effects_volume": -1}, {}, "effects_volume"),
        ({"effects_volume": True}, {}, "effects_volume"),
        ({"effects_volume": "3"}, {"effects_volume": 3}, "effects_volume"),
        ({"effects_volume": 3.0}, {"effects_volume": 3}, "effects_volume"),
        ({"effects_volume": 3.5}, {}, "effects_volume"),
        ({"fullscreen": "True"}, {"fullscreen": True}, "fullscreen"),
        ({"people": [{"name": "Fox", "bot": " Hard"}]}, {"people": [Seat("Fox", "hard")]}, "people.bot"),
        ({"version": "one"}, {}, "version"),
        ({"lessons_seen": ["a", 1, "b", None]}, {"lessons_seen": ["a", "b"]}, "lessons_seen"),
        ({"lessons_seen": [1] * 9999}, {}, "lessons_seen"),
        ({"options": {"obake": [], "toy": {"a": 1}}}, {"options": {"toy": {"a": 1}}}, "options.obake"),
        ({"seats": {"obake": 3, "toy": [SOUND]}}, {"seats": {"toy": [CAT]}}, "seats.obake"),
        ({"seats": {"toy": [{"name": "\0"}, SOUND]}}, {"seats": {"toy": [CAT]}}, "seats.toy.name"),
        ({"people": [SEAT] * 9}, {"people": [FOX] * 8}, "people"),
        *(({"people": [{"name": name}, SOUND]}, {"people": [CAT]}, "people.name") for name in BAD_NAMES),
        ({"people": [{"name": 7}, SOUND]}, {"people": [CAT]}, "people.name"),
        *(
            ({"people": [SEAT | {field: value}, SOUND]}, {"people": [FOX, CAT]}, f"people.{field}")
            for field, value in {
                "avatar": 8,
                "bot": "genius",
                "handicap_ms": 3001,
                "control": "mouse",
            }.items()
        ),
        ({"keys": {"one": [["key:4"]] * 8, "two": [["key:4"]]}}, {"keys": {"two": [[Key(4)]]}}, "keys.one"),
        ({"keys": {"one": [["pad0:a"], ["key:4"]]}}, {"keys": {"one": [[], [Key(4)]]}}, "keys.one"),
        ({"music_volume": 11, "fullscreen": "no"}, {}, 'fullscreen", "music_volume'),
    ],
)
def test_a_wrong_value_costs_only_itself_and_is_named(tmp_path, wrong, kept, place):
    content = json.dumps({"version": 1, "colour_aid": True, **wrong}).encode()
    assert_mended(tmp_path, content, Settings(colour_aid=True, **kept), f'"{place}"')


TYPED = """{
  "version": 1,
  "language": "fi",
  "people": [{"name": "A, // b: ]", "avatar": 2}],
  "colour_aid": true,
  "music_volume": 10
}"""
MEANT = Settings(language="fi", people=[Seat("A, // b: ]", avatar=2)], colour_aid=True, music_volume=10)


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
@pytest.mark.parametrize(
    ("right", "typed", "line"),
    [
        ("10\n", "10,\n", 6),
        ("2}]", "2,},]", 4),
        ('"fi",', '"fi",,', 3),
        ('"fi",', '"fi"', 4),
        ('"fi",', '"fi", // or "tr": {', 3),
        ('"fi",', '"fi", # mine', 3),
        ('"fi",', '/* "tr",\n */ "fi",', 3),
        ('"fi"', "fi", 3),
        ('"fi"', "'fi'", 3),
        ('"language": "fi"', "“language”: “fi”", 3),
        ('"colour_aid"', "colour_aid", 5),
        ("true", "True", 5),
        ("2}]", "2}", 5),
        ("10\n}", "10\n}}", 7),
        ("{\n", "// My settings\n{\n", 1),
    ],
)
def test_a_slip_in_an_editor_loses_nothing(tmp_path, encoding, line_end, right, typed, line):
    content = TYPED.replace(right, typed).replace("\n", line_end).encode(encoding)
    assert_mended(tmp_path, content, MEANT, f"line {line}")


def test_a_file_that_was_cut_short_keeps_its_whole_values(tmp_path):
    assert_mended(tmp_path, TYPED[:-3].encode(), replace(MEANT, music_volume=7), "line 6")


def test_an_older_encoding_spoils_only_its_own_letters(tmp_path):
    content = TYPED.replace("A, // b: ]", "Yö").encode("cp1252")
    assert_mended(tmp_path, content, replace(MEANT, people=[Seat("Y\ufffd", avatar=2)]), "line 4")


@pytest.mark.parametrize("content", [b"", b"oops", bytes(99), b"[1]"])
def test_a_file_with_nothing_to_read_is_set_aside(tmp_path, content):
    store = opened(tmp_path, content)
    assert store.settings == Settings()
    (warning,) = store.take_warnings()
    assert warning.startswith("settings.json was damaged. It is kept as settings.json.damaged-1.")
    assert (tmp_path / "settings.json.damaged-1").read_bytes() == content


@given(
    st.builds(
        Settings,
        language=st.sampled_from(["", *LANGUAGES]),
        fullscreen=st.booleans(),
        music_volume=st.integers(0, 10),
        keys=st.dictionaries(
            names, st.lists(st.builds(Key, st.integers(0, 511)), unique=True).map(lambda keys: [keys])
        ),
        lessons_seen=st.lists(st.text()),
        people=st.lists(seats, max_size=8),
        seats=st.dictionaries(names, st.lists(seats, max_size=8), max_size=2),
        options=st.dictionaries(names, st.dictionaries(st.text(), plain_json, max_size=2), max_size=2),
    )
)
def test_the_game_reads_any_settings_that_it_wrote(chosen):
    with tempfile.TemporaryDirectory() as name:
        store, again = Store(Path(name)), Store(Path(name))
        vars(store.settings).update(vars(chosen))
        store.save_settings()
        assert (again.settings, again.take_warnings()) == (chosen, [])


def test_damage_done_while_playing_is_set_aside_and_the_settings_in_use_are_saved(tmp_path):
    store = opened(tmp_path, SAMPLE)
    store.settings.music_volume = 1
    (tmp_path / "settings.json").write_text("oops")
    store.save_settings()
    assert (tmp_path / "settings.json.damaged-1").read_text() == "oops"
    assert Store(tmp_path).settings == store.settings


@pytest.mark.parametrize("content", [b'{"version": 2, "music_volume": "loud"}', b'{"version": 2,}'])
def test_newer_settings_are_left_untouched(tmp_path, content):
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
        if warnings := store.take_warnings():
            assert content in [path.read_bytes() for path in store.folder.glob("settings*")]
        assert Store(store.folder).settings == store.settings or "newer" in warnings[0]
