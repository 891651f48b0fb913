"""The tool that remakes the manual's pictures."""

import pytest
from PIL import Image

from tests.program import ROOT
from tools import pictures


def test_it_knows_every_picture_of_the_manual():
    pages = [page for screens in pictures.PICTURES.values() for page in screens.values()]
    assert sorted(pages) == sorted(path.stem for path in (ROOT / "docs").glob("*.png"))


def test_it_saves_a_screen_under_the_name_of_its_page(tmp_path):
    pictures.remake("obake", tmp_path)
    with Image.open(tmp_path / "obake-catch.png") as picture:
        assert picture.size == pictures.SIZE and len(picture.getcolors()) > 100


def test_a_screen_that_a_tour_has_lost_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(pictures, "visit", lambda *_tour: (stop for stop in [("other", None)]))
    with pytest.raises(SystemExit, match="obake has no screen named basic"):
        pictures.remake("obake", tmp_path)
