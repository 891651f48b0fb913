"""The window on a real X display, where emulated OpenGL stands in for a graphics card."""

import subprocess
import sys
import time

import pytest

from game.core.paths import ASSETS
from game.engine import outputs, sdl
from tests import needs
from tools.xvfb import Desk

BOTH_PAINTERS = """
import pygame
from game.engine.canvas import record
from game.engine.display import Display
from game.engine.outputs import CardOutput
from tests.engine.pictures import everything, unlike
from tools.driver import shoot

display = Display(False, (960, 700), CardOutput)
output, expected = display.output, shoot(everything, (960, 540)).surface
output.present = lambda wait: None  # presenting may discard the pixels that are read below
for reset in (True, False):
    display.show(record(everything))
    assert unlike(output.renderer.to_surface().subsurface(output.area), expected) < 0.004
    made = output.painter.pictures_made
    display.stale = True
    if reset:
        pygame.event.post(pygame.Event(pygame.RENDER_DEVICE_RESET))
    display.show(record(everything))
    assert display.stale == reset and output.painter.pictures_made == made
    display.show(record(everything))
    assert (output.painter.pictures_made > made) == reset
for wait in (True, False, True):
    CardOutput.present(output, wait)
    assert output.waits == wait
display.close()
"""
LETTERING = """
import gc, pygame
from pygame._sdl2.video import Texture
from game.engine.box import Box
from game.engine.canvas import record
from game.engine.display import Display
from game.engine.outputs import CardOutput
from tests.engine.pictures import unlike
from tools.driver import shoot

display = Display(False, (960, 540), CardOutput)
output = display.output
output.present = lambda wait: None

def ink(surface):
    surface = pygame.image.frombytes(pygame.image.tobytes(surface, "RGB"), surface.size, "RGB")
    mask = pygame.mask.from_threshold(surface, "#ffc857", (110, 90, 255))
    first, *others = mask.get_bounding_rects()
    return mask.count(), tuple(first.unionall(others))

for text in ("jig Åland", "İşığ 1:23", "おばけ時計"):
    for size, width, outline in ((56, 1800, None), (150, 1800, "#2b2140"), (28, 110, None)):
        paint = lambda c: c.text(text, Box(50, 50, width, 300), size, "#ffc857", bold=True, outline=outline)
        display.show(record(paint))
        (count, box), (expected, expected_box) = map(
            ink, (output.renderer.to_surface(), shoot(paint, (960, 540)).surface)
        )
        assert max(abs(a - b) for a, b in zip(box, expected_box)) <= 4, (text, size, box, expected_box)
        assert 0.75 < count / expected < 1.33, (text, size, count, expected)

while output.stock():
    pass
line = record(lambda c: c.text("A new line, 42!", Box(0, 0, 900, 90), 44, outline="#000000"))
glyphs = output.painter.sheets.stamps_made
display.show(line)
assert output.painter.sheets.stamps_made == glyphs > 0, "its glyphs were not in stock"

display.show(record(lambda c: c.text("Under a pixel high", Box(0, 0, 900, 90), 0.5, outline="#000000")))

face = lambda name: record(lambda c: c.art(name, Box(0, 0, 99, 99)))

def new_art(canvas):
    canvas.art("avatars/3", Box(0, 0, 900, 900))
    with canvas.group((1400, 400), angle=10):
        canvas.art("pieces/frog", Box(1000, 0, 800, 800), "#3f9b4a")

exact = shoot(new_art, (960, 540)).surface
display.show(record(new_art))
drafted = output.renderer.to_surface()
assert output.drafted and unlike(drafted, exact) < 0.1, "the stand-ins look nothing like the art"
while display.refine():
    pass
assert display.stale and not output.drafted
made = output.painter.pictures_made
display.show(record(new_art))
refined = unlike(output.renderer.to_surface(), exact)
assert refined < 0.004 < unlike(drafted, exact) and output.painter.pictures_made == made, refined

output.allow_stand_ins(False)
display.show(face("avatars/5"))
assert not output.drafted, "a timed card must be exact"
output.allow_stand_ins(True)

list(output.preload(face("avatars/4")))
display.show(face("avatars/4"))
assert not output.drafted, "art that is loaded ahead needs no stand-in"

paused = output.preload(line + face("title/host"))
output.painter.slice_ns = 0
next(paused), next(paused)
output.close()
assert not [each for each in gc.get_objects() if isinstance(each, Texture)], "one would outlive the window"
display.close()
"""
PANELS = """
from itertools import product
from game.engine.box import Box
from game.engine.canvas import record
from game.engine.display import Display
from game.engine.outputs import CardOutput
from tests.engine.pictures import unlike
from tools.driver import shoot

display = Display(False, (960, 540), CardOutput)
display.output.present = lambda wait: None
for fill, border, shadow, alpha in product(("#2468e0", None), ("#ffc857", None), (0, 12), (1, 0.6)):
    def paint(canvas):
        canvas.panel(Box(0, 0, 1920, 1080), "#808080", 0)
        sizes = ((80, 80), (300, 80), (80, 200), (300, 200), (10, 200))
        for (column, size), (row, radius) in product(enumerate(sizes), enumerate((0, 8, 30, 200))):
            box = Box(20 + 340 * column, 20 + 250 * row, *size)
            canvas.panel(box, fill, radius, border=border, width=8, shadow=shadow * bool(fill), alpha=alpha)
    display.show(record(paint))
    difference = unlike(display.output.renderer.to_surface(), shoot(paint, (960, 540)).surface)
    assert difference < 0.001, (fill, border, shadow, alpha, difference)
display.close()
"""
STAND_INS_IN_A_MATCH = """
import sys
from pathlib import Path
from game.engine.outputs import CardOutput
from tools.driver import Driver, crowd

driver = Driver(Path(sys.argv[1]), (480, 270), output=CardOutput)
loop, output = driver.loop, driver.display.output
loop.previews = True
while output.stock():
    pass
driver.press("Enter")
driver.until(lambda: output.drafted, 5)
assert not all(loop.work() for _slice in range(20_000)), "spare-time work never ends"
assert not output.drafted

# With nothing loaded ahead, the card is new art in the frame that turns it.
scene = driver.play("obake", crowd(2))
scene.upcoming = tuple
driver.until(lambda: scene.racing, 30)
assert not output.drafted, "a timed card was shown by stand-ins"
driver.close()
"""
FULLSCREEN_AND_BACK = """
import sys, time, pygame
from game.engine import sdl
from game.engine.display import Display

def settled():
    for _poll in range(25):
        pygame.event.get()
        time.sleep(0.01)
    return display.window.size, display.window.position

display = Display(False, (800, 450))
while sys.argv[1] != "bare" and not sdl.is_managed(display.window):
    settled()
if sys.argv[1] == "maximised":
    display.window.maximize()
before = settled()
for _twice in range(2):
    display.set_fullscreen(True)
    assert settled() == ((1536, 864), (0, 0))
    display.set_fullscreen(False)
    assert settled() == before, (settled(), before)
"""


def run(desk, script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, env=desk.environment, cwd=ASSETS.parent, capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr.decode()


def test_textures_give_the_same_picture_as_surfaces_and_are_remade_after_a_reset(tmp_path):
    needs.program("Xvfb")
    with Desk(tmp_path) as desk:
        desk.environment["SDL_RENDER_DRIVER"] = "opengl"
        run(desk, BOTH_PAINTERS)


def test_a_card_sets_text_as_the_processor_does_and_has_the_usual_pictures_ready(tmp_path):
    needs.program("Xvfb")
    with Desk(tmp_path) as desk:
        desk.environment["SDL_RENDER_DRIVER"] = "opengl"
        run(desk, LETTERING)


def test_a_card_pieces_every_kind_of_panel_together_as_the_processor_paints_it(tmp_path):
    needs.program("Xvfb")
    with Desk(tmp_path) as desk:
        desk.environment["SDL_RENDER_DRIVER"] = "opengl"
        run(desk, PANELS)


def test_stand_ins_give_way_to_the_exact_art_and_never_show_a_timed_card(tmp_path):
    needs.program("Xvfb")
    with Desk(tmp_path) as desk:
        desk.environment |= {"SDL_RENDER_DRIVER": "opengl", "SDL_VIDEODRIVER": "x11"}
        run(desk, STAND_INS_IN_A_MATCH, str(tmp_path / "data"))


@pytest.mark.parametrize("state", ["bare", "framed", "maximised"])
def test_leaving_fullscreen_puts_the_window_back_as_it_was(tmp_path, state):
    needs.program("Xvfb")
    with Desk(tmp_path) as desk:
        environment = desk.environment | {"HOME": str(tmp_path)}
        # A window that opens while the manager starts up may never get its frame.
        ready = tmp_path / "ready"
        start = ["--sm-disable", "--startup", f"touch '{ready}'"]
        command = ["touch", str(ready)] if state == "bare" else [needs.program("openbox"), *start]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as manager:
            try:
                while not ready.exists() and manager.poll() is None:
                    time.sleep(0.02)
                run(desk, FULLSCREEN_AND_BACK, state)
            finally:
                manager.terminate()


@pytest.mark.parametrize(
    ("device", "forced", "card"),
    [
        ("NVIDIA GeForce GTX 1060/PCIe/SSE2", "", True),
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "", False),
        ("GDI Generic", "", False),
        ("Google SwiftShader", "", False),
        (None, "", False),
        ("llvmpipe", "opengl", True),
        ("NVIDIA", "software", False),
    ],
)
def test_emulated_opengl_is_no_graphics_card_unless_it_is_asked_for(monkeypatch, device, forced, card):
    monkeypatch.setenv("SDL_RENDER_DRIVER", forced)
    monkeypatch.setattr("pygame.display.get_driver", lambda: "windows")
    monkeypatch.setattr("game.core.system.SYSTEM", "windows")
    monkeypatch.setattr(sdl, "opengl_device", lambda: device)
    assert outputs.has_graphics_card() == card
