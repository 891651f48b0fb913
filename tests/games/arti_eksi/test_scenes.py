import pygame
import pytest

from game.core.chance import Stream
from game.core.codec import decode, encode
from game.core.controls import PadButton
from game.core.match import Seat
from game.core.seating import line_up
from game.games.arti_eksi.rules.events import Ending
from game.games.arti_eksi.rules.views import DuelPhase
from game.games.arti_eksi.scenes.notes import Notes
from game.games.arti_eksi.scenes.review import Review
from tools.screens.arti_eksi import enter

PICKED = {"secrets": "computer"}


def duel(driver, **options):
    scene = driver.play("arti-eksi", line_up(2, 0), options)
    enter(driver, "1234", "5678")
    return scene


def match_of(scene):
    return scene.session.runner.match


def guesses(scene, seat=0):
    lines = scene.view.lines[seat] if scene.setup.game == "arti-eksi" else scene.view.lines
    return [line.guess for line in lines]


def test_a_sheet_from_secrets_to_results_and_its_replay(driver):
    scene = duel(driver)
    enter(driver, "5687", "9012", "5678")
    assert driver.shows("Fox found it in 2 guesses!")
    driver.press("Enter")
    assert scene.view.phase is DuelPhase.ENDED, "a doubled Enter must not skip the end"
    driver.wait(0.6)
    driver.press("Enter")
    enter(driver, "4321", "8765", "4321")
    driver.wait(3)
    assert driver.shows("Whale takes the sheet")
    driver.press("Enter")
    assert driver.shows("Whale wins!")
    driver.choose("Watch replay")
    driver.until(lambda: driver.top.view.over)
    assert driver.shows("Whale found it in 1 guess!")


def test_a_doubled_enter_does_not_pick_the_next_secret(driver):
    scene = driver.play("arti-eksi", line_up(2, 0))
    driver.type("7305")
    driver.press("Enter", "Enter")
    assert (scene.view.phase, scene.view.actor) == (DuelPhase.SECRETS, 1)
    driver.wait(0.6)
    driver.press("Enter")
    assert scene.view.phase is DuelPhase.GUESSING


def test_a_secret_is_never_drawn_except_in_a_peek(driver):
    def shown():
        return driver.texts().count("7")

    scene = driver.play("arti-eksi", line_up(2, 0))
    before = shown()
    driver.type("7305")
    assert shown() == before
    enter(driver, "")
    driver.wait(0.6)
    enter(driver, "")
    assert (shown(), match_of(scene).game.secrets[0]) == (before, "7305")
    driver.choose("peek")
    assert driver.shows("Whale, look away!") and not shown()
    driver.press("Enter")
    assert shown() == 1
    driver.press("Enter")
    assert (driver.top, match_of(scene).game.peeks) == (scene, [1, 0])


@pytest.mark.parametrize(("code", "reason"), [("1123", "repeat"), ("0123", "cannot be 0"), ("12", "not 2")])
def test_a_refusal_gives_its_reason_and_costs_nothing(driver, code, reason):
    scene = driver.play("arti-eksi", line_up(2, 0))
    enter(driver, code)
    assert driver.shows(reason)
    enter(driver, "1234", "5678", code)
    assert driver.shows(reason)
    enter(driver, "9876")
    assert guesses(scene) == ["9876"]


@pytest.mark.parametrize(
    ("again", "warning"), [("9012", "That was guess 1"), ("9345", "Clue 1 rules that out")]
)
def test_a_warning_comes_first_and_can_be_overruled(driver, again, warning):
    scene = duel(driver, hint=True)
    enter(driver, "9012", "9012", again)
    assert driver.shows(warning) and guesses(scene) == ["9012"]
    driver.press("Enter")
    assert guesses(scene) == ["9012", again]


def test_the_mouse_alone_can_guess_mark_and_resign(driver):
    scene = duel(driver)
    for key in ("9", "8", "0", "erase", "7", "6", "enter"):
        driver.choose(key)
    assert guesses(scene) == ["9876"]
    driver.click(dict(scene.notebook.sheets[0].symbol_boxes())["9"].centre)
    assert scene.notebook.sheets[0].notes.marks == {"9": "struck"}
    driver.choose("resign")
    driver.choose("Resign")
    driver.wait(0.1)
    assert (match_of(scene).game.ending, match_of(scene).scores) == (Ending.RESIGNED, [1, 0])


def test_a_pad_guesses_on_its_own_turn_only(driver, pad):
    scene = driver.play("arti-eksi", (Seat("Pad", control=PadButton(0)), Seat("Keys", avatar=1)), PICKED)
    for _key in range(12):
        if scene.menu.focused.key != "0":
            pad.press("left")
    pad.press(*["right", "a"] * 4, "a")
    assert guesses(scene) == ["1234"]
    pad.press("right", "a")
    assert scene.guess_entry.text == ""
    enter(driver, "9876")
    assert guesses(scene, 1) == ["9876"]


def test_notes_leave_the_guess_alone(driver):
    scene = duel(driver)
    driver.type("98")
    driver.press("F2", "1", "2", "2", "Tab", "Tab", "5", "6", "5", "Esc")
    notes = scene.notebook.sheets[0].notes
    assert (notes.marks, notes.places) == ({"1": "struck", "2": "circled"}, ["", "6", "", ""])
    assert decode(encode(notes), Notes) == notes, "they are plain data"
    enter(driver, "76")
    assert guesses(scene) == ["9876"]


def test_a_missing_letter_comes_from_the_screen(driver):
    scene = driver.play("arti-eksi", line_up(2, 0), PICKED | {"words": "tr"})
    driver.type("I")
    driver.choose("ş")
    enter(driver, "IK", "KİLO")
    assert (guesses(scene), guesses(scene, 1)) == (["ışık"], ["kilo"])


def test_a_long_alphabet_turns_its_pages(driver, tmp_path):
    kanji = "".join(map(chr, range(ord("一"), ord("一") + 60)))
    (path := tmp_path / "kanji.txt").write_text(
        "\n".join(kanji[at : at + 4] for at in range(0, 60, 4)), "utf-8"
    )
    scene = driver.play("arti-eksi-solo", line_up(1, 0), {"words": str(path)})
    for key in ("more", *kanji[-4:], "enter"):
        driver.choose(key)
    assert guesses(scene) == [kanji[-4:]]
    driver.wait(0.4)  # for the host to pop in
    assert not driver.faults()


def test_spoken_clues_and_the_check(driver):
    scene = duel(driver, clues="spoken")
    enter(driver, "5687", "")
    assert scene.view.phase is DuelPhase.ANSWERING, "an empty answer is not SIFIR"
    driver.press("-")
    enter(driver, "2")
    assert scene.view.lines[0][0].clue == (0, 2)
    enter(driver, "1234")
    driver.wait(1)
    assert driver.shows("+2 −2") and driver.shows("Whale gave a wrong clue")
    driver.press("Enter", "Enter")
    assert match_of(scene).game.ending is Ending.VOID


def test_typing_ahead_survives_the_bots_turn(driver):
    scene = driver.play("arti-eksi", line_up(1, 1), PICKED)
    enter(driver, "9876")
    driver.type("54")
    driver.until(lambda: scene.view.lines[1])
    enter(driver, "32")
    assert guesses(scene) == ["9876", "5432"]


def test_a_long_game_scrolls(driver):
    scene = driver.play("arti-eksi-solo", line_up(1, 0), {"length": 5})
    enter(driver, *(scene.view.rules.draw(Stream(turn)) for turn in range(14)))
    assert "15" in driver.texts()
    driver.post(pygame.MOUSEWHEEL, y=9)
    assert "15" not in driver.texts()
    driver.press("PageDown")
    assert "15" in driver.texts()


def test_the_review_follows_a_solo_game(driver):
    scene = driver.play("arti-eksi-solo", line_up(1, 0))
    enter(driver, "1234", match_of(scene).secret)
    driver.wait(0.6)
    driver.press("Right", "Enter")
    assert isinstance(driver.top, Review)
    driver.until(lambda: len(driver.top.steps[0]) == 2)
    assert driver.shows("4536 →")
    driver.press("Esc", "Enter")
    driver.wait(2)
    assert driver.shows("Thanks for playing") and driver.shows("2 guesses")


def test_a_race_by_keys(driver):
    scene = driver.play("code-race", line_up(5, 0), {"count": 1})
    driver.press("P")
    assert scene.view.claimant is None, "there is no clue yet"
    driver.wait(2.1)
    driver.press("P", "5")
    assert (scene.view.claimant, scene.guess_entry.text) == (1, ""), (
        "the fifth seat's late claim is not a digit"
    )
    driver.wait(0.5)
    enter(driver, "9856")
    assert driver.shows("Waits 2 lines")
    driver.press("P", "5")
    assert (scene.view.claimant, scene.guess_entry.text) == (4, "")
    enter(driver, match_of(scene).round.secret)
    driver.wait(5.1)
    assert driver.shows("Bear wins!")


@pytest.mark.parametrize(("game", "bots"), [("arti-eksi", 2), ("arti-eksi-solo", 1)])
def test_bots_alone_reach_the_results(driver, game, bots):
    scene = driver.play(game, line_up(0, bots), {"length": 3})
    driver.until(lambda: driver.top is not scene)
    assert scene.view.over


def test_the_stamps_are_explained_until_the_page_fills_and_scrolling_once_it_is_full(driver):
    scene = duel(driver)
    assert driver.shows("None is in the secret") and not driver.shows("Scroll")
    for turn in range(26):
        enter(driver, scene.view.rules.draw(Stream(turn)))
        driver.wait(0.3)
        assert not driver.faults()
    assert driver.shows("Scroll") and not driver.shows("None is in the secret")


def test_an_empty_guess_keeps_the_prompt_and_the_turn(driver):
    scene = duel(driver)
    driver.press("Enter")
    assert driver.shows("Fox, your guess") and not guesses(scene)


def test_a_spoken_clue_asks_for_digits_in_a_game_of_words(driver):
    driver.play("arti-eksi", line_up(2, 0), {"words": "en", "clues": "spoken"})
    enter(driver, "cake", "fish", "wish")
    assert driver.shows("0–4") and not driver.shows("A–Z")


def test_the_vote_names_who_would_forfeit(driver):
    scene = duel(driver, clues="spoken")
    enter(driver, "5687", "0", "1234")
    assert scene.view.phase is DuelPhase.VOTING and driver.shows("Whale loses")


def test_a_double_click_does_not_pick_the_next_secret(driver):
    scene = driver.play("arti-eksi", line_up(2, 0))
    driver.type("7305")
    driver.choose("enter")
    driver.choose("enter")
    assert (scene.view.phase, scene.view.actor) == (DuelPhase.SECRETS, 1)


@pytest.mark.parametrize(
    ("game", "seats", "options", "notice"),
    [
        ("arti-eksi", line_up(2, 0), {"timer": 15}, "the computer picked a secret for Fox"),
        ("arti-eksi", line_up(1, 1), {"timer": 15}, "the computer picked a secret for Fox"),
        ("arti-eksi", line_up(2, 0), PICKED | {"timer": 15}, "Time is up, and the turn passes"),
        ("arti-eksi", line_up(1, 1), PICKED | {"timer": 15}, "Time is up, and the turn passes"),
        ("code-race", line_up(5, 0), {"count": 1}, "Fox ran out of time"),
    ],
)
def test_running_out_of_time_says_so_and_late_typing_goes_nowhere(driver, game, seats, options, notice):
    scene = driver.play(game, seats, options)
    if game == "code-race":
        driver.wait(2.1)
        driver.press("Q")
    driver.type("98")
    before = scene.view
    driver.until(lambda: scene.view != before)
    after = scene.view
    enter(driver, "57")  # 5 is also the fifth racer's key
    assert driver.shows(notice)
    assert (scene.view, scene.guess_entry.text) == (after, "")
    driver.wait(2)
    assert driver.shows(notice)
    driver.wait(1.2)
    assert not driver.shows(notice)


def test_a_last_guess_that_comes_too_late_says_so(driver):
    scene = duel(driver, timer=15, equal_turns=True)
    enter(driver, "5678")
    driver.type("12")
    driver.until(lambda: scene.view.check)
    driver.type("34")
    assert driver.shows("Whale ran out of time") and scene.view.game_number == 1
    driver.wait(3.2)
    assert driver.shows("Fox found it in 1 guess!")
