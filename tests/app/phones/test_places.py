import re

from game.app import catalogue
from game.core.paths import ASSETS
from tests.program import ROOT


def test_every_place_that_a_scene_names_has_a_picture():
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    named = set(re.findall(r'\bplace(?:: str)?(?:, self\.\w+)? = "(\w+)"', sources))
    places = named | {mode.place for mode in catalogue.modes().values()}
    assert "stage" in named and places <= {path.stem for path in (ASSETS / "art/places").glob("*.svg")}
