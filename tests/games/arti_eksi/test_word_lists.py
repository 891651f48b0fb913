import unicodedata
from itertools import product

import pytest

from game.core.errors import Refusal
from game.games.arti_eksi.content import word_lists
from game.games.arti_eksi.content.variant import import_list
from game.games.arti_eksi.content.word_lists import LIMIT, SHIPPED, describe_list, list_file, load_words
from game.games.arti_eksi.mode import DUEL
from game.games.arti_eksi.rules.options import DuelOptions
from game.storage.store import Store

CLEAN = "ağaç\nkilo\nışık\n"
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "windows-1254": CLEAN.encode("cp1254"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "capitals": "AĞAÇ\nKİLO\nIŞIK".encode(),
    "decomposed": unicodedata.normalize("NFD", "AĞAÇ\nKİLO\nIŞIK").encode(),
    "blanks and duplicates": "\n\n ağaç \n\nkilo\t\nKilo\nışık\n\n".encode(),
    "other lengths": "su\nağaç\nkilo\nkelebek\nışık\nkalem\n".encode(),
    "a spreadsheet's row": '"ağaç";"kilo";"ışık"'.encode(),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_list_as_people_save_it(tmp_path, content):
    (path := tmp_path / "list.txt").write_bytes(content)
    words = load_words(str(path), 4)
    assert (words.language, tuple(words.guesses)) == ("tr", ("ağaç", "kilo", "ışık"))


def test_a_list_in_another_language(tmp_path):
    (path := tmp_path / "suomi.txt").write_text("KÄSI\npöly\nVIHI\n", "utf-8")
    words = load_words(str(path), 4)
    assert tuple(words.guesses) == ("käsi", "pöly", "vihi")
    assert set(words.alphabet) == set("käsipölyvh")
    assert describe_list(path) == "word list, 3 words of 4 letters"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "at least two words"),
        (b"1234\n5678\n", "at least two words"),
        (b"apple\nlemon\n", "choose the length 5"),
        (bytes(range(256)) + bytes(9), "not plain text"),
        (None, "over the limit"),
    ],
)
def test_an_unusable_list_is_refused_with_the_reason(tmp_path, content, reason):
    (path := tmp_path / "list.txt").write_bytes(b"a" * (LIMIT + 1) if content is None else content)
    with pytest.raises(Refusal, match=reason):
        load_words(str(path), 4)


def test_a_long_list_loses_no_word_between_batches(tmp_path):
    words = ["".join(letters) for letters in product("abcdefghj", repeat=5)]
    (path := tmp_path / "list.txt").write_text(",".join(words[::-1] + words))
    loaded = load_words(str(path), 5)
    assert loaded.guesses[:] == words
    assert loaded.read("JJJJJ") == "jjjjj"
    with pytest.raises(Refusal, match="not in the list"):
        loaded.read("zzzzz")


def test_a_changed_list_is_read_again(tmp_path):
    (path := tmp_path / "list.txt").write_text("frog\ntoad\n")
    assert len(load_words(str(path), 4).guesses) == 2
    path.write_text("frog\ntoad\nnewt\n")
    assert len(load_words(str(path), 4).guesses) == 3


def test_imported_lists_reach_the_menu_and_overwrite_nothing(tmp_path):
    store, path = Store(tmp_path / "data"), tmp_path / "pets.txt"
    for content in ("frog\ntoad\n", "frog\ntoad\n", "horse\nmouse\n"):
        path.write_text(content)
        assert "pets" in import_list(path, store)
    (store.folder / "words" / "broken.txt").write_text("?")
    kinds = DUEL.menu(DUEL.defaults, (), store)[0].choices
    assert [choice.label for choice in kinds[-2:]] == ["pets 2", "pets"]
    assert "broken.txt" in store.take_warnings()[0]
    lengths = DUEL.menu(DuelOptions(words=kinds[-2].value), (), store)[1].choices
    assert [choice.value for choice in lengths] == [5]


def test_a_bad_list_is_not_imported(tmp_path):
    (path := tmp_path / "notes.txt").write_text("a shopping list")
    with pytest.raises(Refusal, match="at least two words"):
        import_list(path, Store(tmp_path / "data"))
    assert not (tmp_path / "data").exists()


def test_unchanged_lists_are_read_once_however_many(tmp_path, monkeypatch):
    read, read_bytes = [], word_lists.read_bytes
    monkeypatch.setattr(word_lists, "read_bytes", lambda *given: read.append(given[0]) or read_bytes(*given))
    store = Store(tmp_path)
    (tmp_path / "words").mkdir()
    for number in range(60):
        (tmp_path / "words" / f"{number}.csv").write_text("frog\ntoad\n" if number else "?")
    for _again in range(3):
        DUEL.menu(DUEL.defaults, (), store)
    assert len(read) == len(set(read)) == 60


@pytest.mark.parametrize("pattern", ["{}\n", "{},1\n", '["{}"],', "{} "])
def test_a_long_list_is_read_in_slices_with_progress(tmp_path, pattern):
    (path := tmp_path / "list.txt").write_text(
        "".join(map(pattern.format, map("".join, product("abcdefg", repeat=5))))
    )
    file = list_file(path)
    shares = [file.progress for _slice in file.read()]
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert len({round(share, 1) for share in shares}) > 8
    assert len(file.outcome.by_length[5].guesses) == 7**5


def test_players_may_guess_everyday_words_that_bots_do_not():
    words = load_words("en", 5)
    for word in ("donut", "intro", "admin", "pinky", "snuck", "emoji", "vlogs", "cafes"):
        assert words.read(word.upper()) == word
    assert not words.extras.intersection(words.guesses)
    with pytest.raises(Refusal, match="more common"):
        words.read_secret("snuck")


@pytest.mark.parametrize("length", [4, 5])
@pytest.mark.parametrize("language", SHIPPED)
def test_every_shipped_word_can_be_typed_on_the_keypad(language, length):
    words = load_words(language, length)
    assert len(words.secrets) > 300
    assert set(words.secrets) < set(words.guesses)
    assert set("".join(words.guesses) + "".join(words.extras)) == set(words.alphabet)


def test_finnish_and_japanese_are_typed_as_their_writers_type_them():
    assert load_words("fi", 5).read_secret("PÖYTÄ") == "pöytä"
    assert load_words("ja", 4).read_secret("ラーメン") == "らーめん"


def test_the_menu_offers_long_lists_without_reading_them(tmp_path):
    (tmp_path / "words").mkdir()
    (path := tmp_path / "words" / "long.txt").write_text("frog\ntoad\n" * 20_000)
    for options in (DUEL.defaults, DuelOptions(words=str(path))):
        assert DUEL.menu(options, (), Store(tmp_path))[0].choices[-1].label == "long"
    assert list_file(path).outcome is None
