"""Words in other scripts, and players' own lists, from the drop to the record."""

from itertools import product

import pygame
import pytest

from game.app import catalogue
from game.core.seating import line_up
from game.games.arti_eksi.commands.solve import solve
from game.games.arti_eksi.content.word_lists import load_words
from game.games.arti_eksi.mode import SOLO
from game.games.arti_eksi.rules.options import SoloOptions
from game.games.arti_eksi.scenes.solo import SoloScene
from game.ui.loading import LoadingPage
from tools.screens.arti_eksi import enter

HINDI = "अदालत नमस्कार सरकार बरसात तरबूज़ कबूतर"


def listed(folder, words, name="list.txt"):
    (path := folder / name).write_text(words.replace(" ", "\n"), "utf-8")
    return path


def long_list(folder):
    return listed(folder, " ".join(map("".join, product("abcdefghj", repeat=5))), "long.txt")


def solo(driver, words, length=4):
    return driver.play(SOLO.name, line_up(1, 0), {"words": str(words), "length": length})


def guesses(scene):
    return [line.guess for line in scene.view.lines]


def test_japanese_is_typed_in_romaji_in_kana_or_on_the_keypad(driver):
    scene = solo(driver, "ja")
    enter(driver, "ra-men", "GAKKOU", "ライオン", "たんほ゜ほ゜")
    for key in ("え", "ん", "more", "ぴ", "more", "つ", "enter"):
        driver.choose(key)
    assert guesses(scene) == ["らーめん", "がっこう", "らいおん", "たんぽぽ", "えんぴつ"]
    driver.type("kaky")
    assert driver.shows("ky")
    driver.press("Backspace")
    driver.type("q")
    assert (scene.guess_entry.text, driver.shows("spell no kana")) == ("か", True)
    driver.press("F2")
    driver.type("shi")
    assert scene.notebook.sheets[0].notes.marks == {"し": "struck"}
    driver.wait(0.5)  # the host's speech bubble grows to its size
    assert not driver.faults()


def test_finnish_letters_come_from_the_keypad(driver):
    scene = solo(driver, "fi", 5)
    for key in (*"pöytä", "enter"):
        driver.choose(key)
    assert guesses(scene) == ["pöytä"]


def test_hebrew_fills_its_squares_from_the_right(driver, tmp_path):
    scene = solo(driver, listed(tmp_path, "שלום ילדה תפוח"))
    driver.type("שלום")
    driver.wait(0.1)
    top = scene.notebook.sheets[0].target.bottom
    row = [mark for mark in driver.look().marks if mark.text in "שלום" and top < mark.box.y < top + 70]
    assert "".join(mark.text for mark in sorted(row, key=lambda mark: -mark.box.x)) == "שלום"
    driver.press("Enter")
    assert len(guesses(scene)) == 1


def test_a_letter_with_its_signs_takes_one_square(driver, tmp_path):
    scene = solo(driver, listed(tmp_path, HINDI))
    driver.type("नमस्कार")
    assert "स्का" in driver.texts()
    driver.press("Enter")
    assert guesses(scene) == ["नमस्कार"]


def test_many_hangul_syllables_are_typed_from_their_parts(driver, tmp_path):
    syllables = [chr(ord("가") + 588 * first + 28 * vowel) for first in range(10) for vowel in range(6)]
    words = ["".join(syllables[at : at + 4]) for at in range(0, 60, 4)]
    scene = solo(driver, listed(tmp_path, " ".join([*words, "대한민국"])))
    for key in (*"\u1103\u1162\u1112\u1161\u11ab\u1106\u1175\u11ab\u1100\u116e\u11a8", "enter"):
        driver.choose(key)
    assert guesses(scene) == ["대한민국"]


@pytest.mark.parametrize("words", [HINDI, "שלום שעון חלון", "οδός νερό μήλο"])
def test_the_solver_finds_each_word_in_any_script(tmp_path, words):
    codes = load_words(str(listed(tmp_path, words)), 4)
    for word in words.split():
        guess, left = solve(codes, f"{word} +4").split()
        assert (codes.read(guess), left) == (codes.read(word), "1")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.CSV", "Word,Level\nfrog,easy\ntoad,hard"),
        ("a.dic", "2\nfrog/S\ntoad"),
        ("a.json", '["frog", "toad"]'),
    ],
)
def test_check_a_drop_and_the_flag_agree(driver, tmp_path, name, content):
    (path := tmp_path / name).write_text(content)
    assert "2 words of 4 letters" in catalogue.importer_for(path).describe(path)
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait(0.1)
    assert driver.shows("Words of 4 letters: 2.")
    assert driver.shows("Skipped 1") == name.endswith("CSV")
    kept = SOLO.menu(SOLO.defaults, (), driver.context.store)[1].choices[-1].value
    assert list(load_words(kept, 4).guesses) == list(load_words(str(path), 4).guesses) == ["frog", "toad"]


def test_a_long_dropped_list_shows_progress_and_the_window_answers(driver, tmp_path):
    driver.post(pygame.DROPFILE, file=str(long_list(tmp_path)))
    driver.until(lambda: driver.shows("Reading:"), 2)
    driver.until(lambda: driver.context.loop.overlay.notice, 20)
    assert driver.shows("Words of 5 letters: 59049.")


def test_a_long_list_is_read_behind_a_progress_bar_that_can_be_left(driver, tmp_path):
    setup = SOLO.setup(1, line_up(1, 0), SoloOptions(words=str(long_list(tmp_path)), length=5))
    driver.context.launcher.start(setup)
    assert isinstance(driver.top, LoadingPage) and driver.shows("Reading:")
    driver.press("Esc")
    assert not isinstance(driver.top, LoadingPage | SoloScene)
    driver.context.launcher.start(setup)
    driver.until(lambda: isinstance(driver.top, SoloScene))


def test_each_list_has_its_own_records_whatever_its_name(tmp_path):
    def board(words, name):
        return SOLO.board(SOLO.setup(1, line_up(1, 0), SoloOptions(words=str(listed(tmp_path, words, name)))))

    assert board("frog toad", "a.txt") == board("TOAD frog", "b.txt") != board("frog newt", "c.txt")


def test_text_with_no_font_brings_a_notice(driver):
    driver.context.tell("\U000f0001")  # a private character, which no font has
    driver.wait(0.1)
    driver.look()
    driver.until(lambda: "no font" in driver.context.loop.overlay.notice, 20)
