"""Text that the game's own font lacks. The system's fonts play no part."""

import shutil

import pygame
import pytest

from game.engine import fonts, shaping, typeset


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    def forget():
        for remembered in (fonts._installed, fonts.font_for, shaping.runs, typeset._ruled, typeset.fit):
            remembered.cache_clear()
        for kept in (fonts._found, fonts._misses, fonts._undrawn, fonts._untold):
            kept.clear()

    pygame.font.init()
    monkeypatch.setattr(fonts, "folders", lambda: [tmp_path])
    forget()
    yield tmp_path
    forget()


def picture(text):
    return typeset.line_picture(typeset.Line(text, 40, False, "white", 1, None))


def ink(surface):
    return pygame.mask.from_surface(surface).count()


@pytest.mark.parametrize(("text", "count"), [("한글", 2), ("น้ำ", 1), ("عم", 2), ("👨‍👩‍👧", 1)])
def test_with_no_font_each_letter_is_a_box_and_the_player_is_told_once(text, count):
    assert ink(picture(text)) == count * ink(picture(text[0])) > 0
    assert picture(text).width == pytest.approx(typeset.width_of(text, 40), abs=1)
    assert "no font" in fonts.take_notice()
    picture(text)
    assert fonts.take_notice() == ""


def test_a_system_font_that_has_the_glyph_is_used(font_folder, monkeypatch):
    (font_folder / "a-broken.ttf").write_text("no font")
    japanese = shutil.copy(fonts.FONTS[False], font_folder / "system.ttf")
    latin_only = fonts.Path(pygame.__file__).parent / pygame.font.get_default_font()
    monkeypatch.setitem(fonts.FONTS, False, latin_only)
    assert [run.font for run in shaping.runs("Fox 日本", False)] == [latin_only, japanese]
    assert ink(picture("日本")) > 0
    assert fonts.take_notice() == ""


def test_the_games_own_font_has_all_that_skips_the_search():
    plain = [chr(code) for code in range(0x10000) if not shaping._UNSURE.match(chr(code))]
    assert [each for each in plain if not all(fonts.font_for(each, bold) for bold in fonts.FONTS)] == []


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("אבג", "גבא"),
        ("אב גד!", "!דג בא"),
        ("אב wins round 3", "בא wins round 3"),
        ("Go, אב גד: now", "Go, דג בא: now"),
        ("אבג 12.5 דה", "הד 12.5 גבא"),
        ("אבגד ok הוז", "זוה ok דגבא"),
    ],
)
def test_each_script_runs_in_its_own_direction(text, from_the_left):
    runs = shaping.runs(text, False)
    assert "".join(run.text[:: -1 if run.leftward else 1] for run in runs) == from_the_left


def test_the_first_hebrew_letter_is_drawn_on_the_right():
    word = picture("שי")  # a large letter, then a very small one
    left, right = (word.subsurface(x, 0, word.width // 3, word.height) for x in (0, word.width * 2 // 3))
    assert ink(right) > ink(left)
