import sqlite3
from contextlib import closing, contextmanager

from game.core.record import Record
from game.storage.lock import locked
from game.storage.store import Store


def is_locked(folder):
    with closing(sqlite3.connect(folder / ".lock", timeout=0)) as other:
        try:
            other.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


def test_the_lock_is_held_until_the_outermost_turn_ends(tmp_path):
    with locked(tmp_path):
        with locked(tmp_path):
            assert is_locked(tmp_path)
        assert is_locked(tmp_path)
    assert not is_locked(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b""]


def test_a_damaged_lock_does_not_stop_saving(tmp_path):
    (tmp_path / ".lock").write_text("junk" * 99)
    store = Store(tmp_path)
    store.settings.language = "fi"
    store.save_settings()
    assert Store(tmp_path).settings.language == "fi"


def another_copy_goes_first(monkeypatch, module, work):
    @contextmanager
    def waiting(folder):
        monkeypatch.undo()
        work(Store(folder))
        yield

    monkeypatch.setattr(f"game.storage.{module}.locked", waiting)


def test_records_that_another_copy_has_just_begun_are_not_set_aside(tmp_path, monkeypatch):
    record = Record("toy", "", 5.0, ("Fox",), (3,), (0,), {}, {})
    (tmp_path / "records.sqlite3").write_text("junk" * 99)
    another_copy_goes_first(monkeypatch, "records", lambda other: other.records.add(record))
    assert Store(tmp_path).history() == [record]


def test_nor_are_its_settings(tmp_path, monkeypatch):
    def choose_finnish(other):
        other.settings.language = "fi"
        other.save_settings()

    (tmp_path / "settings.json").write_text("junk")
    another_copy_goes_first(monkeypatch, "documents", choose_finnish)
    assert Store(tmp_path).settings.language == "fi"
