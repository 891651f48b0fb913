import json
from functools import partial
from itertools import combinations

import pygame
import pytest

from game.core.controls import Key, PadButton
from game.core.language import LANGUAGES, set_language
from game.core.match import Seat
from game.engine import audit
from game.engine.box import Box
from game.games.algoritmi.content import deck, explanations, progress
from game.games.algoritmi.mode import CLAIM_KEY, MODE
from game.games.algoritmi.rules.board import READY_MADE, squares
from game.games.algoritmi.rules.card import COLOURS, LONGEST
from game.games.algoritmi.rules.view import Phase
from game.games.algoritmi.scenes import balls, board, picker, readings, sheets, stage
from game.games.algoritmi.scenes.puzzle_book import PuzzleBook
from tests.games.algoritmi.table import WRONG, card_json, home_made, people
from tools.driver import shoot
from tools.screens.algoritmi import build, go_on, match_of, play_on, reach, right_answer

CARD = home_made(3, story="Once upon a time.")


def sit(driver, seats, card=CARD, phase=Phase.PLACING, **options):
    seats = people(seats) if isinstance(seats, int) else seats
    table = driver.play("algoritmi", seats, {"card": card_json(card), **options})
    go_on(driver)
    reach(driver, table, phase)
    return table


def answers(table):
    return [pawn.answer for pawn in match_of(table).pawns]


def test_digits_build_an_answer_from_the_top_row_or_the_keypad(driver):
    table = sit(driver, 2)
    driver.press("3", "1", "Backspace", Key(93), "7", "2", "Enter")
    assert answers(table) == [("red", "blue", "yellow", "white")]


def test_arrows_pick_a_square_and_tab_copies(driver):
    table = sit(driver, 3)
    driver.press("Left", "Down", "Enter")
    assert answers(table) == [READY_MADE[-1]]
    driver.wait(0.3)
    driver.press("Tab", "Enter")
    assert answers(table) == [READY_MADE[-1]] * 2


def test_the_mouse_picks_a_square_or_builds(driver):
    table = sit(driver, 3)
    driver.click(board.places(len(squares([])))[2].centre)
    for row, colour in enumerate(WRONG):
        driver.click(picker.CELLS[row][COLOURS.index(colour)].centre)
    driver.click(picker.PLACE_BUTTON.centre)
    assert answers(table) == [READY_MADE[2], WRONG]


def test_a_pad_builds_for_its_own_player_only(driver, pad):
    (slot,) = driver.context.pads
    table = sit(driver, (*people(1), Seat("B", avatar=1, control=PadButton(slot))))
    pad.press("left", "a")
    assert answers(table) == []
    build(driver, WRONG)
    driver.wait(0.3)
    pad.press("a", "right", "a", "left", "down", "down", "a", "a")
    assert answers(table) == [WRONG, ("red", "black", "white", "white")]


def test_a_double_enter_does_not_act_for_the_next_player(driver):
    table = sit(driver, 2)
    driver.press("Left", "Enter", "Enter")
    assert len(answers(table)) == 1 and table.picker.row is None


def test_escape_leaves_the_builder_before_it_pauses(driver):
    table = sit(driver, 1)
    driver.press("3", "Esc")
    assert driver.top is table and table.picker.row is None
    driver.press("Esc")
    assert driver.top is not table


def test_the_story_can_be_read_again_and_no_click_goes_through_it(driver):
    table = sit(driver, 1)
    assert not driver.shows("Once upon")
    driver.click(stage.STORY_BUTTON.centre)
    assert driver.shows("Once upon")
    driver.click(board.places(20)[0].centre)
    assert not driver.shows("Once upon") and answers(table) == []


def test_nothing_on_screen_depends_on_the_secret_until_it_is_revealed(driver):
    twin = home_made(
        3, story=CARD.story, explanation="Else.", pairs=tuple(p._replace(answer=WRONG) for p in CARD.pairs)
    )
    pictures = []
    for card in (CARD, twin):
        sit(driver, 1, card)
        pictures.append(pygame.image.tobytes(driver.look().surface, "RGB"))
        driver.home()
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("announce", [True, False])
def test_type_and_difficulty_are_announced_or_not(driver, announce):
    sit(driver, 1, announce=announce)
    assert driver.shows("Position") == driver.shows("Easy") == announce


def test_the_explanation_moves_on_by_itself_unless_asked_to_wait(driver):
    table = sit(driver, 1)
    play_on(driver, table)
    assert driver.shows(CARD.explanation) and match_of(table).due()
    driver.press("F2")
    driver.wait(30)
    assert driver.top is table
    go_on(driver)
    driver.until(lambda: driver.top is not table)
    log = [json.loads(line) for line in driver.events.read_text(encoding="utf-8").splitlines()]
    assert [line["event"] for line in log] == [
        "match_started",
        "round_started",
        *["test_scored"] * 3,
        "match_ended",
    ]
    assert log[-1]["scores"] == [11]


def test_the_gamemaster_reveals_with_a_key(driver):
    table = sit(driver, 2, gamemaster="rotate")
    build(driver, right_answer(table))
    driver.wait(5)
    assert driver.shows("P0, reveal")
    go_on(driver)
    reach(driver, table, Phase.SCORING)
    assert match_of(table).scores == [0, 2]


def test_in_a_race_a_digit_that_is_someones_key_claims_and_never_paints(driver):
    table = sit(driver, 8, race=True)
    assert table.session.controllers[4].scancodes() == {CLAIM_KEY: 34}
    driver.press("M", "5", "5", "6", "6", "9", "9")
    assert match_of(table).queue == [7, 4]
    go_on(driver)
    assert answers(table) == [("blue", "blue", "yellow", "yellow")]


def test_in_a_race_someones_space_bar_does_not_place_anothers_pawn(driver):
    table = sit(driver, (Seat("A", control=Key(44)), Seat("B", avatar=1, control=Key(4))), race=True)
    driver.press("A", "Left", "Space")
    driver.wait(0.5)
    driver.press("Space")
    assert match_of(table).queue == [1, 0] and answers(table) == []


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_running_out_of_time_is_announced_and_the_last_keys_do_not_reach_the_next_player(
    driver, reduced_motion
):
    driver.context.settings.reduced_motion = reduced_motion
    table = sit(driver, 2, timer=5)
    driver.press("3", "3")
    assert not driver.shows("Time is up")
    driver.until(lambda: table.view.turn == 1)
    driver.wait(0.4)
    driver.press("3", "3", "Enter")
    assert driver.shows("Time is up") and driver.shows("No pawn for P0") and driver.faults() == []
    assert table.picker.row is None and table.picker.draft == ["white"] * 4
    driver.wait(3)
    driver.press("3")
    assert not driver.shows("Time is up") and table.picker.draft[0] == "red"


def test_a_claim_right_after_a_pawn_is_not_taken_for_a_double_press(driver):
    table = sit(driver, (Seat("A", control=Key(44)), Seat("B", avatar=1, control=Key(4))), race=True)
    driver.press("A")
    build(driver, WRONG)
    driver.press("Space")
    assert table.view.queue == (0,)


def test_the_first_test_is_chosen_from_the_pile(driver):
    table = sit(driver, 2, home_made(3, choose_first=True), Phase.CHOOSING)
    driver.press("Right", "Right", "Enter")
    assert match_of(table).round.pile[0] == CARD.pairs[2]


def test_a_replay_shows_the_match_again(driver):
    table = sit(driver, (*people(1), Seat("B", "easy", 1)), race=True)
    play_on(driver, table)
    go_on(driver)
    driver.home()
    driver.context.launcher.watch(table.session.record.replay)
    shown = driver.top
    while not match_of(shown).over:
        driver.press("Right")
        shown.skip()  # text may be small or off the screen while it moves
        assert driver.faults() == []
    assert match_of(shown).scores == match_of(table).scores


def test_the_book_opens_the_next_card_and_keeps_its_stars(driver):
    driver.context.settings.lessons_seen += ["algoritmi", "algoritmi-puzzle"]
    book = PuzzleBook(driver.context)
    driver.loop.stack.push(book)
    go_on(driver)
    table = driver.top
    play_on(driver, table, misses=1)
    assert driver.shows("Solved at test 2")
    go_on(driver)
    driver.until(lambda: driver.top is book)
    assert driver.shows(f"3/{3 * len(deck.printed())}")
    assert book.menu.focused.key.card == progress.book_order()[1]


def test_try_plays_the_practice_card_and_stores_nothing(driver):
    driver.context.launcher.play(MODE.setup(1, people(2), MODE.defaults))
    driver.choose("Try")
    driver.wait(0.1)
    table = driver.top
    play_on(driver, table)
    go_on(driver)
    assert match_of(table).over and match_of(table).round.card.number == 0
    assert driver.store.history(attempts=True) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_fits_its_sheets_and_so_do_the_longest_texts(driver, language):
    set_language(language)
    words = "Every ball rolls one floor down. " * 30
    longest = home_made(
        7, **{name: words[: LONGEST[name]] for name in ("name", "story", "note", "explanation")}
    )
    for card in (*deck.printed(), longest):
        for paint in (
            partial(sheets.story, card=card.front(), box=readings.STORY),
            partial(sheets.reminder, card=card.front(), box=readings.REMINDER),
            partial(sheets.rule, text=explanations.to_read_out(card), box=readings.EXPLANATION),
        ):
            marks = shoot(paint).marks
            assert marks and audit.faults(marks) == []


def test_with_the_colour_aid_the_smallest_balls_differ_in_greyscale():
    def paint(colour, canvas):
        canvas.panel(Box(-9, -9, 99, 99), balls.GROOVE, 1)
        balls.ball(canvas, colour, Box(0, 0, 39, 39), True)

    pictures = [shoot(partial(paint, colour)).surface.subsurface(0, 0, 26, 26) for colour in (*COLOURS, None)]
    greys = [pygame.image.tobytes(pygame.transform.grayscale(each), "RGB")[::3] for each in pictures]
    for one, other in combinations(greys, 2):
        assert sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True)) > 0.06 * len(one)


def test_the_empty_blackboard_says_what_to_do_until_it_has_a_pair(driver):
    table = sit(driver, 1)
    assert driver.shows("just a guess")
    play_on(driver, table, Phase.SCORING)
    play_on(driver, table, Phase.PLACING)
    assert not driver.shows("just a guess")
