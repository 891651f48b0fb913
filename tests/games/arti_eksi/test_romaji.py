import pytest

from game.games.arti_eksi.rules import romaji
from game.games.arti_eksi.rules.codes import ALPHABETS


@pytest.mark.parametrize(
    ("typed", "kana", "waiting"),
    [
        ("himawari", "ひまわり", ""),
        ("gakkou", "がっこう", ""),
        ("ra-menn", "らーめん", ""),
        ("ra-men", "らーめ", "n"),
        ("tanpopo", "たんぽぽ", ""),
        ("tempura", "てんぷら", ""),
        ("matcha", "まっちゃ", ""),
        ("kin'yuu", "きんゆう", ""),
        ("syashinky", "しゃしん", "ky"),
        ("qきa", "qきあ", ""),
    ],
)
def test_latin_letters_spell_kana(typed, kana, waiting):
    assert romaji.to_kana(typed) == (kana, waiting)


def test_every_kana_can_be_typed():
    assert set(ALPHABETS["ja"]) <= {romaji.to_kana(spelling)[0] for spelling in romaji._KANA}
