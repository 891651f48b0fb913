"""When the loop draws, with no help from the scene."""

import pytest

from game.core.match import MS, SECOND
from game.engine.box import Box
from game.engine.display_list import Text
from game.engine.inputs import Press
from game.ui import transitions
from game.ui.dialog import Dialog
from game.ui.screen import Screen
from game.ui.tween import SETTLED, linear
from tests.engine.pictures import unlike

BOX = Box(100, 100, 800, 100)


class Sign(Screen):
    holding = racing = urgent = swaying = False
    version = 0

    def __init__(self, context):
        super().__init__(context)
        self.text, self.next_text, self.slide, self.stamps = "first", "next", SETTLED, []

    def handle(self, given):
        if isinstance(given, Press):
            self.text = "pressed"

    def draw(self, canvas):
        canvas.backdrop("fair")
        canvas.text(self.text, BOX.moved(self.slide.between(50, 0), self.swaying and self.sway(3)))
        if self.slide is not SETTLED and self.slide.done:
            canvas.art("title/host", BOX)

    def upcoming(self):
        yield lambda canvas: canvas.text(self.next_text, BOX)

    def presented(self, t_ns):
        self.stamps.append(t_ns)


@pytest.fixture
def sign(driver):
    """A scene under the loop's real pace."""
    loop = driver.loop
    loop.frame_ns, loop.ambient_ns, loop.idle_ns = None, SECOND // 15, SECOND // 10
    loop.previews = True
    loop.stack.push(Sign(driver.context))
    driver.wait(0.5)
    return driver.top


def on_screen(driver):
    return [item.text for item in driver.output.presented if isinstance(item, Text)]


def frames_in(driver, seconds):
    before = driver.output.frames
    driver.wait(seconds)
    return driver.output.frames - before


def test_a_press_shows_by_the_next_refresh_and_any_other_change_within_a_tenth_of_a_second(driver, sign):
    driver.press("A")
    driver.wait(0.03)
    assert on_screen(driver) == ["pressed"]
    sign.text = "unannounced"
    driver.wait(0.12)
    assert on_screen(driver) == ["unannounced"]


def test_the_pace_follows_what_moves(driver, sign):
    assert frames_in(driver, 1) == 0
    sign.swaying = True
    assert 12 <= frames_in(driver, 1) <= 15
    sign.swaying, sign.slide = False, sign.tween(1)
    assert 40 <= frames_in(driver, 1.1) <= 63
    assert frames_in(driver, 1) == 0


def test_a_scene_that_fails_to_show_a_change_fails_a_test(driver, sign):
    sign.holding = True
    driver.wait(0.1)
    sign.text = "changed"  # but its version is not
    driver.wait(1)
    assert driver.texts() == ["first"]
    sign.version += 1
    assert driver.texts() == ["changed"]


def test_an_engine_that_fails_to_present_fails_a_test(driver, sign, monkeypatch):
    monkeypatch.setattr(driver.output, "present", lambda wait: None)
    driver.press("A")
    assert sign.text == "pressed" and driver.texts() == ["first"]


def test_a_frame_that_equals_the_last_is_reported_but_not_presented(driver, sign):
    sign.holding = True
    driver.wait(0.1)
    sign.stamps.clear()
    sign.version += 1
    assert frames_in(driver, 1) == 0 and len(sign.stamps) == 1


def test_in_a_race_a_frame_leaves_time_for_a_rival_and_does_not_wait(driver, sign, monkeypatch):
    waits = []
    monkeypatch.setattr(driver.output, "present", waits.append)
    sign.holding, sign.version, sign.text = True, 1, "card"
    driver.wait(0.1)
    sign.racing = True
    driver.clock.stopped = True
    sign.version = 2
    driver.key("A", True)
    for pause, expected in ((3 * MS, [True]), (6 * MS, [True, False])):
        driver.clock.t_ns += pause
        driver.turn()
        assert waits == expected


@pytest.mark.parametrize("ending", ["racing", "urgent"])
def test_where_presenting_is_slow_a_race_shows_only_what_it_needs(driver, sign, ending):
    sign.holding = sign.racing = True
    driver.wait(0.1)
    driver.display.quickest_present_ns = 20 * MS
    sign.version, sign.text = 1, "mistake"
    assert frames_in(driver, 1) == 0
    setattr(sign, ending, ending == "urgent")
    assert driver.texts() == ["mistake"]


@pytest.mark.parametrize("racing", [False, True])
def test_the_last_frame_stays_up_while_the_next_gets_its_pictures_unless_in_a_race(driver, sign, racing):
    driver.output.prepare = lambda items, began_ns: iter([None] * 3)
    sign.version, sign.text, sign.racing, sign.stamps = 1, "new", racing, []
    for _slice in range(0 if racing else 3):
        driver.turn()
        assert on_screen(driver) == ["first"] and not sign.stamps
    driver.turn()
    assert on_screen(driver) == ["new"] and len(sign.stamps) == 1


def test_input_is_taken_while_a_frame_gets_its_pictures(driver, sign):
    driver.output.prepare = lambda items, began_ns: iter([None] * 5)
    sign.version, sign.text = 1, "new"
    driver.turn()
    driver.key("A", True)
    assert driver.loop.preparing and sign.text == "pressed"
    driver.wait(0.05)
    assert on_screen(driver) == ["pressed"]


@pytest.mark.parametrize("resized", [False, True])
def test_upcoming_pictures_are_loaded_before_holding_starts(driver, sign, resized):
    driver.output.eager = sign.holding = True
    sign.version, sign.text = 1, "waiting"
    driver.wait(0.1)
    if resized:
        driver.display.window.size = (800, 450)
        driver.wait(0.1)
    made = driver.output.painter.pictures_made
    sign.version, sign.text, sign.racing = 2, "next", True
    assert driver.texts() == ["next"] and driver.output.painter.pictures_made == made > 0


def test_what_an_animation_will_show_is_loaded_while_it_runs(driver, sign):
    driver.output.eager = True
    sign.slide = sign.tween(1)
    driver.wait(0.3)
    made = driver.output.painter.pictures_made
    assert len(driver.look().items) == 2
    driver.wait(1)
    assert len(driver.look().items) == 3 and driver.output.painter.pictures_made == made


def test_what_a_move_of_the_focus_will_show_is_loaded_in_spare_time(driver):
    driver.output.eager = driver.loop.previews = True
    driver.press("Down")
    driver.wait(1)
    before, made = driver.texts(), driver.output.painter.pictures_made
    driver.key("Right", True)
    driver.loop.previews = False
    assert driver.texts() != before and driver.output.painter.pictures_made == made


def test_tweens_run_in_sequence(driver, sign):
    short, long, ended = sign.tween(1), sign.tween(2), []
    last = long.then(1, ease=linear)
    last.when_done(lambda: ended.append(last.value))
    driver.wait(1.9)
    assert short.done and not last.started
    driver.wait(0.6)
    assert last.value == pytest.approx(0.5, abs=0.03) and not ended
    assert sign.skip()
    driver.wait(0.1)
    assert ended == [1]


def test_an_overlay_dims_the_scene_below_as_it_is_then(driver, sign):
    for text in ("one", "two"):
        sign.text = text
        bright = driver.look().surface.get_at((5, 355))
        sign.push(Dialog(driver.context, "Sure?"))
        assert driver.texts() == ["Sure?", "OK"] and on_screen(driver)[0] == text
        assert driver.look().surface.get_at((5, 355)).r < bright.r
        driver.press("Esc")


def enter(driver, transition, **state):
    driver.loop.transitions = True
    scene = Sign(driver.context)
    vars(scene).update(transition=transition, text="arrived", **state)
    driver.loop.stack.push(scene)
    return scene


@pytest.mark.parametrize("transition", [transitions.FADE, transitions.WIPE, transitions.CURTAINS])
def test_a_transition_runs_from_the_old_picture_to_the_new_and_takes_no_input(driver, sign, transition):
    old = driver.look().surface
    scene = enter(driver, transition)
    assert unlike(driver.look().surface.subsurface(9, 0, 600, 360), old.subsurface(9, 0, 600, 360)) == 0
    driver.press("A")
    assert scene.text == "pressed"
    driver.wait(transition.seconds + 0.05)
    assert len(driver.output.presented) == 2 and on_screen(driver) == ["pressed"]


@pytest.mark.parametrize("reason", ["reduced motion", "holding", "racing"])
def test_there_is_no_transition_with_reduced_motion_or_over_a_timed_card(driver, sign, reason):
    driver.context.settings.reduced_motion = reason == "reduced motion"
    enter(driver, transitions.CURTAINS, holding=reason == "holding", racing=reason == "racing")
    assert len(driver.look().items) == 2
