"""The doors, the animals and the bucket. They keep their sizes, so that each is rasterised once."""

from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.ui import parts, theme

DOOR_WIDTH, DOOR_HEIGHT, FACE, BUCKET = 300, 400, 124, 150
LEAVES = ("#f08a6c", "#58c2b4", "#a58be8")
_SWEETS = ("#ff8fc0", "#ffc857", "#6fe39a", "#ff7a70")
_HEAPS = {  # each sweet's place, from the middle of the window; a sweet stands for 2 points
    1: ((0, 34),),
    2: ((-44, 34), (44, 34)),
    3: ((-44, 34), (44, 34), (0, -8)),
    4: ((-44, 34), (44, 34), (-28, -6), (26, -42)),
}


def door_box(foot: Point) -> Box:
    return Box(foot[0] - DOOR_WIDTH / 2, foot[1] - DOOR_HEIGHT, DOOR_WIDTH, DOOR_HEIGHT)


def draw_door(
    canvas: Canvas, box: Box, index: int, heap: int, factor: int = 1, opened: float = 0, wet: bool = False
) -> None:
    """Its window shows the heap."""
    canvas.art("bucket/doorway", box)
    if not wet:
        _draw_heap(canvas, (box.centre[0], box.y + 140), heap)
    with canvas.group((box.x + 24, box.centre[1]), zoom=(1 - 0.88 * opened, 1)):
        canvas.art("bucket/door", box, LEAVES[index])
        if opened < 0.2:
            plate = Box.around((box.centre[0], box.y + 256), 84, 68)
            canvas.panel(plate, theme.GOLD if factor > 1 else theme.PAPER, 20, border=theme.INK)
            canvas.text(str(heap * factor), plate, 52, theme.INK, bold=True)


@kept
def _draw_heap(canvas: Canvas, centre: Point, heap: int) -> None:
    for index, (dx, dy) in enumerate(_HEAPS[heap // 2]):
        box = Box.around(centre, 100).moved(dx, dy)
        canvas.art("bucket/sweet", box, _SWEETS[index], angle=14 if index % 2 else -12)


@kept
def draw_animal(
    canvas: Canvas, seat: Seat, mood: parts.Mood | None, scale: float = 1, eyes_shut: bool = False
) -> None:
    """Its face is centred on the origin, so a group puts it in its place."""
    face, colour = Box.around((0, 0), FACE * scale), parts.colour_of(seat)
    canvas.art("bucket/body", face.moved(0, 46 * scale), colour)
    parts.avatar(canvas, seat, face, mood=mood)
    if eyes_shut:
        canvas.art("bucket/paws", face.moved(0, 18 * scale), colour)


def draw_full_bucket(canvas: Canvas, centre: Point, angle: float = 0, alpha: float = 1) -> None:
    canvas.art("bucket/full", Box.around(centre, BUCKET), angle=angle, alpha=alpha)


def draw_bucket_on_head(canvas: Canvas, drop: float) -> None:
    """Over an animal at the origin. `drop` runs from 0, high above it, to 1."""
    canvas.art("disasters/bucket", Box.around((0, -34 - 260 * (1 - drop)), BUCKET))


def draw_claim(canvas: Canvas, seat: Seat, centre: Point) -> None:
    """The trickster's word that the door below is safe."""
    sign = Box.around(centre, 290, 84)
    canvas.art("bucket/glove", Box.around((centre[0], sign.bottom + 36), 110))
    canvas.panel(sign, theme.GOOD, 42, border=theme.INK, width=5, shadow=6)
    parts.avatar(canvas, seat, Box(sign.x + 12, sign.y + 6, 72, 72))
    canvas.text(_("Safe!"), sign.trimmed(left=88, right=20), 48, theme.INK, bold=True)


def honesty_art(lied: bool) -> str:
    return "bucket/horns" if lied else "bucket/halo"
