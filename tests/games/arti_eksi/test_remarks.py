import pytest

from game.core.seating import line_up
from game.games.arti_eksi.mode import SOLO
from game.games.arti_eksi.rules.clue import Line, clue_for
from game.games.arti_eksi.scenes import remarks
from tools.screens.arti_eksi import enter

SEATS = line_up(1, 0)


@pytest.mark.parametrize(
    ("guesses", "remark"),
    [
        (["758"], remarks.CRACKED),
        (["759"], remarks.ONE_AWAY),
        (["587"], remarks.SHUFFLED),
        (["123"], remarks.NOTHING),
        (["725", "725"], remarks.REPEATED),
        (["725"], None),
    ],
)
def test_the_host_remarks_on_what_the_clue_shows(guesses, remark):
    assert remarks.on_clue([Line(guess, clue_for("758", guess)) for guess in guesses], 3) is remark


def test_the_host_and_the_music_notice_a_near_miss(driver):
    scene = driver.play(SOLO.name, SEATS)
    tunes, secret = [], scene.session.runner.match.secret
    driver.context.audio.tune = lambda _place, urgent=False: tunes.append(urgent)
    driver.wait(0.1)
    assert not any(tunes)
    enter(driver, secret[:3] + min(set("0123456789") - set(secret)))
    driver.wait(0.5)
    assert tunes[-1] and sum(SEATS[0].name in text for text in driver.texts()) == 2
