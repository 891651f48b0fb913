import json
from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.core import layouts
from game.core.match import MS, Seat
from game.core.seating import line_up
from game.engine import sprites
from game.engine.inputs import Press
from game.games.obake.rules.match import Phase
from game.games.obake.scenes.tabletop import piece_box
from game.games.obake.scenes.tutorial import DeckChoice, Practice
from game.ui import theme
from tools.driver import Driver
from tools.screens.obake import practise, reach, tap, turn_up, wait_for_right_offer

GHOST = "white ghost, grey brush"


@pytest.fixture
def driver(tmp_path):
    with closing(Driver(tmp_path)) as driver:
        yield driver


def picture(driver):
    return pygame.image.tobytes(driver.look().surface, "RGB")


def count_frames(driver, monkeypatch):
    frames = []
    monkeypatch.setattr(driver.display, "flip", lambda: frames.append(driver.clock.now()))
    return frames


def answer(driver, table, seat):
    reach(driver, table, Phase.LIVE, 0.3)
    tap(driver, table, seat, *table.match.referee.keys_for(table.match.race.verdict.answer))
    reach(driver, table, Phase.VERDICT)


def test_a_match_is_played_by_keys_logged_and_can_be_watched_again(driver):
    table = driver.play("obake", line_up(2, 0), {"rules": ["frog", "language"], "cards": 3})
    for seat in (1, 0, 1):
        answer(driver, table, seat)
    driver.until(lambda: driver.top is not table)
    events = [json.loads(line) for line in driver.events.read_text().splitlines()]
    assert [event["winners"] for event in events if event["event"] == "verdict"] == [[1], [0], [1]]
    assert events[-1]["scores"] == [1, 2]
    driver.home()
    driver.context.launcher.watch(table.play.record.replay)
    watched = driver.top
    driver.until(lambda: watched.match.over)
    assert watched.match.scores == [1, 2]


def test_reactions_count_from_when_the_flip_returned(driver, monkeypatch):
    flips = []

    def slow_flip():
        driver.clock.t_ns += 14 * MS
        flips.append(driver.clock.now())

    monkeypatch.setattr(driver.display, "flip", slow_flip)
    reach(driver, driver.play("obake", line_up(1, 0)), Phase.LIVE)
    shown = json.loads(driver.events.read_text().splitlines()[-1])
    assert (shown["event"], shown["t_ns"]) == ("card_shown", flips[-1])


def test_a_live_card_gets_no_frame_but_one_for_a_wrong_answer(driver, monkeypatch):
    table = driver.play("obake", line_up(3, 0), {"rules": ["frog"]})
    frames = count_frames(driver, monkeypatch)
    reach(driver, table, Phase.WAITING)
    table.match.pile[0] = table.match.referee.read(GHOST)
    reach(driver, table, Phase.LIVE)
    frames.clear()
    driver.wait(0.5)
    tap(driver, table, 2, "say")
    assert not frames
    tap(driver, table, 0, "frog")
    assert driver.shows("Wrong!")
    tap(driver, table, 1, "ghost")
    driver.wait(0.12)
    assert len(frames) == 1


@pytest.mark.parametrize(
    ("game", "people", "options"),
    [("obake", 2, {"rules": ["frog"]}), ("obake", 8, {"deck": "midnight"}), ("speedrun", 1, {})],
)
def test_no_art_is_rasterised_from_a_cards_frame_to_its_verdict(driver, monkeypatch, game, people, options):
    scene = driver.play(game, line_up(people, 0), options)
    late, made, art = [], [], sprites.art

    def noted(name, *arguments):
        (late if scene.showing or scene.match.phase is Phase.LIVE else made).append(name)
        return art(name, *arguments)

    monkeypatch.setattr(sprites, "art", noted)
    for _card in range(3):
        reach(driver, scene, Phase.LIVE, 0.9)
        for hand in scene.play.hands:
            driver.press(next(iter(hand.values())))
        reach(driver, scene, Phase.VERDICT)
    assert made and not late


def test_a_chore_that_is_left_over_waits_for_the_verdict(driver):
    table, done = driver.play("obake", line_up(2, 0)), []
    reach(driver, table, Phase.LIVE)
    table.prepare(done.append)
    driver.loop.work()
    assert not done
    answer(driver, table, 0)
    driver.wait(0.1)
    assert done


def test_a_say_tap_and_a_handicapped_answer_give_nothing_away(driver):
    first, second = line_up(2, 0)
    table = driver.play("obake", (replace(first, handicap_ms=1000), second), {"rules": ["frog"]})
    turn_up(driver, table, "white ghost, grey frog")
    before = picture(driver)
    tap(driver, table, 0, "say", "ghost")
    driver.wait(0.9)
    assert picture(driver) == before
    reach(driver, table, Phase.VERDICT)
    assert table.match.scores == [1, 0]


def test_a_pause_hides_the_card(driver):
    def paused_on(card):
        table = driver.play("obake", line_up(1, 0))
        turn_up(driver, table, card)
        driver.press("Esc")
        assert driver.top is not table
        return picture(driver)

    assert paused_on(GHOST) == paused_on("red brush, green ghost")


def test_the_mouse_and_a_pad_can_answer(driver):
    table = driver.play(
        "obake", (Seat("Mouse"), Seat("Pad", avatar=1, control="pad0:a")), {"rules": ["frog"]}
    )
    turn_up(driver, table, "white ghost, grey frog")
    driver.click(table.top.says["say"].centre)
    driver.click(table.top.plinths["ghost"].centre)
    turn_up(driver, table, "red brush, green ghost")
    table.handle(Press(layouts.button(0, "b"), driver.clock.now(), command="back"))
    reach(driver, table, Phase.VERDICT)
    assert table.match.scores == [1, 1]


def test_the_spotlight_shows_its_offer_and_one_key_takes_it(driver):
    table = driver.play("obake", line_up(8, 0), {"rules": ["frog"]})
    turn_up(driver, table, "white ghost, grey frog")
    wait_for_right_offer(driver, table)
    assert driver.shows("Say “ghost”")
    tap(driver, table, 6, "take")
    reach(driver, table, Phase.VERDICT)
    assert table.match.winners() == [6]


def test_a_verdict_explains_itself_and_can_wait_for_enter(driver):
    table = driver.play("obake", line_up(2, 0), {"wait_for_key": True})
    turn_up(driver, table, "red brush, green ghost")
    tap(driver, table, 1, "bath")
    tap(driver, table, 0, "bath")
    reach(driver, table, Phase.VERDICT, 5)
    texts = driver.texts()
    assert (texts.count("Shape"), texts.count("Colour")) == (2, 2)
    assert "Photo finish!" in texts
    driver.press("Enter")
    assert table.match.phase is Phase.WAITING


@pytest.mark.parametrize("deck", range(3))
def test_the_tutorial_can_be_played_to_its_end(driver, deck):
    driver.context.seed = 2
    driver.context.settings.reduced_motion = True
    driver.loop.stack.push(DeckChoice(driver.context))
    driver.press(*["Right"] * deck, "Enter")
    for _topic in driver.top.course.topics:
        driver.press("Enter")
        practise(driver)
    assert driver.shows("You know the whole deck!")


def test_the_tutorial_explains_a_mistake_and_can_be_left(driver):
    driver.loop.stack.push(DeckChoice(driver.context))
    driver.press("Enter", "Enter")
    practice = driver.top
    wrong = next(
        piece for piece in practice.course.deck.pieces if piece != practice.course.verdict.answer.what
    )
    driver.click(practice.top.plinths[wrong].centre)
    assert driver.shows("One item has its true colour")
    canvas, home = driver.look(), piece_box(practice.top.plinths[wrong])
    badge = pygame.Rect([edge * canvas.scale for edge in (home.right - 50, home.y, 60, 60)])
    assert pygame.mask.from_threshold(canvas.surface.subsurface(badge), theme.BAD, (4, 4, 4)).count()
    driver.press("Esc")
    assert not isinstance(driver.top, Practice)
