"""The parts of the Today screen, and the result card that is saved as a picture."""

from collections.abc import Sequence
from datetime import date

from game.app import catalogue, today
from game.app.today import Diary
from game.core.challenge import Attempt, Challenge, Mark
from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.ui import parts, theme
from game.ui.stall import draw_stall

FLAME = "#ff9440"
# Each has a sign, so that colour is not the only difference.
_MARKS: dict[Mark, tuple[str, str]] = {
    "hit": (theme.GOOD, "check"),
    "try": (theme.GOLD, "question"),
    "miss": (theme.BAD, "cross"),
}


def draw_marks(canvas: Canvas, box: Box, marks: Sequence[Mark], centred: bool = False) -> None:
    side = min(box.h, box.w / max(1, len(marks)) - 5)
    room = box if centred else box._replace(w=(side + 5) * len(marks))
    for mark, slot in zip(marks, room.columns(len(marks), 5, side), strict=True):
        cell = Box.around(slot.centre, side)
        if mark == "star":
            canvas.art("icons/star", cell, theme.GOLD)
        else:
            colour, icon = _MARKS[mark]
            canvas.panel(cell, colour, side / 4)
            canvas.art(f"icons/{icon}", cell.inset(side / 5), theme.INK)


@kept
def draw_spread(
    canvas: Canvas, box: Box, challenge: Challenge, counts: tuple[int, ...], result: Attempt | None
) -> None:
    """Past results by band, with this day's band in gold."""
    canvas.panel(box, theme.NIGHT, 20)
    own = today.band_of(challenge, result) if result else None
    first, *middle = map(challenge.band_text, challenge.bands)
    labels = [f"≤{first}", *middle, f">{middle[-1]}"]
    if not any(counts):
        canvas.text(
            _("Your results will gather here."), box.trimmed(20, 10, 20, 56), 28, theme.MUTED, wrap=True
        )
    for band, slot in enumerate(box.inset(12, 4).columns(len(counts), 4)):
        colour = theme.GOLD if band == own else theme.EDGE
        height = 6 + (slot.h - 92) * counts[band] / max(1, *counts)
        bar = Box(slot.x + 3, slot.bottom - 42 - height, slot.w - 6, height)
        canvas.panel(bar, colour if counts[band] else theme.PANEL, min(8, height / 2))
        if counts[band]:
            count = str(counts[band]) if counts[band] < 1000 else f"{counts[band] // 1000}k"
            canvas.text(count, Box(slot.x - 2, bar.y - 40, slot.w + 4, 40), 28, bold=True)
        canvas.text(labels[band], Box(slot.x - 2, slot.bottom - 40, slot.w + 4, 40), 28, theme.MUTED)


def draw_streak(canvas: Canvas, box: Box, diary: Diary) -> None:
    flame = box._replace(w=box.h)
    if diary.streak:
        canvas.glow(flame.inset(-24), FLAME, 0.5)
    canvas.art("icons/flame", flame.inset(8), FLAME if diary.streak else theme.EDGE)
    top, bottom = box.trimmed(left=box.h + 12).part(0, 0, 1, 0.58), box.trimmed(box.h + 12, box.h * 0.58)
    headline = today.streak_text(diary.streak) if diary.streak else _("Start a streak!")
    canvas.text(headline, top, 46, theme.GOLD, align="left", bold=True)
    longest = _("Longest: {count}").format(count=diary.longest)
    canvas.text(
        longest if diary.longest else _("One challenge a day is enough"),
        bottom,
        28,
        theme.MUTED,
        align="left",
    )


def draw_result_card(diary: Diary, day: date, canvas: Canvas) -> None:
    canvas.backdrop("fair")
    canvas.dim(0.3)
    canvas.text(
        "Three Wits", Box(100, 30, 1000, 160), 124, theme.GOLD, align="left", bold=True, outline=theme.INK
    )
    canvas.text(day.isoformat(), Box(1120, 60, 700, 110), 76, align="right", bold=True, outline=theme.INK)
    boxes = Box(100, 220, 1720, 650).columns(len(diary.challenges), 30, 560)
    for challenge, box in zip(diary.challenges, boxes, strict=True):
        result = diary.result(challenge, day)
        canvas.panel(box, theme.PANEL, 44, border=theme.GOLD if result else theme.EDGE, width=6, shadow=12)
        stall = Box.around((box.centre[0], box.y + 225), 417, 400)
        draw_stall(canvas, catalogue.game_with(challenge), _(challenge.title), stall)
        canvas.text(today.result_text(challenge, result), box.trimmed(24, 440, 24, 110), 72, bold=True)
        draw_marks(canvas, box.trimmed(30, 555, 30, 35), today.shown_marks(result) if result else (), True)
    parts.name_tag(canvas, diary.player.seat(), Box(100, 920, 640, 110))
    if diary.streak and day == diary.today:
        canvas.panel(Box(1180, 910, 640, 130), theme.PANEL, 65, border=FLAME, shadow=5)
        draw_streak(canvas, Box(1216, 922, 570, 106), diary)
