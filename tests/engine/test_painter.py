import threading
import time

import pygame
import pytest

from game.core.language import _, set_language
from game.engine import sprites
from game.engine.box import Box
from game.engine.canvas import kept, record
from game.engine.surface_painter import SurfacePainter
from tests.engine.pictures import everything, unlike
from tools.driver import shoot

SIZE = (320, 180)


@pytest.fixture
def painter():
    pygame.font.init()
    painter = SurfacePainter(SIZE)
    yield painter
    painter.release()


@pytest.mark.parametrize("for_frame", [True, False])
def test_pictures_made_in_slices_give_the_same_frame_and_leave_nothing_to_make(painter, for_frame):
    items, painter.slice_ns = record(everything), 200_000
    loading = painter.prepare(items, time.perf_counter_ns()) if for_frame else painter.preload(items)
    slices = len(list(loading))
    made = painter.pictures_made
    painter.paint(items)
    assert slices > 1 and painter.pictures_made == made
    assert unlike(painter.surface, shoot(everything, SIZE).surface, 1) == 0


def test_a_frame_that_cannot_wait_is_complete_though_its_pictures_were_only_begun(painter):
    items, painter.slice_ns = record(everything), 0
    next(painter.prepare(items, time.perf_counter_ns()))
    painter.paint(items)
    assert unlike(painter.surface, shoot(everything, SIZE).surface, 1) == 0


def test_a_slice_does_not_wait_for_art_and_a_workers_error_reaches_the_loop(painter, monkeypatch):
    free = threading.Event()

    def slow_and_broken(*arguments):
        free.wait(10)
        raise FileNotFoundError

    monkeypatch.setattr(sprites, "art", slow_and_broken)
    items = record(lambda canvas: canvas.art("title/host", Box(0, 0, 90, 90)))
    loading = painter.prepare(items, time.perf_counter_ns())
    assert next(loading) is None
    free.set()
    with pytest.raises(FileNotFoundError):
        list(loading)


def test_a_kept_part_is_drawn_again_only_for_new_arguments_or_a_new_language():
    calls = []

    @kept
    def label(canvas, size):
        calls.append(size)
        canvas.text(_("Back"), Box(0, 0, 900, 90), size)

    def text(size):
        return record(lambda canvas: label(canvas, size))[0].text

    pygame.font.init()
    assert [text(30), text(30), text(40)] == ["Back"] * 3 and calls == [30, 40]
    set_language("fi")
    try:
        assert text(30) == "Takaisin"
    finally:
        set_language("en")


def test_the_size_of_any_art_is_known_without_rasterising_it():
    for index, name in enumerate(sprites.names()):
        sprite = sprites.Sprite(name, (50 + index % 9, 47 + index % 14), padded=index % 2 == 0)
        assert sprites.size_of(sprite) == sprites.sprite_picture(sprite).size, name


def test_a_scene_fades_out_though_a_cache_has_dropped_one_of_its_parts(painter):
    def scene(canvas):
        canvas.backdrop("fair")
        with canvas.group(alpha=0.5):
            canvas.panel(Box(100, 100, 600, 600), "#ffffff")

    def fading(canvas):
        with canvas.group(alpha=0.5):
            scene(canvas)

    painter.paint(record(scene))
    painter.paint(record(lambda canvas: canvas.backdrop("fair")))
    painter._layers.clear()
    painter.slice_ns = 0
    assert sum(1 for _slice in painter.prepare(record(fading), time.perf_counter_ns())) < 10
