"""The puzzle book's held-back story, exam and bookmark, and a friend's card."""

import pygame
import pytest

from game.core.errors import Illegal
from game.core.mode import run_to_end
from game.core.runner import verify
from game.games.algoritmi.content import card_exam, deck, progress
from game.games.algoritmi.content.card_file import card_bytes
from game.games.algoritmi.mode import PUZZLE
from game.games.algoritmi.rules.actions import AskExam, TellStory
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes.puzzle_book import PuzzleBook
from game.games.algoritmi.scenes.puzzle_table import PuzzleTable
from game.games.algoritmi.scenes.workshop.card_list import CardList
from game.games.algoritmi.scenes.workshop.editor import Editor
from game.storage.store import Store
from tests.games.algoritmi.table import WRONG, Table, home_made
from tools.screens.algoritmi import go_on, play_on

LONG = deck.numbered(13, None)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def in_exam(store):
    table = Table(store, 1, LONG.number, PUZZLE)
    table.play_test()
    table.until(Phase.PLACING).act(AskExam(0))
    table.runner.play_out()
    return table


def test_a_held_story_is_not_in_the_view_until_it_is_asked_for(store):
    table = Table(store, 1, LONG.number, PUZZLE, hold_story=True).until(Phase.PLACING)
    assert LONG.story[:20] not in repr(table.match.view(0))
    table.act(TellStory(0))
    assert table.match.view(0).round.card.story == LONG.story


def test_three_right_answers_end_the_card_with_three_stars(store):
    table = in_exam(store).play_out(right=[0])
    (result,) = table.match.summary().cards
    assert result.tests == 4 < len(LONG.pairs) and progress.stars(result.solved[0], result.tests) == 3
    assert verify(PUZZLE, table.runner.replay()).scores == [sum(LONG.points[1:]) + 3]


def test_a_wrong_exam_answer_joins_the_pairs_and_the_card_goes_on(store):
    table = in_exam(store)
    table.play_test()
    view = table.until(Phase.PLACING).match.view(0)
    assert view.round.guess(1) == WRONG and view.round.tests == (LONG.pairs[1].test,)
    with pytest.raises(Illegal):
        table.act(AskExam(0))
    assert len(table.play_out().match.round.pairs) == len(LONG.pairs) + 1


@pytest.mark.parametrize("card", [12, home_made(6)])
def test_a_card_with_a_memory_or_no_rule_offers_no_exam(store, card):
    table = Table(store, 1, card, PUZZLE)
    table.play_test()
    assert not table.until(Phase.PLACING).match.view(0).offers_exam


def test_every_other_printed_card_has_three_new_tests():
    for card in deck.printed():
        if not RULES[card.rule].memory:
            exam = run_to_end(card_exam.exam(card, card.pairs[:2]))
            assert len(set(exam) - set(card.pairs)) == 3, card.number


def test_a_card_that_was_left_keeps_its_place_and_its_stars(driver):
    driver.context.settings.lessons_seen += ["algoritmi", "algoritmi-puzzle"]
    book = PuzzleBook(driver.context)
    driver.loop.stack.push(book)
    go_on(driver)
    play_on(driver, driver.top, Phase.SCORING)
    driver.top.leave()
    assert book.pages[0].begun and not book.pages[0].tried
    go_on(driver)
    assert len(driver.top.view.round.pairs) == 1 and driver.top.view.round.first_try
    play_on(driver, driver.top)
    go_on(driver)
    driver.until(lambda: driver.top is book)
    assert book.pages[0].stars == 3 and not book.pages[0].begun


def test_a_friends_card_opens_to_play_and_editing_asks_first(driver, tmp_path):
    driver.context.settings.lessons_seen += ["algoritmi", "algoritmi-puzzle"]
    shelf = CardList(driver.context)
    driver.loop.stack.push(shelf)
    (tmp_path / "gift.tmx").write_bytes(card_bytes(home_made()))
    driver.post(pygame.DROPFILE, file=str(tmp_path / "gift.tmx"))
    driver.choose("Play")
    assert isinstance(driver.top, PuzzleTable)
    driver.top.leave()
    path = shelf.entries[0].path
    driver.choose(path)
    assert isinstance(driver.top, PuzzleTable)
    driver.top.leave()
    driver.choose(("pencil", path))
    driver.choose("Keep the secret")
    assert driver.top is shelf
    driver.choose(("pencil", path))
    driver.choose("Show me")
    assert isinstance(driver.top, Editor)
