from dataclasses import replace

import pytest

from game.core.chance import Stream
from game.core.mode import run_to_end
from game.games.algoritmi.content import fairness, fresh
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.blocks import Block
from game.games.algoritmi.workshop import edits
from game.games.algoritmi.workshop.draft import Draft
from game.games.algoritmi.workshop.edits import Slot


def think(draft):
    slices = 0
    while draft.work():
        slices += 1
    return slices


def built(text="take 1 | mirror"):
    draft = Draft(edits.with_program(edits.blank(), blocks.parse(text)), Stream(1), suggest=True)
    think(draft)
    return draft


def test_undo_and_redo_retrace_every_step_and_a_new_edit_ends_redo():
    draft = Draft(edits.blank(), Stream(1))
    cards = [draft.card]
    for row in range(4):
        draft.change(edits.paint(draft.card, Slot(0, 0, row), "red"))
        cards.append(draft.card)
    assert not draft.change(draft.card)
    assert [draft.undo() and draft.card for _ in range(5)] == [*cards[-2::-1], False]
    assert not draft.unsaved
    assert [draft.redo() and draft.card for _ in range(2)] == cards[1:3]
    draft.change(edits.add_test(draft.card))
    assert not draft.can_redo


def test_undoing_past_a_save_is_unsaved_work():
    draft = Draft(edits.blank(), Stream(1))
    draft.change(edits.add_test(draft.card))
    draft.mark_saved()
    assert not draft.unsaved
    draft.undo()
    assert draft.unsaved


def test_a_new_built_card_gets_fair_tests_which_are_not_yet_work_to_lose():
    draft = built()
    assert draft.verdict.fair
    assert edits.BLANK_PAIR not in draft.card.pairs
    assert not draft.unsaved
    assert not draft.can_undo


def test_suggested_tests_are_renewed_with_the_blocks_in_slices_and_undone_with_them():
    draft = built()
    before = draft.card
    draft.change(edits.add_block(draft.card, Block("recolour", ("black", "yellow"))))
    assert draft.verdict is None
    assert think(draft) > 50
    assert draft.verdict.fair
    assert any("black" in pair.test[0] for pair in draft.card.pairs)
    after = draft.card
    assert (draft.undo() and draft.card, draft.redo() and draft.card) == (before, after)


def test_painted_tests_are_left_alone_and_judged():
    draft = built("take 1")
    draft.change(edits.paint(draft.card, Slot(3, 0, 0), "black"))
    tests = [pair.test for pair in draft.card.pairs]
    draft.change(edits.add_block(draft.card, Block("recolour", ("black", "yellow"))))
    think(draft)
    assert [pair.test for pair in draft.card.pairs] == tests
    (_own, ours), (_rival, theirs) = draft.verdict.rivals
    assert ours == draft.card.pairs[-1].answer != theirs
    draft.suggest()
    think(draft)
    assert draft.verdict.fair


def test_writing_keeps_the_verdict_and_is_not_lost_to_a_search_under_way():
    draft = built()
    draft.change(edits.write(draft.card, "name", "Bat"))
    assert draft.verdict.fair
    draft.suggest()
    draft.work()
    draft.change(edits.write(draft.card, "story", "Once"))
    draft.finish_search()
    assert (draft.card.name, draft.card.story) == ("Bat", "Once")


def test_suggested_tests_are_fair_whichever_is_chosen_first():
    draft = built("overlay 1 | shift down")
    draft.change(replace(draft.card, choose_first=True))
    think(draft)
    assert draft.card.choose_first
    assert run_to_end(fairness.judge(draft.card)).fair


def nothing(*_arguments):
    yield


def for_ever(*_arguments):
    while True:
        yield


def test_saving_does_not_wait_for_a_long_search_nor_let_it_change_the_card_later(monkeypatch):
    draft = built()
    before = draft.card
    monkeypatch.setattr(fresh, "tests_for", for_ever)
    draft.suggest()
    draft.finish_search()
    monkeypatch.undo()
    think(draft)
    assert (draft.card, draft.found_none, draft.verdict.fair) == (before, False, True)


@pytest.mark.parametrize("search", [nothing, for_ever])
def test_a_search_that_finds_nothing_says_so_and_changes_nothing(monkeypatch, search):
    draft = built()
    before = draft.card
    monkeypatch.setattr(fresh, "tests_for", search)
    draft.suggest()
    think(draft)
    assert (draft.found_none, draft.card, draft.can_undo) == (True, before, False)
