"""The algorithm card as it is read out: its story first, and its explanation last."""

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.engine.typeset import width_of
from game.games.algoritmi.content.progress import MOST_STARS
from game.games.algoritmi.rules.card import CHOOSE_FIRST_NOTE, COLOURS, CardFront, usual_points
from game.games.algoritmi.scenes import balls
from game.ui import theme

HEADING = "#a8432f"


def paper(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.CARD, 34, border=theme.INK, width=4, shadow=10)
    canvas.panel(box.inset(14), theme.PAPER, 24, border=balls.GROOVE, width=3)


def title(card: CardFront) -> str:
    if not card.number:
        return _(card.name)
    return _("No. {number} · {name}").format(number=card.number, name=_(card.name))


@kept
def chips(canvas: Canvas, card: CardFront, box: Box) -> None:
    """The card's difficulty and type, side by side in the middle of the box, unless they are secret."""
    if card.difficulty is None or card.type is None:
        return
    labels = (_(balls.DIFFICULTY_NAMES[card.difficulty]), _(balls.TYPE_NAMES[card.type]))
    widest = max(width_of(label, 30, True) for label in labels) + 48
    fills = (balls.DIFFICULTY_COLOURS[card.difficulty], balls.TRAY)
    for label, fill, chip in zip(labels, fills, box.columns(2, 14, widest), strict=True):
        canvas.panel(chip, fill, chip.h / 2, border=theme.INK, width=3)
        canvas.text(label, chip.inset(14, 0), 30, theme.INK, bold=True)


@kept
def coins(canvas: Canvas, points: tuple[int, ...], box: Box, current: int | None = None) -> None:
    """What each test is worth. Those before `current` are spent."""
    for index, (worth, place) in enumerate(zip(points, box.columns(len(points), 8, box.h), strict=True)):
        lit, spent = current in (None, index), current is not None and index < current
        fill = theme.GOLD if lit else theme.NIGHT if spent else theme.RAISED
        rim = theme.INK if current is None else theme.PAPER if lit else theme.EDGE
        canvas.disc(place.centre, min(box.h, place.w + 8) / 2, fill, border=rim, width=3)
        ink = theme.INK if lit else theme.MUTED if spent else theme.PAPER
        canvas.text(
            str(worth),
            place.inset(4 if len(points) < 8 else -3, 0),
            max(28, round(box.h * 0.56)),
            ink,
            bold=True,
        )


@kept
def stars(canvas: Canvas, count: int, box: Box, unlit: str, zoom: float = 1) -> None:
    for index, place in enumerate(box.columns(MOST_STARS, 2, box.h)):
        canvas.art("icons/star", place, unlit)
        if index < count:
            canvas.art("icons/star", place.inset(-box.h * 0.1), theme.INK, zoom=zoom)
            canvas.art("icons/star", place.inset(box.h * 0.03), theme.GOLD, zoom=zoom)


def story_text(canvas: Canvas, card: CardFront, box: Box, size: int) -> None:
    opening = _(CHOOSE_FIRST_NOTE) if card.choose_first else ""
    note = _(card.note) if card.note else opening
    untold = (
        _("The machine has just made this rule up.") if card.invented else _("The name is your only hint.")
    )
    if card.story_held:
        untold = _("The story is held back. Ask for it when you want a hint.")
    story = _(card.story) if card.story else untold
    if note:
        share = min(0.4, max(0.24, len(note) / (len(note) + len(story))))
        foot = box.part(0, 1 - share, 1, share)
        canvas.text(note, foot, min(size, 34), HEADING, wrap=True, bold=True)
        box = box.trimmed(bottom=foot.h + 8)
    if not card.story and box.h > 250 and box.w > 640:
        _ball_arch(canvas, Box.around((box.centre[0], box.centre[1] - 40), 640, 150))
        box = Box(box.x, box.centre[1] + 50, box.w, 90)
    canvas.text(story, box, size, theme.INK if card.story else theme.PENCIL, wrap=True)


def _ball_arch(canvas: Canvas, box: Box) -> None:
    for index, (colour, place) in enumerate(zip(COLOURS, box.columns(len(COLOURS), 10), strict=True)):
        drop = (box.h - place.w) * (index / 3 - 1) ** 2
        balls.ball(canvas, colour, Box(place.x, place.y + drop, place.w, place.w), aid=False)


def story(canvas: Canvas, card: CardFront, box: Box) -> None:
    paper(canvas, box)
    room = box.inset(50, 30)
    canvas.text(title(card), room._replace(h=96), 68, HEADING, bold=True)
    chips(canvas, card, Box(room.x, room.y + 104, room.w, 50))
    story_text(canvas, card, room.trimmed(top=170 if card.difficulty else 110, bottom=130), 44)
    special = card.points != usual_points(len(card.points))
    label = _("Special points for each test!") if special else _("Points for each test")
    line = Box(room.x, room.bottom - 120, room.w, 44)
    canvas.text(label, line, 30, HEADING if special else theme.PENCIL, bold=special)
    coins(canvas, card.points, Box(room.x, room.bottom - 72, room.w, 66))


def reminder(canvas: Canvas, card: CardFront, box: Box) -> None:
    """The story again, over whatever lies in the box."""
    canvas.cover(box)
    paper(canvas, box)
    story_text(canvas, card, box.inset(48, 26), 42)


def rule(canvas: Canvas, text: str, box: Box, size: int = 46) -> None:
    paper(canvas, box)
    room = box.inset(48, 26)
    canvas.text(_("The secret rule"), room._replace(h=62), 44, HEADING, bold=True)
    canvas.text(text, room.trimmed(top=64, bottom=8), size, theme.INK, wrap=True)
