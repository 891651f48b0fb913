from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.codec import decode, encode
from game.core.errors import Refusal
from game.games.algoritmi.content import deck
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.blocks import KINDS, MAX_BLOCKS, Block
from game.games.algoritmi.rules.card import COLOURS
from game.games.algoritmi.rules.stored_card import StoredCard
from game.games.algoritmi.workshop import edits
from game.games.algoritmi.workshop.edits import ANSWER, Slot


def built(text):
    return edits.with_program(edits.blank(), blocks.parse(text))


def test_painting_changes_one_slot_and_an_answer_is_never_left_empty():
    card = edits.paint(edits.blank(), Slot(2, 1, 3), "red")
    card = edits.paint(card, Slot(2, ANSWER, 0), "blue")
    assert card.pairs[2] == (((None,) * 4, (None, None, None, "red")), ("blue", "white", "white", "white"))
    assert card.pairs[:2] + card.pairs[3:] == (edits.BLANK_PAIR,) * 3
    assert edits.paint(edits.paint(card, Slot(2, ANSWER, 0), None), Slot(2, 1, 3), None) == edits.blank()


def test_blocks_fill_in_the_answers_and_keep_the_brush_off_them():
    card = edits.paint(built("take 2 | mirror"), Slot(0, 1, 0), "green")
    assert card.pairs[0].answer == ("white", "white", "white", "green")
    with pytest.raises(Refusal, match="blocks fill in"):
        edits.paint(card, Slot(0, ANSWER, 0), "red")
    freed = edits.remove_block(card, 0)
    assert (freed.blocks, freed.explanation, freed.pairs) == (None, "", card.pairs)
    assert edits.paint(freed, Slot(0, ANSWER, 0), "red").pairs[0].answer[0] == "red"


def test_a_card_keeps_three_to_seven_tests_with_the_usual_points():
    card = edits.remove_test(edits.blank(), 0)
    assert card.points == (1, 2, 5)
    with pytest.raises(Refusal, match="3 to 7"):
        edits.remove_test(card, 0)
    for _ in range(4):
        card = edits.add_test(card)
    assert card.points == (1, 2, 3, 3, 3, 3, 5)
    with pytest.raises(Refusal, match="3 to 7"):
        edits.add_test(card)


def test_special_points_are_kept_and_go_by_the_order_of_play():
    card = edits.step_points(edits.paint(edits.blank(), Slot(0, 0, 0), "red"), 0, 8)
    moved = edits.move_test(card, 0, 1)
    assert (moved.pairs[1], moved.points) == (card.pairs[0], (9, 2, 3, 5))
    assert edits.add_test(card).points == (9, 2, 3, 5, 5)
    assert edits.remove_test(card, 1).points == (9, 3, 5)
    assert [edits.step_points(card, 0, step).points[0] for step in (-20, 200)] == [0, 99]


def test_the_explanation_follows_the_blocks_until_the_author_writes_one():
    card = edits.add_block(built("take 1"), Block("mirror"))
    assert card.explanation == "Take column 1. Turn it upside down."
    mine = edits.add_block(edits.write(card, "explanation", "Topsy-turvy"), Block("invert"))
    assert (mine.explanation, mine.type) == ("Topsy-turvy", "colour")
    assert edits.write(mine, "explanation", "").explanation.startswith(
        "Take column 1. Turn it upside down. T"
    )


def test_a_starting_block_replaces_the_first_and_a_seventh_is_refused():
    assert edits.add_block(edits.blank(), Block("fall")).blocks == "take 1 | fall"
    card = edits.add_block(built("take 1" + " | mirror" * (MAX_BLOCKS - 1)), Block("zip"))
    assert card.blocks.startswith("zip | mirror")
    with pytest.raises(Refusal, match="full"):
        edits.add_block(card, Block("fall"))


def test_a_value_goes_round_its_choices_and_never_equals_the_other():
    card, seen = built("take 1 | recolour red blue"), []
    for _ in range(6):
        card = edits.turn_value(card, 1, 1)
        seen.append(edits.program_of(card)[1].values[1])
    assert sorted(seen) == sorted(set(COLOURS) - {"red"})
    assert edits.turn_value(built("take 1 | trade red red"), 1, 0).blocks == "take 1 | trade black red"


def test_blocks_replace_a_printed_rule_and_unreadable_blocks_can_be_painted_over():
    assert edits.add_block(deck.printed()[0], Block("zip")).rule is None
    card = replace(edits.blank(), blocks="juggle")
    assert edits.paint(card, Slot(0, ANSWER, 0), "red").blocks == "juggle"


@given(st.data())
def test_any_run_of_edits_leaves_a_card_that_can_be_played(data):
    card = edits.write(edits.blank(), "name", "Mine")
    for _ in range(25):
        tests, program = st.integers(0, len(card.pairs) - 1), edits.program_of(card)
        slots = st.builds(Slot, tests, st.integers(0, 2), st.integers(0, 3))
        moves = [
            (edits.paint, slots, st.sampled_from((*COLOURS, None))),
            (edits.add_test,),
            (edits.remove_test, tests),
            (edits.move_test, tests, tests),
            (edits.step_points, tests, st.integers(-9, 200)),
            (edits.add_block, st.sampled_from(list(KINDS)).map(blocks.default)),
            *([(edits.remove_block, st.integers(0, len(program) - 1))] if program else []),
        ]
        edit, *values = moves[data.draw(st.integers(0, len(moves) - 1))]
        try:
            card = edit(card, *map(data.draw, values))
        except Refusal:
            continue
        assert decode(encode(StoredCard.of(card)), StoredCard).to_card() == card
        if program := edits.program_of(card):
            assert all(blocks.run(program, test) == answer for test, answer in card.pairs)
