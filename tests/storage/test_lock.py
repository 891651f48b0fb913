from contextlib import contextmanager

from filelock import FileLock, Timeout

from game.core.record import Record
from game.storage.lock import locked
from game.storage.store import Store
from tests.toy_mode import played


def is_locked(folder):
    try:
        with FileLock(folder / ".lock", blocking=False):
            return False
    except Timeout:
        return True


def test_nothing_is_changed_while_a_frozen_copy_holds_the_lock(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.lock.PATIENCE_S", 0.01)
    store = Store(tmp_path)
    store.settings.language = "fi"
    with FileLock(tmp_path / ".lock"):
        store.save_settings()
        assert store.keep(played()).replay is None
    assert (Store(tmp_path).settings.language, store.history()) == ("", [])
    assert store.take_warnings() == ["Cannot save: another copy of the game is using the data folder"]
    store.save_settings()
    assert Store(tmp_path).settings.language == "fi"


def test_the_lock_is_held_until_the_outermost_turn_ends(tmp_path):
    with locked(tmp_path):
        with locked(tmp_path):
            assert is_locked(tmp_path)
        assert is_locked(tmp_path)
    assert not is_locked(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] in ([], [b""])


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
    another_copy_goes_first(monkeypatch, "database", lambda other: other.records.add(record))
    assert Store(tmp_path).history() == [record]


def test_nor_are_its_settings(tmp_path, monkeypatch):
    def choose_finnish(other):
        other.settings.language = "fi"
        other.save_settings()

    (tmp_path / "settings.json").write_text("junk")
    another_copy_goes_first(monkeypatch, "documents", choose_finnish)
    assert Store(tmp_path).settings.language == "fi"
