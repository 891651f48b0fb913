import os
import subprocess
from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Refusal
from game.games.algoritmi.content.card_file import PICTURE, TEMPLATE, TILE_SIZE, card_bytes, read_card
from game.games.algoritmi.importer import describe_card
from game.games.algoritmi.rules.card import COLOURS, DIFFICULTIES, TYPES, Card, Pair
from tests import needs
from tools.card_template import template

SAMPLE = read_card(TEMPLATE)
AWKWARD = replace(
    SAMPLE,
    name='<Işık> & "お手つき"',
    story="  Two lines,\n\tand a tab. ",
    note="007",
    author="Äijä",
    blocks="take 1 | mirror",
    choose_first=True,
    pairs=(SAMPLE.pairs * 3)[:7],
    points=(0, 1, 2, 3, 4, 5, 99),
)

texts = st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")), max_size=30).filter(str.strip)
balls = st.sampled_from(COLOURS)
columns = st.tuples(*[st.none() | balls] * 4)
pairs = st.builds(Pair, st.tuples(columns, columns), st.tuples(*[balls] * 4))
cards = st.integers(3, 7).flatmap(
    lambda count: st.builds(
        Card,
        number=st.integers(0, 999),
        rule=st.sampled_from([None, "lift"]),
        name=texts,
        difficulty=st.sampled_from(DIFFICULTIES),
        type=st.sampled_from(TYPES),
        explanation=texts,
        pairs=st.tuples(*[pairs] * count),
        points=st.tuples(*[st.integers(0, 9)] * count),
        story=st.none() | texts,
        choose_first=st.booleans(),
    )
)


def qt(program, *arguments):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(arguments[-1].parent)}
    subprocess.run([needs.program(program), *arguments], check=True, env=environment, capture_output=True)


@given(card=cards)
def test_a_written_card_reads_back_unchanged(tmp_path_factory, card):
    path = tmp_path_factory.getbasetemp() / "any name.tmx"
    path.write_bytes(card_bytes(card))
    assert read_card(path) == card


@pytest.mark.parametrize("picture", [str(PICTURE), "missing.png"])
def test_a_card_survives_tiled_with_or_without_its_picture(tmp_path, picture):
    (tmp_path / "ours.tmx").write_bytes(card_bytes(AWKWARD, picture))
    qt("tiled", "--export-map", "tmx", tmp_path / "ours.tmx", tmp_path / "theirs.tmx")
    assert read_card(tmp_path / "theirs.tmx") == AWKWARD


def test_a_card_looks_like_itself_in_tiled(tmp_path):
    qt("tmxrasterizer", TEMPLATE, tmp_path / "card.png")
    picture = pygame.image.load(tmp_path / "card.png")
    seen = [
        tuple(picture.get_at((TILE_SIZE * 3 // 2, y * TILE_SIZE + TILE_SIZE // 2)))[:3] for y in (1, 2, 4)
    ]
    assert SAMPLE.pairs[0].test[0] == ("red", "white", "white", "blue")
    assert seen == [(0xE5, 0x38, 0x2F), (255, 255, 255), (0x24, 0x68, 0xE0)]


def test_the_template_is_current():
    assert TEMPLATE.read_bytes().replace(b"\r\n", b"\n") == template()


def edited(tmp_path, old, new):
    text = card_bytes(SAMPLE).decode()
    assert old in text
    (tmp_path / "card.tmx").write_text(text.replace(old, new, 1), encoding="utf-8")
    return read_card(tmp_path / "card.tmx")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"easy"', '" Easy "'),
        ('name="difficulty"', 'name="Difficulty"'),
        ('2" name="balls"', '2" name="Balls"'),
    ],
)
def test_letter_case_and_spaces_do_not_matter(tmp_path, old, new):
    assert edited(tmp_path, old, new) == SAMPLE


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"algoritmi-card"', '"obake-table"', "kind is 'obake-table'"),
        ('"format" type="int" value="1"', '"format" type="int" value="2"', "newer version"),
        ('"easy"', '"tricky"', "difficulty is 'tricky'.*easy / normal / hard"),
        ('"Headstand"', '" "', "no name"),
        ('"Headstand"', f'"{"x" * 81}"', "name is over 80"),
        ('"101"', '"-1"', "number is '-1'"),
        ('"points" value=""', '"points" value="1, 2"', "points.*each of the 3 tests"),
        ('2" name="balls"', '2" name="mine"', "no tile layer named 'balls'"),
        ("0,3,0,0,5,", "3,3,0,0,5,", "tile 0, 1: this ball is outside"),
        ("0,3,0,0,5,", "0,3,0,0,0,", "tile 4, 1: the answer to test 1 needs four"),
        ("0,3,0,0,5,", "0,8,0,0,5,", "tile 1, 1: .*property colour"),
        ("0,8,8,0,8,", "0,3,8,0,8,", "'paper', tile 1, 1: balls belong on"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, old, new, message):
    with pytest.raises(Refusal, match=f"card.tmx: .*{message}"):
        edited(tmp_path, old, new)


def test_check_says_where_the_template_is_for_a_map_that_is_no_card(tmp_path):
    (tmp_path / "map.tmx").write_bytes(card_bytes(SAMPLE).replace(b'"algoritmi-card"', b'"dungeon"'))
    with pytest.raises(Refusal, match="not a card or a table") as refusal:
        describe_card(tmp_path / "map.tmx")
    assert str(TEMPLATE) in str(refusal.value)


def test_two_tests_are_too_few(tmp_path):
    (tmp_path / "card.tmx").write_bytes(card_bytes(replace(SAMPLE, pairs=SAMPLE.pairs[:2], points=(1, 5))))
    with pytest.raises(Refusal, match="3 to 7 tests, and this has 2"):
        read_card(tmp_path / "card.tmx")
