"""Word lists in the forms and encodings that people have them."""

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import language
from game.core.errors import Refusal
from game.games.arti_eksi.content.reader.report import Skipped
from game.games.arti_eksi.content.word_lists import describe_list, is_word_list, load_words, read_list
from game.games.arti_eksi.rules.clue import clue_for
from game.games.arti_eksi.rules.codes import Letters
from game.games.arti_eksi.rules.spelling import ANY_LANGUAGE, capitals, fold, letters, written


@pytest.fixture
def saved(tmp_path):
    def save(content, name="list.txt"):
        (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def words_of(path):
    return {word for words in read_list(path).by_length.values() for word in words.guesses}


WORDS = ["lemon", "mango", "peach", "melon"]
LEVELS = ["easy", "hard", "easy", "tough"]


def lines(pattern, top=""):
    rows = enumerate(zip(WORDS, LEVELS, strict=True), 1)
    return top + "".join(
        pattern.format(w=word, W=word.title(), n=n, level=level) + "\n" for n, (word, level) in rows
    )


ENTRIES = [
    *("{w}", "{W}", "{n}. {w}", "{n}) {w}", "({n}) {w}", "{n}.{w}", "{n} {w}", "{n}\t{w}", "{n} - {w}"),
    *(
        "{n}: {w}",
        "#{n} {w}",
        "a) {w}",
        "- {w}",
        "* {w}",
        "• {w}",
        "•\t{w}",
        "・{w}",
        "- [ ] {w}",
        "- **{w}**",
    ),
    *("{w} {n}0", "{w}\t{n}0", "{w},{n}0", "{w}: {n}0", "{w}={n}", "{w} 0.{n}", "   {n}0 {w}", "{w} ({n})"),
    *(
        "{w} (noun)",
        "{w} - a fruit, sweet",
        "{w}: some fruit",
        "{w} = {level}",
        "{n}. {w} – sweet, round thing",
    ),
    *('"{w}",', "'{w}'", "“{w}”", "{w}.", "{w},", "{w}  # {level}", "{w}\n", "{w}/MS", "{w}/12,34 po:noun"),
    *("{w},{level},{n}", "{n};{w};{level}", "{w}\tthe fruit", "{w} noun {n}", "{w}     a sweet fruit"),
]
TITLES = [
    "",
    "My fruit list\n",
    "Fruit\n\n",
    "Fruit:\n",
    "FRUIT\n=====\n",
    "# Fruit\n",
    "Words\n",
    "[fruit]\n",
]


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_word_on_each_line_under_any_title(saved, entry):
    for number, title in enumerate(TITLES):
        assert words_of(saved(lines(entry, title), f"{number}.txt")) == set(WORDS), title


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", ", "    ", " "])
@pytest.mark.parametrize(
    ("header", "row", "column"),
    [
        ("Word,Level", "{w},{level}", "Word"),
        ("word,level", "{w},{level}", "word"),
        ("WORD,LEVEL", "{W},{level}", "WORD"),
        ("Level,Word", "{level},{w}", "Word"),
        ("No,Sana,Taso", "{n},{w},{level}", "Sana"),
        ("Fruit,Price", "{w},{n}", "Fruit"),
        ("Fruit,Taste", "{w},{level}", "Fruit"),
        ("Level,Fruit", "{level},{w}", "Fruit"),
        ('"Word","Level"', '"{w}","{level}"', "Word"),
    ],
)
def test_a_table_gives_its_column_of_words(saved, delimiter, header, row, column):
    for name, top in (("a.csv", ""), ("b.txt", ""), ("c.txt", "Spelling for week one\n\n")):
        path = saved(lines(row, top + header + "\n").replace(",", delimiter), name)
        assert words_of(path) == set(WORDS), name
        counts = delimiter == " " and row == "{w},{n}"  # words with counts, under a title
        assert ("titles or headings" if counts else f'column "{column}"') in describe_list(path), name


FORMS = {
    "one line": "lemon mango peach melon",
    "one line under a title": "Some good fruit\nlemon mango peach melon",
    "one line after a label": "Fruit: lemon, mango, peach, melon.",
    "one numbered line": "1. lemon 2. mango 3. peach 4. melon",
    "commas under a title": "Fruit\nlemon, mango, peach, melon",
    "topics": "Sour: lemon, melon\nSweet: mango, peach",
    "sections": "Sour:\nlemon\nmelon\n\nSweet:\nmango\npeach",
    "rows of words": "lemon,mango\npeach,melon",
    "rows with spaces": "lemon mango\npeach melon",
    "phrases among words": "lemon\nsour grape\nmango\npeach\nmelon",
    "one column": "word\nlemon\nmango\npeach\nmelon",
    "padded title and total": "sep=;\nFruit;\n;\nWord;N\nlemon;1\nmango;2\npeach;3\nmelon;4\nTotal;10",
    "quoted line ends": 'Word,Hint\nlemon,"sour,\nround"\nmango,sweet\npeach,"soft, furry"\nmelon,small',
    "levels with no header": "lemon,easy\nmango,hard\npeach,easy\nmelon,hard",
    "markdown": "|Word|Level|\n|---|---|\n| lemon | easy |\n|mango|hard|\n|peach|easy|\n|melon|easy|",
    "hunspell": "4\n\tfirst\nlemon/MS\nmango\npeach/M\tpo:noun\nmelon",
    "json array": json.dumps(WORDS, indent=1),
    "json with a trailing comma": '["lemon", "mango", "peach", "melon",]',
    "python list": repr(WORDS),
    "json with a title": json.dumps(
        {"title": "Fruit", "tags": ["food", "easy"], "version": 1, "words": WORDS}
    ),
    "json topics": json.dumps({"sour": WORDS[:2], "sweet": WORDS[2:]}),
    "json records": json.dumps([{"level": "easy", "word": word} for word in WORDS]),
    "json records by any name": json.dumps({"data": [{"kind": "food", "text": word} for word in WORDS]}),
    "json lines": "\n".join(json.dumps({"word": word, "level": "hard"}) for word in WORDS),
    "json counts": json.dumps(dict.fromkeys(WORDS, 3)),
    "json meanings": json.dumps({word: {"kind": "food"} for word in WORDS}),
    "json rows": json.dumps([["Level", "Word"], *(["easy", word] for word in WORDS)]),
    "json pairs": json.dumps([[word, 3] for word in WORDS]),
    "json answers and guesses": json.dumps({"answers": WORDS[:2], "guesses": WORDS[2:]}),
    "a damaged byte": "lemon\nmango\npeach\nmelon\nçöğüş-é\n".encode() + b"gr\xffpe",
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_other_forms(saved, content):
    assert words_of(saved(content)) == set(WORDS)


@pytest.mark.parametrize(
    "words", ["word game play", "level plant water", "Lemon Mango Peach", "sums plus less"]
)
@pytest.mark.parametrize("between", ["\n", ", ", " "])
def test_a_first_word_that_only_looks_like_a_heading_is_kept(saved, words, between):
    assert words_of(saved(words.replace(" ", between))) == set(words.lower().split())


def test_the_report_counts_what_was_skipped_and_why(saved):
    path = saved("My own list\nlemon\nLemon\nmango\nplum\nfig\nbanana\nsour grape\nr2d2\n")
    assert read_list(path).report.skipped == {
        Skipped.TITLE: 1,
        Skipped.REPEAT: 1,
        Skipped.ALONE: 1,
        Skipped.LENGTH: 2,
        Skipped.PHRASE: 1,
        Skipped.SIGNS: 1,
    }
    assert "Skipped 7 (" in describe_list(path)
    assert 'with digits or signs: 1, "r2d2"' in describe_list(path)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("This is not a word list at all, just some text.", "more than one word: 2"),
        (b"PK\x03\x04lemon\nmango\n", "not plain text"),
        (b"{\\rtf1 lemon\nmango\npeach}", "not plain text"),
        ("किताब\nपानी\nभारत", "किताब has 3: कि ता ब"),
        ("[" * 100_000 + '"lemon"', "at least two words"),
    ],
    ids=["prose", "zip", "rtf", "short hindi", "deep"],
)
def test_what_is_no_list_is_refused_with_the_reason(saved, content, reason):
    with pytest.raises(Refusal, match=reason):
        read_list(saved(content))


def test_json_is_a_list_unless_the_game_wrote_it(saved):
    assert is_word_list(saved('["lemon", "mango"]', "a.JSON"))
    assert is_word_list(saved('{"version": 2, "words": ["lemon", "mango"]}', "b.json"))
    assert not is_word_list(saved('{"version": 1, "options": {"words": "en"}, "seats": [', "c.json"))
    assert not is_word_list(saved('{"dealt": {"secrets": [["frog", "toad"]]}, "version": 1}', "e.json"))
    assert is_word_list(saved('{"seats": 12, "dealt": 3, "lemon": 9}', "f.json"))
    assert not is_word_list(saved("{}", "d.json"))


OLDER = [
    ("cp1252", "Windows-1252", "kesä yötä käsi sänky"),
    ("cp1252", "Windows-1252", "größe außen süßen"),
    ("cp1252", "Windows-1252", "école forêt élève été"),
    ("mac_roman", "Mac Roman", "kesä yötä käsi sänky"),
    ("cp1254", "Windows-1254", "kapı ağız kuşak ırmak"),
    ("cp1250", "Windows-1250", "łódka książka żaba mąka ręka"),
    ("cp1251", "Windows-1251", "вода книга школа окно"),
    ("koi8_r", "KOI8-R", "вода книга школа окно"),
    ("cp1253", "Windows-1253", "νερό μήλο γάτα σπίτι"),
    ("cp1255", "Windows-1255", "שלום ילדה שולחן תפוח"),
    ("cp1256", "Windows-1256", "كتاب مدرسة حديقة طاولة"),
    ("cp932", "Shift JIS", "あさがお ペンギン くつした"),
    ("euc_jp", "EUC-JP", "あさがお ペンギン くつした"),
    ("iso2022_jp", "ISO-2022-JP", "あさがお ペンギン くつした"),
    ("cp949", "EUC-KR", "대한민국 고등학교 해바라기"),
    ("gb18030", "GB18030", "一心一意 画蛇添足 马到成功 自言自语"),
]


@pytest.mark.parametrize(("encoding", "name", "words"), OLDER)
def test_an_older_encoding_is_read_and_named(saved, encoding, name, words):
    text = words.replace(" ", "\r\n")
    path = saved(text.encode(encoding))
    assert words_of(path) == words_of(saved(text, "unicode.txt"))
    assert f"Read as {name}" in describe_list(path)


def test_an_encoding_in_doubt_says_so_and_follows_the_display_language(saved, monkeypatch):
    content = b"ka\xf0it\nlemon\n"
    assert "but it may be" in describe_list(saved(content))
    monkeypatch.setattr(language, "_current", "tr")
    assert "kağit" in words_of(saved(content, "again.txt"))


@pytest.mark.parametrize(
    ("word", "count", "same"),
    [
        ("größe", 5, "GRÖẞE"),
        ("νερό", 4, "ΝΕΡΟ"),
        ("οδός", 4, "ΟΔΌΣ"),
        ("προϊόν", 6, "ΠΡΟΪΟΝ"),
        ("вода", 4, "ВОДА\u0301"),
        ("שלום", 4, "שָׁלוֹם"),
        ("كتاب", 4, "كِتَـاب"),
        ("समझदार", 5, "\u200fसमझदार"),
        ("नमस्कार", 4, "नमस्कार"),
        ("สวัสดี", 4, "สวัสดี"),
        ("해바라기", 4, unicodedata.normalize("NFD", "해바라기")),
        ("ぺんぎん", 4, "ﾍﾟﾝｷﾞﾝ"),
        ("らーめん", 4, unicodedata.normalize("NFD", "ラーメン")),
        ("დედა", 4, "დედა"),
        ("lemon", 5, "ＬＥＭＯＮ"),
    ],
)
def test_letters_are_counted_as_readers_count_them(word, count, same):
    rules = Letters(count, ANY_LANGUAGE)
    code = rules.read(word)
    assert rules.read(same) == rules.read(capitals(code, ANY_LANGUAGE)) == rules.read(written(code)) == code
    assert len(letters(capitals(code, ANY_LANGUAGE))) == count
    assert clue_for(code, code) == (count, 0)


def test_clues_compare_whole_letters(saved):
    assert clue_for(*(fold(word, ANY_LANGUAGE) for word in ("νερό", "μήλο"))) == (1, 0)
    words = load_words(str(saved("अदालत\nनमस्कार\nसरकार\nपानी")), 4)
    assert clue_for(words.read("नमस्कार"), words.read("सरकार")) == (1, 0)
    assert {"स्का", "का", "दा"} < set(words.alphabet)


def test_a_replay_of_version_1_keeps_its_letters():
    assert [fold(word, "") for word in ("Νερό", "ライオン", "außen")] == ["νερό", "ライオン", "aussen"]


PIECES = [
    "lemon",
    "Word",
    "melon",
    "Total",
    "1",
    "\n",
    "\n",
    ",",
    ";",
    "\t",
    " ",
    '"',
    "[",
    "]",
    "{",
    ":",
    "#",
    "/",
    "ि",
]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode) | st.binary(max_size=40))
def test_any_file_gives_playable_words_or_a_refusal(tmp_path_factory, content):
    (path := tmp_path_factory.mktemp("any") / "list.txt").write_bytes(content)
    try:
        found = read_list(path)
    except Refusal as refusal:
        assert "list.txt" in str(refusal)
    else:
        assert all(words.read(word) == word for words in found.by_length.values() for word in words.guesses)
