import pytest

from game.storage.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")
