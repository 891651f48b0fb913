import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.paths import ASSETS
from game.engine import audit, sprites, typeset
from game.engine.box import SCREEN, Box
from game.engine.cache import Cache
from game.engine.canvas import Canvas


@pytest.fixture(autouse=True, scope="module")
def _pygame():
    pygame.display.init()
    pygame.font.init()


def faults_of(paint):
    canvas = Canvas(pygame.Surface((960, 540)), audit=True)
    paint(canvas)
    return [fault.partition(":")[0] for fault in audit.faults(canvas.marks)]


def test_the_audit_reports_each_kind_of_fault():
    box = Box(100, 100, 400, 60)
    assert faults_of(lambda canvas: canvas.text("Fits", box)) == []
    assert faults_of(lambda canvas: canvas.text("Far too long " * 9, box)) == ["clipped"]
    assert faults_of(lambda canvas: canvas.text("Far too long " * 9, box, wrap=True)) == ["clipped"]
    assert faults_of(lambda canvas: canvas.text("Tiny", box, 20)) == ["smaller than 28"]
    assert faults_of(lambda canvas: canvas.text("Lost", box.moved(1700, 0))) == ["off the screen"]
    assert faults_of(lambda canvas: [canvas.text(word, box) for word in ("One", "Two")]) == ["overlapping"]


def test_text_in_a_cached_layer_is_still_audited():
    def twice(canvas):
        for _frame in range(2):
            canvas.marks.clear()
            canvas.layer("key", SCREEN, lambda inner: inner.text("Far too long " * 9, Box(0, 0, 99, 50)))

    assert faults_of(twice) == ["clipped"]


@given(st.text(max_size=60), st.integers(1, 900), st.integers(1, 300), st.booleans())
def test_any_text_stays_inside_its_box(text, width, height, wrap):
    used = Canvas(pygame.Surface((480, 270))).text(text, Box(0, 0, width, height), 40, wrap=wrap)
    assert used.w <= width + 0.01


def test_japanese_wraps_without_spaces_and_no_line_opens_with_a_full_stop():
    text = "おばけは、しろい。タオルは、あかい。ブラシは、あおい。"
    for width in range(200, 600, 20):
        lines = typeset.wrapped(text, width, 40)
        assert len(lines) > 1 and "".join(lines) == text
        assert not any(line[0] in "、。" for line in lines)


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_units_map_to_the_pixels_of_any_window(size):
    canvas = Canvas(pygame.Surface(size))
    canvas.layer(
        "key", Box(900, 500, 1020, 580), lambda inner: inner.panel(Box(960, 540, 960, 540), "#ff0000")
    )
    red = pygame.mask.from_threshold(canvas.surface, "#ff0000", (9, 9, 9)).get_bounding_rects()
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
    cache, made = Cache(25_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100)))
    assert made == list("abcb")
