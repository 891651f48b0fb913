from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.errors import Refusal
from game.core.language import LANGUAGES
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.block_kinds import KINDS
from tests.games.algoritmi.shorthand import card_of, column, columns

EXAMPLES = [
    ("take 2", "rgby/k.w.", "kwww"),
    ("count any both", "r.w./.gb.", "wkkk"),
    ("count any both", "rgby/rgby", "kkkk"),
    ("count red 2", "rrrr/r.gr", "wwkk"),
    ("difference", "r.../.gbb", "wwkk"),
    ("overlay 2", "rgb./y...", "ygbw"),
    ("mask 1", "rgb./y.yy", "rwbw"),
    ("matches", "rgb./rbb.", "rwbw"),
    ("loners", "rg../y.b.", "wgbw"),
    ("mix", "ryr./bbyg", "vgkg"),
    ("zip", ".r../gb.y", "rgby"),
    ("halves 2", "rrgg/bbyy", "bbgg"),
    ("take 1 | mirror", "rgb.", "wbgr"),
    ("take 1 | shift up", "rgby", "gbyr"),
    ("take 1 | shift down", "rgby", "yrgb"),
    ("take 1 | fall", "r.g.", "wwrg"),
    ("take 1 | rise", ".r.g", "rgww"),
    ("take 1 | swap neighbours", "rgby", "gryb"),
    ("take 1 | highest", ".rg.", "wrww"),
    ("take 1 | sort", ".bkr", "rbkw"),
    ("take 1 | invert", "r.wk", "wkkw"),
    ("take 1 | keep red", "rgr.", "rwrw"),
    ("take 1 | paint blue", "rg.k", "bbwb"),
    ("take 1 | recolour white red", "g.wb", "grrb"),
    ("take 1 | trade red blue | mirror", "rbg.", "wgrb"),
]


def _blocks(starts):
    kinds = [name for name, kind in KINDS.items() if kind.starts == starts]
    return st.sampled_from(kinds).flatmap(lambda name: st.sampled_from(blocks.variants(name)))


programs = st.builds(
    lambda start, steps: (start, *steps),
    _blocks(True),
    st.lists(_blocks(False), max_size=blocks.MAX_BLOCKS - 1),
)


@pytest.mark.parametrize(("text", "test", "answer"), EXAMPLES)
def test_a_program_gives_its_answer(text, test, answer):
    assert blocks.run(blocks.parse(text), columns(test)) == column(answer)


def test_every_kind_has_an_example():
    assert {block.kind for text, _, _ in EXAMPLES for block in blocks.parse(text)} == set(KINDS)


def test_the_trace_shows_each_block_s_work():
    trace = blocks.trace(blocks.parse("take 1 | fall | paint red"), columns("g.b."))
    assert trace == [column("gwbw"), column("wwgb"), column("wwrr")]


@given(programs)
def test_a_program_survives_its_text_form(program):
    assert blocks.parse(blocks.to_text(program)) == program


def test_case_spaces_and_american_spelling_do_not_matter():
    assert blocks.to_text(blocks.parse(" TAKE  1|\r\nRecolor red Blue ")) == "take 1 | recolour red blue"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no block named ''"),
        ("take 1 |", "no block named ''"),
        ("print(1)", "no block named 'print"),
        ("take", "take 1/2"),
        ("take 3", "take 1/2"),
        ("take 1 | mirror red", "the block mirror is written"),
        ("mirror", "first block must be"),
        ("take 1 | zip", "zip can only come first"),
        ("take 1" + " | mirror" * 6, "at most 6"),
    ],
)
def test_a_bad_program_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        blocks.parse(text)


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_blocks_read_alike(code):
    labels = [blocks.label(block, code) for name in KINDS for block in blocks.variants(name)]
    assert len(set(labels)) == len(labels)


def test_an_explanation_comes_from_the_blocks_unless_the_author_wrote_one():
    card = card_of("", blocks="take 2 | mirror")
    assert blocks.explanation(card) == "Take column 2. Turn it upside down."
    assert blocks.explanation(replace(card, explanation="My {own} words")) == "My {own} words"
    assert blocks.explanation(replace(card, blocks="nonsense", explanation="Mine")) == "Mine"


@pytest.mark.parametrize(
    ("text", "name"),
    [("zip | mirror", "position"), ("zip | sort", "colour"), ("difference | sort", "arithmetic")],
)
def test_a_program_has_a_type(text, name):
    assert blocks.type_of(blocks.parse(text)) == name
