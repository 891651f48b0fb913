import gc

import pygame
import pytest

from game.core.controls import Key
from game.core.match import MS, SECOND
from game.engine.inputs import Press, Typed
from game.engine.loop import MOST_STEPS
from game.engine.scene import Scene


class Probe(Scene):
    holding = racing = animating = False
    typing = None

    def __init__(self, story=None, name=""):
        super().__init__()
        self.inputs, self.steps, self.frames, self.slices = [], 0, 0, 0
        for hook in ("enter", "exit", "suspend", "resume") if story is not None else ():
            setattr(self, hook, lambda hook=hook: story.append(f"{name} {hook}"))

    def handle(self, given):
        self.inputs.append(given)

    def step(self):
        self.steps += 1

    def draw(self, canvas):
        self.frames += 1

    def work(self):
        self.slices += 1
        return False

    def presses(self):
        return [each for each in self.inputs if isinstance(each, Press)]

    def text(self):
        return "".join(each.text for each in self.inputs if isinstance(each, Typed))


@pytest.fixture
def probe(driver):
    probe = Probe()
    driver.loop.stack.push(probe)
    driver.wait(0.3)
    return probe


def post_key(scancode):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=0))


def test_logic_runs_120_steps_a_second(driver, probe):
    before = probe.steps
    driver.wait(5)
    assert probe.steps - before == pytest.approx(600, abs=2)


def test_catching_up_after_a_stall_is_capped(driver, probe):
    before = probe.steps
    driver.clock.t_ns += 30 * SECOND
    driver.turn()
    assert probe.steps - before == MOST_STEPS


def test_an_unchanged_screen_is_not_presented_again(driver, probe):
    before = driver.output.frames
    driver.wait(3)
    assert driver.output.frames == before
    driver.post(pygame.WINDOWEXPOSED)
    assert driver.output.frames == before + 1


def test_a_press_is_stamped_midway_between_two_polls(driver, probe):
    last = driver.loop.poller.polled_ns
    driver.clock.t_ns = last + 6 * MS
    post_key(4)
    post_key(13)
    driver.loop.turn()
    assert [(each.t_ns, each.within_ns) for each in probe.presses()] == [(last + 3 * MS, 3 * MS)] * 2


def test_while_holding_nothing_is_drawn_collected_or_worked_on(driver, probe):
    probe.holding = probe.racing = probe.animating = True
    driver.wait(0.1)
    before = probe.frames, probe.slices
    driver.wait(5)
    assert (probe.frames, probe.slices) == before
    assert not gc.isenabled()
    probe.holding = False
    driver.wait(0.3)
    assert probe.frames > before[0] and gc.isenabled()


def test_a_held_game_key_is_one_press_and_a_lost_release_blocks_nothing(driver, probe):
    driver.key("A", True)
    driver.wait(2)
    assert len(probe.presses()) == 1
    driver.key("A", True)
    driver.key("S", True)
    assert [each.control for each in probe.presses()] == [Key(4), Key(4), Key(22)]


def test_a_held_arrow_repeats_but_not_for_ever(driver, probe):
    driver.key("Down", True)
    driver.wait(7)
    first, *repeats = probe.presses()
    assert not first.repeat and repeats and all(each.repeat for each in repeats)
    driver.wait(2)
    assert len(probe.presses()) == 1 + len(repeats)


def test_a_held_letter_is_typed_once(driver, probe):
    probe.typing = "text"
    for _press in range(2):
        driver.key("A", True)
        driver.type("aaaa")
        driver.key("A", False)
    assert probe.text() == "aa"


@pytest.mark.parametrize("typing", ["digits", "text"])
@pytest.mark.parametrize("num_lock", [False, True])
def test_the_keypad_types_digits_and_enters(driver, probe, typing, num_lock):
    probe.typing = typing
    driver.key(Key(pygame.KSCAN_KP_7), True)
    if num_lock:
        driver.post(pygame.TEXTINPUT, text="7")
    driver.press(Key(pygame.KSCAN_KP_ENTER))
    assert probe.text() == "7"
    assert probe.presses()[-1].command == "accept"


def test_text_input_is_on_only_in_a_text_field(driver, probe, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    for typing in (None, "digits", "text", None):
        probe.typing = typing
        driver.turn()
    assert calls == ["off", "on", "off"]


def test_scenes_enter_suspend_resume_and_exit_in_order(driver):
    story, stack = [], driver.loop.stack
    low, first, second = (Probe(story, name) for name in ("low", "first", "second"))
    stack.push(low)
    stack.push(first, lambda outcome: stack.push(second, story.append) or story.append(outcome))
    stack.finish(first, "one")
    stack.finish(second, "two")
    assert story == [
        *("low enter", "low suspend", "first enter", "first exit", "second enter", "one"),
        *("second exit", "two", "low resume"),
    ]


def test_a_resting_pointer_does_not_take_the_focus(driver):
    first, second, *_others = driver.top.menu.widgets
    for rel, resized, focused in (((0, 0), False, first), ((9, 9), True, first), ((9, 9), False, second)):
        driver.wait(1)
        if resized:
            driver.post(pygame.WINDOWSIZECHANGED)
        driver.post(pygame.MOUSEMOTION, pos=(320, 180), rel=rel, buttons=(0, 0, 0))
        assert driver.top.menu.focused is focused
