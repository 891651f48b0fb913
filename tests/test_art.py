"""The art uses only SVG that pygame draws faithfully: its renderer never reports what it gets wrong."""

import io
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

ASSETS = Path(__file__).parent.parent / "assets"
FILES = sorted(ASSETS.rglob("*.svg"))
every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(ASSETS).as_posix())

GRADIENTS = {"linearGradient", "radialGradient"}
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ELEMENTS = {"svg", "g", "defs", "stop", "style", "title", "desc"} | GRADIENTS | SHAPES
IGNORED_PROPERTIES = {"clip-path", "mask", "filter", "fx", "fy"}
COLOUR_PROPERTIES = {"fill", "stroke", "stop-color"}
GRADIENT_COORDINATES = {"x1", "y1", "x2", "y2", "cx", "cy", "r"}
PLAIN_COLOUR = re.compile(r"none|#[0-9a-f]{3}|#[0-9a-f]{6}", re.IGNORECASE)


def tag(element):
    return element.tag.rpartition("}")[2]


def declarations(css):
    return [(name, value.strip()) for name, value in re.findall(r"([\w-]+)\s*:([^;}]+)", css)]


def properties(element, sheet):
    """What is set on an element, whether by attribute, by inline style or by class."""
    found = [*element.attrib.items(), *declarations(element.get("style", ""))]
    for selectors, body in re.findall(r"([^{}]+)\{([^}]*)\}", sheet):
        if set(re.findall(r"\.([\w-]+)", selectors)) & set(element.get("class", "").split()):
            found += declarations(body)
    return found


def faults(svg):
    """Name everything in an SVG's text that would be drawn wrongly."""
    elements = list(ElementTree.fromstring(svg).iter())
    sheet = "".join(element.text or "" for element in elements if tag(element) == "style")
    gradients = {f"url(#{element.get('id')})" for element in elements if tag(element) in GRADIENTS}
    for element in elements:
        kind = tag(element)
        if kind not in ELEMENTS:
            yield f"<{kind}>"
        relative = kind in GRADIENTS and element.get("gradientUnits") != "userSpaceOnUse"
        for name, value in properties(element, sheet):
            if name in IGNORED_PROPERTIES:
                yield name
            elif name in COLOUR_PROPERTIES and not (PLAIN_COLOUR.fullmatch(value) or value in gradients):
                yield f"colour {value}"
            elif name == "opacity" and kind in {"g", "svg"}:
                yield "opacity on a group"
            elif relative and name in GRADIENT_COORDINATES and value != "0" and not value.endswith("%"):
                yield f"fractional {name}"


def sample(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10" viewBox="0 0 10 10">{body}</svg>'


def draws_something(svg):
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (64, 64))
    return pygame.mask.from_surface(picture, threshold=0).count() > 0


def drawn(name, size):
    return pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", size)


def outline(name, size):
    return pygame.mask.from_surface(drawn(name, size))


def overlap(one, other):
    """The share of two outlines' joint area that both cover."""
    both = one.overlap_area(other, (0, 0))
    return both / (one.count() + other.count() - both)


@pytest.mark.parametrize("avatar", range(8))
def test_an_animals_faces_differ_but_swap_in_place(avatar):
    moods = ("", "_waiting", "_thinking", "_winning", "_losing", "_caught")
    names, size = [f"avatars/{avatar}{mood}" for mood in moods], (100, 100)
    assert len({pygame.image.tobytes(drawn(name, size), "RGBA") for name in names}) == len(moods)
    for name in names[1:]:
        assert overlap(outline(names[0], size), outline(name, size)) > 0.9, name


@pytest.mark.parametrize("avatar", range(8))
def test_a_paw_reaches_from_the_bottom_edge_and_closes(avatar):
    opened, closed = (outline(f"paws/{avatar}{grip}", (40, 200)) for grip in ("", "_closed"))
    assert opened.get_at((20, 199)) and closed.get_at((20, 199))
    assert 0.8 < overlap(opened, closed) < 1


def test_animal_tokens_differ_by_outline_alone():
    outlines = [outline(f"animals/{digit}", (60, 60)) for digit in range(10)]
    for one, other in combinations(range(10), 2):
        assert overlap(outlines[one], outlines[other]) < 0.75, (one, other)


def test_the_art_is_found():
    assert ASSETS / "art" / "title" / "host.svg" in FILES


@every_file
def test_art_uses_only_what_is_drawn_faithfully(path):
    assert list(faults(path.read_text(encoding="utf-8"))) == []


@every_file
def test_art_draws_something(path):
    assert draws_something(path.read_text(encoding="utf-8"))


@every_file
def test_art_states_its_size(path):
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}"


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ('<linearGradient id="a" x2="0" y2="1"/>', "fractional y2"),
        ('<radialGradient id="a" r="0.5"/>', "fractional r"),
        ('<radialGradient id="a" fx="30%"/>', "fx"),
        ('<radialGradient id="a" fy="30%"/>', "fy"),
        ('<clipPath id="a"/>', "<clipPath>"),
        ('<rect clip-path="url(#a)"/>', "clip-path"),
        ('<mask id="a"/>', "<mask>"),
        ('<rect mask="url(#a)"/>', "mask"),
        ('<filter id="a"/>', "<filter>"),
        ('<rect style="filter: blur(2px)"/>', "filter"),
        ('<use href="#a"/>', "<use>"),
        ("<text>Boo</text>", "<text>"),
        ('<pattern id="a"/>', "<pattern>"),
        ('<image href="ghost.png"/>', "<image>"),
        ('<rect fill="currentColor"/>', "colour currentColor"),
        ('<rect stroke="rgba(0,0,0,0.5)"/>', "colour rgba(0,0,0,0.5)"),
        ('<rect style="stroke: none; fill: hsl(0,100%,50%)"/>', "colour hsl(0,100%,50%)"),
        ('<stop stop-color="#ff000080"/>', "colour #ff000080"),
        ('<style>.a { fill: #f008 }</style><rect class="b a"/>', "colour #f008"),
        ('<rect fill="url(#missing)"/>', "colour url(#missing)"),
        ('<g opacity="0.5"/>', "opacity on a group"),
        ('<g style="opacity:0.5"/>', "opacity on a group"),
        ('<style>.a { opacity: 0.5 }</style><g class="a"/>', "opacity on a group"),
    ],
)
def test_a_feature_drawn_wrongly_is_refused(body, fault):
    assert list(faults(sample(body))) == [fault]


@pytest.mark.parametrize(
    "body",
    [
        '<rect width="9" height="9" fill="#f00" opacity="0.5"/>',
        '<path d="M0 5H10" fill="none" stroke="#2B2140" stroke-dasharray="2 1"/>',
        '<style>.a { fill: #ff00ff; }</style><circle class="a" r="9"/>',
        '<linearGradient id="a" x2="0" y2="100%"><stop stop-color="#fff"/></linearGradient>'
        '<circle r="9" fill="url(#a)"/>',
        '<radialGradient id="a" gradientUnits="userSpaceOnUse" r="9"><stop stop-color="#fff"/>'
        '</radialGradient><circle r="9" fill="url(#a)"/>',
    ],
)
def test_a_feature_drawn_faithfully_is_allowed(body):
    assert list(faults(sample(body))) == []
    assert draws_something(sample(body))


@pytest.mark.parametrize("body", ["", '<text y="9">Boo</text>', '<circle cx="50" r="9"/>'])
def test_a_blank_picture_is_noticed(body):
    assert not draws_something(sample(body))
