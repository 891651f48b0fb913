import json
from dataclasses import replace

import pygame
import pytest

from game.core.controls import PadButton, us_key
from game.core.match import MS, Seat
from game.core.seating import line_up
from game.engine import sprites
from game.engine.inputs import Press
from game.games.obake.mode import MODE
from game.games.obake.rules.views import Phase
from game.games.obake.scenes.tabletop import piece_box
from game.games.obake.scenes.tutorial import DeckChoice, Practice
from game.ui import theme
from tests.games.obake.playing import options_of
from tools.driver import controls_of
from tools.screens.obake import match_of, pick, practise, reach, tap, turn_up, wait_for_right_offer

GHOST = "white ghost, grey brush"


def picture(driver):
    return pygame.image.tobytes(driver.look().surface, "RGB")


def answer(driver, table, seat):
    reach(driver, table, Phase.LIVE, 0.3)
    tap(driver, table, seat, *match_of(table).referee.keys_for(match_of(table).race.verdict.answer))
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
    driver.context.launcher.watch(table.session.record.replay)
    watched = driver.top
    driver.until(lambda: watched.session.over)
    assert watched.view.scores == (1, 2)


def test_reactions_count_from_when_the_flip_returned(driver, monkeypatch):
    flips = []

    def slow_flip(wait):
        driver.clock.t_ns += 14 * MS
        flips.append(driver.clock.now())

    monkeypatch.setattr(driver.output, "present", slow_flip)
    reach(driver, driver.play("obake", line_up(1, 0)), Phase.LIVE)
    shown = json.loads(driver.events.read_text().splitlines()[-1])
    assert (shown["event"], shown["t_ns"]) == ("card_shown", flips[-1])


def test_a_live_card_gets_no_frame_but_one_for_a_wrong_answer(driver):
    table = driver.play("obake", line_up(3, 0), {"rules": ["frog"]})
    match_of(table).pile[0] = match_of(table).referee.read(GHOST)
    reach(driver, table, Phase.LIVE)
    before = driver.output.frames
    driver.wait(0.5)
    tap(driver, table, 2, "say")
    driver.wait(0.05)
    assert driver.output.frames == before
    tap(driver, table, 0, "frog")
    assert driver.shows("Wrong!")
    tap(driver, table, 1, "ghost")
    driver.wait(0.12)
    assert driver.output.frames == before + 1


@pytest.mark.parametrize(
    ("game", "people", "options"),
    [("obake", 2, {"rules": ["frog"]}), ("obake", 8, {"deck": "midnight"}), ("speedrun", 1, {})],
)
def test_no_art_is_rasterised_from_a_cards_frame_to_its_verdict(driver, monkeypatch, game, people, options):
    scene = driver.play(game, line_up(people, 0), options)
    late, made, art = [], [], sprites.art
    driver.output.eager = True

    def noted(name, *arguments):
        (late if scene.racing or scene.version[1] else made).append(name)
        return art(name, *arguments)

    monkeypatch.setattr(sprites, "art", noted)
    for _card in range(3):
        reach(driver, scene, Phase.LIVE, 0.9)
        for controller in scene.session.controllers:
            driver.press(next(iter(controls_of(controller).values())))
        reach(driver, scene, Phase.VERDICT)
    assert made and not late


def test_nothing_is_loaded_during_a_race(driver, monkeypatch):
    table, loaded = driver.play("obake", line_up(8, 0)), []
    monkeypatch.setattr(driver.output, "preload", lambda items: iter(loaded.append(table.racing) or ()))
    reach(driver, table, Phase.LIVE, 2)
    assert table.racing and loaded and not any(loaded)


def test_a_say_tap_and_a_handicapped_answer_give_nothing_away(driver):
    first, second = line_up(2, 0)
    table = driver.play("obake", (replace(first, handicap_ms=1000), second), {"rules": ["frog"]})
    turn_up(driver, table, "white ghost, grey frog")
    before = picture(driver)
    tap(driver, table, 0, "say", "ghost")
    driver.wait(0.9)
    assert picture(driver) == before
    reach(driver, table, Phase.VERDICT)
    assert match_of(table).scores == [1, 0]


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
        "obake", (Seat("Mouse"), Seat("Pad", avatar=1, control=PadButton(0))), {"rules": ["frog"]}
    )
    turn_up(driver, table, "white ghost, grey frog")
    driver.click(table.tabletop.says["say"].centre)
    driver.click(table.tabletop.plinths["ghost"].centre)
    turn_up(driver, table, "red brush, green ghost")
    table.handle(Press(PadButton(0, "b"), driver.clock.now(), command="back"))
    reach(driver, table, Phase.VERDICT)
    assert match_of(table).scores == [1, 1]


def test_the_spotlight_shows_its_offer_and_one_key_takes_it(driver):
    table = driver.play("obake", line_up(8, 0), {"rules": ["frog"]})
    turn_up(driver, table, "white ghost, grey frog")
    wait_for_right_offer(driver, table)
    assert driver.shows("Say “ghost”")
    tap(driver, table, 6, "take")
    reach(driver, table, Phase.VERDICT)
    assert match_of(table).winners() == [6]


def test_the_spotlights_rules_card_shows_the_keys_that_the_players_joined_with(driver):
    seats = (Seat("Fox", control=us_key("K")), Seat("Whale", avatar=1, control=us_key("Q")))
    driver.context.launcher.show_rules(MODE.setup(1, seats, options_of(layout="spotlight")))
    driver.press("Enter")
    assert [text for text in driver.texts() if text in ("K", "Q", "P")] == ["K", "Q"]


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
    assert match_of(table).phase is Phase.WAITING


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
    driver.click(practice.tabletop.plinths[wrong].centre)
    assert driver.shows("One item has its true colour")
    canvas, home = driver.look(), piece_box(practice.tabletop.plinths[wrong])
    badge = pygame.Rect([edge * canvas.scale for edge in (home.right - 50, home.y, 60, 60)])
    assert pygame.mask.from_threshold(canvas.surface.subsurface(badge), theme.BAD, (4, 4, 4)).count()
    driver.press("Esc")
    assert not isinstance(driver.top, Practice)


def test_beside_a_junior_a_pick_shows_at_once_and_a_handicap_has_no_milliseconds(driver):
    child, *adults = line_up(3, 0)
    pictures = []
    for right in (True, False):
        driver.home()
        seats = (replace(child, junior=True), *adults)
        table = driver.play("obake", seats, {"layout": "choice", "keep_close": True})
        reach(driver, table, Phase.LIVE, 0.6)
        before = picture(driver)
        pick(driver, table, 1, right)
        driver.wait(0.02)
        assert table.racing and picture(driver) != before
        assert table.view.handicaps_ms[1] and not driver.shows("Delay")
        pictures.append(picture(driver))
    assert pictures[0] == pictures[1]


def test_a_junior_who_is_the_last_to_pick_bounces_beside_a_countdown(driver):
    table = driver.play("obake", (Seat("Kid", junior=True), Seat("Dad", avatar=1)), {"layout": "choice"})
    driver.until(lambda: table.racing)
    still = driver.look().items
    driver.wait(1)
    assert driver.look().items == still
    driver.press("I")
    faces = set()
    for _frame in range(5):
        driver.wait(0.2)
        faces.add(tuple(art.box for art in driver.look().art))
    assert len(faces) > 2 and "9" in driver.texts() and not driver.faults()
    driver.wait(3)
    assert "6" in driver.texts() and "9" not in driver.texts()
