"""The pictures on the rules cards."""

from game.core.controls import us_key
from game.core.layouts import ONE
from game.core.seating import line_up
from game.engine.box import Box
from game.games.arti_eksi.mode import RACE
from game.games.arti_eksi.scenes.pictures import draw_lesson
from tools.driver import shoot


def test_the_race_s_card_shows_the_keys_as_they_are_bound(driver):
    driver.context.default_keys = False
    driver.context.settings.keys[ONE.name] = [[us_key(label)] for label in "ASDFGHJK"]
    setup = RACE.setup(1, line_up(3, 0), RACE.defaults)
    shot = shoot(lambda canvas: draw_lesson(canvas, Box(0, 0, 760, 620), "code-race", setup, driver.context))
    assert [mark.text for mark in shot.marks][-3:] == ["A", "S", "D"]
