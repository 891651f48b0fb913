import pytest

from game.core.errors import Refusal
from game.core.paths import LEVELS
from game.games.obake.content.table import read_table, table_for
from game.games.obake.rules.decks import DECKS
from game.storage import tiled


def test_each_deck_has_its_own_table():
    tables = [table_for(deck) for deck in DECKS.values()]
    assert [table.backdrop for table in tables] == ["bathhouse", "cellar", "tower"]
    assert [tuple(table.plinths) for table in tables] == [deck.pieces for deck in DECKS.values()]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('value="obake-table"', 'value="chair"', "'kind' must be"),
        ('type="int" value="1"', 'type="int" value="2"', "newer version"),
        ('name="version"', 'name="edition"', "'version' must be"),
        ('value="bath"', 'value="attic"', "'deck' must be"),
        ('value="bathhouse"', 'value="../icons/star"', "'backdrop' must be"),
        ('name="frog"', 'name="toad"', "must be named one of"),
        ('name="frog"', 'name="bath"', "a second 'plinth'"),
        ('type="pot"', 'type="vase"', "no 'pot' object"),
        ('name="8" type="seat"', 'name="8"', "no 'seat' object named '8'"),
        ('type="card" x="610"', 'type="card" x="1610"', "outside the screen"),
        ('type="card"', 'type="card" rotation="5"', "upright rectangle"),
        ('name="ghost" type="plinth" x="380"', 'name="ghost" type="plinth" x="900"', "left of 'towel'"),
    ],
)
def test_a_faulty_table_is_refused_by_name(tmp_path, old, new, fault):
    path = tmp_path / "table.tmx"
    path.write_text((LEVELS / "obake/bath.tmx").read_text().replace(old, new))
    with pytest.raises(Refusal, match=f"table.tmx: .*{fault}"):
        read_table(tiled.load(path))
