from contextlib import closing
from functools import partial
from itertools import chain

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.paths import ASSETS
from game.engine import audit, sprites, typeset
from game.engine.box import Box
from game.engine.cache import Cache
from game.engine.canvas import Canvas, record
from game.engine.display import Display
from game.engine.surface_painter import SurfacePainter
from game.ui import transitions
from tests.engine.pictures import everything, unlike
from tools.driver import shoot
from tools.screens import AREAS, visit


@pytest.fixture(autouse=True, scope="module")
def _pygame():
    pygame.display.init()
    pygame.font.init()


def faults_of(paint):
    return [fault.partition(":")[0] for fault in audit.faults(shoot(paint).marks)]


def test_the_audit_reports_each_kind_of_fault():
    box = Box(100, 100, 400, 60)
    assert faults_of(lambda canvas: canvas.text("Fits", box)) == []
    assert faults_of(lambda canvas: canvas.text("Far too long " * 9, box)) == ["clipped"]
    assert faults_of(lambda canvas: canvas.text("Far too long " * 9, box, wrap=True)) == ["clipped"]
    assert faults_of(lambda canvas: canvas.text("Tiny", box, 20)) == ["smaller than 28"]
    assert faults_of(lambda canvas: canvas.text("Lost", box.moved(1700, 0))) == ["off the screen"]
    assert faults_of(lambda canvas: [canvas.text(word, box) for word in ("One", "Two")]) == ["overlapping"]


def grouped(text, **transform):
    def paint(canvas):
        with canvas.group((300, 130), **transform):
            canvas.text(text, Box(100, 100, 400, 60))

    return paint


def test_text_in_a_group_is_audited_where_it_ends_up():
    assert faults_of(grouped("Fits", zoom=2, angle=30)) == []
    assert faults_of(grouped("Far too long " * 9, alpha=0.9)) == ["clipped"]
    assert faults_of(grouped("Small", zoom=0.5)) == ["smaller than 28"]
    assert faults_of(grouped("Lost", move=(1700, 0))) == ["off the screen"]
    assert shoot(grouped("Faded", alpha=0.1)).marks == []


def test_a_shadow_or_a_pop_up_is_no_overlap():
    box = Box(100, 100, 400, 60)
    assert faults_of(lambda canvas: [canvas.text("One", box.moved(0, drop)) for drop in (8, 0)]) == []
    assert faults_of(lambda canvas: (canvas.text("A", box), canvas.cover(box), canvas.text("B", box))) == []


def red_boxes(surface):
    return pygame.mask.from_threshold(surface, "#ff0000", (99, 9, 9)).get_bounding_rects()


def test_nested_groups_scale_turn_and_move_about_their_origins():
    def paint(canvas):
        with canvas.group((400, 400), angle=90, move=(500, 100)), canvas.group((400, 400), zoom=(2, 1)):
            canvas.panel(Box(400, 400, 100, 50), "#ff0000", 1)

    (found,) = red_boxes(shoot(paint, (1920, 1080)).surface)
    assert tuple(found) == pytest.approx((900, 300, 50, 200), abs=2)


def test_a_group_fades_as_one_picture():
    def paint(canvas):
        with canvas.group(alpha=0.5):
            canvas.panel(Box(0, 0, 600, 600), "#ff0000")
            canvas.panel(Box(0, 0, 600, 600), "#0000ff")

    assert tuple(shoot(paint).surface.get_at((200, 200)))[:3] == pytest.approx((0, 0, 128), abs=2)


def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all():
    painter = SurfacePainter((960, 540))
    for shift in (0, 7, 40, 0):
        paint = partial(everything, shift=shift)
        painter.paint(record(paint))
        assert unlike(painter.surface, shoot(paint, painter.size).surface, 3) == 0
    assert painter.paint(record(paint)) == []


@pytest.mark.parametrize("transition", [transitions.FADE, transitions.WIPE, transitions.CURTAINS])
def test_a_transition_painted_frame_by_frame_is_the_same_as_painted_in_one_go(transition):
    def new(canvas, shift):
        canvas.backdrop("stage")
        canvas.panel(Box(300 + shift, 300, 900, 400), "#ff0000")

    painter, plain, old = SurfacePainter((480, 270)), SurfacePainter((480, 270)), record(everything)
    painter.paint(old)
    for step in range(6):
        items = record(partial(new, shift=40 * step))
        items += record(partial(transition.draw, old=old, share=step / 5)) if step < 5 else ()
        painter.paint(items)
        plain._draw(plain.surface, chain.from_iterable(plain._frame(items)))
        assert (step, unlike(painter.surface, plain.surface, 3)) == (step, 0)


@pytest.mark.slow
@pytest.mark.parametrize("area", AREAS)
def test_every_screen_repainted_over_the_last_is_the_same_as_painted_afresh(area):
    afresh = SurfacePainter((640, 360))
    for name, driver in visit(area, afresh.size, "en"):
        shot = driver.look()
        afresh.paint(())
        afresh.paint(shot.items)
        assert (name, unlike(shot.surface, afresh.surface, 3)) == (name, 0)


def test_with_no_graphics_card_a_large_window_is_stretched_from_1080p_without_seams():
    with closing(Display(False, (2560, 1440))) as display:
        display.show(record(everything))
        display.show(record(partial(everything, shift=30)))
        patched = display.window.get_surface().copy()
        display.stale = True
        display.show(display.shown)
        assert display.output.painter.size == (1920, 1080)
        assert unlike(patched, display.window.get_surface(), 1) == 0
        whole = pygame.Surface((1921, 1081))  # stretching runs from the first pixel to the last
        whole.blit(display.output.painter.surface)
        expected, inner = pygame.transform.smoothscale(whole, patched.size), (0, 0, 2400, 1280)
        assert unlike(patched.subsurface(inner), expected.subsurface(inner), 8) == 0


@given(st.text(max_size=60), st.integers(1, 900), st.integers(1, 300), st.booleans())
def test_any_text_stays_inside_its_box(text, width, height, wrap):
    used = Canvas().text(text, Box(0, 0, width, height), 40, wrap=wrap)
    assert used.w <= width + 0.01


def test_japanese_wraps_without_spaces_and_no_line_opens_with_a_full_stop():
    text = "おばけは、しろい。タオルは、あかい。ブラシは、あおい。"
    for width in range(200, 600, 20):
        lines = typeset.wrapped(text, width, 40)
        assert len(lines) > 1 and "".join(lines) == text
        assert not any(line[0] in "、。" for line in lines)


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_units_map_to_the_pixels_of_any_window(size):
    surface = shoot(lambda canvas: canvas.panel(Box(960, 540, 960, 540), "#ff0000"), size).surface
    red = pygame.mask.from_threshold(surface, "#ff0000", (9, 9, 9)).get_bounding_rects()
    assert red == [pygame.Rect(size[0] // 2, size[1] // 2, size[0] // 2, size[1] // 2)]


@pytest.mark.parametrize("place", sorted(path.stem for path in (ASSETS / "art" / "places").iterdir()))
def test_a_backdrop_made_in_bands_is_the_whole_picture(place, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 7)
    whole = pygame.Surface((960, 540))
    whole.blit(sprites.art(f"places/{place}", whole.size))
    alike = pygame.mask.from_threshold(sprites.backdrop(place, whole.size), "black", (24, 24, 24, 255), whole)
    assert alike.count() > 960 * 540 - 500


def test_a_window_of_another_shape_gets_bars_and_clicks_still_land(driver):
    driver.display.window.size = (600, 700)
    driver.wait(0.3)
    assert driver.look().surface.size == (600, 337)
    driver.choose("Settings")
    assert driver.shows("Colour aid")


def test_the_cache_drops_what_was_used_longest_ago():
    made = []
    cache = Cache(25_000, lambda key: made.append(key) or pygame.Surface((100, 100)))
    for key in "abacab":
        cache.get(key)
    assert made == list("abcb")
