"""The two screens on which the card is read out, at a round's start and at its end."""

from collections.abc import Sequence

from game.core.language import _
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.games.algoritmi.content import progress
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules.match import Algoritmi
from game.games.algoritmi.scenes import balls, machine, sheets, stage
from game.ui import parts, theme

STORY = Box(60, 98, 1160, 790)
EXPLANATION = Box(24, 520, 1340, 372)
REMINDER = Box(24, 478, 1872, 414)  # the story again, below the pairs
_PAIRS = Box(24, 84, 1872, 420)
_FACE = 54


def room(canvas: Canvas) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.backdrop(MODE.place)
        machine.machine(canvas, Box(1270, 250, 600, 600 * machine.ASPECT))

    canvas.layer("algoritmi room", SCREEN, paint)


def opening(canvas: Canvas, match: Algoritmi, arrival: float) -> None:
    now, announce, count = match.round, match.setup.options["announce"], stage.round_count(match)
    room(canvas)
    canvas.text(count, Box(STORY.x, 14, STORY.w, 80), 52, theme.GOLD, bold=True, outline=theme.INK)
    if now.gamemaster is not None:
        line = Box(1270, 780, 600, 100)
        canvas.panel(line, theme.NIGHT, 30, border=theme.GOLD, width=3)
        text = _("{name} is the gamemaster").format(name=match.setup.seats[now.gamemaster].name)
        canvas.text(text, line.inset(24, 6), 36, bold=True, wrap=True)
    frame = STORY.inset(-12)
    canvas.layer(
        ("story", now.card, announce),
        frame,
        lambda canvas: sheets.story(canvas, now.card, STORY, announce),
        centre=frame.moved(-1300 * (1 - arrival), 0).centre if arrival < 1 else None,
    )


def closing_ground(canvas: Canvas, match: Algoritmi, aid: bool) -> None:
    now = match.round

    def paint(canvas: Canvas) -> None:
        stage.blackboard(canvas, _PAIRS)
        for pair, place in zip(now.pile, _places(len(now.pile)), strict=True):
            balls.pair_card(canvas, pair, place, aid)
        sheets.explanation(canvas, now.card, EXPLANATION)

    stage.ground(canvas, match, ("algoritmi rule", tuple(now.pile), aid), paint)


def closing(canvas: Canvas, match: Algoritmi, aid: bool, arrival: float, first_try: bool | None) -> None:
    """All the pairs, who was right on each, and the rule. `first_try` is None outside the puzzle book."""
    now, seats = match.round, match.setup.seats
    closing_ground(canvas, match, aid)
    for pair, pawns, place in zip(now.pairs, now.played, _places(len(now.pile)), strict=True):
        right = [seats[pawn.seat] for pawn in pawns if pawn.answer == pair.answer]
        step = min(_FACE + 2, (place.w - _FACE - 30) / max(1, len(right) - 1))
        for order, seat in reversed(list(enumerate(right))):
            centre = (place.centre[0] + (order - (len(right) - 1) / 2) * step, place.y - 32)
            parts.avatar(canvas, seat, Box.around(centre, _FACE if len(right) < 6 else 40), alpha=arrival)
    if first_try is None:
        unveiled(canvas, arrival)
    else:
        _verdict(canvas, now.solved(0), len(now.pile), first_try, arrival)


def unveiled(canvas: Canvas, share: float) -> None:
    machine.machine(canvas, Box(1410, 520, 460, 460 * machine.ASPECT), 60 * share, 1 - share)


def _places(count: int) -> Sequence[Box]:
    return stage.pair_places(_PAIRS, count, 60)


def _verdict(canvas: Canvas, solved: int | None, tests: int, first_try: bool, arrival: float) -> None:
    box = Box(1384, 520, 512, 372)
    canvas.panel(box, theme.PANEL, 34, border=theme.GOLD if solved else theme.EDGE, shadow=10)
    inner = box.inset(26)
    text = _("Solved at test {number}").format(number=solved) if solved else _("Not solved this time")
    canvas.text(text, inner._replace(h=70), 44, theme.GOLD, bold=True)
    earned = progress.stars(solved, tests) if first_try else 0
    sheets.stars(
        canvas,
        earned,
        Box(inner.x, inner.y + (130 if first_try else 96), inner.w, 130),
        theme.RAISED,
        arrival,
    )
    if not first_try:
        canvas.text(_("Only a first try earns stars"), inner.trimmed(top=240), 30, theme.MUTED, wrap=True)
