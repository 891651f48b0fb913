import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.record import Alike, Record
from game.storage import database
from game.storage.store import Store
from tests.fuzz import names, plain_json, scratched
from tests.toy_mode import ToySummary, played

SAMPLE = (Path(__file__).parent.parent / "samples" / "version-1" / "records.sqlite3").read_bytes()
RECORD = Record("toy", "", 5.0, ("Fox", "Cat"), (3, 1), (0,), {"rounds": 2}, {"best": [1.5]})


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def tamper(store, statement):
    """Puts the sample in the store, changed by the statement, and gives its bytes."""
    store.records.path.write_bytes(SAMPLE)
    with closing(sqlite3.connect(store.records.path, isolation_level=None)) as connection:
        connection.execute(statement)
    return store.records.path.read_bytes()


def test_history_is_filtered_and_oldest_first(store):
    changes = [{}, {"game": "other"}, {"board": "sprint"}, {"names": ("Cat", "Fox")}, {"finished": False}]
    for number, change in enumerate(changes):
        assert store.records.add(replace(RECORD, ended_at=number, **change))

    def found(*game, **wanted):
        return [record.ended_at for record in store.history(*game, **wanted)]

    assert found() == [0, 1, 2, 3]
    assert found("toy", attempts=True) == [0, 2, 3, 4]
    assert found(board="sprint") == [2]
    assert found(board="") == [0, 1, 3]
    assert found(player="Cat") == [3]
    assert (found(last=2), found(last=0)) == ([2, 3], [])
    assert [record.ended_at for record in store.records.find({}, last=2, skip=1)] == [2, 3]
    assert store.records.count({"game": "toy"}) == 4


@pytest.mark.parametrize(
    "text", ["'; DROP TABLE matches; --", "' OR '1'='1", '"?"', "%", "F_x", "{0}{name}", "a\0b", "007", "fox"]
)
def test_players_text_stays_text(store, text):
    record = replace(RECORD, board=text, names=(text, text), options={text: text}, summary={text: text})
    store.records.add(RECORD)
    store.records.add(record)
    assert store.history(player=text) == store.history(board=text) == [record]
    assert store.history() == [RECORD, record]


def test_a_board_named_after_a_file_that_is_not_utf8_costs_no_records(store):
    store.records.add(RECORD)
    assert store.records.add(replace(RECORD, board="caf\udce9.txt"))
    assert len(store.history(board="caf\udce9.txt")) == 1
    assert (len(store.history()), store.take_warnings()) == (2, [])


def assert_set_aside(store, content, first):
    if first == "read":
        assert store.history(attempts=True) == []
    assert store.records.add(RECORD)
    assert store.history() == [RECORD]
    assert store.take_warnings() == ["records.sqlite3 was damaged. It is kept as records.sqlite3.damaged-1."]
    assert (store.folder / "records.sqlite3.damaged-1").read_bytes() == content


@pytest.mark.parametrize("first", ["read", "write"])
@pytest.mark.parametrize(
    "content",
    [b"not a database" * 20, SAMPLE[:4200], SAMPLE[:4096] + bytes(len(SAMPLE) - 4096)],
    ids=["text", "cut short", "zeroed"],
)
def test_a_damaged_file_is_set_aside(store, content, first):
    store.records.path.write_bytes(content)
    assert_set_aside(store, content, first)


@pytest.mark.parametrize(
    "change",
    [
        "result = 'oops'",
        "result = '7'",
        """result = '[["Fox"], [1, 2], [], {}]'""",
        """result = '[["Fox"], ["1"], [], {}]'""",
        """result = '[["Fox"], [1], [1], {}]'""",
        """result = '[["Fox"], [1], [0], []]'""",
        "result = '[[], [], [], {}]'",
        """result = '[["Fox"], [5.0], [0], {}]'""",
        "ended_at = -1",
        "ended_at = 'noon'",
        "replay = x'ff'",
        "summary = CAST(x'ff' AS TEXT)",
        "summary = 'null'",
        "summary = replace(hex(zeroblob(99999)), '0', '[')",
        "ended_at = 1e300",
        "game = x'00'",
        "game = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_row_that_no_screen_could_show_is_skipped_and_told_once(store, change):
    content = tamper(store, f"UPDATE matches SET {change} WHERE id = 2")
    assert [record.game for record in store.history(attempts=True)] == ["obake"]
    assert store.take_warnings() == ["records.sqlite3: 1 damaged record is skipped (row 2)."]
    assert [record.game for record in store.history(attempts=True, last=1)] == ["obake"]
    assert store.take_warnings() == []
    assert [path.read_bytes() for path in store.folder.glob("records*")] == [content]


def test_a_wrong_query_is_not_taken_for_damage(store):
    store.records.add(RECORD)
    assert store.records.select("colour", {}, tuple) == []
    assert store.history() == [RECORD]
    assert store.take_warnings() == [f"{store.records.path}: no such column: colour"]


@pytest.mark.parametrize("change", ["ALTER TABLE matches RENAME TO other", "PRAGMA user_version = 0"])
def test_a_file_whose_table_is_not_ours_is_replaced_and_its_rows_are_kept(store, change):
    tamper(store, change)
    assert store.records.add(RECORD)
    assert [record.game for record in store.history(attempts=True)] == ["obake", "arti-eksi", "toy"]


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    """A hundred records, some longer than a page, and their file."""
    store = Store(tmp_path_factory.mktemp("many"))
    kept = [
        replace(RECORD, ended_at=at, summary={"long": "x" * (200 if at % 20 else 9000)}) for at in range(100)
    ]
    for record in kept:
        store.records.add(record)
    return kept, store.records.path.read_bytes()


def zeroed(content, page):
    return content[: page * 4096] + bytes(4096) + content[(page + 1) * 4096 :]


@pytest.mark.parametrize(
    ("damage", "fewest"),
    [
        (lambda content: zeroed(content, 0), 100),
        (lambda content: zeroed(content, 1), 100),
        (lambda content: zeroed(content, 5), 80),
        (lambda content: content[: len(content) // 2], 35),
    ],
    ids=["header", "root", "rows", "cut short"],
)
def test_the_readable_rows_of_a_damaged_file_are_rescued(store, many, damage, fewest):
    kept, content = many
    store.records.path.write_bytes(damage(content))
    found = store.history()
    assert found == [record for record in kept if record in found]
    assert len(found) >= fewest
    assert store.take_warnings()[1] == f"{len(found)} records were rescued from records.sqlite3.damaged-1."
    again = Store(store.folder)
    assert (again.history(), again.take_warnings()) == (found, [])


def test_files_set_aside_earlier_are_rescued_in_order_and_without_duplicates(store):
    newest = replace(RECORD, ended_at=1.8e9)
    bad = tamper(store, "UPDATE matches SET ended_at = -1 WHERE id = 1")
    store.records.path.unlink()
    store.records.add(newest)
    for number, content in enumerate([bad, SAMPLE, SAMPLE], 1):
        (store.folder / f"records.sqlite3.damaged-{number}").write_bytes(content)
    later = Store(store.folder)
    assert [record.game for record in later.history(attempts=True)] == ["obake", "arti-eksi", "toy"]
    assert later.take_warnings() == [
        f"1 record was rescued from records.sqlite3.damaged-{n}." for n in (1, 2)
    ]


def test_summaries_are_grouped_and_follow_the_file(store):
    for at, rounds in enumerate([2, 1, 2, "many", 2]):
        store.records.add(replace(RECORD, ended_at=at, summary={"rounds": rounds}, finished=at < 4))
    store.records.add(replace(RECORD, game="other", summary={"rounds": 2}))
    once = Alike(RECORD.names, ToySummary(1), 1, 1, 1)
    assert store.summaries("toy", ToySummary) == [Alike(RECORD.names, ToySummary(2), 3, 0, 4), once]
    Store(store.folder).records.add(replace(RECORD, ended_at=9, summary={"rounds": 2}), replacing=4)
    assert store.summaries("toy", ToySummary) == [Alike(RECORD.names, ToySummary(2), 3, 0, 9), once]
    assert store.take_warnings() == []


@pytest.mark.parametrize("clock", [-5.0, 1e12])
def test_a_match_played_under_a_wrong_clock_can_be_read(store, monkeypatch, clock):
    monkeypatch.setattr("time.time", lambda: clock)
    assert [store.keep(played())] == store.history()


@given(
    st.lists(st.tuples(names, st.integers()), min_size=1, max_size=8),
    st.text(),
    st.dictionaries(st.text(), plain_json, max_size=3),
)
def test_the_game_reads_any_record_that_it_wrote(players, board, facts):
    players, scores = zip(*players, strict=True)
    record = replace(RECORD, names=players, scores=scores, board=board, options=facts, summary=facts)
    with tempfile.TemporaryDirectory() as name:
        store = Store(Path(name))
        assert store.records.add(record)
        assert (store.history(), store.take_warnings()) == ([record], [])


def test_newer_records_are_left_untouched(store):
    content = tamper(store, "PRAGMA user_version = 99")
    assert store.history() == []
    assert not store.records.add(RECORD)
    assert [path.read_bytes() for path in store.folder.glob("records*")] == [content]
    (warning,) = store.take_warnings()
    assert "newer version" in warning


def test_an_empty_file_left_by_a_kill_is_used(store):
    store.records.path.touch()
    assert store.history() == []
    store.records.add(RECORD)
    assert (store.history(), store.take_warnings()) == ([RECORD], [])


def test_a_later_release_can_migrate_the_file(store, monkeypatch):
    store.records.add(RECORD)
    later = (*database.MIGRATIONS, ("UPDATE matches SET game = game || '!'",))
    monkeypatch.setattr(database, "MIGRATIONS", later)
    assert store.history() == store.history() == [replace(RECORD, game="toy!")]


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = 1", "readonly"), ("max_page_count = 1", "disk is full")]
)
def test_a_full_or_read_only_disk_is_not_taken_for_damage(store, monkeypatch, pragma, cause):
    store.records.add(RECORD)
    connect = sqlite3.connect

    def hampered(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", hampered)
    assert not store.records.add(replace(RECORD, summary={"long": "x" * 20_000}))
    assert store.history() == [RECORD]
    (warning,) = store.take_warnings()
    assert warning.startswith("Cannot save")
    assert cause in warning


@settings(max_examples=200)
@given(scratched(SAMPLE))
def test_any_records_file_gives_sound_records_or_is_kept_with_a_warning(content):
    with tempfile.TemporaryDirectory() as name:
        store = Store(Path(name))
        store.records.path.write_bytes(content)
        for record in store.history(attempts=True):
            assert len(record.names) == len(record.scores)
            assert datetime.fromtimestamp(record.ended_at).year >= 1969
        assert content in [path.read_bytes() for path in store.folder.glob("records*")]
        assert store.records.path.exists() or store.take_warnings()
