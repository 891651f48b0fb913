import pytest

from tests.needs import program
from tools.xvfb import Desk


@pytest.fixture
def desk(tmp_path):
    program("Xvfb")
    with Desk(tmp_path) as desk:
        yield desk
        assert desk.stop() == 0
    assert [report.read_text() for report in tmp_path.glob("data/errors/*.log")] == []
